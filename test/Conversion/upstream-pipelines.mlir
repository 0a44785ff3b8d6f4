// The upstream passes that take each conversion's output on to running code.
// RUN: split-file %s %t
// DEFINE: %{finish} = mlir-opt --lower-quant-ops --strip-func-quant-types --canonicalize \
// DEFINE:   --one-shot-bufferize="bufferize-function-boundaries function-boundary-type-conversion=identity-layout-map" \
// DEFINE:   --convert-linalg-to-loops --lower-affine --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts \
// DEFINE: | mlir-runner -e main --entry-point-result=i32 | FileCheck %s

// RUN: kerf-opt %t/input.mlir --convert-kerf-to-linalg | %{finish}
// RUN: kerf-opt %t/input.mlir --convert-kerf-to-affine | %{finish}

// The digits are x[1, ::-2].
// CHECK: {{^}}64{{$}}

//--- input.mlir
!q = !quant.uniform<u8:f32, 0.5:3>

func.func @slice(%x: tensor<2x3x!q>, %row: index) -> tensor<2x!q> {
  %y = kerf.slice %x[%row, ::-2] : tensor<2x3x!q> -> tensor<2x!q>
  return %y : tensor<2x!q>
}

func.func @main() -> i32 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %ten = arith.constant 10 : i8
  %stored = arith.constant dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi8>
  %x = quant.scast %stored : tensor<2x3xi8> to tensor<2x3x!q>
  %y = call @slice(%x, %c1) : (tensor<2x3x!q>, index) -> tensor<2x!q>
  %digits = quant.scast %y : tensor<2x!q> to tensor<2xi8>
  %first = tensor.extract %digits[%c0] : tensor<2xi8>
  %second = tensor.extract %digits[%c1] : tensor<2xi8>
  %tens = arith.muli %first, %ten : i8
  %sum = arith.addi %tens, %second : i8
  %result = arith.extui %sum : i8 to i32
  return %result : i32
}
