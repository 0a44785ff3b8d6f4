//===- ShieldShuffles.cpp - Avoids a hang in LLVM's x86 back end ----------===//

#include "Driver/ShieldShuffles.h"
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

/// Passes `operand` through an empty statement, which leaves it in its
/// register.
static void hide(Use &operand) {
  Type *type = operand->getType();
  InlineAsm *identity =
      InlineAsm::get(FunctionType::get(type, {type}, /*isVarArg=*/false), "",
                     "=v,0", /*hasSideEffects=*/false);
  IRBuilder<> builder(cast<Instruction>(operand.getUser()));
  operand.set(builder.CreateCall(identity, {operand}));
}

void mlir::kerf::shieldShuffles(Function &function,
                                const TargetTransformInfo &target) {
  auto *bytes = llvm::FixedVectorType::get(
      llvm::Type::getInt8Ty(function.getContext()), 64);
  if (!function.getParent()->getTargetTriple().isX86() ||
      !target.isTypeLegal(bytes))
    return;
  for (Instruction &shuffle : instructions(function))
    if (isa<ShuffleVectorInst>(shuffle) && shuffle.getType() == bytes)
      for (Use &operand : shuffle.operands())
        if (operand->getType() == bytes && isComputed(operand))
          hide(operand);
}
