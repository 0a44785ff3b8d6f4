//===- Chains.cpp - Where a tensor may be computed ------------------------===//

#include "Dialect/Kerf/Utils/Chains.h"
#include "Dialect/Kerf/IR/SliceSupport.h"
#include "kerf/Dialect/Kerf/IR/Kerf.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/Quant/IR/Quant.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"

using namespace mlir;
using namespace mlir::kerf;
using StoreOp = bufferization::MaterializeInDestinationOp;

OpOperand *kerf::getTiedOperand(OpResult result) {
  Operation *op = result.getOwner();
  if (auto cast = dyn_cast<tensor::CastOp>(op))
    return cast.getSource().getType().hasRank() ? &cast.getSourceMutable()
                                                : nullptr;
  if (auto update = dyn_cast<DestinationStyleOpInterface>(op))
    return isa<StoreOp>(op) ? nullptr : update.getTiedOpOperand(result);
  // An iteration may change dynamic extents.
  if (auto loop = dyn_cast<scf::ForOp>(op);
      loop && cast<ShapedType>(result.getType()).hasStaticShape())
    return loop.getTiedLoopInit(result);
  return nullptr;
}

Operation *kerf::getMatchingView(Operation *insertion) {
  if (!isa<tensor::InsertSliceOp, tensor::ParallelInsertSliceOp>(insertion))
    return nullptr;
  for (Operation *user : insertion->getOperand(1).getUsers())
    if (auto view = dyn_cast<tensor::ExtractSliceOp>(user);
        view && view.isSameAs(cast<OffsetSizeAndStrideOpInterface>(insertion),
                              isEqualConstantIntOrValue))
      return view;
  return nullptr;
}

/// Returns the view in which the source of `insertion` is computed, if any.
static Operation *getFilledView(Operation *insertion) {
  Operation *view = getMatchingView(insertion);
  if (!view)
    return nullptr;
  for (OpOperand *link = &insertion->getOpOperand(0);
       link && continuesChain(*link);
       link = getTiedOperand(cast<OpResult>(link->get())))
    if (link->get().getDefiningOp() == view)
      return view;
  return nullptr;
}

bool kerf::isOnlyRead(OpOperand &use) {
  Operation *user = use.getOwner();
  if (auto op = dyn_cast<DestinationStyleOpInterface>(user))
    return op.isDpsInput(&use);
  return isa<tensor::ConcatOp, tensor::DimOp, tensor::ExtractOp, tensor::PadOp,
             vector::TransferReadOp, WindowOp>(user);
}

bool kerf::isUpdated(Value tensor) {
  return !llvm::all_of(tensor.getUses(), isOnlyRead);
}

/// Follows the buffer of `use` through views, updates and control flow. Returns
/// true if `isBad` holds for a reshape on the way, or for a use at which the
/// trail is lost.
static bool findOnTrail(OpOperand *use, function_ref<bool(OpOperand &)> isBad) {
  constexpr size_t kMaxUses = 1024;
  SetVector<OpOperand *> uses;
  uses.insert(use);
  auto follow = [&](Value alias) {
    uses.insert_range(llvm::make_pointer_range(alias.getUses()));
  };
  for (size_t i = 0; i < uses.size() && i < kMaxUses; ++i) {
    OpOperand &next = *uses[i];
    Operation *user = next.getOwner();
    if (isa<tensor::CastOp, tensor::CollapseShapeOp, tensor::ExpandShapeOp,
            tensor::ExtractSliceOp, quant::StorageCastOp, WindowOp>(user)) {
      if (isa<tensor::CollapseShapeOp>(user) && isBad(next))
        return true;
      follow(user->getResult(0));
    } else if (isa<scf::YieldOp>(user) &&
               isa<scf::ForOp, scf::IfOp>(user->getParentOp())) {
      follow(user->getParentOp()->getResult(next.getOperandNumber()));
    } else if (isOnlyRead(next) || isa<tensor::ParallelInsertSliceOp>(user)) {
      continue;
    } else if (auto loop = dyn_cast<LoopLikeOpInterface>(user);
               isa<scf::ForOp, scf::ForallOp>(user)) {
      follow(loop.getTiedLoopRegionIterArg(&next));
      follow(user->getResult(&next - loop.getInitsMutable().begin()));
    } else if (auto update = dyn_cast<DestinationStyleOpInterface>(user)) {
      follow(update.getTiedOpResult(&next));
    } else if (isBad(next)) {
      return true;
    }
  }
  return uses.size() > kMaxUses;
}

bool kerf::mayPassForDense(OpOperand *use) {
  return findOnTrail(use, [](OpOperand &end) {
    if (!isa<func::CallOp, func::ReturnOp>(end.getOwner()))
      return !isa<tensor::CollapseShapeOp>(end.getOwner());
    auto type = cast<ShapedType>(end.get().getType());
    return !type.hasRank() ||
           (type.getRank() > 1 &&
            !ShapedType::isStaticShape(type.getShape().drop_front()));
  });
}

bool kerf::worksOnAnyView(OpOperand *use) {
  return !findOnTrail(use, [](OpOperand &) { return true; });
}

/// Returns true if the value of `link` is only read besides, and unless `end`
/// is null, not after that op.
static bool isDeadAfter(OpOperand &link, Operation *end) {
  return llvm::all_of(link.get().getUses(), [&](OpOperand &use) {
    if (&use == &link || isa<tensor::DimOp>(use.getOwner()))
      return true;
    if (!isOnlyRead(use))
      return isa<tensor::ExtractSliceOp>(use.getOwner()) &&
             link.getOperandNumber() == 1 &&
             use.getOwner() == getFilledView(link.getOwner());
    if (!end)
      return true;
    Operation *user = end->getBlock()->findAncestorOpInBlock(*use.getOwner());
    return user && !end->isBeforeInBlock(user);
  });
}

