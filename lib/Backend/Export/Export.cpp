//===- Export.cpp - Gives each function its C signature -------------------===//
//
// An exported function has two phases. The first holds all that can fault and
// all that the shapes of the results depend on. Only then are the result
// buffers named and the memref arguments written, so a fault finds them
// untouched. The first phase alone is the companion that gives the shapes.
//
//===----------------------------------------------------------------------===//

#include "Backend/Export/Export.h"
#include "Backend/Export/CNames.h"
#include "Backend/Faults/Faults.h"
#include "Backend/Passes.h"
#include "Dialect/Kerf/IR/ElementTypes.h"
#include "Dialect/Kerf/IR/SliceSupport.h"
#include "Dialect/Kerf/Transforms/Simplify.h"
#include "Dialect/Kerf/Utils/Buffers.h"
#include "Dialect/Kerf/Utils/Checks.h"
#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Arith/Utils/Utils.h"
#include "mlir/Dialect/ControlFlow/IR/ControlFlowOps.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/Math/IR/Math.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/Quant/IR/Quant.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Dialect/UB/IR/UBOps.h"
#include "mlir/IR/Dominance.h"
#include "mlir/IR/Iterators.h"
#include "mlir/Transforms/CSE.h"

namespace mlir::kerf {
#define GEN_PASS_DEF_EXPORTPASS
#include "Backend/Passes.h.inc"
} // namespace mlir::kerf

using namespace mlir;
using namespace mlir::kerf;

/// Makes `function` return the extents of its results after them, computed
/// without the results where the ops allow.
static void returnExtents(func::FuncOp function,
                          const FrozenRewritePatternSet &resolveExtents) {
  Operation *terminator = function.front().getTerminator();
  IRRewriter rewriter(terminator);
  SmallVector<Value> extents;
  for (Value result : terminator->getOperands()) {
    if (!isa<TensorType>(result.getType()))
      continue;
    SmallVector<OpFoldResult> sizes =
        tensor::getMixedSizes(rewriter, function.getLoc(), result);
    if (!getConstantIntValues(sizes))
      createCheckedSize(rewriter, function.getLoc(), sizes,
                        *getElementBytes(getElementTypeOrSelf(result)));
    llvm::append_range(extents, getValueOrCreateConstantIndexOp(
                                    rewriter, function.getLoc(), sizes));
  }
  terminator->insertOperands(terminator->getNumOperands(), extents);
  (void)applyPatternsToTensors(function, resolveExtents,
                               GreedyRewriteConfig().setUseTopDownTraversal());
  DominanceInfo dominance(function);
  eliminateCommonSubExpressions(rewriter, dominance, function);
}

/// Lets a tensor be computed in the memref argument that it is stored to, if
/// nothing else touches that. An update of all of a buffer leaves such a store.
static void restrictOnlyStores(func::FuncOp function) {
  for (BlockArgument argument : function.getArguments()) {
    auto users = llvm::filter_to_vector(
        argument.getUsers(), std::not_fn(llvm::IsaPred<memref::DimOp>));
    if (!isa<MemRefType>(argument.getType()) || users.size() != 1)
      continue;
    auto store = dyn_cast<bufferization::MaterializeInDestinationOp>(users[0]);
    if (store && store->getParentOp() == function)
      store.setRestrict(true);
  }
}

namespace {
/// Rewrites one function in place.
class Exporter {
public:
  Exporter(func::FuncOp function, const LLVMTypeConverter &converter)
      : function(function), body(function.front()),
        builder(function.getLoc(), function.getContext()),
        arguments(builder, body, converter) {}

  void exportResults(StringRef symbol);
  void exportShapes(StringRef symbol);

private:
  ValueRange getResults() {
    return body.getTerminator()->getOperands().take_front(
        function.getNumResults());
  }
  ValueRange getExtents() {
    return body.getTerminator()->getOperands().drop_front(
        function.getNumResults());
  }

