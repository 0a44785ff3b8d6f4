//===- IndexedPieces.cpp - The task of a gather or a scatter --------------===//
//
// The body of a piece that picks is cut into several **formulas**: one for each
// index, which also keeps that in range, and one for the element that is
// stored.
//
//===----------------------------------------------------------------------===//

#include "Conversion/LowerCopies/TransferTask.h"
#include "Dialect/Kerf/IR/Picks.h"
#include "Dialect/Kerf/IR/Pieces.h"
#include "Dialect/Kerf/Utils/Bodies.h"
#include "Dialect/Kerf/Utils/Buffers.h"
#include "Dialect/Kerf/Utils/Builders.h"
#include "Plan/Indices/IndexedMove.h"
#include "mlir/Dialect/Affine/Utils.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/IR/Matchers.h"

using namespace mlir;
using namespace mlir::kerf;

static int getBytes(Value element) {
  return int(*getElementBytes(element.getType()));
}

/// Returns a `value` of the body of `piece`, or what `finish` makes of it.
plan::Formula
TransferTask::addFormula(OpBuilder &builder, PieceOp piece, Value value,
                         plan::IndexedMove &indexed,
                         function_ref<Value(OpBuilder &, Value)> finish) {
  Block &body = piece.getBody().front();
  DenseSet<Value> inputs = findInputs(value);
  auto isInput = [&](Value one) { return inputs.contains(one); };
  auto reads = llvm::filter_to_vector(body.getArguments(), isInput);
  auto getSource = [&](BlockArgument read) {
    return piece.getSource(read.getArgNumber()).get();
  };
  // What is the same at all points is computed before the transfer.
  bool varies = llvm::any_of(reads, [&](BlockArgument read) {
    return isa<MemRefType>(getSource(read).getType());
  });

  Region &region = *formulas.emplace_back(std::make_unique<Region>());
  OpBuilder inner = builder;
  IRMapping values;
  plan::Formula formula{{}, /*conversion=*/nullptr, /*bytes=*/0};
  if (varies)
    inner.createBlock(&region);
  for (BlockArgument read : reads) {
    values.map(read, varies ? region.addArgument(read.getType(), read.getLoc())
                            : getSource(read));
    if (varies)
      formula.sources.push_back(read.getArgNumber());
  }
  for (Operation &op : body)
    if (llvm::any_of(op.getResults(), isInput))
      inner.clone(op, values);
  Value result = values.lookup(value);
  if (finish)
    result = finish(inner, result);
  formula.bytes = getBytes(result);

  SmallVector<Value> scalars;
  if (!varies) {
    scalars = {result};
  } else if (!isa<BlockArgument>(result)) {
    YieldOp::create(inner, piece.getLoc(), result);
    scalars = isolate(region);
    formula.conversion = getConversion(region);
  }
  for (Value scalar : scalars)
    formula.sources.push_back(
        plan::addSource(indexed, {{getBuffer(scalar), 0}},
                        lattice::Point(indexed.nest.axes.size())));
  return formula;
}

static unsigned getWidth(Value integer) {
  return integer.getType().isIndex()
             ? 64
             : integer.getType().getIntOrFloatBitWidth();
}

/// Returns the narrowest type that is worth holding indices up to `highest`.
static unsigned chooseWidth(uint64_t highest, unsigned width) {
  if (llvm::isUInt<8>(highest))
    return 8;
  return std::min(width, llvm::isUInt<32>(highest) ? 32U : 64U);
}

/// Returns the index of `pick`, whose `count` may be unknown. That of a gather
/// is below the count, given that the sweep does not run for a count of 0. That
/// of a scatter is not negative as an `i64`, and the sweep compares it with the
/// count.
plan::Formula TransferTask::addIndex(OpBuilder &builder, PickOp pick,
                                     std::optional<int64_t> count,
                                     plan::IndexedMove &indexed) {
  PieceOp piece = pick.getParentOp();
  Location loc = pick.getLoc();
  Value index = pick.getIndex();
  while (auto extension = index.getDefiningOp<arith::ExtUIOp>())
    index = extension.getIn();
  auto width = unsigned(llvm::PowerOf2Ceil(std::max(getWidth(index), 8U)));
  uint64_t largest = llvm::maxUIntN(std::min(width, 64U));
  // A scatter keeps one value for all indices that it skips.
  int64_t spare = indexed.isScatter ? 0 : 1;
  uint64_t highest =
      count ? std::min<uint64_t>(*count - spare, largest) : largest;

  if (width == getWidth(index) && width < 64 &&
      (indexed.isScatter || (count && highest == largest))) {
    if (Operation *op = index.getDefiningOp(); op && isSignCast(op))
      index = op->getOperand(0);
    return addFormula(builder, piece, index, indexed);
  }

  Value limit = arith::ConstantOp::create(
      builder, loc,
      builder.getIntegerAttr(builder.getIntegerType(std::min(width, 64U)),
                             APInt(std::min(width, 64U), highest)));
  if (!count) {
    Value last = affine::expandAffineExpr(
        builder, loc, piece.getBox().getResult(pick.getDimension()) - spare, {},
        piece.getSymbols());
    Type wide = builder.getI64Type();
    last = castUnsigned(builder, last, wide);
    limit =
        castUnsigned(builder,
                     arith::MinUIOp::create(builder, loc, last,
                                            castUnsigned(builder, limit, wide)),
                     limit.getType());
  }
  auto clamp = [&](OpBuilder &body, Value unlimited) {
    Type type = body.getIntegerType(width);
    Value wide = castUnsigned(body, unlimited, type);
    return castUnsigned(body,
                        arith::MinUIOp::create(body, loc, wide,
                                               castUnsigned(body, limit, type)),
                        body.getIntegerType(chooseWidth(highest, width)));
  };
  return addFormula(builder, piece, index, indexed, clamp);
}

