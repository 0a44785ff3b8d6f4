//===- Npy.cpp - Reads and writes NumPy's .npy files ----------------------===//

#include "Tools/Array.h"
#include "Tools/NpyHeader.h"
#include "llvm/ADT/APFloat.h"
#include "llvm/ADT/APSInt.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

#include <sys/mman.h>

using namespace llvm;
using namespace mlir::kerf;

using Kind = ElementInfo::Kind;

/// Returns the NumPy kinds that `element` is read from. It is written as the
/// first. A format that NumPy lacks is its bits.
static StringRef getKinds(const ElementInfo &element) {
  bool isWide = is_contained({&APFloat::IEEEsingle(), &APFloat::IEEEdouble()},
                             element.floatFormat);
  // What NumPy calls longdouble depends on the machine.
  bool isLongDouble = element.floatFormat &&
                      APFloat::semanticsPrecision(*element.floatFormat) ==
                          std::numeric_limits<long double>::digits;
  if (element.kind == Kind::Complex)
    return isWide ? "c" : isLongDouble ? "cV" : "V";
  if (element.bytes > 8)
    return isLongDouble ? "fV" : "V";
  // Of the 8-bit floats of ml_dtypes, this one alone is saved as a float.
  if (element.floatFormat == &APFloat::Float8E5M2())
    return "uVf";
  switch (element.kind) {
  case Kind::Bool:
    return "b";
  case Kind::Signless:
    return "iu";
  case Kind::Signed:
    return "i";
  case Kind::Unsigned:
    return "u";
  default:
    return isWide || element.floatFormat == &APFloat::IEEEhalf() ? "f" : "uV";
  }
}

static NpyHeader getHeader(const BufferInfo &info) {
  NpyHeader header;
  header.kind = getKinds(info.element).front();
  header.elementBytes = info.element.bytes;
  header.shape = info.shape;
  return header;
}

static std::string describe(const NpyHeader &header) {
  auto extents = map_range(header.shape, [](int64_t extent) {
    return extent == kDynamicExtent ? "?" : std::to_string(extent);
  });
  return header.getTypeName() + " of shape (" + join(extents, ", ") + ")";
}

/// Keeps a file that is being copied from doubling the memory in use. With
/// glibc, `dontNeedIfMmap` does nothing.
static void releasePages(const MemoryBuffer &file) {
  if (file.getBufferKind() == MemoryBuffer::MemoryBuffer_MMap)
    madvise(const_cast<char *>(file.getBufferStart()), file.getBufferSize(),
            MADV_DONTNEED);
}

/// Copies `data`, which is in `file`, to `dest` in row-major order and
/// little-endian.
static void normalize(const NpyHeader &header, const MemoryBuffer &file,
                      StringRef data, char *dest) {
  constexpr size_t kMaxResidentBytes = 16 << 20;
  // Walks the file in its own order, with a counter for each axis.
  size_t width = header.elementBytes;
  SmallVector<std::pair<int64_t, int64_t>> axes;
  auto stride = int64_t(width);
  for (int64_t extent : reverse(header.shape))
    axes.emplace_back(extent, std::exchange(stride, stride * extent));
  if (header.isFortranOrder)
    std::reverse(axes.begin(), axes.end());
  SmallVector<int64_t> counters(axes.size());

  size_t part = header.kind == 'c' ? width / 2 : width;
  for (; !data.empty(); data = data.drop_front(width)) {
    if (data.size() % kMaxResidentBytes < width)
      releasePages(file);
    std::copy_n(data.data(), width, dest);
    if (header.isBigEndian)
      for (size_t first = 0; first < width; first += part)
        std::reverse(dest + first, dest + first + part);
    for (auto [counter, axis] : zip_equal(counters, axes)) {
      if (++counter < axis.first) {
        dest += axis.second;
        break;
      }
      dest -= (std::exchange(counter, 0) - 1) * axis.second;
    }
  }
}

/// Returns the bytes of a number: an element, or each part of a complex one.
static size_t getNumberBytes(const ElementInfo &element) {
  return element.bytes / (element.kind == Kind::Complex ? 2 : 1);
}

