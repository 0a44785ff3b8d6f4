// A pad in front of an empty tensor bufferizes to a view that does not verify.
// Once this fails, the `decompose` for this op can drop its test of the bounds.
// RUN: not mlir-opt %s %bufferize 2>&1 | FileCheck %s

// CHECK: error: offset 0 is out-of-bounds
func.func @f(%x: tensor<0xi32>, %value: i32) -> tensor<2xi32> {
  %y = tensor.pad %x low[2] high[0] {
  ^bb0(%i: index):
    tensor.yield %value : i32
  } : tensor<0xi32> to tensor<2xi32>
  return %y : tensor<2xi32>
}
