//===- Inputs.cpp - The arrays that a tool calls a function on ------------===//

#include "Tools/Inputs.h"
#include "Tools/Array.h"
#include "Tools/SourceFile.h"
#include "llvm/ADT/APFloat.h"
#include "llvm/Support/FormatVariadic.h"

#include <random>

using namespace llvm;
using namespace mlir::kerf;
using Kind = ElementInfo::Kind;

static Expected<Array> readInput(StringRef argument, const BufferInfo &info) {
  if (info.shape.empty() && isLiteral(argument))
    return parseLiteral(argument, info.element);
  auto file = readFile(argument, /*isText=*/false);
  if (!file)
    return file.takeError();
  Expected<Array> array = readNpy(std::move(*file), info);
  if (!array || isAddrAligned(Array::kAlignment, array->bytes.data()))
    return array;
  auto aligned = Array::allocate(array->info);
  if (!aligned)
    return aligned.takeError();
  copy(array->bytes, aligned->second);
  return std::move(aligned->first);
}

/// Returns the bits of a small number, or of one part of a complex one.
static APInt getBits(unsigned number, const ElementInfo &element) {
  if (!element.floatFormat)
    return APInt(element.bits, number, /*isSigned=*/false,
                 /*implicitTrunc=*/true);
  return APFloat(*element.floatFormat, number).bitcastToAPInt();
}

/// The elements are 1, 2 or 3. Arbitrary bits would be slow subnormal floats,
/// divisors of 0, and positions far outside of a table.
static Expected<Array> createRandomInput(const BufferInfo &info,
                                         std::minstd_rand &random) {
  const ElementInfo &element = info.element;
  auto allocated = Array::allocate({element, info.shape});
  if (!allocated)
    return allocated.takeError();
  size_t width = element.bytes / (element.kind == Kind::Complex ? 2 : 1);
  std::array<SmallVector<uint8_t, 16>, 3> numbers;
  for (auto [i, bytes] : enumerate(numbers)) {
    bytes.resize(width);
    StoreIntToMemory(getBits(i + 1, element).zext(8 * width), bytes.data(),
                     width);
  }
  // A memref's layout may give several elements one place.
  size_t numChoices = info.strides.empty() ? numbers.size() : 1;
  for (size_t at = 0; at < allocated->first.bytes.size(); at += width)
    copy(numbers[random() % numChoices], allocated->second + at);
  return std::move(allocated->first);
}

static bool mayBeIndex(const BufferInfo &info) {
  bool isSingle =
      all_of(info.shape, [](int64_t extent) { return extent == 1; });
  return info.element.name == "index" ||
         (isSingle &&
          is_contained({Kind::Signless, Kind::Signed, Kind::Unsigned},
                       info.element.kind));
}

/// Fails if the work of a function depends on more than its types.
static Error checkCanBeRandom(const Signature &signature) {
  auto refuse = [&](const Twine &reason) {
    return createStringError("cannot make up inputs for @" + signature.name +
                             ", since " + reason);
  };
  for (auto [i, info] : enumerate(signature.inputs)) {
    if (!info.isStatic())
      return refuse(formatv("input {0} has a dynamic extent", i));
    if (mayBeIndex(info))
      return refuse(formatv("input {0} may be a run-time index", i));
  }
  for (auto [i, info] : enumerate(signature.results))
    if (!info.isStatic())
      return refuse(formatv("result {0} has a dynamic extent", i));
  return Error::success();
}

Error Inputs::blame(size_t index, Error error) const {
  std::string name = isRandom() ? "random input " + std::to_string(index)
                                : "--input=" + arguments[index];
  return createStringError(name + ": " + toString(std::move(error)));
}

Expected<ArrayRef<Array>> Inputs::get(const Signature &signature) {
  if (isRandom()) {
    if (Error error = checkCanBeRandom(signature))
      return error;
  } else if (arguments.size() != signature.inputs.size()) {
    return createStringError(
        formatv("expected {0} --input for @{1}, but found {2}",
                signature.inputs.size(), signature.name, arguments.size()));
  }
  std::minstd_rand random(signature.inputs.size());
  for (size_t i : seq(arrays.size(), signature.inputs.size())) {
    BufferInfo info = signature.inputs[i];
    if (areSigned && info.element.kind == Kind::Signless)
      info.element.kind = Kind::Signed;
    Expected<Array> array = isRandom() ? createRandomInput(info, random)
                                       : readInput(arguments[i], info);
    if (!array)
      return blame(i, array.takeError());
    arrays.push_back(std::move(*array));
  }
  return arrays;
}
