//===- Machine.cpp - The machine that code is compiled for ----------------===//

#include "Target/Machine.h"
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
  });
}

/// LLVM warns of an unknown CPU and aborts on a 32-bit one, so ask first.
static bool isValidCPU(const Target &target, const Triple &triple,
                       StringRef cpu) {
  std::unique_ptr<MCSubtargetInfo> info(
      target.createMCSubtargetInfo(triple, "", ""));
  if (!info->isCPUStringValid(cpu))
    return false;
  info.reset(target.createMCSubtargetInfo(triple, cpu, ""));
  return !triple.isX86() || info->checkFeatures("+64bit");
}

Expected<std::unique_ptr<TargetMachine>>
mlir::kerf::createTargetMachine(StringRef tripleName, StringRef cpu) {
  initializeTargets();
  Triple host(sys::getProcessTriple());
  Triple triple =
      tripleName.empty() ? host : Triple(Triple::normalize(tripleName));
  std::string problem;
  const Target *target = TargetRegistry::lookupTarget(triple, problem);
  if (!target ||
      !is_contained({Triple::x86_64, Triple::aarch64}, triple.getArch()))
    return createStringError(
        "expected an x86_64 or aarch64 target, but found '" + tripleName + "'");
  if (triple.isX32() || triple.getEnvironment() == Triple::GNUILP32 ||
      !is_contained({Triple::COFF, Triple::ELF, Triple::MachO},
                    triple.getObjectFormat()))
    return createStringError("expected a target with 64-bit pointers and ELF, "
                             "Mach-O or COFF objects, but found '" +
                             tripleName + "'");

  SubtargetFeatures features;
  if (cpu == "native") {
    if (triple.getArch() != host.getArch())
      return createStringError("the CPU 'native' is for " + host.getArchName() +
                               ", but the target is " + triple.str());
    cpu = sys::getHostCPUName();
    for (const auto &[feature, isPresent] : sys::getHostCPUFeatures())
      features.AddFeature(feature, isPresent);
  } else if (cpu.empty()) {
    cpu = triple.isX86() ? "x86-64" : "generic";
  } else if (!isValidCPU(*target, triple, cpu)) {
    return createStringError("unknown CPU '" + cpu + "' for " + triple.str() +
                             "; expected 'native' or a name such as '" +
                             (triple.isX86() ? "x86-64-v3" : "cortex-a72") +
                             "'");
  }
  // LLVM takes `extrq` for a cheap shuffle; it made a loop five times slower.
  if (triple.isX86())
    features.AddFeature("sse4a", false);
  return std::unique_ptr<TargetMachine>(target->createTargetMachine(
      triple, cpu, features.getString(), TargetOptions(), Reloc::PIC_));
}
