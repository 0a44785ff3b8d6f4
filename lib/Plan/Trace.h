//===- Trace.h - A log of the planner's decisions ---------------*- C++ -*-===//

#ifndef KERF_LIB_PLAN_TRACE_H
#define KERF_LIB_PLAN_TRACE_H

#include "Lattice/Polynomial.h"

namespace mlir::kerf::plan {

/// Does the job of `LLVM_DEBUG`, which a release build of LLVM has no flag for.
struct Trace {
  /// Nothing is written without a stream.
  llvm::raw_ostream *os = nullptr;
  lattice::SymbolNamer name = nullptr;

  void operator()(llvm::StringRef stage,
                  llvm::function_ref<void(llvm::raw_ostream &)> write) const {
    if (os)
      write(*os << '[' << stage << "] ");
  }
};

} // namespace mlir::kerf::plan

#endif // KERF_LIB_PLAN_TRACE_H
