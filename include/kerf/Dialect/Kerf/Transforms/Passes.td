//===- Passes.td - Passes on Kerf IR -----------------------*- tablegen -*-===//

#ifndef KERF_DIALECT_KERF_TRANSFORMS_PASSES_TD
#define KERF_DIALECT_KERF_TRANSFORMS_PASSES_TD

include "mlir/Pass/PassBase.td"

def ResolvePass : Pass<"kerf-resolve", "::mlir::ModuleOp"> {
  let summary = "Turn every slice into a `kerf.window`";
  let description = [{
    Works out the masks, defaults and clamping of `kerf.strided_slice` and
    `kerf.slice`. What depends on run-time values becomes `arith` ops, and each
    way in which the slice can fault becomes a `cf.assert` before the window.
    Simplification and the lowerings do this themselves.
  }];
  let dependentDialects = ["::mlir::kerf::KerfDialect"];
}

def SimplifyPass : Pass<"kerf-simplify", "::mlir::ModuleOp"> {
  let summary = "Compose, fold and move slices";
  let description = [{
    Resolves the slices and canonicalizes them. Then, wherever that lessens the
    work and duplicates none:

    - a slice of a `tensor.concat` reads only the parts that it needs;
    - neighbouring slices in a concatenation become one if their steps line up;
    - a slice moves above `tensor.pad`, above transposes, broadcasts, fills and
      other elementwise `linalg` ops, and above elementwise and quantization
      casts;
    - a slice of a shape vector becomes the `tensor.dim` that it selects.

    A second run changes nothing.
  }];
  let dependentDialects = [
    "::mlir::affine::AffineDialect",
    "::mlir::kerf::KerfDialect",
    "::mlir::linalg::LinalgDialect",
  ];
}

#endif // KERF_DIALECT_KERF_TRANSFORMS_PASSES_TD