static bool hasPadding(const ElementInfo &element) {
  return element.bits < 8 * getNumberBytes(element);
}

/// Brings a file's numbers to their own bits, and leaves zeros around them.
static Error clearPadding(MutableArrayRef<char> data,
                          const ElementInfo &element, bool checksRange) {
  size_t width = getNumberBytes(element);
  for (size_t at = 0; at < data.size(); at += width) {
    // NumPy takes any byte but 0 for true.
    if (element.kind == Kind::Bool) {
      data[at] = data[at] != 0;
      continue;
    }
    APInt value = loadBits(StringRef(&data[at], width), 8 * width);
    if (checksRange &&
        (element.kind == Kind::Unsigned || !value.isSignedIntN(element.bits)) &&
        (element.kind == Kind::Signed || !value.isIntN(element.bits)))
      return createStringError(formatv(
          "expected values of type {0}, but element {1} is {2}", element.name,
          at / width, toString(value, 10, element.kind != Kind::Unsigned)));
    value.clearHighBits(8 * width - element.bits);
    StoreIntToMemory(value, reinterpret_cast<uint8_t *>(&data[at]), width);
  }
  return Error::success();
}

Expected<Array> mlir::kerf::readNpy(std::unique_ptr<MemoryBuffer> file,
                                    const BufferInfo &expected) {
  StringRef data = file->getBuffer();
  Expected<NpyHeader> header = NpyHeader::consume(data);
  if (!header)
    return header.takeError();
  if (!getKinds(expected.element).contains(header->kind) ||
      header->elementBytes != expected.element.bytes ||
      !all_of_zip(header->shape, expected.shape,
                  [](int64_t found, int64_t wanted) {
                    return wanted == kDynamicExtent || found == wanted;
                  }))
    return createStringError(formatv("expected {0} for {1}<{2}>, but found {3}",
                                     describe(getHeader(expected)),
                                     expected.isMemRef ? "memref" : "tensor",
                                     expected.str(), describe(*header)));
  std::optional<int64_t> size =
      getByteSize(header->shape, header->elementBytes);
  if (!size)
    return createStringError("the size of " + describe(*header) + " overflows");
  if (size_t(*size) > data.size())
    return createStringError(
        formatv("expected {0} bytes of data for {1}, but found {2}", *size,
                describe(*header), data.size()));
  // NumPy ignores what follows, but one that saves twice may mean either array.
  if (data.drop_front(*size).contains(NpyHeader::kMagic))
    return createStringError("expected one array, but a second one follows " +
                             describe(*header) + "; give each its own file");
  data = data.take_front(*size);

  const ElementInfo &element = expected.element;
  BufferInfo info{element, header->shape};
  if (!header->isBigEndian && !header->isFortranOrder && !hasPadding(element) &&
      isAddrAligned(Align(header->elementBytes), data.data()))
    return Array{std::move(info), data, std::move(file)};
  auto allocated = Array::allocate(std::move(info));
  if (!allocated)
    return allocated.takeError();
  normalize(*header, *file, data, allocated->second);
  if (hasPadding(element))
    if (Error error = clearPadding(
            {allocated->second, data.size()}, element,
            /*checksRange=*/StringRef("iu").contains(header->kind)))
      return error;
  return std::move(allocated->first);
}

void mlir::kerf::writeNpy(raw_ostream &os, const Array &array) {
  getHeader(array.info).write(os);
  const ElementInfo &element = array.info.element;
  if (!hasPadding(element)) {
    os << array.bytes;
    return;
  }
  // NumPy reads all bytes of a number, whose padding a kernel leaves undefined.
  bool isSigned = !element.floatFormat && element.kind != Kind::Bool &&
                  element.kind != Kind::Unsigned;
  SmallVector<uint8_t> number(getNumberBytes(element));
  for (size_t at = 0; at < array.bytes.size(); at += number.size()) {
    APSInt value(loadBits(array.bytes.substr(at, number.size()), element.bits),
                 !isSigned);
    StoreIntToMemory(value.extend(8 * number.size()), number.data(),
                     number.size());
    os << toStringRef(number);
  }
}
