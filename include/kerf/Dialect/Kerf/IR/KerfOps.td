//===- KerfOps.td - Kerf's operations ----------------------*- tablegen -*-===//

#ifndef KERF_DIALECT_KERF_IR_KERFOPS_TD
#define KERF_DIALECT_KERF_IR_KERFOPS_TD

include "kerf/Dialect/Kerf/IR/KerfAttrs.td"
include "kerf/Dialect/Kerf/IR/KerfInterfaces.td"
include "kerf/Dialect/Kerf/IR/ScatterOp.td"
include "kerf/Dialect/Kerf/IR/TransferOps.td"
include "mlir/IR/OpBase.td"
include "mlir/Interfaces/InferTypeOpInterface.td"
include "mlir/Interfaces/SideEffectInterfaces.td"

class Kerf_SliceOpBase<string mnemonic, list<Trait> traits = []>
    : Op<Kerf_Dialect, mnemonic, traits # [
        NoMemoryEffect,
        DeclareOpInterfaceMethods<ConditionallySpeculatable>,
        DeclareOpInterfaceMethods<ReifyRankedShapedTypeOpInterface,
                                  ["reifyResultShapes"]>,
        Kerf_SliceOpInterface]> {
  let results = (outs AnyRankedTensor:$result);
  let hasVerifier = 1;
  let hasFolder = 1;
  let hasCanonicalizer = 1;

  code sliceDeclarations = [{
    Resolution resolveOn(const Shape &shape, TermMapping &terms);
  }];
}

defvar Kerf_Mask = DefaultValuedAttr<I32Attr, "0">;

def Kerf_StridedSliceOp : Kerf_SliceOpBase<"strided_slice",
    [InferTypeOpAdaptorWithIsCompatible]> {
  let summary = "A slice that obeys Arm NN's descriptor rules";
  let description = [{
    Selects from `input` what TensorFlow's `StridedSlice` selects. The op is
    valid if it obeys the rules D1-D10 and S1-S5 of [the semantics](semantics.md):
    one of Arm NN's six element types, a rank of at most 4, and one entry of
    `begin`, `end` and `stride` for each axis.

    Entry i has bit i of each mask. It is an ellipsis, else a new axis, else a
    shrinking index, else a range whose bounds `begin_mask` and `end_mask` can
    leave open.

    ```mlir
    func.func @mirror_even_rows(%x: tensor<4x6xf32>) -> tensor<2x6xf32> {
      // x[0:4:2, -1::-1]
      %y = kerf.strided_slice %x begin [0, -1] end [4, 0] stride [2, -1]
          end_mask 2 : tensor<4x6xf32> -> tensor<2x6xf32>
      return %y : tensor<2x6xf32>
    }
    ```
  }];

  let arguments = (ins
    AnyRankedTensor:$input,
    DenseI64ArrayAttr:$begin,
    DenseI64ArrayAttr:$end,
    DenseI64ArrayAttr:$stride,
    Kerf_Mask:$begin_mask,
    Kerf_Mask:$end_mask,
    Kerf_Mask:$ellipsis_mask,
    Kerf_Mask:$new_axis_mask,
    Kerf_Mask:$shrink_axis_mask
  );

  let assemblyFormat = [{
    $input `begin` $begin `end` $end `stride` $stride
    oilist(`begin_mask` $begin_mask | `end_mask` $end_mask
         | `ellipsis_mask` $ellipsis_mask | `new_axis_mask` $new_axis_mask
         | `shrink_axis_mask` $shrink_axis_mask)
    attr-dict `:` type($input) `->` type($result)
  }];

  let builders = [
    // Infers the result type. An invalid descriptor gives an op that fails to
    // verify.
    OpBuilder<(ins "Value":$input, "const Descriptor &":$descriptor)>,
  ];

  let extraClassDeclaration = sliceDeclarations # [{
    Descriptor getDescriptor();
  }];
}

