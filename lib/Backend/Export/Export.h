//===- Export.h - The steps of exporting a function -------------*- C++ -*-===//

#ifndef KERF_LIB_BACKEND_EXPORT_EXPORT_H
#define KERF_LIB_BACKEND_EXPORT_EXPORT_H

#include "mlir/Conversion/LLVMCommon/TypeConverter.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"

namespace mlir::kerf {

/// Turns each `quant.qcast` and `quant.dcast` into arithmetic on the storage
/// type. Upstream's lowering of `quant.qcast` neither rounds nor clamps.
LogicalResult lowerQuantCasts(Operation *root);

/// Then replaces quantized types with their storage. No memref can hold them,
/// and upstream's `quant.scast` does not bufferize.
void eraseQuantTypes(Operation *root);

/// Returns the ops of a function's `body` that can wait until `extents` are
/// known and all checks have passed, last first.
SmallVector<Operation *> findSecondPhase(Block &body, ValueRange extents);

/// Keeps the ops outside of `secondPhase` from writing to a memref argument, by
/// giving them copies.
void protectArguments(Block &body, ArrayRef<Operation *> secondPhase);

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

#endif // KERF_LIB_BACKEND_EXPORT_EXPORT_H
