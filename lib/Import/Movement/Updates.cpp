//===- Updates.cpp - Assignments to slices --------------------------------===//
//
// An update through a grid becomes a kerf.update of a plain slice. The new
// values are transposed into the order of the input's axes first. An update
// that may be dropped gets a count of 0 on its first axis.
//
//===----------------------------------------------------------------------===//

#include "Dialect/Kerf/Utils/Builders.h"
#include "Import/Arithmetic/Maps.h"
#include "Import/CommonOps.h"
#include "Import/Movement/Gather.h"
#include "Index/Update.h"
#include "kerf/Index/FrontEnds.h"

using namespace mlir;
using namespace mlir::kerf;

LogicalResult kerf::addClampedUpdate(OpImporter &importer, Value input,
                                     ArrayRef<Term> starts) {
  auto value = importer.readData(1);
  if (failed(value))
    return failure();
  Shape shape = importer.getShape(input);
  Shape sizes = importer.getShape(*value);
  if (sizes.size() != shape.size())
    return importer.malformed() << "the update has rank " << sizes.size()
                                << ", but its input has rank " << shape.size();
  std::vector<Subscript> subscripts;
  for (auto [axis, extent, start, size] :
       llvm::enumerate(shape, starts, sizes)) {
    requireSliceSize(importer, axis, size, extent);
    subscripts.push_back(size.isSameAs(extent)
                             ? Subscript::range()
                             : getStableHLORange(extent, start, size));
  }
  return importer.addResult(importer.createUpdate(input, subscripts, *value));
}

/// Returns `value`, which has the shape of the result of `grid`, with one axis
/// for each of the grid's.
static FailureOr<Value> splitLike(OpImporter &importer, Value value,
                                  const Grid &grid) {
  Shape expected;
  for (const Grid::Axis &axis : grid.axes) {
    Term &extent = axis.continues ? expected.back() : expected.emplace_back(1);
    extent = extent * axis.count;
  }
  requireUpdateShape(importer, value, expected);
  if (importer.hasFailed())
    return failure();
  if (expected.size() == grid.axes.size())
    return value;
  return createReshape(importer.getBuilder(), importer.getLoc(), value,
                       materialize(importer, grid.getCounts()));
}

FailureOr<Value> kerf::createGridUpdate(OpImporter &importer, Value input,
                                        const Grid &grid, Value value,
                                        const Formula &combiner,
                                        const Term &happens) {
  FailureOr<Value> update = splitLike(importer, value, grid);
  if (failed(update))
    return failure();

  // A count must be an index, which a comparison is not.
  TermMapping &terms = importer.getTerms();
  Term numUpdates =
      min(terms.get(materialize(importer, {happens}).front(), /*lowest=*/0), 1);

  // The update is put into the order of the input's axes.
  std::vector<AxisWindow> axes;
  Grid inverse(grid.axes.size());
  SmallVector<int> uses(grid.axes.size());
  for (auto [inputAxis, start] : llvm::enumerate(grid.starts)) {
    SmallVector<size_t> walkers = grid.getWalkers(inputAxis);
    if (walkers.size() > 1)
      return importer.unsupported()
             << "it updates several windows on axis " << inputAxis;
    Term share = inputAxis == 0 ? numUpdates : 1;
    if (walkers.empty()) {
      axes.push_back({start, inverse.repeat(share).count, 1});
      continue;
    }
    const Grid::Axis &axis = grid.axes[walkers.front()];
    ++uses[walkers.front()];
    axes.push_back({start, axis.count * share, axis.steps[inputAxis]});
    inverse.walk(walkers.front(), axes.back().count);
  }
  for (auto [axis, count] : llvm::zip_equal(grid.axes, uses))
    if (count != 1 && !axis.count.is(1))
      return importer.unsupported()
             << (count == 0 ? "it updates an element twice"
                            : "it updates a diagonal");
  if (failed(update = createGrid(importer, *update, inverse)))
    return failure();

  std::vector<Subscript> subscripts;
  for (auto [axis, extent] : llvm::zip_equal(axes, terms.getShape(input))) {
    axis = axis.normalize();
    subscripts.push_back(axis.isWhole(extent) ? Subscript::range()
                                              : getRange(axis));
  }
  if (combiner) {
    Type type = getElementTypeOrSelf(input);
    if (!isNumber(type))
      return importer.unsupported() << "it computes with " << type;
    Value old = createWindow(importer, input, keepAllAxes(axes));
    update = createMap(importer, {old, *update}, type, combiner);
  }
  if (failed(update))
    return failure();
  return importer.createUpdate(input, subscripts, *update);
}
