//===- FoldUpdates.cpp - Folds updates, resolved or not -------------------===//
//
// No fold makes an op read or update a tensor that another update goes on to
// change. Bufferization would have to copy all of that tensor.
//
//===----------------------------------------------------------------------===//

#include "Dialect/Kerf/IR/FoldUpdates.h"
#include "Dialect/Kerf/IR/ElementTypes.h"
#include "Dialect/Kerf/IR/SliceSupport.h"
#include "Index/Update.h"
#include "mlir/Dialect/Quant/IR/Quant.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/IR/TypeUtilities.h"

using namespace mlir;
using namespace mlir::kerf;

/// How far back a chain is searched for an update that a later one overwrites.
static constexpr int kMaxChainLength = 16;

static std::optional<Update> matchInsertion(tensor::InsertSliceOp op,
                                            TermMapping &terms) {
  // A fold may create a window, which takes only these types.
  if (op.getType().getEncoding() || op.getSourceType().getEncoding() ||
      !isSliceableElementType(op.getType().getElementType()))
    return std::nullopt;
  Window window;
  llvm::SmallBitVector dropped = op.getDroppedDims();
  for (auto [i, extent, offset, size, stride] :
       llvm::enumerate(terms.getShape(op.getDest()), op.getMixedOffsets(),
                       op.getMixedSizes(), op.getMixedStrides())) {
    AxisWindow axis =
        AxisWindow{terms.get(offset), max(terms.get(size, /*lowest=*/0), 0),
                   terms.get(stride, /*lowest=*/-kMaxInt)}
            .normalize();
    if (axis.step.getHighest() <= 0 || axis.isInBounds(extent).is(0))
      return std::nullopt;
    window.axes.push_back(axis);
    if (!dropped.test(i))
      window.resultAxes.push_back(int64_t(i));
  }
  return Update{&op.getDestMutable(), op.getSource(), std::move(window)};
}

std::optional<Update> Update::match(Operation *op, TermMapping &terms) {
  if (auto insertion = dyn_cast_if_present<tensor::InsertSliceOp>(op))
    return matchInsertion(insertion, terms);
  auto update = dyn_cast_if_present<UpdateOp>(op);
  if (!update)
    return std::nullopt;
  auto [window, requirements] = update.resolve(terms);
  if (!requirements.empty())
    return std::nullopt;
  return Update{&update.getInputMutable(), update.getValue(),
                std::move(window)};
}

/// Returns `tensor` from before the ops that keep its bits in their order.
static Value lookThroughViews(Value tensor, bool reshapes) {
  for (;;) {
    tensor = lookThroughCasts(tensor);
    Operation *op = tensor.getDefiningOp();
    if (!isa_and_present<quant::StorageCastOp>(op) &&
        !(reshapes && isa_and_present<tensor::CollapseShapeOp>(op)))
      return tensor;
    tensor = op->getOperand(0);
  }
}

bool Update::isWindowBefore(Value slice, TermMapping &terms) const {
  auto op = lookThroughViews(slice, /*reshapes=*/true)
                .getDefiningOp<SliceOpInterface>();
  if (!op || lookThroughViews(op.getInput(), /*reshapes=*/false) !=
                 lookThroughViews(input->get(), /*reshapes=*/false))
    return false;
  Resolution read = resolveSlice(op, terms);
  return read.requirements.empty() &&
         llvm::equal(read.window.axes, window.axes, areSame);
}

/// Returns what an update of all of its input gives.
static Value createWhole(OpBuilder &builder, const Update &update,
                         TermMapping &terms) {
  Operation *op = update.input->getOwner();
  Shape shape = terms.getShape(update.input->get());
  std::optional<Window> window =
      locate(update.window, Window::getWhole(shape), shape);
  if (!window)
    return nullptr;
  Type type = op->getResult(0).getType();
  return castTensor(
      builder,
      builder.createOrFold<WindowOp>(op->getLoc(), getElementTypeOrSelf(type),
                                     update.value, *window, terms),
      type);
}

/// Erases an earlier update whose elements `update` replaces again, if nothing
/// reads them in between.
static LogicalResult eraseOverwritten(PatternRewriter &rewriter,
                                      const Update &update,
                                      TermMapping &terms) {
  Value tensor = update.input->get();
  Shape shape = terms.getShape(tensor);
  for (int i = 0; i < kMaxChainLength && tensor.hasOneUse(); ++i) {
    std::optional<Update> earlier =
        Update::match(tensor.getDefiningOp(), terms);
    if (!earlier)
      break;
    if (locate(update.window, earlier->window, shape)) {
      rewriter.replaceOp(tensor.getDefiningOp(), earlier->input->get());
      return success();
    }
    tensor = earlier->input->get();
  }
  return rewriter.notifyMatchFailure(update.input->getOwner(),
                                     "overwrites no earlier update");
}

namespace {
struct FoldUpdate final : RewritePattern {
  FoldUpdate(StringRef root, MLIRContext *context)
      : RewritePattern(root, /*benefit=*/1, context) {}

  LogicalResult matchAndRewrite(Operation *op,
                                PatternRewriter &rewriter) const override {
    TermMapping terms;
    std::optional<Update> update = Update::match(op, terms);
    if (!update)
      return rewriter.notifyMatchFailure(op, "can fault");
    Value folded;
    if (update->window.isEmpty() ||
        update->isWindowBefore(update->value, terms))
      folded = update->input->get();
    if (!folded)
      folded = createWhole(rewriter, *update, terms);
    if (!folded)
      folded = foldUpdateOfConstant(rewriter, *update);
    if (!folded)
      return eraseOverwritten(rewriter, *update, terms);
    rewriter.replaceOp(op, folded);
    return success();
  }
};

struct FoldSliceOfUpdate final : OpInterfaceRewritePattern<SliceOpInterface> {
  using OpInterfaceRewritePattern::OpInterfaceRewritePattern;

  LogicalResult matchAndRewrite(SliceOpInterface op,
                                PatternRewriter &rewriter) const override {
    Value updated = lookThroughCasts(op.getInput());
    TermMapping terms;
    std::optional<Update> update =
        Update::match(updated.getDefiningOp(), terms);
    if (!update)
      return rewriter.notifyMatchFailure(op, "the input is no update");
    auto [window, requirements] = resolveSlice(op, terms);
    if (!requirements.empty())
      return rewriter.notifyMatchFailure(op, "can fault");

    if (std::optional<Window> inValue =
            locate(update->window, window, terms.getShape(updated))) {
      replaceWithWindow(rewriter, op, update->value, *inValue, terms);
      return success();
    }
    if (!areDisjoint(update->window, window))
      return rewriter.notifyMatchFailure(op, "may read old and new elements");
    if (!llvm::all_of(updated.getUsers(), llvm::IsaPred<SliceOpInterface>))
      return rewriter.notifyMatchFailure(op, "the update may be in place");
    replaceWithWindow(rewriter, op, update->input->get(), window, terms);
    return success();
  }
};
} // namespace

void kerf::populateUpdateFoldingPatterns(RewritePatternSet &patterns,
                                         StringRef root) {
  patterns.add<FoldUpdate>(root, patterns.getContext());
}

void kerf::populateSliceOfUpdatePatterns(RewritePatternSet &patterns) {
  patterns.add<FoldSliceOfUpdate>(patterns.getContext());
}
