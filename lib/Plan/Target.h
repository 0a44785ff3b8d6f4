//===- Target.h - What a CPU offers for moving bytes ------------*- C++ -*-===//

#ifndef KERF_LIB_PLAN_TARGET_H
#define KERF_LIB_PLAN_TARGET_H

#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/TargetParser/Triple.h"

namespace mlir::kerf::plan {

/// Every target with shuffles can arrange the bytes of a lane this wide.
inline constexpr int kLaneBytes = 16;
inline constexpr int kCacheLineBytes = 64;

/// A family of CPUs, as far as the choice of instructions depends on it.
struct Target {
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
  /// Whether stores can bypass the cache, and are known to gain from it.
  bool hasStreamingStores = false;
  int numRegisters = 16;

  /// Sustained instructions per cycle.
  double loadRate = 2;
  double storeRate = 1;
  double shuffleRate = 1;
  double issueRate = 4;

  static const Target kScalar, kSSE2, kSSSE3, kAVX2, kAVX512, kAVX512VBMI,
      kNEON;

  /// Returns the best family that a CPU with the given LLVM features is in.
  static const Target &get(const llvm::Triple &triple,
                           llvm::function_ref<bool(llvm::StringRef)> has);
};

} // namespace mlir::kerf::plan

#endif // KERF_LIB_PLAN_TARGET_H
