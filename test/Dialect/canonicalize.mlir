// RUN: kerf-opt %s --canonicalize | FileCheck %s

// CHECK-LABEL: @identities
// CHECK-NEXT: return %arg0, %arg0, %arg0
func.func @identities(%x: tensor<?x4xf32>) -> (tensor<?x4xf32>, tensor<?x4xf32>, tensor<?x4xf32>) {
  %0 = kerf.slice %x[] : tensor<?x4xf32> -> tensor<?x4xf32>
  %1 = kerf.slice %x[0:9223372036854775807, -9:9] : tensor<?x4xf32> -> tensor<?x4xf32>
  %2 = kerf.strided_slice %x begin [0, 0] end [0, 4] stride [1, 1] end_mask 1 : tensor<?x4xf32> -> tensor<?x4xf32>
  return %0, %1, %2 : tensor<?x4xf32>, tensor<?x4xf32>, tensor<?x4xf32>
}

// CHECK-LABEL: @identity_that_forgets_an_extent
// CHECK-NEXT: tensor.cast %arg0
// CHECK-NEXT: return
func.func @identity_that_forgets_an_extent(%x: tensor<4xf32>) -> tensor<?xf32> {
  %0 = kerf.slice %x[:] : tensor<4xf32> -> tensor<?xf32>
  return %0 : tensor<?xf32>
}

// CHECK-LABEL: @same_type_but_no_identity
// CHECK-NEXT: kerf.slice %arg0[::-1]
// CHECK-NEXT: kerf.slice %arg1[:8]
func.func @same_type_but_no_identity(%x: tensor<4xf32>, %y: tensor<?xf32>) -> (tensor<4xf32>, tensor<?xf32>) {
  %0 = kerf.slice %x[::-1] : tensor<4xf32> -> tensor<4xf32>
  %1 = kerf.slice %y[:8] : tensor<?xf32> -> tensor<?xf32>
  return %0, %1 : tensor<4xf32>, tensor<?xf32>
}

// CHECK-LABEL: @chain
// CHECK-NEXT: kerf.window %arg0 starts [8, 3] counts [2, 1] steps [-4, 1] axes [newaxis, 0]
// CHECK-NEXT: return
func.func @chain(%x: tensor<10x4xf32>) -> tensor<1x2xf32> {
  %0 = kerf.strided_slice %x begin [2, 0] end [10, 4] stride [2, 1] : tensor<10x4xf32> -> tensor<4x4xf32>
  %1 = kerf.slice %0[newaxis, ::-2, -1] : tensor<4x4xf32> -> tensor<1x2xf32>
  return %1 : tensor<1x2xf32>
}

// CHECK-LABEL: @dynamic_chain
// CHECK: kerf.window %arg0 {{.*}} steps [6]
// CHECK-NEXT: return
func.func @dynamic_chain(%x: tensor<?xf32>) -> tensor<?xf32> {
  %0 = kerf.slice %x[::2] : tensor<?xf32> -> tensor<?xf32>
  %1 = kerf.slice %0[::3] : tensor<?xf32> -> tensor<?xf32>
  return %1 : tensor<?xf32>
}

// CHECK-LABEL: @two_dynamic_reversals
// CHECK: kerf.window %arg0 {{.*}} counts [%dim{{.*}}] steps [1]
// CHECK-NEXT: return
func.func @two_dynamic_reversals(%x: tensor<?xf32>) -> tensor<?xf32> {
  %0 = kerf.slice %x[::-1] : tensor<?xf32> -> tensor<?xf32>
  %1 = kerf.slice %0[::-1] : tensor<?xf32> -> tensor<?xf32>
  return %1 : tensor<?xf32>
}

// CHECK-LABEL: @chain_that_can_fault
// CHECK-NEXT: kerf.slice %arg0[::2]
// CHECK-NEXT: kerf.slice %{{.*}}[%arg1]
func.func @chain_that_can_fault(%x: tensor<8xf32>, %i: index) -> tensor<f32> {
  %0 = kerf.slice %x[::2] : tensor<8xf32> -> tensor<4xf32>
  %1 = kerf.slice %0[%i] : tensor<4xf32> -> tensor<f32>
  return %1 : tensor<f32>
}

// CHECK-LABEL: @chain_that_may_empty_a_new_axis
// CHECK-COUNT-2: kerf.slice
func.func @chain_that_may_empty_a_new_axis(%x: tensor<8xf32>, %i: index) -> tensor<?x8xf32> {
  %0 = kerf.slice %x[newaxis] : tensor<8xf32> -> tensor<1x8xf32>
  %1 = kerf.slice %0[%i:] : tensor<1x8xf32> -> tensor<?x8xf32>
  return %1 : tensor<?x8xf32>
}

// CHECK-LABEL: @constant_operand
// CHECK-NEXT: %[[Y:.*]] = kerf.slice %arg0[2:, %arg1] : tensor<8x3xf32> -> tensor<6xf32>
// CHECK-NEXT: tensor.cast %[[Y]]
func.func @constant_operand(%x: tensor<8x3xf32>, %i: index) -> tensor<?xf32> {
  %c2 = arith.constant 2 : index
  %unknown = tensor.cast %x : tensor<8x3xf32> to tensor<?x3xf32>
  %0 = kerf.slice %unknown[%c2:, %i] : tensor<?x3xf32> -> tensor<?xf32>
  return %0 : tensor<?xf32>
}

