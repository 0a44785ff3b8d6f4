//===- Selection.cpp - Tracing result elements to their source ------------===//

#include "Lattice/Selection.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/MathExtras.h"

#include <numeric>

using namespace mlir::kerf::lattice;

static Point scale(Point point, const Polynomial &factor) {
  for (Polynomial &coordinate : point)
    coordinate = coordinate * factor;
  return point;
}

static void advance(Point &point, const Polynomial &times, const Point &step) {
  if (times == 0)
    return;
  for (auto [coordinate, distance] : llvm::zip_equal(point, step))
    coordinate += times * distance;
}

Polynomial mlir::kerf::lattice::getNumElements(const Point &shape) {
  return std::accumulate(shape.begin(), shape.end(), Polynomial(1),
                         std::multiplies<>());
}

Selection::Direction
Selection::Direction::scale(const Polynomial &count,
                            const Polynomial &factor) const {
  Direction scaled{count, ::scale(step, factor), ::scale(destStep, factor)};
  for (const Point &other : otherSteps)
    scaled.otherSteps.push_back(::scale(other, factor));
  return scaled;
}

Selection Selection::getWhole(const Point &shape, ArrayRef<size_t> cutAxes) {
  Selection whole{Point(shape.size()), Point(shape.size()), {}};
  for (auto [axis, extent] : llvm::enumerate(shape)) {
    Point step(shape.size());
    step[axis] = 1;
    if (extent != 1 || llvm::is_contained(cutAxes, axis))
      whole.directions.push_back({extent, step, step});
  }
  return whole;
}

unsigned Selection::addPicks(ArrayRef<Polynomial> counts) {
  unsigned first = llvm::count_if(
      directions, [](const Direction &old) { return old.pick.has_value(); });
  size_t rank = origin.size();
  origin.resize(rank + counts.size());
  for (Direction &direction : directions)
    direction.step.resize(origin.size());
  for (auto [i, count] : llvm::enumerate(counts)) {
    Direction &direction = directions.emplace_back(
        Direction{count, Point(origin.size()), Point(destOrigin.size())});
    direction.step[rank + i] = 1;
    for (const Point &other : otherOrigins)
      direction.otherSteps.emplace_back(other.size());
    direction.pick = first + i;
  }
  return first;
}

bool Selection::isPicked(size_t source) const {
  return llvm::any_of(directions, [&](const Direction &direction) {
    const Point &step =
        source == 0 ? direction.step : direction.otherSteps[source - 1];
    return direction.pick && step != Point(step.size());
  });
}

Selection Selection::invert() const {
  Selection inverse{destOrigin, origin, directions, otherOrigins};
  for (Direction &direction : inverse.directions)
    std::swap(direction.step, direction.destStep);
  return inverse;
}

LinearMap Selection::getSource(size_t source) const {
  LinearMap map{source == 0 ? origin : otherOrigins[source - 1], {}};
  for (const Direction &direction : directions)
    map.steps.push_back(source == 0 ? direction.step
                                    : direction.otherSteps[source - 1]);
  return map;
}

void Selection::addSource(LinearMap map) {
  otherOrigins.push_back(std::move(map.origin));
  for (auto [direction, step] : llvm::zip_equal(directions, map.steps))
    direction.otherSteps.push_back(std::move(step));
}

void Selection::focus(size_t source) {
  if (source == 0)
    return;
  std::swap(origin, otherOrigins[source - 1]);
  for (Direction &direction : directions)
    std::swap(direction.step, direction.otherSteps[source - 1]);
}

void Selection::keepSources(ArrayRef<size_t> sources) {
  auto keep = [&](Point &first, std::vector<Point> &others) {
    std::vector<Point> all = std::exchange(others, {});
    all.insert(all.begin(), first);
    first = all[sources.front()];
    for (size_t source : sources.drop_front())
      others.push_back(all[source]);
  };
  keep(origin, otherOrigins);
  for (Direction &direction : directions)
    keep(direction.step, direction.otherSteps);
}

Selection Selection::take(size_t direction, const Polynomial &first,
                          const Polynomial &count) const {
  Selection part = *this;
  Direction &along = part.directions[direction];
  advance(part.origin, first, along.step);
  advance(part.destOrigin, first, along.destStep);
  for (auto [other, step] :
       llvm::zip_equal(part.otherOrigins, along.otherSteps))
    advance(other, first, step);
  along.count = count;
  if (count == 1)
    part.directions.erase(part.directions.begin() + direction);
  return part;
}

