// RUN: not kerf-run %s --function=pick --input=4 --input=1 2>&1 | FileCheck %s --check-prefix=INDEX
// RUN: not kerf-run %s --function=pick --input=-3 --input=1 2>&1 | FileCheck %s --check-prefix=BELOW
// RUN: not kerf-run %s --function=pick --input=0 --input=0 2>&1 | FileCheck %s --check-prefix=STEP
// RUN: kerf-run %s --function=pick --input=-1 --input=-2 | FileCheck %s --check-prefix=FINE
// RUN: not kerf-run %s --function=scratch --input=-1 2>&1 | FileCheck %s --check-prefix=NEGATIVE
// RUN: not kerf-run %s --function=scratch --input=100000000000000000 2>&1 | FileCheck %s --check-prefix=MEMORY
// RUN: kerf-run %s --function=scratch --input=4 | FileCheck %s --check-prefix=SCRATCH
// DEFINE: %{fail} = not kerf-run %s --function=sizes
// RUN: %{fail} --input=3 --input=2 --input=0 2>&1 | FileCheck %s --check-prefix=DECLARED
// RUN: %{fail} --input=2 --input=1 --input=0 2>&1 | FileCheck %s --check-prefix=OPERANDS
// RUN: %{fail} --input=2 --input=2 --input=-1 2>&1 | FileCheck %s --check-prefix=EXTRACT
// RUN: not kerf-run %s --function=in_loop --input=9 2>&1 | FileCheck %s --check-prefix=LOOP
// RUN: not kerf-run %s --function=imported --input=3 2>&1 | FileCheck %s --check-prefix=IMPORTED
// RUN: not kerf-run %s --function=certain 2>&1 | FileCheck %s --check-prefix=CERTAIN

// An object has no host to hand numbers to.
// RUN: kerf-compile %s --emit=llvm | FileCheck %s --check-prefix=OBJECT --implicit-check-not=quote
// OBJECT: define {{.*}} @pick(

// FINE: [6, 4]
func.func @pick(%row: index, %step: index) -> tensor<?xi32> {
  %x = arith.constant dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>
  // BELOW: the index is -3, and the extent is 2
  // INDEX: fault-messages.mlir:[[@LINE+1]]:8: error: slice index is out of range on axis 0: the index is 4, and the extent is 2{{$}}
  %r = kerf.slice %x[%row] : tensor<2x3xi32> -> tensor<3xi32>
  %y = call @stride(%r, %step) : (tensor<3xi32>, index) -> tensor<?xi32>
  return %y : tensor<?xi32>
}

func.func private @stride(%x: tensor<3xi32>, %step: index) -> tensor<?xi32> {
  // STEP: fault-messages.mlir:[[@LINE+1]]:8: error: slice step is zero on axis 0{{$}}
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

func.func @sizes(%m: index, %n: index, %i: index) -> (tensor<2xi32>, i32) {
  %x = arith.constant dense<[1, 2, 3, 4]> : tensor<4xi32>
  // DECLARED: error: extent contradicts the result type on axis 0: found 3 and 2
  %two = kerf.slice %x[:%m] : tensor<4xi32> -> tensor<2xi32>
  %a = kerf.slice %x[%m:] : tensor<4xi32> -> tensor<?xi32>
  %b = kerf.slice %x[%n:] : tensor<4xi32> -> tensor<?xi32>
  // OPERANDS: error: the operands' extents differ on axis 0: found 3 and 2
  %sum = arith.addi %a, %b : tensor<?xi32>
  // EXTRACT: error: index is out of range: the index is -1, and the extent is 2
  %element = tensor.extract %sum[%i] : tensor<?xi32>
  return %two, %element : tensor<2xi32>, i32
}

func.func @in_loop(%n: index) -> tensor<i32> {
  %x = arith.constant dense<[1, 2, 3, 4]> : tensor<4xi32>
  %c0 = arith.constant 0 : index
  %c3 = arith.constant 3 : index
  %zero = arith.constant dense<0> : tensor<i32>
  %sum = scf.for %i = %c0 to %n step %c3 iter_args(%old = %zero) -> tensor<i32> {
    // LOOP: the index is 6, and the extent is 4
    %element = kerf.slice %x[%i] : tensor<4xi32> -> tensor<i32>
    %new = arith.addi %old, %element : tensor<i32>
    scf.yield %new : tensor<i32>
  }
  return %sum : tensor<i32>
}

// CERTAIN: the index is 7, and the extent is 2
func.func @certain() -> tensor<?xi32> {
  %c7 = arith.constant 7 : index
  %y = call @pick(%c7, %c7) : (index, index) -> tensor<?xi32>
  return %y : tensor<?xi32>
}

func.func @imported(%n: index) -> tensor<2x2xf32> {
  %one = arith.constant 1.0 : f32
  %x = tensor.splat %one[%n] : tensor<?xf32>
  // IMPORTED: error: extent contradicts the result type: reshapes {{.*}}: found 3 and 4
  %y = "stablehlo.reshape"(%x) : (tensor<?xf32>) -> tensor<2x2xf32>
  return %y : tensor<2x2xf32>
}
