//===- Plan.cpp - Inspects and prints plans -------------------------------===//

#include "Plan/Plan.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

#include <map>

using namespace mlir::kerf::plan;

bool mlir::kerf::plan::involvesAllThreads(const Step &step) {
  bool isShared = std::holds_alternative<Choice>(step) ||
                  std::holds_alternative<Quotient>(step) ||
                  std::holds_alternative<Lookup>(step) ||
                  std::holds_alternative<Fetch>(step) ||
                  std::holds_alternative<Alias>(step) ||
                  std::holds_alternative<Misalignment>(step);
  walk<Loop>(step, [&](const Loop &loop) { isShared |= loop.isShared; });
  walk<Copy>(step, [&](const Copy &copy) { isShared |= copy.isShared; });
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
    static constexpr const char *kNames[] = {"load", "shuffle", "conversion",
                                             "store", "streaming store"};
    line();
    llvm::ListSeparator comma;
    for (auto [key, count] : counts)
      os << comma << count << " x " << -key.second << "-byte "
         << kNames[key.first];
    if (!block.prefetches.empty())
      os << comma << block.prefetches.size() << " x prefetch";
    if (llvm::any_of(block.instructions, [&](const Instruction &store) {
          return store.kind == Instruction::Kind::Store &&
                 block.bases[store.base].buffer == kScratch;
        }))
      os << ", to the scratch buffer";
    os << '\n';
  }

  void operator()(const Copy &copy) {
    line() << "memcpy of " << copy.bytes.str(name) << " bytes"
           << describeSharing(copy.isShared) << '\n';
  }

  void operator()(const Permutation &permutation) {
    line() << permutation.instruction.width
           << "-byte load, shuffle and store, with run-time masks\n";
  }

  void operator()(const Loop &loop) {
    line() << "repeat ";
    if (loop.divisor == 1)
      os << loop.count.str(name);
    else
      os << '(' << loop.count.str(name) << ") / " << loop.divisor;
    os << " times" << describeSharing(loop.isShared) << ":\n";
    print(os, loop.body, name, indent + 2);
  }

  void operator()(const Tile &tile) {
    line() << "a tile:\n";
    print(os, tile.body, name, indent + 2);
  }

  void operator()(const Branch &branch) {
    line() << "if " << branch.test.str(name) << ":\n";
    print(os, branch.ifTrue, name, indent + 2);
    if (branch.ifFalse.empty())
      return;
    line() << "else:\n";
    print(os, branch.ifFalse, name, indent + 2);
  }

  void operator()(const Choice &choice) {
    line() << name(choice.result) << " = " << choice.test.str(name) << " ? "
           << choice.ifTrue.str(name) << " : " << choice.ifFalse.str(name)
           << '\n';
  }

  void operator()(const Quotient &quotient) {
    line() << name(quotient.result) << " = (" << quotient.dividend.str(name)
           << ") / (" << quotient.divisor.str(name) << ")\n";
  }

  void operator()(const Lookup &lookup) {
    line() << name(lookup.result) << " = an entry of a table\n";
  }

  void operator()(const Fetch &fetch) {
    line() << name(fetch.result) << " = a " << fetch.bytes << "-byte index\n";
  }

  void operator()(const VectorLookup &lookup) {
    line() << lookup.getNumLanes() << " lookups in " << lookup.numRegisters
           << " x " << lookup.instruction.width << "-byte register\n";
  }

  void operator()(const VectorGather &gather) {
    line() << "a gather of " << gather.numLanes << " x " << gather.elementBytes
           << " bytes\n";
  }

  void operator()(const Misalignment &misalignment) {
    line() << name(misalignment.result)
           << " = the destination's address modulo " << misalignment.alignment
           << '\n';
  }

  void operator()(const Offsets &offsets) {
    for (const Offsets::List &list : offsets.lists) {
      line() << "a list of offsets:";
      for (const Offsets::Level &level : list)
        if (level.count != 1)
          os << " [" << level.count.str(name) << " by "
             << level.stride.str(name) << ']';
      os << '\n';
    }
  }

  // A block may use dozens of these.
  void operator()(const Offset &) {}

  void operator()(const Alias &alias) {
    line() << name(alias.result) << " = " << alias.value.str(name) << '\n';
  }

  llvm::raw_ostream &os;
  SymbolNamer name;
  unsigned indent;
};
} // namespace

void mlir::kerf::plan::print(llvm::raw_ostream &os, const Steps &steps,
                             SymbolNamer name, unsigned indent) {
  for (const Step &step : steps)
    step.visit(Printer{os, name, indent});
}
