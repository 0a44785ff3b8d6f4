//===- ReferenceKernel.cpp - What Arm NN's strided slice does -------------===//
//
// From 24.08, shape inference and the kernel each apply the ellipsis and
// new-axis masks in their own way. Both still resolve entry i against axis i,
// whichever axis it then stands for. So they are right for some descriptors
// only.
//
//===----------------------------------------------------------------------===//

#include "ArmNN/ReferenceKernel.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/ADT/bit.h"

using namespace llvm;
using namespace mlir::kerf;
using namespace mlir::kerf::armnn;

namespace {
struct Masks {
  uint32_t ellipsis = 0;
  uint32_t newAxis = 0;
};
} // namespace

static bool has(uint32_t mask, size_t bit) { return mask >> bit & 1; }

static void inferShape(ArrayRef<Entry> entries, Masks masks,
                       Behaviour &result) {
  size_t rank = entries.size();
  size_t numAdded = popcount(masks.newAxis & ~masks.ellipsis &
                             maskTrailingOnes<uint32_t>(rank));
  size_t size = rank + numAdded;
  // An ellipsis is taken to cover one axis, and one more for each that is
  // added.
  size_t gapBegin = std::min<size_t>(countr_zero(masks.ellipsis), size);
  size_t gapEnd = std::min(gapBegin + 1 + numAdded, size);

  SmallVector<int64_t> shape;
  size_t numNew = 0;
  for (size_t i : seq(size)) {
    bool isInGap = i >= gapBegin && i < gapEnd;
    bool isNew = !isInGap && has(masks.newAxis,
                                 i < gapBegin ? i : i + gapBegin + 1 - gapEnd);
    if (isNew || (!isInGap && i >= rank && gapBegin < size)) {
      shape.push_back(1);
      numNew += isNew;
      continue;
    }
    if (i - numNew >= rank)
      return;
    int64_t extent = entries[i - numNew].extent;
    if (isInGap || i >= rank) {
      shape.push_back(extent);
      continue;
    }
    result.inferred.push_back(i);
    if (!entries[i].shrinks)
      shape.push_back(numNew ? std::min(entries[i].inferExtent(), extent)
                             : entries[i].inferExtent());
  }
  result.shape = shape;
}

static SmallVector<Loop> getLoops(ArrayRef<Entry> entries, Masks masks) {
  size_t rank = entries.size();
  // Beside a new axis, the ellipsis spreads to one neighbour.
  if (size_t at = countr_zero(masks.ellipsis & ~masks.newAxis);
      masks.newAxis != 0 && at < rank)
    masks.ellipsis |=
        1U << (at > 0 && has(masks.newAxis, at - 1) ? at - 1 : at + 1);

  SmallVector<Loop> loops;
  size_t source = 0;
  for (const Entry &entry : entries) {
    Loop loop = entry.getLoop();
    if (has(masks.ellipsis, source))
      loop = {0, entry.extent, entry.stride};
    else if (has(masks.newAxis, source))
      ++source;
    // The bounds of a later entry move up. Its stride does not.
    if (source > loops.size() && !has(masks.ellipsis, source))
      loop = source < rank
                 ? Loop{entries[source].getStart(), entries[source].getStop(),
                        entry.stride}
                 : Loop{0, masks.ellipsis ? 1 : entry.extent, entry.stride};
    loops.push_back(loop);
    ++source;
  }
  return loops;
}

Behaviour armnn::predict(ArrayRef<int64_t> shape, const Descriptor &descriptor,
                         bool readsMasks) {
  SmallVector<Entry> entries;
  for (auto [axis, extent] : enumerate(shape))
    entries.emplace_back(descriptor, axis, extent);
  Masks masks;
  if (readsMasks)
    masks = {descriptor.ellipsisMask, descriptor.newAxisMask};
  Behaviour result;
  inferShape(entries, masks, result);
  result.loops = getLoops(entries, masks);
  return result;
}
