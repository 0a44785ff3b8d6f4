//===- SweepFunctions.cpp - Sweeps as functions ---------------------------===//

#include "Conversion/KerfToVector/SweepFunctions.h"
#include "Plan/Threads.h"
#include "Target/Machine.h"
#include "mlir/Dialect/OpenMP/OpenMPDialect.h"
#include "mlir/Dialect/SCF/IR/SCF.h"

using namespace mlir;
using namespace mlir::kerf;

/// Sweeps share a function until it has about this many instructions.
static constexpr size_t kInstructionsPerFunction = 256;
/// Plain moves up to this many are cheaper than a call.
static constexpr size_t kMaxInlineInstructions = 16;

static size_t countInstructions(const plan::Sweep &sweep) {
  size_t count = 0;
  plan::walk(sweep.steps, [&](const plan::Step &step) {
    const auto *block = std::get_if<plan::Block>(&step);
    count += block ? block->instructions.size() : 8;
  });
  return count;
}

static bool isTrivial(const plan::Plan &plan) {
  if (plan.sweeps.size() != 1 || plan.sweeps.front().steps.size() != 1)
    return false;
  const auto *block =
      std::get_if<plan::Block>(&plan.sweeps.front().steps.front());
  return block && block->instructions.size() <= kMaxInlineInstructions &&
         llvm::none_of(block->instructions, [](const plan::Instruction &i) {
           return i.kind == plan::Instruction::Kind::Shuffle;
         });
}

std::string SweepFunctions::createName(StringRef stem) {
  // The dot keeps the name apart from any that C can export.
  return (stem + "." + Twine(numNames++)).str();
}

LLVM::GlobalOp SweepFunctions::createTable(Location loc,
                                           ArrayRef<int64_t> entries) {
  OpBuilder detached(loc.getContext());
  auto table = LLVM::GlobalOp::create(
      detached, loc,
      LLVM::LLVMArrayType::get(detached.getI64Type(), entries.size()),
      /*isConstant=*/true, LLVM::Linkage::Private, createName("table"),
      detached.getI64TensorAttr(entries));
  symbols.insert(table);
  return table;
}

SweepFunctions::Outlined SweepFunctions::outline(Location loc, StringRef name,
                                                 TypeRange fixedTypes,
                                                 PlanBindings outer,
                                                 BodyEmitter emitBody) {
  MLIRContext *context = loc.getContext();
  auto entry = std::make_unique<Block>();
  entry->addArguments(fixedTypes,
                      SmallVector<Location>(fixedTypes.size(), loc));

  // Whatever the body asks for becomes an argument.
  Outlined outlined;
  DenseMap<Value, Value> arguments;
  auto capture = [&](Value value) {
    Value &argument = arguments[value];
    if (!argument) {
      argument = entry->addArgument(value.getType(), loc);
      outlined.operands.push_back(value);
    }
    return argument;
  };
  auto getBuffer = [&](unsigned i) { return capture(outer.getBuffer(i)); };
  auto getSymbol = [&](plan::Symbol s) { return capture(outer.getSymbol(s)); };
  OpBuilder builder(context);
  builder.setInsertionPointToEnd(entry.get());
  auto getTable = [&](ArrayRef<int64_t> entries) -> Value {
    return LLVM::AddressOfOp::create(builder, loc, createTable(loc, entries));
  };
  emitBody(builder, SmallVector<Value>(entry->getArguments()),
           {getBuffer, getSymbol, getTable});
  LLVM::ReturnOp::create(builder, loc, ValueRange());

  builder.clearInsertionPoint();
  outlined.function = LLVM::LLVMFuncOp::create(
      builder, loc, createName(name),
      LLVM::LLVMFunctionType::get(LLVM::LLVMVoidType::get(context),
                                  llvm::to_vector(entry->getArgumentTypes())),
      LLVM::Linkage::Internal);
  outlined.function.getBody().push_back(entry.release());
  outlined.function.setNoUnwind(true);
  symbols.insert(outlined.function);
  return outlined;
}

