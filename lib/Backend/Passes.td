//===- Passes.td - The inner stages of --kerf-to-llvm ------*- tablegen -*-===//
//
// These passes rely on each other's order, and are no public interface.
//
//===----------------------------------------------------------------------===//

#ifndef KERF_LIB_BACKEND_PASSES_TD
#define KERF_LIB_BACKEND_PASSES_TD

include "mlir/Pass/PassBase.td"

class BackendPass<string name> : Pass<name, "::mlir::ModuleOp">;

def TargetOption
    : Option<"triple", "target", "std::string", [{""}], "The target triple">;

def CheckCompilablePass : BackendPass<"kerf-check-compilable"> {
  let summary = "Drop unreachable functions, and name what cannot be compiled";
}

def InlineCallsPass : BackendPass<"kerf-inline-calls"> {
  let summary = "Inline all calls, and refuse recursion";
}

def GuardCopiesPass : BackendPass<"kerf-guard-copies"> {
  let summary = "Check the windows and transfers of the input";
  let dependentDialects = [
    "::mlir::kerf::KerfDialect",
    "::mlir::memref::MemRefDialect",
  ];
}

def RestructurePass : BackendPass<"kerf-restructure"> {
  let summary = "Rewrite affine ops, switches and gathers in plainer ops";
  let dependentDialects = [
    "::mlir::arith::ArithDialect",
    "::mlir::kerf::KerfDialect",
    "::mlir::linalg::LinalgDialect",
    "::mlir::memref::MemRefDialect",
    "::mlir::scf::SCFDialect",
    "::mlir::vector::VectorDialect",
  ];
}

def DropPromisesPass : BackendPass<"kerf-drop-promises"> {
  let summary = "Remove the flags and hints whose violation is undefined";
  let dependentDialects = [
    "::mlir::arith::ArithDialect",
    "::mlir::bufferization::BufferizationDialect",
    "::mlir::memref::MemRefDialect",
    "::mlir::tensor::TensorDialect",
  ];
}

def GuardOpsPass : BackendPass<"kerf-guard-ops"> {
  let summary = "Check the indices, extents and divisors of upstream's ops";
  let dependentDialects = [
    "::mlir::affine::AffineDialect",
    "::mlir::kerf::KerfDialect",
    "::mlir::memref::MemRefDialect",
    "::mlir::scf::SCFDialect",
    "::mlir::vector::VectorDialect",
  ];
}

def HoistChecksPass : BackendPass<"kerf-hoist-checks"> {
  let summary = "Drop the checks that hold, and run the others ahead of loops";
  let dependentDialects = [
    "::mlir::affine::AffineDialect",
    "::mlir::memref::MemRefDialect",
    "::mlir::scf::SCFDialect",
    "::mlir::tensor::TensorDialect",
    "::mlir::ub::UBDialect",
  ];
}

def ExportPass : BackendPass<"kerf-export"> {
  let summary = "Give each function its C signature, and only storage types";
  let dependentDialects = [
    "::mlir::LLVM::LLVMDialect",
    "::mlir::affine::AffineDialect",
    "::mlir::bufferization::BufferizationDialect",
    "::mlir::kerf::KerfDialect",
    "::mlir::linalg::LinalgDialect",
    "::mlir::math::MathDialect",
    "::mlir::memref::MemRefDialect",
    "::mlir::ub::UBDialect",
  ];
}

def ElementwiseToLinalgPass : BackendPass<"kerf-elementwise-to-linalg"> {
  let summary = "Turn arithmetic on tensors into linalg ops, without folding";
  let dependentDialects = [
    "::mlir::linalg::LinalgDialect",
    "::mlir::tensor::TensorDialect",
  ];
}

def DecomposePass : BackendPass<"kerf-decompose"> {
  let summary = "Rewrite the upstream ops that bufferize badly or not at all";
  let dependentDialects = [
    "::mlir::affine::AffineDialect",
    "::mlir::bufferization::BufferizationDialect",
    "::mlir::complex::ComplexDialect",
    "::mlir::linalg::LinalgDialect",
    "::mlir::memref::MemRefDialect",
  ];
}

def SeparateViewsPass : BackendPass<"kerf-separate-views"> {
  let summary = "Keep writes to a memref from changing a tensor that views it";
  let dependentDialects = ["::mlir::memref::MemRefDialect"];
}

def BufferizePass : BackendPass<"kerf-bufferize"> {
  let summary = "Bufferize, in the callers' buffers where possible";
  let dependentDialects = [
    "::mlir::affine::AffineDialect",
    "::mlir::bufferization::BufferizationDialect",
    "::mlir::linalg::LinalgDialect",
    "::mlir::memref::MemRefDialect",
    "::mlir::scf::SCFDialect",
  ];
}

def ExpandArithmeticPass : BackendPass<"kerf-expand-arithmetic"> {
  let summary = "Spell out the arithmetic that LLVM lacks, without changing bits";
  let options = [TargetOption];
  let dependentDialects = [
    "::mlir::arith::ArithDialect",
    "::mlir::math::MathDialect",
    "::mlir::vector::VectorDialect",
  ];
}

def SplitFunctionsPass : BackendPass<"kerf-split-functions"> {
  let summary = "Cut a very large function into segments that it calls";
  let dependentDialects = ["::mlir::memref::MemRefDialect"];
}

def LowerFaultsPass : BackendPass<"kerf-lower-faults"> {
  let summary = "Turn each cf.assert into the return of a status";
  let dependentDialects = [
    "::mlir::LLVM::LLVMDialect",
    "::mlir::cf::ControlFlowDialect",
    "::mlir::ub::UBDialect",
  ];
}

def FinishLLVMPass : BackendPass<"kerf-finish-llvm"> {
  let summary = "Track allocations, move floats as bits, and check the result";
  let options = [TargetOption];
  let dependentDialects = ["::mlir::LLVM::LLVMDialect"];
}

#endif // KERF_LIB_BACKEND_PASSES_TD
