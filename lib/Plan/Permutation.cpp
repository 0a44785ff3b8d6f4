//===- Permutation.cpp - Shuffles whose mask is made at run time ----------===//
//
// A block needs to know which byte goes where. If the length or the step of a
// short axis is known only at run time, there are too many cases to have a
// block for each. But most CPUs have a shuffle that takes its mask from a
// register, so one loop serves them all.
//
// The terms are those of an image. A *row* has *pixels*, which have *units* of
// a known size. The mask is worked out once, for as many pixels as fit in a
// vector on both sides. Without masked moves a store writes past its pixels,
// and the next store puts that right.
//
//===----------------------------------------------------------------------===//

#include "Plan/Stages.h"
#include "llvm/ADT/Sequence.h"

#include <numeric>

using namespace mlir::kerf::plan;

/// A row *spills* if it writes past its end, for the next row to overwrite.
/// Rows do so only within groups of this many, so that threads can divide the
/// groups.
static constexpr int64_t kRowsInGroup = 64;
/// With one narrow vector in each trip, a loop would mostly spend its time on
/// its counter.
static constexpr int64_t kUnrollFactor = 4;
/// A row of fewer vectors does not make up for setting up that loop.
static constexpr int64_t kMinUnrolledVectors = 16;

namespace {
/// The innermost axes of a move.
struct Pixels {
  Axis row;
  Axis units;
  int64_t unitBytes;

  Polynomial getPixelBytes() const { return units.count * unitBytes; }
};

class Permuter {
public:
  Permuter(const Pixels &pixels, const Cpu::Permute &instruction,
           LoopSearch &search, Definitions &define);

  /// Returns a number that is positive at run time if permutations can be used.
  Polynomial getFitness();

  /// Returns the steps for the move `start`, less the axes of the pixels.
  Steps plan(Move start);

private:
  /// Returns the length of the source of `count` pixels.
  Polynomial getReach(const Polynomial &count) const {
    return (count - 1) * distance + span;
  }

  Steps planRow(const Move &start);
  Steps planSpillingRow(const Move &start, int64_t factor);
  Steps planRows(Move start);
  Permutation permute(const Move &start, const Polynomial &first,
                      const Polynomial &anchor = 0);
  Permutation permuteExactly(const Move &start, const Polynomial &first,
                             const Polynomial &count);
  Steps permuteVectors(const Move &start, const Polynomial &count,
                       int64_t factor);
  Step copySingly(Move start, const Polynomial &first);

  const Pixels &pixels;
  Cpu::Permute instruction;
  LoopSearch &search;
  Definitions &define;
  /// Where a pixel's source begins, relative to its first unit.
  Polynomial lowest;
  /// How far that source reaches from there, and how far off the next is.
  Polynomial span, distance;
  /// The pixels that fit in a vector.
  Polynomial capacity;
  /// Where a vector begins, relative to the first unit of its first pixel.
  Polynomial usualOrigin;
  Polynomial reciprocal;
};
} // namespace

Permuter::Permuter(const Pixels &pixels, const Cpu::Permute &instruction,
                   LoopSearch &search, Definitions &define)
    : pixels(pixels), instruction(instruction), search(search), define(define) {
  Polynomial reach = (pixels.units.count - 1) * pixels.units.sourceStride;
  const Polynomial &step = pixels.row.sourceStride;
  lowest = define.min(reach, 0);
  span = reach - lowest * 2 + pixels.unitBytes;
  distance = define.max(define.max(step, step * -1), instruction.granule);
  Polynomial room = define.max(distance - span + instruction.width, 0);
  capacity =
      define.min(define.divide(room, distance),
                 define.divide(instruction.width, pixels.getPixelBytes()));
  capacity = define.ifEqual(step, 0, 0, capacity);
  usualOrigin = lowest + define.choose({Test::AtLeast, step, 0}, 0,
                                       span - instruction.width);
  Polynomial granules =
      pixels.getPixelBytes().divideExactly(instruction.granule);
  reciprocal =
      define.divide(granules + Permutation::Mask::kScale - 1, granules);
}

Polynomial Permuter::getFitness() {
  if (instruction.hasMaskedMoves)
    return capacity;
  // A whole vector has to fit in a row's source. It reads the gaps there, which
  // must be too short to hide a page.
  return define.choose(
      {Test::AtLeast, getReach(pixels.row.count), instruction.width},
      define.choose({Test::AtLeast, distance - span, kCacheLineBytes}, 0,
                    capacity),
      0);
}