void Selection::simplify() {
  std::vector<Direction> kept;
  for (Direction &direction : directions) {
    if (direction.count == 1 && !direction.pick)
      continue;
    auto isContinuedBy = [&](const Direction &outer) {
      Direction next = direction.scale(outer.count, direction.count);
      return !outer.pick && !direction.pick &&
             std::tie(outer.step, outer.destStep, outer.otherSteps) ==
                 std::tie(next.step, next.destStep, next.otherSteps);
    };
    if (!kept.empty() && isContinuedBy(kept.back())) {
      direction.count = direction.count * kept.back().count;
      kept.pop_back();
    }
    kept.push_back(std::move(direction));
  }
  directions = std::move(kept);
}

Selection Selection::through(const LinearMap &map) const {
  auto apply = [&](const Point &point, Point mapped) {
    for (auto [coordinate, step] : llvm::zip_equal(point, map.steps))
      advance(mapped, coordinate, step);
    return mapped;
  };
  Selection source{apply(origin, map.origin), destOrigin, directions,
                   otherOrigins};
  for (Direction &direction : source.directions)
    direction.step = apply(direction.step, Point(map.origin.size()));
  return source;
}

Selection Selection::flatten(const Point &shape) const {
  auto map = [&](const Point &point) {
    Polynomial position;
    for (auto [coordinate, extent] : llvm::zip_equal(point, shape))
      position = position * extent + coordinate;
    return Point{position};
  };
  Selection flat{map(origin), destOrigin, directions, otherOrigins};
  for (Direction &direction : flat.directions)
    direction.step = map(direction.step);
  flat.simplify();
  return flat;
}

namespace {
/// The values `first + i * step` that one coordinate takes, over all
/// directions.
struct Spread {
  struct Leg {
    size_t direction;
    int64_t count;
    int64_t step;
  };

  explicit Spread(int64_t first) : lowest(first), highest(first) {}

  void add(const Leg &leg) {
    (leg.step < 0 ? lowest : highest) += (leg.count - 1) * leg.step;
    if (leg.count > 1 &&
        (!coarsest || std::abs(leg.step) > std::abs(coarsest->step)))
      coarsest = leg;
  }

  /// Returns how many iterations of the coarsest leg keep the coordinate in
  /// [begin, end), or 1 if not even the first does.
  int64_t countInside(int64_t begin, int64_t end) const {
    int64_t reach = (coarsest->count - 1) * coarsest->step;
    int64_t firstLowest = lowest - std::min<int64_t>(reach, 0);
    int64_t firstHighest = highest - std::max<int64_t>(reach, 0);
    if (firstLowest < begin || firstHighest >= end)
      return 1;
    int64_t room =
        coarsest->step > 0 ? end - 1 - firstHighest : firstLowest - begin;
    return room / std::abs(coarsest->step) + 1;
  }

  int64_t lowest;
  int64_t highest;
  std::optional<Leg> coarsest;
};
} // namespace

/// Returns the displacement within a row that `step` amounts to.
static int64_t getColumnStep(int64_t step, int64_t rowLength, int64_t column) {
  int64_t forward = llvm::mod(step, rowLength);
  return column + forward < rowLength ? forward : forward - rowLength;
}

