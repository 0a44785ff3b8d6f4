//===- LowerCopies.cpp - Transfers become tuned code ----------------------===//

#include "Conversion/LowerCopies/Explanation.h"
#include "Conversion/LowerCopies/FunctionOptions.h"
#include "Conversion/LowerCopies/Prepare.h"
#include "Conversion/LowerCopies/SweepFunctions.h"
#include "Dialect/Kerf/Utils/Bodies.h"
#include "Dialect/Kerf/Utils/Buffers.h"
#include "Plan/Planner.h"
#include "kerf/Conversion/Passes.h"
#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/OpenMP/OpenMPDialect.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "llvm/Support/Debug.h"

namespace mlir::kerf {
#define GEN_PASS_DEF_LOWERCOPIESPASS
#include "kerf/Conversion/Passes.h.inc"
} // namespace mlir::kerf

using namespace mlir;
using namespace mlir::kerf;

/// The checker needs 16 times this much memory.
static constexpr int64_t kMaxCheckedBytes = 128 << 20;

/// Returns true if the checker can follow the plans for `task`, or else warns.
static bool isCheckable(TransferOp op, const plan::Task &task) {
  auto skip = [&] { return emitWarning(op.getLoc(), "plan not checked: "); };
  auto isStatic = [](const plan::Move &move) {
    auto isFixed = [](const plan::Address &at) {
      return at.offset.isConstant();
    };
    return isFixed(move.source) && isFixed(move.dest) &&
           llvm::all_of(move.otherSources, isFixed) &&
           llvm::all_of(move.axes, std::mem_fn(&plan::Axis::isConstant));
  };
  auto isTooLarge = [&](const plan::Move &move) {
    return task.bufferBytes[move.dest.buffer].getConstantPart() >
           kMaxCheckedBytes;
  };
  auto descends = [](Type type) {
    auto memref = dyn_cast<MemRefType>(type);
    return memref && llvm::any_of(memref.getStridesAndOffset().first,
                                  [](int64_t stride) { return stride < 0; });
  };
  if (!llvm::all_of(task.moves, isStatic) ||
      !llvm::all_of(task.bufferBytes,
                    std::mem_fn(&lattice::Polynomial::isConstant)))
    skip() << "it depends on run-time values";
  else if (plan::getNumBytes(task.moves).getConstantPart() > kMaxCheckedBytes ||
           llvm::any_of(task.moves, isTooLarge))
    skip() << "it spans more than " << (kMaxCheckedBytes >> 20) << " MiB";
  else if (llvm::any_of(op->getOperandTypes(), descends))
    skip() << "a buffer has a stride that may be negative";
  else
    return true;
  return false;
}

static LogicalResult check(TransferOp op, const plan::Task &task,
                           const plan::Plan &plan) {
  if (llvm::Error error =
          plan::checkPlan(task, plan, SmallVector<int64_t>(task.numSymbols)))
    return emitError(op.getLoc()) << "wrong copy plan, which is a bug in Kerf: "
                                  << toString(std::move(error));
  return success();
}

static SmallVector<TransferOp> findTransfers(Operation *root) {
  SmallVector<TransferOp> transfers;
  root->walk([&](TransferOp op) { transfers.push_back(op); });
  return transfers;
}

static LogicalResult checkOperands(TransferOp op) {
  if (op.getNumResults() != 0)
    return op.emitOpError("must be bufferized before it is lowered");
  for (Value buffer : llvm::concat<Value>(op.getSources(), op.getDests()))
    if (Type element = getElementTypeOrSelf(buffer); !getElementBytes(element))
      return op.emitOpError()
             << "has no vector lowering for elements of type " << element;
  for (auto piece : op.getOps<PieceOp>())
    for (Block &body : piece.getBody())
      if (Type type = findUnvectorizableType(body))
        return piece.emitOpError()
               << "has no vector lowering for a conversion of " << type;
  return success();
}

