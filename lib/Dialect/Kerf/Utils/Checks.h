//===- Checks.h - Run-time checks and their faults --------------*- C++ -*-===//

#ifndef KERF_LIB_DIALECT_KERF_UTILS_CHECKS_H
#define KERF_LIB_DIALECT_KERF_UTILS_CHECKS_H

#include "Dialect/Kerf/IR/QuoteOp.h"
#include "kerf/Dialect/Kerf/IR/Kerf.h"
#include "mlir/Dialect/ControlFlow/IR/ControlFlowOps.h"

namespace mlir::kerf {

/// On a module, asks that the checks created in it keep their numbers. Only a
/// kernel can report those, so other modules get a plain `cf.assert`.
inline constexpr llvm::StringLiteral kQuotesAttrName = "kerf.quotes";

/// The numbers that explain why a check has failed.
struct Quote {
  enum Kind : uint8_t { IndexAndExtent, TwoExtents };

  Kind kind;
  Term first, second;
};

/// Creates a `cf.assert` of `holds` that carries the code of `fault`.
void createCheck(OpBuilder &builder, Location loc, Value holds, Fault fault,
                 const Twine &message);

/// Does the same, for a message that ends with the numbers of `quote`.
void createCheck(OpBuilder &builder, Location loc, TermMapping &terms,
                 Value holds, Fault fault, const Twine &message,
                 const std::optional<Quote> &quote);

/// Does the same for a term, unless that is known to hold. An equation of two
/// extents needs no `quote`, since its sides are the numbers.
void createCheck(OpBuilder &builder, Location loc, TermMapping &terms,
                 const Term &holds, Fault fault, const Twine &message,
                 std::optional<Quote> quote = std::nullopt);

/// Creates the `tensor.extract` of a gather. If that is out of range, the fault
/// is that of a slice's index, and not that of any other element.
Value createLookup(OpBuilder &builder, Location loc, Value table,
                   ValueRange position);
bool isLookup(Operation *extract);

/// Returns the fault that `check` stands for. Its message plays no part.
Fault getFault(cf::AssertOp check);

} // namespace mlir::kerf

#endif // KERF_LIB_DIALECT_KERF_UTILS_CHECKS_H
