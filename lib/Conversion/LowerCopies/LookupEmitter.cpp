//===- LookupEmitter.cpp - The steps that read indices --------------------===//

#include "Conversion/LowerCopies/StepEmitter.h"

using namespace mlir;
using namespace mlir::kerf;

void StepEmitter::operator()(const plan::Fetch &fetch) {
  Value index = LLVM::LoadOp::create(builder, loc,
                                     builder.getIntegerType(8 * fetch.bytes),
                                     emit(fetch.address), /*alignment=*/1);
  if (fetch.bytes < 8)
    index = LLVM::ZExtOp::create(builder, loc, builder.getI64Type(), index);
  locals[fetch.result] = index;
}

void StepEmitter::operator()(const plan::VectorLookup &lookup) {
  const plan::Cpu::Permute &instruction = lookup.instruction;
  int numLanes = lookup.getNumLanes();
  auto type = VectorType::get(numLanes,
                              builder.getIntegerType(8 * instruction.granule));
  Value indices =
      LLVM::LoadOp::create(builder, loc, type.clone(builder.getI8Type()),
                           emit(lookup.indices), /*alignment=*/1);
  if (instruction.granule > 1)
    indices = LLVM::ZExtOp::create(builder, loc, type, indices);
  auto keepBits = [&](int bits) -> Value {
    Value mask = LLVM::ConstantOp::create(
        builder, loc, type,
        DenseElementsAttr::get(type,
                               APInt(type.getElementTypeBitWidth(), bits)));
    return LLVM::AndOp::create(builder, loc, indices, mask);
  };

  // The low bits of an index choose within each register.
  Value lanes = keepBits(numLanes - 1), table = emit(lookup.table);
  SmallVector<Value> candidates;
  for (int number : llvm::seq(lookup.numRegisters)) {
    Value part = LLVM::LoadOp::create(
        builder, loc, type,
        advance(table,
                lattice::Polynomial(int64_t(number) * instruction.width)),
        /*alignment=*/1);
    candidates.push_back(LLVM::CallIntrinsicOp::create(
                             builder, loc, type,
                             builder.getStringAttr(instruction.intrinsic),
                             ValueRange{part, lanes})
                             .getResult(0));
  }
  // Each higher bit then halves the candidates.
  for (int bit = numLanes; candidates.size() > 1; bit *= 2) {
    Value bits = keepBits(bit);
    Value isSet =
        LLVM::ICmpOp::create(builder, loc, LLVM::ICmpPredicate::ne, bits,
                             LLVM::ZeroOp::create(builder, loc, type));
    SmallVector<Value> all = std::exchange(candidates, {});
    for (size_t i = 0; i < all.size(); i += 2)
      candidates.push_back(i + 1 == all.size()
                               ? all[i]
                               : LLVM::SelectOp::create(builder, loc, isSet,
                                                        all[i + 1], all[i]));
  }
  LLVM::StoreOp::create(builder, loc, candidates.front(), emit(lookup.dest),
                        /*alignment=*/1);
}

void StepEmitter::operator()(const plan::VectorGather &gather) {
  auto type = VectorType::get(gather.numLanes, builder.getI32Type());
  auto createVector = [&](int64_t first, int64_t step) -> Value {
    auto values =
        llvm::map_to_vector(llvm::seq(gather.numLanes), [&](int lane) {
          return int32_t(first + lane * step);
        });
    return LLVM::ConstantOp::create(builder, loc, type,
                                    builder.getI32VectorAttr(values));
  };
  Value offsets = createVector(0, gather.laneStride);
  for (const auto &[address, bytes, stride] : gather.indices) {
    Value indices = LLVM::LoadOp::create(
        builder, loc, type.clone(builder.getIntegerType(8 * bytes)),
        emit(address), /*alignment=*/1);
    if (bytes < 4)
      indices = LLVM::ZExtOp::create(builder, loc, type, indices);
    else if (bytes > 4)
      indices = LLVM::TruncOp::create(builder, loc, type, indices);
    Value scaled =
        LLVM::MulOp::create(builder, loc, indices, createVector(stride, 0));
    offsets = LLVM::AddOp::create(builder, loc, offsets, scaled);
  }
  Value table = emit(gather.table);
  Value pointers =
      LLVM::GEPOp::create(builder, loc, type.clone(table.getType()),
                          builder.getI8Type(), table, offsets);
  auto maskType = type.clone(builder.getI1Type());
  Value all = LLVM::ConstantOp::create(builder, loc, maskType,
                                       DenseElementsAttr::get(maskType, true));
  Value elements = LLVM::masked_gather::create(
      builder, loc, type.clone(builder.getIntegerType(8 * gather.elementBytes)),
      pointers, all, ValueRange(), builder.getI32IntegerAttr(1));
  LLVM::StoreOp::create(builder, loc, elements, emit(gather.dest),
                        /*alignment=*/1);
}