/// Divides coordinate `axis` into a row and a column, or else cuts the
/// selection into `pending` pieces that are closer to allowing it.
bool Selection::splitOffRow(size_t axis, int64_t rowLength,
                            std::vector<Selection> &done,
                            std::vector<Selection> &pending) const {
  if (!origin[axis].getSymbolicPart().isMultipleOf(rowLength))
    return false;
  int64_t column = llvm::mod(origin[axis].getConstantPart(), rowLength);
  Spread spread(column);
  SmallVector<int64_t> columnSteps;
  for (auto [i, direction] : llvm::enumerate(directions)) {
    const Polynomial &step = direction.step[axis];
    if (!step.getSymbolicPart().isMultipleOf(rowLength))
      return false;
    int64_t columnStep = columnSteps.emplace_back(
        getColumnStep(step.getConstantPart(), rowLength, column));
    if (columnStep == 0)
      continue;

    // After a period, the direction is back in the column where it began.
    int64_t period = rowLength / std::gcd(columnStep, rowLength);
    std::optional<int64_t> count = direction.count.getConstant();
    if (count && *count <= period) {
      spread.add({i, *count, columnStep});
      continue;
    }
    if (direction.pick || (!count && !direction.count.isMultipleOf(period)))
      return false;
    int64_t rest = count ? *count % period : 0;
    if (rest != 0)
      pending.push_back(take(i, *count - rest, rest));
    Selection &periods = pending.emplace_back(take(i, 0, period));
    Polynomial numPeriods = (direction.count - rest).divideExactly(period);
    if (numPeriods != 1)
      periods.directions.insert(periods.directions.begin() + i,
                                direction.scale(numPeriods, period));
    return true;
  }

  if (spread.lowest < 0 || spread.highest >= rowLength) {
    int64_t inside = spread.countInside(0, rowLength);
    size_t direction = spread.coarsest->direction;
    if (directions[direction].pick)
      return false;
    pending.push_back(take(direction, inside, spread.coarsest->count - inside));
    pending.push_back(take(direction, 0, inside));
    return true;
  }

  auto divide = [&](Point &point, int64_t remainder) {
    point[axis] = (point[axis] - remainder).divideExactly(rowLength);
    point.insert(point.begin() + axis + 1, remainder);
  };
  Selection &divided = done.emplace_back(*this);
  divide(divided.origin, column);
  for (auto [direction, step] :
       llvm::zip_equal(divided.directions, columnSteps))
    divide(direction.step, step);
  return true;
}

bool Selection::splitOffRows(std::vector<Selection> &selections, size_t axis,
                             int64_t rowLength, size_t limit) {
  std::vector<Selection> pending = std::exchange(selections, {});
  while (!pending.empty()) {
    Selection next = std::move(pending.back());
    pending.pop_back();
    if (!next.splitOffRow(axis, rowLength, selections, pending) ||
        selections.size() > limit)
      return false;
  }
  return true;
}

/// Divides the first coordinate into a row and a column, if the columns stay
/// inside the row whatever its length turns out to be.
bool Selection::splitOffRunTimeRow(const Polynomial &rowLength) {
  // A direction that runs through whole rows becomes one for each.
  for (size_t i = 0; i < directions.size(); ++i) {
    auto [rows, rest] = directions[i].count.divide(rowLength);
    if (directions[i].step.front() != 1 || rest != 0 || rows == 1 ||
        directions[i].pick)
      continue;
    Direction outer = directions[i].scale(rows, rowLength);
    directions[i].count = rowLength;
    directions.insert(directions.begin() + i++, std::move(outer));
  }

  Polynomial lowest, highest;
  for (Direction &direction : directions) {
    auto [rows, columns] = direction.step.front().divide(rowLength);
    if (!columns.isConstant())
      return false;
    (columns.getConstantPart() < 0 ? lowest : highest) +=
        (direction.count - 1) * columns;
    direction.step.front() = rows;
    direction.step.insert(direction.step.begin() + 1, columns);
  }

  // The first column is counted from the start of a row, or from its end.
  auto [row, column] = origin.front().divide(rowLength);
  if ((column + lowest).getConstant().value_or(-1) < 0) {
    row += -1;
    column += rowLength;
  }
  origin.front() = row;
  origin.insert(origin.begin() + 1, column);
  return (column + lowest).getConstant().value_or(-1) >= 0 &&
         (rowLength - column - highest).getConstant().value_or(0) > 0;
}

std::optional<std::vector<Selection>> Selection::unflatten(const Point &shape,
                                                           size_t limit) const {
  if (shape.empty())
    return std::vector{through({/*origin=*/{}, /*steps=*/{Point()}})};
  // The only row of a tensor holds all elements, whatever its length is.
  size_t numAxes = shape.size();
  while (numAxes > 1 && shape[shape.size() - numAxes] == 1)
    --numAxes;
  std::vector<Selection> done{*this};
  for (const Polynomial &extent :
       llvm::reverse(ArrayRef(shape).take_back(numAxes - 1))) {
    std::optional<int64_t> rowLength = extent.getConstant();
    auto splitOffRunTimeRow = [&](Selection &selection) {
      return selection.splitOffRunTimeRow(extent);
    };
    if (rowLength ? *rowLength <= 0 ||
                        !splitOffRows(done, /*axis=*/0, *rowLength, limit)
                  : !llvm::all_of(done, splitOffRunTimeRow))
      return std::nullopt;
  }
  for (; numAxes < shape.size(); ++numAxes) {
    for (Selection &selection : done) {
      selection.origin.insert(selection.origin.begin(), 0);
      for (Direction &direction : selection.directions)
        direction.step.insert(direction.step.begin(), 0);
    }
  }
  return done;
}

