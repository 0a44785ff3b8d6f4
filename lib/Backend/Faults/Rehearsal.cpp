//===- Rehearsal.cpp - Runs the checks of a loop ahead of it --------------===//
//
// A check inside a loop keeps LLVM from vectorizing it. It also keeps the loop
// from writing to a result, which a fault has to find untouched. Most checks
// only need counters, extents and inputs, so they can all be run first.
//
//===----------------------------------------------------------------------===//

#include "Backend/Faults/Faults.h"
#include "Dialect/Kerf/Utils/Checks.h"
#include "Dialect/Kerf/Utils/Effects.h"
#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Arith/Utils/Utils.h"
#include "mlir/Dialect/ControlFlow/IR/ControlFlowOps.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"

#include <deque>

using namespace mlir;
using namespace mlir::kerf;

static bool isTensor(Type type) { return isa<TensorType>(type); }

namespace {
/// Finds the extents of tensors without their elements.
class ExtentFinder {
public:
  /// Returns a value that equals `dim` and does not use its tensor, if any.
  Value resolve(tensor::DimOp dim);

private:
  Value getShapeSource(Value tensor);
  bool keepsShape(scf::ForOp loop, OpOperand &init);

  DenseMap<OpOperand *, bool> keptShapes;
};

/// The loops that an op stands for.
struct LoopBounds {
  SmallVector<Value> begins, ends, steps;
};

class Rehearsal {
public:
  Rehearsal(Operation *root, DenseSet<Operation *> &settled)
      : root(root), settled(settled), written(Effects(root).written) {}

  /// Finds all that `checks` depend on, and fails if that cannot be run early.
  LogicalResult collect(ArrayRef<Operation *> checks);
  void emit(ImplicitLocOpBuilder &builder, Operation *op);

private:
  bool isInside(Value value) const {
    return root->isAncestor(value.getParentRegion()->getParentOp());
  }
  bool isUnchanged(const Buffers &read) const {
    return !read.mayOverlap(written);
  }
  LogicalResult need(Value value);
  LogicalResult need(ValueRange values);
  LogicalResult visit(Operation *op);
  void emit(ImplicitLocOpBuilder &builder, Block &block);
  bool needsLoop(Operation *op, unsigned loop) const;
  void mapElements(ImplicitLocOpBuilder &builder, linalg::LinalgOp op,
                   ValueRange position);

  Operation *root;
  /// The ops that have been made repeatable.
  DenseSet<Operation *> &settled;
  Buffers written;
  ExtentFinder extents;
  SetVector<Operation *> ops;
  /// The elements that the bodies of linalg ops need.
  DenseSet<Value> elements;
  DenseMap<Operation *, Value> resolvedDims;
  DenseMap<Operation *, LoopBounds> nests;
  IRMapping copies;
};
} // namespace

bool ExtentFinder::keepsShape(scf::ForOp loop, OpOperand &init) {
  if (auto [it, isNew] = keptShapes.try_emplace(&init, false); !isNew)
    return it->second;
  BlockArgument carried = loop.getTiedLoopRegionIterArg(&init);
  Value tensor = loop.getTiedLoopYieldedValue(carried)->get();
  while (tensor && tensor != carried)
    tensor = getShapeSource(tensor);
  return keptShapes[&init] = tensor == carried;
}

/// Returns an earlier tensor that has the extents of `tensor`, if any.
Value ExtentFinder::getShapeSource(Value tensor) {
  auto result = dyn_cast<OpResult>(tensor);
  auto argument = dyn_cast<BlockArgument>(tensor);
  Operation *op =
      result ? result.getOwner() : argument.getOwner()->getParentOp();
  if (auto loop = dyn_cast<scf::ForOp>(op)) {
    OpOperand *init =
        result ? loop.getTiedLoopInit(result) : loop.getTiedLoopInit(argument);
    return keepsShape(loop, *init) ? init->get() : nullptr;
  }
  if (auto loop = dyn_cast<scf::ForallOp>(op); loop && argument)
    return loop.getTiedOpOperand(argument)->get();
  if (!result)
    return nullptr;
  if (auto update = dyn_cast<DestinationStyleOpInterface>(op))
    return update.getTiedOpOperand(result)->get();
  if (isa<tensor::CastOp>(op) || op->hasTrait<OpTrait::Elementwise>())
    for (Value operand : op->getOperands())
      if (isa<RankedTensorType>(operand.getType()))
        return operand;
  return nullptr;
}

Value ExtentFinder::resolve(tensor::DimOp dim) {
  std::optional<int64_t> axis = dim.getConstantIndex();
  Value tensor = dim.getSource();
  auto type = dyn_cast<RankedTensorType>(tensor.getType());
  if (!axis || !type || *axis < 0 || *axis >= type.getRank())
    return nullptr;
  while (Value source = getShapeSource(tensor))
    tensor = source;
  OpBuilder builder(dim);
  if (tensor != dim.getSource())
    return builder.createOrFold<tensor::DimOp>(dim.getLoc(), tensor, *axis);
  auto result = dyn_cast<OpResult>(tensor);
  ReifiedRankedShapedTypeDims shapes;
  if (!result || failed(reifyResultShapes(builder, result.getOwner(), shapes)))
    return nullptr;
  Value extent = getValueOrCreateConstantIndexOp(
      builder, dim.getLoc(), shapes[result.getResultNumber()][*axis]);
  // An op may answer with a `tensor.dim` of its own result.
  auto same = extent.getDefiningOp<tensor::DimOp>();
  return same && same.getSource() == tensor ? nullptr : extent;
}

