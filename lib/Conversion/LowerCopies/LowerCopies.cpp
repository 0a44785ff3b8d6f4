//===- LowerCopies.cpp - Transfers become tuned code ----------------------===//

#include "Conversion/LowerCopies/Explanation.h"
#include "Conversion/LowerCopies/FunctionOptions.h"
#include "Conversion/LowerCopies/Prepare.h"
#include "Conversion/LowerCopies/SweepFunctions.h"
#include "Dialect/Kerf/Utils/Bodies.h"
#include "Dialect/Kerf/Utils/Buffers.h"
#include "Dialect/Kerf/Utils/Scope.h"
#include "Dialect/Kerf/Utils/Statistics.h"
#include "Plan/Indices/IndexedMove.h"
#include "Plan/Planner.h"
#include "Target/Machine.h"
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
  plan::Moves moves = task.moves;
  bool hasStaticIndices = true;
  for (const plan::IndexedMove &indexed : task.indexedMoves) {
    moves.push_back(plan::createMove(indexed.nest, indexed.element));
    hasStaticIndices &=
        isStatic(indexed.nest) &&
        llvm::all_of(indexed.indices, [](const plan::Index &index) {
          return index.step.isConstant();
        });
  }
  if (!hasStaticIndices || !llvm::all_of(moves, isStatic) ||
      !llvm::all_of(task.bufferBytes,
                    std::mem_fn(&lattice::Polynomial::isConstant)))
    skip() << "it depends on run-time values";
  else if (plan::getNumBytes(moves).getConstantPart() > kMaxCheckedBytes ||
           llvm::any_of(moves, isTooLarge))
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
  walkHostOps(root, [&](Operation *op) {
    if (auto transfer = dyn_cast<TransferOp>(op))
      transfers.push_back(transfer);
  });
  return transfers;
}

/// Returns the `llvm.target_triple` of `module` or of one around it, if any.
static StringRef getStatedTriple(ModuleOp module) {
  for (; module; module = module->getParentOfType<ModuleOp>())
    if (auto name = module->getAttrOfType<StringAttr>(
            LLVM::LLVMDialect::getTargetTripleAttrName()))
      return name;
  return {};
}

static bool hasIndexElements(Operation *op) {
  return llvm::any_of(op->getOperandTypes(), [](Type type) {
    return isa<MemRefType>(type) && getElementTypeOrSelf(type).isIndex();
  });
}

namespace {
/// What the functions of one module share.
struct ModuleState {
  StringRef triple;
  /// Those for the pass's options. There are none if the target has no tuning.
  std::vector<Processor> processors;
  SweepFunctions functions;
};

struct Counts {
  uint64_t upstream = 0, tuned = 0, plain = 0, sweeps = 0, bytes = 0;
};

class LowerCopiesPass final
    : public kerf::impl::LowerCopiesPassBase<LowerCopiesPass> {
public:
  using Base::Base;

  void runOnOperation() override;

private:
  LogicalResult lower(ModuleOp module);
  LogicalResult lower(FunctionOpInterface function, ModuleState &state);
  void prepare(FunctionOpInterface function, SweepFunctions *functions);
  bool canTune(TransferOp op) const;
  void lowerPlainly(TransferOp op);
  plan::Plan createPlan(TransferOp op, const TransferTask &task,
                        const plan::Cpu &model, uint64_t threshold) const;

  Counts counts;
  PassStatistics statistics{"LowerCopiesPass"};
};
} // namespace

bool LowerCopiesPass::canTune(TransferOp op) const {
  for (OpOperand &operand :
       op->getOpOperands().drop_back(op.getSymbols().size())) {
    auto buffer = dyn_cast<MemRefType>(operand.get().getType());
    Type element = buffer ? buffer.getElementType() : operand.get().getType();
    if ((buffer && buffer.getMemorySpace()) || !getElementBytes(element) ||
        (element.isIndex() && !standalone && !onlyGivesIndices(operand)))
      return false;
  }
  for (auto piece : op.getOps<PieceOp>())
    for (Block &body : piece.getBody())
      if (!body.getOps<ReplacedOp>().empty() || findUnvectorizableType(body) ||
          !(standalone || hasOneLowering(body)))
        return false;
  return true;
}

void LowerCopiesPass::lowerPlainly(TransferOp op) {
  if (explain)
    emitRemark(op.getLoc(), "this copy becomes plain loops");
  ++counts.plain;
  lowerToLoops(op);
}

