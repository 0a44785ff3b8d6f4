//===- GatherGrid.cpp - From a gather's indices to a grid -----------------===//
//
// Each component of the index vectors is first found to be a Progression. Their
// steps together make the axes of one grid. The op's Overrun then decides how
// that grid is kept in bounds: by moving its start, by a check, or by a proof.
// Without a proof, a check decides in each call between the grid and a lookup.
// The other one then has no elements, so both still fuse, as a branch would
// not.
//
//===----------------------------------------------------------------------===//

#include "Dialect/Kerf/IR/SliceSupport.h"
#include "Import/CommonOps.h"
#include "Import/Indices/Progression.h"
#include "Import/Movement/Gather.h"
#include "kerf/Index/FrontEnds.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"

using namespace mlir;
using namespace mlir::kerf;

//===----------------------------------------------------------------------===//
// From indices to progressions
//===----------------------------------------------------------------------===//

/// Returns a tensor for each component of the index vectors, if an op has put
/// them together.
static ValueRange getComponents(OpImporter &importer, const Gather &gather) {
  ValueRange indices =
      importer.getOp()->getOperands().slice(gather.indicesOperand, 1);
  Operation *op = lookThroughCasts(indices.front()).getDefiningOp();
  if (gather.startIndexMap.size() == 1)
    return indices;
  if (!op || !isa<RankedTensorType>(indices.front().getType()) ||
      op->getNumOperands() != gather.startIndexMap.size() ||
      !llvm::all_of(op->getOperands(), [&](Value part) {
        auto type = dyn_cast<RankedTensorType>(part.getType());
        auto whole = cast<RankedTensorType>(indices.front().getType());
        return type && type.getElementType() == whole.getElementType() &&
               type.getRank() == whole.getRank() &&
               type.getDimSize(gather.indexVectorDim) == 1;
      }))
    return {};
  // Given those shapes, a concatenation is along the index vectors.
  if (!isa<tensor::ConcatOp>(op) &&
      getRecord(op).step != IndexStep::Concatenate)
    return {};
  importer.absorb(op);
  return op->getOperands();
}

using Progressions = SmallVector<Progression, 2>;

static FailureOr<Progressions>
traceComponents(OpImporter &importer, const Gather &gather, Term &holds) {
  ValueRange parts = getComponents(importer, gather);
  if (parts.empty())
    return importer.unsupported() << "its indices are not constant";
  Progressions progressions;
  for (Value part : parts) {
    FailureOr<Progression> progression =
        traceProgression(importer, part, holds);
    if (failed(progression))
      return failure();
    progressions.push_back(*progression);
  }
  return progressions;
}

/// Returns the progression of each component, up to the first that has none.
static Progressions fitComponents(OpImporter &importer, const Gather &gather,
                                  const Shape &shape, const IndexTensor &list) {
  Type type = gather.getIndexType(importer);
  SmallVector<IndexTensor> components;
  for (size_t component : llvm::seq(gather.startIndexMap.size()))
    components.push_back(
        listComponent(importer, gather, shape, list, component));
  auto factors = findFactors(components, type);
  Progressions progressions;
  for (IndexTensor &component : components) {
    auto progression = fitProgression(std::move(component), type, factors);
    if (!progression)
      break;
    progressions.push_back(*progression);
  }
  return progressions;
}

static FailureOr<Progressions>
readProgressions(OpImporter &importer, const Gather &gather, const Shape &shape,
                 const IndexTensor *list, Term &holds) {
  if (!list)
    return traceComponents(importer, gather, holds);
  Progressions progressions = fitComponents(importer, gather, shape, *list);
  if (progressions.size() == gather.startIndexMap.size())
    return progressions;
  // A select on the sign of each index hides a progression from the list.
  if (!list->isConstant())
    return traceComponents(importer, gather, holds);
  return importer.unsupported()
         << "its indices on axis " << gather.startIndexMap[progressions.size()]
         << " are no arithmetic progression";
}

//===----------------------------------------------------------------------===//
// From progressions to a grid
//===----------------------------------------------------------------------===//

/// Returns the grid that `progressions` make, whatever its bounds.
static FailureOr<Grid> combineProgressions(OpImporter &importer,
                                           const Gather &gather,
                                           const Shape &shape,
                                           const GatherIndices &indices,
                                           const Progressions &progressions) {
  size_t rank = gather.sliceSizes.size();
  Grid grid(rank);
  for (auto [axis, progression] :
       llvm::zip_equal(gather.startIndexMap, progressions)) {
    Grid own(rank);
    appendProgression(importer, own, axis, progression,
                      gather.getIndexType(importer));
    grid.starts[axis] = own.starts[axis];
    if (grid.axes.empty())
      grid.axes = own.axes;
    for (auto [shared, each] : llvm::zip_equal(grid.axes, own.axes)) {
      importer.assume(isEqual(shared.count, each.count), Fault::ExtentMismatch,
                      "its components differ in shape");
      shared.steps[axis] = each.steps[axis];
    }
  }
  if (progressions.empty() && ShapedType::isDynamicShape(indices.shape))
    return importer.unsupported() << "it repeats elements";
  if (progressions.empty())
    for (int64_t extent : indices.shape)
      grid.repeat(extent);

  using Factors = std::vector<Grid::Axis>;
  SmallVector<Factors> ofInput, ofIndices;
  for (const Grid::Axis &axis : std::exchange(grid.axes, {}))
    (axis.continues ? ofIndices.back() : ofIndices.emplace_back())
        .push_back(axis);
  if (ofIndices.size() != indices.shape.size())
    return importer.malformed() << "its indices do not have their stated rank";
  for (auto [axis, batchAxis] : llvm::zip_equal(gather.operandBatchingDims,
                                                gather.indicesBatchingDims)) {
    Term count = 1;
    for (Grid::Axis &factor : llvm::reverse(ofIndices[batchAxis]))
      factor.steps[axis] = std::exchange(count, count * factor.count);
    requireBatchCount(importer, gather, shape, axis, count);
  }
  for (auto [axis, size] : llvm::enumerate(gather.sliceSizes))
    ofInput.push_back({Grid(rank).walk(axis, max(size, 0))});
  for (const Factors &factors :
       arrangeAxes<Factors>(gather, ofInput, ofIndices))
    llvm::append_range(grid.axes, factors);
  return grid;
}

