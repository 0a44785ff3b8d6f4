//===- SimplifyElementwise.cpp - Slices move above maps -------------------===//

#include "Dialect/Kerf/IR/ElementTypes.h"
#include "Dialect/Kerf/IR/SliceSupport.h"
#include "Dialect/Kerf/Transforms/Simplify.h"
#include "Dialect/Kerf/Utils/Builders.h"
#include "Dialect/Kerf/Utils/Linalg.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/Quant/IR/Quant.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/IR/Matchers.h"

using namespace mlir;
using namespace mlir::kerf;

/// Returns true if slicing `operand` adds no copy, because the slice folds.
static bool isFreeToSlice(Value operand) {
  return matchPattern(operand, m_Constant()) ||
         operand.getDefiningOp<tensor::EmptyOp>() ||
         operand.getDefiningOp<linalg::FillOp>() ||
         (operand.hasOneUse() && operand.getDefiningOp<WindowOp>());
}

/// Compares the elements that are read and written, as a share of the input of
/// a window: the producer gets smaller, but `numCopied` of its `numRead`
/// operands are copied where one result was.
static bool lessensWork(double share, size_t numRead, size_t numCopied) {
  auto accesses = double(numRead + 1);
  return share * (accesses + 2 * double(numCopied)) < accesses + 2 * share &&
         share < 1;
}

namespace {
/// Slices the operands of a `linalg` op in which each result element depends on
/// one element of each: a map, a transpose, a broadcast or a fill.
struct SliceBeforeLinalg final : OpRewritePattern<WindowOp> {
  using Base::Base;

  LogicalResult matchAndRewrite(WindowOp op,
                                PatternRewriter &rewriter) const override {
    auto producer = op.getInput().getDefiningOp<linalg::LinalgOp>();
    if (!producer || !isPointwise(producer) ||
        op.getInput().getType().getElementType() !=
            op.getType().getElementType())
      return rewriter.notifyMatchFailure(op, "the input is not pointwise");

    TermMapping terms;
    Window window = op.getWindow(terms);
    OpOperand *init = producer.getDpsInitOperand(0);
    std::vector<AxisWindow> loops =
        getOperandWindow(
            inversePermutation(producer.getMatchingIndexingMap(init)),
            window.axes)
            .axes;

    SmallVector<std::optional<Window>> operandWindows;
    size_t numRead = 0, numCopied = 0;
    for (OpOperand &operand : producer->getOpOperands()) {
      std::optional<Window> &sliced = operandWindows.emplace_back();
      if (!isa<TensorType>(operand.get().getType()) ||
          (&operand == init && !producer.payloadUsesValueFromOperand(init)))
        continue;
      sliced =
          getOperandWindow(producer.getMatchingIndexingMap(&operand), loops);
      // What is broadcast is small next to the result.
      bool isFullSize =
          producer.getMatchingIndexingMap(&operand).isPermutation();
      numRead += isFullSize;
      numCopied += isFullSize && !isFreeToSlice(operand.get());
    }
    // Filling a window is cheaper than copying it, but a view is cheaper still.
    if (!(isa<linalg::FillOp>(producer) &&
          (ownsInput(op) || !isExtractable(op))) &&
        !(ownsInput(op) &&
          lessensWork(estimateShare(window, terms.getShape(op.getInput())),
                      numRead, numCopied)))
      return rewriter.notifyMatchFailure(op, "would not lessen the work");

    Location loc = op.getLoc();
    SmallVector<Value> operands(producer->getOperands());
    for (auto [operand, sliced] : llvm::zip_equal(operands, operandWindows))
      if (sliced)
        operand = WindowOp::create(rewriter, loc, getElementTypeOrSelf(operand),
                                   operand, *sliced, terms);
    if (!operandWindows.back())
      operands.back() = tensor::EmptyOp::create(
          rewriter, loc,
          terms.materialize(rewriter, loc,
                            keepAllAxes(window.axes).getResultShape()),
          op.getType().getElementType());
    Operation *smaller = mlir::clone(rewriter, producer.getOperation(),
                                     operands.back().getType(), operands);
    Value result = reshapeUnitAxes(rewriter, loc, smaller->getResult(0),
                                   window.resultAxes);
    rewriter.replaceOp(op, castTensor(rewriter, result, op.getType()));
    return success();
  }

private:
  static bool isPointwise(linalg::LinalgOp op) {
    auto isSliceable = [](Type type) {
      return !isa<TensorType>(type) ||
             MemRefType::isValidElementType(getElementTypeOrSelf(type));
    };
    return op.hasPureTensorSemantics() && op->getNumResults() == 1 &&
           op.isAllParallelLoops() && !op.hasIndexSemantics() &&
           isMemoryEffectFree(op) &&
           llvm::all_of(op->getOperandTypes(), isSliceable) &&
           op.getMatchingIndexingMap(op.getDpsInitOperand(0)).isPermutation() &&
           llvm::all_of(op.getIndexingMapsArray(), [](AffineMap map) {
             return map.isProjectedPermutation(/*allowZeroInResults=*/true);
           });
  }