def Kerf_SliceOp : Kerf_SliceOpBase<"slice",
    [InferTypeOpAdaptorWithIsCompatible]> {
  let summary = "A slice in NumPy's notation";
  let description = [{
    Selects from `input` what NumPy selects with the same subscripts: ranges,
    indices, `newaxis` and one `...`. Any integer may be a value of type
    `index`, and `%x[]` is the identity. The input and the result have a rank of
    at most 64, and an integer, float, index, complex or quantized element type.
    The scales and zero points of a per-axis quantized type follow the slice.

    A step of zero, an index out of range or an extent that contradicts the
    result type is an error when the op is verified, or else
    [a fault](semantics.md#run-time-faults) when it runs.

    ```mlir
    func.func @pick(%x: tensor<?x8x5x9xi32>, %i: index, %j: index, %k: index)
        -> tensor<?x4x1x?xi32> {
      %y = kerf.slice %x[..., ::2, newaxis, -1, %i:%j:%k]
          : tensor<?x8x5x9xi32> -> tensor<?x4x1x?xi32>
      return %y : tensor<?x4x1x?xi32>
    }
    ```
  }];

  let arguments = (ins
    AnyRankedTensor:$input,
    Variadic<Index>:$dynamic_values,
    Kerf_SubscriptsAttr:$subscripts
  );

  let assemblyFormat = [{
    $input `` custom<Subscripts>($dynamic_values, $subscripts)
    attr-dict `:` type($input) `->` type($result)
  }];

  let builders = [
    // Infers the result type. Invalid subscripts give an op that fails to
    // verify.
    OpBuilder<(ins "Value":$input, "ArrayRef<SubscriptSpec>":$subscripts,
                   CArg<"ValueRange", "{}">:$dynamicValues)>,
  ];

  let extraClassDeclaration = sliceDeclarations # [{
    /// Returns the type of a slice of `input`. Fails if the slice is invalid,
    /// and says why through `emitError`, if that is given.
    static FailureOr<RankedTensorType>
    inferResultType(RankedTensorType input, SubscriptsAttr subscripts,
                    function_ref<InFlightDiagnostic()> emitError = nullptr);
  }];
}

def Kerf_UpdateOp : Op<Kerf_Dialect, "update", [
    AllTypesMatch<["input", "result"]>,
    NoMemoryEffect,
    DeclareOpInterfaceMethods<ConditionallySpeculatable>,
    DeclareOpInterfaceMethods<ReifyRankedShapedTypeOpInterface,
                              ["reifyResultShapes"]>]> {
  let summary = "NumPy's assignment to a slice, on a value";
  let description = [{
    Gives `input` with the elements that the subscripts select replaced by those
    of `value`. The subscripts, their rules and their faults are those of
    `kerf.slice`, and `value` has the type of that slice: it is not broadcast. A
    run-time extent of `value` that differs from the slice's is a fault.

    `value` may be a slice of `input`, and the two may overlap. Where
    bufferization finds `input` writable and dead afterwards, the update writes
    the selected elements in place, and no other byte.

    ```mlir
    func.func @patch(%x: tensor<3x8xf32>, %v: tensor<2x4xf32>)
        -> tensor<3x8xf32> {
      %y = kerf.update %x[1:, ::-2] = %v : tensor<2x4xf32> into tensor<3x8xf32>
      return %y : tensor<3x8xf32>
    }
    ```
  }];

  let arguments = (ins
    AnyRankedTensor:$input,
    AnyRankedTensor:$value,
    Variadic<Index>:$dynamic_values,
    Kerf_SubscriptsAttr:$subscripts
  );
  let results = (outs AnyRankedTensor:$result);

  let assemblyFormat = [{
    $input `` custom<Subscripts>($dynamic_values, $subscripts) `=` $value
    attr-dict `:` type($value) `into` type($input)
  }];

  let builders = [
    OpBuilder<(ins "Value":$input, "Value":$value,
                   "ArrayRef<SubscriptSpec>":$subscripts,
                   CArg<"ValueRange", "{}">:$dynamicValues)>,
  ];

  let hasVerifier = 1;
  let hasCanonicalizer = 1;

  let extraClassDeclaration = [{
    /// Returns the window of `input` that is replaced, and what that requires.
    /// Creates no IR.
    Resolution resolve(TermMapping &terms);
  }];
}

