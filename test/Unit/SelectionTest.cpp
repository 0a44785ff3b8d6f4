//===- SelectionTest.cpp - Cuts every small lattice -----------------------===//
//
// Each lattice is spelled out element by element before and after it is cut.
//
//===----------------------------------------------------------------------===//

#include "Lattice/Selection.h"
#include "llvm/ADT/Sequence.h"

#include <gtest/gtest.h>
#include <map>

using namespace mlir::kerf::lattice;

namespace {
using Coordinates = std::vector<int64_t>;
/// For each place in the destination, the element that goes there. A cut that
/// repeats a place has too many entries.
using Elements = std::multimap<int64_t, Coordinates>;
using Parts = Selection::Parts;
} // namespace

/// The extent of the axis that the constant lattices lie on.
static constexpr int64_t kExtent = 24;
static constexpr size_t kNoLimit = 1000;

/// Adds the elements of `selection`, where the only symbol is `symbol`.
static void spell(const Selection &selection, int64_t symbol, Elements &out) {
  auto evaluate = [&](const Polynomial &number) {
    return number.evaluate([&](Symbol) { return symbol; });
  };
  if (selection.directions.empty()) {
    Coordinates element;
    for (const Polynomial &coordinate : selection.origin)
      element.push_back(evaluate(coordinate));
    out.emplace(evaluate(selection.destOrigin.front()), element);
    return;
  }
  Selection rest = selection;
  const Selection::Direction &outer = selection.directions.front();
  rest.directions.erase(rest.directions.begin());
  for (int64_t left = evaluate(outer.count); left > 0; --left) {
    spell(rest, symbol, out);
    for (auto [coordinate, step] : llvm::zip_equal(rest.origin, outer.step))
      coordinate += step;
    rest.destOrigin.front() += outer.destStep.front();
  }
}

static Elements spell(ArrayRef<Selection> selections, int64_t symbol = 0) {
  Elements elements;
  for (const Selection &selection : selections)
    spell(selection, symbol, elements);
  return elements;
}

/// Gives each element the number of its part, as a last coordinate.
static Elements spellParts(const Parts &parts) {
  Elements elements;
  for (auto [part, selection] : parts) {
    selection.origin.push_back(int64_t(part));
    for (Selection::Direction &direction : selection.directions)
      direction.step.push_back(0);
    spell(selection, /*symbol=*/0, elements);
  }
  return elements;
}

/// Returns `elements`, with `locate` applied to the one coordinate of each.
static Elements expect(Elements elements,
                       llvm::function_ref<Coordinates(int64_t)> locate) {
  for (auto &[place, element] : elements)
    element = locate(element.front());
  return elements;
}

static bool isInside(const Elements &elements, int64_t extent) {
  return llvm::all_of(elements, [&](const auto &entry) {
    return entry.second.front() >= 0 && entry.second.front() < extent;
  });
}

/// Returns the lattices of two directions that take their origin, their counts
/// and their steps from these.
static std::vector<Selection> getLattices(ArrayRef<Polynomial> origins,
                                          ArrayRef<Polynomial> counts,
                                          ArrayRef<Polynomial> steps) {
  std::vector<Selection::Direction> directions;
  for (const Polynomial &count : counts)
    for (const Polynomial &step : steps)
      directions.push_back({count, {step}, {1}});
  std::vector<Selection> lattices;
  for (const Polynomial &origin : origins)
    for (Selection::Direction outer : directions)
      for (const Selection::Direction &inner : directions) {
        outer.destStep = {inner.count};
        lattices.push_back({{origin}, {0}, {outer, inner}});
      }
  return lattices;
}

/// Steps of 0 are repeats, and steps that interlock are overlapping windows.
static std::vector<Selection> getConstantLattices() {
  auto range = [](int64_t first, int64_t last) {
    return llvm::to_vector_of<Polynomial>(llvm::seq_inclusive(first, last));
  };
  std::vector<Selection> lattices =
      getLattices(range(0, kExtent - 1), range(1, 5), range(-5, 5));
  llvm::erase_if(lattices, [](const Selection &lattice) {
    return !isInside(spell(lattice), kExtent);
  });
  return lattices;
}

TEST(SelectionTest, Reshape) {
  for (const Selection &lattice : getConstantLattices()) {
    auto pieces = lattice.unflatten({2, 4, 3}, kNoLimit);
    ASSERT_TRUE(pieces);
    ASSERT_EQ(spell(*pieces), expect(spell(lattice), [](int64_t i) {
                return Coordinates{i / 12, i / 3 % 4, i % 3};
              }));
  }
}

TEST(SelectionTest, Join) {
  Partition partition{{1, 0, 16, 7}, {0, 1, 1, 17, kExtent}};
  for (const Selection &lattice : getConstantLattices()) {
    auto parts = lattice.distribute(/*axis=*/0, partition, kNoLimit);
    ASSERT_TRUE(parts);
    ASSERT_EQ(spellParts(*parts), expect(spell(lattice), [](int64_t i) {
                if (i < 1)
                  return Coordinates{i, 0};
                return i < 17 ? Coordinates{i - 1, 2} : Coordinates{i - 17, 3};
              }));
  }
}

TEST(SelectionTest, StridedInsertion) {
  for (const Selection &lattice : getConstantLattices()) {
    for (int64_t period : {2, 3, 4}) {
      auto parts = lattice.sieve(/*axis=*/0, period, kNoLimit);
      ASSERT_TRUE(parts);
      ASSERT_EQ(spellParts(*parts), expect(spell(lattice), [&](int64_t i) {
                  return i % period == 0 ? Coordinates{i / period, 0}
                                         : Coordinates{i, 1};
                }));
    }
  }
}

TEST(SelectionTest, ReshapeToRunTimeRows) {
  constexpr int64_t kRows = 8;
  Polynomial n = Polynomial::symbol(0);
  int64_t numDivided = 0;
  for (const Selection &lattice :
       getLattices({0, 1, n - 1, n, n + 1, n * 3 - 1, n * 4 - 2},
                   {1, 2, 3, n - 1, n, n * 2},
                   {-2, -1, 0, 1, 2, n * -1, n - 1, n, n + 1, n * 2})) {
    auto pieces = lattice.unflatten({kRows, n}, kNoLimit);
    if (!pieces)
      continue;
    ++numDivided;
    for (int64_t length : llvm::seq_inclusive(1, 6)) {
      if (!isInside(spell(lattice, length), kRows * length))
        continue;
      ASSERT_EQ(spell(*pieces, length),
                expect(spell(lattice, length), [&](int64_t i) {
                  return Coordinates{i / length, i % length};
                }));
    }
  }
  EXPECT_GT(numDivided, 1000);
}
