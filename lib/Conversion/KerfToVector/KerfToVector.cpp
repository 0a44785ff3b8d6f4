//===- KerfToVector.cpp - Slices as vector code ---------------------------===//

#include "Conversion/Buffers.h"
#include "Conversion/KerfToVector/CopyGraph.h"
#include "Conversion/KerfToVector/Explanation.h"
#include "Conversion/KerfToVector/SweepFunctions.h"
#include "Dialect/Kerf/IR/SliceSupport.h"
#include "Plan/Checker.h"
#include "Plan/Planner.h"
#include "Target/Machine.h"
#include "kerf/Conversion/Passes.h"
#include "kerf/Dialect/Kerf/Transforms/Passes.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/OpenMP/OpenMPDialect.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Interfaces/FunctionInterfaces.h"
#include "llvm/MC/MCSubtargetInfo.h"

namespace mlir::kerf {
#define GEN_PASS_DEF_CONVERTKERFTOVECTORPASS
#include "kerf/Conversion/Passes.h.inc"
} // namespace mlir::kerf

using namespace mlir;
using namespace mlir::kerf;

/// The checker needs 16 times this much memory.
static constexpr int64_t kMaxCheckedBytes = 128 << 20;

namespace {
/// Emits one job. The values that its plan names are created on first use.
class JobEmitter {
public:
  JobEmitter(const CopyJob &job, const plan::Plan &plan,
             const IndexModel &indices)
      : job(job), plan(plan), indices(indices), builder(job.getPosition()),
        loc(job.getPosition()->getLoc()) {}

  /// Returns the tensor that holds the job's intermediate, if it has one.
  Value emit(ArrayRef<plan::Polynomial> shape, SweepFunctions &functions) {
    auto buffer = [&](unsigned i) { return getPointer(i); };
    auto symbol = [&](plan::Symbol s) { return getSymbol(s); };
    for (auto store : job.stores)
      dests.push_back(store.getDest());
    if (job.intermediate)
      dests.push_back(allocate(shape));
    functions.emit(builder, loc, plan, {buffer, symbol});
    return job.intermediate ? createOwningTensor(builder, loc, dests.front())
                            : nullptr;
  }

private:
  Value evaluate(const plan::Polynomial &polynomial) {
    auto symbol = [&](plan::Symbol s) { return getSymbol(s); };
    return StepEmitter(builder, loc, {/*getBuffer=*/nullptr, symbol})
        .emit(polynomial);
  }

  Value allocate(ArrayRef<plan::Polynomial> shape) {
    auto type = cast<RankedTensorType>(job.intermediate.getType());
    SmallVector<Value> extents;
    for (auto [axis, extent] : llvm::enumerate(shape))
      if (type.isDynamicDim(axis))
        extents.push_back(arith::IndexCastOp::create(
            builder, loc, builder.getIndexType(), evaluate(extent)));
    return memref::AllocOp::create(
        builder, loc, getDenseBufferType(type), extents,
        builder.getI64IntegerAttr(plan::kCacheLineBytes));
  }

  Value toI64(Value index) {
    return arith::IndexCastOp::create(builder, loc, builder.getI64Type(),
                                      index);
  }

  Value getPointer(unsigned buffer) {
    Value &pointer = pointers[buffer];
    if (pointer)
      return pointer;
    Value memref = buffer < dests.size()
                       ? dests[buffer]
                       : createReadBuffer(
                             builder, loc,
                             job.sources.begin()[buffer - dests.size()].first);
    Value address =
        memref::ExtractAlignedPointerAsIndexOp::create(builder, loc, memref);
    return pointer = LLVM::IntToPtrOp::create(
               builder, loc, builder.getType<LLVM::LLVMPointerType>(),
               toI64(address));
  }

  Value createSymbol(plan::Symbol symbol) {
    if (auto it = plan.misalignments.find(symbol);
        it != plan.misalignments.end()) {
      Value address = LLVM::PtrToIntOp::create(
          builder, loc, builder.getI64Type(), getPointer(it->second));
      return arith::AndIOp::create(
          builder, loc, address,
          arith::ConstantIntOp::create(builder, loc, plan::kCacheLineBytes - 1,
                                       64));
    }
    if (const plan::Polynomial *sum = indices.getDefinition(symbol))
      return evaluate(*sum);
    return toI64(indices.materialize(builder, loc, symbol));
  }

  Value getSymbol(plan::Symbol symbol) {
    if (Value value = symbols.lookup(symbol))
      return value;
    Value value = createSymbol(symbol);
    return symbols[symbol] = value;
  }

