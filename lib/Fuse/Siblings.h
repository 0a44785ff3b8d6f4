//===- Siblings.h - Which roots share a transfer ----------------*- C++ -*-===//

#ifndef KERF_LIB_FUSE_SIBLINGS_H
#define KERF_LIB_FUSE_SIBLINGS_H

#include "Fuse/Tracer.h"

namespace mlir::kerf {

/// Roots that one transfer computes.
struct Siblings {
  SmallVector<const Root *> roots;
  /// Where it goes. All that its pieces use is defined by then.
  Block::iterator position;
};

/// Groups the roots that read the same stretch of a tensor, and those that the
/// block only hands over, as far as they can be computed at one point. Moves
/// index arithmetic up to that point.
std::vector<Siblings> findSiblings(Block &block, const std::deque<Root> &roots,
                                   const IndexModel &indices);

} // namespace mlir::kerf

#endif // KERF_LIB_FUSE_SIBLINGS_H
