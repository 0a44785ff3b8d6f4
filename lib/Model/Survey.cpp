//===- Survey.cpp - Learns a model's shapes -------------------------------===//

#include "Model/Survey.h"
#include "Dialect/Kerf/IR/SliceSupport.h"
#include "Dialect/Kerf/Utils/Buffers.h"
#include "Import/Indices/Progression.h"
#include "Import/ModuleImporter.h"
#include "Model/Symbols.h"
#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/Math/IR/Math.h"
#include "mlir/IR/IRMapping.h"
#include "mlir/IR/TypeUtilities.h"
#include "mlir/Transforms/RegionUtils.h"

using namespace mlir;
using namespace mlir::kerf;

/// The longest list whose elements are noted. It holds the padding of any rank.
static constexpr int64_t kMaxElements = 2 * kMaxRank;

SmallVector<Value> kerf::getUsedTensors(Operation *op) {
  SetVector<Value> used(llvm::from_range, op->getOperands());
  getUsedValuesDefinedAbove(op->getRegions(), used);
  return used.takeVector();
}

static bool holdsIndices(Type element) {
  return element.isSignlessInteger(32) || element.isSignlessInteger(64);
}

/// Returns true for a constant whose elements no import depends on.
static bool isWeight(Type type) {
  auto tensor = dyn_cast<RankedTensorType>(type);
  return tensor &&
         tensor.getNumElements() > (holdsIndices(tensor.getElementType())
                                        ? IndexTensor::kMaxConstants
                                        : kMaxElements);
}

/// Returns the shape in the type of `tensor`, if that has a rank.
static std::optional<Shape>
getShape(Value tensor, function_ref<Term(int64_t)> getDynamicExtent) {
  auto type = dyn_cast<RankedTensorType>(tensor.getType());
  if (!type)
    return std::nullopt;
  Shape shape;
  for (auto [axis, extent] : llvm::enumerate(type.getShape()))
    shape.push_back(ShapedType::isStatic(extent)
                        ? extent
                        : getDynamicExtent(int64_t(axis)));
  return shape;
}

class Survey::Surveyor {
public:
  Surveyor(Survey &survey, const Model &model)
      : survey(survey), model(model), scratch(ModuleOp::create(model.getLoc())),
        builder(scratch->getBodyRegion()), symbols(builder),
        importer(*scratch, {/*isStandalone=*/true, /*keepViews=*/true}) {
    auto function = func::FuncOp::create(builder, model.getLoc(), "trial",
                                         builder.getFunctionType({}, {}));
    builder.setInsertionPointToEnd(function.addEntryBlock());
    builder.setInsertionPoint(func::ReturnOp::create(builder, model.getLoc()));
  }

  void run(func::FuncOp function) {
    for (Value input : function.getArguments()) {
      Facts facts;
      facts.shape = getDeclaredShape(input);
      record(input, facts, /*trial=*/nullptr);
    }
    surveyOps(function.front());
    updateSignature(function);
  }

private:
  void surveyOps(Block &block) {
    for (Operation &op : llvm::drop_end(block))
      if (!surveyConstant(&op) && !surveyImport(&op))
        surveyOther(&op);
  }

  /// Extents of the same name get different symbols: no runtime checks names.
  std::optional<Shape> getDeclaredShape(Value tensor) {
    return getShape(tensor, [&](int64_t axis) {
      return symbols.createExtent(
          model.defaultExtents.lookup_or({tensor, axis}, 1));
    });
  }

  /// Takes from the declared type of `tensor` what has not been inferred.
  void completeShape(Value tensor, Facts &facts) {
    if (!isa<TensorType>(tensor.getType()) ||
        (facts.shape && facts.shape->size() > kMaxRank))
      facts.shape.reset();
    auto type = dyn_cast<RankedTensorType>(tensor.getType());
    if (!type)
      return;
    if (!facts.shape) {
      facts.shape = getDeclaredShape(tensor);
      facts.basis = Basis::Declaration;
    } else if (int64_t(facts.shape->size()) == type.getRank()) {
      for (auto [extent, declared] :
           llvm::zip_equal(*facts.shape, type.getShape())) {
        if (!isOpen(extent) || ShapedType::isDynamic(declared))
          continue;
        extent = declared;
        facts.basis = Basis::Declaration;
      }
    }
  }

  Value createStandIn(Value tensor, const Facts &facts) {
    Location loc = tensor.getLoc();
    Type element = getElementTypeOrSelf(tensor);
    if (!facts.shape)
      return UnrealizedConversionCastOp::create(builder, loc, tensor.getType(),
                                                ValueRange())
          .getResult(0);
    auto getIndex = [&](const Term &term) { return symbols.getIndex(term); };
    if (!facts.elements)
      return tensor::EmptyOp::create(
          builder, loc, llvm::map_to_vector(*facts.shape, getIndex), element);
    auto elements = llvm::map_to_vector(*facts.elements, [&](const Term &term) {
      return builder.createOrFold<arith::IndexCastOp>(
          loc, element,
          getValueOrCreateConstantIndexOp(builder, loc, getIndex(term)));
    });
    return builder.createOrFold<tensor::FromElementsOp>(loc, tensor.getType(),
                                                        elements);
  }

