//===- KerfInterfaces.td - Kerf's interfaces ---------------*- tablegen -*-===//

#ifndef KERF_DIALECT_KERF_IR_KERFINTERFACES_TD
#define KERF_DIALECT_KERF_IR_KERFINTERFACES_TD

include "mlir/IR/Interfaces.td"

def Kerf_SliceOpInterface : OpInterface<"SliceOpInterface"> {
  let cppNamespace = "::mlir::kerf";
  let description = [{
    An op whose result is a window of its first operand. See
    `kerf::resolveSlice` for the usual way to use it.
  }];
  let methods = [
    InterfaceMethod<"Returns the tensor that is sliced.",
      "::mlir::TypedValue<::mlir::RankedTensorType>", "getInput">,
    InterfaceMethod<"Returns the slice.",
      "::mlir::TypedValue<::mlir::RankedTensorType>", "getResult">,
    InterfaceMethod<[{
        Resolves the op's indices on an input of `shape`, without regard to its
        result type. Creates no IR.
      }],
      "::mlir::kerf::Resolution", "resolveOn",
      (ins "const ::mlir::kerf::Shape &":$shape,
           "::mlir::kerf::TermMapping &":$terms)>,
  ];
}

#endif // KERF_DIALECT_KERF_IR_KERFINTERFACES_TD
