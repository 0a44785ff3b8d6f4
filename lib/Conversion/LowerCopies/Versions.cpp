//===- Versions.cpp - Sweeps for several CPUs -----------------------------===//

#include "Conversion/LowerCopies/Versions.h"
#include "Target/Machine.h"
#include "mlir/IR/Builders.h"
#include "llvm/MC/MCSubtargetInfo.h"

using namespace mlir;
using namespace mlir::kerf;

static constexpr size_t kMaxTrivialInstructions = 16;
/// How many of a function's sweeps get versions for every level, and how many
/// for the essential ones. This bounds what versions add to its compile time.
static constexpr size_t kMaxSweepsForAllLevels = 64;
static constexpr size_t kMaxSweepsForEssentialLevels = 512;

/// The sweeps name their CPU, since a host need not give LLVM the same one.
static ArrayAttr getSweepAttributes(Builder builder,
                                    const llvm::TargetMachine &machine) {
  SmallVector<Attribute> attributes{
      builder.getStringAttr(kTunedAttribute),
      builder.getStrArrayAttr({"target-cpu", machine.getTargetCPU()}),
      builder.getStrArrayAttr(
          {"target-features", machine.getTargetFeatureString()})};
  // The scratch buffer is larger than the guard below a thread's stack. Windows
  // has probes of its own.
  if (!machine.getTargetTriple().isOSWindows())
    attributes.push_back(
        builder.getStrArrayAttr({"probe-stack", "inline-asm"}));
  return builder.getArrayAttr(attributes);
}

static llvm::Expected<Processor> getProcessor(MLIRContext *context,
                                              StringRef triple, StringRef cpu,
                                              StringRef costs,
                                              const Level *level) {
  auto machine = level ? createTargetMachine(triple, level->cpu, level->feature)
                       : createTargetMachine(triple, cpu);
  if (!machine)
    return machine.takeError();
  auto has = [&](StringRef feature) {
    return (*machine)->getMCSubtargetInfo()->checkFeatures(
        ("+" + feature).str());
  };
  auto model = plan::Cpu::get(
      (*machine)->getTargetTriple(),
      level ? StringRef(level->name) : (*machine)->getTargetCPU(), has, costs);
  if (!model)
    return model.takeError();
  return Processor{*model, getSweepAttributes(Builder(context), **machine),
                   level};
}

llvm::Expected<std::vector<Processor>>
kerf::getProcessors(MLIRContext *context, StringRef triple, StringRef cpu,
                    StringRef costs, bool allLevels) {
  SmallVector<const Level *> levels{nullptr};
  if (allLevels && cpu.empty() && getTriple(triple).isX86())
    levels = llvm::to_vector(llvm::make_pointer_range(getLevels()));
  std::vector<Processor> processors;
  for (const Level *level : levels)
    if (llvm::Error error = getProcessor(context, triple, cpu, costs, level)
                                .moveInto(processors.emplace_back()))
      return error;
  return processors;
}

bool kerf::isAffordable(const Level &level, size_t numSweeps) {
  return numSweeps <= (level.isEssential ? kMaxSweepsForEssentialLevels
                                         : kMaxSweepsForAllLevels);
}

bool kerf::isTrivial(const plan::Sweep &sweep) {
  if (sweep.steps.size() != 1)
    return false;
  const auto *block = std::get_if<plan::Block>(&sweep.steps.front());
  return block && block->instructions.size() <= kMaxTrivialInstructions &&
         llvm::all_of(block->instructions,
                      std::mem_fn(&plan::Instruction::isAccess));
}

/// Returns the loops of `sweep`, with the number of instructions of each kind
/// and width. Sweeps that agree in these are taken to be equally fast.
static std::string summarize(const plan::Sweep &sweep) {
  std::string text;
  llvm::raw_string_ostream os(text);
  // Each plan numbers its own symbols.
  plan::print(os, sweep.steps,
              [](lattice::Symbol) { return std::string("s"); });
  return text;
}

/// Returns the ways in which one instruction can arrange units of `granule`.
static auto getShuffleKinds(const plan::Cpu &model, int granule) {
  bool crossesLanes = model.crossGranule != 0 && granule >= model.crossGranule;
  return std::tuple(granule >= model.laneGranule, crossesLanes,
                    crossesLanes && model.hasTwoSourcePermute);
}

static bool hasBetterEncoding(const plan::Instruction &instruction,
                              const Processor &older, const Processor &newer) {
  if (instruction.isAccess())
    return false;
  if (instruction.kind == plan::Instruction::Kind::Shuffle)
    return getShuffleKinds(older.cpu, instruction.granule) !=
           getShuffleKinds(newer.cpu, instruction.granule);
  return std::any_of(older.level + 1, newer.level + 1,
                     std::mem_fn(&Level::addsArithmetic));
}

static bool isImprovement(const Version &older, const Version &newer) {
  // A few plain moves take less time than the choice between versions would.
  if (isTrivial(older.sweep) && older.processor->level == getLevels().data())
    return false;
  bool gains = false;
  plan::walk<plan::Block>(newer.sweep.steps, [&](const plan::Block &block) {
    for (const plan::Instruction &one : block.instructions)
      gains |= hasBetterEncoding(one, *older.processor, *newer.processor);
  });
  return gains || summarize(older.sweep) != summarize(newer.sweep);
}

void kerf::addVersions(std::vector<Versions> &sweeps, plan::Plan plan,
                       const Processor &processor) {
  if (sweeps.empty())
    sweeps.resize(plan.sweeps.size());
  for (auto [versions, sweep] : llvm::zip_equal(sweeps, plan.sweeps)) {
    assert((versions.empty() || versions.front().sweep.tags == sweep.tags) &&
           "moves must be grouped alike for every target");
    Version version{&processor, std::move(sweep)};
    if (versions.empty() || isImprovement(versions.back(), version))
      versions.push_back(std::move(version));
  }
}
