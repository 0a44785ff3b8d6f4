//===- Standalone.h - Kernels without a context -----------------*- C++ -*-===//
//
// For programs that want a kernel and no IR. Each call works in a context of
// its own, so any number can run at once, and none prints.
//
//===----------------------------------------------------------------------===//

#ifndef KERF_DRIVER_STANDALONE_H
#define KERF_DRIVER_STANDALONE_H

#include "kerf/Driver/Kernel.h"
#include "kerf/Index/Descriptor.h"
#include "kerf/Pipelines/Pipelines.h"

namespace mlir::kerf {

/// The element types that Arm NN slices. Elements move as bits, so scales and
/// zero points play no part.
enum class DataType : uint8_t {
  Float32,
  Float16,
  BFloat16,
  QAsymmS8,
  QAsymmU8,
  QSymmS16
};

/// Returns the shape of `descriptor`'s result, or the first rule that it
/// breaks. An extent may be `kDynamicExtent` in both shapes.
llvm::Expected<std::vector<int64_t>>
inferResultShape(const Descriptor &descriptor, llvm::ArrayRef<int64_t> shape);

/// Compiles a kernel with one input, of `shape` and `type`, and one result.
llvm::Expected<Kernel> compileDescriptor(const Descriptor &descriptor,
                                         llvm::ArrayRef<int64_t> shape,
                                         DataType type,
                                         const CompileOptions &options = {});

/// Compiles a public function of `source`, which is MLIR text or bytecode.
/// Without a name, there must be exactly one. Warnings and remarks go to `log`,
/// if that is given.
llvm::Expected<Kernel> compileSource(llvm::StringRef source,
                                     llvm::StringRef function = {},
                                     const CompileOptions &options = {},
                                     llvm::raw_ostream *log = nullptr);

} // namespace mlir::kerf

#endif // KERF_DRIVER_STANDALONE_H
