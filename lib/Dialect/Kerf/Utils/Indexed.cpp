//===- Indexed.cpp - Rewrites gathers and scatters ------------------------===//

#include "Dialect/Kerf/Utils/Indexed.h"
#include "Dialect/Kerf/Utils/Builders.h"
#include "Dialect/Kerf/Utils/Checks.h"
#include "mlir/Dialect/Arith/Utils/Utils.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/IR/TypeUtilities.h"

using namespace mlir;
using namespace mlir::kerf;

namespace {
/// How the axes of `tensor.gather` and `tensor.scatter` correspond. The small
/// tensor, which is the result or the updates, has the batch axes of the
/// indices, and then those of the large one. It may lack the indexed ones.
struct Correspondence {
  Correspondence(RankedTensorType small, RankedTensorType large,
                 RankedTensorType indices, ArrayRef<int64_t> indexedAxes);

  /// Returns the map to component `number` of the indices.
  AffineMap getComponent(int64_t number) const;

  MLIRContext *context;
  unsigned rank, numBatchAxes;
  /// For each axis of the large tensor.
  SmallVector<ScatterOp::Summands> summands;
};
} // namespace

Correspondence::Correspondence(RankedTensorType small, RankedTensorType large,
                               RankedTensorType indices,
                               ArrayRef<int64_t> indexedAxes)
    : context(small.getContext()), rank(small.getRank()),
      numBatchAxes(indices.getRank() - 1), summands(large.getRank()) {
  for (auto [number, axis] : llvm::enumerate(indexedAxes))
    summands[axis].index = number;
  bool keepsIndexedAxes = rank == numBatchAxes + large.getRank();
  unsigned next = numBatchAxes;
  for (auto &[window, index] : summands) {
    if (!index)
      window = next;
    next += !index || keepsIndexedAxes;
  }
}

AffineMap Correspondence::getComponent(int64_t number) const {
  return AffineMap::getMultiDimIdentityMap(rank, context)
      .getSliceMap(0, numBatchAxes)
      .insertResult(getAffineConstantExpr(number, context), numBatchAxes);
}

/// Returns an all-parallel op that writes a new tensor of `type`.
static Value
createGeneric(OpBuilder &builder, Location loc, RankedTensorType type,
              ArrayRef<OpFoldResult> extents, ValueRange inputs,
              SmallVector<AffineMap> maps,
              function_ref<Value(OpBuilder &, ValueRange)> createElement) {
  SmallVector<Value> dynamic;
  for (auto [axis, extent] : llvm::enumerate(extents))
    if (type.isDynamicDim(axis))
      dynamic.push_back(getValueOrCreateConstantIndexOp(builder, loc, extent));
  Value init = tensor::EmptyOp::create(builder, loc, type, dynamic);
  maps.push_back(builder.getMultiDimIdentityMap(type.getRank()));
  return linalg::GenericOp::create(
             builder, loc, type, inputs, init, maps,
             SmallVector(type.getRank(), utils::IteratorType::parallel),
             [&](OpBuilder &body, Location, ValueRange elements) {
               linalg::YieldOp::create(body, loc,
                                       createElement(body, elements));
             })
      .getResult(0);
}

/// Returns the extents of the batch axes of `indices`, and 1 for the others.
static SmallVector<OpFoldResult> getBatchExtents(OpBuilder &builder,
                                                 Value indices, unsigned rank) {
  SmallVector<OpFoldResult> extents =
      tensor::getMixedSizes(builder, indices.getLoc(), indices);
  extents.pop_back();
  extents.resize(rank, builder.getIndexAttr(1));
  return extents;
}

/// A number that no `index` holds becomes one that is out of range too.
static Value castToIndex(OpBuilder &builder, Value integer) {
  if (auto type = dyn_cast<IntegerType>(integer.getType());
      type && type.getWidth() > 64)
    integer = arith::MinUIOp::create(
        builder, integer.getLoc(), integer,
        arith::ConstantIntOp::create(builder, integer.getLoc(), type, kMaxInt));
  return getValueOrCreateCastToIndexLike(builder, integer.getLoc(),
                                         builder.getIndexType(), integer);
}

static void generalize(RewriterBase &rewriter, tensor::GatherOp op) {
  Location loc = op.getLoc();
  Correspondence axes(op.getType(), op.getSourceType(), op.getIndicesType(),
                      op.getGatherDims());
  auto extents = getBatchExtents(rewriter, op.getIndices(), axes.rank);
  SmallVector<AffineMap> maps;
  for (auto [axis, summands] : llvm::enumerate(axes.summands)) {
    if (summands.index)
      maps.push_back(axes.getComponent(*summands.index));
    else
      extents[*summands.window] =
          tensor::getMixedSize(rewriter, loc, op.getSource(), axis);
  }
  auto lookUp = [&](OpBuilder &body, ValueRange elements) -> Value {
    SmallVector<Value> position;
    for (auto [window, index] : axes.summands)
      position.push_back(index ? castToIndex(body, elements[*index])
                               : linalg::IndexOp::create(body, loc, *window));
    return createLookup(body, loc, op.getSource(), position);
  };
  rewriter.replaceOp(
      op, createGeneric(rewriter, loc, op.getType(), extents,
                        SmallVector<Value>(maps.size(), op.getIndices()), maps,
                        lookUp));
}

