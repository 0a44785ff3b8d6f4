//===- Arguments.cpp - C arguments as memrefs and tensors -----------------===//

#include "Backend/Export/CNames.h"
#include "Backend/Export/Export.h"
#include "Backend/Faults/Faults.h"
#include "Dialect/Kerf/IR/ElementTypes.h"
#include "Dialect/Kerf/Utils/Buffers.h"
#include "mlir/Conversion/LLVMCommon/MemRefBuilder.h"
#include "mlir/Dialect/Arith/Utils/Utils.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/Quant/IR/Quant.h"

using namespace mlir;
using namespace mlir::kerf;

/// Returns true if no stride is negative, and the static numbers of `info`
/// leave its size and the reach of each axis within 63 bits.
static bool isAddressable(const BufferInfo &info) {
  auto times = [](uint64_t bytes, int64_t factor) {
    return llvm::SaturatingMultiply<uint64_t>(bytes,
                                              std::max<int64_t>(factor, 1));
  };
  for (auto [extent, stride] : llvm::zip(info.shape, info.strides))
    if ((ShapedType::isStatic(stride) && stride < 0) ||
        !llvm::isUInt<63>(times(times(info.element.bytes, extent), stride)))
      return false;
  return llvm::isUInt<63>(
      llvm::accumulate(info.shape, uint64_t(info.element.bytes), times));
}

LogicalResult kerf::checkPassedTypes(func::FuncOp function) {
  auto refuse = [&](Type type) {
    return emitError(function.getLoc())
           << "cannot pass " << type << " to or from C: ";
  };
  for (Type type : function.getResultTypes())
    if (isa<BaseMemRefType>(type))
      return refuse(type) << "a memref can be an argument, but not a result";
  for (Type type : llvm::concat<const Type>(function.getArgumentTypes(),
                                            function.getResultTypes())) {
    std::optional<BufferInfo> info = getBufferInfo(type);
    if (!info)
      return refuse(type) << "expected a ranked tensor, a scalar, or a strided "
                             "memref in the default memory space, of i1 or of "
                             "numbers of 8 to 128 bits";
    if (info->isMemRef && !isAddressable(*info))
      return refuse(type) << "a stride is negative, or a size in bytes does "
                             "not fit in 63 bits";
  }
  return success();
}

RankedTensorType kerf::getPassedType(Type type) {
  auto tensor = dyn_cast<RankedTensorType>(type);
  return tensor ? tensor : RankedTensorType::get({}, type);
}

Value ArgumentBuilder::addPointer() {
  return body.addArgument(builder.getType<LLVM::LLVMPointerType>(),
                          builder.getLoc());
}

/// Returns `numbers`, with a new argument for each that is dynamic.
SmallVector<OpFoldResult>
ArgumentBuilder::addDynamicNumbers(ArrayRef<int64_t> numbers) {
  SmallVector<Value> values;
  for (int64_t number : numbers)
    if (ShapedType::isDynamic(number))
      values.push_back(arith::IndexCastOp::create(
          builder, builder.getIndexType(),
          body.addArgument(builder.getI64Type(), builder.getLoc())));
  return getMixedValues(numbers, values, builder);
}

SmallVector<OpFoldResult>
ArgumentBuilder::getDenseStrides(MemRefType type,
                                 ArrayRef<OpFoldResult> sizes) {
  SmallVector<int64_t> known = type.getStridesAndOffset().first;
  SmallVector<OpFoldResult> strides =
      getAsIndexOpFoldResult(builder.getContext(), known);
  for (size_t axis : llvm::reverse(llvm::seq(known.size()))) {
    if (ShapedType::isStatic(known[axis]))
      continue;
    SmallVector<Value> factors = getValueOrCreateConstantIndexOp(
        builder, builder.getLoc(), {strides[axis + 1], sizes[axis + 1]});
    strides[axis] =
        arith::MulIOp::create(builder, factors[0], factors[1]).getResult();
  }
  return strides;
}

