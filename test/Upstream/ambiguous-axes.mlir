// A view that takes steps, drops one axis of extent 1 and keeps another, does
// not get through bufferization and its lowering.
// Once this fails, delete `keepAmbiguousAxes`.
// RUN: not --crash mlir-opt %s %bufferize --canonicalize --expand-strided-metadata

func.func @f(%x: tensor<4x6x8xi32>, %i: index) -> i32 {
  %y = tensor.extract_slice %x[0, 0, 0] [1, 1, 4] [2, 3, 2] : tensor<4x6x8xi32> to tensor<1x4xi32>
  %element = tensor.extract %y[%i, %i] : tensor<1x4xi32>
  return %element : i32
}