/// Copies the pixels from `first` on. The unused bytes of the loaded vector lie
/// on the side of the later pixels; `anchor` shifts the load by so many bytes.
Permutation Permuter::permute(const Move &start, const Polynomial &first,
                              const Polynomial &anchor) {
  const Axis &row = pixels.row;
  Polynomial origin = usualOrigin + anchor;
  return {instruction,
          {start.source.buffer,
           start.source.offset + first * row.sourceStride + origin},
          {start.dest.buffer, start.dest.offset + first * row.destStride},
          {pixels.unitBytes, pixels.getPixelBytes(), reciprocal, origin * -1,
           pixels.units.sourceStride, row.sourceStride},
          /*loadedBegin=*/0,
          /*loadedEnd=*/instruction.width,
          /*storedBytes=*/instruction.width};
}

/// Touches no more than `count` pixels, and the gaps between them.
Permutation Permuter::permuteExactly(const Move &start, const Polynomial &first,
                                     const Polynomial &count) {
  Permutation step = permute(start, first);
  Polynomial length = getReach(count);
  step.loadedBegin = define.choose({Test::AtLeast, pixels.row.sourceStride, 0},
                                   0, instruction.width - length);
  step.loadedEnd = step.loadedBegin + length;
  step.storedBytes = count * pixels.getPixelBytes();
  return step;
}

/// Returns a loop over the pixels from `first` on, and over their units.
Step Permuter::copySingly(Move start, const Polynomial &first) {
  Symbol pixel = define.createCounter(), unit = define.createCounter();
  start.advance(pixels.row, first + Polynomial::symbol(pixel));
  start.advance(pixels.units, Polynomial::symbol(unit));
  start.source.slackBefore = start.source.slackAfter = 0;
  start.axes = {{pixels.unitBytes, 1, 1}};
  return Loop{pixel,
              pixels.row.count - first,
              /*divisor=*/1,
              {Loop{unit, pixels.units.count, 1, search.planSweep({start})}}};
}

/// Returns loops over the first `count` vectors of a row, `factor` at a time.
Steps Permuter::permuteVectors(const Move &start, const Polynomial &count,
                               int64_t factor) {
  Steps steps;
  auto repeat = [&](const Polynomial &first, const Polynomial &trips,
                    int64_t perTrip) {
    Loop loop{define.createCounter(), trips, 1, {}};
    Polynomial position = first + Polynomial::symbol(loop.counter) * perTrip;
    for (int64_t i : llvm::seq(perTrip))
      loop.body.emplace_back(permute(start, (position + i) * capacity));
    steps.emplace_back(std::move(loop));
  };
  Polynomial trips = define.divide(count, factor);
  repeat(0, trips, factor);
  if (factor > 1)
    repeat(trips * factor, count - trips * factor, 1);
  return steps;
}

Steps Permuter::planRow(const Move &start) {
  const Polynomial &count = pixels.row.count;
  if (instruction.hasMaskedMoves) {
    Symbol counter = define.createCounter();
    Polynomial first = Polynomial::symbol(counter) * capacity;
    Polynomial trips = define.divide(count - 1, capacity);
    Polynomial done = trips * capacity;
    return {Loop{counter, trips, 1, {permuteExactly(start, first, capacity)}},
            permuteExactly(start, done, count - done)};
  }

  // A whole vector has to stay inside the row, on both sides.
  Polynomial pixelBytes = pixels.getPixelBytes();
  int64_t last = instruction.width - 1;
  Polynomial touched =
      define.max(define.divide(distance * 2 - span + last, distance),
                 define.divide(pixelBytes + last, pixelBytes));
  Polynomial trips =
      define.divide(define.max(count - touched + capacity, 0), capacity);
  Steps steps = permuteVectors(start, trips, kUnrollFactor);
  steps.push_back(copySingly(start, trips * capacity));
  return steps;
}

/// Copies a row by whole vectors only, and so writes up to one past its end.
Steps Permuter::planSpillingRow(const Move &start, int64_t factor) {
  const Axis &row = pixels.row;
  Polynomial trips = define.divide(row.count - 1, capacity);
  Polynomial done = trips * capacity;
  // The last vector ends where the row's source does.
  Polynomial excess =
      Polynomial(instruction.width) - getReach(row.count - done);
  Polynomial anchor =
      define.choose({Test::AtLeast, row.sourceStride, 0}, excess * -1, excess);
  Steps steps = permuteVectors(start, trips, factor);
  steps.emplace_back(permute(start, done, anchor));
  return steps;
}

