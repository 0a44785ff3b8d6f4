//===- SplitFunctions.cpp - Cuts up very large functions ------------------===//
//
// Much of MLIR and of LLVM takes quadratic time in the size of a function.
//
//===----------------------------------------------------------------------===//

#include "Backend/Passes.h"
#include "Dialect/Kerf/Utils/Builders.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/ControlFlow/IR/ControlFlowOps.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/IR/Matchers.h"

namespace mlir::kerf {
#define GEN_PASS_DEF_SPLITFUNCTIONSPASS
#include "Backend/Passes.h.inc"
} // namespace mlir::kerf

using namespace mlir;
using namespace mlir::kerf;

/// A function of up to this many ops stays whole, so that LLVM sees all of it.
static constexpr size_t kMaxFunctionSize = 2048;
/// A segment ends once it has this many ops, or a loop, which may be unrolled.
static constexpr size_t kSegmentSize = 256;
/// Fewer ops than this are no more than the call that would replace them.
static constexpr size_t kMinSegmentSize = 8;
/// LLVM visits an op again for each loop around it. This many double its size.
static constexpr size_t kLoopsPerOp = 8;

using Segment = SmallVector<Operation *>;

static size_t getSize(Operation *root) {
  size_t size = 0, depth = 0;
  root->walk([&](Operation *op, const WalkStage &stage) {
    bool isLoop = isa<LoopLikeOpInterface>(op);
    if (stage.isBeforeAllRegions()) {
      size += 1 + depth / kLoopsPerOp;
      depth += isLoop;
    }
    if (stage.isAfterAllRegions())
      depth -= isLoop;
  });
  return size;
}

/// Returns true if `op` gives a value that lives in its function's stack frame.
static bool needsFrame(Operation *op) {
  return isa<memref::AllocaOp>(op) ||
         llvm::any_of(op->getResultTypes(), llvm::IsaPred<UnrankedMemRefType>);
}

/// Returns true if `op` stays, and its blocks are cut up in turn. An innermost
/// loop that calls nothing is kept whole, since LLVM may vectorize it.
static bool isSplitInside(Operation *op) {
  if (!isa<scf::IfOp, scf::IndexSwitchOp, scf::ForOp, scf::ForallOp,
           scf::ParallelOp, scf::WhileOp>(op))
    return false;
  auto isCoarse = [&](Operation *inner) {
    return inner != op && isa<LoopLikeOpInterface, CallOpInterface>(inner);
  };
  return contains(op, needsFrame) ||
         (getSize(op) > kMaxFunctionSize &&
          (!isa<LoopLikeOpInterface>(op) || contains(op, isCoarse)));
}

/// Passes the values that are needed much later through arrays. As results and
/// operands of calls, they would leave the caller as large as it was.
static void spillValues(Block &body, func::FuncOp function) {
  DenseMap<Operation *, size_t> positions;
  size_t end = 0;
  for (Operation &op : body)
    positions[&op] = std::exchange(end, end + getSize(&op));

  using FarUses = std::pair<Value, SmallVector<OpOperand *>>;
  llvm::MapVector<Type, SmallVector<FarUses>> byType;
  auto collect = [&](Value value, size_t position) {
    // Few values can have that many uses, and each load would be an op.
    if (!isa<IndexType, IntegerType, MemRefType>(value.getType()) ||
        matchPattern(value, m_Constant()) || value.hasNUsesOrMore(kSegmentSize))
      return;
    SmallVector<OpOperand *> uses;
    for (OpOperand &use : value.getUses())
      if (positions.at(body.findAncestorOpInBlock(*use.getOwner())) >
          position + kSegmentSize)
        uses.push_back(&use);
    if (!uses.empty())
      byType[value.getType()].emplace_back(value, std::move(uses));
  };
  // The function's own arguments stay, since they are defined before the array.
  if (&body != &function.front())
    for (Value argument : body.getArguments())
      collect(argument, 0);
  for (Operation &op : body)
    for (Value result : op.getResults())
      collect(result, positions.at(op.getNextNode()));

  ImplicitLocOpBuilder builder(function.getLoc(), function.getContext());
  for (auto &[type, values] : byType) {
    builder.setInsertionPointToStart(&function.front());
    Value array =
        memref::AllocaOp::create(builder, MemRefType::get(values.size(), type));
    for (auto [i, entry] : llvm::enumerate(values)) {
      auto &[value, uses] = entry;
      builder.setInsertionPointAfterValue(value);
      Value slot = arith::ConstantIndexOp::create(builder, i);
      memref::StoreOp::create(builder, value, array, slot);
      for (OpOperand *use : uses) {
        builder.setInsertionPoint(body.findAncestorOpInBlock(*use->getOwner()));
        use->set(memref::LoadOp::create(builder, array, slot));
      }
    }
  }
}

