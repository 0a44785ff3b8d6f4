//===- CompileFuzzer.cpp - Compiles graphs of extreme slices --------------===//
//
// An input chooses a target and a valid graph of slices, concatenations,
// reshapes, casts and sums. Unlike the graphs that other tests run, its tensors
// may be far too large to allocate, and its shapes may contradict each other.
//
//===----------------------------------------------------------------------===//

#include "Fuzzer.h"
#include "kerf/Dialect/Kerf/IR/Kerf.h"
#include "kerf/Pipelines/Pipelines.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/IR/Verifier.h"
#include "mlir/Pass/PassManager.h"

using namespace mlir;
using namespace mlir::kerf;

static constexpr size_t kMaxOps = 8;
/// Keeps the plan checker's memory small.
static constexpr uint64_t kMaxCheckedElements = 1 << 14;
/// The size of all results fits in 63 bits, even in 16-byte elements.
static constexpr uint64_t kMaxElements = uint64_t(1) << 55;

static uint64_t countElements(ArrayRef<int64_t> shape) {
  uint64_t count = 1;
  for (int64_t extent : shape)
    count =
        llvm::SaturatingMultiply<uint64_t>(count, std::max<int64_t>(extent, 1));
  return count;
}

namespace {
class GraphBuilder {
public:
  GraphBuilder(ModuleOp module, Choices &choices)
      : builder(module.getLoc(), module.getBodyRegion()), choices(choices) {}

  void build();

  uint64_t largest = 0;
  /// Whether a dynamic extent was given a value, which may be an impossible
  /// one.
  bool hasGuessed = false;

private:
  using Tensor = TypedValue<RankedTensorType>;

  Value addArgument(Type type) {
    return builder.getBlock()->addArgument(type, builder.getLoc());
  }
  void addInput();
  RankedTensorType drawCompatible(RankedTensorType type);
  Value createOp(Tensor input);
  Value createSlice(Tensor input);
  Value createConcat(Tensor first);
  Value createReshape(Tensor input);
  void keepIfValid(Value value);

  ImplicitLocOpBuilder builder;
  Choices &choices;
  SmallVector<Tensor> tensors;
};
} // namespace

void GraphBuilder::keepIfValid(Value value) {
  auto tensor = cast<Tensor>(value);
  uint64_t count = countElements(tensor.getType().getShape());
  Operation *op = value.getDefiningOp();
  if (op && (count > kMaxElements || failed(verify(op))))
    return op->erase();
  largest = std::max(largest, count);
  tensors.push_back(tensor);
}

void GraphBuilder::addInput() {
  static constexpr int64_t kExtents[] = {0,         1,
                                         2,         3,
                                         4,         7,
                                         16,        33,
                                         1000,      ShapedType::kDynamic,
                                         1LL << 20, (1LL << 32) + 1,
                                         1LL << 54};
  SmallVector<int64_t> shape(choices.draw(5));
  for (int64_t &extent : shape)
    extent = choices.pick(kExtents);
  while (countElements(shape) > kMaxElements)
    shape.pop_back();
  Type element = builder.getIntegerType(8 << choices.draw(5));
  keepIfValid(addArgument(RankedTensorType::get(shape, element)));
}

Value GraphBuilder::createSlice(Tensor input) {
  SmallVector<Value> values;
  auto drawInteger = [&]() -> IntegerSpec {
    if (choices.draw(8) != 7)
      return choices.drawInteger();
    values.push_back(addArgument(builder.getIndexType()));
    return IntegerSpec::dynamic();
  };
  SmallVector<SubscriptSpec> subscripts(choices.draw(5));
  for (SubscriptSpec &subscript : subscripts) {
    size_t kind = choices.draw(8);
    if (kind == 7)
      subscript = SubscriptSpec::newAxis();
    else if (kind == 6)
      subscript = SubscriptSpec::index(drawInteger());
    else
      for (IntegerSpec &integer : subscript.integers)
        integer = choices.draw(2) ? drawInteger() : IntegerSpec();
  }
  return SliceOp::create(builder, input, subscripts, values);
}

/// May give a dynamic extent a value, or forget a static one.
RankedTensorType GraphBuilder::drawCompatible(RankedTensorType type) {
  SmallVector<int64_t> shape(type.getShape());
  for (int64_t &extent : shape) {
    if (choices.draw(3) != 2)
      continue;
    hasGuessed |= ShapedType::isDynamic(extent);
    extent = ShapedType::isDynamic(extent) ? int64_t(choices.draw(40))
                                           : ShapedType::kDynamic;
  }
  return type.clone(shape);
}

