//===- Tune.cpp - Chooses plans by timing them ----------------------------===//
//
// The candidates are the plans that the cost model chooses under other weights.
// The winner's weights become attributes of its function, so that an ordinary
// compilation then gives its plan.
//
//===----------------------------------------------------------------------===//

#include "Conversion/LowerCopies/FunctionOptions.h"
#include "Driver/Instrumented.h"
#include "Target/Machine.h"
#include "Tools/Actions.h"
#include "Tools/Call.h"
#include "Tools/Race.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/ScopedPrinter.h"
#include "llvm/Support/xxhash.h"

using namespace mlir;
using namespace mlir::kerf;
using llvm::Expected;

/// A plan wins if it takes at most this share of the time, twice. A smaller
/// gain may be noise, or luck in where the code lies.
static constexpr double kClearlyFaster = 0.97;
/// How many changes may build on each other.
static constexpr unsigned kMaxChanges = 3;

/// The choices in which the model errs most, on one CPU or another.
static SmallVector<FunctionOptions> getChanges() {
  SmallVector<FunctionOptions> changes;
  for (const char *costs :
       {"max-vector-bytes=16", "max-vector-bytes=32", "max-vector-bytes=64",
        "max-prefetched-row=0", "min-prefetched-bytes=0",
        "min-aligned-bytes=1e9", "prefetch-distance=256",
        "prefetch-distance=2048", "straddling-load=0,straddling-store=0",
        "straddling-load=8,straddling-store=8", "band-rows=16", "band-rows=64",
        "shuffle-rate=4", "code-size=0", "min-memcpy-bytes=256",
        "min-memcpy-bytes=1e9"})
    changes.push_back({costs, std::nullopt});
  for (uint64_t threshold : {uint64_t(0), uint64_t(llvm::maxIntN(64))})
    changes.push_back({"", threshold});
  return changes;
}

namespace {
struct Candidate {
  FunctionOptions options;
  Kernel kernel;
};

class Tuner {
public:
  Tuner(func::FuncOp function, const CompileOptions &options)
      : function(function), options(options) {}

  /// Reports what keeps it from timing the function with `severity`, and fails
  /// if that is an error.
  LogicalResult run(Inputs &inputs, DiagnosticSeverity severity);

private:
  LogicalResult addCandidate(const FunctionOptions &setting);
  Expected<std::vector<double>> time(const Call &call,
                                     ArrayRef<size_t> indices) const;
  llvm::Error challenge(const Call &call, size_t firstNew);
  void report() const;

  func::FuncOp function;
  const CompileOptions &options;
  /// The model's own plan comes first. No two have the same code.
  std::vector<Candidate> candidates;
  DenseSet<uint64_t> codeHashes;
  size_t best = 0;
  /// The best one's time, as a share of the first's.
  double share = 1;
};
} // namespace

LogicalResult Tuner::addCandidate(const FunctionOptions &setting) {
  setting.attachTo(function);
  bool isNew = true;
  FailureOr<Kernel> kernel = compileQuietly(
      function->getParentOfType<ModuleOp>(), function.getName(), options,
      [&](llvm::Module &code) {
        isNew = codeHashes.insert(llvm::xxh3_64bits(to_string(code))).second;
        return success(isNew);
      });
  if (failed(kernel))
    return failure(isNew);
  candidates.push_back({setting, std::move(*kernel)});
  return success();
}

Expected<std::vector<double>> Tuner::time(const Call &call,
                                          ArrayRef<size_t> indices) const {
  return race(llvm::map_to_vector(indices, [&](size_t i) -> Contender {
    return [&call, &kernel = candidates[i].kernel](uint64_t count) {
      return call.run(kernel, count);
    };
  }));
}

