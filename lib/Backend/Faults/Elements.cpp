//===- Elements.cpp - Computes single elements of tensors -----------------===//

#include "Backend/Faults/Faults.h"
#include "Dialect/Kerf/IR/Pieces.h"
#include "Dialect/Kerf/Utils/Bodies.h"
#include "Dialect/Kerf/Utils/Builders.h"
#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Arith/Utils/Utils.h"
#include "mlir/Dialect/Bufferization/IR/Bufferization.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/IR/TypeUtilities.h"
#include "mlir/Interfaces/FunctionInterfaces.h"
#include "llvm/ADT/TypeSwitch.h"

using namespace mlir;
using namespace mlir::kerf;

/// One element is followed through at most this many ops.
static constexpr int kMaxInlinedOps = 32;
/// Its tensor may stem from at most this many others.
static constexpr size_t kMaxSources = 256;

Value kerf::createElement(OpBuilder &builder, Location loc, Value source,
                          AffineMap map, ValueRange point) {
  SmallVector<Value> indices;
  for (unsigned axis : llvm::seq(map.getNumResults()))
    indices.push_back(getValueOrCreateConstantIndexOp(
        builder, loc,
        affine::makeComposedFoldedAffineApply(builder, loc, map.getSubMap(axis),
                                              getAsOpFoldResult(point))));
  if (isa<TensorType>(source.getType()))
    return tensor::ExtractOp::create(builder, loc, source, indices);
  if (isa<MemRefType>(source.getType()))
    return memref::LoadOp::create(builder, loc, source, indices);
  return source;
}

// Each of these returns the element at `indices` of the result of `op`, or
// null.

static Value compute(OpBuilder &builder, linalg::LinalgOp op,
                     ValueRange indices) {
  Block *body = op.getBlock();
  auto isSimple = [](Operation &nested) {
    return (isLanewise(&nested) && canRepeat(&nested)) ||
           isa<linalg::IndexOp, tensor::ExtractOp>(nested);
  };
  AffineMap result = op.getIndexingMapsArray().back();
  if (op->getNumResults() != 1 || !op.hasPureTensorSemantics() ||
      !op.isAllParallelLoops() || !result.isPermutation() ||
      !llvm::all_of(body->without_terminator(), isSimple) ||
      estimateInstructions(*body) >= kCallInstructions)
    return nullptr;
  for (Operation &nested : *body)
    makeRepeatable(&nested);
  SmallVector<Value> point(indices.size());
  for (auto [axis, index] : llvm::enumerate(indices))
    point[result.getDimPosition(axis)] = index;
  IRMapping values;
  for (OpOperand *operand : op.getOpOperandsMatchingBBargs())
    if (op.payloadUsesValueFromOperand(operand))
      values.map(op.getMatchingBlockArgument(operand),
                 createElement(builder, op.getLoc(), operand->get(),
                               op.getMatchingIndexingMap(operand), point));
  for (Operation &nested : body->without_terminator()) {
    if (auto index = dyn_cast<linalg::IndexOp>(nested))
      values.map(index.getResult(), point[index.getDim()]);
    else
      builder.clone(nested, values);
  }
  return values.lookupOrDefault(body->back().getOperand(0));
}

static Value compute(OpBuilder &builder, WindowOp op, ValueRange indices) {
  return tensor::ExtractOp::create(builder, op.getLoc(), op.getInput(),
                                   createSourceIndices(builder, op, indices));
}

/// Only follows a reshape that adds or drops axes of extent 1.
static Value computeReshaped(OpBuilder &builder, Operation *op,
                             ValueRange indices) {
  auto from = cast<ShapedType>(op->getOperand(0).getType()).getShape();
  auto to = cast<ShapedType>(op->getResult(0).getType()).getShape();
  auto isKept = [](int64_t extent) { return extent != 1; };
  if (llvm::filter_to_vector(from, isKept) !=
      llvm::filter_to_vector(to, isKept))
    return nullptr;
  SmallVector<Value> position;
  size_t next = 0;
  for (int64_t extent : from) {
    while (isKept(extent) && !isKept(to[next]))
      ++next;
    position.push_back(isKept(extent) ? indices[next++]
                                      : arith::ConstantIndexOp::create(
                                            builder, op->getLoc(), 0));
  }
  return tensor::ExtractOp::create(builder, op->getLoc(), op->getOperand(0),
                                   position);
}

