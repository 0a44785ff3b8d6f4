//===- TransferOps.td - The copy op and its body -----------*- tablegen -*-===//

#ifndef KERF_DIALECT_KERF_IR_TRANSFEROPS_TD
#define KERF_DIALECT_KERF_IR_TRANSFEROPS_TD

include "kerf/Dialect/Kerf/IR/KerfDialect.td"
include "mlir/IR/OpBase.td"
include "mlir/Interfaces/ControlFlowInterfaces.td"
include "mlir/Interfaces/DestinationStyleOpInterface.td"
include "mlir/Interfaces/InferTypeOpInterface.td"
include "mlir/Interfaces/SideEffectInterfaces.td"

def Kerf_Transferred : AnyTypeOf<[AnyRankedTensor, AnyStridedMemRef],
                                 "ranked tensor or strided memref">;
def Kerf_Source : AnyTypeOf<[AnyRankedTensor, AnyStridedMemRef, AnyInteger,
                             AnyFloat, AnyComplex, Index],
                            "ranked tensor, strided memref or scalar">;

def Kerf_TransferOp : Op<Kerf_Dialect, "transfer", [
    AttrSizedOperandSegments,
    DestinationStyleOpInterface,
    DeclareOpInterfaceMethods<MemoryEffectsOpInterface>,
    DeclareOpInterfaceMethods<ReifyRankedShapedTypeOpInterface,
                              ["reifyResultShapes"]>,
    SingleBlockImplicitTerminator<"YieldOp">]> {
  let summary = "Copies boxes of elements from sources to destinations";
  let description = [{
    Carries out the `kerf.piece` ops of its body, in any order. `--kerf-fuse`
    makes one transfer of a whole graph of data movement, and
    `--kerf-lower-copies` turns it into tuned code.

    The operands are all tensors or all memrefs, except that a source may be a
    scalar, which has rank 0. On tensors, each result is its destination with
    the pieces' elements replaced. On memrefs, no other byte of a destination is
    written. Kerf's tools copy a source that may overlap a destination, and in
    another pipeline none may. An element that is written twice gets either
    value. With the unit attribute `kerf.discards`, the elements of a result that
    no piece writes are as undefined as those of `tensor.empty`.

    `extents` is optional. It lists every extent of the sources and then of the
    destinations, in terms of the values in parentheses, which it calls `s0`,
    `s1` and so on. This tells the lowering which dynamic extents are equal.

    ```mlir
    func.func @swap_halves(%x: tensor<?x6xf32>, %n: index) -> tensor<?x6xf32> {
      %empty = tensor.empty(%n) : tensor<?x6xf32>
      %y = kerf.transfer ins(%x : tensor<?x6xf32>) outs(%empty : tensor<?x6xf32>)
          extents(%n) [s0, 6, s0, 6] {
        kerf.piece(%n) [s0, 3] out 0[d0, d1] = in 0[d0, d1 + 3]
        kerf.piece(%n) [s0, 3] out 0[d0, d1 + 3] = in 0[d0, d1]
      } -> tensor<?x6xf32>
      return %y : tensor<?x6xf32>
    }
    ```
  }];

  let arguments = (ins
    Variadic<Kerf_Source>:$sources,
    Variadic<Kerf_Transferred>:$dests,
    Variadic<Index>:$symbols,
    OptionalAttr<AffineMapAttr>:$extents
  );
  let results = (outs Variadic<AnyRankedTensor>:$results);
  let regions = (region SizedRegion<1>:$region);

  let assemblyFormat = [{
    `ins` `(` ($sources^ `:` type($sources))? `)`
    `outs` `(` $dests `:` type($dests) `)` ``
    custom<Extents>($symbols, $extents)
    attr-dict-with-keyword $region (`->` type($results)^)?
  }];

  let skipDefaultBuilders = 1;
  let builders = [
    // Creates a body without pieces.
    OpBuilder<(ins "ValueRange":$sources, "ValueRange":$dests,
                   CArg<"ValueRange", "{}">:$symbols,
                   CArg<"AffineMapAttr", "nullptr">:$extents)>,
  ];
  let hasVerifier = 1;

  let extraClassDeclaration = [{
    MutableOperandRange getDpsInitsMutable() { return getDestsMutable(); }
  }];
}

