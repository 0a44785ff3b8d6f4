// RUN: not kerf-run %s --function=pick --input=4 --input=1 2>&1 | FileCheck %s --check-prefix=INDEX
// RUN: not kerf-run %s --function=pick --input=0 --input=0 2>&1 | FileCheck %s --check-prefix=STEP
// RUN: kerf-run %s --function=pick --input=-1 --input=-2 | FileCheck %s --check-prefix=FINE
// RUN: not kerf-run %s --function=scratch --input=-1 2>&1 | FileCheck %s --check-prefix=NEGATIVE
// RUN: not kerf-run %s --function=scratch --input=100000000000000000 2>&1 | FileCheck %s --check-prefix=MEMORY
// RUN: kerf-run %s --function=scratch --input=4 | FileCheck %s --check-prefix=SCRATCH

// FINE: [6, 4]
func.func @pick(%row: index, %step: index) -> tensor<?xi32> {
  %x = arith.constant dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>
  // INDEX: fault-messages.mlir:[[@LINE+1]]:8: error: slice index is out of range on axis 0
  %r = kerf.slice %x[%row] : tensor<2x3xi32> -> tensor<3xi32>
  %y = call @stride(%r, %step) : (tensor<3xi32>, index) -> tensor<?xi32>
  return %y : tensor<?xi32>
}

func.func private @stride(%x: tensor<3xi32>, %step: index) -> tensor<?xi32> {
  // STEP: fault-messages.mlir:[[@LINE+1]]:8: error: slice step is zero on axis 0
  %y = kerf.slice %x[::%step] : tensor<3xi32> -> tensor<?xi32>
  return %y : tensor<?xi32>
}

// NEGATIVE: error: extent is negative or too large
// MEMORY: error: out of memory
// SCRATCH: {{^}}3{{$}}
func.func @scratch(%n: index) -> tensor<index> {
  %empty = tensor.empty(%n) : tensor<?xindex>
  %iota = linalg.map outs(%empty : tensor<?xindex>) (%out: index) {
    %i = linalg.index 0 : index
    linalg.yield %i : index
  }
  %last = kerf.slice %iota[-1] : tensor<?xindex> -> tensor<index>
  return %last : tensor<index>
}
