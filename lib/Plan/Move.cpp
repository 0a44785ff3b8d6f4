//===- Move.cpp - Strided copies between buffers --------------------------===//

#include "Plan/Move.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/Sequence.h"

using namespace mlir::kerf;
using namespace mlir::kerf::plan;

bool Axis::hasConstantStrides() const {
  return sourceStride.isConstant() && destStride.isConstant() &&
         llvm::all_of(otherStrides, std::mem_fn(&Polynomial::isConstant));
}

Axis Axis::scale(const Polynomial &count, const Polynomial &factor) const {
  Axis scaled{count, sourceStride * factor, destStride * factor};
  for (const Polynomial &stride : otherStrides)
    scaled.otherStrides.push_back(stride * factor);
  return scaled;
}

void Axis::substitute(Symbol symbol, int64_t value) {
  for (Polynomial *one : {&count, &sourceStride, &destStride})
    *one = one->substitute(symbol, value);
  for (Polynomial &stride : otherStrides)
    stride = stride.substitute(symbol, value);
}

void Move::substitute(Symbol symbol, int64_t value) {
  for (size_t i : llvm::seq(getNumSources()))
    getSource(i).offset = getSource(i).offset.substitute(symbol, value);
  dest.offset = dest.offset.substitute(symbol, value);
  for (Axis &axis : axes)
    axis.substitute(symbol, value);
}

Axis Move::createAxis(const Polynomial &count, const Polynomial &sourceStride,
                      const Polynomial &destStride) const {
  Axis axis{count, sourceStride, destStride};
  axis.otherStrides.resize(otherSources.size());
  return axis;
}

void Move::advance(const Axis &axis, const Polynomial &steps) {
  for (size_t i : llvm::seq(getNumSources()))
    getSource(i).offset += steps * axis.getStride(i);
  dest.offset += steps * axis.destStride;
}

Polynomial Move::getNumBytes() const {
  Polynomial bytes = getBytesWritten();
  for (const Axis &axis : axes)
    bytes = bytes * axis.count;
  return bytes;
}

Polynomial Move::getDestRun() const {
  Polynomial run = getBytesWritten();
  for (const Axis &axis : llvm::reverse(axes))
    if (axis.destStride == run)
      run = run * axis.count;
  return run;
}

Polynomial mlir::kerf::plan::getNumBytes(ArrayRef<Move> moves) {
  Polynomial bytes;
  for (const Move &move : moves)
    bytes += move.getNumBytes();
  return bytes;
}

int64_t mlir::kerf::plan::getDistance(const Polynomial &stride) {
  std::optional<int64_t> constant = stride.getConstant();
  return constant && *constant != INT64_MIN ? std::abs(*constant) : INT64_MAX;
}

std::optional<int64_t> mlir::kerf::plan::getBlockBytes(ArrayRef<Move> moves) {
  for (const Move &move : moves)
    for (const Axis &axis : move.axes)
      if (!axis.count.isConstant() || axis.isTable())
        return std::nullopt;
  return getNumBytes(moves).getConstant();
}

void Move::simplify() {
  std::vector<Axis> kept;
  for (Axis &axis : axes) {
    if (axis.count == 1)
      continue;
    if (!kept.empty() &&
        kept.back() == axis.scale(kept.back().count, axis.count)) {
      axis.count = axis.count * kept.back().count;
      axis.likelyMax = INT64_MAX;
      kept.pop_back();
    }
    kept.push_back(std::move(axis));
  }
  axes = std::move(kept);
}

Move Move::take(const Polynomial &first, const Polynomial &count) const {
  Move part = *this;
  part.advance(axes.front(), first);
  part.axes.front().count = count;
  return part;
}

Move Move::at(const Polynomial &index) const {
  Move iteration = take(index, 1);
  iteration.axes.erase(iteration.axes.begin());
  return iteration;
}

void mlir::kerf::plan::print(llvm::raw_ostream &os, ArrayRef<Move> moves,
                             SymbolNamer name, unsigned indent) {
  for (const Move &move : moves) {
    os.indent(indent);
    if (move.conversion)
      os << "conversion " << move.conversion->id << " of ";
    for (size_t i : llvm::seq(move.getNumSources()))
      os << (i == 0 ? "" : "and ") << "buffer " << move.getSource(i).buffer
         << " at " << move.getSource(i).offset.str(name) << ' ';
    os << "to buffer " << move.dest.buffer << " at "
       << move.dest.offset.str(name) << ':';
    for (const Axis &axis : move.axes) {
      os << " [" << axis.count.str(name) << " by ";
      if (axis.isTable()) {
        os << "a table]";
        continue;
      }
      for (size_t i : llvm::seq(move.getNumSources()))
        os << axis.getStride(i).str(name) << ", ";
      os << axis.destStride.str(name) << ']';
    }
    os << '\n';
  }
}

Move plan::createNest(const Selection &selection, ArrayRef<Layout> sources,
                      const Layout &dest) {
  auto getBytes = [&](const Layout &layout, const Point &point,
                      Polynomial elements = 0) {
    for (auto [coordinate, stride] : llvm::zip_equal(point, layout.strides))
      elements += coordinate * stride;
    return elements * layout.elementBytes;
  };
  auto getAddress = [&](const Layout &layout, const Point &point) {
    return Address{layout.buffer, getBytes(layout, point, layout.offset)};
  };
  const Layout &source = sources.consume_front();
  Move move{{getAddress(source, selection.origin)},
            getAddress(dest, selection.destOrigin),
            {}};
  for (auto [layout, other] : llvm::zip_equal(sources, selection.otherOrigins))
    move.otherSources.push_back({getAddress(layout, other)});
  for (const Selection::Direction &direction : selection.directions) {
    Axis &axis = move.axes.emplace_back(
        Axis{direction.count, getBytes(source, direction.step),
             getBytes(dest, direction.destStep)});
    for (auto [layout, step] : llvm::zip_equal(sources, direction.otherSteps))
      axis.otherStrides.push_back(getBytes(layout, step));
  }
  return move;
}