namespace {
class LowerCopiesPass final
    : public kerf::impl::LowerCopiesPassBase<LowerCopiesPass> {
public:
  using Base::Base;

  void runOnOperation() override {
    if (failed(lower(getOperation())))
      signalPassFailure();
  }

private:
  LogicalResult lower(ModuleOp module);
  LogicalResult lower(FunctionOpInterface function, SweepFunctions &functions,
                      ArrayRef<Processor> processors);
  plan::Plan createPlan(TransferOp op, const TransferTask &task,
                        const plan::Cpu &model, uint64_t threshold) const;
};
} // namespace

plan::Plan LowerCopiesPass::createPlan(TransferOp op, const TransferTask &task,
                                       const plan::Cpu &model,
                                       uint64_t threshold) const {
  auto name = [&](lattice::Symbol symbol) {
    return getSymbolName(task, symbol);
  };
  plan::Trace log{trace ? &llvm::dbgs() : nullptr, name};
  log("transfer", [&](raw_ostream &os) {
    os << op.getLoc() << ", for " << model.name << '\n';
    plan::print(os, task.get().moves, name, /*indent=*/2);
  });
  return plan::createPlan(
      task.get(),
      {&model, threads, int64_t(std::min<uint64_t>(threshold, kMaxInt)), log});
}

/// `processors` are those for the pass's options, which the attributes of
/// `function` may override.
LogicalResult LowerCopiesPass::lower(FunctionOpInterface function,
                                     SweepFunctions &functions,
                                     ArrayRef<Processor> processors) {
  FailureOr<FunctionOptions> own = FunctionOptions::get(function);
  if (failed(own))
    return failure();
  FunctionOptions().attachTo(function);
  uint64_t threshold = own->streamingThreshold.value_or(streamingThreshold);
  std::vector<Processor> adjusted;
  if (!own->costs.empty()) {
    if (llvm::Error error = getProcessors(&getContext(), triple, cpu,
                                          costs + "," + own->costs, versions)
                                .moveInto(adjusted))
      return emitError(function.getLoc(), toString(std::move(error)));
    processors = adjusted;
  }

  if (upstreamCopies)
    convertUpstreamCopies(function);
  IRRewriter rewriter(&getContext());
  for (TransferOp op : findTransfers(function)) {
    if (failed(checkOperands(op)))
      return failure();
    specializeLayouts(rewriter, op);
  }

  SmallVector<TransferOp> transfers = findTransfers(function);
  Explanation explanation;
  size_t numSweeps = 0;
  for (TransferOp op : transfers) {
    TransferTask task(op);
    bool checksPlans = checkPlans && isCheckable(op, task.get());
    std::vector<Versions> sweeps;
    for (const Processor &processor : processors) {
      if (&processor != processors.begin() &&
          !isAffordable(*processor.level, numSweeps + sweeps.size()))
        continue;
      plan::Plan plan = createPlan(op, task, processor.cpu, threshold);
      if (checksPlans && failed(check(op, task.get(), plan)))
        return failure();
      addVersions(sweeps, std::move(plan), processor);
    }
    numSweeps += sweeps.size();
    if (explain)
      explanation.add(op, task, sweeps);
    OpBuilder builder(op);
    functions.emit(builder, task, sweeps);
    op.erase();
  }
  if (explain && !transfers.empty())
    explanation.emit(function, processors.front().cpu);
  return success();
}

LogicalResult LowerCopiesPass::lower(ModuleOp module) {
  auto processors = getProcessors(&getContext(), triple, cpu, costs, versions);
  if (!processors)
    return emitError(module.getLoc(), toString(processors.takeError()));
  SweepFunctions functions(module);
  for (auto function : llvm::to_vector(module.getOps<FunctionOpInterface>()))
    if (failed(lower(function, functions, *processors)))
      return failure();
  for (auto nested : module.getOps<ModuleOp>())
    if (failed(lower(nested)))
      return failure();
  return success();
}
