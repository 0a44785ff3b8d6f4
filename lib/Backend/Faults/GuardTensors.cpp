//===- GuardTensors.cpp - The checks of ops on tensors --------------------===//

#include "Backend/Faults/Guard.h"
#include "Dialect/Kerf/Utils/Builders.h"
#include "Dialect/Kerf/Utils/Indexed.h"
#include "mlir/Dialect/Bufferization/IR/Bufferization.h"
#include "mlir/Dialect/Quant/IR/Quant.h"
#include "mlir/Dialect/Quant/IR/QuantTypes.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/IR/TypeUtilities.h"
#include "llvm/ADT/TypeSwitch.h"

using namespace mlir;
using namespace mlir::kerf;

static void check(Guard &guard, BroadcastOp op) {
  guard.require(op.isValid(guard.terms), Fault::ExtentMismatch,
                "the extents cannot be broadcast");
  guard.requireSize(op.getMixedShape());
}

/// Checks each element of the indices for `axis` of the destination.
static void checkIndices(Guard &guard, ScatterOp op, unsigned axis) {
  unsigned number = *op.getSummands()[axis].index;
  auto getValue = [&](const Term &term) {
    return guard.terms.materializeIndex(guard.builder, op.getLoc(), term);
  };
  Value count = getValue(countValidIndices(op, axis, guard.terms));
  Term isEmpty = hasZero(guard.getShape(op.getUpdates()));
  SmallVector<Value> ends;
  for (const Term &extent : guard.getShape(op.getIndices()[number]))
    ends.push_back(
        getValue(ends.empty() ? select(isEmpty, 0, extent) : extent));
  SmallVector<Value> zeros(ends.size(), getValue(0));
  SmallVector<Value> ones(ends.size(), getValue(1));
  scf::buildLoopNest(
      guard.builder, op.getLoc(), zeros, ends, ones,
      [&](OpBuilder &body, Location, ValueRange point) {
        Guard inner(op);
        inner.builder.restoreInsertionPoint(body.saveInsertionPoint());
        inner.requireInside(
            inner.terms.get(createIndex(body, op, number, point)), {},
            inner.terms.get(count, /*lowest=*/0), /*isEmpty=*/0,
            Fault::IndexOutOfRange);
      });
}

static void check(Guard &guard, ScatterOp op) {
  Shape updates = guard.getShape(op.getUpdates());
  for (Value indices : op.getIndices())
    for (auto [axis, extent] : llvm::enumerate(guard.getShape(indices)))
      if (cast<ShapedType>(indices.getType()).getDimSize(axis) != 1)
        guard.requireEqualOn(axis, extent, updates[axis]);
  for (auto [axis, summands, extent] :
       llvm::enumerate(op.getSummands(), guard.getShape(op.getDest()))) {
    if (!summands.index)
      guard.requireInside(0, Stepping{updates[*summands.window], 1}, extent,
                          hasZero(updates));
    else if (!op.getDrop())
      checkIndices(guard, op, axis);
  }
}

static void check(Guard &guard, tensor::CastOp op) {
  guard.requireType(guard.getShape(op.getSource()), op.getType());
}

static void check(Guard &guard, tensor::ConcatOp op) {
  Shape shape = guard.getShape(op.getInputs().front());
  for (Value part : op.getInputs().drop_front())
    for (auto [axis, extent] : llvm::enumerate(guard.getShape(part)))
      if (axis != op.getDim())
        guard.requireEqualOn(axis, extent, shape[axis]);
  // The first sum of extents that overflows is negative.
  Term lowest = 0;
  for (const Term &bound : getPartBounds(guard.builder, op, guard.terms)) {
    lowest = guard.terms.get(guard.terms.materialize(guard.builder, op.getLoc(),
                                                     min(lowest, bound)));
    shape[op.getDim()] = bound;
  }
  guard.requireNonNegative(lowest);
  if (!op.getType().hasStaticShape())
    guard.requireSize(
        guard.terms.materialize(guard.builder, op.getLoc(), shape));
  guard.requireType(shape, op.getType());
}

static void check(Guard &guard, tensor::ExtractOp op) {
  guard.requireElement(op.getTensor(), op.getIndices(),
                       isLookup(op) ? Fault::IndexOutOfRange
                                    : Fault::ExtentMismatch);
}

