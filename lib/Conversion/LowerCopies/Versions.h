//===- Versions.h - Sweeps for several CPUs ---------------------*- C++ -*-===//

#ifndef KERF_LIB_CONVERSION_LOWERCOPIES_VERSIONS_H
#define KERF_LIB_CONVERSION_LOWERCOPIES_VERSIONS_H

#include "Plan/Plan.h"
#include "Target/Levels.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"

namespace mlir::kerf {

/// A CPU that code is planned for.
struct Processor {
  plan::Cpu cpu;
  /// LLVM's attributes for a function of its instructions.
  ArrayAttr attributes;
  /// An element of `getLevels()`, if the code chooses among them at run time.
  const Level *level = nullptr;
};

/// Returns `cpu`. Without one, `allLevels` asks for each level, oldest first.
llvm::Expected<std::vector<Processor>>
getProcessors(MLIRContext *context, StringRef triple, StringRef cpu,
              StringRef costs, bool allLevels);

/// Returns true if a function that has come to `numSweeps` can still afford
/// the time to compile them for `level` too.
bool isAffordable(const Level &level, size_t numSweeps);

struct Version {
  const Processor *processor;
  plan::Sweep sweep;
};

/// The versions of one sweep, oldest first. A CPU runs the last that it can.
using Versions = SmallVector<Version, 1>;

/// Adds the sweeps of `plan` to those of the same task for older processors,
/// unless their code would be no better.
void addVersions(std::vector<Versions> &sweeps, plan::Plan plan,
                 const Processor &processor);

/// Returns true if `sweep` is a few plain moves, which are cheaper than a call.
bool isTrivial(const plan::Sweep &sweep);

/// Fills `query` with the body of a `func.func` that returns, as an i32, how
/// many of `getLevels()` the running CPU and operating system support. It needs
/// no library. Returns the new function that the first query calls.
LLVM::LLVMFuncOp createLevelQuery(SymbolTable &symbols, Region &query);

} // namespace mlir::kerf

#endif // KERF_LIB_CONVERSION_LOWERCOPIES_VERSIONS_H
