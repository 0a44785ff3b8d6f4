//===- Resize.cpp - Nearest neighbours ------------------------------------===//
//
// A resize is a Lookup with a table for each axis. An axis whose sources are
// proved to advance evenly needs no table, and is walked by a Grid instead.
//
//===----------------------------------------------------------------------===//

#include "Import/Movement/Resize.h"
#include "Import/Indices/Progression.h"
#include "Import/Movement/Lookup.h"

using namespace mlir;
using namespace mlir::kerf;

/// Returns the sources on an axis of `extent`, if it grows by a whole factor.
static std::optional<Progression> findRepeats(OpImporter &importer,
                                              const Resampling &resampling,
                                              const Term &extent) {
  // An op that states sizes is tried with the factors that models use.
  constexpr int64_t kMaxGuess = 8;
  const Term &size = resampling.sources.count;
  if (!resampling.repeatsEvenly || extent.getConstant() || size.getConstant())
    return std::nullopt;
  for (int64_t factor :
       llvm::seq_inclusive(resampling.factor.value_or(1),
                           resampling.factor.value_or(kMaxGuess))) {
    auto prove = [&] {
      importer.require(isLess(extent, kMaxEvenSize / factor + 1),
                       Fault::InvalidExtent,
                       "a resize of a dynamic axis gives more than " +
                           Twine(kMaxEvenSize) + " elements");
      return success(resampling.factor ||
                     importer.isProved(isEqual(size, extent * factor)));
    };
    if (succeeded(importer.attempt(prove)))
      return Progression{
          APInt(64, 0),
          {{extent, APInt(64, 1)}, {factor, APInt(64, 0), /*continues=*/true}}};
  }
  return std::nullopt;
}

FailureOr<Value> kerf::createResize(OpImporter &importer, Value input,
                                    ArrayRef<Resampling> axes) {
  Shape shape = importer.getShape(input);
  Type i64 = importer.getBuilder().getI64Type();
  Lookup lookup = Lookup::getWhole(shape);
  bool hasTable = false;
  SmallVector<std::optional<Progression>> progressions(shape.size());
  for (const Resampling &resampling : axes) {
    const Term &extent = shape[resampling.axis];
    const Term &size = resampling.sources.count;
    std::optional<Progression> &even = progressions[resampling.axis];
    if ((even = findRepeats(importer, resampling, extent)))
      continue;
    importer.require(select(isLess(0, size), isLess(0, extent), 1),
                     Fault::InvalidExtent,
                     "it resizes the empty axis " + Twine(resampling.axis));
    if (importer.hasFailed())
      return failure();
    Number last = importer.getNumber(extent - 1);
    Table sources{size, [&](const Number &index) {
                    return max(min(resampling.sources.getElement(index), last),
                               0);
                  }};
    std::optional<IndexTensor> list = sources.list();
    if (list && (even = fitProgression(*list, i64, findFactors(*list, i64))))
      continue;
    lookup.take(importer, resampling.axis,
                list ? createConstantTable(importer, *list)
                     : sources.create(importer));
    hasTable = true;
  }
  FailureOr<Value> picked =
      hasTable ? createLookup(importer, input, lookup) : input;
  if (failed(picked))
    return failure();
  Grid grid(shape.size());
  for (auto [axis, extent, even] :
       llvm::enumerate(importer.getShape(*picked), progressions)) {
    if (even)
      appendProgression(importer, grid, axis, *even, i64);
    else
      grid.walk(axis, extent);
  }
  return createGrid(importer, *picked, grid);
}