/// Returns the memref whose first element is at `pointer`.
Value ArgumentBuilder::view(Value pointer, MemRefType type,
                            ArrayRef<OpFoldResult> sizes,
                            ArrayRef<OpFoldResult> strides) {
  // A dynamic offset is 0, and a static one needs a base that far before.
  int64_t offset = type.getStridesAndOffset().second;
  Type element = type.getElementType();
  if (ShapedType::isStatic(offset) && offset != 0)
    pointer = LLVM::GEPOp::create(builder, pointer.getType(),
                                  converter.convertType(element), pointer,
                                  Value(LLVM::ConstantOp::create(
                                      builder, builder.getI64Type(), -offset)));
  auto baseType = MemRefType::get({}, element);
  Value descriptor = MemRefDescriptor::fromStaticShape(
      builder, builder.getLoc(), converter, baseType, pointer);
  Value base =
      UnrealizedConversionCastOp::create(
          builder, NameLoc::get(name, builder.getLoc()), baseType, descriptor)
          .getResult(0);
  if (type == baseType)
    return base;
  OpFoldResult start = builder.getIndexAttr(offset);
  if (ShapedType::isDynamic(offset))
    start = arith::ConstantIndexOp::create(builder, 0).getResult();
  return memref::ReinterpretCastOp::create(builder, type, base, start, sizes,
                                           strides);
}

Value ArgumentBuilder::addBuffer(RankedTensorType tensorType,
                                 ValueRange extents) {
  name = builder.getStringAttr("result " + Twine(numResults++));
  MemRefType type = getDenseBufferType(tensorType);
  SmallVector<OpFoldResult> sizes =
      getAsIndexOpFoldResult(builder.getContext(), type.getShape());
  for (auto [axis, size] : llvm::enumerate(sizes))
    if (type.isDynamicDim(axis))
      size = extents[axis];
  return view(addPointer(), type, sizes, getDenseStrides(type, sizes));
}

/// Adds a pointer, the dynamic extents and the dynamic strides, and checks
/// them.
Value ArgumentBuilder::addInput(MemRefType type) {
  BufferInfo info = *getBufferInfo(type);
  Value pointer = addPointer();
  SmallVector<OpFoldResult> sizes = addDynamicNumbers(info.shape);
  SmallVector<OpFoldResult> strides = addDynamicNumbers(info.strides);
  auto check = [&](ArrayRef<OpFoldResult> factors, int64_t unit) {
    if (!getConstantIntValues(factors))
      createCheckedSize(builder, builder.getLoc(), factors, unit);
  };
  // With a stride of 0, no real memory bounds the extents.
  check(sizes, strides.empty() ? info.element.bytes : kWidestElementBytes);
  for (auto [size, stride] : llvm::zip(sizes, strides))
    check({size, stride}, info.element.bytes);
  return view(pointer, type, sizes,
              strides.empty() ? getDenseStrides(type, sizes) : strides);
}

/// Adds the arguments for a value of `type`, and returns that value.
Value ArgumentBuilder::addValue(Type type) {
  if (auto memref = dyn_cast<MemRefType>(type))
    return addInput(memref);
  RankedTensorType passed = getPassedType(type);
  Value buffer = addInput(getDenseBufferType(passed));
  Value input =
      isa<TensorType>(type)
          ? Value(bufferization::ToTensorOp::create(
                builder, getStorageType(passed), buffer,
                /*restrict=*/true, /*writable=*/false))
          : Value(memref::LoadOp::create(builder, buffer, ValueRange()));
  if (input.getType() == type)
    return input;
  // The cast goes away with the quantized types, as an identity.
  return quant::StorageCastOp::create(builder, type, input);
}

void ArgumentBuilder::convertInputs() {
  builder.setInsertionPointToStart(&body);
  unsigned count = body.getNumArguments();
  for (unsigned i : llvm::seq(count)) {
    auto known = dyn_cast<NameLoc>(body.getArgument(i).getLoc());
    name = known ? known.getName() : builder.getStringAttr("%arg" + Twine(i));
    Value input = addValue(body.getArgument(i).getType());
    body.getArgument(i).replaceAllUsesWith(input);
  }
  body.eraseArguments(0, count);
}
