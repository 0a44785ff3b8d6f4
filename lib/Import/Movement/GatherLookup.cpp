//===- GatherLookup.cpp - Gathers by any indices --------------------------===//
//
// Each component of the index vectors becomes the table of one axis of the
// input. A constant one gets its rule for indices applied here, and loses the
// axes along which it does not vary.
//
//===----------------------------------------------------------------------===//

#include "Import/Movement/Gather.h"

using namespace mlir;
using namespace mlir::kerf;

IndexTensor kerf::listComponent(OpImporter &importer, const Gather &gather,
                                const Shape &shape, const IndexTensor &list,
                                size_t component) {
  Type type = gather.getIndexType(importer);
  int64_t axis = gather.startIndexMap[component];
  std::optional<IndexRule> rule;
  if (shape[axis].getConstant() && gather.sliceSizes[axis].getConstant())
    rule.emplace(importer, gather.overrun, type, shape[axis],
                 gather.sliceSizes[axis]);
  SmallVector<int64_t> batchShape = list.shape;
  bool hasVectorAxis = gather.indexVectorDim < int64_t(batchShape.size());
  if (hasVectorAxis)
    batchShape[gather.indexVectorDim] = 1;
  return *IndexTensor::generate(
      batchShape, [&](ArrayRef<int64_t> batch) -> Scalar {
        SmallVector<int64_t> position(batch);
        if (hasVectorAxis)
          position[gather.indexVectorDim] = int64_t(component);
        const Scalar &index = list.at(position);
        if (!rule || !index.getConstant())
          return index;
        APInt place = *rule->apply(rule->widen(index)).getConstant();
        return place.isNonNegative() && place.isSignedIntN(index.getWidth())
                   ? Scalar(place.zextOrTrunc(index.getWidth()))
                   : index;
      });
}

/// Returns true if the constants of `list` are the same all along `axis`.
static bool isUniform(const IndexTensor &list, size_t axis) {
  SmallVector<int64_t> position(list.shape.size()), first;
  return llvm::all_of(list.elements, [&](const Scalar &element) {
    first = position;
    first[axis] = 0;
    IndexTensor::advance(position, list.shape);
    return *element.getConstant() == *list.at(first).getConstant();
  });
}

namespace {
class LookupBuilder {
public:
  LookupBuilder(OpImporter &importer, const Gather &gather, const Shape &shape)
      : importer(importer), gather(gather), shape(shape) {}

  FailureOr<Lookup> build(const GatherIndices &indices) {
    FailureOr<RankedTensor> tensor;
    Shape counts(indices.shape.begin(), indices.shape.end());
    bool isConstant = indices.list && indices.list->isConstant();
    if (!isConstant) {
      if (failed(tensor = importer.readData(gather.indicesOperand)))
        return failure();
      counts = importer.getShape(*tensor);
    }
    layOut(counts);
    for (auto [component, axis] : llvm::enumerate(gather.startIndexMap)) {
      lookup.coordinates[axis].overrun = gather.overrun;
      if (isConstant)
        setConstantTable(axis, *indices.list, component);
      else
        setTable(axis, *tensor, component);
    }
    // A scatter can only name a place by a table or an axis.
    for (Lookup::Coordinate &coordinate : lookup.coordinates)
      if (!coordinate.axis && !coordinate.table.tensor)
        coordinate.table = mapAlong(
            createConstantTable(importer, {{}, {APInt(64, 0)}}), {}, getRank());
    if (importer.hasFailed())
      return failure();
    return lookup;
  }

private:
  size_t getRank() const { return lookup.counts.size(); }

  /// Finds the axis of the result for each of the input's and the indices'.
  void layOut(const Shape &counts) {
    Shape sizes;
    for (const Term &size : gather.sliceSizes)
      sizes.push_back(max(size, 0));
    llvm::append_range(lookup.counts, arrangeAxes<Term>(gather, sizes, counts));
    lookup.coordinates.resize(shape.size());
    const int64_t *offsetDim = gather.offsetDims.begin();
    for (auto [axis, coordinate] : llvm::enumerate(lookup.coordinates))
      if (!llvm::is_contained(gather.collapsedSliceDims, axis))
        coordinate.axis = *offsetDim++;

    for (int64_t axis : llvm::seq<int64_t>(getRank()))
      if (!llvm::is_contained(gather.offsetDims, axis))
        resultAxes.push_back(axis);
    resultAxes.insert(resultAxes.begin() + gather.indexVectorDim, kNewAxis);
    for (auto [axis, batchAxis] : llvm::zip_equal(gather.operandBatchingDims,
                                                  gather.indicesBatchingDims)) {
      lookup.coordinates[axis].axis = resultAxes[batchAxis];
      requireBatchCount(importer, gather, shape, axis, counts[batchAxis]);
    }
  }

  void setTable(int64_t axis, Value indices, size_t component) {
    Window window = Window::getWhole(importer.getShape(indices));
    if (gather.indexVectorDim < int64_t(window.axes.size())) {
      window.axes[gather.indexVectorDim] = {int64_t(component), 1, 1};
      llvm::erase(window.resultAxes, gather.indexVectorDim);
    }
    auto axes = llvm::map_to_vector(window.resultAxes,
                                    [&](int64_t i) { return resultAxes[i]; });
    lookup.coordinates[axis].table =
        mapAlong(createWindow(importer, indices, window), axes, getRank());
  }

  void setConstantTable(int64_t axis, const IndexTensor &indices,
                        size_t component) {
    Type type = gather.getIndexType(importer);
    IndexTensor list =
        listComponent(importer, gather, shape, indices, component);
    SmallVector<int64_t> varying, extents, position(list.shape.size());
    for (auto [i, extent] : llvm::enumerate(list.shape)) {
      if (isUniform(list, i))
        continue;
      varying.push_back(int64_t(i));
      extents.push_back(extent);
    }
    int64_t lowest = kMaxInt, highest = kMinInt;
    auto table = IndexTensor::generate(extents, [&](ArrayRef<int64_t> at) {
      for (auto [i, index] : llvm::zip_equal(varying, at))
        position[i] = index;
      int64_t index =
          *Number::fromInteger(*list.at(position).getConstant(), type)
               .getConstant();
      lowest = std::min(lowest, index);
      highest = std::max(highest, index);
      return APInt(64, index, /*isSigned=*/true);
    });
    Lookup::Coordinate &coordinate = lookup.coordinates[axis];
    coordinate.table = mapAlong(
        createConstantTable(importer, *table),
        llvm::map_to_vector(varying, [&](int64_t i) { return resultAxes[i]; }),
        getRank());

    Term last = shape[axis] - clamp(gather.sliceSizes[axis], 0, shape[axis]);
    if (gather.faults() && shape[axis].getConstant() &&
        (lowest < 0 || highest >= *shape[axis].getConstant()))
      importer.malformed() << "its index " << (lowest < 0 ? lowest : highest)
                           << " is out of range on axis " << axis
                           << mention(shape[axis], " of extent ");
    // No rule changes an index that is in range.
    if (lowest >= 0 && (gather.faults() || (shape[axis].getLowest() > 0 &&
                                            isLess(last, highest).is(0))))
      coordinate.overrun = Overrun::Faults;
  }

  OpImporter &importer;
  const Gather &gather;
  const Shape &shape;
  Lookup lookup;
  /// For each axis of the indices.
  SmallVector<int64_t> resultAxes;
};
} // namespace

FailureOr<Lookup> kerf::getLookup(OpImporter &importer, const Gather &gather,
                                  const Shape &shape,
                                  const GatherIndices &indices) {
  return LookupBuilder(importer, gather, shape).build(indices);
}