  const CopyJob &job;
  const plan::Plan &plan;
  const IndexModel &indices;
  OpBuilder builder;
  Location loc;
  SmallVector<Value> dests;
  DenseMap<unsigned, Value> pointers;
  DenseMap<plan::Symbol, Value> symbols;
};

struct ConvertKerfToVectorPass final
    : kerf::impl::ConvertKerfToVectorPassBase<ConvertKerfToVectorPass> {
  using Base::Base;

  void runOnOperation() override;
  LogicalResult lowerBlock(Block &block, SweepFunctions &functions,
                           Explanation &explanation);

  plan::Options planOptions;
};
} // namespace

static LogicalResult check(const CopyJob &job, const plan::Plan &plan) {
  Location loc = job.getPosition()->getLoc();
  const plan::Task &task = job.task;
  auto isStatic = [](const plan::Move &move) {
    return move.source.offset.isConstant() && move.dest.offset.isConstant() &&
           llvm::all_of(move.axes, std::mem_fn(&plan::Axis::isConstant));
  };
  if (!llvm::all_of(task.moves, isStatic) ||
      !llvm::all_of(task.bufferBytes,
                    std::mem_fn(&plan::Polynomial::isConstant))) {
    emitWarning(loc, "plan not checked: it depends on run-time values");
    return success();
  }
  if (plan::getNumBytes(task.moves).getConstantPart() > kMaxCheckedBytes) {
    emitWarning(loc) << "plan not checked: it moves more than "
                     << (kMaxCheckedBytes >> 20) << " MiB";
    return success();
  }
  if (llvm::Error error =
          plan::checkPlan(task, plan, SmallVector<int64_t>(task.numSymbols)))
    return emitError(loc) << "wrong copy plan, which is a bug in Kerf: "
                          << toString(std::move(error));
  return success();
}

LogicalResult ConvertKerfToVectorPass::lowerBlock(Block &block,
                                                  SweepFunctions &functions,
                                                  Explanation &explanation) {
  IndexModel indices;
  std::vector<CopyJob> jobs = collectCopyJobs(block, indices);
  llvm::sort(jobs, [](const CopyJob &a, const CopyJob &b) {
    return a.getPosition()->isBeforeInBlock(b.getPosition());
  });

  // The jobs refer to the old values, so those are only replaced at the end.
  SmallVector<std::pair<Value, Value>> replacements;
  for (const CopyJob &job : jobs) {
    plan::Plan plan = plan::createPlan(job.task, planOptions);
    if (checkPlans && failed(check(job, plan)))
      return failure();
    if (explain)
      explanation.add(job, plan);
    plan::Point shape =
        job.intermediate ? indices.getShape(job.intermediate) : plan::Point();
    if (Value tensor = JobEmitter(job, plan, indices).emit(shape, functions))
      replacements.emplace_back(job.intermediate, tensor);
  }
  for (auto [from, to] : replacements)
    from.replaceAllUsesWith(to);
  for (const CopyJob &job : jobs)
    for (auto store : job.stores)
      store.erase();
  for (Operation &op : llvm::make_early_inc_range(llvm::reverse(block)))
    if (isOpTriviallyDead(&op))
      op.erase();
  return success();
}

void ConvertKerfToVectorPass::runOnOperation() {
  ModuleOp module = getOperation();
  auto machine = createTargetMachine(triple, cpu);
  if (!machine) {
    emitError(module.getLoc(), toString(machine.takeError()));
    return signalPassFailure();
  }
  planOptions.threads = threads;
  planOptions.streamingThreshold =
      int64_t(std::min<uint64_t>(streamingThreshold, kMaxInt));
  planOptions.target =
      &plan::Target::get((*machine)->getTargetTriple(), [&](StringRef feature) {
        return (*machine)->getMCSubtargetInfo()->checkFeatures(
            ("+" + feature).str());
      });

  resolveSlices(module);
  SweepFunctions functions(module);
  for (auto function : llvm::to_vector(module.getOps<FunctionOpInterface>())) {
    SmallVector<Block *> blocks;
    // Inner blocks come first, since lowering a block may erase ops in it.
    function.walk([&](Block *block) {
      if (llvm::any_of(*block, [](Operation &op) {
            return isCopyOp(&op) || getAsDenseStore(&op);
          }))
        blocks.push_back(block);
    });
    Explanation explanation;
    for (Block *block : blocks)
      if (failed(lowerBlock(*block, functions, explanation)))
        return signalPassFailure();
    if (explain && !blocks.empty())
      explanation.emit(function, *planOptions.target);
  }

  WalkResult leftover = module.walk([](WindowOp op) -> WalkResult {
    return op.emitOpError() << "has no vector lowering for elements of type "
                            << op.getType().getElementType();
  });
  if (leftover.wasInterrupted())
    signalPassFailure();
}
