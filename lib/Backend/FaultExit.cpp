//===- FaultExit.cpp - The block that returns a fault ---------------------===//

#include "Backend/FaultExit.h"
#include "mlir/Dialect/UB/IR/UBOps.h"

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
