//===- GuardOps.cpp - Checks each op that could leave a buffer ------------===//
//
// Upstream leaves it undefined if an index is out of range or extents disagree.
// Here they come from a caller, so that has to be a fault. An op on a buffer is
// checked, or known to need no check, or else refused.
//
//===----------------------------------------------------------------------===//

#include "Backend/Faults/Guard.h"
#include "Backend/Passes.h"
#include "Dialect/Kerf/Utils/Builders.h"
#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Arith/Utils/Utils.h"
#include "mlir/Dialect/Bufferization/IR/Bufferization.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Dialect/UB/IR/UBOps.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"
#include "llvm/ADT/TypeSwitch.h"

namespace mlir::kerf {
#define GEN_PASS_DEF_GUARDCOPIESPASS
#define GEN_PASS_DEF_GUARDOPSPASS
#include "Backend/Passes.h.inc"
} // namespace mlir::kerf

using namespace mlir;
using namespace mlir::kerf;

static constexpr StringLiteral kReshapeMessage =
    "a reshape changes the number of elements";

static bool isBuffer(Type type) {
  return isa<TensorType, BaseMemRefType>(type);
}

static bool isUnranked(Type type) {
  return isa<UnrankedTensorType, UnrankedMemRefType>(type);
}

/// Returns true if `op` only hands buffers on, or uses all of one.
static bool needsNoCheck(Operation *op) {
  return op->hasTrait<OpTrait::IsTerminator>() ||
         isa<RegionBranchOpInterface>(op) ||
         isa<KerfDialect>(op->getDialect()) ||
         isa<arith::ConstantOp, bufferization::ToBufferOp,
             bufferization::ToTensorOp, memref::ExtractAlignedPointerAsIndexOp,
             memref::GetGlobalOp, memref::PrefetchOp, memref::RankOp,
             memref::TransposeOp, tensor::CollapseShapeOp,
             tensor::FromElementsOp, tensor::RankOp>(op);
}

/// Returns what an unranked `value` was cast from, if that is known.
static Value findRanked(Value value) {
  while (isUnranked(value.getType())) {
    Operation *cast = value.getDefiningOp();
    if (!isa_and_present<memref::CastOp, tensor::CastOp>(cast))
      return nullptr;
    value = cast->getOperand(0);
  }
  return value;
}

template <typename ExpandOp>
static void checkExpansion(Guard &guard, ExpandOp op) {
  if (op.getSrcType().hasStaticShape() && op.getType().hasStaticShape())
    return;
  SmallVector<OpFoldResult> extents = op.getMixedOutputShape();
  for (auto [extent, group] : llvm::zip_equal(guard.getShape(op.getSrc()),
                                              op.getReassociationIndices()))
    guard.requireEqual(
        guard.terms.get(createCheckedSize(
            guard.builder, op.getLoc(),
            ArrayRef(extents).slice(group.front(), group.size()), 1)),
        extent, kReshapeMessage);
}

/// The result's extents are only known after the op, which itself moves
/// nothing.
static void checkReshape(Guard &guard) {
  Value source = guard.op->getOperand(0), result = guard.op->getResult(0);
  Location loc = guard.op->getLoc();
  guard.builder.setInsertionPointAfter(guard.op);
  auto count = [&](Value buffer) {
    return guard.terms.get(createCheckedSize(
        guard.builder, loc,
        isa<TensorType>(buffer.getType())
            ? tensor::getMixedSizes(guard.builder, loc, buffer)
            : memref::getMixedSizes(guard.builder, loc, buffer),
        1));
  };
  Term before = count(source);
  guard.requireEqual(before, count(result), kReshapeMessage);
}

/// Checks the ops that tensors and memrefs have in common.
static std::optional<LogicalResult> guardShapedOp(Guard &guard) {
  bool isKnown = true;
  TypeSwitch<Operation *>(guard.op)
      .Case<memref::DimOp, tensor::DimOp>([&](auto op) {
        guard.requireInside(
            guard.terms.get(op.getIndex()), {},
            cast<ShapedType>(op.getSource().getType()).getRank());
      })
      .Case<memref::ExpandShapeOp, tensor::ExpandShapeOp>(
          [&](auto op) { checkExpansion(guard, op); })
      .Case<memref::ReshapeOp, tensor::ReshapeOp>(
          [&](auto) { checkReshape(guard); })
      .Case<bufferization::MaterializeInDestinationOp, memref::CopyOp>(
          [&](Operation *op) {
            Shape shape = guard.getShape(op->getOperand(0));
            guard.requireEqual(shape, guard.getShape(op->getOperand(1)));
          })
      .Case([&](ub::UnreachableOp) {
        guard.require(Term(0), Fault::AssertionFailed,
                      "unreachable code is reached");
      })
      .Default([&](Operation *) { isKnown = false; });
  return isKnown ? std::optional(success()) : std::nullopt;
}

