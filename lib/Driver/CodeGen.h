//===- CodeGen.h - From LLVM IR to code that runs ---------------*- C++ -*-===//

#ifndef KERF_LIB_DRIVER_CODEGEN_H
#define KERF_LIB_DRIVER_CODEGEN_H

#include "Backend/Passes.h"
#include "kerf/Driver/Kernel.h"
#include "llvm/Analysis/TargetTransformInfo.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/Error.h"
#include "llvm/Target/TargetMachine.h"

namespace mlir::kerf {

/// Optimizes as clang does at -O3, but leaves Kerf's choice of instructions be.
void optimize(llvm::Module &module, llvm::TargetMachine &machine);

enum class FileKind : uint8_t { Object, Assembly, LLVMIR };

llvm::Expected<std::string>
emitFile(llvm::Module &module, llvm::TargetMachine &machine, FileKind kind);

/// If `root` calls very many internal functions, merges those that differ only
/// in their 64-bit constants. The merged function takes the number of a row in
/// a table of those constants.
///
/// LLVM takes milliseconds for each loop nest, and thousands of slices have
/// only a few kinds of them.
void shareCallees(llvm::Function &root);

/// Hides from x86's shuffles that their operands are extended halves, and from
/// one of 64 bytes how they are computed at all. This takes no instruction.
///
/// LLVM 22 does not widen the elements of the latter if it could become the
/// mask of an arithmetic instruction. It may then lower two shuffles to each
/// other forever (https://github.com/llvm/llvm-project/issues/224266).
void shieldShuffles(llvm::Function &function,
                    const llvm::TargetTransformInfo &target);

/// Adds the entry points through which a `Kernel` calls `signature`.
void addKernelEntries(llvm::Module &module, const Signature &signature);

/// Links `object`, which has the entry points of the manifest's one signature.
llvm::Expected<Kernel> loadKernel(StringRef object, Manifest manifest,
                                  bool needsOpenMP);

} // namespace mlir::kerf

#endif // KERF_LIB_DRIVER_CODEGEN_H
