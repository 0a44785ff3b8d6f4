//===- Passes.td - Conversions to and from Kerf ------------*- tablegen -*-===//

#ifndef KERF_CONVERSION_PASSES_TD
#define KERF_CONVERSION_PASSES_TD

include "mlir/Pass/PassBase.td"

def ImportPass : Pass<"kerf-import", "::mlir::ModuleOp"> {
  let summary = "Turn other dialects' slices into Kerf's";
  let description = [{
    Imports the slices of the `tf`, `tfl`, `onnx`, `stablehlo`, `tosa` and
    `tensor` dialects, each with its own meaning, whether the dialect is
    registered or not. The glue around them becomes `tensor` and `arith` ops.
    With `standalone`, their transposes, pads, repeats, updates and elementwise
    ops are imported too, as ops that `kerf-fuse` accepts.
    [Front ends](frontends.md) lists the ops.

    A malformed slice is an error. One that Kerf cannot express stays, with a
    remark that says why. An unranked result gets its rank, in the signature too
    if nothing calls the function.
  }];
  let options = [
    Option<"keepViews", "keep-views", "bool", "false",
           "Leave each tensor.extract_slice that a loop or a destination-style "
           "op would use in place">,
    Option<"standalone", "standalone", "bool", "false",
           "Expect no front end to lower what stays: erase its dead ops and "
           "markers, inline its calls, and import its data movement and "
           "arithmetic">,
  ];
  let dependentDialects = [
    "::mlir::func::FuncDialect",
    "::mlir::kerf::KerfDialect",
  ];
}

def ConvertKerfToLinalgPass : Pass<"convert-kerf-to-linalg"> {
  let summary = "Lower slices to linalg on tensors";
  let description = [{
    A slice whose steps are positive constants becomes a `tensor.extract_slice`.
    A `linalg.generic` with a plain indexing map drops and adds its axes. If
    there are none such, a `linalg.copy` follows, unless only `linalg` ops read
    the slice.

    Any other slice becomes a `linalg.generic` whose body computes the source
    position and reads it with `tensor.extract`. Unlike an indexing map with a
    negative coefficient, that form tiles and fuses correctly. A `kerf.scatter`
    becomes `scf.for` loops on the tensor.

    Signatures stay as they are: quantized tensors pass through `quant.scast`.
    A run-time fault is a `cf.assert`.
  }];
  let options = [
    Option<"maxViews", "max-views", "unsigned", "0",
           "Gather all slices of a tensor with more uses than this, since "
           "bufferization takes quadratic time in its views; 0 is no limit">,
  ];
  let dependentDialects = [
    "::mlir::kerf::KerfDialect",
    "::mlir::linalg::LinalgDialect",
    "::mlir::scf::SCFDialect",
  ];
}

def ConvertKerfToAffinePass : Pass<"convert-kerf-to-affine"> {
  let summary = "Lower slices to affine loops on memrefs";
  let description = [{
    Each slice becomes a nest of `affine.for` that copies to a new buffer, or of
    `scf.for` where a bound is no valid affine symbol. A slice whose only use is
    to be materialized in a `restrict` buffer is written there instead. A
    `kerf.scatter` becomes `scf.for` loops on the tensor.

    Signatures stay as they are: tensors pass through `bufferization` ops, and
    quantized ones through `quant.scast`. A run-time fault is a `cf.assert`.
  }];
  let dependentDialects = [
    "::mlir::affine::AffineDialect",
    "::mlir::bufferization::BufferizationDialect",
    "::mlir::kerf::KerfDialect",
    "::mlir::memref::MemRefDialect",
    "::mlir::scf::SCFDialect",
  ];
}