/// Returns the least start from which `grid` stays on `axis` of `extent`, if it
/// is proved that there is one.
static std::optional<Term> findSafeStart(OpImporter &importer, const Grid &grid,
                                         size_t axis, const Term &extent) {
  SmallVector<size_t> walkers = grid.getWalkers(axis);
  if (walkers.size() != 1)
    return std::nullopt;
  const Grid::Axis &walker = grid.axes[walkers.front()];
  const Term &step = walker.steps[axis];
  Term start = max(walker.count - 1, 0) * max(0 - step, 0);
  if (!importer.isProved(
          AxisWindow{start, walker.count, step}.isInBounds(extent)))
    return std::nullopt;
  return start;
}

/// Leaves `even` no element in a call in which `holds` does not, by emptying
/// one axis. That is the outermost if the others can stay in bounds, so that
/// their counts stay constant. Otherwise it is the one along which the indices
/// advance.
static LogicalResult makeConditional(OpImporter &importer, const Gather &gather,
                                     const Shape &shape, EvenIndices &even,
                                     const Term &holds) {
  Grid &grid = even.grid;
  SetVector<size_t> unsafe;
  for (int64_t indexed : gather.startIndexMap) {
    SmallVector<size_t> advancing;
    for (auto [i, axis] : llvm::enumerate(grid.axes)) {
      if (axis.continues)
        return failure();
      if (!llvm::is_contained(gather.offsetDims, i) &&
          !axis.steps[indexed].is(0))
        advancing.push_back(i);
    }
    if (advancing.empty())
      continue;
    auto safe = findSafeStart(importer, grid, indexed, shape[indexed]);
    grid.starts[indexed] =
        select(holds, grid.starts[indexed], safe.value_or(0));
    if (!safe)
      unsafe.insert_range(advancing);
  }
  if (unsafe.size() > 1 || grid.axes.empty())
    return failure();
  size_t emptied = unsafe.empty() ? 0 : unsafe.front();
  Term &count = grid.axes[emptied].count;
  even.rest = {emptied, select(holds, 0, count)};
  count = select(holds, count, 0);
  return success();
}

FailureOr<EvenIndices> kerf::getGrid(OpImporter &importer, Gather gather,
                                     const Shape &shape,
                                     const GatherIndices &indices) {
  // Any other size has been required to be 1.
  for (int64_t axis : gather.collapsedSliceDims) {
    gather.sliceSizes[axis] = 1;
    // An op that takes nothing from an empty axis, or drops all, is valid.
    if (!llvm::is_contained(gather.operandBatchingDims, axis) &&
        gather.overrun == Overrun::Drops)
      importer.assume(isLess(0, shape[axis]), Fault::IndexOutOfRange,
                      "axis " + Twine(axis) + " is empty");
  }
  Term holds = 1;
  auto progressions =
      readProgressions(importer, gather, shape, indices.list, holds);
  if (failed(progressions))
    return failure();
  FailureOr<Grid> grid =
      combineProgressions(importer, gather, shape, indices, *progressions);
  if (failed(grid))
    return failure();

  Term isKept = 1;
  for (auto [axis, progression] :
       llvm::zip_equal(gather.startIndexMap, *progressions)) {
    Term size = max(gather.sliceSizes[axis], 0);
    Term &start = grid->starts[axis];
    Term extent = shape[axis];
    Type type = gather.getIndexType(importer);
    if (gather.overrun == Overrun::Wraps) {
      keepOneSign(importer, progression, type, holds);
      start = start + select(isLess(start, 0), extent, 0);
    }
    if (progression.advances())
      extent = getReachableExtent(extent, type, size);
    // Indices that are clamped or dropped would no longer advance evenly.
    if (progression.advances() || gather.faults()) {
      StringRef what = gather.overrun == Overrun::Clamps
                           ? "it clamps its indices on axis "
                           : "its indices leave axis ";
      bool isFault =
          gather.faults() && (holds.is(1) || !progression.advances());
      keepInBounds(importer, *grid, axis, extent, isFault ? nullptr : &holds,
                   what + Twine(axis));
      continue;
    }
    Term clamped = *getStableHLORange(extent, start, size).begin;
    if (gather.overrun == Overrun::Drops)
      isKept = both(isKept, isEqual(clamped, start));
    start = clamped;
  }
  EvenIndices even{*grid, isKept};
  if (!holds.is(1) &&
      failed(makeConditional(importer, gather, shape, even, holds)))
    return failure();
  return even;
}
