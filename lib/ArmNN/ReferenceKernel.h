//===- ReferenceKernel.h - What Arm NN's strided slice does -----*- C++ -*-===//

#ifndef KERF_LIB_ARMNN_REFERENCEKERNEL_H
#define KERF_LIB_ARMNN_REFERENCEKERNEL_H

#include "kerf/Index/Descriptor.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/Support/MathExtras.h"

#include <algorithm>

namespace mlir::kerf::armnn {

/// The loop of the reference kernel over one axis.
struct Loop {
  int64_t getSpan() const { return stride > 0 ? stop - start : start - stop; }

  /// Returns the indices that it visits, if nothing overflows.
  AxisWindow getWindow() const {
    Term count = ceilDiv(max(getSpan(), 0), std::abs(stride));
    return AxisWindow{start, count, stride}.normalize();
  }

  int64_t start;
  int64_t stop;
  int64_t stride;
};

/// One entry of a descriptor as Arm NN reads it: entry i is always axis i.
struct Entry {
  Entry(const Descriptor &descriptor, size_t axis, int64_t extent)
      : begin(descriptor.begin[axis]), end(descriptor.end[axis]),
        stride(descriptor.stride[axis]),
        masksBegin(descriptor.beginMask >> axis & 1),
        masksEnd(descriptor.endMask >> axis & 1),
        shrinks(descriptor.shrinkAxisMask >> axis & 1), extent(extent) {}

  int64_t wrap(int64_t bound) const {
    return bound < 0 ? bound + extent : bound;
  }

  /// Whatever the stride, this is clamped to an element.
  int64_t getStart() const {
    int64_t start = !masksBegin ? wrap(begin) : stride > 0 ? 0 : extent;
    return std::max<int64_t>(0, std::min(start, extent - 1));
  }

  int64_t getStop() const {
    if (shrinks)
      return getStart() + 1;
    if (stride > 0)
      return masksEnd ? extent : std::clamp<int64_t>(wrap(end), 0, extent);
    return masksEnd ? -1 : std::clamp<int64_t>(wrap(end), -1, extent - 1);
  }

  Loop getLoop() const { return {getStart(), getStop(), stride}; }

  /// Returns the extent that shape inference finds, in 32 bits that wrap.
  int64_t inferExtent() const {
    int64_t magnitude = std::abs(stride);
    int64_t sum = llvm::SignExtend64<32>(getLoop().getSpan() + magnitude - 1);
    return std::max<int64_t>(0, sum / llvm::SignExtend64<32>(magnitude));
  }

  int64_t begin;
  int64_t end;
  int64_t stride;
  bool masksBegin;
  bool masksEnd;
  bool shrinks;
  int64_t extent;
};

/// What Arm NN makes of a descriptor.
struct Behaviour {
  /// The inferred shape. It is absent if inference reads past the input's axes.
  std::optional<llvm::SmallVector<int64_t>> shape;
  llvm::SmallVector<Loop> loops;
  /// The entries whose bounds inference reads.
  llvm::SmallVector<size_t> inferred;
};

/// `descriptor` has an entry for each of the at most four axes of `shape`, and
/// the bounds that are read fit in 32 bits. Without `readsMasks`, the ellipsis
/// and new-axis masks have no effect.
Behaviour predict(llvm::ArrayRef<int64_t> shape, const Descriptor &descriptor,
                  bool readsMasks);

} // namespace mlir::kerf::armnn

#endif // KERF_LIB_ARMNN_REFERENCEKERNEL_H
