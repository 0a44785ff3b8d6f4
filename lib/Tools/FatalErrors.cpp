//===- FatalErrors.cpp - Errors instead of crashes ------------------------===//

#include "Tools/CommandLine.h"
#include "llvm/Support/ErrorHandling.h"
#include "llvm/Support/ProgramStack.h"
#include "llvm/Support/Signals.h"
#include "llvm/Support/raw_ostream.h"

#include <csignal>

using namespace llvm;

/// How far past the stack's limit the access that overflows it can be.
static constexpr uintptr_t kStackGuardBytes = 1 << 20;

static uintptr_t stackBase, stackBytes;
static struct sigaction crashAction;

/// Ends the process where it cannot go on. This must not allocate.
[[noreturn]] static void exitWithError(const char *reason) {
  errs() << "error: " << reason << '\n';
  // This removes unfinished outputs.
  sys::RunInterruptHandlers();
  std::_Exit(EXIT_FAILURE);
}

/// MLIR parses and walks by recursion, with no limit but the stack.
static void handleSegmentationFault(int number, siginfo_t *info, void *) {
  uintptr_t depth = stackBase - reinterpret_cast<uintptr_t>(info->si_addr);
  if (depth < stackBytes + kStackGuardBytes)
    exitWithError(
        "out of stack space (see 'ulimit -s'): the IR is nested too deeply");
  // Any other fault is a bug, and gets LLVM's report.
  sigaction(number, &crashAction, nullptr);
  raise(number);
}

void mlir::kerf::handleExhaustion() {
  // A write past a file size limit, or to a closed pipe, then merely fails.
  sigset_t signals;
  sigemptyset(&signals);
  sigaddset(&signals, SIGXFSZ);
  sigaddset(&signals, SIGPIPE);
  sigprocmask(SIG_BLOCK, &signals, nullptr);

  install_bad_alloc_error_handler(
      [](void *, const char *, bool) { exitWithError("out of memory"); });
  install_fatal_error_handler(
      [](void *, const char *reason, bool) { exitWithError(reason); });

  // The handler runs on the spare stack that LLVM has set up for its own.
  stackBase = getStackPointer();
  stackBytes = getDefaultStackSize();
  struct sigaction action = {};
  action.sa_sigaction = handleSegmentationFault;
  action.sa_flags = SA_SIGINFO | SA_ONSTACK;
  sigaction(SIGSEGV, &action, &crashAction);
}
