//===- Cpu.cpp - What a CPU offers for moving bytes -----------------------===//

#include "Plan/Cpu.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/ADT/bit.h"

using namespace mlir::kerf::plan;

static constexpr llvm::StringLiteral kSFence = "llvm.x86.sse.sfence";

static constexpr Cpu::Permute kMaskedPermutes[] = {
    {"llvm.x86.avx512.permvar.qi.512", 64, 1, true},
    {"llvm.x86.avx512.permvar.si.512", 64, 4, true},
    {"llvm.x86.avx512.permvar.hi.512", 64, 2, true},
    {"llvm.x86.avx2.permd", 32, 4, true},
    {"llvm.x86.ssse3.pshuf.b.128", 16, 1, true}};
static constexpr Cpu::Permute kPlainPermutes[] = {
    {"llvm.x86.avx2.permd", 32, 4, false},
    {"llvm.x86.ssse3.pshuf.b.128", 16, 1, false}};
static constexpr Cpu::Permute kTableLookups[] = {
    {"llvm.aarch64.neon.tbl1", 16, 1, false}};
static constexpr auto kWordPermutes =
    llvm::ArrayRef(kMaskedPermutes + 1, std::end(kMaskedPermutes));
static constexpr auto kLanePermutes =
    llvm::ArrayRef(kPlainPermutes + 1, std::end(kPlainPermutes));

// Rates are those of the slower common cores of each family.
// clang-format off
//                                    vector  granule:    two    loads of fence regis-  rates:
//                                     bytes  lane cross sources  2 to 4         ters load store shuffle issue
const Cpu Cpu::kScalar     {"scalar",      8,    0, 0,    false,   false, "",      16,   {2,  1,    1,      3}};
const Cpu Cpu::kSSE2       {"sse2",       16,    4, 0,    false,   false, kSFence, 16,   {2,  1,    1.5,    4}};
const Cpu Cpu::kSSSE3      {"ssse3",      16,    1, 0,    false,   false, kSFence, 16,   {2,  1,    1.5,    4}, kLanePermutes};
const Cpu Cpu::kAVX2       {"avx2",       32,    1, 4,    false,   false, kSFence, 16,   {2,  1,    1.5,    4}, kPlainPermutes};
const Cpu Cpu::kAVX512     {"avx512",     64,    1, 2,    true,    false, kSFence, 32,   {2,  1,    1,      3}, kWordPermutes};
const Cpu Cpu::kAVX512VBMI {"avx512vbmi", 64,    1, 1,    true,    false, kSFence, 32,   {2,  1,    1,      3}, kMaskedPermutes};
const Cpu Cpu::kNEON       {"neon",       16,    1, 0,    false,   true,  "",      32,   {2,  1,    2,      4}, kTableLookups};
// clang-format on

std::optional<Cpu::Permute> Cpu::getPermute(uint64_t unitBytes) const {
  for (const Permute &permute : permutes)
    if (permute.width <= vectorBytes && unitBytes % permute.granule == 0)
      return permute;
  return std::nullopt;
}

const Cpu &Cpu::getFamily(const llvm::Triple &triple,
                          llvm::function_ref<bool(llvm::StringRef)> has) {
  if (triple.isAArch64())
    return has("neon") ? kNEON : kScalar;
  if (!triple.isX86())
    return kScalar;
  if (has("avx512bw") && has("avx512vl"))
    return has("avx512vbmi") ? kAVX512VBMI : kAVX512;
  if (has("avx2"))
    return kAVX2;
  return has("ssse3") ? kSSSE3 : kSSE2;
}

/// Returns the weights that won races on `cpuName`, as `bench/run calibrate`
/// runs them.
static llvm::StringRef getMeasuredCosts(llvm::StringRef cpuName) {
  return llvm::StringSwitch<llvm::StringRef>(cpuName)
      .Case("znver3", "max-prefetched-streams=16")
      .Case("znver5", "min-prefetched-bytes=4194304,min-memcpy-bytes=2048,"
                      "cycles-per-gathered-lane=2")
      .Default("");
}

llvm::Expected<Cpu> Cpu::get(const llvm::Triple &triple,
                             llvm::StringRef cpuName,
                             llvm::function_ref<bool(llvm::StringRef)> has,
                             llvm::StringRef costs) {
  Cpu cpu = getFamily(triple, has);
  llvm::cantFail(cpu.costs.set(getMeasuredCosts(cpuName)));
  if (llvm::Error error = cpu.costs.set(costs))
    return error;
  cpu.vectorBytes = int(std::min<int64_t>(
      cpu.vectorBytes, llvm::bit_floor(uint64_t(cpu.costs.maxVectorBytes))));
  return cpu;
}
