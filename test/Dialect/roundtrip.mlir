// RUN: kerf-opt %s | kerf-opt | FileCheck %s
// RUN: kerf-opt %s --mlir-print-op-generic | kerf-opt | FileCheck %s
// RUN: kerf-opt %s --emit-bytecode | kerf-opt | FileCheck %s

// What the first release wrote must open in every later one. Never regenerate it.
// RUN: kerf-opt %S/Inputs/roundtrip-0.1.mlirbc | FileCheck %s

// CHECK-LABEL: @strided_slice
// CHECK-NEXT: kerf.strided_slice %arg0 begin [0, -1] end [4, 0] stride [2, -1] end_mask 2 : tensor<4x6xf32> -> tensor<2x6xf32>
// CHECK-NEXT: stride [1, -9223372036854775808] begin_mask 1 end_mask -1 ellipsis_mask 4 new_axis_mask 2 shrink_axis_mask 1 {note} :
func.func @strided_slice(%x: tensor<4x6xf32>) {
  %0 = "kerf.strided_slice"(%x) <{begin = array<i64: 0, -1>, end = array<i64: 4, 0>, stride = array<i64: 2, -1>, end_mask = 2 : i32}> : (tensor<4x6xf32>) -> tensor<2x6xf32>
  %1 = kerf.strided_slice %x begin [0, 0] end [0, 0] stride [1, -9223372036854775808]
      shrink_axis_mask 1 new_axis_mask 2 ellipsis_mask 4 end_mask -1 begin_mask 1 {note} : tensor<4x6xf32> -> tensor<1x?xf32>
  return
}

// CHECK-LABEL: @slice
// CHECK-NEXT: kerf.slice %arg0[..., ::2, newaxis, -1, %arg1:%arg2:%arg3] : tensor<?x8x5x9xi32> -> tensor<?x4x1x?xi32>
// CHECK-NEXT: kerf.slice %arg0[] :
// CHECK-NEXT: kerf.slice %arg0[:, 1:, :%arg1, ::1] :
// CHECK-NEXT: kerf.slice %arg0[%arg1, -9223372036854775808:9223372036854775807:-9223372036854775808, :] :
func.func @slice(%x: tensor<?x8x5x9xi32>, %i: index, %j: index, %k: index) {
  %0 = kerf.slice %x[..., ::2, newaxis, -1, %i:%j:%k] : tensor<?x8x5x9xi32> -> tensor<?x4x1x?xi32>
  %1 = kerf.slice %x[] : tensor<?x8x5x9xi32> -> tensor<?x8x5x9xi32>
  %2 = kerf.slice %x[:, 1:, :%i, ::1] : tensor<?x8x5x9xi32> -> tensor<3x7x?x9xi32>
  %3 = kerf.slice %x[%i, -9223372036854775808:9223372036854775807:-9223372036854775808, ::] : tensor<?x8x5x9xi32> -> tensor<0x5x9xi32>
  return
}

// CHECK-LABEL: @per_axis
// CHECK-NEXT: -> tensor<2x!quant.uniform<i8:f32:0, {4.000000e+00:3,1.000000e+00:1}>>
// CHECK-NEXT: -> tensor<2x!quant.uniform<i8:f32, 2.000000e+00:2>>
!q = !quant.uniform<i8:f32:1, {1.0:1, 2.0:2, 4.0:3}>
func.func @per_axis(%x: tensor<2x3x!q>) {
  %0 = kerf.slice %x[0, ::-2] : tensor<2x3x!q> -> tensor<2x!quant.uniform<i8:f32:0, {4.0:3, 1.0:1}>>
  %1 = kerf.slice %x[:, 1] : tensor<2x3x!q> -> tensor<2x!quant.uniform<i8:f32, 2.0:2>>
  return
}

// CHECK-LABEL: @window
// CHECK-NEXT: kerf.window %arg0 starts [3, %arg1] counts [1, %arg2] steps [1, -1] axes [newaxis, 1] : tensor<4x?xi4> -> tensor<1x?xi4>
func.func @window(%x: tensor<4x?xi4>, %start: index, %count: index) {
  %0 = kerf.window %x starts [3, %start] counts [1, %count] steps [1, -1] axes [newaxis, 1] : tensor<4x?xi4> -> tensor<1x?xi4>
  return
}
