//===- ShareFunctions.cpp - One body for many alike functions -------------===//

#include "Driver/CodeGen.h"
#include "llvm/ADT/DepthFirstIterator.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Module.h"
#include "llvm/Transforms/Utils/FunctionComparator.h"
#include "llvm/Transforms/Utils/Local.h"

#include <map>

using namespace llvm;

/// Up to this many callees keep their own constants, which is faster to run.
static constexpr size_t kMaxUnsharedCallees = 128;
/// Fewer functions than this gain too little from one body.
static constexpr size_t kMinGroupSize = 4;

namespace {
/// A function, with the constants that could be variables.
struct Callee {
  explicit Callee(Function *function) : function(function) {
    for (BasicBlock *block : depth_first(function))
      for (Instruction &user : *block)
        for (Use &use : user.operands())
          if (isa<ConstantInt>(use) && use->getType()->isIntegerTy(64) &&
              canReplaceOperandWithVariable(&user, use.getOperandNo())) {
            uses.push_back(&use);
            constants.push_back(cast<Constant>(use));
          }
  }

  /// Replaces the i-th constant with 2^32 + i, so that functions which differ
  /// only in constants compare equal. The numbers are large because addresses
  /// are compared by their offsets, which must not agree by chance.
  void hideConstants() const {
    for (auto [i, use] : enumerate(uses))
      use->set(ConstantInt::get(use->get()->getType(), (1ULL << 32) + i));
  }

  void restoreConstants() const {
    for (auto [use, constant] : zip_equal(uses, constants))
      use->set(constant);
  }

  Function *function;
  SmallVector<Use *, 0> uses;
  SmallVector<Constant *, 0> constants;
};

using AlikeCallees = SmallVector<Callee, 0>;
} // namespace

/// Returns the internal functions that `callers` call, and that are only
/// called.
static SetVector<Function *> getCallees(const SetVector<Function *> &callers) {
  SetVector<Function *> callees;
  for (Function *caller : callers)
    for (Instruction &instruction : instructions(caller))
      if (auto *call = dyn_cast<CallInst>(&instruction))
        if (Function *callee = call->getCalledFunction())
          callees.insert(callee);
  callees.remove_if([](Function *callee) {
    return !callee->hasLocalLinkage() || callee->hasAddressTaken();
  });
  return callees;
}

static SmallVector<AlikeCallees> findGroups(ArrayRef<Function *> functions) {
  GlobalNumberState globals;
  auto precedes = [&](Function *a, Function *b) {
    return FunctionComparator(a, b, &globals).compare() < 0;
  };
  // The comparator takes a pointer for an integer, but a call does not.
  using Key = std::pair<FunctionType *, Function *>;
  auto compare = [&](const Key &a, const Key &b) {
    return a.first == b.first ? precedes(a.second, b.second)
                              : std::less()(a.first, b.first);
  };
  std::map<Key, size_t, decltype(compare)> positions(compare);
  SmallVector<AlikeCallees> groups;
  for (Function *function : functions) {
    Callee callee(function);
    callee.hideConstants();
    auto [it, isNew] = positions.try_emplace(
        {function->getFunctionType(), function}, groups.size());
    if (isNew)
      groups.emplace_back();
    groups[it->second].push_back(std::move(callee));
  }
  for (const AlikeCallees &group : groups)
    for (const Callee &callee : group)
      callee.restoreConstants();
  return groups;
}

/// Moves the body of `function` to one that takes a last, 64-bit argument.
static Function *addRowArgument(Function &function) {
  auto types = to_vector(function.getFunctionType()->params());
  types.push_back(Type::getInt64Ty(function.getContext()));
  Function *result = Function::Create(
      FunctionType::get(function.getReturnType(), types, /*isVarArg=*/false),
      function.getLinkage(), function.getName() + ".shared",
      function.getParent());
  result->copyAttributesFrom(&function);
  // LLVM would specialize it for its rows again.
  result->addFnAttr(Attribute::NoDuplicate);
  result->splice(result->end(), &function);
  for (auto [from, to] : zip_first(function.args(), result->args()))
    from.replaceAllUsesWith(&to);
  return result;
}

/// Makes `shared`, which has the body of the first of `group`, look up the
/// constants in which the group differs.
static void lookUpConstants(Function &shared, const AlikeCallees &group) {
  using Column = SmallVector<Constant *, 0>;
  MapVector<Column, SmallVector<Use *>, std::map<Column, unsigned>> columns;
  for (auto [i, use] : enumerate(group.front().uses)) {
    Column column;
    for (const Callee &member : group)
      column.push_back(member.constants[i]);
    if (!all_equal(column))
      columns[column].push_back(use);
  }
  if (columns.empty())
    return;

  SmallVector<Constant *> entries;
  for (size_t row : seq(group.size()))
    for (const Column &column : make_first_range(columns))
      entries.push_back(column[row]);
  BasicBlock &entry = shared.getEntryBlock();
  IRBuilder<> builder(&entry, entry.begin());
  Type *word = builder.getInt64Ty();
  auto *type = ArrayType::get(word, entries.size());
  auto *table = new GlobalVariable(
      *shared.getParent(), type, /*isConstant=*/true,
      GlobalValue::PrivateLinkage, ConstantArray::get(type, entries), "rows");
  Value *row =
      builder.CreateInBoundsGEP(ArrayType::get(word, columns.size()), table,
                                shared.getArg(shared.arg_size() - 1));
  for (auto [i, uses] : enumerate(make_second_range(columns))) {
    // As late as possible, but outside all loops.
    auto *first = cast<Instruction>(uses.front()->getUser());
    builder.SetInsertPoint(
        first->getParent() == &entry ? first : entry.getTerminator());
    Value *value = builder.CreateLoad(
        word, builder.CreateConstInBoundsGEP1_64(word, row, i));
    for (Use *use : uses)
      use->set(value);
  }
}

static void merge(const AlikeCallees &group) {
  Function *shared = addRowArgument(*group.front().function);
  lookUpConstants(*shared, group);
  for (auto [row, member] : enumerate(group)) {
    for (User *user : make_early_inc_range(member.function->users())) {
      auto *call = cast<CallInst>(user);
      IRBuilder<> builder(call);
      SmallVector<Value *> arguments(call->args());
      arguments.push_back(builder.getInt64(row));
      call->replaceAllUsesWith(builder.CreateCall(shared, arguments));
      call->eraseFromParent();
    }
    member.function->eraseFromParent();
  }
}

void mlir::kerf::shareCallees(Function &root) {
  // Each function belongs to the deepest level that calls it, so that none is
  // merged along with a caller.
  SmallVector<SetVector<Function *>> levels(1);
  levels.front().insert(&root);
  DenseMap<Function *, size_t> depths;
  while (!levels.back().empty()) {
    levels.push_back(getCallees(levels.back()));
    for (Function *callee : levels.back())
      depths[callee] = levels.size() - 1;
  }
  if (depths.size() <= kMaxUnsharedCallees)
    return;

  // Callers can only be alike once their callees are merged.
  for (size_t depth : reverse(seq<size_t>(1, levels.size()))) {
    levels[depth].remove_if(
        [&](Function *callee) { return depths.at(callee) != depth; });
    for (const AlikeCallees &group : findGroups(levels[depth].getArrayRef()))
      if (group.size() >= kMinGroupSize)
        merge(group);
  }
}
