//===- Kernel.cpp - Compiles and calls ------------------------------------===//

#include "kerf-c/Kernel.h"
#include "CAPI/Wrap.h"
#include "kerf/Driver/Compile.h"
#include "kerf/Driver/Standalone.h"
#include "mlir/CAPI/IR.h"

using namespace mlir;
using namespace mlir::kerf;
using llvm::Error;
using llvm::Expected;

DEFINE_C_API_PTR_METHODS(KerfKernel, Kernel)

static_assert(KerfLoweringLinalg == int(Lowering::Linalg) &&
              KerfLoweringAffine == int(Lowering::Affine));
static_assert(KerfDataTypeFloat16 == int(DataType::Float16) &&
              KerfDataTypeBFloat16 == int(DataType::BFloat16) &&
              KerfDataTypeQAsymmS8 == int(DataType::QAsymmS8) &&
              KerfDataTypeQAsymmU8 == int(DataType::QAsymmU8) &&
              KerfDataTypeQSymmS16 == int(DataType::QSymmS16));
static_assert(KerfStatusZeroStep == int(Fault::ZeroStep) &&
              KerfStatusIndexOutOfRange == int(Fault::IndexOutOfRange) &&
              KerfStatusExtentMismatch == int(Fault::ExtentMismatch) &&
              KerfStatusInvalidExtent == int(Fault::InvalidExtent) &&
              KerfStatusOutOfMemory == int(Fault::OutOfMemory) &&
              KerfStatusAssertionFailed == int(Fault::AssertionFailed));

//===----------------------------------------------------------------------===//
// Compiling
//===----------------------------------------------------------------------===//

/// C lets an enum hold any integer, which C++ may then only read as bits.
template <typename Enum>
static Error checkEnum(StringRef name, const Enum &given, Enum last) {
  auto value = llvm::bit_cast<int>(given);
  if (value >= 0 && value <= int(last))
    return Error::success();
  return llvm::createStringError(Twine(value) + " is no " + name);
}

static Expected<CompileOptions> convert(const KerfCompileOptions *options) {
  CompileOptions converted;
  if (!options)
    return converted;
  if (Error error =
          checkEnum("KerfLowering", options->lowering, KerfLoweringAffine))
    return error;
  converted.lowering = Lowering(options->lowering);
  converted.target = unwrap(options->target);
  converted.cpu = unwrap(options->cpu);
  converted.threads = std::max(options->threads, 1U);
  converted.symbolPrefix = unwrap(options->symbolPrefix);
  return converted;
}

static FailureOr<CompileOptions> convert(const KerfCompileOptions *options,
                                         MlirModule module) {
  Expected<CompileOptions> converted = convert(options);
  if (converted)
    return std::move(*converted);
  return emitError(unwrap(module).getLoc(), toString(converted.takeError()));
}

static KerfKernel wrapOrReport(Expected<Kernel> kernel,
                               MlirStringCallback onError, void *userData) {
  if (kernel)
    return wrap(new Kernel(std::move(*kernel)));
  report(kernel.takeError(), onError, userData);
  return {nullptr};
}

KerfKernel kerfKernelCreateFromDescriptor(const KerfDescriptor *descriptor,
                                          KerfIntArray shape, KerfDataType type,
                                          const KerfCompileOptions *options,
                                          MlirStringCallback onError,
                                          void *userData) {
  if (Error error = checkEnum("KerfDataType", type, KerfDataTypeQSymmS16))
    return wrapOrReport(std::move(error), onError, userData);
  Expected<CompileOptions> converted = convert(options);
  if (!converted)
    return wrapOrReport(converted.takeError(), onError, userData);
  return wrapOrReport(compileDescriptor(unwrap(descriptor), unwrap(shape),
                                        DataType(type), *converted),
                      onError, userData);
}

KerfKernel kerfKernelCreateFromSource(MlirStringRef source,
                                      MlirStringRef function,
                                      const KerfCompileOptions *options,
                                      MlirStringCallback onError,
                                      void *userData) {
  Expected<CompileOptions> converted = convert(options);
  if (!converted)
    return wrapOrReport(converted.takeError(), onError, userData);
  return wrapOrReport(
      compileSource(unwrap(source), unwrap(function), *converted), onError,
      userData);
}