// Folding these operands would give invalid ops; they fault at run time.
// CHECK-LABEL: @constant_operand_that_faults
// CHECK: kerf.slice %arg0[::%c0]
// CHECK: kerf.slice %arg0[%c8]
// CHECK: kerf.slice %arg0[%c8:]
func.func @constant_operand_that_faults(%x: tensor<8xf32>) -> (tensor<?xf32>, tensor<f32>, tensor<3xf32>) {
  %c0 = arith.constant 0 : index
  %c8 = arith.constant 8 : index
  %0 = kerf.slice %x[::%c0] : tensor<8xf32> -> tensor<?xf32>
  %1 = kerf.slice %x[%c8] : tensor<8xf32> -> tensor<f32>
  %2 = kerf.slice %x[%c8:] : tensor<8xf32> -> tensor<3xf32>
  return %0, %1, %2 : tensor<?xf32>, tensor<f32>, tensor<3xf32>
}

// CHECK-LABEL: @window_spelling
// CHECK-NEXT: starts [2] counts [1] steps [1]
func.func @window_spelling(%x: tensor<8xf32>) -> tensor<1xf32> {
  %c2 = arith.constant 2 : index
  %0 = kerf.window %x starts [%c2] counts [1] steps [-5] axes [0] : tensor<8xf32> -> tensor<1xf32>
  return %0 : tensor<1xf32>
}

// CHECK-LABEL: @empty
// CHECK-NEXT: tensor.empty() : tensor<0x3xf32>
// CHECK-NEXT: kerf.slice %arg0[3:1, %arg1]
func.func @empty(%x: tensor<4x3xf32>, %i: index) -> (tensor<0x3xf32>, tensor<0xf32>) {
  %0 = kerf.slice %x[3:1] : tensor<4x3xf32> -> tensor<0x3xf32>
  %can_fault = kerf.slice %x[3:1, %i] : tensor<4x3xf32> -> tensor<0xf32>
  return %0, %can_fault : tensor<0x3xf32>, tensor<0xf32>
}

// CHECK-LABEL: @constants
// CHECK-DAG: dense<[6, 4]> : tensor<2xi32>
// CHECK-DAG: dense<[true, false]> : tensor<2xi1>
// CHECK-DAG: dense<[0x7FC1, 1.000000e+00]> : tensor<2xbf16>
// CHECK-DAG: dense<7.000000e+00> : tensor<500000xf32>
// CHECK-DAG: dense<[3, 1]> : tensor<2xi16>
// CHECK-NOT: kerf.
func.func @constants() -> (tensor<2xi32>, tensor<2xi1>, tensor<2xbf16>, tensor<500000xf32>, tensor<2xi16>) {
  %a = arith.constant dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>
  %b = arith.constant dense<[false, true, false]> : tensor<3xi1>
  %c = arith.constant dense<[1.0, 0x7FC1]> : tensor<2xbf16>
  %d = arith.constant dense<7.0> : tensor<1000000xf32>
  %e = arith.constant dense_resource<three> : tensor<3xi16>
  %0 = kerf.slice %a[1, ::-2] : tensor<2x3xi32> -> tensor<2xi32>
  %1 = kerf.slice %b[1:] : tensor<3xi1> -> tensor<2xi1>
  %2 = kerf.slice %c[::-1] : tensor<2xbf16> -> tensor<2xbf16>
  %3 = kerf.slice %d[::2] : tensor<1000000xf32> -> tensor<500000xf32>
  %4 = kerf.slice %e[::-2] : tensor<3xi16> -> tensor<2xi16>
  return %0, %1, %2, %3, %4 : tensor<2xi32>, tensor<2xi1>, tensor<2xbf16>, tensor<500000xf32>, tensor<2xi16>
}

// CHECK-LABEL: @quantized_constant
// CHECK-NEXT: %[[C:.*]] = arith.constant dense<[3, 1]> : tensor<2xi8>
// CHECK-NEXT: quant.scast %[[C]]
// CHECK-NEXT: return
!q = !quant.uniform<i8:f32, 0.5>
func.func @quantized_constant() -> tensor<2x!q> {
  %c = arith.constant dense<[1, 2, 3]> : tensor<3xi8>
  %q = quant.scast %c : tensor<3xi8> to tensor<3x!q>
  %0 = kerf.slice %q[::-2] : tensor<3x!q> -> tensor<2x!q>
  return %0 : tensor<2x!q>
}

// CHECK-LABEL: @constants_that_stay
// CHECK-COUNT-2: kerf.slice
func.func @constants_that_stay(%i: index) -> (tensor<2xf32>, tensor<?xi32>) {
  %elided = arith.constant dense_resource<__elided__> : tensor<4xf32>
  %c = arith.constant dense<[1, 2, 3]> : tensor<3xi32>
  %0 = kerf.slice %elided[::2] : tensor<4xf32> -> tensor<2xf32>
  %1 = kerf.slice %c[%i:] : tensor<3xi32> -> tensor<?xi32>
  return %0, %1 : tensor<2xf32>, tensor<?xi32>
}

{-#
  dialect_resources: {builtin: {three: "0x02000000010002000300"}}
#-}
