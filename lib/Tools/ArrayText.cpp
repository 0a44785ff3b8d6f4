//===- ArrayText.cpp - Arrays as people read and type them ----------------===//

#include "Tools/Array.h"
#include "llvm/ADT/APFloat.h"
#include "llvm/ADT/APSInt.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace mlir::kerf;
using Kind = ElementInfo::Kind;

/// As in NumPy, an array of more elements shows only the ends of each axis.
static constexpr size_t kMaxPrintedElements = 1000;
static constexpr int64_t kEdgeItems = 3;

static void printFloat(raw_ostream &os, StringRef bytes,
                       const fltSemantics &format) {
  SmallString<32> text;
  APFloat(format, loadBits(bytes, APFloat::getSizeInBits(format)))
      .toString(text, /*FormatPrecision=*/0, /*FormatMaxPadding=*/9);
  os << text;
}

static void printElement(raw_ostream &os, StringRef bytes,
                         const ElementInfo &element) {
  switch (element.kind) {
  case Kind::Bool:
    os << (bytes.front() & 1 ? "true" : "false");
    return;
  case Kind::Float:
    return printFloat(os, bytes, *element.floatFormat);
  case Kind::Complex: {
    ElementInfo part = element;
    part.kind = element.floatFormat ? Kind::Float : Kind::Signed;
    os << '(';
    printElement(os, bytes.take_front(bytes.size() / 2), part);
    os << ", ";
    printElement(os, bytes.take_back(bytes.size() / 2), part);
    os << ')';
    return;
  }
  default:
    loadBits(bytes, element.bits).print(os, element.kind != Kind::Unsigned);
  }
}

static void printNested(raw_ostream &os, StringRef bytes,
                        const BufferInfo &info, size_t depth, bool abridges) {
  if (depth == info.shape.size())
    return printElement(os, bytes, info.element);
  size_t size = bytes.size() / info.shape[depth];
  os << '[';
  for (int64_t i = 0; i < info.shape[depth]; ++i) {
    if (i > 0 && depth + 1 == info.shape.size())
      os << ", ";
    else if (i > 0)
      (os << ",\n").indent(depth + 1);
    if (abridges && i == kEdgeItems && info.shape[depth] > 2 * kEdgeItems) {
      os << "...";
      i = info.shape[depth] - kEdgeItems - 1;
      continue;
    }
    printNested(os, bytes.substr(i * size, size), info, depth + 1, abridges);
  }
  os << ']';
}

void mlir::kerf::printArray(raw_ostream &os, const Array &array,
                            bool printsAll) {
  os << (array.info.isMemRef ? "memref<" : "tensor<") << array.info.str()
     << ">\n";
  size_t count = array.bytes.size() / array.info.element.bytes;
  if (array.bytes.empty())
    os << "[]";
  else
    printNested(os, array.bytes, array.info, 0,
                !printsAll && count > kMaxPrintedElements);
  os << '\n';
}

bool mlir::kerf::isLiteral(StringRef text) {
  double value = 0;
  return text == "true" || text == "false" || to_float(text, value);
}

static std::optional<APInt> parseBits(StringRef text,
                                      const ElementInfo &element) {
  if (element.kind == Kind::Float) {
    if (text.starts_with("-") &&
        !APFloat::semanticsHasSignedRepr(*element.floatFormat))
      return std::nullopt;
    APFloat value(*element.floatFormat);
    Expected<APFloat::opStatus> status =
        value.convertFromString(text, APFloat::rmNearestTiesToEven);
    if (errorToBool(status.takeError()) || (*status & APFloat::opOverflow))
      return std::nullopt;
    return value.bitcastToAPInt();
  }
  if (element.kind == Kind::Bool && (text == "true" || text == "false"))
    return APInt(1, text == "true");

  bool isNegative = text.consume_front("-");
  APInt value;
  if (element.kind == Kind::Complex ||
      (!isNegative && text.consume_front("+") && text.empty()) ||
      text.getAsInteger(10, value))
    return std::nullopt;
  value = value.zext(value.getBitWidth() + 1);
  if (isNegative)
    value.negate();
  bool isUnsigned =
      element.kind == Kind::Unsigned || element.kind == Kind::Bool;
  if (isUnsigned ? value.isNegative() || !value.isIntN(element.bits)
                 : !value.isSignedIntN(element.bits))
    return std::nullopt;
  return value.sextOrTrunc(element.bits);
}

Expected<Array> mlir::kerf::parseLiteral(StringRef text,
                                         const ElementInfo &element) {
  std::optional<APInt> bits = parseBits(text, element);
  if (!bits)
    return createStringError("expected a value of type " + element.name +
                             ", but found '" + text + "'");
  auto allocated = Array::allocate({element, {}});
  if (!allocated)
    return allocated.takeError();
  StoreIntToMemory(bits->zext(8 * element.bytes),
                   reinterpret_cast<uint8_t *>(allocated->second),
                   element.bytes);
  return std::move(allocated->first);
}
