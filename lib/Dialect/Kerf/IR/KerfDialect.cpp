//===- KerfDialect.cpp - The Kerf dialect ---------------------------------===//

#include "Dialect/Kerf/IR/QuoteOp.h"
#include "Dialect/Kerf/IR/Syntax.h"
#include "kerf/Dialect/Kerf/IR/Kerf.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Bufferization/IR/BufferizableOpInterface.h"
#include "mlir/Dialect/ControlFlow/IR/ControlFlow.h"
#include "mlir/Dialect/Quant/IR/Quant.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/IR/DialectImplementation.h"
#include "mlir/IR/Matchers.h"
#include "mlir/Interfaces/RuntimeVerifiableOpInterface.h"
#include "mlir/Interfaces/TilingInterface.h"
#include "mlir/Interfaces/ValueBoundsOpInterface.h"
#include "mlir/Interfaces/ViewLikeInterface.h"
#include "mlir/Transforms/InliningUtils.h"
#include "llvm/ADT/TypeSwitch.h"

using namespace mlir;
using namespace mlir::kerf;

#include "kerf/Dialect/Kerf/IR/KerfDialect.cpp.inc"
#include "kerf/Dialect/Kerf/IR/KerfInterfaces.cpp.inc"

#define GET_ATTRDEF_CLASSES
#include "kerf/Dialect/Kerf/IR/KerfAttrs.cpp.inc"

#define GET_OP_CLASSES
#include "kerf/Dialect/Kerf/IR/KerfOps.cpp.inc"

#define GET_OP_CLASSES
#include "Dialect/Kerf/IR/QuoteOp.cpp.inc"

namespace {
struct KerfInlinerInterface final : DialectInlinerInterface {
  using DialectInlinerInterface::DialectInlinerInterface;

  bool isLegalToInline(Operation *, Region *, bool, IRMapping &) const final {
    return true;
  }
};
} // namespace

void KerfDialect::initialize() {
  addAttributes<
#define GET_ATTRDEF_LIST
#include "kerf/Dialect/Kerf/IR/KerfAttrs.cpp.inc"
      >();
  addOperations<
#define GET_OP_LIST
#include "kerf/Dialect/Kerf/IR/KerfOps.cpp.inc"
      >();
  addOperations<QuoteOp>();
  addInterfaces<KerfInlinerInterface>();
  declarePromisedInterface<bufferization::BufferizableOpInterface, WindowOp>();
  declarePromisedInterface<bufferization::BufferizableOpInterface,
                           TransferOp>();
  declarePromisedInterface<RuntimeVerifiableOpInterface, WindowOp>();
  declarePromisedInterface<TilingInterface, WindowOp>();
  declarePromisedInterface<ValueBoundsOpInterface, WindowOp>();
}

Operation *KerfDialect::materializeConstant(OpBuilder &builder, Attribute value,
                                            Type type, Location loc) {
  return arith::ConstantOp::materialize(builder, value, type, loc);
}

LogicalResult QuoteOp::canonicalize(QuoteOp op, PatternRewriter &rewriter) {
  if (!matchPattern(op.getHolds(), m_One()))
    return failure();
  rewriter.eraseOp(op);
  return success();
}
