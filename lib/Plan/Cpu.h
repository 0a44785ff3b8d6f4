//===- Cpu.h - What a CPU offers for moving bytes ---------------*- C++ -*-===//

#ifndef KERF_LIB_PLAN_CPU_H
#define KERF_LIB_PLAN_CPU_H

#include "Plan/Costs.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/TargetParser/Triple.h"

#include <optional>

namespace mlir::kerf::plan {

/// Every CPU with shuffles can arrange the bytes of a lane this wide.
inline constexpr int kLaneBytes = 16;
inline constexpr int kCacheLineBytes = 64;

/// A family of CPUs, as far as the choice of instructions depends on it.
struct Cpu {
  /// A shuffle of one register that takes its mask from another.
  struct Permute {
    llvm::StringRef intrinsic;
    int width;
    int granule;
    /// Whether loads and stores can leave out granules.
    bool hasMaskedMoves;
  };

  llvm::StringRef name;
  /// The widest load or store.
  int vectorBytes = 8;
  /// The smallest unit that one instruction arranges within a lane, or 0.
  int laneGranule = 0;
  /// The smallest unit that one instruction arranges across lanes, or 0.
  int crossGranule = 0;
  /// Whether that instruction draws on two registers.
  bool hasTwoSourcePermute = false;
  /// Whether a load can take every second, third or fourth element.
  bool hasStructuredLoads = false;
  /// The LLVM intrinsic that must follow stores that bypass the cache. It is
  /// empty unless the family has such stores, and is known to gain from them.
  llvm::StringRef streamingFence;
  int numRegisters = 16;
  Costs costs;
  /// The shuffles with a run-time mask, the better ones first.
  llvm::ArrayRef<Permute> permutes = {};

  /// Returns the widest one that can arrange units of `unitBytes`.
  std::optional<Permute> getPermute(uint64_t unitBytes) const;

  /// Whether a few shuffles can look up each byte among 256.
  bool looksUpBytes() const { return crossGranule == 1; }

  bool hasStreamingStores() const { return !streamingFence.empty(); }

  static const Cpu kScalar, kSSE2, kSSSE3, kAVX2, kAVX512, kAVX512VBMI, kNEON;

  /// Returns the best family that a CPU with the given LLVM features is in.
  static const Cpu &getFamily(const llvm::Triple &triple,
                              llvm::function_ref<bool(llvm::StringRef)> has);

  /// Returns that family with the weights that were measured on `cpuName`, if
  /// any, and then with those of `costs`, as `Costs::set` takes them.
  static llvm::Expected<Cpu> get(const llvm::Triple &triple,
                                 llvm::StringRef cpuName,
                                 llvm::function_ref<bool(llvm::StringRef)> has,
                                 llvm::StringRef costs);
};

} // namespace mlir::kerf::plan

#endif // KERF_LIB_PLAN_CPU_H