KerfKernel kerfKernelCreateFromModule(MlirModule module, MlirStringRef function,
                                      const KerfCompileOptions *options) {
  FailureOr<CompileOptions> converted = convert(options, module);
  if (failed(converted))
    return {nullptr};
  FailureOr<Kernel> kernel =
      compileToKernel(unwrap(module), unwrap(function), *converted);
  return wrap(succeeded(kernel) ? new Kernel(std::move(*kernel)) : nullptr);
}

void kerfKernelDestroy(KerfKernel kernel) { delete unwrap(kernel); }

MlirLogicalResult kerfCompileToObject(MlirModule module,
                                      const KerfCompileOptions *options,
                                      MlirStringCallback onObject,
                                      MlirStringCallback onHeader,
                                      void *userData) {
  FailureOr<CompileOptions> converted = convert(options, module);
  if (failed(converted))
    return mlirLogicalResultFailure();
  FailureOr<ObjectFile> object = compileToObject(unwrap(module), *converted);
  if (failed(object))
    return mlirLogicalResultFailure();
  onObject(wrap(StringRef(object->bytes)), userData);
  if (onHeader) {
    std::string header;
    llvm::raw_string_ostream os(header);
    writeHeader(os, object->signatures);
    onHeader(wrap(StringRef(header)), userData);
  }
  return mlirLogicalResultSuccess();
}

//===----------------------------------------------------------------------===//
// Calling
//===----------------------------------------------------------------------===//

static KerfBufferInfo wrap(const BufferInfo &info) {
  return {wrap(info.shape), info.element.bytes,
          wrap(StringRef(info.element.name))};
}

static SmallVector<Input, 4> unwrapInputs(intptr_t count,
                                          const KerfInput *inputs) {
  return llvm::map_to_vector<4>(ArrayRef(inputs, std::max<intptr_t>(count, 0)),
                                [](const KerfInput &input) {
                                  return Input{input.data, unwrap(input.shape),
                                               unwrap(input.strides)};
                                });
}

static KerfStatus getStatus(Error error, MlirStringCallback onError,
                            void *userData) {
  if (!error)
    return KerfStatusSuccess;
  KerfStatus status = KerfStatusWrongArguments;
  report(llvm::handleErrors(std::move(error),
                            [&](std::unique_ptr<FaultError> fault) {
                              status = KerfStatus(fault->getFault());
                              return Error(std::move(fault));
                            }),
         onError, userData);
  return status;
}

intptr_t kerfKernelGetNumInputs(KerfKernel kernel) {
  return unwrap(kernel)->getSignature().inputs.size();
}

intptr_t kerfKernelGetNumResults(KerfKernel kernel) {
  return unwrap(kernel)->getSignature().results.size();
}

KerfBufferInfo kerfKernelGetInput(KerfKernel kernel, intptr_t pos) {
  return wrap(unwrap(kernel)->getSignature().inputs[pos]);
}

KerfBufferInfo kerfKernelGetResult(KerfKernel kernel, intptr_t pos) {
  return wrap(unwrap(kernel)->getSignature().results[pos]);
}

bool kerfKernelInputIsMemRef(KerfKernel kernel, intptr_t pos) {
  return unwrap(kernel)->getSignature().inputs[pos].isMemRef;
}

KerfIntArray kerfKernelGetInputStrides(KerfKernel kernel, intptr_t pos) {
  return wrap(unwrap(kernel)->getSignature().inputs[pos].strides);
}

KerfStatus kerfKernelGetResultShapes(KerfKernel kernel, intptr_t numInputs,
                                     const KerfInput *inputs,
                                     intptr_t numResults,
                                     int64_t *const *shapes,
                                     MlirStringCallback onError,
                                     void *userData) {
  if (intptr_t expected = kerfKernelGetNumResults(kernel);
      numResults != expected)
    return getStatus(llvm::createStringError("expected " + Twine(expected) +
                                             " result(s), but found " +
                                             Twine(numResults)),
                     onError, userData);
  auto found = unwrap(kernel)->getResultShapes(unwrapInputs(numInputs, inputs));
  if (!found)
    return getStatus(found.takeError(), onError, userData);
  for (auto [i, shape] : llvm::enumerate(*found))
    llvm::copy(shape, shapes[i]);
  return KerfStatusSuccess;
}

KerfStatus kerfKernelRun(KerfKernel kernel, intptr_t numInputs,
                         const KerfInput *inputs, intptr_t numResults,
                         void *const *results, MlirStringCallback onError,
                         void *userData) {
  return getStatus(unwrap(kernel)->run(unwrapInputs(numInputs, inputs),
                                       ArrayRef(results, numResults)),
                   onError, userData);
}
