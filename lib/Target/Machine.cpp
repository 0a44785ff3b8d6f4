//===- Machine.cpp - The machine that code is compiled for ----------------===//

#include "Target/Machine.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/MC/MCSubtargetInfo.h"
#include "llvm/MC/TargetRegistry.h"
#include "llvm/Support/TargetSelect.h"
#include "llvm/TargetParser/Host.h"
#include "llvm/TargetParser/SubtargetFeature.h"

#include <mutex>

using namespace llvm;

static void initializeTargets() {
  static std::once_flag once;
  std::call_once(once, [] {
    InitializeAllTargetInfos();
    InitializeAllTargets();
    InitializeAllTargetMCs();
    InitializeAllAsmPrinters();
    // For inline assembly.
    InitializeAllAsmParsers();
  });
}

Triple mlir::kerf::getTriple(StringRef name) {
  return Triple(name.empty() ? sys::getProcessTriple()
                             : Triple::normalize(name));
}

unsigned mlir::kerf::getPointerBits(StringRef triple) {
  return DataLayout(getTriple(triple).computeDataLayout())
      .getPointerSizeInBits();
}

namespace {
struct Architecture {
  static Expected<Architecture> lookUp(StringRef tripleName);

  std::unique_ptr<MCSubtargetInfo> describe(StringRef cpu) const {
    return std::unique_ptr<MCSubtargetInfo>(
        target->createMCSubtargetInfo(triple, cpu, ""));
  }
  bool hasCPU(StringRef cpu) const;
  std::vector<StringRef> listCPUs() const;
  Error refuseCPU(StringRef cpu) const;

  Triple triple;
  const Target *target;
};
} // namespace

Expected<Architecture> Architecture::lookUp(StringRef tripleName) {
  initializeTargets();
  Triple triple = mlir::kerf::getTriple(tripleName);
  std::string problem;
  const Target *target = TargetRegistry::lookupTarget(triple, problem);
  if (!target)
    return createStringError("this build of LLVM has no target '" + tripleName +
                             "'");
  if (triple.isGPU() || triple.isBPF() || triple.isArch16Bit() ||
      !is_contained({Triple::COFF, Triple::ELF, Triple::MachO, Triple::Wasm},
                    triple.getObjectFormat()))
    return createStringError(
        "expected a CPU of 32 or 64 bits with ELF, Mach-O, "
        "COFF or Wasm objects, but found '" +
        tripleName + "'");
  return Architecture{triple, target};
}

bool mlir::kerf::hasTuning(StringRef tripleName) {
  std::optional<Architecture> known =
      expectedToOptional(Architecture::lookUp(tripleName));
  return known &&
         is_contained({Triple::x86_64, Triple::aarch64},
                      known->triple.getArch()) &&
         !known->triple.isX32() &&
         known->triple.getEnvironment() != Triple::GNUILP32;
}

/// LLVM warns of an unknown CPU and aborts on one of the wrong width, so ask
/// first.
bool Architecture::hasCPU(StringRef cpu) const {
  if (!describe("")->isCPUStringValid(cpu))
    return false;
  if (triple.getArch() == Triple::x86_64 || triple.isRISCV64())
    return describe(cpu)->checkFeatures("+64bit");
  return !triple.isRISCV32() || describe(cpu)->checkFeatures("+32bit");
}

std::vector<StringRef> Architecture::listCPUs() const {
  std::unique_ptr<MCSubtargetInfo> info = describe("");
  std::vector<StringRef> names;
  for (const SubtargetSubTypeKV &cpu : info->getAllProcessorDescriptions())
    if (hasCPU(cpu.Key))
      names.emplace_back(cpu.Key);
  return names;
}

Error Architecture::refuseCPU(StringRef cpu) const {
  std::vector<StringRef> names = listCPUs();
  if (triple.getArch() == Triple(sys::getProcessTriple()).getArch())
    names.emplace_back("native");
  auto distance = [&](StringRef name) {
    return cpu.edit_distance_insensitive(name);
  };
  StringRef closest = *min_element(names, [&](StringRef a, StringRef b) {
    return distance(a) < distance(b);
  });
  std::string problem = ("unknown CPU '" + cpu + "' for " + triple.str()).str();
  if (2 * distance(closest) <= std::max(cpu.size(), closest.size()))
    return createStringError(problem + "; did you mean '" + closest + "'?");
  return createStringError(problem + "; 'kerf-compile --cpu=help' lists them");
}