  Value getStored(Value result);
  void finish(StringRef symbol);

  func::FuncOp function;
  Block &body;
  ImplicitLocOpBuilder builder;
  ArgumentBuilder arguments;
};
} // namespace

/// Returns `result` in its storage type, and with all extents that are known.
Value Exporter::getStored(Value result) {
  result = lookThroughCasts(result);
  auto tensor = dyn_cast<RankedTensorType>(result.getType());
  Type storage =
      tensor ? getStorageType(tensor) : getStorageElementType(result.getType());
  if (storage == result.getType())
    return result;
  return quant::StorageCastOp::create(builder, storage, result);
}

void Exporter::finish(StringRef symbol) {
  body.getTerminator()->setOperands(
      {arith::ConstantIntOp::create(builder, /*value=*/0, /*width=*/32)});
  function.setName(symbol);
  function.setType(
      builder.getFunctionType(body.getArgumentTypes(), builder.getI32Type()));
  // Kerf's own attributes steer the planner.
  function->setDiscardableAttrs(llvm::filter_to_vector(
      function->getDiscardableAttrs(), [](NamedAttribute attribute) {
        return isa_and_present<KerfDialect>(attribute.getNameDialect());
      }));
  function.removeArgAttrsAttr();
  function.removeResAttrsAttr();
  SmallVector<Attribute> argumentAttrs;
  for (Type type : body.getArgumentTypes()) {
    NamedAttrList attrs;
    if (isa<LLVM::LLVMPointerType>(type))
      attrs.set(LLVM::LLVMDialect::getNoAliasAttrName(), builder.getUnitAttr());
    argumentAttrs.push_back(attrs.getDictionary(builder.getContext()));
  }
  function.setAllArgAttrs(argumentAttrs);
}

void Exporter::exportResults(StringRef symbol) {
  SmallVector<Operation *> secondPhase = findSecondPhase(body, getExtents());
  arguments.convertInputs();

  builder.setInsertionPoint(body.getTerminator());
  SmallVector<std::pair<Value, Value>> stores;
  ValueRange extents = getExtents();
  for (Value result : getResults()) {
    Value stored = getStored(result);
    if (stored.getDefiningOp<quant::StorageCastOp>() && stored.use_empty())
      secondPhase.insert(secondPhase.begin(), stored.getDefiningOp());
    RankedTensorType type = getPassedType(stored.getType());
    stores.emplace_back(stored, arguments.addBuffer(type, extents));
    extents = extents.drop_front(type.getRank());
  }
  for (Operation *op : llvm::reverse(secondPhase))
    op->moveBefore(body.getTerminator());
  // A result may be a view of a memref argument that later ops write to.
  for (Operation *op : secondPhase) {
    if (llvm::is_contained(op->getUsers(), body.getTerminator()) ||
        isa<quant::StorageCastOp>(op))
      break;
    builder.setInsertionPoint(op);
  }

  for (auto [result, buffer] : stores)
    if (!isa<TensorType>(result.getType()))
      memref::StoreOp::create(builder, result, buffer, ValueRange());
  for (auto [result, buffer] : stores)
    if (isa<TensorType>(result.getType()) && !isEmpty(result.getType()))
      createStore(builder, builder.getLoc(), result, buffer);
  finish(symbol);
}

void Exporter::exportShapes(StringRef symbol) {
  SmallVector<Operation *> secondPhase = findSecondPhase(body, getExtents());
  protectArguments(body, secondPhase);
  arguments.convertInputs();

  builder.setInsertionPoint(body.getTerminator());
  ValueRange extents = getExtents();
  for (Type type : function.getResultTypes()) {
    int64_t rank = getPassedType(type).getRank();
    Value shape = arguments.addBuffer(
        RankedTensorType::get(rank, builder.getIndexType()), {});
    for (int64_t axis : llvm::seq(rank))
      memref::StoreOp::create(
          builder, extents[axis], shape,
          Value(arith::ConstantIndexOp::create(builder, axis)));
    extents = extents.drop_front(rank);
  }
  finish(symbol);
  for (Operation *op : secondPhase)
    op->erase();
}