/// Returns the spread of coordinate `axis`, if it is known at compile time.
static std::optional<Spread> getSpread(const Selection &selection,
                                       size_t axis) {
  std::optional<int64_t> first = selection.origin[axis].getConstant();
  if (!first)
    return std::nullopt;
  Spread spread(*first);
  for (auto [i, direction] : llvm::enumerate(selection.directions)) {
    if (direction.step[axis] == 0)
      continue;
    std::optional<int64_t> count = direction.count.getConstant();
    std::optional<int64_t> step = direction.step[axis].getConstant();
    if (!count || !step)
      return std::nullopt;
    spread.add({i, *count, *step});
  }
  return spread;
}

std::optional<Selection::Parts>
Selection::distribute(size_t axis, const Partition &parts, size_t limit) const {
  ArrayRef<Polynomial> bounds = parts.bounds;
  Parts pieces;
  auto assign = [&](size_t part, Selection piece) {
    piece.origin[axis] += bounds[part] * -1;
    pieces.emplace_back(part, std::move(piece));
  };

  // Taking the whole axis works even where its bounds are unknown.
  auto movesAlong = [&](const Direction &d) { return d.step[axis] != 0; };
  auto along = llvm::find_if(directions, movesAlong);
  if (llvm::count_if(directions, movesAlong) == 1 && !along->pick &&
      along->count == bounds.back() &&
      (along->step[axis] == 1 || along->step[axis] == -1)) {
    for (auto [part, extent] : llvm::enumerate(parts.extents))
      if (extent != 0)
        assign(part,
               take(along - directions.begin(),
                    along->step[axis] == 1 ? bounds[part]
                                           : bounds.back() - bounds[part + 1],
                    extent));
    return pieces;
  }

  if (!parts.isConstant)
    return std::nullopt;
  std::vector<Selection> pending{*this};
  while (!pending.empty()) {
    Selection next = std::move(pending.back());
    pending.pop_back();
    std::optional<Spread> spread = getSpread(next, axis);
    if (!spread || pieces.size() > limit || spread->lowest < 0 ||
        spread->highest >= bounds.back().getConstantPart())
      return std::nullopt;
    size_t part = llvm::upper_bound(bounds, next.origin[axis]) - bounds.begin();
    int64_t begin = bounds[part - 1].getConstantPart();
    int64_t end = bounds[part].getConstantPart();
    if (spread->lowest >= begin && spread->highest < end) {
      assign(part - 1, std::move(next));
      continue;
    }
    int64_t inside = spread->countInside(begin, end);
    const Spread::Leg &leg = *spread->coarsest;
    if (next.directions[leg.direction].pick)
      return std::nullopt;
    pending.push_back(next.take(leg.direction, inside, leg.count - inside));
    pending.push_back(next.take(leg.direction, 0, inside));
  }
  return pieces;
}

std::optional<Selection::Parts> Selection::sieve(size_t axis, int64_t period,
                                                 size_t limit) const {
  std::vector<Selection> rows{*this};
  if (!splitOffRows(rows, axis, period, limit))
    return std::nullopt;

  // Puts a row and a column together again, for rows of `length`.
  auto join = [&](int64_t length, int64_t firstColumn) {
    LinearMap map{Point(origin.size()),
                  std::vector(origin.size() + 1, Point(origin.size()))};
    map.origin[axis] = firstColumn;
    for (auto [i, step] : llvm::enumerate(map.steps))
      step[i - (i > axis)] = i == axis ? length : 1;
    return map;
  };
  LinearMap joins[] = {join(1, 0), join(period, 1)};
  Partition columns{{1, period - 1}, {0, 1, period}};

  Parts pieces;
  for (const Selection &row : rows) {
    auto parts = row.distribute(axis + 1, columns, limit);
    if (!parts)
      return std::nullopt;
    for (const auto &[part, piece] : *parts)
      pieces.emplace_back(part, piece.through(joins[part]));
  }
  return pieces;
}
