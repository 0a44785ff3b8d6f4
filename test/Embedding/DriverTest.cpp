//===- DriverTest.cpp - Tests of the C++ API ------------------------------===//

#include "kerf/Dialect/Kerf/IR/Kerf.h"
#include "kerf/Driver/Compile.h"
#include "kerf/Driver/Standalone.h"
#include "mlir/Bytecode/BytecodeWriter.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "mlir/Parser/Parser.h"
#include "mlir/Pass/PassManager.h"
#include "mlir/Support/DebugStringHelper.h"
#include "gtest/gtest.h"

#include <future>
#include <numeric>

using namespace mlir;
using namespace mlir::kerf;
using llvm::Expected;
using Integers = std::vector<int64_t>;

static constexpr StringLiteral kStep = R"(
func.func @step(%x: tensor<?xi64>, %k: index) -> tensor<?xi64> {
  %y = kerf.slice %x[::%k] : tensor<?xi64> -> tensor<?xi64>
  return %y : tensor<?xi64>
})";

static const llvm::ExitOnError check("unexpected error: ");

template <typename T>
static std::string getError(Expected<T> value) {
  return toString(value.takeError());
}

/// Calls a kernel of `kStep` on 0, 1, ..., `size` - 1.
static Expected<Integers> runStep(const Kernel &kernel, int64_t size,
                                  int64_t step) {
  Integers x(size);
  std::iota(x.begin(), x.end(), 0);
  Input inputs[] = {{x.data(), {size}}, {&step}};
  auto shapes = kernel.getResultShapes(inputs);
  if (!shapes)
    return shapes.takeError();
  Integers y(shapes->front().front());
  if (llvm::Error error = kernel.run(inputs, {y.data()}))
    return error;
  return y;
}

static Integers getMultiples(int64_t step, int64_t limit) {
  Integers multiples;
  for (int64_t i = 0; i < limit; i += step)
    multiples.push_back(i);
  return multiples;
}

/// Calls `body` on `count` threads, which start together.
static void runAtOnce(int count, function_ref<void(int)> body) {
  std::promise<void> start;
  std::shared_future<void> started = start.get_future();
  std::vector<std::thread> threads;
  for (int i = 0; i < count; ++i)
    threads.emplace_back([=] {
      started.wait();
      body(i);
    });
  start.set_value();
  for (std::thread &thread : threads)
    thread.join();
}

// This is first, so that the threads also race to initialize LLVM and MLIR.
TEST(Threads, CompileAtOnce) {
  runAtOnce(9, [](int i) {
    CompileOptions options;
    options.lowering = Lowering(i % 3);
    kerf::registerAllPasses();
    Kernel kernel = check(compileSource(kStep, {}, options));
    EXPECT_EQ(check(runStep(kernel, 100, i + 1)), getMultiples(i + 1, 100));

    // Each thread gets its own error.
    std::string name = "f" + std::to_string(i);
    EXPECT_EQ(getError(compileSource(kStep, name)),
              "<source>:0:0: there is no public function '" + name +
                  "'; expected one of: step");
  });
}

TEST(Threads, CallAtOnce) {
  for (unsigned threads : {1, 2}) {
    CompileOptions options;
    options.threads = threads;
    Kernel kernel = check(compileSource(kStep, {}, options));
    runAtOnce(6, [&](int step) {
      for (int64_t size = 1; size < 500000; size = 3 * size / 2 + 1) {
        Expected<Integers> y = runStep(kernel, size, step);
        if (step == 0)
          EXPECT_TRUE(y.errorIsA<FaultError>()) << getError(std::move(y));
        else
          EXPECT_EQ(check(std::move(y)), getMultiples(step, size));
      }
    });
  }
}