/// The others may have thousands of uses, and start no chain.
static bool isComputed(Value value) {
  Operation *op = value.getDefiningOp();
  return op && !isa<tensor::EmptyOp, bufferization::ToTensorOp>(op);
}

bool kerf::continuesChain(OpOperand &link) {
  Block *block = link.get().getParentBlock();
  return isComputed(link.get()) &&
         isDeadAfter(link, block->findAncestorOpInBlock(*link.getOwner()));
}

bool kerf::hasOnlySafeChains(StoreOp store) {
  SmallVector<OpOperand *> pending{&store.getSourceMutable()};
  // A view that is filled and put back is no second way to its source.
  DenseSet<Operation *> filledViews;
  auto isFilled = [&](OpOperand &operand) {
    return filledViews.contains(operand.getOwner());
  };
  auto addLinks = [&](Operation *user) {
    for (OpOperand &operand : user->getOpOperands())
      if (isa<TensorType>(operand.get().getType()) && !isFilled(operand) &&
          (!isOnlyRead(operand) || isa<tensor::InsertSliceOp>(user)))
        pending.push_back(&operand);
  };
  DenseSet<Operation *> visited;
  bool hasStart = false, forks = false;
  while (!pending.empty()) {
    OpOperand &link = *pending.pop_back_val();
    hasStart |= isa_and_present<tensor::EmptyOp>(link.get().getDefiningOp());
    if (!isComputed(link.get()))
      continue;
    // What is stored stays in the memref, so it can be read later too.
    forks |= !isDeadAfter(link, link.getOwner() == store ? nullptr : store);
    Operation *op = link.get().getDefiningOp();
    if (!visited.insert(op).second)
      continue;
    filledViews.insert(getFilledView(op));
    addLinks(op);
    for (Region &region : op->getRegions())
      for (Block &block : region)
        if (block.mightHaveTerminator())
          addLinks(block.getTerminator());
  }
  return !hasStart || !forks;
}

SmallVector<OpOperand *> ChainFinder::findStarts(Value value, Block *block,
                                                 ValueRange needed,
                                                 Operation *check) {
  auto canJoin = [&](Operation *op) {
    auto isAtHand = [&](Value other) {
      return dominance.properlyDominates(other, op);
    };
    return op && op->getBlock() == block && llvm::all_of(needed, isAtHand) &&
           !(check && op->isBeforeInBlock(check));
  };
  SmallVector<OpOperand *> starts;
  while (canJoin(value.getDefiningOp()) && joined.insert(value).second) {
    auto result = cast<OpResult>(value);
    if (isa<scf::IfOp>(result.getOwner()) &&
        cast<ShapedType>(result.getType()).hasStaticShape())
      return findStartsInBranches(result);
    OpOperand *tied = getTiedOperand(result);
    if (!tied)
      break;
    if (!isa<tensor::CastOp>(result.getOwner()))
      starts = {tied};
    if (Operation *view = getFilledView(result.getOwner()); canJoin(view))
      starts.insert(starts.begin(), &view->getOpOperand(0));
    value = tied->get();
    if (!continuesChain(*tied))
      break;
  }
  return starts;
}

SmallVector<OpOperand *> ChainFinder::findStartsInBranches(OpResult result) {
  auto op = cast<scf::IfOp>(result.getOwner());
  SmallVector<OpOperand *> all;
  for (scf::YieldOp yield : {op.thenYield(), op.elseYield()}) {
    OpOperand &yielded = yield->getOpOperand(result.getResultNumber());
    SmallVector<OpOperand *> starts;
    if (continuesChain(yielded))
      starts = findStarts(yielded.get(), yield->getBlock());
    if (starts.empty())
      starts.push_back(&yielded);
    llvm::append_range(all, starts);
  }
  return all;
}

bool kerf::isFreshStart(OpOperand *start) {
  return isa_and_present<linalg::FillOp, tensor::EmptyOp>(
      start->get().getDefiningOp());
}

void kerf::startChain(ArrayRef<OpOperand *> starts,
                      function_ref<Value(OpBuilder &)> createDest,
                      function_ref<bool(OpOperand &)> isRead) {
  // A view and its insertion, which come in that order, start in one tensor.
  for (size_t count = 0; !starts.empty(); starts = starts.drop_front(count)) {
    Operation *first = starts.front()->getOwner();
    count = isa<tensor::ExtractSliceOp>(first) ? 2 : 1;
    Value old = starts.front()->get();
    OpBuilder builder(first);
    Value init = castTensor(builder, createDest(builder), old.getType());
    auto fill = old.getDefiningOp<linalg::FillOp>();
    if (fill)
      init =
          linalg::FillOp::create(builder, fill.getLoc(), fill.getInputs(), init)
              .getResult(0);
    else if (!isFreshStart(starts.front()) && isRead(*starts[count - 1]))
      init = linalg::CopyOp::create(builder, first->getLoc(), old, init)
                 .getResult(0);
    for (OpOperand *start : starts.take_front(count))
      start->set(init);
    if (fill && fill->use_empty() &&
        fill.getDpsInits()[0].getDefiningOp<tensor::EmptyOp>())
      fill.erase();
  }
}
