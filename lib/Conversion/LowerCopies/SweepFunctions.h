//===- SweepFunctions.h - Sweeps as functions -------------------*- C++ -*-===//
//
// A transfer becomes calls of `transfer.N`, which take memrefs and are never
// inlined before the conversion to LLVM. So passes on buffers see each use of
// one, and the host's own functions hold no LLVM op. These call the LLVM
// function `sweep.N` with pointers, which holds the chosen instructions. That
// shields them from LLVM's optimizer, gives threads something to call, and
// keeps compile time linear, which it is not within one function.
// If a sweep has several versions, `transfer.N` chooses among them.
//
//===----------------------------------------------------------------------===//

#ifndef KERF_LIB_CONVERSION_LOWERCOPIES_SWEEPFUNCTIONS_H
#define KERF_LIB_CONVERSION_LOWERCOPIES_SWEEPFUNCTIONS_H

#include "Conversion/LowerCopies/StepEmitter.h"
#include "Conversion/LowerCopies/TransferTask.h"
#include "Conversion/LowerCopies/Versions.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "mlir/IR/SymbolTable.h"

namespace mlir::kerf {

/// Returns true if each op of a piece's `body` is exact and an instruction of
/// LLVM, and what it stores needs no `index`. Any other is the host's to lower:
/// it may approximate `math.exp`, for example.
bool hasOneLowering(Block &body);

class SweepFunctions {
public:
  SweepFunctions(ModuleOp module, bool isStandalone)
      : isStandalone(isStandalone), symbols(module) {}

  /// Whether the rest of the pipeline is Kerf's own, and not a host's.
  const bool isStandalone;

  /// Emits `sweeps`, and the calls that run them.
  void emit(OpBuilder &builder, const TransferTask &task,
            ArrayRef<Versions> sweeps);

  /// Returns the i64 address of `base`, a memref of rank 0.
  Value createAddress(OpBuilder &builder, Location loc, Value base);

  /// Copies `bytes` between two contiguous memrefs that may overlap.
  void createMemmove(OpBuilder &builder, Location loc, Value source, Value dest,
                     Value bytes);

  /// Converts the loops and the arithmetic in the new LLVM functions. Each
  /// piece's body must have had one lowering.
  LogicalResult convertToLLVM();

private:
  using BodyEmitter = function_ref<void(OpBuilder &)>;

  std::string createName(StringRef stem);
  func::FuncOp createBridge(Location loc, StringRef stem, Region &body);
  Value createPointer(OpBuilder &builder, Location loc, Value base);
  LLVM::GlobalOp getTable(Location loc, DenseElementsAttr entries);
  LLVM::CallOp callOutlined(OpBuilder &builder, Location loc, StringRef stem,
                            ArrayAttr attributes, BodyEmitter emitBody);
  void emitChunk(OpBuilder &builder, Location loc, const TransferTask &task,
                 ArrayRef<Versions> chunk);
  void emitChoice(OpBuilder &builder, Location loc, ArrayRef<Versions> chunk,
                  PlanBindings bindings);
  void callVersion(OpBuilder &builder, Location loc, ArrayRef<Versions> chunk,
                   size_t index, PlanBindings bindings);
  LLVM::CallOp callSweeps(OpBuilder &builder, Location loc,
                          ArrayRef<const Version *> sweeps,
                          PlanBindings bindings, Value share = nullptr,
                          Value numShares = nullptr);
  void emitFork(OpBuilder &builder, Location loc, const Version &version,
                PlanBindings bindings);

  SymbolTable symbols;
  /// Created when the first sweep needs it.
  func::FuncOp levelQuery;
  /// For each type of memref, the function that gives its address.
  DenseMap<Type, func::FuncOp> addressFunctions;
  SmallVector<Operation *> llvmFunctions, avx512Functions;
  DenseMap<Attribute, LLVM::GlobalOp> tables;
  llvm::StringMap<unsigned> numNames;
};

} // namespace mlir::kerf

#endif // KERF_LIB_CONVERSION_LOWERCOPIES_SWEEPFUNCTIONS_H
