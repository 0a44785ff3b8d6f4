//===- Subscript.h - NumPy's subscripts, resolved ---------------*- C++ -*-===//

#ifndef KERF_INDEX_SUBSCRIPT_H
#define KERF_INDEX_SUBSCRIPT_H

#include "kerf/Index/Window.h"

#include <string>
#include <string_view>

namespace mlir::kerf {

/// The highest rank of a slice's input or result. It is NumPy's limit.
inline constexpr size_t kMaxRank = 64;

enum class SubscriptKind : uint8_t { Range, Index, NewAxis, Ellipsis };

/// One entry between the brackets of `x[...]`.
struct Subscript {
  SubscriptKind kind = SubscriptKind::Range;
  /// A range's first bound, or the index.
  std::optional<Term> begin;
  std::optional<Term> end;
  Term step = 1;

  static Subscript range(std::optional<Term> begin = std::nullopt,
                         std::optional<Term> end = std::nullopt,
                         Term step = 1) {
    return {SubscriptKind::Range, std::move(begin), std::move(end),
            std::move(step)};
  }
  static Subscript index(Term position) {
    return {SubscriptKind::Index, std::move(position), std::nullopt, 1};
  }
  static Subscript newAxis() {
    return {SubscriptKind::NewAxis, std::nullopt, std::nullopt, 1};
  }
  static Subscript ellipsis() {
    return {SubscriptKind::Ellipsis, std::nullopt, std::nullopt, 1};
  }
};

/// A broken rule of docs/semantics.md.
struct Violation {
  /// The rule's number, such as "D7".
  std::string rule;
  /// What was found, with the offending values.
  std::string detail;

  std::string getMessage() const { return "[" + rule + "] " + detail; }
};

/// What can go wrong at run time. Compiled functions return these values.
enum class Fault : uint8_t {
  ZeroStep = 1,
  IndexOutOfRange = 2,
  ExtentMismatch = 3,
  InvalidExtent = 4,
  OutOfMemory = 5,
  AssertionFailed = 6,
};

/// Returns the words with which every message about `fault` begins.
std::string_view describe(Fault fault);

/// A condition that only run-time values can decide.
struct Requirement {
  Term holds;
  Fault fault;
  /// The input axis that it concerns, or the result axis of a mismatch.
  size_t axis;
  /// What a message can quote: an index and the extent of its axis, or the two
  /// extents of a mismatch.
  std::vector<Term> numbers = {};

  std::string getMessage() const;
};

/// A window, which is valid provided that its requirements hold. Its terms can
/// be evaluated safely even if they do not.
struct Resolution {
  Window window;
  std::vector<Requirement> requirements;

  /// Records a requirement, unless it is known to hold.
  void require(const Term &holds, Fault fault, size_t axis,
               std::vector<Term> numbers = {});
};

/// Returns the first of the rules D10 and S1-S3 that is known to be broken.
std::optional<Violation>
checkSubscripts(const Shape &shape, const std::vector<Subscript> &subscripts);

/// Resolves `subscripts`, which must obey S1 and S2, on an input of `shape`.
Resolution resolve(const Shape &shape,
                   const std::vector<Subscript> &subscripts);

/// Resolves one range on an axis of `extent`.
AxisWindow resolveRange(const Term &extent, const std::optional<Term> &begin,
                        const std::optional<Term> &end, const Term &step);

} // namespace mlir::kerf

#endif // KERF_INDEX_SUBSCRIPT_H
