//===- TransferTask.cpp - A transfer, as the planner sees it --------------===//

#include "Conversion/LowerCopies/TransferTask.h"
#include "Conversion/LowerCopies/SweepFunctions.h"
#include "Dialect/Kerf/IR/Picks.h"
#include "Dialect/Kerf/IR/Pieces.h"
#include "Dialect/Kerf/Utils/Bodies.h"
#include "Dialect/Kerf/Utils/Buffers.h"

using namespace mlir;
using namespace mlir::kerf;
using lattice::Polynomial;

/// Pieces with equal bodies get the same conversion, so that one vector can
/// hold elements of both. A body is compared with this many before it.
static constexpr size_t kMaxComparedBodies = 32;

/// A stride is a product of extents, which multiplies out to many terms if they
/// are sums. Beyond this many, the outer extents become plain symbols.
static constexpr size_t kMaxProducts = 16;

Polynomial TransferTask::getPolynomial(OpFoldResult index) {
  if (std::optional<int64_t> constant = getConstantIntValue(index))
    return *constant;
  return Polynomial::symbol(
      symbols.try_emplace(cast<Value>(index), symbols.size()).first->second);
}

void TransferTask::addOperand(OpBuilder &builder, Value memref,
                              ArrayRef<Polynomial> statedShape) {
  auto type = cast<MemRefType>(memref.getType());
  auto metadata = memref::ExtractStridedMetadataOp::create(
      builder, memref.getLoc(), memref);
  SmallVector<OpFoldResult> sizes = metadata.getConstifiedMixedSizes();
  lattice::Point shape(sizes.size());
  size_t numProducts = 1;
  for (size_t axis : llvm::reverse(llvm::seq(sizes.size()))) {
    bool isStated = !statedShape.empty() && !isa<Attribute>(sizes[axis]);
    if (isStated)
      numProducts *= statedShape[axis].getMonomials().size() +
                     (statedShape[axis].getConstantPart() != 0);
    shape[axis] = isStated && numProducts <= kMaxProducts
                      ? statedShape[axis]
                      : getPolynomial(sizes[axis]);
  }

  plan::Layout layout{unsigned(bases.size()),
                      getPolynomial(metadata.getConstifiedMixedOffset()),
                      lattice::Point(shape.size()),
                      *getElementBytes(type.getElementType())};
  SmallVector<OpFoldResult> strides = metadata.getConstifiedMixedStrides();
  Polynomial denseStride = 1, last = layout.offset;
  for (size_t axis = shape.size(); axis-- > 0;) {
    Polynomial &stride = layout.strides[axis];
    stride = type.getLayout().isIdentity() || shape[axis] == 1
                 ? denseStride
                 : getPolynomial(strides[axis]);
    denseStride = denseStride * shape[axis];
    if (stride.getConstant().value_or(0) >= 0)
      last += (shape[axis] - 1) * stride;
  }
  task.bufferBytes.push_back((last + 1) * layout.elementBytes);
  bases.push_back(metadata.getBaseBuffer());
  operands.push_back({memref, std::move(shape), std::move(layout)});
}

unsigned TransferTask::getBuffer(Value scalar) {
  auto [buffer, isNew] = scalarBuffers.try_emplace(scalar, bases.size());
  if (isNew) {
    task.bufferBytes.emplace_back(*getElementBytes(scalar.getType()));
    bases.push_back(scalar);
  }
  return buffer->second;
}

void TransferTask::addScalar(Value scalar) {
  operands.push_back(
      {scalar,
       {},
       {getBuffer(scalar), 0, {}, *getElementBytes(scalar.getType())}});
}

const plan::Conversion *TransferTask::getConversion(Region &region) {
  if (region.empty())
    return nullptr;
  for (auto [i, known] : llvm::zip(llvm::seq(kMaxComparedBodies),
                                   llvm::reverse(task.conversions)))
    if (OperationEquivalence::isRegionEquivalentTo(
            &region, bodies[known.id], OperationEquivalence::IgnoreLocations))
      return &known;

  Block &body = region.front();
  auto getBytes = [](Value value) {
    return int(getElementBytes(value.getType()).value_or(1));
  };
  plan::Conversion conversion{
      unsigned(bodies.size()),
      llvm::map_to_vector<2>(body.getArguments(), getBytes),
      getBytes(body.back().getOperand(0)),
      /*widestBytes=*/1,
      estimateInstructions(body),
      getExtendedBytes(body.getArgument(0)),
      hasOneLowering(body)};
  for (Operation &op : body)
    for (Value operand : op.getOperands())
      conversion.widestBytes =
          std::max(conversion.widestBytes, getBytes(operand));
  bodies.push_back(&region);
  return &task.conversions.emplace_back(std::move(conversion));
}

TransferTask::TransferTask(TransferOp op) {
  auto getSymbol = [&](Value value) { return getPolynomial(value); };
  // Symbols are numbered as they are met. Reading the pieces first lets offsets
  // with symbols sort in the order of the pieces.
  std::vector<lattice::Selection> selections;
  for (auto piece : op.getOps<PieceOp>()) {
    pieces.push_back(piece);
    selections.push_back(getSelection(piece, getSymbol));
  }

  OpBuilder builder(op);
  lattice::Point extents =
      getStatedExtents(op, getSymbol).value_or(lattice::Point());
  ArrayRef<Polynomial> rest = extents;
  for (Value operand : llvm::concat<Value>(op.getSources(), op.getDests())) {
    ArrayRef<Polynomial> shape =
        rest.take_front(getShapeOrNone(operand).size());
    rest = rest.drop_front(shape.size());
    if (isa<MemRefType>(operand.getType()))
      addOperand(builder, operand, shape);
    else
      addScalar(operand);
  }

  auto getLayout = [&](OpOperand &operand, AffineMap position) {
    plan::Layout layout = operands[operand.getOperandNumber()].layout;
    if (position.getNumResults() != layout.strides.size())
      layout.strides = {1};
    return layout;
  };
  for (auto [tag, piece, selection] : llvm::enumerate(pieces, selections)) {
    SmallVector<plan::Layout, 1> sources;
    for (size_t read : llvm::seq(piece.getNumReads()))
      sources.push_back(
          getLayout(piece.getSource(read), piece.getSourceMap(read)));
    bool picks = !getPicks(piece.getBody()).empty();
    plan::Move move = plan::createNest(
        selection, sources, getLayout(piece.getDest(), piece.getDestMap()));
    move.tag = tag;
    if (picks) {
      addIndexedPiece(builder, piece, std::move(move));
      continue;
    }
    move.conversion = getConversion(piece.getBody());
    if (!move.conversion)
      move.axes.push_back({sources.front().elementBytes, 1, 1});
    task.moves.push_back(std::move(move));
  }
  task.numSymbols = symbols.size();
}

std::optional<std::pair<Value, size_t>>
TransferTask::findExtent(lattice::Symbol symbol) const {
  for (const Operand &operand : operands)
    for (auto [axis, extent] : llvm::enumerate(operand.shape))
      if (extent == Polynomial::symbol(symbol))
        return std::pair(operand.memref, axis);
  return std::nullopt;
}
