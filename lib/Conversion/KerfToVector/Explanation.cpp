//===- Explanation.cpp - A function's plans, in words ---------------------===//

#include "Conversion/KerfToVector/Explanation.h"
#include "llvm/Support/FormatVariadic.h"

using namespace mlir;
using namespace mlir::kerf;

void Explanation::add(const CopyJob &job, const plan::Plan &plan) {
  llvm::raw_string_ostream os(details);
  for (const plan::Sweep &sweep : plan.sweeps) {
    os << "sweep " << ++numSweeps << " moves " << sweep.bytes << " bytes";
    if (sweep.threads > 1)
      os << " on up to " << sweep.threads << " threads";
    os << (job.intermediate ? " to a buffer:\n" : ":\n");
    plan::print(os, sweep.steps, /*indent=*/2);
    bytes += sweep.bytes;
  }
  if (job.intermediate)
    buffers.emplace_back(job.intermediate.getLoc(), job.reason);
}

void Explanation::emit(FunctionOpInterface function,
                       const plan::Target &target) const {
  std::string text = llvm::formatv("plan of @{0} for {1}: {2} sweep(s), {3} "
                                   "bytes moved, {4} buffer(s) left\n{5}",
                                   function.getName(), target.name, numSweeps,
                                   bytes, buffers.size(), details);
  InFlightDiagnostic remark =
      emitRemark(function.getLoc(), StringRef(text).rtrim());
  for (const auto &[loc, reason] : buffers)
    remark.attachNote(loc) << "not fused, because " << reason;
}