/// Leaves only transfers that get vector code, which is none without
/// `functions`.
void LowerCopiesPass::prepare(FunctionOpInterface function,
                              SweepFunctions *functions) {
  SmallVector<Operation *> ops;
  walkHostOps(function, [&](Operation *op) {
    if (isa<TransferOp, bufferization::CloneOp, linalg::LinalgOp,
            memref::CopyOp>(op))
      ops.push_back(op);
  });
  for (Operation *op : ops) {
    auto transfer = dyn_cast<TransferOp>(op);
    if (transfer &&
        (!functions || !canTune(transfer) || (!standalone && isTiny(transfer))))
      lowerPlainly(transfer);
    else if (transfer && !standalone)
      addLoopsForTinySizes(transfer);
    else if (!transfer && upstreamCopies)
      counts.upstream += convertUpstreamCopy(
          op, standalone || !hasIndexElements(op) ? functions : nullptr);
  }
  IRRewriter rewriter(&getContext());
  for (TransferOp op : findTransfers(function)) {
    ++counts.tuned;
    for (auto piece : op.getOps<PieceOp>())
      counts.bytes +=
          countKnownElements(piece) *
          *getElementBytes(getElementTypeOrSelf(piece.getDest().get()));
    if (!standalone)
      widenIndices(op);
    specializeLayouts(rewriter, op);
  }
}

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

LogicalResult LowerCopiesPass::lower(FunctionOpInterface function,
                                     ModuleState &state) {
  FailureOr<FunctionOptions> own = FunctionOptions::get(function);
  if (failed(own))
    return failure();
  FunctionOptions().attachTo(function);
  if (state.processors.empty()) {
    prepare(function, /*functions=*/nullptr);
    return success();
  }
  ArrayRef<Processor> processors = state.processors;
  uint64_t threshold = own->streamingThreshold.value_or(streamingThreshold);
  std::vector<Processor> adjusted;
  if (!own->costs.empty()) {
    if (llvm::Error error = getProcessors(&getContext(), state.triple, cpu,
                                          costs + "," + own->costs, versions)
                                .moveInto(adjusted))
      return emitError(function.getLoc(), toString(std::move(error)));
    processors = adjusted;
  }

  prepare(function, &state.functions);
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
    counts.sweeps += sweeps.size();
    if (explain)
      explanation.add(op, task, sweeps);
    OpBuilder builder(op);
    state.functions.emit(builder, task, sweeps);
    op.erase();
  }
  if (explain && !transfers.empty())
    explanation.emit(function, processors.front().cpu);
  return success();
}

LogicalResult LowerCopiesPass::lower(ModuleOp module) {
  ModuleState state{triple.empty() ? getStatedTriple(module)
                                   : triple.getValue(),
                    /*processors=*/{}, SweepFunctions(module, standalone)};
  if (hasTuning(state.triple))
    if (llvm::Error error =
            getProcessors(&getContext(), state.triple, cpu, costs, versions)
                .moveInto(state.processors))
      return emitError(module.getLoc(), toString(std::move(error)));
  for (auto function : llvm::to_vector(module.getOps<FunctionOpInterface>()))
    if (!isSkipped(function) && failed(lower(function, state)))
      return failure();
  for (auto nested : module.getOps<ModuleOp>())
    if (!isSkipped(nested) && failed(lower(nested)))
      return failure();
  return state.functions.convertToLLVM();
}

void LowerCopiesPass::runOnOperation() {
  ModuleOp module = getOperation();
  if (getTriple(triple).getArch() == llvm::Triple::UnknownArch) {
    emitError(module.getLoc())
        << "unknown target '" << triple.getValue() << "'";
    return signalPassFailure();
  }
  WalkResult tensors = module.walk([](TransferOp op) -> WalkResult {
    if (op.getNumResults() == 0 || isSkipped(op))
      return success();
    return op.emitOpError("must be bufferized before it is lowered");
  });
  counts = {};
  if (tensors.wasInterrupted() || failed(lower(module)))
    return signalPassFailure();
  // What is left is in device code, or in no function.
  module.walk([&](TransferOp op) {
    if (!isSkipped(op))
      lowerPlainly(op);
  });

  statistics.add("upstream-copies", "Copies of upstream that are replaced",
                 counts.upstream);
  statistics.add("transfers", "Copies and transfers that get vector code",
                 counts.tuned);
  statistics.add("plain-transfers", "Transfers that become plain loops",
                 counts.plain);
  statistics.add("sweeps", "Loop nests of vector code", counts.sweeps);
  statistics.add("bytes", "Bytes that vector code writes, where known",
                 counts.bytes);
}
