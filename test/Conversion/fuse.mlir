// RUN: kerf-opt %s --kerf-fuse | FileCheck %s --implicit-check-not=kerf.transfer
// RUN: kerf-opt %s --pass-pipeline='builtin.module(func.func(kerf-fuse))' | FileCheck %s --implicit-check-not=kerf.transfer
// RUN: kerf-opt %s --kerf-fuse --mlir-print-debuginfo --mlir-print-local-scope | FileCheck %s --check-prefix=LOC

func.func private @use(tensor<64xf32>)

// Siblings share a transfer although an op that is not fused comes between them.
// CHECK-LABEL: @siblings
// CHECK: kerf.transfer
// CHECK-NEXT: kerf.piece [64] out 0[d0] = in 0[-d0 + 63, 0]
// CHECK-NEXT: kerf.piece [64] out 1[d0] = in 0[-d0 + 63, 1]
// LOC-LABEL: @siblings
// LOC: kerf.piece {{.*}} loc("{{.*}}fuse.mlir":[[#@LINE+4]]:8)
// LOC: kerf.piece {{.*}} loc("{{.*}}fuse.mlir":[[#@LINE+5]]:8)
// LOC: loc(fused["{{.*}}fuse.mlir":[[#@LINE+2]]:8, "{{.*}}fuse.mlir":[[#@LINE+4]]:8])
func.func @siblings(%x: tensor<64x2xi32>) -> tensor<64xi32> {
  %a = kerf.slice %x[::-1, 0] : tensor<64x2xi32> -> tensor<64xi32>
  %b = arith.divsi %a, %a : tensor<64xi32>
  %c = kerf.slice %x[::-1, 1] : tensor<64x2xi32> -> tensor<64xi32>
  %d = arith.divsi %b, %c : tensor<64xi32>
  return %d : tensor<64xi32>
}

// The second one's index arithmetic moves up with it.
// CHECK-LABEL: @dynamic_siblings
// CHECK: kerf.transfer
// CHECK-COUNT-2: kerf.piece
func.func @dynamic_siblings(%x: tensor<?xi32>) -> (tensor<?xi32>, tensor<?xi32>) {
  %a = kerf.slice %x[::-2] : tensor<?xi32> -> tensor<?xi32>
  %b = arith.divsi %a, %a : tensor<?xi32>
  %c = kerf.slice %x[-2::-2] : tensor<?xi32> -> tensor<?xi32>
  %d = arith.divsi %c, %c : tensor<?xi32>
  return %b, %d : tensor<?xi32>, tensor<?xi32>
}

// Different rows share no loads, so each is copied when it is needed.
// CHECK-LABEL: @rows
// CHECK: kerf.transfer
// CHECK: arith.divsi
// CHECK: kerf.transfer
func.func @rows(%x: tensor<2x64xi32>) -> tensor<64xi32> {
  %a = kerf.slice %x[0, ::-1] : tensor<2x64xi32> -> tensor<64xi32>
  %b = arith.divsi %a, %a : tensor<64xi32>
  %c = kerf.slice %x[1, ::-1] : tensor<2x64xi32> -> tensor<64xi32>
  %d = arith.divsi %b, %c : tensor<64xi32>
  return %d : tensor<64xi32>
}

// CHECK-LABEL: @stays_behind_its_check
// CHECK: kerf.transfer
// CHECK: cf.assert
// CHECK: kerf.transfer
func.func @stays_behind_its_check(%x: tensor<64x2xi32>, %i: index) -> tensor<64xi32> {
  %a = kerf.slice %x[::-1, 0] : tensor<64x2xi32> -> tensor<64xi32>
  %b = arith.divsi %a, %a : tensor<64xi32>
  %c = kerf.slice %x[::-1, %i] : tensor<64x2xi32> -> tensor<64xi32>
  %d = arith.divsi %b, %c : tensor<64xi32>
  return %d : tensor<64xi32>
}

// CHECK-LABEL: @stays_before_a_write
// CHECK: kerf.transfer
// CHECK: memref.store
// CHECK: kerf.transfer
func.func @stays_before_a_write(%m: memref<8xf32>, %v: f32, %i: index) -> (tensor<4xf32>, tensor<4xf32>) {
  %x = bufferization.to_tensor %m restrict : memref<8xf32> to tensor<8xf32>
  %a = kerf.slice %x[::2] : tensor<8xf32> -> tensor<4xf32>
  memref.store %v, %m[%i] : memref<8xf32>
  %b = kerf.slice %x[1::2] : tensor<8xf32> -> tensor<4xf32>
  return %a, %b : tensor<4xf32>, tensor<4xf32>
}

// A view is fused into a copy, and is left alone without one.
// CHECK-LABEL: @views
// CHECK: %[[VIEW:.*]] = tensor.extract_slice
// CHECK: kerf.transfer ins(%arg0 :
// CHECK-NEXT: kerf.piece [64] out 0[d0] = in 0[-d0 + 63, 1]
// CHECK: call @use(%[[VIEW]])
func.func @views(%x: tensor<64x2xf32>) -> tensor<64xf32> {
  %v = tensor.extract_slice %x[0, 1] [64, 1] [1, 1] : tensor<64x2xf32> to tensor<64xf32>
  %y = kerf.slice %v[::-1] : tensor<64xf32> -> tensor<64xf32>
  call @use(%v) : (tensor<64xf32>) -> ()
  return %y : tensor<64xf32>
}

// A position is flat only if it cuts across rows.
// CHECK-LABEL: @reshapes
// CHECK: kerf.transfer
// CHECK-NEXT: kerf.piece [6] out 0[d0] = in 0[d0, 1]
// CHECK-NEXT: kerf.piece [6] out 1[d0] = in 0[d0 + 2]
func.func @reshapes(%x: tensor<6x5xf32>) -> (tensor<6xf32>, tensor<6xf32>) {
  %flat = tensor.collapse_shape %x [[0, 1]] : tensor<6x5xf32> into tensor<30xf32>
  %a = kerf.slice %flat[1::5] : tensor<30xf32> -> tensor<6xf32>
  %b = kerf.slice %flat[2:8] : tensor<30xf32> -> tensor<6xf32>
  return %a, %b : tensor<6xf32>, tensor<6xf32>
}

// CHECK-LABEL: @quantized
// CHECK: quant.scast
// CHECK: kerf.transfer ins(%{{.*}} : tensor<8xi8>)
// CHECK: quant.scast
!q = !quant.uniform<u8:f32, 0.5:3>
func.func @quantized(%x: tensor<8x!q>) -> tensor<4x!q> {
  %y = kerf.slice %x[::2] : tensor<8x!q> -> tensor<4x!q>
  return %y : tensor<4x!q>
}
