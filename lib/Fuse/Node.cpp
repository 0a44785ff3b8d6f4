//===- Node.cpp - Composes nodes ------------------------------------------===//

#include "Fuse/Node.h"

using namespace mlir;
using namespace mlir::kerf;
using lattice::Polynomial;
using Kind = Movement::Kind;

Node kerf::createJoin(size_t axis, std::vector<Node> parts,
                      function_ref<Polynomial(const Polynomial &)> abbreviate) {
  Node node{Kind::Join, /*source=*/nullptr, parts.front().shape};
  node.axis = axis;
  lattice::Partition &partition = node.partition;
  partition.bounds = {0};
  for (const Node &part : parts) {
    const Polynomial &extent = part.shape[axis];
    partition.extents.push_back(extent);
    partition.bounds.push_back(abbreviate(partition.bounds.back() + extent));
    partition.isConstant &= extent.isConstant();
  }
  node.shape[axis] = partition.bounds.back();
  node.parts = std::move(parts);
  return node;
}

/// Keeps `count` indices of `axis` of a read or a fill.
static Node narrow(Node node, size_t axis, const Polynomial &start,
                   const Polynomial &count, int64_t step = 1) {
  node.shape[axis] = count;
  if (node.kind == Kind::Read) {
    node.map.origin[axis] += start;
    node.map.steps[axis][axis] = step;
  }
  return node;
}

static std::optional<Node> insertAlong(size_t axis, const Node &base,
                                       const Node &part,
                                       ArrayRef<Polynomial> starts,
                                       ArrayRef<int64_t> steps) {
  if (axis == starts.size())
    return part;
  const Polynomial &start = starts[axis], &count = part.shape[axis];
  int64_t step = count == 1 ? 1 : steps[axis];
  auto isNegative = [](const Polynomial &number) {
    return number.getConstant().value_or(0) < 0;
  };
  if (step != 1 &&
      (!count.isConstant() || count.getConstantPart() > kMaxInt / 2 / step))
    return std::nullopt;

  // With the gap after the last element, all periods are alike.
  Polynomial hull = count * step, after = base.shape[axis] - start - hull;
  if (after.getConstant().value_or(-1) < 0) {
    hull += 1 - step;
    after += step - 1;
  }
  std::optional<Node> inside = insertAlong(
      axis + 1, narrow(base, axis, start, count, step), part, starts, steps);
  if (!inside || isNegative(start) || isNegative(after))
    return std::nullopt;

  if (step != 1) {
    Node gaps = narrow(base, axis, start, hull);
    Node sieve{Kind::Insert, /*source=*/nullptr, gaps.shape};
    sieve.axis = axis;
    sieve.period = step;
    sieve.parts = {std::move(*inside), std::move(gaps)};
    inside = std::move(sieve);
  }
  if (start == 0 && after == 0)
    return inside;
  return createJoin(axis,
                    {narrow(base, axis, 0, start), std::move(*inside),
                     narrow(base, axis, start + hull, after)},
                    [](const Polynomial &sum) { return sum; });
}

std::optional<Node> kerf::createInsertion(Node base, const Node &part,
                                          ArrayRef<Polynomial> starts,
                                          ArrayRef<int64_t> steps) {
  if (llvm::is_contained(part.shape, 0))
    return base;
  if (base.kind == Kind::Alias) {
    lattice::Point zero(base.shape.size());
    base.kind = Kind::Read;
    base.map = {zero, std::vector(zero.size(), zero)};
    for (auto [axis, step] : llvm::enumerate(base.map.steps))
      step[axis] = 1;
  }
  std::optional<Node> node = insertAlong(0, base, part, starts, steps);
  if (node)
    node->shape = base.shape;
  return node;
}
