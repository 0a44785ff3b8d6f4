// Tiling a linalg op whose indexing map has a negative coefficient takes the
// wrong part of the operand.
// Once this fails, `ConvertKerfToLinalgPass` can reverse an axis with an
// indexing map.
// RUN: not mlir-opt %s --transform-interpreter 2>&1 | FileCheck %s

// CHECK: error: {{.*}} to be greater than or equal to 8, but found 5
func.func @f(%x: tensor<8xi32>, %init: tensor<8xi32>) -> tensor<8xi32> {
  %y = linalg.generic {indexing_maps = [affine_map<(i) -> (7 - i)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]}
      ins(%x : tensor<8xi32>) outs(%init : tensor<8xi32>) {
  ^bb0(%element: i32, %old: i32):
    linalg.yield %element : i32
  } -> tensor<8xi32>
  return %y : tensor<8xi32>
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op {transform.readonly}) {
    %op = transform.structured.match ops{["linalg.generic"]} in %root : (!transform.any_op) -> !transform.any_op
    %tiled, %loop = transform.structured.tile_using_for %op tile_sizes [4] : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    transform.yield
  }
}