static SmallVector<Segment> findSegments(func::FuncOp function) {
  SmallVector<Segment> segments;
  SmallVector<Block *> blocks{&function.front()};
  while (!blocks.empty()) {
    Block &body = *blocks.pop_back_val();
    spillValues(body, function);
    Segment segment;
    size_t size = 0;
    for (Operation &op : body) {
      bool isEntered = isSplitInside(&op);
      if (isEntered)
        for (Region &region : op.getRegions())
          llvm::append_range(blocks, llvm::make_pointer_range(region));
      bool stays =
          isEntered || &op == body.getTerminator() || contains(&op, needsFrame);
      if (!stays && !matchPattern(&op, m_Constant())) {
        segment.push_back(&op);
        size += getSize(&op);
      }
      bool hasLoop =
          !stays && contains(&op, llvm::IsaPred<LoopLikeOpInterface>);
      if (!stays && !hasLoop && size < kSegmentSize)
        continue;
      if (std::exchange(size, 0) >= kMinSegmentSize || hasLoop)
        segments.push_back(segment);
      segment.clear();
    }
  }
  return segments;
}

/// Moves `segment` into a function that returns a status, and then the values
/// that are still needed.
static func::CallOp outline(OpBuilder &builder, const Segment &segment,
                            const Twine &name, SymbolTable &symbols) {
  // It starts out in the segment's place, from where it can see their operands.
  Location loc = segment.front()->getLoc();
  builder.setInsertionPoint(segment.back());
  auto callee = func::FuncOp::create(builder, loc, name.str(),
                                     builder.getFunctionType({}, {}));
  callee.setPrivate();
  // The conversion to LLVM would drop `no_inline`.
  callee->setAttr("passthrough", builder.getStrArrayAttr({"noinline"}));
  Block *body = builder.createBlock(&callee.getBody());
  for (Operation *op : segment)
    op->moveBefore(body, body->end());

  auto isOutside = [&](OpOperand &use) {
    return !callee->isAncestor(use.getOwner());
  };
  SmallVector<Value> results{
      arith::ConstantIntOp::create(builder, loc, /*value=*/0, /*width=*/32)};
  for (Operation *op : segment)
    for (Value result : op->getResults())
      if (llvm::any_of(result.getUses(), isOutside))
        results.push_back(result);
  func::ReturnOp::create(builder, loc, results);
  SmallVector<Value> operands = isolate(callee.getBody());
  callee.setType(builder.getFunctionType(ValueRange(operands).getTypes(),
                                         ValueRange(results).getTypes()));

  builder.setInsertionPoint(callee);
  auto call = func::CallOp::create(builder, loc, callee, operands);
  for (auto [inner, outer] : llvm::zip_equal(results, call.getResults()))
    inner.replaceUsesWithIf(outer, isOutside);
  callee->remove();
  call.setCallee(symbols.insert(callee));
  return call;
}

static void split(func::FuncOp function, SymbolTable &symbols) {
  OpBuilder builder(function.getContext());
  for (auto [i, segment] : llvm::enumerate(findSegments(function))) {
    bool canFault = llvm::any_of(segment, [](Operation *op) {
      return contains(op, llvm::IsaPred<cf::AssertOp, memref::AllocOp>);
    });
    // The dot keeps the name apart from any that C can export.
    func::CallOp call = outline(
        builder, segment, function.getName() + ".piece." + Twine(i), symbols);
    if (canFault)
      call->setDiscardableAttr(kCanFaultAttrName, builder.getUnitAttr());
  }
  SmallVector<Attribute> attributes{builder.getStringAttr(kSplitAttribute)};
  if (auto others = function->getAttrOfType<ArrayAttr>("passthrough"))
    llvm::append_range(attributes, others);
  function->setAttr("passthrough", builder.getArrayAttr(attributes));
}

namespace {
struct SplitFunctionsPass final
    : kerf::impl::SplitFunctionsPassBase<SplitFunctionsPass> {
  void runOnOperation() override {
    SymbolTable symbols(getOperation());
    for (auto function : llvm::to_vector(getOperation().getOps<func::FuncOp>()))
      if (function.getBody().hasOneBlock() &&
          getSize(function) > kMaxFunctionSize)
        split(function, symbols);
  }
};
} // namespace
