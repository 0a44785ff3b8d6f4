//===- Bodies.cpp - The scalar code of conversions ------------------------===//

#include "Dialect/Kerf/Utils/Bodies.h"
#include "Dialect/Kerf/IR/ElementTypes.h"
#include "Dialect/Kerf/IR/Pieces.h"
#include "Dialect/Kerf/Utils/Buffers.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Math/IR/Math.h"
#include "mlir/IR/IRMapping.h"

using namespace mlir;
using namespace mlir::kerf;

Type kerf::findUnvectorizableType(Block &body) {
  auto isComputable = [](Type type) {
    return type.isIntOrIndex() ||
           isa<BFloat16Type, Float16Type, Float32Type, Float64Type>(type);
  };
  auto isStorable = [&](Type type) {
    auto integer = dyn_cast<IntegerType>(type);
    return integer
               ? llvm::is_contained({1u, 8u, 16u, 32u, 64u}, integer.getWidth())
               : isComputable(type);
  };
  // What a gather or a scatter only passes on is moved as bytes.
  auto isOnlyMoved = [&](Value value) {
    return isa<BlockArgument>(value) && !body.getOps<PickOp>().empty() &&
           llvm::all_of(value.getUsers(), llvm::IsaPred<YieldOp>);
  };
  for (Value argument : body.getArguments())
    if (!isStorable(argument.getType()) && !isOnlyMoved(argument))
      return argument.getType();
  for (Operation &op : body)
    for (Type type : op.getResultTypes())
      if (!isComputable(type))
        return type;
  Value result = body.back().getOperand(0);
  return isStorable(result.getType()) || isOnlyMoved(result) ? nullptr
                                                             : result.getType();
}

static int estimateInstructions(Operation &op) {
  if (isa<arith::BitcastOp, arith::ConstantOp, UnrealizedConversionCastOp,
          YieldOp>(op))
    return 0;
  bool isCall =
      isa<arith::RemFOp>(op) ||
      (isa<math::MathDialect>(op.getDialect()) &&
       !isa<math::AbsFOp, math::AbsIOp, math::CeilOp, math::ClampFOp,
            math::CopySignOp, math::FloorOp, math::FmaOp, math::IsNaNOp,
            math::RoundEvenOp, math::RoundOp, math::SqrtOp, math::TruncOp>(op));
  return isCall ? kCallInstructions : 1;
}

int kerf::estimateInstructions(Block &body) {
  int instructions = 0;
  for (Operation &op : body)
    instructions += ::estimateInstructions(op);
  return instructions;
}

int kerf::getExtendedBytes(Value value) {
  if (!value.hasOneUse() || value.getType().isInteger(1))
    return 0;
  Operation *user = *value.user_begin();
  if (isSignCast(user))
    return getExtendedBytes(user->getResult(0));
  if (!isa<arith::ExtSIOp, arith::ExtUIOp, arith::SIToFPOp, arith::UIToFPOp>(
          user))
    return 0;
  int64_t bytes = getElementBytes(user->getResult(0).getType()).value_or(0);
  return bytes > getElementBytes(value.getType()) && bytes <= 8 ? int(bytes)
                                                                : 0;
}

/// Returns the floats of `body` that end as integers, whatever sign a zero has.
static DenseSet<Value> findUnsignedZeros(Block &body) {
  DenseSet<Value> found;
  auto ignoresSign = [&](Operation *user) {
    return isa<arith::FPToSIOp, arith::FPToUIOp>(user) ||
           (isa<arith::AddFOp, arith::MaximumFOp, arith::MinimumFOp,
                arith::MulFOp, arith::SubFOp, math::FloorOp, math::RoundEvenOp,
                math::RoundOp>(user) &&
            found.contains(user->getResult(0)));
  };
  for (Operation &op : llvm::reverse(body))
    if (op.getNumResults() == 1 && llvm::all_of(op.getUsers(), ignoresSign))
      found.insert(op.getResult(0));
  return found;
}

/// Casts between a vector of elements and one of the integers that store them.
static Value castLanes(OpBuilder &builder, Value vector, Type element) {
  auto from = cast<VectorType>(vector.getType());
  VectorType to = from.clone(element);
  Location loc = vector.getLoc();
  if (from == to)
    return vector;
  if (element.isIndex() || from.getElementType().isIndex())
    return arith::IndexCastOp::create(builder, loc, to, vector);
  if (element.isInteger(1))
    return arith::TruncIOp::create(builder, loc, to, vector);
  if (from.getElementType().isInteger(1))
    return arith::ExtUIOp::create(builder, loc, to, vector);
  return arith::BitcastOp::create(builder, loc, to, vector);
}

Value kerf::createVectorBody(OpBuilder &builder, Block &body,
                             ValueRange operands, int64_t count) {
  auto getVectorType = [&](Value scalar) {
    return VectorType::get(count, getSignlessType(scalar.getType()));
  };
  IRMapping vectors;
  for (auto [argument, operand] :
       llvm::zip_equal(body.getArguments(), operands))
    vectors.map(argument, castLanes(builder, operand,
                                    getSignlessType(argument.getType())));

  DenseSet<Value> unsignedZeros = findUnsignedZeros(body);
  for (Operation &op : body.without_terminator()) {
    if (isSignCast(&op)) {
      vectors.map(op.getResult(0), vectors.lookup(op.getOperand(0)));
      continue;
    }
    Operation *clone = builder.clone(op, vectors);
    for (Value result : clone->getResults())
      result.setType(getVectorType(result));
    if (auto constant = dyn_cast<arith::ConstantOp>(clone))
      constant.setValueAttr(DenseElementsAttr::get(
          cast<VectorType>(constant.getType()), constant.getValue()));
    // On x86, to order the two zeros takes several more instructions.
    if (isa<arith::MaximumFOp, arith::MinimumFOp>(op) &&
        unsignedZeros.contains(op.getResult(0)))
      clone->setAttr(
          cast<arith::ArithFastMathInterface>(op).getFastMathAttrName(),
          builder.getAttr<arith::FastMathFlagsAttr>(arith::FastMathFlags::nsz));
  }

  Value result = body.back().getOperand(0);
  return castLanes(
      builder, vectors.lookup(result),
      builder.getIntegerType(8 * *getElementBytes(result.getType())));
}
