// Fusion reads a source later, and computes an operand elsewhere, than the program
// says. Here either would change the result, or keep a loop from bufferizing.
// UNSUPPORTED: sanitized
// RUN: kerf-opt %s --kerf-fuse --eliminate-empty-tensors \
// RUN:   --one-shot-bufferize="bufferize-function-boundaries function-boundary-type-conversion=identity-layout-map" \
// RUN:   --kerf-lower-copies --convert-linalg-to-loops --convert-vector-to-scf --expand-strided-metadata --lower-affine \
// RUN:   --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts \
// RUN:   | mlir-runner --entry-point-result=void --shared-libs=%llvm_lib/libmlir_c_runner_utils.so \
// RUN:   | FileCheck %s --match-full-lines

func.func @sum(%x: tensor<?x?xi32>) -> i32 {
  %zero = arith.constant dense<0> : tensor<i32>
  %flat = tensor.collapse_shape %x [[0, 1]] : tensor<?x?xi32> into tensor<?xi32>
  %sum = linalg.reduce { arith.addi } ins(%flat : tensor<?xi32>) outs(%zero : tensor<i32>) dimensions = [0]
  %y = tensor.extract %sum[] : tensor<i32>
  return %y : i32
}

func.func @print_sum(%x: tensor<2x4xi32>) {
  %any = tensor.cast %x : tensor<2x4xi32> to tensor<?x?xi32>
  %sum = call @sum(%any) : (tensor<?x?xi32>) -> i32
  vector.print %sum : i32
  return
}

// CHECK: 16
func.func @written_before_the_user(%buffer: memref<4xi32>, %y: tensor<2x4xi32>) {
  %nine = arith.constant 9 : i32
  %x = bufferization.to_tensor %buffer restrict : memref<4xi32> to tensor<4xi32>
  %empty = tensor.empty() : tensor<2x4xi32>
  %rows = linalg.broadcast ins(%x : tensor<4xi32>) outs(%empty : tensor<2x4xi32>) dimensions = [0]
  linalg.fill ins(%nine : i32) outs(%buffer : memref<4xi32>)
  %sum = linalg.add ins(%rows, %y : tensor<2x4xi32>, tensor<2x4xi32>) outs(%empty : tensor<2x4xi32>) -> tensor<2x4xi32>
  call @print_sum(%sum) : (tensor<2x4xi32>) -> ()
  return
}

// CHECK-NEXT: 9
func.func @written_in_the_next_block(%buffer: memref<4xi32>, %choice: i1, %i: index) {
  %zero = arith.constant 0 : i32
  %other = arith.constant dense<5> : tensor<4xi32>
  %x = bufferization.to_tensor %buffer restrict : memref<4xi32> to tensor<4xi32>
  %chosen = arith.select %choice, %x, %other : tensor<4xi32>
  %half = kerf.slice %chosen[:2] : tensor<4xi32> -> tensor<2xi32>
  cf.br ^next
^next:
  linalg.fill ins(%zero : i32) outs(%buffer : memref<4xi32>)
  %element = tensor.extract %half[%i] : tensor<2xi32>
  vector.print %element : i32
  return
}

// The state is all 1 and then all 2, and eight copies of each are added to 1.
// CHECK-NEXT: 32
func.func @updated_in_a_loop(%ones: tensor<2x4xi32>, %from: index, %to: index) {
  %start = arith.constant dense<1> : tensor<4xi32>
  %y:2 = scf.for %i = %from to %to step %from iter_args(%state = %start, %total = %ones) -> (tensor<4xi32>, tensor<2x4xi32>) {
    %empty = tensor.empty() : tensor<2x4xi32>
    %rows = linalg.broadcast ins(%state : tensor<4xi32>) outs(%empty : tensor<2x4xi32>) dimensions = [0]
    %twice = linalg.add ins(%state, %state : tensor<4xi32>, tensor<4xi32>) outs(%state : tensor<4xi32>) -> tensor<4xi32>
    %more = linalg.add ins(%total, %rows : tensor<2x4xi32>, tensor<2x4xi32>) outs(%total : tensor<2x4xi32>) -> tensor<2x4xi32>
    scf.yield %twice, %more : tensor<4xi32>, tensor<2x4xi32>
  }
  call @print_sum(%y#1) : (tensor<2x4xi32>) -> ()
  return
}

// The first element becomes 4 and then 7. In its place, the callee would take the
// tile for dense.
// CHECK-NEXT: 410
func.func @passed_on_from_a_place(%from: index, %to: index) {
  %c0 = arith.constant 0 : index
  %one = arith.constant 1 : i32
  %others = arith.constant dense<100> : tensor<2x2xi32>
  %empty = tensor.empty() : tensor<2x2xi32>
  %ones = linalg.fill ins(%one : i32) outs(%empty : tensor<2x2xi32>) -> tensor<2x2xi32>
  %part = scf.for %i = %from to %to step %from iter_args(%tile = %ones) -> tensor<2x2xi32> {
    %any = tensor.cast %tile : tensor<2x2xi32> to tensor<?x?xi32>
    %sum = func.call @sum(%any) : (tensor<?x?xi32>) -> i32
    %next = tensor.insert %sum into %tile[%c0, %c0] : tensor<2x2xi32>
    scf.yield %next : tensor<2x2xi32>
  }
  %y = tensor.concat dim(1) %part, %others : (tensor<2x2xi32>, tensor<2x2xi32>) -> tensor<2x4xi32>
  call @print_sum(%y) : (tensor<2x4xi32>) -> ()
  return
}

// CHECK-NEXT: 12
func.func @skipped_fill(%one: i32) {
  %twos = arith.constant dense<2> : tensor<1x4xi32>
  %empty = tensor.empty() : tensor<1x4xi32>
  %ones = linalg.fill {kerf.skip} ins(%one : i32) outs(%empty : tensor<1x4xi32>) -> tensor<1x4xi32>
  %y = tensor.concat dim(0) %ones, %twos : (tensor<1x4xi32>, tensor<1x4xi32>) -> tensor<2x4xi32>
  call @print_sum(%y) : (tensor<2x4xi32>) -> ()
  return
}

func.func @main() {
  %true = arith.constant true
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %one = arith.constant 1 : i32
  %ones = arith.constant dense<1> : tensor<2x4xi32>
  %buffer = memref.alloca() : memref<4xi32>
  linalg.fill ins(%one : i32) outs(%buffer : memref<4xi32>)
  call @written_before_the_user(%buffer, %ones) : (memref<4xi32>, tensor<2x4xi32>) -> ()
  call @written_in_the_next_block(%buffer, %true, %c1) : (memref<4xi32>, i1, index) -> ()
  call @updated_in_a_loop(%ones, %c1, %c3) : (tensor<2x4xi32>, index, index) -> ()
  call @passed_on_from_a_place(%c1, %c3) : (index, index) -> ()
  call @skipped_fill(%one) : (i32) -> ()
  return
}