static void generalize(RewriterBase &rewriter, tensor::ScatterOp op) {
  Correspondence axes(op.getSourceType(), op.getDestType(), op.getIndicesType(),
                      op.getScatterDims());
  auto extents = getBatchExtents(rewriter, op.getIndices(), axes.rank);
  auto type = RankedTensorType::get(decomposeMixedValues(extents).first,
                                    op.getIndicesType().getElementType());
  SmallVector<Value> indices;
  SmallVector<AffineExpr> position;
  for (auto [window, index] : axes.summands) {
    position.push_back(index ? rewriter.getAffineSymbolExpr(*index)
                             : rewriter.getAffineDimExpr(*window));
    if (index)
      indices.push_back(createGeneric(
          rewriter, op.getLoc(), type, extents, op.getIndices(),
          {axes.getComponent(*index)},
          [](OpBuilder &, ValueRange elements) { return elements.front(); }));
  }
  rewriter.replaceOpWithNewOp<ScatterOp>(
      op, op.getSource(), op.getDest(), indices,
      AffineMap::get(axes.rank, indices.size(), position, op.getContext()));
}

void kerf::generalizeIndexing(RewriterBase &rewriter, Operation *op) {
  rewriter.setInsertionPoint(op);
  if (auto gather = dyn_cast<tensor::GatherOp>(op))
    generalize(rewriter, gather);
  else if (auto scatter = dyn_cast<tensor::ScatterOp>(op))
    generalize(rewriter, scatter);
}

/// Returns the element at `point` of the indices number `index`, in its own
/// type.
static Value extractIndex(OpBuilder &builder, ScatterOp op, unsigned index,
                          ValueRange point) {
  Value indices = op.getIndices()[index];
  SmallVector<Value> position(point);
  for (auto [coordinate, extent] : llvm::zip_equal(
           position, cast<ShapedType>(indices.getType()).getShape()))
    if (extent == 1)
      coordinate = arith::ConstantIndexOp::create(builder, op.getLoc(), 0);
  return tensor::ExtractOp::create(builder, op.getLoc(), indices, position);
}

Value kerf::createIndex(OpBuilder &builder, ScatterOp op, unsigned index,
                        ValueRange point) {
  return castToIndex(builder, extractIndex(builder, op, index, point));
}

Term kerf::countValidIndices(ScatterOp op, unsigned axis, TermMapping &terms) {
  Term extent = terms.getShape(op.getDest())[axis];
  std::optional<unsigned> window = op.getSummands()[axis].window;
  if (!window)
    return extent;
  return max(extent - max(terms.getShape(op.getUpdates())[*window], 1) + 1, 0);
}

/// Returns `dest` after the update at `point`.
static Value createUpdate(ImplicitLocOpBuilder &builder, ScatterOp op,
                          ValueRange point, ValueRange counts, Value dest) {
  SmallVector<Value> position;
  Value isValid = arith::ConstantOp::create(builder, builder.getBoolAttr(true));
  for (auto [summands, count] : llvm::zip_equal(op.getSummands(), counts)) {
    auto [window, index] = summands;
    Value &sum = position.emplace_back(window ? point[*window] : nullptr);
    if (!index)
      continue;
    Value given = extractIndex(builder, op, *index, point);
    Value start = castToIndex(builder, given);
    sum = sum ? arith::AddIOp::create(builder, sum, start) : start;
    // A host's `index` may lack the high bits.
    Type type = given.getType();
    Value compared =
        type.isIndex() || type.getIntOrFloatBitWidth() <= 32 ? start : given;
    isValid = builder.createOrFold<arith::AndIOp>(
        isValid, arith::CmpIOp::create(
                     builder, arith::CmpIPredicate::ult, compared,
                     castUnsigned(builder, count, compared.getType())));
  }
  auto insert = [&](OpBuilder &then, Location loc) {
    Value element =
        tensor::ExtractOp::create(then, loc, op.getUpdates(), point);
    for (Block &body : op.getBody()) {
      Value old = tensor::ExtractOp::create(then, loc, dest, position);
      IRMapping values;
      values.map(body.getArguments(), ValueRange{old, element});
      for (Operation &nested : body.without_terminator())
        then.clone(nested, values);
      element = values.lookupOrDefault(body.back().getOperand(0));
    }
    Value updated =
        tensor::InsertOp::create(then, loc, element, dest, position);
    scf::YieldOp::create(then, loc, updated);
  };
  auto skip = [&](OpBuilder &otherwise, Location loc) {
    scf::YieldOp::create(otherwise, loc, dest);
  };
  return scf::IfOp::create(builder, isValid, insert, skip).getResult(0);
}

void kerf::lowerToLoops(RewriterBase &rewriter, ScatterOp op) {
  ImplicitLocOpBuilder builder(op.getLoc(), op);
  TermMapping terms;
  auto getValue = [&](const Term &term) {
    return terms.materializeIndex(builder, op.getLoc(), term);
  };
  SmallVector<Value> counts;
  for (unsigned axis : llvm::seq(op.getType().getRank()))
    counts.push_back(getValue(countValidIndices(op, axis, terms)));
  // The outer loops of an empty tensor may be endless.
  Shape shape = terms.getShape(op.getUpdates());
  for (const Term &extent : llvm::drop_begin(shape, shape.empty() ? 0 : 1))
    shape.front() = select(isEqual(extent, 0), 0, shape.front());
  SmallVector<Value> ends = llvm::map_to_vector(shape, getValue);
  SmallVector<Value> zeros(ends.size(), getValue(0));
  SmallVector<Value> ones(ends.size(), getValue(1));
  scf::LoopNest nest = scf::buildLoopNest(
      builder, op.getLoc(), zeros, ends, ones, op.getDest(),
      [&](OpBuilder &nested, Location loc, ValueRange point, ValueRange dest) {
        ImplicitLocOpBuilder body(loc, nested);
        return scf::ValueVector{
            createUpdate(body, op, point, counts, dest.front())};
      });
  rewriter.replaceOp(op, nest.results);
}
