//===- Arrays.cpp - NumPy's arrays ----------------------------------------===//

#include "Arrays.h"

#include <algorithm>
#include <cstdlib>
#include <cstring>
#include <utility>

#include <sys/mman.h>
#include <unistd.h>

using namespace kerf;
using namespace kerf::python;

//===----------------------------------------------------------------------===//
// Memory that begins on a cache line
//===----------------------------------------------------------------------===//

static constexpr size_t kLineBytes = 64;
/// NumPy asks for huge pages from this size on.
static constexpr size_t kHugeBytes = size_t(1) << 22;

namespace {
/// Lies just before the elements.
struct Header {
  void *block;
  size_t size;
};

/// NumPy's `PyDataMem_Handler`, by which an array resizes and frees its memory.
struct MemoryHandler {
  char name[127];
  uint8_t version;
  void *context;
  void *(*allocate)(void *, size_t);
  void *(*allocateZeros)(void *, size_t, size_t);
  void *(*reallocate)(void *, void *, size_t);
  void (*deallocate)(void *, void *, size_t);
};
} // namespace

static Header &getHeader(void *data) { return static_cast<Header *>(data)[-1]; }

static char *alignUp(char *address, size_t alignment) {
  return address + (-reinterpret_cast<uintptr_t>(address) & (alignment - 1));
}

/// glibc's `aligned_alloc` is slower than `malloc`, and reuses less memory.
static void *allocate(void *, size_t size) {
  auto *block =
      static_cast<char *>(std::malloc(size + sizeof(Header) + kLineBytes));
  if (!block)
    return nullptr;
  char *data = alignUp(block + sizeof(Header), kLineBytes);
  if (size >= kHugeBytes) {
    char *page = alignUp(data, getpagesize());
    madvise(page, data + size - page, MADV_HUGEPAGE);
  }
  getHeader(data) = {block, size};
  return data;
}

static void *allocateZeros(void *, size_t count, size_t size) {
  void *data = allocate(nullptr, count * size);
  return data ? std::memset(data, 0, count * size) : nullptr;
}

static void deallocate(void *, void *data, size_t) {
  if (data)
    std::free(getHeader(data).block);
}

static void *reallocate(void *, void *old, size_t size) {
  void *data = allocate(nullptr, size);
  if (data && old) {
    std::memcpy(data, old, std::min(size, getHeader(old).size));
    deallocate(nullptr, old, 0);
  }
  return data;
}

//===----------------------------------------------------------------------===//
// Arrays
//===----------------------------------------------------------------------===//

/// NumPy's `PyArray_NewFromDescr`, which takes over the reference to `dtype`.
using CreateArray = PyObject *(void *type, PyObject *dtype, int rank,
                               const Py_ssize_t *shape,
                               const Py_ssize_t *strides, void *data, int flags,
                               PyObject *prototype);

/// These are set once, and never freed.
static void *arrayType;
static CreateArray *createArray;
static PyObject *memoryHandler;

bool python::importNumPy() {
  // The table of the C API is in the module that defines `numpy.empty`.
  Ref object(PyImport_ImportModule("numpy"));
  for (const char *name : {"empty", "__self__", "_ARRAY_API"})
    if (object)
      object.reset(PyObject_GetAttrString(object.get(), name));
  auto **table = static_cast<void **>(
      object ? PyCapsule_GetPointer(object.get(), nullptr) : nullptr);
  if (!table)
    return false;
  arrayType = table[2];
  createArray = reinterpret_cast<CreateArray *>(table[94]);

  static MemoryHandler handler = {
      "kerf", 1, nullptr, allocate, allocateZeros, reallocate, deallocate};
  memoryHandler = PyCapsule_New(&handler, "mem_handler", nullptr);
  return memoryHandler;
}

Ref python::allocateArray(PyObject *dtype, int64_t elementBytes, int rank,
                          const Py_ssize_t *shape) {
  int64_t size = elementBytes;
  bool overflows = false;
  for (int axis = 0; axis < rank; ++axis)
    overflows |= __builtin_mul_overflow(size, shape[axis], &size);
  void *data = overflows || size < 0 ? nullptr : allocate(nullptr, size);
  if (!data)
    return Ref(PyErr_NoMemory());

  Ref object(createArray(arrayType, Py_NewRef(dtype), rank, shape,
                         /*strides=*/nullptr, data, Array::kWriteable,
                         /*prototype=*/nullptr));
  if (!object) {
    deallocate(nullptr, data, size);
    return nullptr;
  }
  auto *array = reinterpret_cast<Array *>(object.get());
  array->flags |= Array::kOwnsData;
  array->memoryHandler = Py_NewRef(memoryHandler);
  return object;
}

static std::pair<uintptr_t, uintptr_t> getBounds(const Array &array,
                                                 int64_t elementBytes) {
  auto begin = reinterpret_cast<uintptr_t>(array.data);
  uintptr_t end = begin + elementBytes;
  for (int axis = 0; axis < array.rank; ++axis) {
    if (array.shape[axis] == 0)
      return {0, 0};
    Py_ssize_t reach = (array.shape[axis] - 1) * array.strides[axis];
    (reach < 0 ? begin : end) += reach;
  }
  return {begin, end};
}

bool python::mayOverlap(const Array &first, int64_t firstElementBytes,
                        const Array &second, int64_t secondElementBytes) {
  auto [firstBegin, firstEnd] = getBounds(first, firstElementBytes);
  auto [secondBegin, secondEnd] = getBounds(second, secondElementBytes);
  return firstBegin < secondEnd && secondBegin < firstEnd;
}