/// Returns the elements of `memref`, if they are constant integers.
static DenseIntElementsAttr getConstantElements(Value memref) {
  auto address = memref.getDefiningOp<memref::GetGlobalOp>();
  auto global = address
                    ? SymbolTable::lookupNearestSymbolFrom<memref::GlobalOp>(
                          address, address.getNameAttr())
                    : nullptr;
  return dyn_cast_if_present<DenseIntElementsAttr>(
      global ? global.getConstantInitValue() : nullptr);
}

/// Returns the offsets in `source` for the axes along which `formula` varies,
/// if they are constant and not too many.
static std::optional<std::vector<int64_t>>
listOffsets(const plan::Move &nest, const plan::Formula &formula,
            size_t source) {
  std::optional<int64_t> first = nest.getSource(source).offset.getConstant();
  if (!first)
    return std::nullopt;
  std::vector<int64_t> offsets{*first};
  for (const plan::Axis &axis : nest.axes) {
    if (!variesAlong(formula, axis))
      continue;
    std::optional<int64_t> stride = axis.getStride(source).getConstant();
    if (!stride || plan::getDistance(axis.count) >
                       plan::kMaxConstantIndices / int64_t(offsets.size()))
      return std::nullopt;
    for (int64_t outer : std::exchange(offsets, {}))
      for (int64_t i : llvm::seq(axis.count.getConstantPart()))
        offsets.push_back(outer + i * *stride);
  }
  return offsets;
}

/// Returns what `body` gives for vectors of `operands`, if all its ops fold.
static DenseIntElementsAttr foldBody(Block &body,
                                     ArrayRef<DenseIntElementsAttr> operands) {
  Region region;
  IRRewriter rewriter(operands.front().getContext());
  Block *block = rewriter.createBlock(&region);
  Location loc = body.back().getLoc();
  auto vectors = llvm::map_to_vector(operands, [&](TypedAttr operand) -> Value {
    return arith::ConstantOp::create(rewriter, loc, operand);
  });
  auto result = YieldOp::create(
      rewriter, loc,
      createVectorBody(rewriter, body, vectors, operands.front().size()));
  for (Operation &op :
       llvm::make_early_inc_range(block->without_terminator())) {
    rewriter.setInsertionPoint(&op);
    if (SmallVector<Value> folded;
        succeeded(rewriter.tryFold(&op, folded)) && !folded.empty())
      rewriter.replaceOp(&op, folded);
  }
  DenseIntElementsAttr values;
  matchPattern(result.getValue(), m_Constant(&values));
  return values;
}

/// Works out the values of an index that only depends on constants.
void TransferTask::evaluateIndex(PieceOp piece, plan::IndexedMove &indexed,
                                 size_t number) const {
  const plan::Index &index = indexed.indices[number];
  SmallVector<DenseIntElementsAttr> vectors;
  for (auto [operand, source] : llvm::enumerate(index.sources)) {
    DenseIntElementsAttr table =
        source < piece.getNumReads()
            ? getConstantElements(piece.getSource(source).get())
            : nullptr;
    auto offsets =
        table ? listOffsets(indexed.nest, index, source) : std::nullopt;
    if (!offsets)
      return;
    int bytes = getOperandBytes(index, operand);
    SmallVector<APInt> elements;
    for (int64_t offset : *offsets) {
      // Such a piece is behind a check that always fails.
      if (offset < 0 || offset / bytes >= table.size())
        return;
      elements.push_back(
          table.getValues<APInt>()[offset / bytes].zext(8 * bytes));
    }
    vectors.push_back(DenseIntElementsAttr::get(
        VectorType::get(int64_t(elements.size()),
                        IntegerType::get(piece.getContext(), 8 * bytes)),
        ArrayRef(elements)));
  }
  if (DenseIntElementsAttr values =
          index.conversion ? foldBody(getBody(*index.conversion), vectors)
                           : vectors.front())
    plan::setValues(indexed, number,
                    llvm::map_to_vector(values, [](const APInt &value) {
                      return int64_t(value.getZExtValue());
                    }));
}

void TransferTask::addIndexedPiece(OpBuilder &builder, PieceOp piece,
                                   plan::Move box) {
  if (llvm::any_of(box.axes, [](const plan::Axis &axis) {
        return axis.count.getConstant().value_or(1) <= 0;
      }))
    return;
  plan::IndexedMove indexed{box, {}, {}, isScatter(piece)};
  SmallVector<PickOp> picks = getPicks(piece.getBody());
  llvm::sort(picks, [](PickOp a, PickOp b) {
    return a.getDimension() > b.getDimension();
  });
  for (PickOp pick : picks) {
    std::vector<plan::Axis> &axes = indexed.nest.axes;
    indexed.indices.push_back({{}, axes[pick.getDimension()]});
    axes.erase(axes.begin() + pick.getDimension());
  }
  for (auto [number, pick] : llvm::enumerate(picks)) {
    plan::Formula formula =
        addIndex(builder, pick,
                 indexed.indices[number].step.count.getConstant(), indexed);
    static_cast<plan::Formula &>(indexed.indices[number]) = formula;
    evaluateIndex(piece, indexed, number);
  }
  indexed.element = addFormula(
      builder, piece, piece.getBody().front().back().getOperand(0), indexed);
  plan::addIndexedMove(task, std::move(indexed));
}
