//===- KerfAttrs.td - Kerf's attributes --------------------*- tablegen -*-===//

#ifndef KERF_DIALECT_KERF_IR_KERFATTRS_TD
#define KERF_DIALECT_KERF_IR_KERFATTRS_TD

include "kerf/Dialect/Kerf/IR/KerfDialect.td"
include "mlir/IR/AttrTypeBase.td"

def Kerf_SubscriptsAttr : AttrDef<Kerf_Dialect, "Subscripts"> {
  let mnemonic = "subscripts";
  let summary = "NumPy's subscripts, with `?` for each run-time integer";
  let description = [{
    What stands between the brackets of a `kerf.slice`, in its generic form.
    The op has one operand for each `?`, in order.

    ```mlir
    #subscripts = #kerf.subscripts<[..., ::2, newaxis, -1, ?:?:?]>
    ```
  }];
  let parameters = (ins ArrayRefParameter<"SubscriptSpec">:$entries);
  let hasCustomAssemblyFormat = 1;
  let genVerifyDecl = 1;
  let extraClassDeclaration = [{
    /// Returns the number of run-time integers.
    size_t getNumDynamic() const;

    /// Returns the subscripts, with the run-time integers taken from `dynamic`.
    std::vector<Subscript> bind(::llvm::ArrayRef<Term> dynamic) const;
  }];
}

#endif // KERF_DIALECT_KERF_IR_KERFATTRS_TD
