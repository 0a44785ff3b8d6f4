//===- GuardShapes.cpp - Checks that dynamic shapes agree -----------------===//
//
// Upstream ops leave it undefined if dynamic extents disagree. Here they come
// from a caller's buffers, so a disagreement has to be a fault.
//
//===----------------------------------------------------------------------===//

#include "Backend/Passes.h"
#include "Backend/Sizes.h"
#include "Dialect/Kerf/Transforms/Checks.h"
#include "Dialect/Kerf/Transforms/Utils.h"
#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Bufferization/IR/Bufferization.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/Index/IR/IndexDialect.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Interfaces/RuntimeVerifiableOpInterface.h"
#include "llvm/ADT/TypeSwitch.h"

namespace mlir::kerf {
#define GEN_PASS_DEF_GUARDSHAPESPASS
#include "Backend/Passes.h.inc"
} // namespace mlir::kerf

using namespace mlir;
using namespace mlir::kerf;

static bool needsGuard(Type type) {
  auto tensor = dyn_cast<RankedTensorType>(type);
  return isa<MemRefType>(type) || (tensor && !tensor.hasStaticShape());
}

namespace {
class Guard {
public:
  explicit Guard(Operation *op) : op(op), builder(op), loc(op->getLoc()) {}

  void create() {
    TypeSwitch<Operation *>(op)
        .Case([&](BroadcastOp broadcast) {
          createCheck(builder, loc, terms, broadcast.isValid(terms),
                      Fault::ExtentMismatch, getMessage());
          createCheckedSize(builder, loc, broadcast.getMixedShape(),
                            kWidestElement);
        })
        .Case([&](tensor::CastOp cast) { matchType(cast.getSource()); })
        .Case([&](tensor::ConcatOp concat) { guard(concat); })
        .Case([&](tensor::ExpandShapeOp expand) { guard(expand); })
        .Case([&](tensor::InsertSliceOp insertion) { guard(insertion); })
        .Case([&](tensor::PadOp pad) { guard(pad); })
        .Case([&](tensor::ReshapeOp reshape) { guard(reshape); })
        .Case([&](tensor::EmptyOp empty) {
          createCheckedSize(builder, loc, empty.getMixedSizes(),
                            kWidestElement);
        })
        .Case([&](tensor::SplatOp splat) {
          createCheckedSize(builder, loc,
                            getMixedValues(splat.getType().getShape(),
                                           splat.getDynamicSizes(), builder),
                            kWidestElement);
        })
        .Case<bufferization::MaterializeInDestinationOp, memref::CopyOp>(
            [&](auto) { matchCopied(op->getOperand(0), op->getOperand(1)); })
        .Case<linalg::LinalgOp, memref::CastOp, memref::LoadOp, memref::StoreOp,
              memref::SubViewOp, tensor::ExtractOp, tensor::ExtractSliceOp,
              tensor::InsertOp>([&](auto) { useUpstreamChecks(); })
        .Default([&](Operation *) {
          if (op->hasTrait<OpTrait::Elementwise>())
            matchOperands();
        });
  }

private:
  static constexpr int64_t kWidestElement = 32;

  std::string getMessage() const {
    return (StringRef(describe(Fault::ExtentMismatch)) + " of '" +
            op->getName().getStringRef() + "'")
        .str();
  }

  void requireEqual(const Term &lhs, const Term &rhs) {
    createCheck(builder, loc, terms, isEqual(lhs, rhs), Fault::ExtentMismatch,
                getMessage());
  }

  void matchType(const Shape &shape) {
    auto type = dyn_cast<RankedTensorType>(op->getResult(0).getType());
    if (!type)
      return;
    for (auto [actual, declared] : llvm::zip_equal(shape, type.getShape()))
      if (ShapedType::isStatic(declared))
        requireEqual(actual, declared);
  }

  void matchType(Value tensor) {
    if (isa<RankedTensorType>(tensor.getType()))
      matchType(terms.getShape(tensor));
  }

  void matchCopied(Value source, Value dest) {
    auto type = cast<ShapedType>(source.getType());
    if (!type.hasRank() || !cast<ShapedType>(dest.getType()).hasRank())
      return;
    for (int64_t axis : llvm::seq(type.getRank())) {
      Term extent =
          terms.get(linalg::createFoldedDimOp(builder, loc, source, axis));
      requireEqual(extent, terms.get(linalg::createFoldedDimOp(builder, loc,
                                                               dest, axis)));
    }
  }

  void matchOperands() {
    std::optional<Shape> first;
    for (Value operand : op->getOperands()) {
      if (!isa<RankedTensorType>(operand.getType()))
        continue;
      Shape shape = terms.getShape(operand);
      if (!first)
        first = shape;
      for (auto [extent, expected] : llvm::zip_equal(shape, *first))
        requireEqual(extent, expected);
    }
  }

