//===- Random.h - Seeded choices for tests ----------------------*- C++ -*-===//

#ifndef KERF_TEST_UNIT_RANDOM_H
#define KERF_TEST_UNIT_RANDOM_H

#include <cstdint>
#include <cstdlib>
#include <initializer_list>
#include <random>

namespace mlir::kerf {

inline int64_t getSetting(const char *name, int64_t otherwise) {
  const char *text = std::getenv(name);
  return text ? std::atoll(text) : otherwise;
}

/// Returns how many random cases to run, where `quick` is enough for CI.
inline int64_t getNumCases(int64_t quick) {
  return quick * getSetting("KERF_TEST_SCALE", 1);
}

class Random {
public:
  /// Each case has its own stream, so it is the same whatever came before.
  explicit Random(int64_t caseNumber)
      : engine(getSetting("KERF_TEST_SEED", 0) * 1'000'003 + caseNumber) {}

  int64_t between(int64_t lowest, int64_t highest) {
    return std::uniform_int_distribution<int64_t>(lowest, highest)(engine);
  }
  bool oneIn(int64_t n) { return between(1, n) == 1; }
  int64_t among(std::initializer_list<int64_t> values) {
    return values.begin()[between(0, int64_t(values.size()) - 1)];
  }

private:
  std::mt19937_64 engine;
};

} // namespace mlir::kerf

#endif // KERF_TEST_UNIT_RANDOM_H
