//===- LoopSearch.cpp - Chooses the loops of a sweep ----------------------===//

#include "Plan/LoopSearch.h"
#include "Plan/Stages.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/MathExtras.h"
#include "llvm/Support/SaveAndRestore.h"

#include <numeric>

using namespace mlir::kerf::plan;

/// The most iterations in one block if their stride is known only at run time,
/// since each then needs a register for its address.
static constexpr int64_t kMaxUnknownSteps = 4;
/// The same for a transposition, which needs enough rows to fill a lane.
static constexpr int64_t kMaxTransposedSteps = kLaneBytes;
/// A transposing body that is longer gains too little from being unrolled to be
/// worth three copies.
static constexpr size_t kMaxRepeatedInstructions = 48;
/// A move that writes runs this long shares few lines with its neighbours.
static constexpr int64_t kMinSeparateRun = 4 * kCacheLineBytes;

/// A shorter loop is over before the hardware has found its direction.
static constexpr int64_t kMinDescentBytes = 4096;

static size_t countInstructions(const Steps &steps) {
  size_t size = 0;
  walk<Block>(steps,
              [&](const Block &block) { size += block.instructions.size(); });
  return size;
}

static const Polynomial &getCount(const Moves &group) {
  return group.front().axes.front().count;
}

static bool haveSameCount(const Moves &moves) {
  return llvm::all_of(moves, [&](const Move &move) {
    return move.axes.front().count == getCount(moves);
  });
}

static Moves take(const Moves &group, const Polynomial &first, int64_t count) {
  Moves parts;
  for (const Move &move : group)
    parts.push_back(move.take(first, count));
  return parts;
}

/// Returns the size of an element if `group` only reverses them, or else 0.
static int64_t getDescent(const Moves &group) {
  const Axis &axis = group.front().axes.front();
  int64_t step = getDistance(axis.destStride);
  return group.size() == 1 && !group.front().conversion &&
                 axis.sourceStride == -step && step < kLaneBytes &&
                 llvm::isPowerOf2_64(step)
             ? step
             : 0;
}

/// Returns true if some way through `steps` has nothing but blocks.
static bool hasStraightVersion(const Steps &steps) {
  if (const auto *branch = std::get_if<Branch>(&steps.front()))
    return hasStraightVersion(branch->ifTrue) ||
           hasStraightVersion(branch->ifFalse);
  return llvm::all_of(steps, [](const Step &step) {
    return std::holds_alternative<Block>(step);
  });
}

/// Turns a loop around a branch into a branch around two loops, if the body is
/// so short that the test would take longer than the moves. A test is always of
/// a count, so it is the same in each iteration.
static Step unswitch(Loop loop) {
  auto *branch = std::get_if<Branch>(&loop.body.front());
  if (!branch || loop.body.size() > 1 || !hasStraightVersion(loop.body))
    return loop;
  Branch versions = std::move(*branch);
  for (Steps *version : {&versions.ifTrue, &versions.ifFalse}) {
    loop.body = std::move(*version);
    *version = {unswitch(loop)};
  }
  return versions;
}

Candidate LoopSearch::repeat(Symbol counter, Polynomial count, int64_t divisor,
                             Candidate body, int64_t likelyMax) const {
  int64_t factor = divisor;
  if (count.isConstant())
    count = count.getConstantPart() / std::exchange(divisor, 1);
  else if (count.isMultipleOf(divisor))
    count = count.divideExactly(std::exchange(divisor, 1));
  double trips = guessCount(count) / double(divisor);
  return {{unswitch({counter, count, divisor, std::move(body.steps),
                     /*isShared=*/false, factor, likelyMax})},
          cpu.costs.cyclesPerLoop +
              trips * (body.cycles + cpu.costs.cyclesPerIteration)};
}

/// Returns true if `group` is what a loop repeats in a sweep of one move.
bool LoopSearch::isRow(const Moves &group) const {
  return loneMove && group.front().axes.size() < loneMove->axes.size();
}

/// Returns the cycles per iteration of a long loop, for ranking its bodies.
double LoopSearch::getRate(const Unrolled &unrolled) const {
  size_t size = countInstructions(unrolled.body.steps);
  return (unrolled.body.cycles + cpu.costs.cyclesPerIteration) /
         double(unrolled.factor) * (1 + cpu.costs.codeSize * double(size));
}