  /// Lists the elements of `trial`, which is what the importer made of a
  /// tensor.
  void listElements(Value trial, Facts &facts) {
    auto type = cast<TensorType>(trial.getType());
    Type element = type.getElementType();
    bool isCondition = element.isInteger(1) && facts.isAuxiliary;
    if ((!holdsIndices(element) && !element.isF32() && !isCondition) ||
        (type.hasStaticShape() && type.getNumElements() > kMaxElements) ||
        !importer.getEvaluator().isComputed(trial))
      return;
    const IndexTensor &list = *importer.getEvaluator().evaluate(trial);
    if (int64_t(list.elements.size()) > kMaxElements ||
        !list.isAlwaysDefined() || getStaticShape(*facts.shape) != list.shape)
      return;
    if (holdsIndices(element) || (isCondition && list.isConstant())) {
      facts.elements.emplace();
      for (const Scalar &scalar : list.elements)
        facts.elements->push_back(scalar.getConstant()
                                      ? scalar.getConstant()->getSExtValue()
                                      : symbols.follow(scalar.getValue()));
    } else if (list.isConstant()) {
      for (const Scalar &scalar : list.elements)
        facts.reals.push_back(scalar.getConstant()->bitsToFloat());
    }
  }

  /// `trial` is what the importer made of `tensor`, if anything.
  void record(Value tensor, Facts facts, Value trial) {
    completeShape(tensor, facts);
    if (facts.shape) {
      Type element = getElementTypeOrSelf(tensor);
      uint64_t &bytes = survey.bytes[tensor];
      bytes = getElementBytes(element).value_or(0);
      for (Term &extent : *facts.shape) {
        extent = isOpen(extent) ? symbols.createExtent()
                                : symbols.number(max(extent, 0));
        if (!extent.getConstant())
          facts.basis = std::max(facts.basis, Basis::Extents);
        int64_t typical = extent.getConstant().value_or(
            std::max<int64_t>(symbols.getExample(extent), 1));
        bytes = llvm::SaturatingMultiply<uint64_t>(bytes, typical);
      }
      tensor.setType(
          RankedTensorType::get(getStaticShape(*facts.shape), element));
      if (trial)
        listElements(trial, facts);
    }
    // Later imports follow how indices and static tensors are computed, so
    // those keep their ops. Any other tensor gets a stand-in that has only its
    // shape.
    auto type = dyn_cast<TensorType>(tensor.getType());
    bool isKept =
        trial && !facts.elements &&
        (!type || type.hasStaticShape() ||
         holdsIndices(type.getElementType())) &&
        (!isa<RankedTensorType>(trial.getType()) || trial.getType() == type);
    if (isKept && facts.shape)
      symbols.setShape(trial, *facts.shape);
    standIns.map(tensor, isKept ? trial : createStandIn(tensor, facts));
    survey.facts[tensor] = std::move(facts);
  }

  bool surveyConstant(Operation *op) {
    const auto &read = getRecord(op).readValue;
    if (!read || !read(op))
      return false;
    Facts facts;
    facts.isAuxiliary = true;
    Value constant = op->getResult(0);
    facts.shape = getDeclaredShape(constant);
    record(constant, facts,
           isWeight(constant.getType())
               ? nullptr
               : Value(builder.cloneWithoutRegions(*op)->getResult(0)));
    return true;
  }

  std::optional<Shape> followShape(Value trial) {
    auto type = dyn_cast<RankedTensorType>(trial.getType());
    if ((!type || !type.hasStaticShape()) &&
        importer.getEvaluator().isComputed(trial)) {
      ArrayRef<int64_t> shape = importer.getEvaluator().evaluate(trial)->shape;
      return Shape(shape.begin(), shape.end());
    }
    return getShape(
        trial, [&](int64_t axis) { return symbols.followExtent(trial, axis); });
  }

  /// A gather follows the ops behind indices of dynamic length, so a copy of
  /// such an op is its own stand-in.
  void keepIndexStep(Operation *op) {
    Value result = op->getResult(0);
    const std::optional<Shape> &shape = survey.getFacts(result).shape;
    if (getRecord(op).step == IndexStep::Other || !shape ||
        cast<TensorType>(result.getType()).hasStaticShape())
      return;
    Value imported = standIns.lookup(result);
    Operation *copy = builder.clone(*op, standIns);
    if (computesDynamicProgression(importer.getEvaluator(), copy))
      symbols.setShape(copy->getResult(0), *shape);
    else
      standIns.map(result, imported);
  }

