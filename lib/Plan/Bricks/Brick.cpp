//===- Brick.cpp - Works out the extents of a brick -----------------------===//

#include "Plan/Bricks/Brick.h"
#include "llvm/ADT/Sequence.h"

using namespace mlir::kerf::plan;

/// What a matrix holds, so that it stays in the first-level cache beside the
/// lines that pass through. Images need more, to have runs of several vectors.
static constexpr int64_t kMatrixBytes = 16 << 10;
static constexpr int64_t kImagesBytes = 32 << 10;
/// The source's run has this many bytes, or half as many single ones.
static constexpr int64_t kSourceRunBytes = 128;
/// These bound the time that it takes to fill the table.
static constexpr int64_t kMaxRows = 256;
static constexpr int64_t kMaxImages = 64;

namespace {
/// An axis as a part of a run. Lengths count units.
struct Link {
  size_t axis;
  Polynomial count, step;
  /// The length of the run if it has all of the axes before this one.
  Polynomial reach;
  /// Whether it may follow those.
  Polynomial joins = 1;

  Polynomial getReach(const Polynomial &extent) const {
    return reach + step * (extent - 1);
  }
};

using Chain = SmallVector<Link>;

class Mason {
public:
  Mason(const Units &units, Definitions &define)
      : units(units), axes(units.move.axes), define(define) {}

  Brick choose();

private:
  Chain linkSource(bool isMatrix);
  Chain linkDest();
  Polynomial measure(const Chain &chain, Polynomial Brick::Side::*isInRun);
  SmallVector<Polynomial> grow(const Chain &chain, const Polynomial &limit,
                               const Polynomial &vector);
  void addImages();

  const Units &units;
  ArrayRef<Axis> axes;
  Definitions &define;
  Brick brick;
};
} // namespace

/// The run of a matrix has no gaps, and leaves an axis to the destination if
/// that needs it to fill a vector, or has the shorter step.
Chain Mason::linkSource(bool isMatrix) {
  Chain chain;
  Polynomial reach = 1;
  int64_t maxGap = std::max(kCacheLineBytes / units.sourceBytes, units.inLoad);
  for (size_t axis : units.bySource) {
    Link link{axis, axes[axis].count, units.getSourceStep(axis), reach};
    auto joinsMatrix = [&] {
      Polynomial isOwned =
          define.choose({Test::AtLeast, units.getDestStep(axis),
                         define.max(link.step + 1, units.inVector)},
                        1, define.ifEqual(link.count, 1, 1, 0));
      return define.ifEqual(link.step, reach, isOwned, 0);
    };
    auto joinsImage = [&] {
      return define.ifEqual(
          link.step, reach, 1,
          define.choose(
              {Test::AtLeast, link.step, 1},
              define.choose({Test::AtLeast, maxGap, link.step - reach}, 1, 0),
              0));
    };
    link.joins = isMatrix ? joinsMatrix() : joinsImage();
    reach = link.getReach(link.count);
    chain.push_back(std::move(link));
  }
  return chain;
}

Chain Mason::linkDest() {
  Chain chain;
  Polynomial reach = 1;
  for (auto [axis, side] : llvm::enumerate(brick.sides)) {
    Polynomial step = units.getDestStep(axis);
    Polynomial isFree = define.ifEqual(side.extent, 1, 1, 1 - brick.isMatrix);
    chain.push_back({axis, axes[axis].count, step, step,
                     define.ifEqual(step, reach, isFree, 0)});
    reach = step * axes[axis].count;
  }
  return chain;
}

/// Returns the extents of the axes in a run of about `limit`, which is a
/// multiple of `vector`. The run is no shorter than that, if the chain allows.
SmallVector<Polynomial> Mason::grow(const Chain &chain, const Polynomial &limit,
                                    const Polynomial &vector) {
  // All axes up to one are whole.
  SmallVector<Polynomial> isWhole, isCut;
  Link cut{/*axis=*/0, /*count=*/1, /*step=*/1, /*reach=*/1};
  for (const Link &link : chain) {
    Polynomial isReached =
        define.ifSet(link.joins, isWhole.empty() ? 1 : isWhole.back(), 0);
    isWhole.push_back(define.choose(
        {Test::AtLeast, limit, link.getReach(link.count)}, isReached, 0));
    isCut.push_back(isReached - isWhole.back());
    for (Polynomial Link::*field : {&Link::count, &Link::step, &Link::reach})
      cut.*field = define.ifSet(isCut.back(), link.*field, cut.*field);
  }

  // That one is cut evenly, into parts that nearly fill their last vector.
  auto fit = [&](const Polynomial &length) {
    return define.divide(length - cut.reach, cut.step) + 1;
  };
  Polynomial numParts = define.divideUp(cut.count, fit(limit));
  Polynomial needed = cut.getReach(define.divideUp(cut.count, numParts));
  Polynomial part = fit(define.divideUp(needed, vector) * vector);
  part = define.choose({Test::AtLeast, cut.getReach(part), vector}, part,
                       part + 1);

  SmallVector<Polynomial> extents(chain.size());
  for (auto [i, link] : llvm::enumerate(chain))
    extents[link.axis] =
        define.ifSet(isWhole[i], link.count, define.ifSet(isCut[i], part, 1));
  return extents;
}

