//===- ArrayText.cpp - Arrays as people read and type them ----------------===//

#include "Tools/ArrayText.h"
#include "llvm/ADT/APFloat.h"
#include "llvm/ADT/APSInt.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace mlir::kerf;
using Kind = ElementInfo::Kind;

static APInt loadBits(StringRef bytes, unsigned bits) {
  APInt value(8 * bytes.size(), 0);
  LoadIntFromMemory(value, bytes.bytes_begin(), bytes.size());
  return value.trunc(bits);
}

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
    part.bits = 4 * bytes.size();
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
                        const BufferInfo &info, size_t depth) {
  if (depth == info.shape.size())
    return printElement(os, bytes, info.element);
  size_t size = bytes.size() / info.shape[depth];
  os << '[';
  for (int64_t i = 0; i < info.shape[depth]; ++i) {
    if (i > 0 && depth + 1 == info.shape.size())
      os << ", ";
    else if (i > 0)
      (os << ",\n").indent(depth + 1);
    printNested(os, bytes.substr(i * size, size), info, depth + 1);
  }
  os << ']';
}

void mlir::kerf::printArray(raw_ostream &os, const Array &array) {
  os << "tensor<" << array.info.str() << ">\n";
  if (array.bytes.empty())
    os << "[]";
  else
    printNested(os, array.bytes, array.info, 0);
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