  SmallVector<Facts> getFacts(ValueRange tensors) const {
    return llvm::map_to_vector(
        tensors, [&](Value tensor) { return survey.getFacts(tensor); });
  }

  Basis getBasis(ValueRange tensors) const {
    Basis weakest = Basis::Constants;
    for (Value tensor : tensors)
      weakest = std::max(weakest, survey.getFacts(tensor).basis);
    return weakest;
  }

  Inferred inferShape(OpResult result) {
    auto infer = model.rules->inferShape;
    return infer ? infer(result, getFacts(result.getOwner()->getOperands()),
                         symbols)
                 : std::nullopt;
  }

  /// Prefers the format's rule for the dynamic extents of an imported op. The
  /// rule also holds in the calls on which the imported code faults, and it
  /// proves more extents equal.
  void applyRule(OpResult result, std::optional<Shape> &shape) {
    if (!shape || ShapedType::isStaticShape(getStaticShape(*shape)))
      return;
    std::optional<Shape> ruled = inferShape(result);
    if (!ruled || ruled->size() != shape->size())
      return;
    for (auto [extent, better] : llvm::zip_equal(*shape, *ruled))
      if (!extent.getConstant() && !isOpen(better))
        extent = better;
  }

  /// Imports `op` on trial, with or without the shapes that its results
  /// declare. A failure gives its `reason`, unless there is one already.
  bool tryImport(Operation *op, bool isDeclared, std::string &reason) {
    Operation *trial = builder.clone(*op, standIns);
    for (Value result : trial->getResults())
      if (auto type = dyn_cast<TensorType>(result.getType());
          type && !isDeclared)
        result.setType(UnrankedTensorType::get(type.getElementType()));
    // The import replaces the results in their users.
    auto user = UnrealizedConversionCastOp::create(
        builder, op->getLoc(), TypeRange(), trial->getResults());
    if (llvm::Error error = importer.importAlone(trial)) {
      std::string text = toString(std::move(error));
      if (reason.empty())
        reason = text;
      return false;
    }

    Facts facts;
    facts.isAuxiliary = getRecord(op).purpose == Purpose::Extents ||
                        llvm::all_of(op->getOperands(), [&](Value operand) {
                          return survey.getFacts(operand).isAuxiliary;
                        });
    facts.basis = isDeclared ? Basis::Declaration : getBasis(op->getOperands());
    for (auto [result, imported] :
         llvm::zip_equal(op->getResults(), user.getInputs())) {
      Value value = lookThroughCasts(imported);
      facts.shape = followShape(value);
      applyRule(result, facts.shape);
      record(result, facts, value);
      trial->getResult(result.getResultNumber()).setType(result.getType());
    }
    keepIndexStep(op);
    importer.getEvaluator().trim();
    return true;
  }

  bool surveyImport(Operation *op) {
    std::string reason;
    if (op->getNumRegions() == 0 && op->getNumResults() != 0) {
      bool declares =
          llvm::any_of(op->getResultTypes(), llvm::IsaPred<RankedTensorType>);
      if (tryImport(op, /*isDeclared=*/false, reason) ||
          (declares && tryImport(op, /*isDeclared=*/true, reason)))
        return true;
    }
    survey.refusals[op] = reason;
    return false;
  }

  void surveyOther(Operation *op) {
    Basis basis = getBasis(getUsedTensors(op));
    auto surveyBody = [&](Block &body, ArrayRef<Inferred> shapes) {
      for (auto [i, argument] : llvm::enumerate(body.getArguments())) {
        Facts facts;
        facts.shape = i < shapes.size() ? shapes[i] : std::nullopt;
        facts.basis = basis;
        record(argument, facts, /*trial=*/nullptr);
      }
      surveyOps(body);
      ValueRange yielded = body.back().getOperands();
      basis = std::max(basis, getBasis(yielded));
      return getFacts(yielded);
    };
    SmallVector<Inferred> shapes;
    if (auto infer = model.rules->inferControlFlow)
      shapes = infer(op, getFacts(op->getOperands()), symbols, surveyBody);
    for (OpResult result : op->getResults()) {
      Facts facts;
      facts.shape = result.getResultNumber() < shapes.size()
                        ? shapes[result.getResultNumber()]
                        : inferShape(result);
      facts.basis = basis;
      record(result, facts, /*trial=*/nullptr);
    }
  }

  Survey &survey;
  const Model &model;
  OwningOpRef<ModuleOp> scratch;
  OpBuilder builder;
  Symbols symbols;
  ModuleImporter importer;
  IRMapping standIns;
};

Survey::Survey(Model &model) {
  model.getContext()
      ->loadDialect<affine::AffineDialect, KerfDialect, linalg::LinalgDialect,
                    math::MathDialect>();
  for (auto function : model.getModule().getOps<func::FuncOp>())
    Surveyor(*this, model).run(function);
}
