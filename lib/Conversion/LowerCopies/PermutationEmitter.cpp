//===- PermutationEmitter.cpp - A shuffle with a run-time mask ------------===//
//
// The masks are computed where they are used, by ops that LLVM can hoist out of
// all loops.
//
//===----------------------------------------------------------------------===//

#include "Conversion/LowerCopies/StepEmitter.h"
#include "mlir/IR/ImplicitLocOpBuilder.h"

using namespace mlir;
using namespace mlir::kerf;
using LLVM::ICmpPredicate;

namespace {
/// Computes with an i32 for each granule of a vector.
class Lanes {
public:
  Lanes(OpBuilder &outer, Location loc, int count)
      : builder(loc, outer),
        type(VectorType::get(count, builder.getI32Type())) {}

  Value getPositions() {
    auto positions = llvm::to_vector(llvm::seq<int32_t>(type.getNumElements()));
    return LLVM::ConstantOp::create(builder, type,
                                    builder.getI32VectorAttr(positions));
  }

  Value splat(Value wide) {
    Value none = LLVM::PoisonOp::create(builder, type);
    Value first = LLVM::InsertElementOp::create(
        builder, none,
        LLVM::TruncOp::create(builder, type.getElementType(), wide),
        LLVM::ConstantOp::create(builder, builder.getI32Type(), 0));
    return LLVM::ShuffleVectorOp::create(
        builder, first, none, SmallVector<int32_t>(type.getNumElements()));
  }

  template <typename OpT, typename... Operands>
  Value create(Operands... operands) {
    return OpT::create(builder, operands...);
  }

private:
  ImplicitLocOpBuilder builder;
  VectorType type;
};
} // namespace

Value StepEmitter::createIndices(const plan::Permutation &step) {
  int granule = step.instruction.granule;
  Lanes lanes(builder, loc, step.instruction.width / granule);
  auto splat = [&](const lattice::Polynomial &value) {
    return lanes.splat(emit(value));
  };
  auto times = [&](Value count, const lattice::Polynomial &bytes) {
    return lanes.create<LLVM::MulOp>(count,
                                     splat(bytes.divideExactly(granule)));
  };
  const plan::Permutation::Mask &mask = step.mask;
  Value position = lanes.getPositions();
  Value pixel = lanes.create<LLVM::UDivOp>(
      lanes.create<LLVM::MulOp>(position, splat(mask.reciprocal)),
      splat(mask.kScale));
  Value inPixel =
      lanes.create<LLVM::SubOp>(position, times(pixel, mask.pixelBytes));
  Value unit =
      lanes.create<LLVM::UDivOp>(inPixel, splat(mask.unitBytes / granule));

  Value index = splat(mask.first.divideExactly(granule));
  for (Value part : {times(pixel, mask.pixelStride), inPixel,
                     times(unit, mask.unitStride - mask.unitBytes)})
    index = lanes.create<LLVM::AddOp>(index, part);
  return index;
}

void StepEmitter::operator()(const plan::Permutation &step) {
  const plan::Cpu::Permute &instruction = step.instruction;
  int granule = instruction.granule;
  auto type = VectorType::get(instruction.width / granule,
                              builder.getIntegerType(8 * granule));
  Value indices = createIndices(step);
  if (indices.getType() != type)
    indices = LLVM::TruncOp::create(builder, loc, type, indices);
  auto permute = [&](Value vector) {
    return LLVM::CallIntrinsicOp::create(
               builder, loc, type, builder.getStringAttr(instruction.intrinsic),
               ValueRange{vector, indices})
        .getResult(0);
  };

  Value source = emit(step.source), dest = emit(step.dest);
  if (!instruction.hasMaskedMoves) {
    Value loaded =
        LLVM::LoadOp::create(builder, loc, type, source, /*alignment=*/1);
    LLVM::StoreOp::create(builder, loc, permute(loaded), dest, /*alignment=*/1);
    return;
  }
  Lanes lanes(builder, loc, int(type.getNumElements()));
  auto compare = [&](ICmpPredicate predicate,
                     const lattice::Polynomial &bytes) {
    Value position = lanes.getPositions();
    return lanes.create<LLVM::ICmpOp>(
        predicate, position, lanes.splat(emit(bytes.divideExactly(granule))));
  };
  Value isFromBegin = compare(ICmpPredicate::sge, step.loadedBegin);
  Value isLoaded = lanes.create<LLVM::AndOp>(
      isFromBegin, compare(ICmpPredicate::slt, step.loadedEnd));
  Value loaded = LLVM::MaskedLoadOp::create(
      builder, loc, type, source, isLoaded,
      LLVM::ZeroOp::create(builder, loc, type), /*alignment=*/1);
  Value isStored = compare(ICmpPredicate::slt, step.storedBytes);
  LLVM::MaskedStoreOp::create(builder, loc, permute(loaded), dest, isStored,
                              /*alignment=*/1);
}
