//===- Plan.cpp - Walking and printing plans ------------------------------===//

#include "Plan/Plan.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

#include <map>

using namespace mlir::kerf::plan;

static void walkStep(const Step &step,
                     llvm::function_ref<void(const Step &)> visitor) {
  visitor(step);
  if (const auto *loop = std::get_if<Loop>(&step))
    walk(loop->body, visitor);
  if (const auto *branch = std::get_if<Branch>(&step)) {
    walk(branch->ifTrue, visitor);
    walk(branch->ifFalse, visitor);
  }
}

void mlir::kerf::plan::walk(const Steps &steps,
                            llvm::function_ref<void(const Step &)> visitor) {
  for (const Step &step : steps)
    walkStep(step, visitor);
}

bool mlir::kerf::plan::involvesAllThreads(const Step &step) {
  bool isShared = std::holds_alternative<Choice>(step) ||
                  std::holds_alternative<Lookup>(step);
  walkStep(step, [&](const Step &nested) {
    if (const auto *loop = std::get_if<Loop>(&nested))
      isShared |= loop->isShared;
    if (const auto *copy = std::get_if<Copy>(&nested))
      isShared |= copy->isShared;
  });
  return isShared;
}

namespace {
struct Printer {
  llvm::raw_ostream &line() { return os.indent(indent); }
  static const char *describeSharing(bool isShared) {
    return isShared ? ", shared by the threads" : "";
  }

  void operator()(const Block &block) {
    std::map<std::pair<int, int>, int> counts;
    for (const Instruction &instruction : block.instructions)
      ++counts[{int(instruction.kind) + instruction.isStreaming,
                -instruction.width}];
    static constexpr const char *kNames[] = {"load", "shuffle", "store",
                                             "streaming store"};
    line();
    llvm::ListSeparator comma;
    for (auto [key, count] : counts)
      os << comma << count << " x " << -key.second << "-byte "
         << kNames[key.first];
    if (!block.prefetches.empty())
      os << comma << block.prefetches.size() << " x prefetch";
    os << '\n';
  }

  void operator()(const Copy &copy) {
    line() << "memcpy of " << copy.bytes << " bytes"
           << describeSharing(copy.isShared) << '\n';
  }

  void operator()(const Loop &loop) {
    line() << "repeat ";
    if (loop.divisor == 1)
      os << loop.count;
    else
      os << '(' << loop.count << ") / " << loop.divisor;
    os << " times" << describeSharing(loop.isShared) << ":\n";
    print(os, loop.body, indent + 2);
  }

  void operator()(const Branch &branch) {
    line() << "if " << branch.lhs
           << (branch.test == Branch::Test::Equal ? " == " : " >= ")
           << branch.rhs << ":\n";
    print(os, branch.ifTrue, indent + 2);
    if (branch.ifFalse.empty())
      return;
    line() << "else:\n";
    print(os, branch.ifFalse, indent + 2);
  }

  void operator()(const Choice &choice) {
    line() << Polynomial::symbol(choice.result) << " = " << choice.lhs
           << " == " << choice.rhs << " ? " << choice.ifEqual << " : "
           << choice.otherwise << '\n';
  }

  void operator()(const Lookup &lookup) {
    line() << Polynomial::symbol(lookup.result) << " = an entry of a table\n";
  }

  llvm::raw_ostream &os;
  unsigned indent;
};
} // namespace

void mlir::kerf::plan::print(llvm::raw_ostream &os, const Steps &steps,
                             unsigned indent) {
  for (const Step &step : steps)
    step.visit(Printer{os, indent});
}
