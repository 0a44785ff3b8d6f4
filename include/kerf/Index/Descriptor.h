//===- Descriptor.h - Arm NN's strided-slice descriptor ---------*- C++ -*-===//

#ifndef KERF_INDEX_DESCRIPTOR_H
#define KERF_INDEX_DESCRIPTOR_H

#include "kerf/Index/Subscript.h"

namespace mlir::kerf {

/// The highest input rank that Arm NN accepts.
inline constexpr size_t kMaxDescriptorRank = 4;

/// A slice as Arm NN and TensorFlow state it. Entry i has bit i of each mask.
struct Descriptor {
  std::vector<int64_t> begin;
  std::vector<int64_t> end;
  std::vector<int64_t> stride;
  uint32_t beginMask = 0;
  uint32_t endMask = 0;
  uint32_t ellipsisMask = 0;
  uint32_t newAxisMask = 0;
  uint32_t shrinkAxisMask = 0;

  /// Returns what the masks make of an entry.
  SubscriptKind getKind(size_t entry) const;

  /// Returns the same slice in NumPy's terms. The three vectors must be of one
  /// length.
  std::vector<Subscript> getSubscripts() const;
};

/// Returns the first of the rules D6-D10 and S1-S4 that is known to be broken.
std::optional<Violation> checkDescriptor(const Shape &shape,
                                         const Descriptor &descriptor);

} // namespace mlir::kerf

#endif // KERF_INDEX_DESCRIPTOR_H
