//===- BufferizationModel.cpp - Bufferizes windows and transfers ----------===//

#include "Dialect/Kerf/IR/Pieces.h"
#include "Dialect/Kerf/Transforms/Models.h"
#include "Dialect/Kerf/Utils/Builders.h"
#include "mlir/Dialect/Bufferization/IR/BufferizableOpInterface.h"
#include "mlir/Dialect/Bufferization/IR/Bufferization.h"
#include "mlir/Dialect/Bufferization/IR/DstBufferizableOpInterfaceImpl.h"

using namespace mlir;
using namespace mlir::kerf;
using namespace mlir::bufferization;

namespace {
/// A window is always copied: a view would need negative strides for a
/// reversal, which layouts do not promise to support.
struct WindowBufferization final
    : BufferizableOpInterface::ExternalModel<WindowBufferization, WindowOp> {
  bool bufferizesToAllocation(Operation *, Value) const { return true; }

  bool bufferizesToMemoryRead(Operation *, OpOperand &,
                              const AnalysisState &) const {
    return true;
  }

  bool bufferizesToMemoryWrite(Operation *, OpOperand &,
                               const AnalysisState &) const {
    return false;
  }

  AliasingValueList getAliasingValues(Operation *, OpOperand &,
                                      const AnalysisState &) const {
    return {};
  }

  FailureOr<BufferLikeType> getBufferType(Operation *op, Value value,
                                          const BufferizationOptions &options,
                                          const BufferizationState &,
                                          SmallVector<Value> &) const {
    auto type = cast<RankedTensorType>(value.getType());
    if (!MemRefType::isValidElementType(type.getElementType()))
      return op->emitOpError()
             << "cannot be bufferized, since no memref holds "
             << type.getElementType() << "; convert it to its storage type";
    std::optional<Attribute> memorySpace = options.defaultMemorySpaceFn(type);
    if (!memorySpace)
      return op->emitOpError("could not infer a memory space");
    return cast<BufferLikeType>(
        getMemRefTypeWithStaticIdentityLayout(type, *memorySpace));
  }

  LogicalResult bufferize(Operation *op, RewriterBase &rewriter,
                          const BufferizationOptions &options,
                          BufferizationState &state) const {
    auto window = cast<WindowOp>(op);
    FailureOr<BufferLikeType> type =
        bufferization::getBufferType(window.getResult(), options, state);
    if (failed(type))
      return failure();
    FailureOr<Value> source =
        getBuffer(rewriter, window.getInput(), options, state);
    FailureOr<Value> dest =
        options.createAlloc(rewriter, op->getLoc(), cast<MemRefType>(*type),
                            getDynamicExtents(window));
    if (failed(source) || failed(dest))
      return failure();
    createCopyLoops(rewriter, window, *source, *dest);
    replaceOpWithBufferizedValues(rewriter, op, *dest);
    return success();
  }
};

struct TransferBufferization final
    : DstBufferizableOpInterfaceExternalModel<TransferBufferization,
                                              TransferOp> {
  bool bufferizesToMemoryRead(Operation *op, OpOperand &operand,
                              const AnalysisState &) const {
    return !cast<TransferOp>(op).isDpsInit(&operand) ||
           !op->hasAttr(kDiscardsAttrName);
  }

  LogicalResult bufferize(Operation *op, RewriterBase &rewriter,
                          const BufferizationOptions &options,
                          BufferizationState &state) const {
    auto transfer = cast<TransferOp>(op);
    SmallVector<Value> buffers;
    for (Value tensor :
         llvm::concat<Value>(transfer.getSources(), transfer.getDests())) {
      FailureOr<Value> buffer = tensor;
      if (isa<TensorType>(tensor.getType()))
        buffer = getBuffer(rewriter, tensor, options, state);
      if (failed(buffer))
        return failure();
      buffers.push_back(*buffer);
    }
    ValueRange dests = ValueRange(buffers).take_back(op->getNumResults());
    moveToBuffers(rewriter, transfer,
                  ValueRange(buffers).drop_back(dests.size()), dests);
    replaceOpWithBufferizedValues(rewriter, op, dests);
    return success();
  }
};
} // namespace

void kerf::attachBufferizationModel(MLIRContext &context) {
  WindowOp::attachInterface<WindowBufferization>(context);
  TransferOp::attachInterface<TransferBufferization>(context);
}
