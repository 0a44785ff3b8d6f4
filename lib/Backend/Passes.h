//===- Passes.h - The inner stages of --kerf-to-llvm ------------*- C++ -*-===//

#ifndef KERF_LIB_BACKEND_PASSES_H
#define KERF_LIB_BACKEND_PASSES_H

#include "kerf/Backend/Signature.h"
#include "mlir/IR/BuiltinOps.h"
#include "mlir/Pass/Pass.h"

namespace mlir::kerf {

/// What a driver needs to know about the code that the pipeline produces.
struct Manifest {
  struct FaultSite {
    std::string message;
    /// As "file:line:column", a node's name, or empty.
    std::string location;
  };

  /// If set, the code is for this process. Nobody sees its symbols, its faults
  /// quote their numbers, and the bits of a status from `kSiteShift` up hold
  /// one more than the index of its site.
  bool isForKernel = false;
  static constexpr unsigned kSiteShift = 8;

  std::vector<Signature> signatures;
  std::vector<FaultSite> faultSites;
};

/// The function that a kernel calls just before a check fails, with a
/// `Quote::Kind` and two numbers, each an `int64_t`. The loader defines it.
inline constexpr llvm::StringLiteral kQuoteFunction = "kerf.quote";

/// Marks a call whose first result is a status that the caller has to pass on.
inline constexpr llvm::StringLiteral kCanFaultAttrName = "kerf.can_fault";

/// Marks, for LLVM, a function whose work has been moved into segments. It is
/// not worth optimizing, and may still be large.
inline constexpr llvm::StringLiteral kSplitAttribute = "kerf-split";

#define GEN_PASS_DECL
#define GEN_PASS_REGISTRATION
#include "Backend/Passes.h.inc"

/// Variants that report to `manifest`, which may be null.
std::unique_ptr<Pass> createExportPass(Manifest *manifest,
                                       StringRef symbolPrefix);
std::unique_ptr<Pass> createLowerFaultsPass(Manifest *manifest);

} // namespace mlir::kerf

#endif // KERF_LIB_BACKEND_PASSES_H
