//===- GuardMemRefs.cpp - The checks of ops on memrefs --------------------===//
//
// Each memref is checked where it is made, so that all its elements lie in a
// buffer. An access then only has to stay within the memref's extents.
//
//===----------------------------------------------------------------------===//

#include "Backend/Faults/Guard.h"
#include "Dialect/Kerf/Utils/Buffers.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "llvm/ADT/TypeSwitch.h"

using namespace mlir;
using namespace mlir::kerf;

namespace {
struct StridedTerms {
  StridedTerms(Guard &guard, Value memref) {
    auto op = memref::ExtractStridedMetadataOp::create(guard.builder, memref);
    offset = guard.terms.get(op.getConstifiedMixedOffset());
    for (OpFoldResult stride : op.getConstifiedMixedStrides())
      strides.push_back(guard.terms.get(stride));
  }

  Term offset;
  std::vector<Term> strides;
};
} // namespace

static bool isDense(Value memref) {
  return cast<MemRefType>(memref.getType()).getLayout().isIdentity();
}

/// A stride that is never taken can be anything.
static void requireStride(Guard &guard, const Shape &shape, size_t axis,
                          const Term &actual, const Term &assumed) {
  Term isUnused = select(isLess(1, shape[axis]), hasZero(shape), 1);
  guard.require(select(isUnused, 1, isEqual(actual, assumed)),
                Fault::ExtentMismatch, "stride contradicts the result type");
}

static LogicalResult check(Guard &guard, memref::CastOp op) {
  Shape shape = guard.getShape(op.getSource());
  guard.requireType(shape, op.getType());
  auto type = dyn_cast<MemRefType>(op.getType());
  if (!type || (isDense(op) && isDense(op.getSource())))
    return success();
  StridedTerms layout(guard, op.getSource());
  auto [strides, offset] = type.getStridesAndOffset();
  if (ShapedType::isStatic(offset))
    guard.requireEqual(layout.offset, offset,
                       "offset contradicts the result type");
  Term dense = 1;
  for (size_t axis : llvm::reverse(llvm::seq(shape.size()))) {
    if (isDense(op) || ShapedType::isStatic(strides[axis]))
      requireStride(guard, shape, axis, layout.strides[axis],
                    isDense(op) ? dense : strides[axis]);
    dense = dense * shape[axis];
  }
  return success();
}

/// The axes that are merged have to continue each other.
static LogicalResult check(Guard &guard, memref::CollapseShapeOp op) {
  if (isDense(op.getSrc()))
    return success();
  Shape shape = guard.getShape(op.getSrc());
  StridedTerms layout(guard, op.getSrc());
  for (ArrayRef<int64_t> group : op.getReassociationIndices()) {
    std::optional<Term> next;
    for (int64_t axis : llvm::reverse(group)) {
      if (op.getSrcType().getDimSize(axis) == 1)
        continue;
      if (next)
        requireStride(guard, shape, axis, layout.strides[axis], *next);
      next = next.value_or(layout.strides[axis]) * shape[axis];
    }
  }
  return success();
}

static LogicalResult check(Guard &guard, memref::SubViewOp op) {
  for (auto [extent, start, size, step] :
       llvm::zip_equal(guard.getShape(op.getSource()), op.getMixedOffsets(),
                       op.getMixedSizes(), op.getMixedStrides())) {
    AxisWindow axis{guard.terms.get(start), guard.terms.get(size),
                    guard.terms.get(step)};
    if (axis.isWhole(extent))
      continue;
    guard.requireNonNegative(axis.count);
    guard.requireInside(axis.start, Stepping{axis.count, axis.step}, extent,
                        isEqual(axis.count, 0));
  }
  return success();
}

static LogicalResult check(Guard &guard, memref::ReinterpretCastOp op) {
  Value source = op.getSource();
  if (auto base = source.getDefiningOp<memref::ExtractStridedMetadataOp>())
    source = base.getSource();
  if (!isDense(source))
    return guard.refuse(", since its source has a layout");
  guard.requireSize(op.getMixedSizes());
  Shape counts;
  SmallVector<Stepping> steppings;
  for (auto [count, step] :
       llvm::zip_equal(op.getMixedSizes(), op.getMixedStrides()))
    steppings.push_back(
        {counts.emplace_back(guard.terms.get(count)), guard.terms.get(step)});
  guard.requireInside(guard.terms.get(op.getMixedOffsets().front()), steppings,
                      countElements(guard.getShape(source)), hasZero(counts));
  // Later ops take a dense type at its word.
  if (!isDense(op))
    return success();
  Term dense = 1;
  for (size_t axis : llvm::reverse(llvm::seq(counts.size()))) {
    requireStride(guard, counts, axis, steppings[axis].step, dense);
    dense = dense * counts[axis];
  }
  return success();
}

static LogicalResult check(Guard &guard, memref::ViewOp op) {
  MemRefType type = op.getType();
  std::optional<int64_t> elementBytes = getElementBytes(type.getElementType());
  if (!elementBytes)
    return guard.refuse(", since its elements have no agreed size");
  Term bytes = guard.terms.get(createCheckedSize(
      guard.builder, op.getLoc(),
      getMixedValues(type.getShape(), op.getSizes(), guard.builder),
      *elementBytes));
  guard.requireInside(guard.terms.get(op.getByteShift()), Stepping{bytes, 1},
                      guard.getShape(op.getSource()).front(),
                      isEqual(bytes, 0));
  return success();
}

/// The base may lie outside the buffer, so only a checked view may use it.
static LogicalResult check(Guard &guard, memref::ExtractStridedMetadataOp op) {
  if (llvm::all_of(op.getBaseBuffer().getUsers(),
                   llvm::IsaPred<memref::ReinterpretCastOp>))
    return success();
  return guard.refuse(", unless only memref.reinterpret_cast uses its base");
}

/// Upstream can only allocate dense buffers.
static LogicalResult checkDense(Guard &guard) {
  return isDense(guard.op->getResult(0))
             ? success()
             : guard.refuse(", since its result has a layout");
}

std::optional<LogicalResult> kerf::guardMemRefOp(Guard &guard) {
  return TypeSwitch<Operation *, std::optional<LogicalResult>>(guard.op)
      .Case<memref::CastOp, memref::CollapseShapeOp,
            memref::ExtractStridedMetadataOp, memref::ReinterpretCastOp,
            memref::SubViewOp, memref::ViewOp>(
          [&](auto op) { return check(guard, op); })
      .Case<memref::AtomicRMWOp, memref::GenericAtomicRMWOp, memref::LoadOp,
            memref::StoreOp>([&](auto op) {
        guard.requireElement(op.getMemref(), op.getIndices());
        return success();
      })
      .Case<memref::AllocOp, memref::AllocaOp>([&](auto op) {
        guard.requireSize(op.getMixedSizes());
        return checkDense(guard);
      })
      .Case([&](bufferization::CloneOp) { return checkDense(guard); })
      .Default(std::nullopt);
}