/// Marks the axes that form a run with the brick's extents. Returns its length.
Polynomial Mason::measure(const Chain &chain,
                          Polynomial Brick::Side::*isInRun) {
  Polynomial isReached = 1, length = 1;
  for (const Link &link : chain) {
    Brick::Side &side = brick.sides[link.axis];
    side.*isInRun = define.ifSet(link.joins, isReached, 0);
    length = define.ifSet(side.*isInRun, link.getReach(side.extent), length);
    isReached = define.ifEqual(side.extent, link.count, side.*isInRun, 0);
  }
  return length;
}

void Mason::addImages() {
  Chain chain;
  Polynomial reach = 1, imageBytes = units.destBytes;
  for (size_t axis : units.bySource) {
    const Polynomial &extent = brick.sides[axis].extent;
    Polynomial count = define.divideUp(axes[axis].count, extent);
    chain.push_back({axis, count, reach, reach, 1 - brick.isMatrix});
    reach = reach * count;
    imageBytes = imageBytes * extent;
  }
  Polynomial groups = define.divide(kImagesBytes / units.inLane, imageBytes);
  groups = define.min(define.max(groups, 1), kMaxImages / units.inLane);
  for (auto [side, axis, count] :
       llvm::zip_equal(brick.sides, axes,
                       grow(chain, groups * units.inLane, units.inLane))) {
    side.numImages = count;
    side.whole = define.min(axis.count, count * side.extent);
  }
}

Brick Mason::choose() {
  for (const Axis &axis : axes)
    brick.sides.emplace_back().extent = axis.count;
  Chain source = linkSource(/*isMatrix=*/true);
  brick.isMatrix = define.choose({Test::AtLeast,
                                  measure(source, &Brick::Side::isInSourceRun),
                                  units.inVector},
                                 1, 0);
  for (auto [link, inImage] :
       llvm::zip_equal(source, linkSource(/*isMatrix=*/false)))
    link.joins = define.ifSet(brick.isMatrix, link.joins, inImage.joins);

  int64_t run = kSourceRunBytes / std::max<int64_t>(units.destBytes, 2);
  // Gaps take room in the scratch buffer, where single bytes have none to
  // spare.
  int64_t imageRun = run;
  if (units.destBytes == 1 && llvm::any_of(source, [](const Link &link) {
        return link.step != link.reach && link.step != 0;
      }))
    imageRun = units.inLoad;
  for (auto [side, extent] : llvm::zip_equal(
           brick.sides,
           grow(source, define.ifSet(brick.isMatrix, run, imageRun),
                define.ifSet(brick.isMatrix, units.inVector, units.inLoad))))
    side.extent = extent;

  // The destination's run gets the room that is left. The axes that it shares
  // with the source's take none.
  Polynomial room = define.ifSet(brick.isMatrix, kMatrixBytes / units.destBytes,
                                 kImagesBytes / kLaneBytes);
  for (auto [axis, side] : llvm::enumerate(brick.sides))
    room = room * define.choose(
                      {Test::AtLeast, units.getDestStep(axis), units.inVector},
                      1, side.extent);
  Polynomial vectors = define.divide(
      room, measure(source, &Brick::Side::isInSourceRun) * units.inVector);
  vectors = define.min(define.max(vectors, 1), kMaxRows / units.inVector);
  Chain dest = linkDest();
  for (auto [side, extent] : llvm::zip_equal(
           brick.sides, grow(dest, vectors * units.inVector, units.inVector)))
    side.extent = define.max(side.extent, extent);

  // A matrix must not count an axis in both runs.
  brick.destRun = measure(dest, &Brick::Side::isInDestRun);
  for (Link &link : source) {
    const Brick::Side &side = brick.sides[link.axis];
    Polynomial isRow = define.ifEqual(side.extent, 1, 0, side.isInDestRun);
    link.joins =
        define.ifSet(define.ifSet(brick.isMatrix, isRow, 0), 0, link.joins);
  }
  brick.sourceRun = measure(source, &Brick::Side::isInSourceRun);
  addImages();
  return std::move(brick);
}

Brick Brick::choose(const Units &units, Definitions &define) {
  return Mason(units, define).choose();
}