/// Plans the loop over rows. Those whose spill a later row overwrites may
/// spill; the others, at the end of each group, are *careful* and do not.
Steps Permuter::planRows(Move start) {
  Axis rows = start.axes.back();
  Polynomial rowBytes = pixels.row.count * pixels.getPixelBytes();
  Polynomial numCareful = define.ifEqual(
      rows.destStride, rowBytes,
      define.divide(rowBytes + instruction.width - 1, rowBytes), kRowsInGroup);
  // Only the last load of a spilling row is shifted to stay in its source. If
  // an earlier one would leave it too, every row has to be careful.
  numCareful =
      define.choose({Test::AtLeast, getReach(capacity + 1), instruction.width},
                    numCareful, kRowsInGroup);
  Symbol group = define.createCounter(), row = define.createCounter();
  Polynomial first = Polynomial::symbol(group) * kRowsInGroup;
  start.advance(rows, first + Polynomial::symbol(row));

  Definitions inGroup = define.createScope();
  Polynomial count = inGroup.min(rows.count - first, kRowsInGroup);
  Polynomial numSpilling = inGroup.max(count - numCareful, 0);
  Polynomial numUnrolled = inGroup.choose(
      {Test::AtLeast, pixels.row.count, capacity * kMinUnrolledVectors},
      numSpilling, 0);
  Steps loops{
      Loop{row, numUnrolled, 1, planSpillingRow(start, kUnrollFactor)},
      Loop{row, numSpilling - numUnrolled, 1, planSpillingRow(start, 1)}};
  start.advance(rows, numSpilling);
  loops.emplace_back(Loop{row, count - numSpilling, 1, planRow(start)});
  return {Loop{group, rows.count + kRowsInGroup - 1, kRowsInGroup,
               inGroup.prependTo(std::move(loops))}};
}

Steps Permuter::plan(Move start) {
  if (start.axes.empty())
    return planRow(start);
  if (start.axes.size() == 1 && !instruction.hasMaskedMoves)
    return planRows(start);
  Symbol counter = define.createCounter();
  return {Loop{counter, start.axes.front().count, 1,
               plan(start.at(Polynomial::symbol(counter)))}};
}

/// Returns the axes from `row` on, if they fill a stretch of the destination.
static std::optional<Pixels> findPixels(const Move &move, size_t row) {
  std::vector<Axis> inner(move.axes.begin() + row + 1, move.axes.end());
  Pixels pixels{move.axes[row], {1, 0, 0}, /*unitBytes=*/1};
  if (!inner.empty() && inner.back().isContiguous()) {
    Axis &run = inner.back();
    pixels.unitBytes = int64_t(run.count.getContent());
    run =
        run.scale(run.count.divideExactly(pixels.unitBytes), pixels.unitBytes);
    if (run.count == 1)
      inner.pop_back();
  }
  if (inner.empty())
    return pixels;
  pixels.units = inner.front();
  if (inner.size() > 1 || pixels.units.destStride != pixels.unitBytes)
    return std::nullopt;
  return pixels;
}

Steps mlir::kerf::plan::addPermutedVersion(Move move, size_t row,
                                           Steps otherwise, LoopSearch &search,
                                           Symbol &nextSymbol) {
  std::optional<Pixels> pixels = findPixels(move, row);
  if (!pixels || move.conversion ||
      llvm::any_of(move.axes, std::mem_fn(&Axis::isTable)))
    return otherwise;
  uint64_t granule = std::gcd(uint64_t(pixels->unitBytes),
                              pixels->units.sourceStride.getContent());
  for (const Axis &axis : ArrayRef(move.axes).take_front(row + 1))
    granule = std::gcd(granule, axis.sourceStride.getContent());
  std::optional<Cpu::Permute> instruction = search.getCpu().getPermute(granule);
  Polynomial pixelBytes = pixels->getPixelBytes();
  if (!instruction ||
      2 * pixelBytes.getContent() > uint64_t(instruction->width))
    return otherwise;

  Definitions define(nextSymbol);
  mergeAtRunTime(move, row, define);
  if (row > 0)
    mergeAtRunTime(move, row - 1, define);
  pixels->row = move.axes[row];
  Polynomial destStride = std::exchange(pixels->row.destStride, pixelBytes);
  Permuter permuter(*pixels, *instruction, search, define);
  Test fits{Test::AtLeast,
            define.ifEqual(destStride, pixelBytes, permuter.getFitness(), 0),
            1};
  if (fits.lhs.isConstant())
    return otherwise;
  Steps steps = define.prependTo({});
  move.axes.resize(row);
  steps.emplace_back(Branch{fits, define.prependTo(permuter.plan(move)),
                            std::move(otherwise)});
  return steps;
}