std::optional<Candidate> LoopSearch::planBlock(const Moves &moves) {
  std::optional<int64_t> bytes = getBlockBytes(moves);
  // To transpose 16 x 16 bytes in each lane takes 16 whole registers.
  int64_t limit = kMaxBlockBytes;
  if (isTransposition(moves.front()))
    limit = std::max<int64_t>(limit, kLaneBytes * cpu.vectorBytes);
  if (!bytes || *bytes > limit)
    return std::nullopt;
  std::optional<Block> block = buildBlock(moves, cpu, enclosing);
  if (!block)
    return std::nullopt;
  double cycles = estimateCycles(*block, cpu);
  return Candidate{{std::move(*block)}, cycles};
}

Candidate LoopSearch::planMoves(const Moves &moves) {
  // If all fits in one block, no loop can be faster.
  if (std::optional<Candidate> block = planBlock(moves))
    return *block;
  Candidate all;
  for (const Moves &group : groupByRows(moves))
    all.append(planGroup(group));
  return all;
}

Candidate LoopSearch::planGroup(const Moves &group) {
  const Move &move = group.front();
  const Axis &axis = move.axes.front();
  if (group.size() > 1)
    return planAxis(group);
  if (axis.isTable())
    return planTable(move);

  if (move.conversion || move.axes.size() > 1 || !axis.isContiguous())
    return planAxis(group);

  int64_t shortest = cpu.costs.minMemcpyBytes;
  double bytes = guessCount(axis.count);
  Candidate copy{{Copy{move.source, move.dest, axis.count}},
                 bytes / cpu.vectorBytes};
  if (axis.count.isConstant())
    return bytes >= double(shortest) ? copy : planAxis(group);
  // A single call of memcpy is cheap at any length. A call for each row is not,
  // so short rows get a loop instead.
  if (isRow(group))
    copy.steps = {Branch{{Test::AtLeast, axis.count, shortest},
                         std::move(copy.steps),
                         planAxis(group).steps}};
  return copy;
}

Candidate LoopSearch::planTable(const Move &move) {
  const Axis &table = move.axes.front();
  Symbol counter = nextSymbol++;
  Candidate body;
  auto lookUp = [&](std::vector<int64_t> offsets) {
    // The offsets' common factor stays outside the table, so that later stages
    // know their alignment.
    int64_t factor = 0;
    for (int64_t offset : offsets)
      factor = std::gcd(factor, offset);
    if (factor == 0)
      return Polynomial(0);
    for (int64_t &offset : offsets)
      offset /= factor;
    body.steps.emplace_back(Lookup{nextSymbol, counter, std::move(offsets)});
    return Polynomial::symbol(nextSymbol++) * factor;
  };
  Move entry = move.at(0);
  entry.source.offset += lookUp(table.sourceOffsets);
  entry.dest.offset += lookUp(table.destOffsets);
  llvm::SaveAndRestore scope(enclosing, std::optional(counter));
  body.append(planMoves({entry}));
  return repeat(counter, table.count, /*divisor=*/1, std::move(body));
}

Candidate LoopSearch::planAxis(const Moves &group) {
  assert(haveSameCount(group) && "one loop cannot serve these moves");
  Symbol counter = nextSymbol++;
  llvm::SaveAndRestore scope(enclosing, std::optional(counter));
  Polynomial position = Polynomial::symbol(counter);
  Moves inner;
  for (const Move &move : group)
    inner.push_back(move.at(position));
  SmallVector<Unrolled, 8> bodies{{1, planMoves(inner)}};

  std::optional<int64_t> count = getCount(group).getConstant();
  int64_t maxFactor = count.value_or(
      std::min(kMaxBlockBytes, group.front().axes.front().likelyMax));
  // The hardware foresees a load that descends line by line, but not in leaps.
  if (int64_t step = getDescent(group);
      step != 0 && count && *count * step >= kMinDescentBytes)
    maxFactor = kCacheLineBytes / step;
  if (isLong(getCount(group)))
    maxFactor = std::min(maxFactor, longAxis->least);
  // Unrolling a loop of unknown length takes a tail and a loop for short
  // counts.
  if (!count && isTransposition(group.front()) &&
      countInstructions(bodies.front().body.steps) > kMaxRepeatedInstructions)
    maxFactor = 1;
  if (!group.front().axes.front().hasConstantStrides())
    maxFactor =
        std::min(maxFactor, isTransposition(group.front()) ? kMaxTransposedSteps
                                                           : kMaxUnknownSteps);
  for (int64_t factor = 2; factor <= maxFactor; factor *= 2) {
    std::optional<Candidate> block =
        planBlock(take(group, position * factor, factor));
    if (!block)
      break;
    bodies.push_back({factor, std::move(*block)});
  }
  trace("schedule", [&](llvm::raw_ostream &os) {
    os << "cycles for each of " << getCount(group).str(trace.name)
       << " iterations, by the iterations in a body:";
    for (const Unrolled &body : bodies)
      os << llvm::formatv(" {0}: {1:f2}", body.factor, getRate(body));
    os << '\n';
  });
  auto endsInLine = [&](const Unrolled &body) {
    return !(group.front().axes.front().destStride * body.factor)
                .isMultipleOf(kCacheLineBytes);
  };
  if (fillsLines && count && isTransposition(group.front()) &&
      !endsInLine(bodies.back()))
    llvm::erase_if(bodies, endsInLine);
  return count ? planKnownCount(group, counter, bodies)
               : planUnknownCount(group, counter, bodies);
}

