//===- ShieldShuffles.cpp - Avoids faults of LLVM's x86 back end ----------===//

#include "Driver/CodeGen.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InlineAsm.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Module.h"

using namespace llvm;

static bool isComputed(const Value *value) {
  while (isa<BitCastInst, FreezeInst>(value))
    value = cast<Instruction>(value)->getOperand(0);
  return isa<Instruction>(value) &&
         !isa<LoadInst, PHINode, ShuffleVectorInst>(value);
}

static bool isShuffled(const Use &use) {
  return isa<ShuffleVectorInst>(use.getUser()) &&
         use.getUser()->getType() == use->getType();
}

/// Has its shuffles take `value` from an empty statement, in the same register.
static void hide(Instruction &value) {
  Type *type = value.getType();
  InlineAsm *identity =
      InlineAsm::get(FunctionType::get(type, {type}, /*isVarArg=*/false), "",
                     "=v,0", /*hasSideEffects=*/false);
  IRBuilder<> builder(value.getNextNode());
  value.replaceUsesWithIf(builder.CreateCall(identity, {&value}), isShuffled);
}

/// Keeps shuffles from being moved above the extension of a vector of halves,
/// which LLVM gets wrong.
static void fenceExtendedHalves(Function &function) {
  for (Instruction &value : make_early_inc_range(instructions(function))) {
    if (!isa<FPExtInst>(value) || !value.getType()->isVectorTy() ||
        !value.getOperand(0)->getType()->getScalarType()->isHalfTy())
      continue;
    Value *fence = IRBuilder<>(value.getNextNode())
                       .CreateArithmeticFence(&value, value.getType());
    value.replaceUsesWithIf(fence,
                            [&](Use &use) { return use.getUser() != fence; });
  }
}

void mlir::kerf::shieldShuffles(Function &function,
                                const TargetTransformInfo &target) {
  if (!function.getParent()->getTargetTriple().isX86())
    return;
  fenceExtendedHalves(function);
  auto *bytes = llvm::FixedVectorType::get(
      llvm::Type::getInt8Ty(function.getContext()), 64);
  if (!target.isTypeLegal(bytes))
    return;
  // The iterator is already past the statement that is added.
  for (Instruction &value : make_early_inc_range(instructions(function)))
    if (value.getType() == bytes && isComputed(&value) &&
        any_of(value.uses(), isShuffled))
      hide(value);
}
