//===- Arguments.h - C arguments as memrefs and tensors ---------*- C++ -*-===//

#ifndef KERF_LIB_BACKEND_EXPORT_ARGUMENTS_H
#define KERF_LIB_BACKEND_EXPORT_ARGUMENTS_H

#include "mlir/Conversion/LLVMCommon/TypeConverter.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"

namespace mlir::kerf {

/// Fails with an error unless C can pass each argument and result.
LogicalResult checkPassedTypes(func::FuncOp function);

/// Returns the tensor type whose buffer passes a tensor or a scalar.
RankedTensorType getPassedType(Type type);

/// Adds C arguments to the end of a function's own.
class ArgumentBuilder {
public:
  ArgumentBuilder(ImplicitLocOpBuilder &builder, Block &body,
                  const LLVMTypeConverter &converter)
      : builder(builder), body(body), converter(converter) {}

  /// Replaces all arguments so far with pointers, extents and strides.
  void convertInputs();

  /// Adds a pointer to a result, and views it as a dense memref. Of `extents`,
  /// only the dynamic ones are looked at.
  Value addBuffer(RankedTensorType type, ValueRange extents);

private:
  Value addPointer();
  SmallVector<OpFoldResult> addDynamicNumbers(ArrayRef<int64_t> numbers);
  SmallVector<OpFoldResult> getDenseStrides(MemRefType type,
                                            ArrayRef<OpFoldResult> sizes);
  Value view(Value pointer, MemRefType type, ArrayRef<OpFoldResult> sizes,
             ArrayRef<OpFoldResult> strides);
  Value addInput(MemRefType type);
  Value addValue(Type type);

  ImplicitLocOpBuilder &builder;
  Block &body;
  const LLVMTypeConverter &converter;
  /// What `--explain` calls the buffer that is being added.
  StringAttr name;
  unsigned numResults = 0;
};

} // namespace mlir::kerf

#endif // KERF_LIB_BACKEND_EXPORT_ARGUMENTS_H
