//===- Symbols.h - Tells which run-time integers are equal ------*- C++ -*-===//

#ifndef KERF_LIB_MODEL_SYMBOLS_H
#define KERF_LIB_MODEL_SYMBOLS_H

#include "kerf/Dialect/Kerf/IR/TermMapping.h"

#include <map>

namespace mlir::kerf {

/// Numbers the extents and indices of a model. Each term that it returns is a
/// constant or a symbol. Two get the same symbol only if they are equal in each
/// call that the model accepts.
class Symbols {
public:
  /// Creates its ops with `builder`, which must only move on in its block.
  explicit Symbols(OpBuilder &builder) : builder(builder) {}

  /// Returns an extent of which nothing is known but a typical value.
  Term createExtent(int64_t example = 1);

  /// Returns the constant or symbol for an expression of such.
  Term number(const Term &term);

  /// Returns the extent that two are broadcast to.
  Term broadcast(const Term &lhs, const Term &rhs);

  /// Returns the quotient, if `divisor` is a part of the product `dividend`.
  std::optional<Term> divide(const Term &dividend, const Term &divisor);

  /// Returns the symbols that `term` is a product of, besides a constant.
  SmallVector<Term> getFactors(const Term &term) const;

  /// Returns the term of an integer that the importer has computed.
  Term follow(Value integer) { return convert(terms.get(integer)); }
  Term followExtent(Value tensor, int64_t axis) {
    return convert(terms.getExtent(tensor, axis));
  }

  /// Notes the shape of a tensor that cannot be followed.
  void setShape(Value tensor, const Shape &shape);

  /// Returns the one index that stands for `term`.
  OpFoldResult getIndex(const Term &term);

  /// Returns the value of `term` if each unknown extent has its typical one.
  int64_t getExample(const Term &term) const;

private:
  /// The numbers of some symbols, in order.
  using Ids = std::vector<int64_t>;

  struct Product {
    int64_t constant = 1;
    Ids factors;
  };

  struct Symbol {
    Term term;
    int64_t example;
    /// The symbol as a product, and as a broadcast. Each may be just itself.
    Product product;
    Ids broadcastOf;
    Value index = nullptr;
  };

  Term create(int64_t lowest, int64_t highest, int64_t example);
  Product getProduct(const Term &term) const;
  Term number(const Product &product);
  Term convert(const Term &read);
  std::optional<Term> followOp(const Term &read, Operation *op);
  Term askProducer(const Term &read, OpResult tensor, int64_t axis);

  OpBuilder &builder;
  std::vector<Symbol> symbols;
  std::map<std::vector<int64_t>, Term> expressions;
  std::map<std::pair<int64_t, Ids>, Term> products;
  std::map<Ids, Term> broadcasts;
  /// Reads the IR. Its symbols are not ours, and `converted` has ours for each.
  TermMapping terms;
  DenseMap<unsigned, Term> converted;
};

} // namespace mlir::kerf

#endif // KERF_LIB_MODEL_SYMBOLS_H
