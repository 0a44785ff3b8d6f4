//===- Builders.cpp - Builds IR around windows ----------------------------===//

#include "Dialect/Kerf/Utils/Builders.h"
#include "Dialect/Kerf/IR/ElementTypes.h"
#include "mlir/Dialect/Arith/Utils/Utils.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"

using namespace mlir;
using namespace mlir::kerf;

bool kerf::contains(Operation *root, function_ref<bool(Operation *)> matches) {
  WalkResult result = root->walk([&](Operation *op) {
    return matches(op) ? WalkResult::interrupt() : WalkResult::advance();
  });
  return result.wasInterrupted();
}

SmallVector<Term> kerf::getPartBounds(OpBuilder &builder, tensor::ConcatOp op,
                                      TermMapping &terms) {
  // Each sum becomes a value at once, or the terms would be as deep as the
  // parts are many.
  SmallVector<Term> bounds{0};
  for (Value part : op.getInputs())
    bounds.push_back(terms.get(terms.materialize(
        builder, op.getLoc(),
        bounds.back() + terms.getExtent(part, int64_t(op.getDim())))));
  return bounds;
}

Window kerf::keepAllAxes(std::vector<AxisWindow> axes) {
  auto all = llvm::seq<int64_t>(axes.size());
  return {std::move(axes), {all.begin(), all.end()}};
}

/// Groups each of `rank` axes with one for which `isKept` holds.
static SmallVector<ReassociationIndices>
groupUnitAxes(int64_t rank, function_ref<bool(int64_t)> isKept) {
  SmallVector<ReassociationIndices> groups;
  ReassociationIndices pending;
  for (int64_t axis : llvm::seq(rank)) {
    pending.push_back(axis);
    if (isKept(axis))
      groups.push_back(std::exchange(pending, {}));
  }
  if (!groups.empty())
    llvm::append_range(groups.back(), pending);
  return groups;
}

template <typename SliceOp>
static bool isAmbiguous(SliceOp op, RankedTensorType slice) {
  return op.getDroppedDims().any() && !op.hasUnitStride() &&
         llvm::is_contained(slice.getShape(), 1);
}

void kerf::keepAmbiguousAxes(tensor::ExtractSliceOp op) {
  RankedTensorType type = op.getType();
  if (!isAmbiguous(op, type))
    return;
  SmallVector<int64_t> kept(op.getDroppedDims().flip().set_bits());
  auto uses = llvm::to_vector(llvm::make_pointer_range(op->getUses()));
  op.getResult().setType(type.clone(op.getStaticSizes()));
  OpBuilder builder(op->getNextNode());
  Value reduced = reshapeUnitAxes(builder, op.getLoc(), op, kept);
  for (OpOperand *use : uses)
    use->set(reduced);
}

void kerf::keepAmbiguousAxes(tensor::InsertSliceOp op) {
  if (!isAmbiguous(op, op.getSourceType()))
    return;
  llvm::SmallBitVector isDropped = op.getDroppedDims();
  SmallVector<int64_t> axes;
  int64_t numKept = 0;
  for (size_t axis : llvm::seq(isDropped.size()))
    axes.push_back(isDropped[axis] ? kNewAxis : numKept++);
  OpBuilder builder(op);
  op.getSourceMutable().set(
      reshapeUnitAxes(builder, op.getLoc(), op.getSource(), axes));
}

Value kerf::reshapeUnitAxes(OpBuilder &builder, Location loc, Value value,
                            ArrayRef<int64_t> resultAxes) {
  auto type = cast<RankedTensorType>(value.getType());
  SmallVector<ReassociationIndices> dropping =
      groupUnitAxes(type.getRank(), [&](int64_t axis) {
        return llvm::is_contained(resultAxes, axis);
      });
  if (int64_t(dropping.size()) != type.getRank())
    value = tensor::CollapseShapeOp::create(builder, loc, value, dropping);
  if (dropping.size() == resultAxes.size())
    return value;

  auto shape = llvm::map_to_vector(resultAxes, [&](int64_t axis) {
    return axis == kNewAxis ? 1 : type.getDimSize(axis);
  });
  return tensor::ExpandShapeOp::create(
      builder, loc, type.clone(shape), value,
      groupUnitAxes(int64_t(shape.size()), [&](int64_t axis) {
        return resultAxes[axis] != kNewAxis;
      }));
}

