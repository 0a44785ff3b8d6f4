//===- GuardVectors.cpp - The checks of vector ops ------------------------===//

#include "Backend/Faults/Guard.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Arith/Utils/Utils.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"
#include "mlir/IR/TypeUtilities.h"
#include "llvm/ADT/TypeSwitch.h"

using namespace mlir;
using namespace mlir::kerf;

/// Checks all indices but the last, which is where the lanes of `type` begin.
/// `checkLanes` gets that index and the extent of its axis.
template <typename AccessOp>
static LogicalResult
checkRow(Guard &guard, AccessOp op, ValueRange indices,
         function_ref<void(const Term &start, const Term &extent)> checkLanes) {
  VectorType type = op.getVectorType();
  if (type.getRank() > 1 || type.isScalable() ||
      isa<VectorType>(getElementTypeOrSelf(op.getBase())))
    return guard.refuse(", unless it moves one row of scalars of fixed length");
  if (indices.empty()) {
    checkLanes(0, 1);
    return success();
  }
  guard.requireElement(op.getBase(), indices.drop_back());
  checkLanes(guard.terms.get(indices.back()),
             guard.getShape(op.getBase()).back());
  return success();
}

static Value toIndices(ImplicitLocOpBuilder &builder, Value vector) {
  Type type = cast<VectorType>(vector.getType()).clone(builder.getIndexType());
  if (vector.getType() == type)
    return vector;
  return arith::IndexCastOp::create(builder, type, vector);
}

/// Checks each lane that `mask` selects, which lies `offsets` after the start.
template <typename AccessOp>
static LogicalResult checkMasked(Guard &guard, AccessOp op, ValueRange indices,
                                 Value offsets) {
  ImplicitLocOpBuilder &builder = guard.builder;
  return checkRow(guard, op, indices, [&](const Term &start, const Term &end) {
    VectorType type = op.getMask().getType().clone(builder.getIndexType());
    auto spread = [&](const Term &term) -> Value {
      return vector::BroadcastOp::create(
          builder, type,
          guard.terms.materializeIndex(builder, op.getLoc(), term));
    };
    auto lanes = llvm::to_vector(llvm::seq(type.getNumElements()));
    offsets = offsets ? toIndices(builder, offsets)
                      : arith::ConstantOp::create(
                            builder, DenseIntElementsAttr::get(type, lanes));
    Value positions = arith::AddIOp::create(builder, spread(start), offsets);
    Value isOutside = arith::CmpIOp::create(builder, arith::CmpIPredicate::uge,
                                            positions, spread(end));
    Value strays = vector::ReductionOp::create(
        builder, vector::CombiningKind::OR,
        arith::AndIOp::create(builder, op.getMask(), isOutside));
    Value yes = arith::ConstantOp::create(builder, builder.getBoolAttr(true));
    guard.require(arith::XOrIOp::create(builder, strays, yes),
                  Fault::ExtentMismatch, "index is out of range");
  });
}

/// The lanes that the mask selects lie side by side.
template <typename AccessOp>
static LogicalResult checkPacked(Guard &guard, AccessOp op) {
  ImplicitLocOpBuilder &builder = guard.builder;
  return checkRow(
      guard, op, op.getIndices(), [&](const Term &start, const Term &extent) {
        Value ones = arith::IndexCastUIOp::create(
            builder, op.getMask().getType().clone(builder.getIndexType()),
            op.getMask());
        Term count =
            guard.terms.get(vector::ReductionOp::create(
                                builder, vector::CombiningKind::ADD, ones)
                                .getResult());
        guard.requireInside(start, Stepping{count, 1}, extent,
                            isEqual(count, 0));
      });
}

/// A constant position may be the one that stands for poison.
static LogicalResult checkPosition(Guard &guard, VectorType type,
                                   ArrayRef<OpFoldResult> position) {
  for (auto [index, extent] : llvm::zip(position, type.getShape()))
    guard.requireInside(guard.terms.get(index), {}, extent);
  return success();
}

std::optional<LogicalResult> kerf::guardVectorOp(Guard &guard) {
  return TypeSwitch<Operation *, std::optional<LogicalResult>>(guard.op)
      .Case<vector::LoadOp, vector::StoreOp>([&](auto op) {
        Stepping lanes{op.getVectorType().getNumElements(), 1};
        return checkRow(guard, op, op.getIndices(),
                        [&](const Term &start, const Term &extent) {
                          guard.requireInside(start, lanes, extent);
                        });
      })
      .Case<vector::MaskedLoadOp, vector::MaskedStoreOp>([&](auto op) {
        return checkMasked(guard, op, op.getIndices(), /*offsets=*/nullptr);
      })
      .Case<vector::GatherOp, vector::ScatterOp>([&](auto op) {
        return checkMasked(guard, op, op.getOffsets(), op.getIndices());
      })
      .Case<vector::CompressStoreOp, vector::ExpandLoadOp>(
          [&](auto op) { return checkPacked(guard, op); })
      .Case([&](vector::ExtractOp op) {
        return checkPosition(guard, op.getSourceVectorType(),
                             op.getMixedPosition());
      })
      .Case([&](vector::InsertOp op) {
        return checkPosition(guard, op.getDestVectorType(),
                             op.getMixedPosition());
      })
      .Default(std::nullopt);
}
