//===- LevelQuery.cpp - Code that finds the level of its CPU --------------===//

#include "Conversion/LowerCopies/Versions.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/SCF/IR/SCF.h"

using namespace mlir;
using namespace mlir::kerf;
using LLVM::ICmpPredicate;

/// Every CPU with a 64-bit mode has this leaf, since it reports that mode.
static constexpr uint32_t kExtendedLeaf1 = 0x80000001;

namespace {
enum CPUIDRegister : uint8_t { EAX, EBX, ECX, EDX };

class QueryBuilder {
public:
  explicit QueryBuilder(SymbolTable &symbols)
      : symbols(symbols),
        builder(UnknownLoc::get(symbols.getOp()->getContext()),
                symbols.getOp()->getContext()),
        i32(builder.getI32Type()) {}

  LLVM::LLVMFuncOp createDetection();
  void createCachedCall(LLVM::LLVMFuncOp detection, Region &query);

private:
  Value constant(uint32_t value) {
    return LLVM::ConstantOp::create(builder, i32, int32_t(value));
  }
  Value hasAll(Value word, uint32_t bits);
  Value execute(StringRef instruction, StringRef constraints,
                ValueRange operands, size_t numResults);
  Value readCPUID(uint32_t leaf, CPUIDRegister which);
  Value createIf(Value condition, function_ref<Value()> emitThen,
                 Value otherwise);

  SymbolTable &symbols;
  ImplicitLocOpBuilder builder;
  Type i32;
};
} // namespace

Value QueryBuilder::hasAll(Value word, uint32_t bits) {
  Value mask = constant(bits);
  return LLVM::ICmpOp::create(builder, ICmpPredicate::eq,
                              LLVM::AndOp::create(builder, word, mask), mask);
}

/// Returns a struct of the registers that `instruction` writes.
Value QueryBuilder::execute(StringRef instruction, StringRef constraints,
                            ValueRange operands, size_t numResults) {
  auto type = LLVM::LLVMStructType::getLiteral(
      builder.getContext(), SmallVector<Type>(numResults, i32));
  // The side effects keep LLVM from moving it above the check that guards it.
  return LLVM::InlineAsmOp::create(
             builder, type, operands, instruction, constraints,
             /*has_side_effects=*/true, /*is_align_stack=*/false,
             LLVM::TailCallKind::None, /*asm_dialect=*/nullptr,
             /*operand_attrs=*/nullptr)
      .getRes();
}

Value QueryBuilder::readCPUID(uint32_t leaf, CPUIDRegister which) {
  Value registers = execute("cpuid", "={ax},={bx},={cx},={dx},{ax},{cx}",
                            {constant(leaf), constant(0)}, /*numResults=*/4);
  return LLVM::ExtractValueOp::create(builder, registers, int64_t(which));
}

Value QueryBuilder::createIf(Value condition, function_ref<Value()> emitThen,
                             Value otherwise) {
  auto ifOp =
      scf::IfOp::create(builder, i32, condition, /*withElseRegion=*/true);
  OpBuilder::InsertionGuard guard(builder);
  builder.setInsertionPointToStart(ifOp.thenBlock());
  scf::YieldOp::create(builder, emitThen());
  builder.setInsertionPointToStart(ifOp.elseBlock());
  scf::YieldOp::create(builder, otherwise);
  return ifOp.getResult(0);
}

LLVM::LLVMFuncOp QueryBuilder::createDetection() {
  auto function = LLVM::LLVMFuncOp::create(builder, "cpu.detect",
                                           LLVM::LLVMFunctionType::get(i32, {}),
                                           LLVM::Linkage::Internal);
  function.setNoUnwind(true);
  function.setNoInline(true);
  function.setPassthroughAttr(builder.getStrArrayAttr({"cold"}));
  symbols.insert(function);
  builder.createBlock(&function.getBody());

  Value zero = constant(0);
  Value lastLeaf = readCPUID(0, EAX);
  Value hasLeaf7 =
      LLVM::ICmpOp::create(builder, ICmpPredicate::uge, lastLeaf, constant(7));
  auto readXCR0 = [&]() -> Value {
    Value halves =
        execute("xgetbv", "={ax},={dx},{cx}", zero, /*numResults=*/2);
    return LLVM::ExtractValueOp::create(builder, halves, int64_t(EAX));
  };
  Value words[Level::NumWords];
  words[Level::Leaf1ECX] = readCPUID(1, ECX);
  words[Level::Leaf7EBX] =
      createIf(hasLeaf7, [&] { return readCPUID(7, EBX); }, zero);
  words[Level::Leaf7ECX] =
      createIf(hasLeaf7, [&] { return readCPUID(7, ECX); }, zero);
  words[Level::ExtendedLeaf1ECX] = readCPUID(kExtendedLeaf1, ECX);
  words[Level::XCR0] =
      createIf(hasAll(words[Level::Leaf1ECX], kOSXSAVE), readXCR0, zero);

  Value count = zero;
  Value isSupported = LLVM::ConstantOp::create(builder, builder.getI1Type(), 1);
  for (const Level &level : getLevels()) {
    for (auto [word, bits] : llvm::zip_equal(words, level.bits))
      if (bits != 0)
        isSupported =
            LLVM::AndOp::create(builder, isSupported, hasAll(word, bits));
    count = LLVM::AddOp::create(
        builder, count, LLVM::ZExtOp::create(builder, i32, isSupported));
  }
  LLVM::ReturnOp::create(builder, count);
  return function;
}

/// Threads that race to fill the cache all store the same number, and publish
/// nothing else with it. So relaxed accesses are enough.
void QueryBuilder::createCachedCall(LLVM::LLVMFuncOp detection, Region &query) {
  constexpr unsigned kAlignment = sizeof(int32_t);
  builder.clearInsertionPoint();
  // Tests know this name, and force a level by setting it.
  auto cache = LLVM::GlobalOp::create(builder, i32, /*isConstant=*/false,
                                      LLVM::Linkage::Internal, "cpu.level",
                                      builder.getI32IntegerAttr(0), kAlignment);
  symbols.insert(cache);

  builder.createBlock(&query);
  Value address = LLVM::AddressOfOp::create(builder, cache);
  auto cached = LLVM::LoadOp::create(builder, i32, address, kAlignment);
  cached.setOrdering(LLVM::AtomicOrdering::monotonic);
  auto detect = [&] {
    Value level =
        LLVM::CallOp::create(builder, detection, ValueRange()).getResult();
    LLVM::StoreOp::create(builder, level, address, kAlignment)
        .setOrdering(LLVM::AtomicOrdering::monotonic);
    return level;
  };
  Value isUnknown =
      LLVM::ICmpOp::create(builder, ICmpPredicate::eq, cached, constant(0));
  func::ReturnOp::create(builder, createIf(isUnknown, detect, cached));
}

LLVM::LLVMFuncOp kerf::createLevelQuery(SymbolTable &symbols, Region &query) {
  QueryBuilder builder(symbols);
  LLVM::LLVMFuncOp detection = builder.createDetection();
  builder.createCachedCall(detection, query);
  return detection;
}