def FusePass : Pass<"kerf-fuse"> {
  let summary = "Turn each graph of data movement into one `kerf.transfer`";
  let description = [{
    Resolves and simplifies the slices. Then it traces each tensor that has to
    exist back through [the ops that it fuses](lowering.md#what-is-fused), to the
    tensors that hold its elements. Tensors that read the same stretch of a
    source share a transfer. Where [no copy is needed](lowering.md#views-and-places),
    a slice becomes a view, and an operand is computed in its place.

    It changes nothing else, and leaves [some code](lowering.md#what-is-left-alone)
    alone.

    The pass works on tensors and knows no CPU. Upstream's passes eliminate the
    empty tensors of its output, bufferize it and free its buffers. Quantized
    tensors pass through `quant.scast`, and a run-time fault is a `cf.assert`.
  }];
  let options = [
    Option<"simplify", "simplify", "bool", "true",
           "Compose, fold and move slices first">,
    Option<"explain", "explain", "bool", "false",
           "Record why each buffer is needed, for kerf-lower-copies to explain">,
    Option<"loneConversions", "lone-conversions", "bool", "false",
           "Also fuse the elementwise ops that have no data movement beside "
           "them, and leave no transpose for the host to fuse">,
    Option<"protectStores", "protect-stores", "bool", "true",
           "Fuse nothing across a write to memory, and keep --eliminate-empty-tensors "
           "from computing a tensor in a memref if that could overwrite a live value">,
  ];
}

def LowerCopiesPass : Pass<"kerf-lower-copies", "::mlir::ModuleOp"> {
  let summary = "Lower copies between memrefs to tuned vector code";
  let description = [{
    Plans each `kerf.transfer` on memrefs for the target's CPUs, and replaces it
    with calls of new functions of vector loads, shuffles and stores. It does the
    same for `memref.copy`, `bufferization.clone`, `linalg.copy` and any other
    linalg op that only copies. The memrefs may have any strided layout.

    The two buffers of an upstream op may overlap, so they are compared at run
    time. If they do, the elements move in the order of upstream's lowering.

    These copies get no vector code. A transfer then becomes plain `scf.for`
    loops, and an upstream op keeps the code that upstream would give it:

    - one that is too small to gain, which may be decided at run time;
    - one for a target other than x86-64 and AArch64, or one that LLVM lacks;
    - one in device code, such as a `gpu.launch`, or in another memory space;
    - one of elements whose size the host decides, such as `i4` and `index`;
    - a transfer with arithmetic that the host may want to lower in its own way,
      such as `math.exp`.

    An op with the attribute `kerf.skip`, and all that it contains, stays as it
    is. Otherwise only upstream dialects remain. `--mlir-pass-statistics` counts
    the copies, sweeps and bytes. See [the fast path](lowering.md#the-fast-path).
  }];
  let options = [
    Option<"triple", "target", "std::string", [{""}],
           "The target triple; the default is the module's llvm.target_triple, or else this machine's">,
    Option<"cpu", "cpu", "std::string", [{""}],
           "The CPU, or 'native'; by default, the code runs on every CPU of the target">,
    Option<"threads", "threads", "unsigned", "1",
           "The most OpenMP threads that a sweep may use">,
    Option<"streamingThreshold", "streaming-threshold", "uint64_t",
           "::mlir::kerf::kDefaultStreamingThreshold",
           "The bytes of results from which stores bypass the cache">,
    Option<"explain", "explain", "bool", "false",
           "Describe each function's plan in a remark">,
    Option<"checkPlans", "check-plans", "bool", "false",
           "Follow every byte of each static plan, and fail if one goes wrong">,
    Option<"trace", "trace-plans", "bool", "false",
           "Log each decision of the planner to standard error">,
    Option<"upstreamCopies", "upstream-copies", "bool", "true",
           "Also lower memref.copy and the linalg ops that only copy">,
    Option<"costs", "costs", "std::string", [{""}],
           "Weights of the cost model that replace the CPU's, as name=value,...">,
    Option<"versions", "versions", "bool", "true",
           "Without a CPU, add versions for newer x86-64 levels and choose one at run time">,
    Option<"standalone", "standalone", "bool", "false",
           "Expect the rest of --kerf-to-llvm, which has a 64-bit index and lowers all arithmetic">,
  ];
  let dependentDialects = [
    "::mlir::LLVM::LLVMDialect",
    "::mlir::affine::AffineDialect",
    "::mlir::func::FuncDialect",
    "::mlir::kerf::KerfDialect",
    "::mlir::linalg::LinalgDialect",
    "::mlir::memref::MemRefDialect",
    "::mlir::omp::OpenMPDialect",
    "::mlir::scf::SCFDialect",
  ];
}

#endif // KERF_CONVERSION_PASSES_TD