TEST(Threads, FaultAtOnce) {
  Kernel kernel = check(compileSource(R"(
    func.func @pick(%x: tensor<?xi64>, %i: index) -> tensor<i64> {
      %y = kerf.slice %x[%i] : tensor<?xi64> -> tensor<i64>
      return %y : tensor<i64>
    })"));
  runAtOnce(4, [&](int extent) {
    int64_t x[4] = {}, y = 0;
    for (int64_t index = extent; index < 20000; ++index) {
      std::string message =
          toString(kernel.run({{x, {extent}}, {&index}}, {&y}));
      ASSERT_TRUE(StringRef(message).ends_with(
          "the index is " + std::to_string(index) + ", and the extent is " +
          std::to_string(extent)))
          << message;
    }
  });
}

TEST(Descriptor, HasEachDataType) {
  for (auto [type, name] : {std::pair(DataType::Float32, "f32"),
                            {DataType::Float16, "f16"},
                            {DataType::BFloat16, "bf16"},
                            {DataType::QAsymmS8, "si8"},
                            {DataType::QAsymmU8, "ui8"},
                            {DataType::QSymmS16, "si16"}}) {
    Kernel kernel = check(compileDescriptor({{1}, {3}, {1}}, {4}, type));
    const BufferInfo &result = kernel.getSignature().results.front();
    EXPECT_EQ(result.str(), std::string("2x") + name);
    std::string x = "0123456789abcdef", y(2 * result.element.bytes, '?');
    check(kernel.run({{x.data()}}, {y.data()}));
    EXPECT_EQ(y, x.substr(result.element.bytes, y.size()));
  }
}

TEST(Descriptor, TakesDynamicExtents) {
  Descriptor lastRow{{-1, 0}, {0, 0}, {1, 1}};
  lastRow.endMask = 2;
  lastRow.shrinkAxisMask = 1;
  Integers shape = {kDynamicExtent, 2};
  EXPECT_EQ(check(inferResultShape(lastRow, shape)), Integers{2});

  Kernel kernel = check(compileDescriptor(lastRow, shape, DataType::Float32));
  std::vector<float> x = {0, 1, 2, 3, 4, 5}, y(2);
  check(kernel.run({{x.data(), {3, 2}}}, {y.data()}));
  EXPECT_EQ(y, (std::vector<float>{4, 5}));

  std::optional<Fault> fault;
  handleAllErrors(kernel.run({{x.data(), {0, 2}}}, {y.data()}),
                  [&](const FaultError &error) { fault = error.getFault(); });
  EXPECT_EQ(fault, Fault::IndexOutOfRange);
  EXPECT_EQ(toString(kernel.run({{x.data(), {2, 3}}}, {y.data()})),
            "expected ?x2xf32 for input 0, but found 2x3xf32");
  EXPECT_EQ(toString(kernel.run({}, {y.data()})),
            "expected 1 input(s), but found 0");
}

TEST(Descriptor, ReturnsErrors) {
  auto compile = [](const Descriptor &descriptor, int64_t extent,
                    const CompileOptions &options = {}) {
    return getError(
        compileDescriptor(descriptor, {extent}, DataType::Float32, options));
  };
  Descriptor valid{{0}, {4}, {1}};
  EXPECT_EQ(compile({{0}, {4}, {0}}, 4), "[D10] stride[0] is 0");
  EXPECT_EQ(compile({{0}, {}, {1}}, 4),
            "[D8] end has 0 entries, but the input has rank 1");
  EXPECT_EQ(compile(valid, -1), "axis 0 has the negative extent -1");
  EXPECT_NE(compile(valid, kMaxInt).find("does not fit"), std::string::npos);

  CompileOptions options;
  options.cpu = "abacus";
  EXPECT_EQ(compile(valid, 4, options).find("unknown CPU 'abacus'"), 0U);
}

TEST(Source, ReturnsErrors) {
  EXPECT_EQ(getError(compileSource("")),
            "<source>:0:0: expected a public function, but found none");
  EXPECT_EQ(getError(compileSource("\n  42")),
            "<source>:2:3: expected operation name in quotes");
  EXPECT_EQ(getError(compileSource("func.func private @f()\n"
                                   "func.func private @f()")),
            "<source>:2:1: redefinition of symbol named 'f'\n"
            "<source>:1:1: note: see existing symbol definition here");
}

TEST(Source, RefusesDeepNesting) {
  std::string brackets(100000, '[');
  EXPECT_EQ(getError(compileSource("module attributes {a.b = " + brackets)),
            "the source nests more than 2048 levels deep");
  check(compileSource("// " + brackets + kStep.str() + " loc(\"\\\"" +
                      brackets + "\")"));
}

TEST(Source, NeedsNoTerminator) {
  std::string padded = kStep.str() + "junk";
  Kernel kernel = check(compileSource(StringRef(padded).drop_back(4)));
  EXPECT_EQ(check(runStep(kernel, 4, -2)), (Integers{3, 1}));
}

TEST(Source, LocatesFaults) {
  std::string message = getError(runStep(check(compileSource(kStep)), 4, 0));
  EXPECT_EQ(
      message.find("<source>:3:8: " + std::string(describe(Fault::ZeroStep))),
      0U)
      << message;
}

TEST(Source, LogsRemarksOnlyOnRequest) {
  CompileOptions options;
  options.explain = true;
  check(compileSource(kStep, {}, options));
  std::string log;
  llvm::raw_string_ostream os(log);
  check(compileSource(kStep, {}, options, &os));
  EXPECT_NE(log.find(": remark: "), std::string::npos) << log;
}

namespace {
/// A module in a context that has only the dialects that the module uses.
struct Module : testing::Test {
  Module() {
    context->loadDialect<func::FuncDialect, KerfDialect>();
    module = parseSourceString<ModuleOp>(kStep, context.get());
  }

  std::unique_ptr<MLIRContext> context = std::make_unique<MLIRContext>();
  OwningOpRef<ModuleOp> module;
};
} // namespace

TEST_F(Module, IsLeftAsItIsAndNotNeededAfterwards) {
  std::string before = debugString(*module);
  FailureOr<ObjectFile> object = compileToObject(*module);
  FailureOr<Kernel> kernel = compileToKernel(*module);
  ASSERT_TRUE(succeeded(object) && succeeded(kernel));
  EXPECT_EQ(object->bytes.substr(1, 3), "ELF");
  EXPECT_EQ(debugString(*module), before);

  module = nullptr;
  context = nullptr;
  EXPECT_EQ(check(runStep(*kernel, 5, 2)), (Integers{0, 2, 4}));
}

TEST_F(Module, CompilesFromBytecode) {
  std::string bytecode;
  llvm::raw_string_ostream os(bytecode);
  ASSERT_TRUE(succeeded(writeBytecodeToFile(*module, os)));
  EXPECT_EQ(check(runStep(check(compileSource(bytecode)), 5, -3)),
            (Integers{4, 1}));
}

TEST_F(Module, GoesThroughTheHostsPassManager) {
  DialectRegistry registry;
  kerf::registerAllDialects(registry);
  context->appendDialectRegistry(registry);
  PassManager pm(context.get());
  buildKerfToLLVMPipeline(pm, {});
  ASSERT_TRUE(succeeded(pm.run(*module)));
  EXPECT_TRUE(module->lookupSymbol<LLVM::LLVMFuncOp>("step"));
}