SmallVector<Value> kerf::createSourceIndices(OpBuilder &builder, WindowOp op,
                                             ValueRange indices) {
  TermMapping terms;
  Window window = op.getWindow(terms);
  for (auto [axis, index] : llvm::zip_equal(window.resultAxes, indices))
    if (axis != kNewAxis)
      window.axes[axis].start =
          window.axes[axis].start + terms.get(index) * window.axes[axis].step;
  return llvm::map_to_vector(window.axes, [&](const AxisWindow &axis) {
    return terms.materializeIndex(builder, op.getLoc(), axis.start);
  });
}

SmallVector<Value> kerf::getDynamicExtents(WindowOp op) {
  // A dropped axis has a static count, so each dynamic one is in the result.
  return op.getCounts();
}

void kerf::createCopyLoops(OpBuilder &builder, WindowOp op, Value source,
                           Value dest) {
  Location loc = op.getLoc();
  SmallVector<Value> extents =
      getValueOrCreateConstantIndexOp(builder, loc, op.getMixedShape());
  SmallVector<Value> zeros(extents.size(),
                           arith::ConstantIndexOp::create(builder, loc, 0));
  SmallVector<Value> ones(extents.size(),
                          arith::ConstantIndexOp::create(builder, loc, 1));
  scf::buildLoopNest(
      builder, loc, zeros, extents, ones,
      [&](OpBuilder &body, Location, ValueRange indices) {
        Value element = memref::LoadOp::create(
            body, loc, source, createSourceIndices(body, op, indices));
        memref::StoreOp::create(body, loc, element, dest, indices);
      });
}

Value kerf::hoistPaddingValue(OpBuilder &builder, tensor::PadOp pad) {
  Value value = pad.getConstantPaddingValue();
  if (value.getParentRegion() != &pad.getRegion())
    return value;
  return builder.clone(*value.getDefiningOp())->getResult(0);
}

Value kerf::createBitcast(OpBuilder &builder, Location loc, Value scalar,
                          Type type) {
  // `arith` only takes signless integers.
  auto withType = [&](Value value, Type to) {
    return value.getType() == to
               ? value
               : UnrealizedConversionCastOp::create(builder, loc, to, value)
                     .getResult(0);
  };
  Value bits = arith::BitcastOp::create(
      builder, loc, getSignlessType(type),
      withType(scalar, getSignlessType(scalar.getType())));
  return withType(bits, type);
}

TransferOp kerf::moveToBuffers(RewriterBase &rewriter, TransferOp op,
                               ValueRange sources, ValueRange dests) {
  auto moved = TransferOp::create(rewriter, op.getLoc(), sources, dests,
                                  op.getSymbols(), op.getExtentsAttr());
  moved->setDiscardableAttrs(op->getDiscardableAttrDictionary());
  rewriter.eraseOp(moved.getBody()->getTerminator());
  rewriter.mergeBlocks(op.getBody(), moved.getBody());
  return moved;
}

bool kerf::isExtension(Operation *op) {
  if (isa_and_present<arith::IndexCastOp, arith::IndexCastUIOp>(op))
    return op->getResult(0).getType().isIndex() &&
           op->getOperand(0).getType().getIntOrFloatBitWidth() <= 64;
  return isa_and_present<arith::ExtSIOp, arith::ExtUIOp>(op);
}

Value kerf::castUnsigned(OpBuilder &builder, Value integer, Type type) {
  Location loc = integer.getLoc();
  Type from = integer.getType();
  if (from == type)
    return integer;
  if (from.isIndex() || type.isIndex())
    return arith::IndexCastUIOp::create(builder, loc, type, integer);
  if (from.getIntOrFloatBitWidth() < type.getIntOrFloatBitWidth())
    return arith::ExtUIOp::create(builder, loc, type, integer);
  return arith::TruncIOp::create(builder, loc, type, integer);
}
