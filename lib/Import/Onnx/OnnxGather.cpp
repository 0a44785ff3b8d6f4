//===- OnnxGather.cpp - ONNX's gathers and scatters -----------------------===//

#include "Import/Arithmetic/Maps.h"
#include "Import/CommonOps.h"
#include "Import/Movement/Gather.h"
#include "Import/Onnx/Onnx.h"

using namespace mlir;
using namespace mlir::kerf;

static LogicalResult importGather(OpImporter &importer, RankedTensor input) {
  auto axis = importer.readAxisAttr("axis", 0, input.getType().getRank());
  if (failed(axis))
    return failure();
  return addGather(importer, input, Gather::along(importer, input, *axis));
}

static LogicalResult importGatherElements(OpImporter &importer,
                                          RankedTensor input) {
  return addGather(importer, input, Gather::ofElements(importer, input));
}

static LogicalResult importGatherND(OpImporter &importer, RankedTensor input) {
  int64_t numBatchAxes = importer.readIntegerAttr("batch_dims", 0);
  return addGather(importer, input,
                   Gather::byVectors(importer, input, numBatchAxes));
}

namespace {
/// The reduction of a scatter. ONNX Runtime's maximum of floats takes the new
/// element unless the old is greater. NumPy's, which stands for the
/// specification, also keeps an old NaN, and in f16 the old of two zeros.
struct Reduction {
  enum Kind : uint8_t { None, Add, Multiply, Max, Min };

  Reduction(OpImporter &importer, Type type)
      : kind(Kind(importer.readChoiceAttr(
            "reduction", {"none", "add", "mul", "max", "min"}))),
        type(type) {}

  bool comparesFloats() const { return kind >= Max && isa<FloatType>(type); }

  Formula getCombiner() const {
    static constexpr Operator kOfNumbers[] = {Operator::Add, Operator::Multiply,
                                              Operator::Max, Operator::Min};
    if (kind == None)
      return nullptr;
    if (type.isInteger(1))
      return getFormula(kind == Add || kind == Max ? Operator::Or
                                                   : Operator::And);
    if (!comparesFloats())
      return getFormula(kOfNumbers[kind - Add]);
    if (type.isF16())
      return getChoice(kind == Max ? Operator::GreaterEqual
                                   : Operator::LessEqual);
    return getChoice(kind == Max ? Operator::Greater : Operator::Less);
  }

  Kind kind;
  Type type;
};
} // namespace

/// Returns `old` if that is a NaN, and else `other`.
static Value keepNaN(ImplicitLocOpBuilder &builder, Value old, Value other) {
  return arith::SelectOp::create(
      builder,
      arith::CmpFOp::create(builder, arith::CmpFPredicate::UNO, old, old), old,
      other);
}

/// The reference reduces as NumPy does.
static LogicalResult importScatterND(OpImporter &importer, RankedTensor input) {
  Reduction reduction(importer, getElementTypeOrSelf(input));
  Formula combiner = reduction.getCombiner();
  if (reduction.comparesFloats())
    combiner = [choose = combiner](ImplicitLocOpBuilder &builder,
                                   const Elements &x) -> Value {
      Value chosen = choose(builder, x);
      return chosen ? keepNaN(builder, x[0], chosen) : nullptr;
    };
  return importer.addResult(scatterInto(
      importer, input, Gather::byVectors(importer, input), combiner));
}

/// Here the reference passes over a NaN among the updates. So two of the three
/// keep only one that is in the input, or in the last update of its element.
static LogicalResult importScatterElements(OpImporter &importer,
                                           RankedTensor input) {
  Reduction reduction(importer, getElementTypeOrSelf(input));
  FailureOr<Value> result =
      scatterInto(importer, input, Gather::ofElements(importer, input),
                  reduction.getCombiner());
  if (failed(result) || !reduction.comparesFloats())
    return importer.addResult(result);
  return addMap(importer, {input, *result},
                [](ImplicitLocOpBuilder &builder, const Elements &x) {
                  return keepNaN(builder, x[0], x[1]);
                });
}

/// Writes a piece of a sequence into a cache, at a position for each batch.
static LogicalResult importTensorScatter(OpImporter &importer,
                                         RankedTensor cache) {
  bool isCircular = importer.readChoiceAttr("mode", {"linear", "circular"});
  Shape shape = importer.getShape(cache);
  auto axis = importer.readAxisAttr("axis", -2, int64_t(shape.size()));
  auto update = importer.readData(1);
  if (failed(axis) || failed(update))
    return failure();
  if (*axis == 0 || update->getType().getRank() != int64_t(shape.size()))
    return importer.malformed() << "it needs a batch, and a sequence behind it";
  Lookup lookup = Lookup::getWhole(shape);
  const Term &count = lookup.counts[*axis] = importer.getShape(*update)[*axis];
  requireSliceSize(importer, *axis, count, shape[*axis]);
  if (!importer.isAbsent(2)) {
    auto starts = readIndexVector(importer, 2, "write_indices");
    if (failed(starts))
      return failure();
    importer.require(isEqual(importer.getShape(*starts).front(), shape.front()),
                     Fault::ExtentMismatch, "it needs an index for each batch");
    if (importer.hasFailed())
      return failure();
    Lookup::Coordinate &coordinate = lookup.coordinates[*axis];
    coordinate.table = mapAlong(*starts, 0, shape.size());
    if (isCircular) {
      Number period = importer.getNumber(shape[*axis]);
      Value places = computeTable(
          importer, {shape.front(), count}, mapAlong(*starts, 0, 2),
          [&](ArrayRef<Number> position, ArrayRef<Number> start) {
            return (start.front() % period + position.back()) % period;
          });
      coordinate = {std::nullopt,
                    mapAlong(places, {0, int64_t(*axis)}, shape.size())};
    }
  }
  return importer.addResult(
      createScatter(importer, cache, lookup, *update, /*combiner=*/nullptr));
}

static LogicalResult importReverseSequence(OpImporter &importer,
                                           RankedTensor input) {
  int64_t batchAxis = importer.readIntegerAttr("batch_axis", 1);
  int64_t timeAxis = importer.readIntegerAttr("time_axis", 0);
  if (batchAxis > 1 || timeAxis > 1)
    return importer.malformed() << "its axes must be 0 and 1";
  return addReversedSequences(importer, input, batchAxis, timeAxis);
}

void onnx::addGatherAndScatter(OpTable &ops) {
  auto add = [&](StringRef name, Purpose purpose) -> OpRecord & {
    return ops.add(name, purpose).withOverrun(Overrun::Wraps);
  };
  add("onnx.Gather", Purpose::Selection)
      .asData(2, importGather)
      .withEvaluation(evaluateGather);
  add("onnx.GatherElements", Purpose::Selection)
      .asData(2, importGatherElements);
  add("onnx.GatherND", Purpose::Selection).asData(2, importGatherND);
  add("onnx.ScatterElements", Purpose::Movement)
      .asData(3, importScatterElements);
  add("onnx.ScatterND", Purpose::Movement).asData(3, importScatterND);
  ops.add("onnx.ReverseSequence", Purpose::Selection)
      .asData(2, importReverseSequence);
  ops.add("onnx.TensorScatter", Purpose::Movement)
      .asData({2, 3}, importTensorScatter);
}
