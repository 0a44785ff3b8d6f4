//===- Fuzzer.h - What the fuzzers share ------------------------*- C++ -*-===//

#ifndef KERF_TEST_FUZZ_FUZZER_H
#define KERF_TEST_FUZZ_FUZZER_H

#include "Tools/SourceFile.h"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name.
extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

namespace mlir::kerf {

/// Makes a finding of a broken promise.
inline void require(bool holds, const char *promise) {
  if (holds)
    return;
  llvm::errs() << "broken promise: " << promise << '\n';
  std::abort();
}

/// Reads a fuzzer's input as a series of choices.
class Choices {
public:
  explicit Choices(ArrayRef<uint8_t> input) : input(input) {}

  bool isDone() const { return input.empty(); }

  /// Returns a number below `limit`, for one byte of the input.
  size_t draw(size_t limit) {
    return isDone() ? 0 : input.consume_front() % limit;
  }

  template <typename Range>
  auto pick(const Range &range) {
    return range[draw(std::size(range))];
  }

  int64_t drawInteger() {
    static constexpr int64_t kExtremes[] = {
        INT64_MIN,
        -INT64_MAX,
        INT32_MIN,
        32,
        64,
        65,
        INT32_MAX,
        UINT32_MAX,
        int64_t(1) << 32,
        int64_t(1) << 62,
        INT64_MAX,
    };
    return draw(2) ? pick(kExtremes) : int64_t(draw(19)) - 9;
  }

private:
  ArrayRef<uint8_t> input;
};

/// A context like the tools', which counts errors instead of printing them.
struct QuietContext {
  QuietContext() {
    DialectRegistry registry;
    registerToolDialects(registry);
    context.appendDialectRegistry(registry);
    context.allowUnregisteredDialects();
    context.getDiagEngine().registerHandler([this](Diagnostic &diagnostic) {
      numErrors += diagnostic.getSeverity() == DiagnosticSeverity::Error;
    });
  }

  MLIRContext context{MLIRContext::Threading::DISABLED};
  int numErrors = 0;
};

/// Returns a `State` that lasts for many inputs. A context is slow to create,
/// but never frees a type or an attribute.
template <typename State>
State &getRecycled() {
  static std::optional<State> state;
  static unsigned numUses = 0;
  if (numUses++ % 4096 == 0)
    state.emplace();
  state->numErrors = 0;
  return *state;
}

} // namespace mlir::kerf

#endif // KERF_TEST_FUZZ_FUZZER_H
