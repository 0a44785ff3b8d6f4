//===- Effects.cpp - The buffers that an op reads and writes --------------===//

#include "Dialect/Kerf/Utils/Effects.h"
#include "Dialect/Kerf/IR/Pieces.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Interfaces/FunctionInterfaces.h"
#include "mlir/Interfaces/ViewLikeInterface.h"

using namespace mlir;
using namespace mlir::kerf;

BufferId kerf::identifyBuffer(Value memref) {
  while (isa_and_present<ViewLikeOpInterface, memref::TransposeOp>(
      memref.getDefiningOp()))
    memref = memref.getDefiningOp()->getOperand(0);
  Operation *op = memref.getDefiningOp();
  if (auto global = dyn_cast_if_present<memref::GetGlobalOp>(op))
    return global.getNameAttr().getAsOpaquePointer();
  // Once a function is exported, its arguments are casts of pointers.
  bool isDistinct =
      op ? isa<UnrealizedConversionCastOp>(op) ||
               hasEffect<MemoryEffects::Allocate>(op, memref)
         : isa<FunctionOpInterface>(memref.getParentBlock()->getParentOp());
  return isDistinct ? memref.getAsOpaquePointer() : nullptr;
}

Effects::Effects(Operation *root) {
  root->walk<WalkOrder::PreOrder>([&](Operation *op) {
    bool isRecursive = op->hasTrait<OpTrait::HasRecursiveMemoryEffects>();
    auto interface = dyn_cast<MemoryEffectOpInterface>(op);
    if (!interface) {
      mayFault |= !isRecursive;
      return WalkResult::advance();
    }
    SmallVector<MemoryEffects::EffectInstance> effects;
    interface.getEffects(effects);
    for (const MemoryEffects::EffectInstance &effect : effects) {
      Value value = effect.getValue();
      if (!value || !isa<BaseMemRefType>(value.getType()))
        mayFault = true;
      else if (isa<MemoryEffects::Read>(effect.getEffect()))
        read.add(value);
      else if (!isa<MemoryEffects::Allocate>(effect.getEffect()))
        written.add(value);
    }
    return isRecursive ? WalkResult::advance() : WalkResult::skip();
  });
}

bool kerf::isAlwaysSafe(Operation *op) {
  // Upstream calls these pure, whatever their operands are.
  if (isa<arith::FloorDivSIOp, arith::RemSIOp, arith::RemUIOp>(op))
    return isLanewise(op);
  return isPure(op) && !isa<tensor::ExtractOp>(op);
}
