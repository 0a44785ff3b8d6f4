//===- Npy.cpp - Reads and writes NumPy's .npy files ----------------------===//

#include "Tools/Npy.h"
#include "Tools/NpyHeader.h"
#include "llvm/ADT/APFloat.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

#include <sys/mman.h>

using namespace llvm;
using namespace mlir::kerf;

/// Returns the NumPy kinds that `element` is read from. It is written as the
/// first. A format that NumPy lacks is its bits.
static StringRef getKinds(const ElementInfo &element) {
  using Kind = ElementInfo::Kind;
  bool isWide = is_contained({&APFloat::IEEEsingle(), &APFloat::IEEEdouble()},
                             element.floatFormat);
  if (element.kind == Kind::Complex)
    return isWide ? "c" : "V";
  if (element.bytes > 8)
    return "V";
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
    return createStringError(formatv(
        "expected {0} for tensor<{1}>, but found {2}",
        describe(getHeader(expected)), expected.str(), describe(*header)));
  std::optional<int64_t> size =
      getByteSize(header->shape, header->elementBytes);
  if (!size)
    return createStringError("the size of " + describe(*header) + " overflows");
  if (size_t(*size) != data.size())
    return createStringError(
        formatv("expected {0} bytes of data for {1}, but found {2}", *size,
                describe(*header), data.size()));

  BufferInfo info{expected.element, header->shape};
  if (!header->isBigEndian && !header->isFortranOrder &&
      isAddrAligned(Align(header->elementBytes), data.data()))
    return Array{std::move(info), data, std::move(file)};
  auto allocated = Array::allocate(std::move(info));
  if (!allocated)
    return allocated.takeError();
  normalize(*header, *file, data, allocated->second);
  return std::move(allocated->first);
}

void mlir::kerf::writeNpy(raw_ostream &os, const Array &array) {
  getHeader(array.info).write(os);
  os << array.bytes;
}
