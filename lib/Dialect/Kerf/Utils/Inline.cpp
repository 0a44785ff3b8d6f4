//===- Inline.cpp - Inlines calls in linear time --------------------------===//

#include "Dialect/Kerf/Utils/Inline.h"
#include "Dialect/Kerf/IR/SliceSupport.h"
#include "mlir/IR/IRMapping.h"

using namespace mlir;
using namespace mlir::kerf;

/// The ops that a function may get from callees that it has inlined before.
/// Only those can make it larger than the input, and exponentially so.
static constexpr size_t kMaxRepeatedOps = 250'000;
/// A location names this many of the outermost calls. It is walked recursively.
static constexpr size_t kMaxCallSites = 16;

/// Replaces `op` with a copy of its callee, and appends the new ops to
/// `copies`.
static void expand(Operation *op, CallSite call,
                   SmallVectorImpl<Operation *> &copies) {
  OpBuilder builder(op);
  IRMapping mapping;
  Block &body = call.callee.front();
  for (auto [parameter, argument] :
       llvm::zip_equal(body.getArguments(), call.arguments))
    mapping.map(parameter, castTensor(builder, argument, parameter.getType()));
  for (Operation &inner : body.without_terminator())
    builder.clone(inner, mapping)
        ->walk<WalkOrder::PreOrder>(
            [&](Operation *copy) { copies.push_back(copy); });
  for (auto [result, returned] :
       llvm::zip_equal(op->getResults(), body.back().getOperands()))
    result.replaceAllUsesWith(
        castTensor(builder, mapping.lookup(returned), result.getType()));
  op->erase();
}

/// Returns the callees that were inlined.
static FailureOr<DenseSet<Operation *>>
inlineInto(func::FuncOp function,
           function_ref<std::optional<CallSite>(Operation *)> resolve,
           bool notesCallSites) {
  struct Frame {
    func::FuncOp callee;
    Location site;
    SmallVector<Operation *> ops = {};
    size_t next = 0;
  };
  SmallVector<Frame> stack{{function, function.getLoc()}};
  function.walk<WalkOrder::PreOrder>(
      [&](Operation *op) { stack.back().ops.push_back(op); });
  DenseSet<Operation *> active{function}, inlined;
  size_t numRepeated = 0;
  while (!stack.empty()) {
    Frame &caller = stack.back();
    if (caller.next == caller.ops.size()) {
      active.erase(stack.pop_back_val().callee);
      continue;
    }
    Operation *op = caller.ops[caller.next++];
    std::optional<CallSite> call =
        op->getNumRegions() ? std::nullopt : resolve(op);
    if (!call || !active.insert(call->callee).second)
      continue;

    Frame frame{call->callee,
                stack.size() > kMaxCallSites ? caller.site : op->getLoc()};
    expand(op, *call, frame.ops);
    if (notesCallSites)
      for (Operation *copy : frame.ops)
        copy->setLoc(CallSiteLoc::get(copy->getLoc(), frame.site));
    if (!inlined.insert(call->callee).second)
      numRepeated += frame.ops.size();
    if (numRepeated > kMaxRepeatedOps)
      return emitError(function.getLoc())
             << "cannot compile @" << function.getName()
             << ": inlining its calls would repeat more than "
             << kMaxRepeatedOps << " ops; use a loop instead";
    stack.push_back(std::move(frame));
  }
  return inlined;
}

/// Erases those of `candidates` that no other op of `module` leads to.
static void eraseUnused(ModuleOp module, DenseSet<Operation *> candidates) {
  if (candidates.empty())
    return;
  SymbolTable symbols(module);
  SmallVector<Operation *> live;
  for (Operation &op : *module.getBody())
    if (!candidates.contains(&op))
      live.push_back(&op);
  while (!live.empty()) {
    auto uses = SymbolTable::getSymbolUses(live.pop_back_val());
    if (!uses)
      return;
    for (const SymbolTable::SymbolUse &use : *uses)
      if (Operation *used =
              symbols.lookup(use.getSymbolRef().getRootReference());
          used && candidates.erase(used))
        live.push_back(used);
  }
  for (Operation *op : candidates)
    op->erase();
}

LogicalResult kerf::inlineIntoPublic(
    ModuleOp module, function_ref<std::optional<CallSite>(Operation *)> resolve,
    bool notesCallSites) {
  DenseSet<Operation *> privateCallees;
  for (auto function : module.getOps<func::FuncOp>()) {
    if (!function.isPublic())
      continue;
    FailureOr<DenseSet<Operation *>> callees =
        inlineInto(function, resolve, notesCallSites);
    if (failed(callees))
      return failure();
    for (Operation *callee : *callees)
      if (!cast<func::FuncOp>(callee).isPublic())
        privateCallees.insert(callee);
  }
  eraseUnused(module, std::move(privateCallees));
  return success();
}
