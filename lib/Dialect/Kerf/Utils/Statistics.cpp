//===- Statistics.cpp - Counts for --mlir-pass-statistics -----------------===//

#include "Dialect/Kerf/Utils/Statistics.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/MathExtras.h"
#include "llvm/Support/raw_ostream.h"

#include <mutex>

using namespace llvm;
using mlir::kerf::PassStatistics;

struct PassStatistics::Totals {
  struct Total {
    StringRef description;
    uint64_t count = 0;
  };

  ~Totals() {
    if (byName.empty())
      return;
    cl::Option *flag =
        cl::getRegisteredOptions().lookup("mlir-pass-statistics");
    if (!flag || !static_cast<cl::opt<bool> *>(flag)->getValue())
      return;
    errs() << pass << '\n';
    for (const auto &[name, total] : byName)
      errs() << "  (S) " << total.count << ' ' << name << " - "
             << total.description << '\n';
  }

  StringRef pass;
  std::mutex mutex;
  MapVector<StringRef, Total> byName;
};

PassStatistics::PassStatistics(StringLiteral pass)
    : totals(std::make_shared<Totals>()) {
  totals->pass = pass;
}

void PassStatistics::add(StringLiteral name, StringLiteral description,
                         uint64_t count) {
  std::scoped_lock lock(totals->mutex);
  Totals::Total &total = totals->byName[name];
  total = {description, SaturatingAdd(total.count, count)};
}