def Kerf_WindowOp : Kerf_SliceOpBase<"window", [
    AttrSizedOperandSegments,
    DeclareOpInterfaceMethods<Kerf_MovementOpInterface>]> {
  let summary = "A slice with its indices resolved";
  let description = [{
    Takes the indices `start + i * step`, for i in [0, `count`), of each axis of
    `input`. There are no masks, no negative positions and no clamping. An
    index out of bounds is a fault in Kerf's tools, and undefined in another
    pipeline, which is why `--kerf-resolve` puts a slice's run-time checks before
    its window.

    `axes` gives for each axis of the result its input axis, or `newaxis` for an
    axis of extent 1. Input axes keep their order, and one that is left out has
    a count of 1. The result has the input's element type, or another quantized
    type with the same storage.

    ```mlir
    func.func @mirror_last_row(%x: tensor<4x6xf32>) -> tensor<1x6xf32> {
      %y = kerf.window %x starts [3, 5] counts [1, 6] steps [1, -1]
          axes [newaxis, 1] : tensor<4x6xf32> -> tensor<1x6xf32>
      return %y : tensor<1x6xf32>
    }
    ```
  }];

  let arguments = (ins
    AnyRankedTensor:$input,
    Variadic<Index>:$starts,
    Variadic<Index>:$counts,
    Variadic<Index>:$steps,
    DenseI64ArrayAttr:$static_starts,
    DenseI64ArrayAttr:$static_counts,
    DenseI64ArrayAttr:$static_steps,
    DenseI64ArrayAttr:$result_axes
  );

  let assemblyFormat = [{
    $input
    `starts` custom<DynamicIndexList>($starts, $static_starts)
    `counts` custom<DynamicIndexList>($counts, $static_counts)
    `steps` custom<DynamicIndexList>($steps, $static_steps)
    `axes` custom<ResultAxes>($result_axes)
    attr-dict `:` type($input) `->` type($result)
  }];

  let builders = [
    // Also creates the ops that compute the window's terms.
    OpBuilder<(ins "Type":$elementType, "Value":$input,
                   "const Window &":$window, "TermMapping &":$terms)>,
  ];

  let extraClassDeclaration = sliceDeclarations # [{
    SmallVector<OpFoldResult> getMixedStarts();
    SmallVector<OpFoldResult> getMixedCounts();
    SmallVector<OpFoldResult> getMixedSteps();

    /// Returns the extents of the result.
    SmallVector<OpFoldResult> getMixedShape();

    Window getWindow(TermMapping &terms);
  }];
}

def Kerf_BroadcastOp : Op<Kerf_Dialect, "broadcast", [
    AllElementTypesMatch<["input", "result"]>,
    AllRanksMatch<["input", "result"]>,
    NoMemoryEffect,
    DeclareOpInterfaceMethods<Kerf_MovementOpInterface>,
    DeclareOpInterfaceMethods<ReifyRankedShapedTypeOpInterface,
                              ["reifyResultShapes"]>]> {
  let summary = "Repeats the axes whose extent turns out to be 1";
  let description = [{
    Gives `input` the shape of the result, whose dynamic extents are `extents`.
    Each axis must have the result's extent already, or else the extent 1, and
    is then repeated. Unlike in `linalg`, which of the two holds may be known
    only at run time. Any other extent is a fault in Kerf's tools, and undefined
    in other pipelines.

    ```mlir
    func.func @mask_for_each_head(%mask: tensor<?x8xf32>, %heads: index) -> tensor<?x8xf32> {
      %y = kerf.broadcast %mask[%heads] : tensor<?x8xf32> -> tensor<?x8xf32>
      return %y : tensor<?x8xf32>
    }
    ```
  }];

  let arguments = (ins AnyRankedTensor:$input, Variadic<Index>:$extents);
  let results = (outs AnyRankedTensor:$result);

  let assemblyFormat = [{
    $input `[` $extents `]` attr-dict `:` type($input) `->` type($result)
  }];

  let builders = [
    OpBuilder<(ins "Value":$input, "ArrayRef<OpFoldResult>":$shape)>,
  ];

  let hasVerifier = 1;
  let hasFolder = 1;

  let extraClassDeclaration = [{
    /// Returns the extents of the result.
    SmallVector<OpFoldResult> getMixedShape();

    /// Returns for each axis how far a step moves in the input: 0 or 1.
    Shape getSteps(TermMapping &terms);

    /// Returns the condition that the input can be given the result's shape.
    Term isValid(TermMapping &terms);
  }];
}

#endif // KERF_DIALECT_KERF_IR_KERFOPS_TD
