//===- Bounds.cpp - The least and greatest of an array's integers ---------===//

#include "Bounds.h"

#include <algorithm>

using namespace kerf;
using namespace kerf::python;

namespace {
struct Axis {
  int64_t stride, extent;
};

struct Search {
  void visit(const char *data, const Axis *axes, int rank);

  int elementBytes;
  bool isSigned;
  int64_t least = INT64_MAX, greatest = INT64_MIN;
};
} // namespace

template <typename T>
[[gnu::always_inline]] static inline void searchAs(Search &search,
                                                   const char *data, Axis row) {
  const T *elements = reinterpret_cast<const T *>(data);
  T least = *elements, greatest = least;
  auto scan = [&](int64_t step) __attribute__((always_inline)) {
    for (int64_t i = 0; i < row.extent; ++i) {
      least = std::min(least, elements[i * step]);
      greatest = std::max(greatest, elements[i * step]);
    }
  };
  // A constant step lets the compiler vectorize.
  int64_t step = row.stride / int64_t(sizeof(T));
  step == 1 ? scan(1) : scan(step);
  search.least = std::min<int64_t>(search.least, least);
  search.greatest = std::max<int64_t>(search.greatest, greatest);
}

#ifdef __x86_64__
[[gnu::target_clones("default", "arch=x86-64-v3", "arch=x86-64-v4")]]
#endif
static void searchRow(Search &search, const char *data, Axis row) {
  switch (search.isSigned ? -search.elementBytes : search.elementBytes) {
  case -1:
    return searchAs<int8_t>(search, data, row);
  case 1:
    return searchAs<uint8_t>(search, data, row);
  case -2:
    return searchAs<int16_t>(search, data, row);
  case 2:
    return searchAs<uint16_t>(search, data, row);
  case -4:
    return searchAs<int32_t>(search, data, row);
  case 4:
    return searchAs<uint32_t>(search, data, row);
  default:
    return searchAs<int64_t>(search, data, row);
  }
}

/// The innermost axis comes first.
void Search::visit(const char *data, const Axis *axes, int rank) {
  if (rank == 1)
    return searchRow(*this, data, axes[0]);
  for (int64_t i = 0; i < axes[rank - 1].extent; ++i)
    visit(data + i * axes[rank - 1].stride, axes, rank - 1);
}

std::pair<int64_t, int64_t>
python::findBounds(const Array &array, int elementBytes, bool isSigned) {
  // Any order will do, so the axes go forward, in the order of memory.
  const char *data = array.data;
  Axis axes[Array::kMaxRank + 1];
  axes[0] = {elementBytes, 1};
  int rank = 1;
  for (int i = 0; i < array.rank; ++i) {
    int64_t stride = array.strides[i], extent = array.shape[i];
    if (extent == 0)
      return {0, 0};
    if (extent == 1 || stride == 0)
      continue;
    data += std::min<int64_t>(stride * (extent - 1), 0);
    axes[rank++] = {std::abs(stride), extent};
  }
  std::sort(axes + 1, axes + rank,
            [](Axis a, Axis b) { return a.stride < b.stride; });

  int last = 0;
  for (int i = 1; i < rank; ++i) {
    if (axes[i].stride == axes[last].stride * axes[last].extent)
      axes[last].extent *= axes[i].extent;
    else
      axes[axes[last].extent == 1 ? last : ++last] = axes[i];
  }
  Search search = {elementBytes, isSigned};
  search.visit(data, axes, last + 1);
  return {search.least, search.greatest};
}