/// Runs `check` while the operands of the op are their ranked sources.
static LogicalResult withRankedOperands(Guard &guard,
                                        function_ref<LogicalResult()> check) {
  Operation *op = guard.op;
  bool isCast = isa<memref::CastOp, tensor::CastOp>(op);
  SmallVector<Value> operands(op->getOperands());
  SmallVector<Value> ranked = llvm::map_to_vector(operands, findRanked);
  if (llvm::is_contained(ranked, Value()) ||
      (!isCast && llvm::any_of(op->getResultTypes(), isUnranked)))
    return guard.refuse(", since a rank is unknown");
  op->setOperands(ranked);
  LogicalResult result = check();
  op->setOperands(operands);
  return result;
}

static LogicalResult guardOp(Operation *op, Ranges &ranges) {
  Guard guard(op);
  bool usesBuffer = llvm::any_of(op->getOperandTypes(), isBuffer) ||
                    llvm::any_of(op->getResultTypes(), isBuffer);
  // A mask holds one op, and has no room for a check.
  if (isa<vector::MaskOp>(op->getParentOp()))
    return isa<vector::ReductionOp, vector::YieldOp>(op)
               ? success()
               : guard.refuse(", since it is in a vector.mask");
  auto check = [&]() -> LogicalResult {
    for (auto *guardKind : {guardShapedOp, guardTensorOp, guardMemRefOp,
                            guardLinalgOp, guardVectorOp})
      if (std::optional<LogicalResult> result = guardKind(guard))
        return *result;
    return !usesBuffer || needsNoCheck(op) ? success() : guard.refuse("");
  };
  bool hasUnranked = llvm::any_of(op->getOperandTypes(), isUnranked) ||
                     llvm::any_of(op->getResultTypes(), isUnranked);
  if (failed(hasUnranked ? withRankedOperands(guard, check) : check()))
    return failure();
  guardArithmetic(guard, ranges);
  return success();
}

/// Bufferization runs the body of a pad for all elements. One that has checks
/// becomes a `tensor.generate` that runs it only for the padding.
static void confineBody(tensor::PadOp pad) {
  IRRewriter rewriter(pad);
  Location loc = pad.getLoc();
  TermMapping terms;
  Shape shape = terms.getShape(pad.getSource());
  SmallVector<OpFoldResult> counts = terms.materialize(rewriter, loc, shape);
  SmallVector<Value> extents;
  for (auto [axis, low, high] :
       llvm::enumerate(pad.getMixedLowPad(), pad.getMixedHighPad()))
    if (pad.getType().isDynamicDim(axis))
      extents.push_back(terms.materializeIndex(
          rewriter, loc, shape[axis] + terms.get(low) + terms.get(high)));

  auto createBody = [&](OpBuilder &outer, Location, ValueRange position) {
    ImplicitLocOpBuilder body(loc, outer);
    SmallVector<Value> inner;
    Value isInside = arith::ConstantIntOp::create(body, 1, /*width=*/1);
    for (auto [index, low, count] :
         llvm::zip_equal(position, pad.getMixedLowPad(), counts)) {
      inner.push_back(arith::SubIOp::create(
          body, index, getValueOrCreateConstantIndexOp(body, loc, low)));
      Value isBelow = arith::CmpIOp::create(
          body, arith::CmpIPredicate::ult, inner.back(),
          getValueOrCreateConstantIndexOp(body, loc, count));
      isInside = arith::AndIOp::create(body, isInside, isBelow);
    }
    auto branch = scf::IfOp::create(body, pad.getType().getElementType(),
                                    isInside, /*withElseRegion=*/true);
    tensor::YieldOp::create(body, branch.getResult(0));
    body.setInsertionPointToStart(branch.thenBlock());
    scf::YieldOp::create(
        body, Value(tensor::ExtractOp::create(body, pad.getSource(), inner)));
    Operation *yield = pad.getBody()->getTerminator();
    rewriter.mergeBlocks(pad.getBody(), branch.elseBlock(), position);
    body.setInsertionPoint(yield);
    scf::YieldOp::create(body, yield->getOperands());
    yield->erase();
  };
  rewriter.replaceOpWithNewOp<tensor::GenerateOp>(pad, pad.getType(), extents,
                                                  createBody);
}

namespace {
struct GuardOpsPass final : kerf::impl::GuardOpsPassBase<GuardOpsPass> {
  void runOnOperation() override {
    SmallVector<Operation *> ops;
    for (auto function : getOperation().getOps<func::FuncOp>())
      function.getBody().walk([&](Operation *op) { ops.push_back(op); });
    Ranges ranges;
    for (Operation *op : ops)
      if (failed(guardOp(op, ranges)))
        return signalPassFailure();
    getOperation().walk([](tensor::PadOp pad) {
      if (contains(pad, llvm::IsaPred<cf::AssertOp>))
        confineBody(pad);
    });
  }
};

struct GuardCopiesPass final
    : kerf::impl::GuardCopiesPassBase<GuardCopiesPass> {
  void runOnOperation() override {
    getOperation().walk([](Operation *op) {
      if (auto transfer = dyn_cast<TransferOp>(op)) {
        Guard guard(op);
        guardTransfer(guard, transfer);
      } else if (auto window = dyn_cast<WindowOp>(op)) {
        Guard guard(op);
        guard.requireSlice(guard.getShape(window.getInput()),
                           window.getMixedStarts(), window.getMixedCounts(),
                           window.getMixedSteps());
      }
    });
  }
};
} // namespace