static Signature describe(func::FuncOp function) {
  Signature signature;
  signature.name = function.getName();
  auto describeBuffer = [](Type type, Attribute name) {
    BufferInfo info = *getBufferInfo(type);
    if (auto text = dyn_cast_if_present<StringAttr>(name))
      info.name = text.str();
    return info;
  };
  for (auto [i, type] : llvm::enumerate(function.getArgumentTypes()))
    signature.inputs.push_back(
        describeBuffer(type, function.getArgAttr(i, kTensorNameAttrName)));
  for (auto [i, type] : llvm::enumerate(function.getResultTypes()))
    signature.results.push_back(
        describeBuffer(type, function.getResultAttr(i, kTensorNameAttrName)));
  return signature;
}

/// Upstream cannot answer `tensor.dim` of a `quant.scast` from its source.
static LogicalResult foldDimOfStorageCast(tensor::DimOp op,
                                          PatternRewriter &rewriter) {
  auto cast = op.getSource().getDefiningOp<quant::StorageCastOp>();
  if (!cast)
    return failure();
  rewriter.modifyOpInPlace(op,
                           [&] { op.getSourceMutable().set(cast.getInput()); });
  return success();
}

namespace {
struct ExportPass final : kerf::impl::ExportPassBase<ExportPass> {
  explicit ExportPass(Manifest *manifest = nullptr, StringRef symbolPrefix = {})
      : manifest(manifest), symbolPrefix(symbolPrefix) {}

  void runOnOperation() override {
    if (failed(lowerQuantCasts(getOperation())))
      return signalPassFailure();
    MLIRContext *context = &getContext();
    RewritePatternSet patterns(context);
    populateExtentPatterns(patterns);
    cf::AssertOp::getCanonicalizationPatterns(patterns, context);
    QuoteOp::getCanonicalizationPatterns(patterns, context);
    patterns.add(foldDimOfStorageCast);
    FrozenRewritePatternSet resolveExtents(std::move(patterns));

    auto functions = llvm::to_vector(getOperation().getOps<func::FuncOp>());
    SmallVector<Signature> signatures = llvm::map_to_vector(
        functions, [](func::FuncOp function) { return ::describe(function); });
    assignSymbols(signatures, symbolPrefix, [&](size_t i, const Twine &how) {
      if (!manifest || !manifest->isForKernel)
        emitRemark(functions[i].getLoc(), how);
    });
    LLVMTypeConverter converter(context);
    for (auto [function, signature] : llvm::zip_equal(functions, signatures)) {
      returnExtents(function, resolveExtents);
      dropAfterCertainFault(function.front());
      restrictOnlyStores(function);
      if (!signature.shapesSymbol.empty())
        Exporter(cast<func::FuncOp>(OpBuilder(function).clone(*function)),
                 converter)
            .exportShapes(signature.shapesSymbol);
      Exporter(function, converter).exportResults(signature.symbol);
    }
    // Fusion would keep what these use, such as the cast of a result.
    getOperation().walk<WalkOrder::PostOrder, ReverseIterator>(
        [](Operation *op) {
          if (isOpTriviallyDead(op))
            op->erase();
        });
    eraseQuantTypes(getOperation());
    // They may belong to dialects that nothing after this knows.
    getOperation()->setDiscardableAttrs(DictionaryAttr::get(context));
    if (manifest)
      manifest->signatures.assign(signatures.begin(), signatures.end());
  }

  Manifest *manifest;
  std::string symbolPrefix;
};
} // namespace

std::unique_ptr<Pass> kerf::createExportPass(Manifest *manifest,
                                             StringRef symbolPrefix) {
  return std::make_unique<ExportPass>(manifest, symbolPrefix);
}