def Kerf_PieceOp : Op<Kerf_Dialect, "piece", [
    HasParent<"TransferOp">, IsolatedFromAbove, MemoryEffects<[MemWrite]>]> {
  let summary = "One box of elements that a transfer copies";
  let description = [{
    For each point (`d0`, `d1`, ...) of a box, copies one element of one of the
    transfer's sources to one of its destinations. The first list gives the
    extents of the box, and the others give positions that are linear in the
    point. All may use the values in parentheses, as `s0`, `s1` and so on.

    A position has one index for each axis. Otherwise it is a single index,
    which counts the elements in row-major order. A negative extent or a position
    out of bounds is a fault in Kerf's tools, and undefined in another pipeline.

    ```mlir
    func.func @mirror_row(%x: memref<4x6xf32>, %y: memref<2x3xf32>, %i: index) {
      kerf.transfer ins(%x : memref<4x6xf32>) outs(%y : memref<2x3xf32>) {
        kerf.piece(%i) [6] out 0[d0] = in 0[s0, 5 - d0]
      }
      return
    }
    ```

    A piece with a body converts what it copies. It reads one or more elements,
    and stores the value that the body yields for them. The body holds constants
    and elementwise ops, which have no effects and are safe on any operands,
    because it is also run on the unused lanes of vectors.

    ```mlir
    func.func @scale_planes(%x: memref<8x3xi8>, %scales: memref<3xf32>,
                            %y: memref<3x8xf32>) {
      kerf.transfer ins(%x, %scales : memref<8x3xi8>, memref<3xf32>)
          outs(%y : memref<3x8xf32>) {
        kerf.piece [3, 8] out 0[d0, d1] = in 0[d1, d0], in 1[d0] {
        ^bb0(%byte: i8, %scale: f32):
          %float = arith.uitofp %byte : i8 to f32
          %scaled = arith.mulf %float, %scale : f32
          kerf.yield %scaled : f32
        }
      }
      return
    }
    ```

    A `kerf.pick` in the body makes the piece a gather or a scatter.
  }];

  let arguments = (ins
    Variadic<Index>:$symbols,
    AffineMapAttr:$box,
    I32Attr:$dest_index,
    AffineMapAttr:$dest_map,
    DenseI32ArrayAttr:$source_indices,
    AffineMapArrayAttr:$source_maps
  );
  let regions = (region MaxSizedRegion<1>:$body);
  let assemblyFormat = [{
    `` custom<Box>($symbols, $box)
    `out` $dest_index `` custom<Position>(ref($box), $dest_map) `=`
    custom<Reads>(ref($box), $source_indices, $source_maps)
    attr-dict-with-keyword ($body^)?
  }];
  let hasVerifier = 1;
  let hasRegionVerifier = 1;

  let extraClassDeclaration = [{
    size_t getNumReads() { return getSourceIndices().size(); }
    OpOperand &getSource(size_t read);
    AffineMap getSourceMap(size_t read) {
      return cast<AffineMapAttr>(getSourceMaps()[read]).getValue();
    }
    OpOperand &getDest();
  }];
}

def Kerf_PickOp : Op<Kerf_Dialect, "pick", [
    HasParent<"PieceOp">, MemoryEffects<[MemWrite]>]> {
  let summary = "Takes one dimension of a piece from an index";
  let description = [{
    The piece does not run through the dimension with this number. At each point
    of its other dimensions, it takes the one coordinate `index`, which is read
    as unsigned. That must not come from a read whose own position is picked.

    No index leads out of the box. If the destination's position uses a picked
    dimension, the piece is a **scatter**. It visits its points in row-major
    order, and skips each one that has an index out of range. Any other piece is
    a **gather**, and takes the last coordinate for such an index.

    ```mlir
    func.func @embed(%table: memref<1000x8xf32>, %ids: memref<5xi32>,
                     %y: memref<5x8xf32>) {
      kerf.transfer ins(%table, %ids : memref<1000x8xf32>, memref<5xi32>)
          outs(%y : memref<5x8xf32>) {
        kerf.piece [5, 8, 1000] out 0[d0, d1] = in 0[d2, d1], in 1[d0] {
        ^bb0(%element: f32, %id: i32):
          kerf.pick 2 = %id : i32
          kerf.yield %element : f32
        }
      }
      return
    }
    ```
  }];

  let arguments = (ins
    I32Attr:$dimension,
    AnySignlessIntegerOrIndex:$index
  );
  let assemblyFormat = "$dimension `=` $index attr-dict `:` type($index)";
}

def Kerf_ReplacedOp : Op<Kerf_Dialect, "replaced", [
    HasParent<"PieceOp">, MemoryEffects<[MemRead]>]> {
  let summary = "The element that a piece is about to replace";
  let description = [{
    Lets a scatter combine its updates with what the destination holds.

    ```mlir
    func.func @count(%bins: memref<256xi32>, %bytes: memref<999xi8>) {
      kerf.transfer ins(%bytes : memref<999xi8>) outs(%bins : memref<256xi32>) {
        kerf.piece [999, 256] out 0[d1] = in 0[d0] {
        ^bb0(%byte: i8):
          kerf.pick 1 = %byte : i8
          %one = arith.constant 1 : i32
          %old = kerf.replaced : i32
          %new = arith.addi %old, %one : i32
          kerf.yield %new : i32
        }
      }
      return
    }
    ```
  }];

  let results = (outs AnyType:$result);
  let assemblyFormat = "attr-dict `:` type($result)";
}

def Kerf_YieldOp : Op<Kerf_Dialect, "yield", [
    ParentOneOf<["PieceOp", "ScatterOp", "TransferOp"]>, Pure, ReturnLike,
    Terminator]> {
  let summary = "Ends the body of a piece, a scatter or a transfer";
  let description = [{
    In a piece or a scatter, this op gives the element that is stored. In a
    transfer it is implicit, and has no operand.
  }];

  let arguments = (ins Optional<AnyType>:$value);
  let assemblyFormat = "attr-dict ($value^ `:` type($value))?";
  let builders = [OpBuilder<(ins), [{ /*The implicit terminator.*/ }]>];
}

#endif // KERF_DIALECT_KERF_IR_TRANSFEROPS_TD
