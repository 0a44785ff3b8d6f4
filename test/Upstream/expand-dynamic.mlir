// The lowering of a `memref.expand_shape` into two dynamic axes crashes.
// Once this fails, delete the `decompose` for `tensor.expand_shape`.
// RUN: mlir-opt %s %bufferize -o %t
// RUN: not --crash mlir-opt %t --expand-strided-metadata

func.func @f(%x: tensor<?xi32>, %rows: index, %columns: index) -> tensor<?x?xi32> {
  %y = tensor.expand_shape %x [[0, 1]] output_shape [%rows, %columns] : tensor<?xi32> into tensor<?x?xi32>
  return %y : tensor<?x?xi32>
}
