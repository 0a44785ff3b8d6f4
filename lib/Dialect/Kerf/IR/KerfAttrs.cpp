//===- KerfAttrs.cpp - Subscripts and their syntax ------------------------===//

#include "Dialect/Kerf/IR/Syntax.h"
#include "kerf/Dialect/Kerf/IR/Kerf.h"

using namespace mlir;
using namespace mlir::kerf;

/// Parses a run-time integer, if the next token is one.
using DynamicParser = function_ref<OptionalParseResult()>;

static ParseResult parseOptionalSpec(AsmParser &parser, IntegerSpec &spec,
                                     DynamicParser parseDynamic) {
  if (OptionalParseResult result = parseDynamic(); result.has_value()) {
    spec = IntegerSpec::dynamic();
    return *result;
  }
  SMLoc loc = parser.getCurrentLocation();
  // Also keeps `true` and `false` from being read as integers.
  if (StringRef word; succeeded(parser.parseOptionalKeyword(&word)))
    return parser.emitError(loc)
           << "expected an integer or a value, but found '" << word << "'";
  APInt value;
  OptionalParseResult result = parser.parseOptionalInteger(value);
  if (!result.has_value())
    return success();
  if (failed(*result))
    return failure();
  if (value.getSignificantBits() > 64)
    return parser.emitError(loc, "subscript does not fit in a signed 64-bit "
                                 "integer");
  spec = value.getSExtValue();
  return success();
}

static ParseResult parseSubscript(AsmParser &parser, SubscriptSpec &subscript,
                                  DynamicParser parseDynamic) {
  if (succeeded(parser.parseOptionalEllipsis())) {
    subscript = SubscriptSpec::ellipsis();
    return success();
  }
  if (succeeded(parser.parseOptionalKeyword("newaxis"))) {
    subscript = SubscriptSpec::newAxis();
    return success();
  }
  SMLoc loc = parser.getCurrentLocation();
  auto &[begin, end, step] = subscript.integers;
  if (parseOptionalSpec(parser, begin, parseDynamic))
    return failure();
  if (failed(parser.parseOptionalColon())) {
    subscript.kind = SubscriptKind::Index;
    if (begin.isAbsent())
      return parser.emitError(loc,
                              "expected a range, an index, 'newaxis' or '...'");
    return success();
  }
  if (parseOptionalSpec(parser, end, parseDynamic))
    return failure();
  if (failed(parser.parseOptionalColon()))
    return success();
  return parseOptionalSpec(parser, step, parseDynamic);
}

static SubscriptsAttr parseSubscriptList(AsmParser &parser,
                                         DynamicParser parseDynamic) {
  SmallVector<SubscriptSpec> entries;
  if (parser.parseCommaSeparatedList(AsmParser::Delimiter::Square, [&] {
        return parseSubscript(parser, entries.emplace_back(), parseDynamic);
      }))
    return {};
  return SubscriptsAttr::get(parser.getContext(), entries);
}

static void printSubscriptList(raw_ostream &os, SubscriptsAttr subscripts,
                               function_ref<void()> printDynamic) {
  auto print = [&](const IntegerSpec &spec) {
    if (spec.isDynamic())
      printDynamic();
    else if (!spec.isAbsent())
      os << spec.value;
  };
  os << '[';
  llvm::interleaveComma(
      subscripts.getEntries(), os, [&](const SubscriptSpec &subscript) {
        switch (subscript.kind) {
        case SubscriptKind::Ellipsis:
          os << "...";
          return;
        case SubscriptKind::NewAxis:
          os << "newaxis";
          return;
        case SubscriptKind::Index:
          return print(subscript.integers[0]);
        case SubscriptKind::Range:
          return llvm::interleave(
              ArrayRef(subscript.integers)
                  .drop_back(subscript.integers.back().isAbsent()),
              os, print, ":");
        }
      });
  os << ']';
}

ParseResult
kerf::parseSubscripts(OpAsmParser &parser,
                      SmallVectorImpl<OpAsmParser::UnresolvedOperand> &operands,
                      SubscriptsAttr &subscripts) {
  subscripts = parseSubscriptList(parser, [&] {
    OpAsmParser::UnresolvedOperand operand;
    OptionalParseResult result = parser.parseOptionalOperand(operand);
    if (result.has_value())
      operands.push_back(operand);
    return result;
  });
  return success(subscripts != nullptr);
}

void kerf::printSubscripts(OpAsmPrinter &printer, Operation *,
                           ValueRange operands, SubscriptsAttr subscripts) {
  auto next = operands.begin();
  printSubscriptList(printer.getStream(), subscripts,
                     [&] { printer << *next++; });
}

Attribute SubscriptsAttr::parse(AsmParser &parser, Type) {
  if (parser.parseLess())
    return {};
  SubscriptsAttr subscripts =
      parseSubscriptList(parser, [&]() -> OptionalParseResult {
        if (succeeded(parser.parseOptionalQuestion()))
          return success();
        return std::nullopt;
      });
  return subscripts && succeeded(parser.parseGreater()) ? subscripts : nullptr;
}

void SubscriptsAttr::print(AsmPrinter &printer) const {
  printer << '<';
  printSubscriptList(printer.getStream(), *this, [&] { printer << '?'; });
  printer << '>';
}

LogicalResult
SubscriptsAttr::verify(function_ref<InFlightDiagnostic()> emitError,
                       ArrayRef<SubscriptSpec> entries) {
  for (auto [i, entry] : llvm::enumerate(entries)) {
    const auto &[begin, end, step] = entry.integers;
    if (entry.kind != SubscriptKind::Range &&
        (!end.isAbsent() || !step.isAbsent() ||
         begin.isAbsent() == (entry.kind == SubscriptKind::Index)))
      return emitError() << "subscript " << i
                         << " has the wrong number of integers for its kind";
  }
  return success();
}

size_t SubscriptsAttr::getNumDynamic() const {
  size_t count = 0;
  for (const SubscriptSpec &entry : getEntries())
    count +=
        llvm::count_if(entry.integers, std::mem_fn(&IntegerSpec::isDynamic));
  return count;
}

std::vector<Subscript> SubscriptsAttr::bind(ArrayRef<Term> dynamic) const {
  assert(dynamic.size() == getNumDynamic() && "wrong number of terms");
  auto take = [&](const IntegerSpec &spec) -> std::optional<Term> {
    if (spec.isAbsent())
      return std::nullopt;
    return spec.isDynamic() ? dynamic.consume_front() : Term(spec.value);
  };
  std::vector<Subscript> subscripts;
  for (const SubscriptSpec &entry : getEntries()) {
    const auto &[begin, end, step] = entry.integers;
    subscripts.push_back(
        {entry.kind, take(begin), take(end), take(step).value_or(1)});
  }
  return subscripts;
}
