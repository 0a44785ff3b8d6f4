//===- Replay.cpp - Runs a fuzzer on files, without libFuzzer -------------===//

#include "Fuzzer.h"
#include "llvm/FuzzMutate/FuzzerCLI.h"

int main(int argc, char **argv) {
  return llvm::runFuzzerOnInputs(argc, argv, LLVMFuzzerTestOneInput,
                                 [](int *, char ***) { return 0; });
}
