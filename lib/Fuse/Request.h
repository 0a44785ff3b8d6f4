//===- Request.h - Elements that a root needs -------------------*- C++ -*-===//

#ifndef KERF_LIB_FUSE_REQUEST_H
#define KERF_LIB_FUSE_REQUEST_H

#include "Fuse/Tracer.h"

namespace mlir::kerf {

/// A root, as its requests address it: in the shape from before the reshapes
/// that end its graph.
struct Destination {
  Root &root;
  lattice::Point shape;
  bool isReshaped = false;
};

struct Request;
/// Unlike `std::vector`, moves its elements when it grows.
using Requests = SmallVector<Request, 0>;

/// A piece of a root that is still being traced.
struct Request {
  /// How the elements of a tensor are named.
  enum class Form : uint8_t {
    /// All of them, in order. There is no selection yet.
    Whole,
    /// By their row-major position, which a reshape does not change.
    Flat,
    /// By their coordinates.
    Shaped,
  };

  struct Read {
    Value source;
    Form form;
    Variable variable;
    /// Whether an index is computed from it.
    bool isIndex = false;
  };

  Destination *dest;
  Location loc;
  /// One for each source of the selection.
  SmallVector<Read, 1> reads;
  lattice::Selection selection = {};
  Recipe recipe = {};

  /// Makes `read` the first.
  void focus(size_t read);

  /// Replaces the first read, which is of the box of `node`, with reads of its
  /// sources. Appends the parts that the request is cut into to `out`. Fails if
  /// they are irregular, or beyond `limit`.
  LogicalResult forward(const Node &node, size_t limit, Requests &out) const;

  /// Returns true if an index is computed from an element that one picks.
  bool hasPickedIndex() const;

  /// Adds the request to its root, with its reads as they are.
  void finish(const IndexModel &indices) &&;
};

} // namespace mlir::kerf

#endif // KERF_LIB_FUSE_REQUEST_H
