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

def Kerf_MovementOpInterface : OpInterface<"MovementOpInterface"> {
  let cppNamespace = "::mlir::kerf";
  let description = [{
    An op without side effects whose one result is made of elements of other
    tensors, which it may convert one by one. `--kerf-fuse` fuses such ops with
    each other.
  }];
  let methods = [
    InterfaceMethod<[{
        Says where the elements of the result come from, or fails if this
        instance cannot be described. `builder` inserts before the op, and may
        be used to compute indices.
      }],
      "::mlir::FailureOr<::mlir::kerf::Movement>", "describeMovement",
      (ins "::mlir::OpBuilder &":$builder,
           "::mlir::kerf::IndexScope &":$scope)>,
    InterfaceMethod<[{
        Returns true if a transfer would be no gain for the op alone: it
        bufferizes without a copy, or only fills. It is then fused only where
        its elements are copied anyway.
      }],
      "bool", "isView", (ins), /*methodBody=*/"",
      /*defaultImplementation=*/"return false;">,
  ];
}

#endif // KERF_DIALECT_KERF_IR_KERFINTERFACES_TD