static std::optional<LoopBounds> getLoopBounds(Operation *op) {
  OpBuilder builder(op);
  auto getValues = [&](ArrayRef<OpFoldResult> indices) {
    return getValueOrCreateConstantIndexOp(builder, op->getLoc(), indices);
  };
  auto fromZero = [&](ArrayRef<OpFoldResult> ends) {
    auto repeat = [&](int64_t index) {
      return getValues(
          SmallVector<OpFoldResult>(ends.size(), builder.getIndexAttr(index)));
    };
    return LoopBounds{repeat(0), getValues(ends), repeat(1)};
  };
  if (auto generate = dyn_cast<tensor::GenerateOp>(op))
    return fromZero(getMixedValues(generate.getType().getShape(),
                                   generate.getDynamicExtents(), builder));
  if (auto structured = dyn_cast<linalg::LinalgOp>(op))
    return fromZero(
        llvm::map_to_vector(structured.createLoopRanges(builder, op->getLoc()),
                            [](Range range) { return range.size; }));
  if (!isa<scf::ForOp, scf::ForallOp, scf::ParallelOp>(op) ||
      (isa<scf::ForOp>(op) && cast<scf::ForOp>(op).getUnsignedCmp()))
    return std::nullopt;
  auto loop = cast<LoopLikeOpInterface>(op);
  return LoopBounds{getValues(*loop.getLoopLowerBounds()),
                    getValues(*loop.getLoopUpperBounds()),
                    getValues(*loop.getLoopSteps())};
}

LogicalResult Rehearsal::need(Value value) {
  if (!isInside(value))
    return success();
  if (Operation *op = value.getDefiningOp()) {
    ops.insert(op);
    return success(op->getNumRegions() == 0);
  }
  auto argument = cast<BlockArgument>(value);
  Operation *owner = argument.getOwner()->getParentOp();
  if (auto structured = dyn_cast<linalg::LinalgOp>(owner)) {
    OpOperand *operand = structured.getMatchingOpOperand(argument);
    Buffers read;
    if (isa<MemRefType>(operand->get().getType()))
      read.add(operand->get());
    elements.insert(value);
    return success(structured.isDpsInput(operand) && isUnchanged(read) &&
                   succeeded(need(operand->get())));
  }
  auto loop = dyn_cast<LoopLikeOpInterface>(owner);
  auto counters = loop ? loop.getLoopInductionVars() : std::nullopt;
  return success(isa<tensor::GenerateOp>(owner) ||
                 (counters && llvm::is_contained(*counters, value)));
}

LogicalResult Rehearsal::need(ValueRange values) {
  return success(llvm::all_of(
      values, [&](Value value) { return succeeded(need(value)); }));
}

LogicalResult Rehearsal::visit(Operation *op) {
  if (op != root)
    ops.insert(op->getParentOp());
  if (auto branch = dyn_cast<scf::IfOp>(op))
    return need(branch.getCondition());
  if (op->getNumRegions() != 0) {
    std::optional<LoopBounds> nest = getLoopBounds(op);
    if (!nest)
      return failure();
    nests[op] = *nest;
    return success(succeeded(need(nest->begins)) &&
                   succeeded(need(nest->ends)) && succeeded(need(nest->steps)));
  }
  if (auto dim = dyn_cast<tensor::DimOp>(op); dim && isInside(dim.getSource()))
    if (Value extent = extents.resolve(dim))
      return need(resolvedDims[op] = extent);

  // Of the ops that make tensors, only views are cheap enough to run twice.
  bool isCheap =
      llvm::none_of(op->getResultTypes(), isTensor) ||
      isa<arith::ConstantOp, tensor::CastOp, tensor::ExtractSliceOp>(op);
  bool isRepeatable = isa<cf::AssertOp, QuoteOp>(op) ||
                      isMemoryEffectFree(op) ||
                      (hasSingleEffect<MemoryEffects::Read>(op) &&
                       isUnchanged(Effects(op).read));
  if (!isCheap || !isRepeatable || !canRepeat(op))
    return failure();
  if (settled.insert(op).second)
    makeRepeatable(op);
  return need(op->getOperands());
}

LogicalResult Rehearsal::collect(ArrayRef<Operation *> checks) {
  ops.insert_range(checks);
  for (size_t next = 0; next < ops.size(); ++next)
    if (failed(visit(ops[next])))
      return failure();
  return success();
}

