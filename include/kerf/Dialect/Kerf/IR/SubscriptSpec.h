//===- SubscriptSpec.h - Subscripts as IR holds them ------------*- C++ -*-===//

#ifndef KERF_DIALECT_KERF_IR_SUBSCRIPTSPEC_H
#define KERF_DIALECT_KERF_IR_SUBSCRIPTSPEC_H

#include "kerf/Index/Subscript.h"
#include "llvm/ADT/Hashing.h"

#include <array>

namespace mlir::kerf {

/// An integer in a subscript. Every 64-bit value is a legal bound, so none is
/// free to mark the other two states.
struct IntegerSpec {
  enum class State : uint8_t { Absent, Constant, Dynamic };

  State state = State::Absent;
  int64_t value = 0;

  IntegerSpec() = default;
  IntegerSpec(int64_t value) : state(State::Constant), value(value) {}

  /// Stands for the op's next run-time operand.
  static IntegerSpec dynamic() {
    IntegerSpec spec;
    spec.state = State::Dynamic;
    return spec;
  }

  bool isAbsent() const { return state == State::Absent; }
  bool isDynamic() const { return state == State::Dynamic; }

  friend bool operator==(const IntegerSpec &lhs, const IntegerSpec &rhs) {
    return lhs.state == rhs.state && lhs.value == rhs.value;
  }
  // NOLINTNEXTLINE(readability-identifier-naming): LLVM's customization point.
  friend llvm::hash_code hash_value(const IntegerSpec &spec) {
    return llvm::hash_combine(spec.state, spec.value);
  }
};

/// One subscript of a `kerf.slice`.
struct SubscriptSpec {
  SubscriptKind kind = SubscriptKind::Range;
  /// A range's begin, end and step, or an index alone.
  std::array<IntegerSpec, 3> integers;

  static SubscriptSpec range(IntegerSpec begin = {}, IntegerSpec end = {},
                             IntegerSpec step = {}) {
    return {SubscriptKind::Range, {begin, end, step}};
  }
  static SubscriptSpec index(IntegerSpec position) {
    return {SubscriptKind::Index, {position}};
  }
  static SubscriptSpec newAxis() { return {SubscriptKind::NewAxis, {}}; }
  static SubscriptSpec ellipsis() { return {SubscriptKind::Ellipsis, {}}; }

  friend bool operator==(const SubscriptSpec &lhs, const SubscriptSpec &rhs) {
    return lhs.kind == rhs.kind && lhs.integers == rhs.integers;
  }
  // NOLINTNEXTLINE(readability-identifier-naming): LLVM's customization point.
  friend llvm::hash_code hash_value(const SubscriptSpec &spec) {
    return llvm::hash_combine(spec.kind,
                              llvm::hash_combine_range(spec.integers));
  }
};

} // namespace mlir::kerf

#endif // KERF_DIALECT_KERF_IR_SUBSCRIPTSPEC_H
