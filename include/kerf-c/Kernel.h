//===- Kernel.h - Compiles and calls ----------------------------*- C++ -*-===//
//
// A function that takes `onError` calls it once with the whole message if it
// fails. The callback may be null. A function that takes a module leaves it as
// it is, and reports through the diagnostics of its context.
//
//===----------------------------------------------------------------------===//

#ifndef KERF_C_KERNEL_H
#define KERF_C_KERNEL_H

#include "kerf-c/Descriptor.h"
#include "mlir-c/IR.h"

#ifdef __cplusplus
extern "C" {
#endif

//===----------------------------------------------------------------------===//
// Compiling
//===----------------------------------------------------------------------===//

/// A function that is ready to be called, from any number of threads at once.
typedef struct {
  void *ptr;
} KerfKernel;

typedef enum {
  KerfLoweringVector,
  KerfLoweringLinalg,
  KerfLoweringAffine,
} KerfLowering;

/// Zero is the default of each field, and a null pointer stands for all zeros.
typedef struct {
  KerfLowering lowering;
  /// The target triple of an object. The default is the host's.
  MlirStringRef target;
  /// A CPU name, or "native". The default is any CPU of the target in an
  /// object, and this CPU in a kernel.
  MlirStringRef cpu;
  /// The most OpenMP threads that one sweep may use. The default is 1.
  unsigned threads;
  /// What each symbol of an object begins with.
  MlirStringRef symbolPrefix;
} KerfCompileOptions;

/// The element types that Arm NN slices.
typedef enum {
  KerfDataTypeFloat32,
  KerfDataTypeFloat16,
  KerfDataTypeBFloat16,
  KerfDataTypeQAsymmS8,
  KerfDataTypeQAsymmU8,
  KerfDataTypeQSymmS16,
} KerfDataType;

/// Compiles a kernel with one input, of `shape` and `type`, and one result.
MLIR_CAPI_EXPORTED KerfKernel kerfKernelCreateFromDescriptor(
    const KerfDescriptor *descriptor, KerfIntArray shape, KerfDataType type,
    const KerfCompileOptions *options, MlirStringCallback onError,
    void *userData);

/// Compiles a public function of `source`, which is MLIR text or bytecode. With
/// an empty name, there must be exactly one.
MLIR_CAPI_EXPORTED KerfKernel
kerfKernelCreateFromSource(MlirStringRef source, MlirStringRef function,
                           const KerfCompileOptions *options,
                           MlirStringCallback onError, void *userData);

/// Compiles a public function of `module`. The kernel may outlive the context.
MLIR_CAPI_EXPORTED KerfKernel
kerfKernelCreateFromModule(MlirModule module, MlirStringRef function,
                           const KerfCompileOptions *options);

/// Returns true if the kernel's compilation failed.
static inline bool kerfKernelIsNull(KerfKernel kernel) { return !kernel.ptr; }

/// Frees a kernel, which may be null.
MLIR_CAPI_EXPORTED void kerfKernelDestroy(KerfKernel kernel);

/// Compiles the public functions of `module`. Calls `onObject` once with the
/// object file, and `onHeader`, if it is not null, once with its C header.
MLIR_CAPI_EXPORTED MlirLogicalResult kerfCompileToObject(
    MlirModule module, const KerfCompileOptions *options,
    MlirStringCallback onObject, MlirStringCallback onHeader, void *userData);

//===----------------------------------------------------------------------===//
// Calling
//===----------------------------------------------------------------------===//

/// The type of an input or a result. Its views live as long as the kernel.
typedef struct {
  KerfIntArray shape;
  int64_t elementBytes;
  /// MLIR's name for the storage type, such as "bf16" or "ui8".
  MlirStringRef elementName;
} KerfBufferInfo;

/// An input, aligned as its element type.
typedef struct {
  /// The first element. A kernel may write to a memref argument.
  const void *data;
  /// May be left empty if the kernel's type gives all extents.
  KerfIntArray shape;
  /// In elements. May be left empty unless the type has a dynamic stride. Only
  /// a memref's layout can be other than dense and row-major.
  KerfIntArray strides;
} KerfInput;

/// The positive values are those that a compiled object's functions return.
typedef enum {
  /// The number of buffers, or the layout of an input, is not the kernel's.
  KerfStatusWrongArguments = -1,
  KerfStatusSuccess = 0,
  KerfStatusZeroStep = 1,
  KerfStatusIndexOutOfRange = 2,
  KerfStatusExtentMismatch = 3,
  KerfStatusInvalidExtent = 4,
  KerfStatusOutOfMemory = 5,
  KerfStatusAssertionFailed = 6,
} KerfStatus;

MLIR_CAPI_EXPORTED intptr_t kerfKernelGetNumInputs(KerfKernel kernel);
MLIR_CAPI_EXPORTED intptr_t kerfKernelGetNumResults(KerfKernel kernel);
MLIR_CAPI_EXPORTED KerfBufferInfo kerfKernelGetInput(KerfKernel kernel,
                                                     intptr_t pos);
MLIR_CAPI_EXPORTED KerfBufferInfo kerfKernelGetResult(KerfKernel kernel,
                                                      intptr_t pos);

/// Returns true if an input is a memref, which the kernel may write to.
MLIR_CAPI_EXPORTED bool kerfKernelInputIsMemRef(KerfKernel kernel,
                                                intptr_t pos);

/// Returns the strides in an input's type, with `KERF_DYNAMIC_EXTENT` for those
/// that the caller chooses. A dense, row-major input has none.
MLIR_CAPI_EXPORTED KerfIntArray kerfKernelGetInputStrides(KerfKernel kernel,
                                                          intptr_t pos);

/// Writes every extent of result i for `inputs` to `shapes[i]`.
MLIR_CAPI_EXPORTED KerfStatus kerfKernelGetResultShapes(
    KerfKernel kernel, intptr_t numInputs, const KerfInput *inputs,
    intptr_t numResults, int64_t *const *shapes, MlirStringCallback onError,
    void *userData);

/// Writes the results, which must overlap neither each other nor an input.
MLIR_CAPI_EXPORTED KerfStatus
kerfKernelRun(KerfKernel kernel, intptr_t numInputs, const KerfInput *inputs,
              intptr_t numResults, void *const *results,
              MlirStringCallback onError, void *userData);

#ifdef __cplusplus
}
#endif

#endif // KERF_C_KERNEL_H