  void guard(tensor::ConcatOp concat) {
    Shape shape = terms.getShape(concat.getInputs().front());
    for (Value part : concat.getInputs().drop_front())
      for (auto [axis, extent] : llvm::enumerate(terms.getShape(part)))
        if (axis != concat.getDim())
          requireEqual(extent, shape[axis]);
    if (!concat.getType().isDynamicDim(concat.getDim()))
      shape[concat.getDim()] = getPartBounds(builder, concat, terms).back();
    matchType(shape);
  }

  void guard(tensor::ExpandShapeOp expand) {
    SmallVector<OpFoldResult> extents = expand.getMixedOutputShape();
    for (auto [axis, group] :
         llvm::enumerate(expand.getReassociationIndices())) {
      Value size = createCheckedSize(
          builder, loc, ArrayRef(extents).slice(group.front(), group.size()),
          1);
      requireEqual(terms.get(size),
                   terms.getExtent(expand.getSrc(), int64_t(axis)));
    }
  }

  /// Upstream has no checks for this op.
  void guard(tensor::InsertSliceOp insertion) {
    if (!isa<func::FuncOp>(op->getParentOp()))
      return;
    llvm::SmallBitVector dropped = insertion.getDroppedDims();
    int64_t sourceAxis = 0;
    for (auto [i, extent, offset, size, stride] : llvm::enumerate(
             terms.getShape(insertion.getDest()), insertion.getMixedOffsets(),
             insertion.getMixedSizes(), insertion.getMixedStrides())) {
      AxisWindow axis{terms.get(offset), terms.get(size), terms.get(stride)};
      if (!axis.isWhole(extent))
        createCheck(builder, loc, terms, axis.isInBounds(extent),
                    Fault::IndexOutOfRange,
                    StringRef(describe(Fault::IndexOutOfRange)) +
                        ": the insertion leaves axis " + Twine(i));
      if (!dropped.test(i))
        requireEqual(terms.getExtent(insertion.getSource(), sourceAxis++),
                     axis.count);
    }
  }

  void guard(tensor::PadOp pad) {
    Shape shape = terms.getShape(pad.getSource());
    for (auto [extent, low, high] :
         llvm::zip_equal(shape, pad.getMixedLowPad(), pad.getMixedHighPad())) {
      for (const Term &amount : {terms.get(low), terms.get(high)}) {
        createCheck(builder, loc, terms,
                    isEqual(amount, min(max(amount, 0), kMaxInt - extent)),
                    Fault::InvalidExtent,
                    StringRef(describe(Fault::InvalidExtent)));
        extent = extent + amount;
      }
    }
    if (needsGuard(pad.getType()))
      createCheckedSize(builder, loc, terms.materialize(builder, loc, shape),
                        kWidestElement);
    matchType(shape);
  }

  void guard(tensor::ReshapeOp reshape) {
    if (!isa<RankedTensorType>(reshape.getSource().getType()) ||
        !isa<RankedTensorType>(reshape.getType()))
      return;
    builder.setInsertionPointAfter(reshape);
    auto count = [&](Value tensor) {
      return terms.get(createCheckedSize(
          builder, loc, tensor::getMixedSizes(builder, loc, tensor), 1));
    };
    Term before = count(reshape.getSource());
    requireEqual(before, count(reshape));
  }

  /// Inside a loop, a check would keep the loop from writing to the results.
  void useUpstreamChecks() {
    auto verifiable = dyn_cast<RuntimeVerifiableOpInterface>(op);
    if (!verifiable || !isa<func::FuncOp>(op->getParentOp()))
      return;
    Operation *previous = op->getPrevNode();
    verifiable.generateRuntimeVerification(
        builder, loc, [&](Operation *, StringRef detail) {
          return getMessage() + ": " + detail.str();
        });
    for (Operation *added = op->getPrevNode(); added != previous;
         added = added->getPrevNode())
      added->walk(
          [](cf::AssertOp check) { setFault(check, Fault::ExtentMismatch); });
  }

  Operation *op;
  OpBuilder builder;
  Location loc;
  TermMapping terms;
};

struct GuardShapesPass final
    : kerf::impl::GuardShapesPassBase<GuardShapesPass> {
  void runOnOperation() override {
    SmallVector<Operation *> ops;
    getOperation().walk([&](Operation *op) {
      if (llvm::any_of(op->getOperandTypes(), needsGuard) ||
          llvm::any_of(op->getResultTypes(), needsGuard) ||
          isa<tensor::ExtractOp, tensor::ExtractSliceOp, tensor::InsertOp,
              tensor::InsertSliceOp, tensor::PadOp>(op))
        ops.push_back(op);
    });
    for (Operation *op : ops)
      Guard(op).create();
  }
};
} // namespace
