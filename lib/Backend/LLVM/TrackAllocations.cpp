//===- TrackAllocations.cpp - No crash or leak from a buffer --------------===//
//
// A function may return early: on a fault, or because malloc fails. So that it
// can free what it holds by then, each allocation is prefixed with a node of a
// circular list, whose head is on the stack. The segments of a split function
// are handed that head, and leave the freeing to their caller.
//
//===----------------------------------------------------------------------===//

#include "Backend/LLVM/Repairs.h"
#include "kerf/Index/Subscript.h"
#include "mlir/Dialect/LLVMIR/FunctionCallUtils.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "mlir/IR/PatternMatch.h"

using namespace mlir;
using namespace mlir::kerf;

namespace {
class AllocationList {
public:
  explicit AllocationList(LLVM::LLVMFuncOp function)
      : function(function), builder(function.getLoc(), function.getContext()),
        pointerType(builder.getType<LLVM::LLVMPointerType>()) {}

  /// Makes the function own the list, and returns the head.
  Value own(LLVM::LLVMFuncOp free) {
    auto calls = llvm::to_vector(function.getOps<LLVM::CallOp>());
    auto returns = llvm::to_vector(function.getOps<LLVM::ReturnOp>());
    builder.setInsertionPointToStart(&function.front());
    head = LLVM::AllocaOp::create(builder, pointerType, pointerType,
                                  constant(builder.getI64Type(), kNodeWords));
    link(head, head);
    createExit(free);
    for (LLVM::ReturnOp op : returns) {
      builder.setInsertionPoint(op);
      LLVM::BrOp::create(builder, op.getOperands(), exit);
      op.erase();
    }
    track(calls);
    return head;
  }

  /// Makes the function take the head as its last argument.
  void borrow() {
    auto type = function.getFunctionType();
    auto parameters = llvm::to_vector(type.getParams());
    parameters.push_back(pointerType);
    function.setFunctionType(
        LLVM::LLVMFunctionType::get(type.getReturnType(), parameters));
    Region &body = function.getBody();
    head = body.addArgument(pointerType, builder.getLoc());
    exit = builder.createBlock(&body, body.end(), builder.getI32Type(),
                               builder.getLoc());
    Value result = exit->getArgument(0);
    if (type.getReturnType() != result.getType())
      result = LLVM::InsertValueOp::create(
          builder, LLVM::PoisonOp::create(builder, type.getReturnType()),
          result, ArrayRef<int64_t>{0});
    LLVM::ReturnOp::create(builder, result);
    track(llvm::to_vector(function.getOps<LLVM::CallOp>()));
  }

private:
  static constexpr int kNext = 0, kPrevious = 1, kNodeWords = 2;

  void track(ArrayRef<LLVM::CallOp> calls) {
    // Splitting from the end moves each op only once.
    for (LLVM::CallOp call : llvm::reverse(calls)) {
      if (call.getCallee() == "malloc")
        trackMalloc(call);
      else if (call.getCallee() == "free")
        trackFree(call);
    }
  }

  Value constant(Type type, int64_t value) {
    return LLVM::ConstantOp::create(builder, type, value);
  }
  Value at(Value node, int word) {
    return LLVM::GEPOp::create(builder, pointerType, pointerType, node,
                               ArrayRef<LLVM::GEPArg>{word});
  }
  Value follow(Value node, int word) {
    return LLVM::LoadOp::create(builder, pointerType, at(node, word));
  }
  void link(Value first, Value second) {
    LLVM::StoreOp::create(builder, second, at(first, kNext));
    LLVM::StoreOp::create(builder, first, at(second, kPrevious));
  }
  void unlink(Value node) {
    Value previous = follow(node, kPrevious);
    link(previous, follow(node, kNext));
  }

  /// Creates the loop that frees all that is left, and returns a status.
  void createExit(LLVM::LLVMFuncOp free) {
    Region &body = function.getBody();
    exit = builder.createBlock(&body, body.end(), builder.getI32Type(),
                               builder.getLoc());
    Value node = follow(head, kNext);
    Value isEmpty =
        LLVM::ICmpOp::create(builder, LLVM::ICmpPredicate::eq, node, head);
    Block *release = builder.createBlock(&body, body.end());
    unlink(node);
    LLVM::CallOp::create(builder, free, node);
    LLVM::BrOp::create(builder, exit->getArguments(), exit);
    Block *done = builder.createBlock(&body, body.end());
    LLVM::ReturnOp::create(builder, exit->getArgument(0));
    builder.setInsertionPointToEnd(exit);
    LLVM::CondBrOp::create(builder, isEmpty, done, release);
  }

