//===- SeparateViews.cpp - A tensor keeps its value -----------------------===//
//
// `bufferization.to_tensor` copies nothing, and One-Shot Bufferize does not see
// what other ops do to its memref. So a tensor gets a copy if the memref is
// written while the tensor is in use. And it is not updated in place if the
// memref is read in that time.
//
//===----------------------------------------------------------------------===//

#include "Backend/Passes.h"
#include "Dialect/Kerf/Utils/Buffers.h"
#include "Dialect/Kerf/Utils/Effects.h"
#include "kerf/Dialect/Kerf/IR/Kerf.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"

namespace mlir::kerf {
#define GEN_PASS_DEF_SEPARATEVIEWSPASS
#include "Backend/Passes.h.inc"
} // namespace mlir::kerf

using namespace mlir;
using namespace mlir::kerf;
using namespace mlir::bufferization;

namespace {
/// An op's place in a post-order walk, so a loop comes after its body.
using Time = size_t;
constexpr Time kEnd = std::numeric_limits<Time>::max();

/// The time in which an op uses a buffer.
struct Access {
  Operation *op;
  Time first, last;
  bool writes;
};

/// A tensor, and those that may share its buffer.
struct Aliases {
  SetVector<Value> tensors;
  /// Those whose elements may be in other places than in the first.
  DenseSet<Value> shifted;
  SmallVector<OpOperand *> uses;
};

class ViewSeparator {
public:
  explicit ViewSeparator(const AnalysisState &state) : state(state) {}

  void run(func::FuncOp function);

private:
  Aliases findAliases(Value tensor) const;
  Time getTime(OpOperand &use, ToTensorOp view) const;
  SmallVector<Access> findAccesses(ToTensorOp view) const;
  bool overwrites(const Access &write, ToTensorOp view,
                  const Aliases &aliases) const;

  const AnalysisState &state;
  DenseMap<Operation *, Time> times;
  DenseMap<BufferId, SmallVector<Access>> accesses;
};
} // namespace

Aliases ViewSeparator::findAliases(Value tensor) const {
  Aliases aliases;
  aliases.tensors.insert(tensor);
  for (size_t next = 0; next < aliases.tensors.size(); ++next) {
    Value alias = aliases.tensors[next];
    for (OpOperand &use : alias.getUses()) {
      Operation *user = use.getOwner();
      if (isa<tensor::DimOp>(user))
        continue;
      aliases.uses.push_back(&use);
      SmallVector<Value> results;
      // The affine lowering may read a window where its one user is.
      if (isa<WindowOp>(user) && user->hasOneUse())
        results.push_back(user->getResult(0));
      for (AliasingValue result : state.getAliasingValues(use))
        results.push_back(result.value);
      aliases.tensors.insert_range(results);
      if (aliases.shifted.contains(alias) || isa<tensor::ExtractSliceOp>(user))
        aliases.shifted.insert_range(results);
    }
  }
  return aliases;
}

/// Returns the time until which `use` may need the memref of `view`.
Time ViewSeparator::getTime(OpOperand &use, ToTensorOp view) const {
  Operation *user = use.getOwner();
  auto isBranch = llvm::IsaPred<scf::IfOp>;
  // A `restrict` store may be moved to the end, and a loop may hand a tensor
  // on.
  if (getAsStore(user) ||
      (user->hasTrait<OpTrait::IsTerminator>() &&
       !isBranch(user->getParentOp()) && user->getParentOp()->isAncestor(view)))
    return kEnd;
  Operation *last = user;
  for (Operation *outer = user->getParentOp(); !outer->isAncestor(view);
       outer = outer->getParentOp())
    if (!isBranch(outer))
      last = outer;
  return times.at(last);
}

SmallVector<Access> ViewSeparator::findAccesses(ToTensorOp view) const {
  BufferId own = identifyBuffer(view.getBuffer());
  SmallVector<Access> found;
  if (own) {
    for (BufferId id : {own, BufferId()})
      llvm::append_range(found, accesses.lookup(id));
    return found;
  }
  for (const SmallVector<Access> &some : llvm::make_second_range(accesses))
    llvm::append_range(found, some);
  return found;
}

bool ViewSeparator::overwrites(const Access &write, ToTensorOp view,
                               const Aliases &aliases) const {
  // Storing a tensor in its own place leaves that tensor as it is.
  DenseSet<OpOperand *> spared;
  auto store = dyn_cast<MaterializeInDestinationOp>(write.op);
  if (store && store.getDest() == view.getBuffer() &&
      !aliases.shifted.contains(store.getSource()))
    for (OpOperand *use : findAliases(store.getSource()).uses)
      if (!state.bufferizesToMemoryWrite(*use))
        spared.insert(use);
  return llvm::any_of(aliases.uses, [&](OpOperand *use) {
    return getTime(*use, view) >= write.first && !spared.contains(use);
  });
}

void ViewSeparator::run(func::FuncOp function) {
  SmallVector<ToTensorOp> views;
  function.walk([&](Operation *op) {
    Time now = times.size();
    times[op] = now;
    if (auto view = dyn_cast<ToTensorOp>(op))
      return views.push_back(view);
    if (llvm::none_of(op->getOperandTypes(), llvm::IsaPred<BaseMemRefType>) ||
        !isa<MemoryEffectOpInterface>(op))
      return;
    Effects effects(op);
    for (BufferId id : effects.read)
      accesses[id].push_back({op, now, now, /*writes=*/false});
    for (BufferId id : effects.written)
      accesses[id].push_back({op, now, now, /*writes=*/true});
  });

  SmallVector<std::pair<Access, Aliases>, 0> lives;
  for (ToTensorOp view : views) {
    Access life{view, times.at(view), times.at(view), /*writes=*/false};
    Aliases aliases = findAliases(view);
    auto alloc = view.getBuffer().getDefiningOp<memref::AllocOp>();
    for (OpOperand *use : aliases.uses) {
      life.last = std::max(life.last, getTime(*use, view));
      // The next iteration of a loop comes before the view, unless that has a
      // buffer of its own.
      Operation *user = use->getOwner(), *loop = user->getParentOp();
      if (user->hasTrait<OpTrait::IsTerminator>() &&
          isa<LoopLikeOpInterface>(loop) && loop->isAncestor(view) &&
          !(alloc && loop->isAncestor(alloc)))
        life.first = 0;
    }
    accesses[identifyBuffer(view.getBuffer())].push_back(life);
    lives.emplace_back(life, std::move(aliases));
  }

  SmallVector<ToTensorOp> overwritten;
  for (const auto &[life, aliases] : lives) {
    auto view = cast<ToTensorOp>(life.op);
    for (const Access &other : findAccesses(view)) {
      if (other.op == view || other.last < life.first ||
          other.first > life.last)
        continue;
      if (!other.writes) {
        view.setWritable(false);
      } else if (overwrites(other, view, aliases)) {
        overwritten.push_back(view);
        break;
      }
    }
  }
  for (ToTensorOp view : overwritten) {
    OpBuilder builder(view);
    view.getBufferMutable().set(
        createDenseCopy(builder, view.getLoc(), view.getBuffer()));
  }
}

namespace {
struct SeparateViewsPass final
    : kerf::impl::SeparateViewsPassBase<SeparateViewsPass> {
  void runOnOperation() override {
    BufferizationOptions options;
    AnalysisState state(options);
    for (auto function : getOperation().getOps<func::FuncOp>())
      ViewSeparator(state).run(function);
  }
};
} // namespace
