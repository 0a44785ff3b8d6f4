//===- SweepFunctions.h - Sweeps as functions -------------------*- C++ -*-===//

#ifndef KERF_LIB_CONVERSION_KERFTOVECTOR_SWEEPFUNCTIONS_H
#define KERF_LIB_CONVERSION_KERFTOVECTOR_SWEEPFUNCTIONS_H

#include "Conversion/KerfToVector/StepEmitter.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "mlir/IR/SymbolTable.h"

namespace mlir::kerf {

/// Puts the sweeps of plans in functions of their own. That shields them from
/// the optimizer, gives threads something to call, and keeps compile time
/// linear, which it is not within one function.
class SweepFunctions {
public:
  explicit SweepFunctions(ModuleOp module) : module(module), symbols(module) {}

  /// Emits `plan` and the calls that run it.
  void emit(OpBuilder &builder, Location loc, const plan::Plan &plan,
            PlanBindings bindings);

private:
  /// A function, and what its caller passes after any fixed arguments.
  struct Outlined {
    LLVM::LLVMFuncOp function;
    SmallVector<Value> operands;
  };
  using BodyEmitter = function_ref<void(OpBuilder &, ValueRange, PlanBindings)>;

  std::string createName(StringRef stem);
  LLVM::GlobalOp createTable(Location loc, ArrayRef<int64_t> entries);
  Outlined outline(Location loc, StringRef name, TypeRange fixedTypes,
                   PlanBindings outer, BodyEmitter emitBody);
  Outlined outlineSweeps(Location loc, ArrayRef<plan::Sweep> sweeps,
                         PlanBindings bindings);
  void emitFork(OpBuilder &builder, Location loc, const plan::Sweep &sweep,
                PlanBindings bindings);
  Value callOpenMPQuery(OpBuilder &builder, Location loc, StringRef name);

  ModuleOp module;
  SymbolTable symbols;
  unsigned numNames = 0;
};

} // namespace mlir::kerf

#endif // KERF_LIB_CONVERSION_KERFTOVECTOR_SWEEPFUNCTIONS_H
