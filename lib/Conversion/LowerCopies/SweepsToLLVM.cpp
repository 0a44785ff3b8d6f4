//===- SweepsToLLVM.cpp - Leaves only LLVM ops in a sweep -----------------===//
//
// A host may nest its passes under `func.func`, and those never see the loops
// and the arithmetic in an `llvm.func`. So Kerf lowers them itself.
//
//===----------------------------------------------------------------------===//

#include "Conversion/LowerCopies/SweepFunctions.h"
#include "Dialect/Kerf/IR/Picks.h"
#include "Dialect/Kerf/IR/Pieces.h"
#include "mlir/Conversion/ArithToLLVM/ArithToLLVM.h"
#include "mlir/Conversion/ControlFlowToLLVM/ControlFlowToLLVM.h"
#include "mlir/Conversion/LLVMCommon/TypeConverter.h"
#include "mlir/Conversion/MathToLLVM/MathToLLVM.h"
#include "mlir/Conversion/SCFToControlFlow/SCFToControlFlow.h"
#include "mlir/Dialect/Arith/Transforms/Passes.h"
#include "mlir/Dialect/Math/IR/Math.h"
#include "mlir/Dialect/OpenMP/OpenMPDialect.h"
#include "mlir/Transforms/WalkPatternRewriteDriver.h"

using namespace mlir;
using namespace mlir::kerf;

/// Returns true if a bf16 in `op` is only reinterpreted, or converted to or
/// from f32. Those conversions can be spelled out on integers.
static bool onlyMovesBFloats(Operation &op) {
  auto has = [&](auto matches) {
    return llvm::any_of(op.getOperandTypes(), matches) ||
           llvm::any_of(op.getResultTypes(), matches);
  };
  if (!has(llvm::IsaPred<BFloat16Type>) || isa<arith::BitcastOp>(op))
    return true;
  auto truncation = dyn_cast<arith::TruncFOp>(op);
  return (truncation ? !truncation.getRoundingmode()
                     : isa<arith::ExtFOp>(op)) &&
         has(llvm::IsaPred<Float32Type>);
}

static bool hasOneLowering(Operation &op) {
  if (!onlyMovesBFloats(op))
    return false;
  if (isa<arith::ArithDialect>(op.getDialect()))
    return !isa<arith::ScalingExtFOp, arith::ScalingTruncFOp>(op);
  return isSignCast(&op) ||
         isa<math::AbsFOp, math::AbsIOp, math::CeilOp, math::CopySignOp,
             math::CountLeadingZerosOp, math::CountTrailingZerosOp,
             math::CtPopOp, math::FloorOp, math::FmaOp, math::IsNaNOp,
             math::RoundEvenOp, math::RoundOp, math::SqrtOp, math::TruncOp>(op);
}

bool kerf::hasOneLowering(Block &body) {
  // An index that is in range is the same however wide the host makes its type.
  return llvm::none_of(findInputs(body.back().getOperand(0)),
                       [](Value value) { return value.getType().isIndex(); }) &&
         llvm::all_of(body.without_terminator(), [](Operation &op) {
           return isa<PickOp>(op) || ::hasOneLowering(op);
         });
}

// These two do for a host what `shieldShuffles` does in Kerf's own driver.

static void fenceExtension(arith::ExtFOp extension) {
  if (!getElementTypeOrSelf(extension.getIn()).isF16())
    return;
  OpBuilder builder(extension->getNextNode());
  auto fence = LLVM::CallIntrinsicOp::create(
      builder, extension.getLoc(), extension.getType(),
      builder.getStringAttr("llvm.arithmetic.fence"), extension.getResult());
  extension.getResult().replaceAllUsesExcept(fence.getResult(0), fence);
}

static void shieldComputedBytes(LLVM::FreezeOp computed) {
  auto type = dyn_cast<VectorType>(computed.getType());
  if (!type || type.getNumElements() * type.getElementTypeBitWidth() != 512)
    return;
  SmallVector<Operation *> bytes{computed};
  llvm::copy_if(computed->getUsers(), std::back_inserter(bytes),
                llvm::IsaPred<LLVM::BitcastOp>);
  for (Operation *op : bytes) {
    Value value = op->getResult(0);
    auto isShuffled = [&](OpOperand &use) {
      return isa<LLVM::ShuffleVectorOp>(use.getOwner()) &&
             use.getOwner()->getResult(0).getType() == value.getType();
    };
    if (!getElementTypeOrSelf(value).isInteger(8) ||
        llvm::none_of(value.getUses(), isShuffled))
      continue;
    OpBuilder builder(op->getNextNode());
    auto identity = LLVM::InlineAsmOp::create(
        builder, op->getLoc(), value.getType(), value, "", "=v,0",
        /*has_side_effects=*/false, /*is_align_stack=*/false,
        LLVM::TailCallKind::None, /*asm_dialect=*/nullptr,
        /*operand_attrs=*/nullptr);
    value.replaceUsesWithIf(identity.getRes(), isShuffled);
  }
}

LogicalResult SweepFunctions::convertToLLVM() {
  MLIRContext *context = symbols.getOp()->getContext();
  if (isStandalone || llvmFunctions.empty())
    return success();
  RewritePatternSet bfloats(context);
  arith::populateExpandBFloat16Patterns(bfloats);
  FrozenRewritePatternSet expansion(std::move(bfloats));
  for (Operation *function : llvmFunctions) {
    walkAndApplyPatterns(function, expansion);
    function->walk(fenceExtension);
  }
  for (Operation *function : avx512Functions)
    function->walk(shieldComputedBytes);

  LLVMTypeConverter converter(context);
  RewritePatternSet patterns(context);
  populateSCFToControlFlowConversionPatterns(patterns);
  cf::populateControlFlowToLLVMConversionPatterns(converter, patterns);
  arith::populateCeilFloorDivExpandOpsPatterns(patterns);
  arith::populateArithToLLVMConversionPatterns(converter, patterns);
  populateMathToLLVMConversionPatterns(converter, patterns);
  ConversionTarget target(*context);
  target.addLegalDialect<LLVM::LLVMDialect, omp::OpenMPDialect>();
  return applyFullConversion(llvmFunctions, target, std::move(patterns));
}
