//===- ScatterOp.td - Updates at any index -----------------*- tablegen -*-===//

#ifndef KERF_DIALECT_KERF_IR_SCATTEROP_TD
#define KERF_DIALECT_KERF_IR_SCATTEROP_TD

include "kerf/Dialect/Kerf/IR/KerfDialect.td"
include "kerf/Dialect/Kerf/IR/KerfInterfaces.td"
include "mlir/IR/OpBase.td"
include "mlir/Interfaces/DestinationStyleOpInterface.td"
include "mlir/Interfaces/InferTypeOpInterface.td"
include "mlir/Interfaces/SideEffectInterfaces.td"

def Kerf_ScatterOp : Op<Kerf_Dialect, "scatter", [
    AllTypesMatch<["dest", "result"]>,
    AllElementTypesMatch<["updates", "dest"]>,
    DestinationStyleOpInterface,
    RecursiveMemoryEffects,
    DeclareOpInterfaceMethods<Kerf_MovementOpInterface>,
    DeclareOpInterfaceMethods<ReifyRankedShapedTypeOpInterface,
                              ["reifyResultShapes"]>]> {
  let summary = "Puts elements where tensors of indices say";
  let description = [{
    Gives `dest` with each element of `updates` put at a position of its own.
    That happens in row-major order, so the last of several for one position
    stays. With a body, the element that is there and the update are combined
    instead.

    The map `position` takes an update's coordinates as its dimensions. Its
    symbols are the elements at those coordinates in `indices`, read as signed.
    Each of these tensors has the extents of `updates`, or a static 1 on an axis
    along which it does not vary. Each result of the map is a dimension, a
    symbol, or their sum. Each symbol occurs once, and no dimension twice.

    An index is valid if it is not negative, and all that the dimension adds to
    it stays inside `dest`. With `drop`, the updates of any other index are left
    out. Without it, such an index is a fault in Kerf's tools and undefined in
    another pipeline, as are extents that do not fit.

    ```mlir
    func.func @add_rows(%x: tensor<100x4xf32>, %i: tensor<8x1xi32>,
                        %rows: tensor<8x4xf32>) -> tensor<100x4xf32> {
      %y = kerf.scatter %rows into %x by(%i : tensor<8x1xi32>)
          at affine_map<(d0, d1)[s0] -> (s0, d1)> drop
          : tensor<8x4xf32> into tensor<100x4xf32> {
      ^bb0(%old: f32, %new: f32):
        %sum = arith.addf %old, %new : f32
        kerf.yield %sum : f32
      }
      return %y : tensor<100x4xf32>
    }
    ```
  }];

  let arguments = (ins
    AnyRankedTensor:$updates,
    AnyRankedTensor:$dest,
    Variadic<RankedTensorOf<[AnySignlessIntegerOrIndex]>>:$indices,
    AffineMapAttr:$position,
    UnitAttr:$drop
  );
  let results = (outs AnyRankedTensor:$result);
  let regions = (region MaxSizedRegion<1>:$body);

  let assemblyFormat = [{
    $updates `into` $dest `by` `(` ($indices^ `:` type($indices))? `)`
    `at` $position (`drop` $drop^)? attr-dict
    `:` type($updates) `into` type($dest) ($body^)?
  }];
  let hasVerifier = 1;
  let hasRegionVerifier = 1;

  let extraClassDeclaration = [{
    MutableOperandRange getDpsInitsMutable() { return getDestMutable(); }

    /// What adds up to a position on one axis of `dest`: the coordinate on an
    /// axis of `updates`, and the element of one of `indices`.
    struct Summands {
      std::optional<unsigned> window, index;
    };
    SmallVector<Summands> getSummands();

    /// Returns the map from an update's coordinates to those of its element in
    /// tensor number `index` of `indices`.
    AffineMap getIndexMap(unsigned index);
  }];
}

#endif // KERF_DIALECT_KERF_IR_SCATTEROP_TD
