//===- NpyHeader.cpp - The header of a NumPy .npy file --------------------===//
//
// The format is that of numpy.lib.format: a magic string, a version, a length,
// and a Python dictionary with the keys 'descr', 'fortran_order' and 'shape'.
//
//===----------------------------------------------------------------------===//

#include "Tools/NpyHeader.h"
#include "kerf/Index/Subscript.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/EndianStream.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;
using namespace mlir::kerf;

static constexpr StringLiteral kKeys[] = {"descr", "fortran_order", "shape"};
static constexpr size_t kDataAlignment = 64;

/// Returns the beginning of `text`, in a form that fits in a message.
static std::string excerpt(StringRef text) {
  std::string escaped;
  raw_string_ostream os(escaped);
  printEscapedString(text.take_front(24).rtrim(), os);
  return '"' + escaped + '"';
}

namespace {
class DictionaryParser {
public:
  explicit DictionaryParser(StringRef text) : rest(text) {}

  Error parse(NpyHeader &header) {
    if (!consume("{"))
      return expected("'{'");
    StringSet<> keys;
    while (!consume("}")) {
      StringRef start = rest;
      StringRef key = parseString().value_or("");
      if (!is_contained(kKeys, key)) {
        rest = start;
        return expected("'descr', 'fortran_order' or 'shape'");
      }
      if (!consume(":"))
        return expected("':'");
      if (Error error = parseValue(key, header))
        return error;
      keys.insert(key);
      if (!consume(",") && !rest.starts_with("}"))
        return expected("',' or '}'");
    }
    if (!rest.trim().empty())
      return expected("nothing after '}'");
    for (StringRef key : kKeys)
      if (!keys.contains(key))
        return createStringError("expected the key '" + key +
                                 "' in the header, but found none");
    return Error::success();
  }

private:
  bool consume(StringRef token) {
    rest = rest.ltrim();
    return rest.consume_front(token);
  }

  Error expected(StringRef what) const {
    return createStringError("expected " + what + " in the header, but found " +
                             excerpt(rest));
  }

  std::optional<StringRef> parseString() {
    for (StringRef quote : {"'", "\""}) {
      if (!consume(quote))
        continue;
      StringRef text = rest.substr(0, rest.find(quote));
      rest = rest.drop_front(text.size());
      return consume(quote) ? std::optional(text) : std::nullopt;
    }
    return std::nullopt;
  }

  Error parseValue(StringRef key, NpyHeader &header) {
    if (key == "descr")
      return parseType(header);
    if (key == "shape")
      return parseShape(header.shape);
    header.isFortranOrder = consume("True");
    return header.isFortranOrder || consume("False")
               ? Error::success()
               : expected("True or False");
  }

  Error parseType(NpyHeader &header) {
    StringRef start = rest.ltrim();
    StringRef type = parseString().value_or("");
    header.isBigEndian = type.starts_with(">");
    if (!type.empty() && StringRef("<>|=").contains(type.front()))
      type = type.drop_front();
    if (type.starts_with("O"))
      return createStringError(
          "expected numbers, but found an array of Python objects");
    header.kind = type.empty() ? '\0' : type.front();
    if (StringRef("biufcV").contains(header.kind) &&
        !type.drop_front().getAsInteger(10, header.elementBytes) &&
        header.elementBytes > 0 && header.elementBytes <= 32)
      return Error::success();
    rest = start;
    return expected("a numeric type");
  }

  Error parseShape(std::vector<int64_t> &shape) {
    shape.clear();
    if (!consume("("))
      return expected("a shape");
    while (!consume(")")) {
      if (shape.size() == kMaxRank)
        return createStringError("expected at most " + Twine(kMaxRank) +
                                 " axes, but found more");
      if (rest.starts_with("-") ||
          rest.consumeInteger(10, shape.emplace_back()))
        return expected("an extent in [0, 2^63)");
      // Python 2 marked long integers.
      consume("L");
      if (!consume(",") && !rest.starts_with(")"))
        return expected("',' or ')'");
    }
    return Error::success();
  }

  StringRef rest;
};
} // namespace

static std::string describeOtherFile(StringRef file) {
  if (file.empty())
    return "an empty file";
  if (file.starts_with("PK\x03\x04"))
    return "an archive such as .npz; save the array with numpy.save";
  return "one that begins with " + excerpt(file);
}

Expected<NpyHeader> NpyHeader::consume(StringRef &file) {
  if (!file.consume_front(kMagic))
    return createStringError("expected a .npy file, but found " +
                             describeOtherFile(file));
  size_t lengthBytes = file.starts_with("\x01") ? 2 : 4;
  if (file.size() < 2 + lengthBytes)
    return createStringError(
        formatv("expected a header, but the file ends after {0} bytes",
                kMagic.size() + file.size()));
  unsigned major = file.bytes_begin()[0], minor = file.bytes_begin()[1];
  if (major < 1 || major > 3 || minor != 0)
    return createStringError(
        formatv("expected format version 1.0, 2.0 or 3.0, but found {0}.{1}",
                major, minor));
  size_t length = lengthBytes == 2 ? support::endian::read16le(file.data() + 2)
                                   : support::endian::read32le(file.data() + 2);
  file = file.drop_front(2 + lengthBytes);
  if (file.size() < length)
    return createStringError(
        formatv("expected a header of {0} bytes, but the file ends after {1}",
                length, file.size()));
  NpyHeader header;
  if (Error error = DictionaryParser(file.take_front(length)).parse(header))
    return error;
  file = file.drop_front(length);
  return header;
}

void NpyHeader::write(raw_ostream &os) const {
  std::string text = formatv(
      "{{'descr': '{0}{1}{2}', 'fortran_order': False, 'shape': ({3:$[, "
      "]}{4}), }",
      elementBytes == 1 || kind == 'V' ? '|' : '<', kind, elementBytes,
      make_range(shape.begin(), shape.end()), shape.size() == 1 ? "," : "");
  size_t prefixBytes = kMagic.size() + 4;
  text.resize(alignTo(prefixBytes + text.size() + 1, kDataAlignment) -
                  prefixBytes,
              ' ');
  text.back() = '\n';
  os << kMagic << '\x01' << '\x00';
  support::endian::write<uint16_t>(os, text.size(), endianness::little);
  os << text;
}

std::string NpyHeader::getTypeName() const {
  std::string bits = std::to_string(8 * elementBytes);
  switch (kind) {
  case 'b':
    return "bool";
  case 'i':
    return "int" + bits;
  case 'u':
    return "uint" + bits;
  case 'f':
    return "float" + bits;
  case 'c':
    return "complex" + bits;
  default:
    return "void" + bits;
  }
}