Expected<std::vector<StringRef>> mlir::kerf::listCPUs(StringRef triple) {
  Expected<Architecture> architecture = Architecture::lookUp(triple);
  if (!architecture)
    return architecture.takeError();
  return architecture->listCPUs();
}

/// Returns the oldest CPU that programs for `triple` usually assume, and adds
/// the features that it needs besides. LLVM's own default can lack the
/// floating-point registers of the system's ABI, or round as the x87 does.
static StringRef getBaseline(const Triple &triple,
                             SubtargetFeatures &features) {
  if (triple.isX86())
    return triple.isArch64Bit() ? "x86-64" : "pentium4";
  if (triple.isRISCV())
    features.addFeaturesVector({"+m", "+a", "+c"});
  if ((triple.isRISCV() && !triple.isOSUnknown()) || triple.isLoongArch64())
    features.AddFeature("d");
  return triple.isAArch64() ? "generic" : "";
}

Expected<std::unique_ptr<TargetMachine>>
mlir::kerf::createTargetMachine(StringRef tripleName, StringRef cpu,
                                StringRef feature) {
  Expected<Architecture> architecture = Architecture::lookUp(tripleName);
  if (!architecture)
    return architecture.takeError();
  const auto &[triple, target] = *architecture;

  SubtargetFeatures features;
  if (cpu == "native") {
    Triple host(sys::getProcessTriple());
    if (triple.getArch() != host.getArch())
      return createStringError("the CPU 'native' is for " + host.getArchName() +
                               ", but the target is " + triple.str());
    cpu = sys::getHostCPUName();
    for (const auto &[name, isPresent] : sys::getHostCPUFeatures())
      features.AddFeature(name, isPresent);
  } else if (cpu.empty()) {
    cpu = getBaseline(triple, features);
  } else if (!architecture->hasCPU(cpu)) {
    return architecture->refuseCPU(cpu);
  }
  features.AddFeature(feature);
  // LLVM takes `extrq` for a cheap shuffle; it made a loop five times slower.
  if (triple.isX86())
    features.AddFeature("sse4a", false);
  return std::unique_ptr<TargetMachine>(target->createTargetMachine(
      triple, cpu, features.getString(), TargetOptions(), Reloc::PIC_));
}

/// Returns true if LLVM may select instructions of `feature` unasked. Others,
/// such as those for a kernel's use, are often hidden by a virtual machine.
static bool affectsCode(StringRef feature) {
  static constexpr StringLiteral kPrefixes[] = {
      "avx",  "bmi", "ccmp",  "cx16",  "egpr", "f16c", "fma",
      "gfni", "lse", "lzcnt", "movbe", "ndd",  "neon", "popcnt",
      "sahf", "sse", "ssse3", "sve",   "tbm",  "xop"};
  return any_of(kPrefixes,
                [&](StringRef prefix) { return feature.starts_with(prefix); });
}

Error mlir::kerf::checkRunsHere(StringRef tripleName, StringRef cpu) {
  auto machine = createTargetMachine(tripleName, cpu);
  if (!machine)
    return machine.takeError();
  const Triple &triple = (*machine)->getTargetTriple();
  Triple host(sys::getProcessTriple());
  if (triple.getArch() != host.getArch() || triple.getOS() != host.getOS())
    return createStringError("code for " + triple.str() +
                             " cannot run on this machine, which is " +
                             host.str());
  if (cpu == "native")
    return Error::success();
  StringMap<bool> present = sys::getHostCPUFeatures();
  SmallVector<StringRef> missing;
  for (const SubtargetFeatureKV &feature :
       (*machine)->getMCSubtargetInfo()->getEnabledProcessorFeatures())
    if (auto it = present.find(feature.Key);
        it != present.end() && !it->second && affectsCode(feature.Key))
      missing.emplace_back(feature.Key);
  if (missing.empty())
    return Error::success();
  return createStringError("code for the CPU '" + cpu +
                           "' cannot run on this machine, which lacks " +
                           join(missing, ", "));
}