  static Window getOperandWindow(AffineMap map, ArrayRef<AxisWindow> loops) {
    std::vector<AxisWindow> axes;
    for (AffineExpr result : map.getResults()) {
      auto loop = dyn_cast<AffineDimExpr>(result);
      axes.push_back(loop ? loops[loop.getPosition()] : AxisWindow{0, 1, 1});
    }
    return keepAllAxes(std::move(axes));
  }
};

/// Slices the operands of a quantization cast, or of arithmetic on tensors.
struct SliceBeforeElementwise final : OpRewritePattern<WindowOp> {
  using Base::Base;

  LogicalResult matchAndRewrite(WindowOp op,
                                PatternRewriter &rewriter) const override {
    Operation *producer = op.getInput().getDefiningOp();
    if (!producer || producer->getNumResults() != 1 ||
        !isMemoryEffectFree(producer) ||
        !(OpTrait::hasElementwiseMappableTraits(producer) ||
          isa<quant::DequantizeCastOp, quant::QuantizeCastOp,
              quant::StorageCastOp>(producer)))
      return rewriter.notifyMatchFailure(op, "the input is not elementwise");

    TermMapping terms;
    Window window = op.getWindow(terms);
    auto getSlicedElementType = [&](Value value) -> Type {
      auto type = dyn_cast<RankedTensorType>(value.getType());
      if (!type || !isSliceableElementType(type.getElementType()))
        return {};
      return sliceElementType(type, window, nullptr).value_or(Type());
    };
    auto tensors =
        llvm::filter_to_vector(producer->getOperands(), [](Value operand) {
          return isa<TensorType>(operand.getType());
        });
    if (getSlicedElementType(op.getInput()) != op.getType().getElementType() ||
        !llvm::all_of(tensors, getSlicedElementType))
      return rewriter.notifyMatchFailure(op, "a type cannot be sliced");
    // A storage cast is no work, and may hide a slice to compose with.
    if (!isa<quant::StorageCastOp>(producer) &&
        !(ownsInput(op) &&
          lessensWork(estimateShare(window, terms.getShape(op.getInput())),
                      tensors.size(),
                      tensors.size() - llvm::count_if(tensors, isFreeToSlice))))
      return rewriter.notifyMatchFailure(op, "would not lessen the work");

    IRMapping sliced;
    for (Value operand : tensors) {
      Type elementType = getSlicedElementType(operand);
      Value slice = WindowOp::create(rewriter, op.getLoc(), elementType,
                                     operand, window, terms);
      sliced.map(operand,
                 castTensor(rewriter, slice, op.getType().clone(elementType)));
    }
    Operation *smaller = rewriter.clone(*producer, sliced);
    rewriter.modifyOpInPlace(
        smaller, [&] { smaller->getResult(0).setType(op.getType()); });
    rewriter.replaceOp(op, smaller);
    return success();
  }
};
} // namespace

void kerf::populateElementwisePatterns(RewritePatternSet &patterns) {
  patterns.add<SliceBeforeElementwise, SliceBeforeLinalg>(
      patterns.getContext());
}