static void check(Guard &guard, tensor::InsertOp op) {
  guard.requireElement(op.getDest(), op.getIndices());
}

static void check(Guard &guard, tensor::ExtractSliceOp op) {
  guard.requireSlice(guard.getShape(op.getSource()), op.getMixedOffsets(),
                     op.getMixedSizes(), op.getMixedStrides());
}

template <typename InsertionOp>
static void checkInsertion(Guard &guard, InsertionOp op) {
  guard.requireSlice(guard.getShape(op.getDest()), op.getMixedOffsets(),
                     op.getMixedSizes(), op.getMixedStrides());
  llvm::SmallBitVector dropped = op.getDroppedDims();
  Shape counts;
  for (auto [axis, count] : llvm::enumerate(op.getMixedSizes()))
    if (!dropped.test(axis))
      counts.push_back(guard.terms.get(count));
  guard.requireEqual(guard.getShape(op.getSource()), counts);
}

static void check(Guard &guard, tensor::PadOp op) {
  Shape shape = guard.getShape(op.getSource());
  for (auto [extent, low, high] :
       llvm::zip_equal(shape, op.getMixedLowPad(), op.getMixedHighPad())) {
    for (const Term &amount : {guard.terms.get(low), guard.terms.get(high)}) {
      guard.require(isEqual(amount, min(max(amount, 0), kMaxInt - extent)),
                    Fault::InvalidExtent,
                    StringRef(describe(Fault::InvalidExtent)));
      extent = extent + amount;
    }
  }
  if (!op.getType().hasStaticShape())
    guard.requireSize(
        guard.terms.materialize(guard.builder, op.getLoc(), shape));
  guard.requireType(shape, op.getType());
}

static void checkCreation(Guard &guard, ValueRange dynamicExtents) {
  auto type = cast<ShapedType>(guard.op->getResult(0).getType());
  // A copy takes its extents from its source.
  if (!dynamicExtents.empty())
    guard.requireSize(
        getMixedValues(type.getShape(), dynamicExtents, guard.builder));
}

static void checkElementwise(Guard &guard) {
  std::optional<Shape> shape;
  for (Value operand : guard.op->getOperands()) {
    if (!isa<TensorType>(operand.getType()))
      continue;
    if (shape)
      guard.requireEqual(guard.getShape(operand), *shape);
    else
      shape = guard.getShape(operand);
  }
  if (shape)
    for (Type type : guard.op->getResultTypes())
      guard.requireType(*shape, type);
}

/// Each index along a quantized axis selects a scale.
static void checkScales(Guard &guard, Value quantized) {
  checkElementwise(guard);
  if (auto type = dyn_cast<quant::UniformQuantizedPerAxisType>(
          getElementTypeOrSelf(quantized)))
    guard.requireEqual(
        guard.getShape(guard.op->getOperand(0))[type.getQuantizedDimension()],
        int64_t(type.getScales().size()),
        "the quantized axis does not have one scale for each index");
}

std::optional<LogicalResult> kerf::guardTensorOp(Guard &guard) {
  bool isKnown = true;
  TypeSwitch<Operation *>(guard.op)
      .Case<BroadcastOp, ScatterOp, tensor::CastOp, tensor::ConcatOp,
            tensor::ExtractOp, tensor::ExtractSliceOp, tensor::InsertOp,
            tensor::PadOp>([&](auto op) { check(guard, op); })
      .Case<tensor::InsertSliceOp, tensor::ParallelInsertSliceOp>(
          [&](auto op) { checkInsertion(guard, op); })
      .Case<bufferization::AllocTensorOp, tensor::EmptyOp, tensor::SplatOp>(
          [&](auto op) { checkCreation(guard, op.getDynamicSizes()); })
      .Case([&](tensor::GenerateOp op) {
        checkCreation(guard, op.getDynamicExtents());
      })
      .Case([&](quant::QuantizeCastOp op) { checkScales(guard, op); })
      .Case([&](quant::DequantizeCastOp op) {
        checkScales(guard, op.getInput());
      })
      .Case<quant::StorageCastOp, tensor::BitcastOp>(
          [&](auto) { checkElementwise(guard); })
      .Default([&](Operation *op) {
        isKnown = op->hasTrait<OpTrait::Elementwise>();
        if (isKnown)
          checkElementwise(guard);
      });
  return isKnown ? std::optional(success()) : std::nullopt;
}
