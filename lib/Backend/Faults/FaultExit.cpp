//===- FaultExit.cpp - How a fault leaves a function ----------------------===//

#include "Backend/Faults/FaultExit.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/ControlFlow/IR/ControlFlowOps.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Dialect/UB/IR/UBOps.h"
#include "mlir/IR/Matchers.h"

using namespace mlir;

Block *kerf::createFaultExit(OpBuilder &builder, func::FuncOp function) {
  OpBuilder::InsertionGuard guard(builder);
  Location loc = function.getLoc();
  Region &body = function.getBody();
  Block *exit =
      builder.createBlock(&body, body.end(), builder.getI32Type(), loc);
  SmallVector<Value> results{exit->getArgument(0)};
  for (Type type : function.getResultTypes().drop_front())
    results.push_back(ub::PoisonOp::create(builder, loc, type));
  func::ReturnOp::create(builder, loc, results);
  return exit;
}

static Value createPlaceholder(ImplicitLocOpBuilder &builder, Type type) {
  auto tensor = dyn_cast<RankedTensorType>(type);
  if (!tensor && !type.isIndex())
    return ub::PoisonOp::create(builder, type);
  Value zero = arith::ConstantIndexOp::create(builder, 0);
  if (!tensor)
    return zero;
  return tensor::EmptyOp::create(
      builder, tensor, SmallVector<Value>(tensor.getNumDynamicDims(), zero));
}

void kerf::dropAfterCertainFault(Block &block) {
  auto checks = block.getOps<cf::AssertOp>();
  auto fault = llvm::find_if(checks, [](cf::AssertOp check) {
    return matchPattern(check.getArg(), m_Zero());
  });
  if (fault == checks.end() || !block.getParent()->hasOneBlock())
    return;
  Operation *terminator = block.getTerminator();
  if (auto insertions = dyn_cast<scf::InParallelOp>(terminator))
    insertions.getBody()->clear();
  auto unreached = llvm::to_vector(llvm::make_pointer_range(llvm::make_range(
      std::next((*fault)->getIterator()), terminator->getIterator())));
  ImplicitLocOpBuilder builder(terminator->getLoc(), terminator);
  for (OpOperand &operand : terminator->getOpOperands())
    operand.set(createPlaceholder(builder, operand.get().getType()));
  for (Operation *op : llvm::reverse(unreached)) {
    // The regions of a terminator may use it.
    if (op->use_empty())
      op->erase();
  }
}