  void trackMalloc(LLVM::CallOp call) {
    builder.setInsertionPoint(call);
    Value bytes = call.getOperand(0);
    call.setOperand(
        0, LLVM::AddOp::create(
               builder, bytes,
               constant(bytes.getType(), kNodeWords * sizeof(int64_t))));
    Value node = call.getResult();
    Block *rest = call->getBlock()->splitBlock(call->getNextNode());
    builder.setInsertionPointToStart(rest);
    Value payload = at(node, kNodeWords);
    node.replaceAllUsesExcept(payload, payload.getDefiningOp());
    link(node, follow(head, kNext));
    link(head, node);

    builder.setInsertionPointAfter(call);
    Value failed =
        LLVM::ICmpOp::create(builder, LLVM::ICmpPredicate::eq, node,
                             LLVM::ZeroOp::create(builder, pointerType));
    LLVM::CondBrOp::create(
        builder, failed, exit,
        constant(builder.getI32Type(), int(Fault::OutOfMemory)), rest,
        ValueRange());
  }

  void trackFree(LLVM::CallOp call) {
    builder.setInsertionPoint(call);
    Value node = at(call.getOperand(0), -kNodeWords);
    unlink(node);
    call.setOperand(0, node);
  }

  LLVM::LLVMFuncOp function;
  ImplicitLocOpBuilder builder;
  Type pointerType;
  Value head;
  Block *exit = nullptr;
};
} // namespace

static bool calls(LLVM::LLVMFuncOp function, StringRef name) {
  return llvm::any_of(function.getOps<LLVM::CallOp>(), [&](LLVM::CallOp call) {
    return call.getCallee() == name;
  });
}

LogicalResult kerf::trackAllocations(ModuleOp module) {
  SymbolTable symbols(module);
  for (auto function : llvm::to_vector(module.getOps<LLVM::LLVMFuncOp>())) {
    if (function.getLinkage() == LLVM::Linkage::Internal)
      continue;
    bool allocates = calls(function, "malloc");
    SmallVector<std::pair<LLVM::CallOp, LLVM::LLVMFuncOp>> segments;
    for (auto call : function.getOps<LLVM::CallOp>()) {
      auto callee =
          symbols.lookup<LLVM::LLVMFuncOp>(call.getCallee().value_or(""));
      if (!callee || !(calls(callee, "malloc") || calls(callee, "free")))
        continue;
      segments.emplace_back(call, callee);
      allocates |= calls(callee, "malloc");
    }
    if (!allocates)
      continue;
    OpBuilder builder(module.getContext());
    FailureOr<LLVM::LLVMFuncOp> free =
        LLVM::lookupOrCreateFreeFn(builder, module);
    if (failed(free))
      return failure();
    Value head = AllocationList(function).own(*free);
    for (auto [call, segment] : segments) {
      AllocationList(segment).borrow();
      call.getCalleeOperandsMutable().append(head);
    }
  }
  return success();
}

/// Upstream takes the size of n elements from the address `null + n`, which
/// would wrap around. This takes it from `null + 1`, and multiplies.
static void widenSize(LLVM::PtrToIntOp size) {
  auto end = size.getArg().getDefiningOp<LLVM::GEPOp>();
  if (!end || !end.getBase().getDefiningOp<LLVM::ZeroOp>() ||
      end.getDynamicIndices().size() != 1)
    return;
  ImplicitLocOpBuilder builder(size.getLoc(), size);
  Value next = LLVM::GEPOp::create(builder, end.getType(), end.getElemType(),
                                   end.getBase(), ArrayRef<LLVM::GEPArg>{1});
  Value unit = LLVM::PtrToIntOp::create(builder, size.getType(), next);
  IRRewriter(builder).replaceOpWithNewOp<LLVM::MulOp>(
      size, end.getDynamicIndices().front(), unit);
}

void kerf::narrowAllocations(ModuleOp module) {
  auto malloc = module.lookupSymbol<LLVM::LLVMFuncOp>("malloc");
  if (!malloc)
    return;
  Type narrow = IntegerType::get(module.getContext(), 32);
  auto type = LLVM::LLVMFunctionType::get(
      malloc.getFunctionType().getReturnType(), narrow);
  malloc.setFunctionType(type);
  module.walk(widenSize);
  module.walk([&](LLVM::CallOp call) {
    if (call.getCallee() != "malloc")
      return;
    ImplicitLocOpBuilder builder(call.getLoc(), call);
    Value bytes = call.getOperand(0);
    Value most = LLVM::ConstantOp::create(builder, bytes.getType(), UINT32_MAX);
    call.setOperand(
        0, LLVM::TruncOp::create(builder, narrow,
                                 LLVM::UMinOp::create(builder, bytes, most)));
  });
}