Value GraphBuilder::createConcat(Tensor first) {
  size_t axis = choices.draw(first.getType().getRank());
  auto withoutAxis = [&](Tensor tensor) {
    return RankedTensorType::Builder(tensor.getType()).dropDim(axis);
  };
  SmallVector<Value> parts{first};
  for (size_t tries = choices.draw(4) + 1; tries > 0; --tries)
    if (Tensor part = choices.pick(tensors);
        part.getType().getRank() == first.getType().getRank() &&
        RankedTensorType(withoutAxis(part)) ==
            RankedTensorType(withoutAxis(first)))
      parts.push_back(part);
  RankedTensorType type =
      tensor::ConcatOp::inferResultType(axis, ValueRange(parts).getTypes());
  return tensor::ConcatOp::create(builder, drawCompatible(type), axis, parts);
}

/// Flattens a tensor, or cuts a flat one into rows.
Value GraphBuilder::createReshape(Tensor input) {
  RankedTensorType type = input.getType();
  SmallVector<ReassociationIndices> all{
      llvm::to_vector<2>(llvm::seq(std::max<int64_t>(type.getRank(), 2)))};
  if (type.getRank() > 1)
    return tensor::CollapseShapeOp::create(builder, input, all);
  auto rowLength = int64_t(choices.draw(12) + 1);
  SmallVector<OpFoldResult> shape(2, builder.getIndexAttr(rowLength));
  if (type.hasStaticShape())
    shape.front() = builder.getIndexAttr(type.getNumElements() / rowLength);
  else
    for (OpFoldResult &extent :
         MutableArrayRef(shape).drop_back(choices.draw(2)))
      extent = addArgument(builder.getIndexType());
  return tensor::ExpandShapeOp::create(
      builder, type.clone(decomposeMixedValues(shape).first), input, all,
      shape);
}

Value GraphBuilder::createOp(Tensor input) {
  switch (input.getType().getRank() == 0 ? 0 : choices.draw(7)) {
  case 2:
  case 5:
    return createConcat(input);
  case 3:
    return createReshape(input);
  case 4:
    return tensor::CastOp::create(builder, drawCompatible(input.getType()),
                                  input);
  case 6:
    return arith::AddIOp::create(builder, input, input);
  default:
    return createSlice(input);
  }
}

void GraphBuilder::build() {
  auto function =
      func::FuncOp::create(builder, "f", builder.getFunctionType({}, {}));
  builder.setInsertionPointToEnd(function.addEntryBlock());
  addInput();
  for (size_t i = 0; i < kMaxOps && !choices.isDone(); ++i)
    keepIfValid(createOp(choices.pick(tensors)));
  SmallVector<Value> results(llvm::make_filter_range(
      tensors, [](Value tensor) { return tensor.use_empty(); }));
  func::ReturnOp::create(builder, results);
  function.setType(builder.getFunctionType(function.front().getArgumentTypes(),
                                           ValueRange(results).getTypes()));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  static constexpr const char *kCPUs[] = {"x86-64",         "x86-64-v2",
                                          "x86-64-v3",      "x86-64-v4",
                                          "icelake-server", "cortex-a72"};
  static constexpr Lowering kLowerings[] = {Lowering::Vector, Lowering::Vector,
                                            Lowering::Linalg, Lowering::Affine};
  Choices choices({data, size});
  CompileOptions options;
  options.cpu = choices.pick(kCPUs);
  options.target = options.cpu == "cortex-a72" ? "aarch64" : "x86_64";
  options.lowering = choices.pick(kLowerings);
  options.threads = choices.draw(3) + 1;
  options.simplify = choices.draw(2);
  if (choices.draw(2))
    options.streamingThreshold = 64;

  MLIRContext &context = getRecycled<QuietContext>().context;
  context.loadDialect<func::FuncDialect, KerfDialect>();
  OwningOpRef<ModuleOp> module = ModuleOp::create(UnknownLoc::get(&context));
  GraphBuilder graph(*module, choices);
  graph.build();
  options.checkPlans = graph.largest <= kMaxCheckedElements;
  if (std::getenv("KERF_FUZZ_PRINT"))
    module->dump();

  ScopedDiagnosticHandler judge(&context, [&](Diagnostic &diagnostic) {
    std::string message = diagnostic.str();
    require(
        diagnostic.getSeverity() != DiagnosticSeverity::Error ||
            (graph.hasGuessed && !StringRef(message).contains("bug in Kerf")),
        message.c_str());
  });
  PassManager passes(&context);
  buildKerfToLLVMPipeline(passes, options);
  require(succeeded(passes.run(*module)) || graph.hasGuessed,
          "a valid graph compiles");
  return 0;
}
