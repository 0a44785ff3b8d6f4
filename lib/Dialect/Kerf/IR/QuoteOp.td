//===- QuoteOp.td - The numbers of a run-time check --------*- tablegen -*-===//

include "kerf/Dialect/Kerf/IR/KerfDialect.td"
include "mlir/IR/OpBase.td"
include "mlir/Interfaces/SideEffectInterfaces.td"

def Kerf_QuoteOp : Op<Kerf_Dialect, "quote", [MemoryEffects<[MemWrite]>]> {
  let summary = "Records two numbers for the message of a failing check";
  let description = [{
    A `cf.assert` has only a fixed message. So in a kernel, this op stands before
    it and has the same condition. `kind` is a `Quote::Kind`. No public pass
    creates the op.
  }];
  let arguments = (ins I1:$holds, I64Attr:$kind, Index:$first, Index:$second);
  let assemblyFormat = "$first `,` $second `unless` $holds attr-dict";
  let hasCanonicalizeMethod = 1;
}
