//===- Statistics.h - Counts for --mlir-pass-statistics ---------*- C++ -*-===//
//
// `Pass::Statistic` cannot serve. A release build of MLIR, such as Debian's,
// neither counts nor prints it, and its layout depends on NDEBUG, in which Kerf
// and MLIR may differ.
//
//===----------------------------------------------------------------------===//

#ifndef KERF_LIB_DIALECT_KERF_UTILS_STATISTICS_H
#define KERF_LIB_DIALECT_KERF_UTILS_STATISTICS_H

#include "llvm/ADT/StringRef.h"

#include <memory>

namespace mlir::kerf {

/// The statistics of a pass, as a member that its clones share. If
/// `--mlir-pass-statistics` is given, they are printed when the last clone is
/// destroyed, which is after MLIR's own report.
class PassStatistics {
public:
  explicit PassStatistics(llvm::StringLiteral pass);

  /// Adds `count` to the statistic `name`. Any thread may call this.
  void add(llvm::StringLiteral name, llvm::StringLiteral description,
           uint64_t count);

private:
  struct Totals;
  std::shared_ptr<Totals> totals;
};

} // namespace mlir::kerf

#endif // KERF_LIB_DIALECT_KERF_UTILS_STATISTICS_H