/// Lets the candidates from `firstNew` on compete with the best so far.
llvm::Error Tuner::challenge(const Call &call, size_t firstNew) {
  SmallVector<size_t> indices{best};
  llvm::append_range(indices, llvm::seq(firstNew, candidates.size()));
  std::vector<double> seconds;
  if (llvm::Error error = time(call, indices).moveInto(seconds))
    return error;
  auto fastest = llvm::min_element(seconds);
  if (*fastest > kClearlyFaster * seconds.front())
    return llvm::Error::success();
  // The fastest of many has had luck, so it has to win again.
  size_t winner = indices[fastest - seconds.begin()];
  if (llvm::Error error = time(call, {0, best, winner}).moveInto(seconds))
    return error;
  if (seconds[2] <= kClearlyFaster * std::min(seconds[0], seconds[1])) {
    best = winner;
    share = seconds[2] / seconds[0];
  }
  return llvm::Error::success();
}

void Tuner::report() const {
  func::FuncOp op = function;
  InFlightDiagnostic remark = emitRemark(op.getLoc());
  remark << "tuned @" << op.getName() << " among " << candidates.size()
         << " plan(s): ";
  if (best == 0) {
    remark << "none is clearly faster than the model's";
    return;
  }
  const FunctionOptions &winner = candidates[best].options;
  if (!winner.costs.empty())
    remark << "--costs=" << options.costs << (options.costs.empty() ? "" : ",")
           << winner.costs << ' ';
  if (winner.streamingThreshold)
    remark << "--streaming-threshold=" << *winner.streamingThreshold << ' ';
  remark
      << llvm::formatv("takes {0:f2} of the time of the model's", share).str();
}

LogicalResult Tuner::run(Inputs &inputs, DiagnosticSeverity severity) {
  FailureOr<FunctionOptions> own = FunctionOptions::get(function);
  if (failed(own) || failed(addCandidate(*own)))
    return failure();
  auto giveUp = [&](llvm::Error error) {
    own->attachTo(function);
    function.getContext()->getDiagEngine().emit(function.getLoc(), severity)
        << "cannot tune @" << function.getName() << ": "
        << toString(std::move(error));
    return failure(severity == DiagnosticSeverity::Error);
  };
  Expected<Call> call = Call::create(candidates.front().kernel, inputs);
  if (!call)
    return giveUp(call.takeError());

  for (unsigned numChanges = 0; numChanges < kMaxChanges; ++numChanges) {
    size_t base = best, firstNew = candidates.size();
    for (const FunctionOptions &change : getChanges())
      if (failed(addCandidate(candidates[base].options.with(change))))
        return failure();
    if (firstNew == candidates.size())
      break;
    if (llvm::Error error = challenge(*call, firstNew))
      return giveUp(std::move(error));
    if (best == base)
      break;
  }
  candidates[best].options.attachTo(function);
  report();
  return success();
}

/// Returns true if there are plans to choose from, or else warns.
static bool hasPlans(ModuleOp module, const CompileOptions &options) {
  if (options.lowering != Lowering::Vector)
    emitWarning(UnknownLoc::get(module.getContext()),
                "'tune' has no effect: it applies only to the vector lowering");
  return options.lowering == Lowering::Vector;
}

LogicalResult kerf::tuneFunction(ModuleOp module, StringRef name,
                                 Inputs &inputs,
                                 const CompileOptions &options) {
  if (!hasPlans(module, options))
    return success();
  FailureOr<func::FuncOp> function = findPublicFunction(module, name);
  if (failed(function))
    return failure();
  return Tuner(*function, options).run(inputs, DiagnosticSeverity::Error);
}

LogicalResult kerf::tuneModule(ModuleOp module, CompileOptions options) {
  if (!hasPlans(module, options))
    return success();
  if (llvm::Error error = checkRunsHere(options.target, options.cpu))
    return emitError(UnknownLoc::get(module.getContext()))
           << "cannot tune: " << toString(std::move(error));
  options.target.clear();
  for (auto function : module.getOps<func::FuncOp>()) {
    Inputs random({}, /*mayBeRandom=*/true);
    if (function.isPublic() &&
        failed(
            Tuner(function, options).run(random, DiagnosticSeverity::Warning)))
      return failure();
  }
  return success();
}
