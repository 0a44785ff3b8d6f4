//===- Descriptor.cpp - Arm NN's strided-slice descriptor -----------------===//

#include "kerf/Index/Descriptor.h"

#include <bitset>
#include <cassert>
#include <tuple>

using namespace mlir::kerf;
using std::to_string;

static bool hasBit(uint32_t mask, size_t entry) {
  return entry < 32 && (mask >> entry & 1);
}

SubscriptKind Descriptor::getKind(size_t entry) const {
  if (hasBit(ellipsisMask, entry))
    return SubscriptKind::Ellipsis;
  if (hasBit(newAxisMask, entry))
    return SubscriptKind::NewAxis;
  return hasBit(shrinkAxisMask, entry) ? SubscriptKind::Index
                                       : SubscriptKind::Range;
}

std::vector<Subscript> Descriptor::getSubscripts() const {
  assert(begin.size() == end.size() && begin.size() == stride.size() &&
         "vectors of unequal length");
  std::vector<Subscript> subscripts(begin.size());
  for (size_t i = 0; i < subscripts.size(); ++i) {
    Subscript &subscript = subscripts[i];
    subscript.kind = getKind(i);
    if (subscript.kind == SubscriptKind::Index)
      subscript.begin = begin[i];
    if (subscript.kind != SubscriptKind::Range)
      continue;
    if (!hasBit(beginMask, i))
      subscript.begin = begin[i];
    if (!hasBit(endMask, i))
      subscript.end = end[i];
    subscript.step = stride[i];
  }
  return subscripts;
}

/// Checks the rules that are Arm NN's own.
static std::optional<Violation> checkArmNNRules(size_t rank,
                                                const Descriptor &descriptor) {
  if (rank > kMaxDescriptorRank)
    return Violation{"D6", "the input has rank " + to_string(rank) +
                               ", but at most " +
                               to_string(kMaxDescriptorRank) + " is allowed"};
  for (auto [rule, name, size] :
       {std::tuple("D7", "begin", descriptor.begin.size()),
        std::tuple("D8", "end", descriptor.end.size()),
        std::tuple("D9", "stride", descriptor.stride.size())})
    if (size != rank)
      return Violation{rule, name + (" has " + to_string(size)) +
                                 (size == 1 ? " entry" : " entries") +
                                 ", but the input has rank " + to_string(rank)};
  for (size_t i = 0; i < rank; ++i)
    if (descriptor.stride[i] == 0)
      return Violation{"D10", "stride[" + to_string(i) + "] is 0"};
  return std::nullopt;
}

std::optional<Violation>
mlir::kerf::checkDescriptor(const Shape &shape, const Descriptor &descriptor) {
  if (auto violation = checkArmNNRules(shape.size(), descriptor))
    return violation;
  if (size_t bits = std::bitset<32>(descriptor.ellipsisMask).count(); bits > 1)
    return Violation{
        "S1", "ellipsis_mask " + to_string(descriptor.ellipsisMask) + " has " +
                  to_string(bits) + " bits set, but at most one is allowed"};
  if (auto violation = checkSubscripts(shape, descriptor.getSubscripts()))
    return violation;
  for (size_t i = 0; i < shape.size(); ++i)
    if (descriptor.getKind(i) == SubscriptKind::Index &&
        descriptor.stride[i] < 0)
      return Violation{"S4", "entry " + to_string(i) +
                                 " shrinks its axis, but has the negative "
                                 "stride " +
                                 to_string(descriptor.stride[i])};
  return std::nullopt;
}