/// Returns a block for `factor` iterations from `first` on. As many fitted in a
/// loop's body, so this block may exceed the limits, if only by a little.
Candidate LoopSearch::planPart(const Moves &group, const Polynomial &first,
                               int64_t factor) {
  Moves part = take(group, first, factor);
  llvm::SaveAndRestore scope(enclosing, std::optional<Symbol>());
  if (std::optional<Candidate> block = planBlock(part))
    return *block;
  Block block = *buildBlock(part, cpu, enclosing, /*mustFit=*/false);
  double cycles = estimateCycles(block, cpu);
  return {{std::move(block)}, cycles};
}

Candidate LoopSearch::planKnownCount(const Moves &group, Symbol counter,
                                     ArrayRef<Unrolled> bodies) {
  int64_t count = getCount(group).getConstantPart();
  // The rest is done by the cheapest body that is long enough. It ends with the
  // axis, and so overlaps the last iteration of the loop.
  auto findTail = [&](const Unrolled &main) -> const Unrolled * {
    const Unrolled *tail = &main;
    for (const Unrolled &other : bodies)
      if (other.factor >= count % main.factor && other.factor < main.factor &&
          other.body.cycles < tail->body.cycles)
        tail = &other;
    return count % main.factor == 0 ? nullptr : tail;
  };
  auto estimate = [&](const Unrolled &main) {
    const Unrolled *tail = findTail(main);
    return getRate(main) * double(count - count % main.factor) +
           (tail ? tail->body.cycles : 0);
  };
  const Unrolled &best =
      *llvm::min_element(bodies, [&](const Unrolled &a, const Unrolled &b) {
        return estimate(a) < estimate(b);
      });
  Candidate all = repeat(counter, count, best.factor, best.body);
  if (const Unrolled *tail = findTail(best))
    all.append(planPart(group, count - tail->factor, tail->factor));
  return all;
}

Candidate LoopSearch::planUnknownCount(const Moves &group, Symbol counter,
                                       ArrayRef<Unrolled> bodies) {
  const Polynomial &count = getCount(group);
  // If the loop runs once for each row, so does the tail after it.
  auto estimate = [&](const Unrolled &main) {
    return getRate(main) * kAssumedCount +
           (isRow(group) ? main.body.cycles : 0);
  };
  const Unrolled *best =
      llvm::min_element(bodies, [&](const Unrolled &a, const Unrolled &b) {
        return estimate(a) < estimate(b);
      });
  int64_t likelyMax = group.front().axes.front().likelyMax;
  if (count.isMultipleOf(best->factor))
    return repeat(counter, count, best->factor, best->body, likelyMax);
  // The tail always runs, so the loop stops short of the last iteration.
  // Otherwise the tail could repeat the loop's last trip exactly.
  Candidate all =
      repeat(counter, count - 1, best->factor, best->body, likelyMax);
  llvm::move(planPart(group, count - best->factor, best->factor).steps,
             std::back_inserter(all.steps));

  if (isLong(count))
    return all;

  // The count may be too short for even one trip. If that happens in each row,
  // it gets straight-line code. If only once, a loop of a much smaller body
  // does.
  size_t numShorter = std::max<ptrdiff_t>(best - bodies.begin() - 1, 1);
  Candidate shorter =
      isRow(group)
          ? planShortCount(group, best->factor)
          : planUnknownCount(group, counter, bodies.take_front(numShorter));
  all.steps = {Branch{{Test::AtLeast, count, best->factor},
                      std::move(all.steps),
                      std::move(shorter.steps)}};
  return all;
}

