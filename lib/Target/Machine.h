//===- Machine.h - The machine that code is compiled for --------*- C++ -*-===//

#ifndef KERF_LIB_TARGET_MACHINE_H
#define KERF_LIB_TARGET_MACHINE_H

#include "llvm/Support/Error.h"
#include "llvm/Target/TargetMachine.h"

namespace mlir::kerf {

/// Returns the triple of that name, or the host's for an empty one.
llvm::Triple getTriple(llvm::StringRef name);

unsigned getPointerBits(llvm::StringRef triple);

/// Returns true if Kerf can choose the instructions for `triple`: it is x86-64
/// or AArch64, with 64-bit pointers, and this build of LLVM has it.
bool hasTuning(llvm::StringRef triple);

/// Creates a machine for position-independent code. An empty `triple` is the
/// host's, an empty `cpu` is the triple's baseline, and "native" is this CPU.
/// `feature`, if any, is added to those of the CPU.
llvm::Expected<std::unique_ptr<llvm::TargetMachine>>
createTargetMachine(llvm::StringRef triple, llvm::StringRef cpu,
                    llvm::StringRef feature = {});

/// Fails unless this process can run the code for `triple` and `cpu`.
llvm::Error checkRunsHere(llvm::StringRef triple, llvm::StringRef cpu);

/// Returns the names of the CPUs of `triple`, in alphabetical order.
llvm::Expected<std::vector<llvm::StringRef>> listCPUs(llvm::StringRef triple);

/// Marks a function whose instructions Kerf has chosen. LLVM's optimizer would
/// only undo that choice.
inline constexpr llvm::StringLiteral kTunedAttribute = "tuned-copy";

} // namespace mlir::kerf

#endif // KERF_LIB_TARGET_MACHINE_H