/// Returns false if the checks are the same in each iteration of a loop of
/// `op`.
bool Rehearsal::needsLoop(Operation *op, unsigned loop) const {
  auto structured = dyn_cast<linalg::LinalgOp>(op);
  if (!structured)
    return true;
  return llvm::any_of(
             structured.getDpsInputOperands(),
             [&](OpOperand *input) {
               return elements.contains(
                          structured.getMatchingBlockArgument(input)) &&
                      structured.getMatchingIndexingMap(input).isFunctionOfDim(
                          loop);
             }) ||
         llvm::any_of(ops, [&](Operation *nested) {
           auto index = dyn_cast<linalg::IndexOp>(nested);
           return index && index.getDim() == loop;
         });
}

void Rehearsal::mapElements(ImplicitLocOpBuilder &builder, linalg::LinalgOp op,
                            ValueRange position) {
  for (OpOperand *input : op.getDpsInputOperands()) {
    Value element = op.getMatchingBlockArgument(input);
    if (!elements.contains(element))
      continue;
    copies.map(element,
               createElement(builder, builder.getLoc(),
                             copies.lookupOrDefault(input->get()),
                             op.getMatchingIndexingMap(input), position));
  }
  op->walk([&](linalg::IndexOp index) {
    if (index->getParentOp() == op)
      copies.map(index.getResult(), position[index.getDim()]);
  });
}

void Rehearsal::emit(ImplicitLocOpBuilder &builder, Block &block) {
  for (Operation &op : block)
    if (ops.contains(&op) && !isa<linalg::IndexOp>(op))
      emit(builder, &op);
}

void Rehearsal::emit(ImplicitLocOpBuilder &builder, Operation *op) {
  if (Value extent = resolvedDims.lookup(op))
    return copies.map(op->getResult(0), copies.lookupOrDefault(extent));
  if (op->getNumRegions() == 0)
    return (void)builder.clone(*op, copies);

  OpBuilder::InsertionGuard after(builder);
  if (auto branch = dyn_cast<scf::IfOp>(op)) {
    auto copy = scf::IfOp::create(
        builder, copies.lookupOrDefault(branch.getCondition()),
        /*withElseRegion=*/!branch.getElseRegion().empty());
    for (auto [from, to] : llvm::zip(op->getRegions(), copy->getRegions())) {
      if (from.empty())
        continue;
      builder.setInsertionPointToStart(&to.front());
      emit(builder, from.front());
    }
    return;
  }

  const LoopBounds &nest = nests.at(op);
  SmallVector<Value> position(nest.begins.size());
  // The loops that only have to run at all go outside, where they cost nothing.
  for (bool isNeeded : {false, true}) {
    for (auto [number, counter] : llvm::enumerate(position)) {
      if (needsLoop(op, number) != isNeeded)
        continue;
      auto loop = scf::ForOp::create(
          builder, copies.lookupOrDefault(nest.begins[number]),
          copies.lookupOrDefault(nest.ends[number]),
          copies.lookupOrDefault(nest.steps[number]));
      counter = loop.getInductionVar();
      builder.setInsertionPointToStart(loop.getBody());
    }
  }
  Block &body = op->getRegion(0).front();
  if (auto structured = dyn_cast<linalg::LinalgOp>(op))
    mapElements(builder, structured, position);
  else
    copies.map(body.getArguments(), position);
  emit(builder, body);
}

/// Returns the checks in `root`, in the groups that are rehearsed together. In
/// a linalg op each is alone, so that it takes only the loops that it needs.
static SmallVector<SmallVector<Operation *>> findChecks(Operation *root) {
  SmallVector<SmallVector<Operation *>> groups;
  root->walk([&](Operation *op) {
    if (!isa<cf::AssertOp, QuoteOp>(op))
      return;
    if (groups.empty() || (isa<linalg::LinalgOp>(root) &&
                           isa<cf::AssertOp>(groups.back().back()) &&
                           groups.back().back()->getParentOp() == root &&
                           op->getParentOp() == root))
      groups.emplace_back();
    groups.back().push_back(op);
  });
  return groups;
}

LogicalResult kerf::rehearseChecks(Operation *root) {
  SmallVector<SmallVector<Operation *>> groups = findChecks(root);
  std::deque<Rehearsal> rehearsals;
  DenseSet<Operation *> settled;
  for (ArrayRef<Operation *> checks : groups)
    if (failed(rehearsals.emplace_back(root, settled).collect(checks)))
      return failure();

  Operation *previous = root->getPrevNode();
  ImplicitLocOpBuilder builder(root->getLoc(), root);
  for (Rehearsal &rehearsal : rehearsals)
    rehearsal.emit(builder, root);
  for (ArrayRef<Operation *> checks : groups)
    for (Operation *check : checks)
      check->erase();
  SmallVector<Operation *> created;
  for (Operation *op = root->getPrevNode(); op != previous;
       op = op->getPrevNode())
    if (op->getNumRegions() != 0)
      created.push_back(op);
  for (Operation *op : created) {
    inlineElements(op);
    speedUpChecks(op);
  }
  return success();
}
