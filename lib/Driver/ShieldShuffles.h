//===- ShieldShuffles.h - Avoids a hang in LLVM's x86 back end --*- C++ -*-===//

#ifndef KERF_LIB_DRIVER_SHIELDSHUFFLES_H
#define KERF_LIB_DRIVER_SHIELDSHUFFLES_H

#include "llvm/Analysis/TargetTransformInfo.h"
#include "llvm/IR/Function.h"

namespace mlir::kerf {

/// Hides from each AVX-512 shuffle of 64 bytes how its operands are computed.
/// This takes no instruction.
///
/// LLVM 22 does not widen the elements of such a shuffle if it could become the
/// mask of an arithmetic instruction. It may then lower two shuffles to each
/// other forever (https://github.com/llvm/llvm-project/issues/224266).
void shieldShuffles(llvm::Function &function,
                    const llvm::TargetTransformInfo &target);

} // namespace mlir::kerf

#endif // KERF_LIB_DRIVER_SHIELDSHUFFLES_H
