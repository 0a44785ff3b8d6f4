//===- ByteTableEmitter.cpp - A function of one byte as a table -----------===//
//
// A conversion from a byte to a byte, such as a requantization, has only 256
// results. Four registers hold them, however much arithmetic each takes. That
// arithmetic is applied to constants, so LLVM folds it.
//
//===----------------------------------------------------------------------===//

#include "Conversion/LowerCopies/StepEmitter.h"
#include "Dialect/Kerf/Utils/Bodies.h"

using namespace mlir;
using namespace mlir::kerf;

static constexpr int kWidth = 64;
static constexpr int kNumBytes = 256;

ArrayRef<Value> StepEmitter::getResults(const plan::Conversion &conversion) {
  SmallVector<Value> &table = results[&conversion];
  OpBuilder::InsertionGuard guard(builder);
  builder.setInsertionPointToStart(entry);
  auto type = VectorType::get(kWidth, builder.getI8Type());
  for (int first = kWidth * int(table.size()); first < kNumBytes;
       first += kWidth) {
    auto bytes = llvm::to_vector_of<uint8_t>(llvm::seq(first, first + kWidth));
    Value all = LLVM::ConstantOp::create(
        builder, loc, type, DenseElementsAttr::get(type, ArrayRef(bytes)));
    table.push_back(LLVM::FreezeOp::create(
        builder, loc,
        createVectorBody(builder, bindings.getBody(conversion), all, kWidth)));
  }
  return table;
}

Value StepEmitter::lookUpResults(const plan::Conversion &conversion,
                                 Value bytes) {
  auto count = int(cast<VectorType>(bytes.getType()).getNumElements());
  auto resize = [&](Value vector, int from, int to) -> Value {
    auto mask = llvm::to_vector(llvm::seq(std::min(from, to)));
    mask.resize(to, -1);
    return from == to ? vector
                      : LLVM::ShuffleVectorOp::create(builder, loc, vector,
                                                      vector, mask);
  };
  Value indices =
      LLVM::FreezeOp::create(builder, loc, resize(bytes, count, kWidth));
  Type type = indices.getType();
  ArrayRef<Value> table = getResults(conversion);
  auto lookUp = [&](Value low, Value high) {
    return LLVM::CallIntrinsicOp::create(
               builder, loc, type,
               builder.getStringAttr("llvm.x86.avx512.vpermi2var.qi.512"),
               ValueRange{low, indices, high})
        .getResult(0);
  };
  Value lower = lookUp(table[0], table[1]), upper = lookUp(table[2], table[3]);
  Value isUpper =
      LLVM::ICmpOp::create(builder, loc, LLVM::ICmpPredicate::slt, indices,
                           LLVM::ZeroOp::create(builder, loc, type));
  Value chosen = LLVM::SelectOp::create(builder, loc, isUpper, upper, lower);
  // As for any conversion, this marks the bytes that `shieldComputedBytes`
  // hides.
  return resize(LLVM::FreezeOp::create(builder, loc, chosen), kWidth, count);
}
