// RUN: kerf-opt %s --kerf-legalize-armnn --verify-diagnostics | FileCheck %s

// CHECK-LABEL: @plain
// CHECK-NEXT: kerf.strided_slice %arg0 begin [0, 5] end [3, -7] stride [2, -1] : tensor<4x6xf32> -> tensor<2x6xf32>
// CHECK-NEXT: return
func.func @plain(%x: tensor<4x6xf32>) -> tensor<2x6xf32> {
  %0 = kerf.slice %x[::2, ::-1] : tensor<4x6xf32> -> tensor<2x6xf32>
  return %0 : tensor<2x6xf32>
}

// CHECK-LABEL: @no_descriptor
// CHECK-NOT: kerf.
// CHECK: return
func.func @no_descriptor(%x: tensor<4xf32>) -> (tensor<0xf32>, tensor<1x4xf32>) {
  %0 = kerf.slice %x[4:4] : tensor<4xf32> -> tensor<0xf32>
  %1 = kerf.window %x starts [0] counts [4] steps [1] axes [newaxis, 0] : tensor<4xf32> -> tensor<1x4xf32>
  return %0, %1 : tensor<0xf32>, tensor<1x4xf32>
}

// CHECK-LABEL: @collapsed
// CHECK: kerf.strided_slice {{.*}} : tensor<24x5x6xbf16> -> tensor<24x3x6xbf16>
// CHECK-NOT: kerf.
// CHECK: return
func.func @collapsed(%x: tensor<2x3x4x5x6xbf16>) -> tensor<2x3x4x3x6xbf16> {
  %0 = kerf.slice %x[..., ::2, :] : tensor<2x3x4x5x6xbf16> -> tensor<2x3x4x3x6xbf16>
  return %0 : tensor<2x3x4x3x6xbf16>
}

// Extents that a type leaves open are no obstacle, if they are known.
// CHECK-LABEL: @chain
// CHECK: %[[FIRST:.*]] = kerf.strided_slice %arg0 begin [1] end [8]
// CHECK: kerf.strided_slice %[[FIRST]] begin [0] end [6]
func.func @chain(%x: tensor<8xf32>) -> tensor<?xf32> {
  %c1 = arith.constant 1 : index
  %0 = kerf.slice %x[%c1:] : tensor<8xf32> -> tensor<?xf32>
  %1 = kerf.slice %0[:-1] : tensor<?xf32> -> tensor<?xf32>
  return %1 : tensor<?xf32>
}

// CHECK-LABEL: @narrower_result
// CHECK-NEXT: kerf.strided_slice {{.*}} -> tensor<2x!quant.uniform<i8<-127:127>:f32
// CHECK-NEXT: return
func.func @narrower_result(%x: tensor<4x!quant.uniform<i8:f32, 0.5>>) -> tensor<2x!quant.uniform<i8<-127:127>:f32, 0.5>> {
  %0 = kerf.strided_slice %x begin [2] end [0] stride [1] end_mask 1
      : tensor<4x!quant.uniform<i8:f32, 0.5>> -> tensor<2x!quant.uniform<i8<-127:127>:f32, 0.5>>
  return %0 : tensor<2x!quant.uniform<i8<-127:127>:f32, 0.5>>
}

// CHECK-LABEL: @stays
// CHECK-COUNT-4: kerf.slice
func.func @stays(%x: tensor<4xf32>, %ints: tensor<4xi32>, %batch: tensor<?xf32>, %huge: tensor<65536x8192xf32>, %i: index) {
  // expected-warning @+1 {{cannot legalize this slice for Arm NN: [D3]}}
  %0 = kerf.slice %ints[1:] : tensor<4xi32> -> tensor<3xi32>
  // expected-warning @+1 {{has no static shape}}
  %1 = kerf.slice %batch[1:] : tensor<?xf32> -> tensor<?xf32>
  // expected-warning @+1 {{its indices are known only at run time}}
  %2 = kerf.slice %x[%i:] : tensor<4xf32> -> tensor<?xf32>
  // expected-warning @+1 {{with 32-bit offsets}}
  %3 = kerf.slice %huge[1] : tensor<65536x8192xf32> -> tensor<8192xf32>
  return
}