static Value computeElementwise(OpBuilder &builder, Operation *op,
                                ValueRange indices) {
  if (!isa<tensor::CastOp>(op) &&
      (!isa<arith::ArithDialect>(op->getDialect()) ||
       !op->hasTrait<OpTrait::Scalarizable>() || op->getNumResults() != 1))
    return nullptr;
  if (!canRepeat(op) ||
      llvm::any_of(op->getOperandTypes(), llvm::IsaPred<UnrankedTensorType>))
    return nullptr;
  makeRepeatable(op);
  auto elements = llvm::map_to_vector(op->getOperands(), [&](Value operand) {
    return createElement(builder, op->getLoc(), operand,
                         builder.getMultiDimIdentityMap(indices.size()),
                         indices);
  });
  if (isa<tensor::CastOp>(op))
    return elements.front();
  return clone(builder, op, getElementTypeOrSelf(op->getResult(0)), elements)
      ->getResult(0);
}

/// Returns true if all elements that `tensor` is made of have been written. Any
/// other need not be the same each time that it is read.
static bool isDefined(Value tensor) {
  SetVector<Value> sources;
  sources.insert(tensor);
  for (size_t next = 0; next < sources.size(); ++next) {
    Value source = sources[next];
    Operation *op = source.getDefiningOp();
    if (!op) {
      if (!isa<FunctionOpInterface>(source.getParentBlock()->getParentOp()))
        return false;
      continue;
    }
    auto map = dyn_cast<linalg::LinalgOp>(op);
    if (next == kMaxSources || isa<tensor::EmptyOp>(op) ||
        isa<bufferization::AllocTensorOp, memref::AllocOp, memref::AllocaOp>(
            op) ||
        (op->getNumRegions() != 0 && !map))
      return false;
    op->walk([&](Operation *user) {
      for (OpOperand &use : user->getOpOperands()) {
        bool isOverwritten = user == op && map && map.isDpsInit(&use) &&
                             !map.payloadUsesValueFromOperand(&use) &&
                             map.getMatchingIndexingMap(&use).isPermutation();
        if (isa<ShapedType>(use.get().getType()) && !isOverwritten &&
            !isa<tensor::DimOp>(user))
          sources.insert(use.get());
      }
    });
  }
  return true;
}

/// Replaces `extract` if it can, and appends the extractions that this takes.
static void inlineElement(tensor::ExtractOp extract,
                          SmallVectorImpl<tensor::ExtractOp> &pending) {
  Operation *producer = extract.getTensor().getDefiningOp();
  if (!producer)
    return;
  IRRewriter rewriter(extract);
  Operation *previous = extract->getPrevNode();
  ValueRange indices = extract.getIndices();
  Value element =
      TypeSwitch<Operation *, Value>(producer)
          .Case<linalg::LinalgOp, WindowOp>(
              [&](auto op) { return compute(rewriter, op, indices); })
          .Case<tensor::CollapseShapeOp, tensor::ExpandShapeOp>(
              [&](auto op) { return computeReshaped(rewriter, op, indices); })
          .Case([](tensor::SplatOp op) { return op.getInput(); })
          .Default([&](Operation *op) {
            return computeElementwise(rewriter, op, indices);
          });
  if (!element)
    return;
  for (Operation *op = extract->getPrevNode(); op != previous;
       op = op->getPrevNode())
    if (auto next = dyn_cast<tensor::ExtractOp>(op))
      pending.push_back(next);
  rewriter.replaceOp(extract, element);
}

void kerf::inlineElements(Operation *root) {
  SmallVector<tensor::ExtractOp> extracts;
  root->walk([&](tensor::ExtractOp extract) {
    if (isDefined(extract.getTensor()))
      extracts.push_back(extract);
  });
  for (tensor::ExtractOp extract : extracts) {
    SmallVector<tensor::ExtractOp> pending{extract};
    for (int left = kMaxInlinedOps; left > 0 && !pending.empty(); --left)
      inlineElement(pending.pop_back_val(), pending);
  }
}