/// Plans from 1 to `limit` iterations without a loop: as two blocks, one from
/// each end, which may overlap.
Candidate LoopSearch::planShortCount(const Moves &group, int64_t limit) {
  const Polynomial &count = getCount(group);
  if (count.isMultipleOf(limit))
    return planPart(group, 0, limit);
  int64_t half = limit / 2;
  Candidate ends = planPart(group, 0, half);
  ends.append(planPart(group, count - half, half));
  ends.steps = {Branch{{Test::AtLeast, count, half + 1},
                       std::move(ends.steps),
                       planShortCount(group, half).steps}};
  return ends;
}

Steps LoopSearch::planSweep(const Moves &group) {
  if (std::optional<Candidate> block = planBlock(group))
    return block->steps;
  if (llvm::none_of(group, isTransposition)) {
    // Tiny groups were put in one sweep to share a block, which has not fitted.
    if (group.size() > 1 && !haveSameCount(group))
      return planMoves(group).steps;
    if (group.size() > 1)
      return planGroup(group).steps;
    Move move = group.front();
    orderRows(move);
    llvm::SaveAndRestore<const Move *> scope(loneMove, &move);
    return planGroup({move}).steps;
  }
  return planTranspositions(group);
}

Steps LoopSearch::planSweep(const Moves &group, std::optional<LongAxis> known) {
  llvm::SaveAndRestore scope(longAxis, known);
  return planSweep(group);
}

Steps LoopSearch::planTranspositions(const Moves &group) {
  // Moves that share the lines of their destination have to stay together.
  Steps steps;
  Moves direct;
  for (const Move &move : group) {
    std::optional<Steps> staged;
    if (group.size() == 1 || getDistance(move.getDestRun()) >= kMinSeparateRun)
      staged = stageSource(move, *this, nextSymbol);
    if (staged)
      llvm::append_range(steps, *staged);
    else
      direct.push_back(move);
  }
  if (direct.empty())
    return steps;

  Steps rest = planTiles(direct, cpu.costs);
  if (direct.size() > 1 && isScalar(rest))
    if (std::optional<Steps> staged = stageResults(direct, *this, nextSymbol);
        staged && !isScalar(*staged))
      rest = std::move(*staged);
  llvm::append_range(steps, rest);
  return steps;
}

Steps LoopSearch::planInCache(Moves moves) {
  for (Move &move : moves)
    move.simplify();
  Costs costs = cpu.costs;
  costs.bandRows = costs.aliasedBandRows = costs.tileRows = kScratchBytes;
  llvm::SaveAndRestore scope(fillsLines, true);
  return planTiles(moves, costs);
}

Steps LoopSearch::planTiles(const Moves &moves, const Costs &costs) {
  Symbol firstDefined = nextSymbol;
  Definitions define(nextSymbol);
  Moves tiles = tileTranspositions(moves, costs, mayOverlap, define);
  trace("schedule", [&](llvm::raw_ostream &os) {
    print(os << "in tiles\n", tiles, trace.name, /*indent=*/2);
  });
  if (nextSymbol == firstDefined)
    return planMoves(tiles).steps;

  // If an axis turns out to be short, the parts with whole tiles are empty, and
  // their outer loops should not run at all.
  Steps steps;
  for (const Moves &group : groupByRows(std::move(tiles))) {
    Steps part = planMoves(group).steps;
    if (Polynomial bytes = getNumBytes(group); !bytes.isConstant())
      part = {Branch{{Test::AtLeast, bytes, 1}, std::move(part), {}}};
    llvm::append_range(steps, part);
  }
  return define.prependTo(std::move(steps));
}

Steps LoopSearch::planRows(Moves rows) {
  for (Move &row : rows) {
    followDestination(row);
    row.simplify();
  }
  if (std::optional<Candidate> block = planBlock(rows))
    return block->steps;
  Move repeated = rows.front();
  repeated.axes.emplace_back();
  llvm::SaveAndRestore<const Move *> scope(loneMove, &repeated);
  return planTiles(rows, cpu.costs);
}

Steps LoopSearch::planWithoutMemcpy(const Copy &copy) {
  return planAxis({Move{{copy.source}, copy.dest, {{copy.bytes, 1, 1}}}}).steps;
}