SweepFunctions::Outlined
SweepFunctions::outlineSweeps(Location loc, ArrayRef<plan::Sweep> sweeps,
                              PlanBindings bindings) {
  Builder types(loc.getContext());
  // With threads, the first arguments are the thread's index and their number.
  SmallVector<Type> fixedTypes(sweeps.front().threads > 1 ? 2 : 0,
                               types.getI64Type());
  Outlined outlined =
      outline(loc, "sweep", fixedTypes, bindings,
              [&](OpBuilder &builder, ValueRange fixed, PlanBindings inner) {
                StepEmitter emitter(builder, loc, inner);
                if (!fixed.empty())
                  emitter.setThread(fixed[0], fixed[1]);
                for (const plan::Sweep &sweep : sweeps)
                  emitter.emit(sweep);
              });
  outlined.function.setNoInline(true);
  outlined.function.setPassthroughAttr(
      types.getStrArrayAttr({kTunedAttribute}));
  return outlined;
}

Value SweepFunctions::callOpenMPQuery(OpBuilder &builder, Location loc,
                                      StringRef name) {
  auto query = symbols.lookup<LLVM::LLVMFuncOp>(name);
  if (!query) {
    OpBuilder detached(builder.getContext());
    query = LLVM::LLVMFuncOp::create(
        detached, loc, name,
        LLVM::LLVMFunctionType::get(builder.getI32Type(), {}));
    symbols.insert(query);
  }
  Value answer =
      LLVM::CallOp::create(builder, loc, query, ValueRange()).getResult();
  return LLVM::ZExtOp::create(builder, loc, builder.getI64Type(), answer);
}

void SweepFunctions::emitFork(OpBuilder &builder, Location loc,
                              const plan::Sweep &sweep, PlanBindings bindings) {
  Outlined share = outlineSweeps(loc, sweep, bindings);
  auto callShare = [&](Value thread, Value threads) {
    SmallVector<Value> operands{thread, threads};
    llvm::append_range(operands, share.operands);
    LLVM::CallOp::create(builder, loc, share.function, operands);
  };
  StepEmitter emitter(builder, loc, bindings);
  Value bytes = emitter.emit(sweep.bytes);
  Value useful = LLVM::UDivOp::create(builder, loc, bytes,
                                      emitter.emit(plan::kMinBytesPerThread));
  Value threads =
      LLVM::UMinOp::create(builder, loc, useful, emitter.emit(sweep.threads));
  Value one = emitter.emit(1);
  auto ifOp = scf::IfOp::create(builder, loc,
                                LLVM::ICmpOp::create(builder, loc,
                                                     LLVM::ICmpPredicate::ugt,
                                                     threads, one),
                                /*withElseRegion=*/true);

  OpBuilder::InsertionGuard guard(builder);
  builder.setInsertionPointToStart(ifOp.elseBlock());
  callShare(emitter.emit(0), one);

  builder.setInsertionPointToStart(ifOp.thenBlock());
  omp::ParallelOperands clauses;
  clauses.numThreads =
      LLVM::TruncOp::create(builder, loc, builder.getI32Type(), threads);
  builder.createBlock(
      &omp::ParallelOp::create(builder, loc, clauses).getRegion());
  // The runtime may start fewer threads than it was asked for.
  Value thread = callOpenMPQuery(builder, loc, "omp_get_thread_num");
  callShare(thread, callOpenMPQuery(builder, loc, "omp_get_num_threads"));
  omp::TerminatorOp::create(builder, loc);
}

void SweepFunctions::emit(OpBuilder &builder, Location loc,
                          const plan::Plan &plan, PlanBindings bindings) {
  if (isTrivial(plan))
    return StepEmitter(builder, loc, bindings).emit(plan.sweeps.front());

  for (ArrayRef<plan::Sweep> rest = plan.sweeps; !rest.empty();) {
    Outlined outlined;
    if (rest.front().threads > 1) {
      const plan::Sweep &sweep = rest.consume_front();
      outlined = outline(loc, "fork", {}, bindings,
                         [&](OpBuilder &body, ValueRange, PlanBindings inner) {
                           emitFork(body, loc, sweep, inner);
                         });
    } else {
      size_t size = 0;
      ArrayRef<plan::Sweep> chunk =
          rest.take_while([&](const plan::Sweep &sweep) {
            return sweep.threads == 1 &&
                   std::exchange(size, size + countInstructions(sweep)) <
                       kInstructionsPerFunction;
          });
      outlined = outlineSweeps(loc, chunk, bindings);
      rest = rest.drop_front(chunk.size());
    }
    LLVM::CallOp::create(builder, loc, outlined.function, outlined.operands);
  }
}
