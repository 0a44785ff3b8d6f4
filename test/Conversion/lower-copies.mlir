// Which copies get vector code, for which CPU, and in which dialects.
// RUN: kerf-opt %s --split-input-file --kerf-lower-copies \
// RUN:   | FileCheck %s --implicit-check-not=kerf. --implicit-check-not=pointer_as_index --implicit-check-not=affine.
// RUN: kerf-opt %s --split-input-file --kerf-lower-copies=target=x86_64-linux-gnu | not grep '"generic"'
// RUN: not kerf-opt %s --split-input-file --kerf-lower-copies=target=abacus 2>&1 | FileCheck %s --check-prefix=UNKNOWN
// RUN: kerf-opt %s --split-input-file --kerf-lower-copies --mlir-pass-statistics -o %t 2>&1 | FileCheck %s --check-prefix=COUNTS
// RUN: kerf-opt %s --split-input-file --kerf-lower-copies -o %t 2>&1 | count 0

// UNKNOWN: error: unknown target 'abacus'

// The module names the target, also for the modules in it. An LLVM function
// holds only LLVM's ops, and the host's function none.
// CHECK-LABEL: func.func @stated_target
// CHECK-NOT: llvm.
// CHECK: return
// CHECK: llvm.func internal @sweep.0{{.*}}["target-cpu", "generic"]
// CHECK-NOT: {{(arith|cf|math|scf)\.}}
// CHECK: llvm.return
// COUNTS: LowerCopiesPass
// COUNTS-NEXT: (S) 1 upstream-copies
// COUNTS-NEXT: (S) 2 transfers
// COUNTS-NEXT: (S) 0 plain-transfers
// COUNTS-NEXT: (S) 2 sweeps
// COUNTS-NEXT: (S) 24576 bytes
module attributes {llvm.target_triple = "aarch64-unknown-linux-gnu"} {
  module {
    func.func @stated_target(%x: memref<64x48xf32>, %y: memref<48x64xf32>) {
      kerf.transfer ins(%x : memref<64x48xf32>) outs(%y : memref<48x64xf32>) {
        kerf.piece [48, 64] out 0[d0, d1] = in 0[d1, d0] {
        ^bb0(%element: f32):
          %root = math.sqrt %element : f32
          %sum = arith.addf %root, %element : f32
          kerf.yield %sum : f32
        }
      }
      linalg.transpose ins(%x : memref<64x48xf32>) outs(%y : memref<48x64xf32>) permutation = [1, 0]
      return
    }
  }
}

// -----

// CHECK-LABEL: gpu.module @device
// CHECK: scf.for
// CHECK-NOT: call
// CHECK-LABEL: func.func @launch
// CHECK: gpu.launch
// CHECK: scf.for
// CHECK-NOT: call
// COUNTS: (S) 0 transfers
// COUNTS-NEXT: (S) 2 plain-transfers
gpu.module @device {
  func.func @f(%x: memref<64x48xf32>, %y: memref<48x64xf32>) {
    kerf.transfer ins(%x : memref<64x48xf32>) outs(%y : memref<48x64xf32>) {
      kerf.piece [48, 64] out 0[d0, d1] = in 0[d1, d0]
    }
    return
  }
}

func.func @launch(%x: memref<64x48xf32>, %y: memref<48x64xf32>) {
  %c1 = arith.constant 1 : index
  gpu.launch blocks(%a, %b, %c) in (%d = %c1, %e = %c1, %f = %c1) threads(%g, %h, %i) in (%j = %c1, %k = %c1, %l = %c1) {
    kerf.transfer ins(%x : memref<64x48xf32>) outs(%y : memref<48x64xf32>) {
      kerf.piece [48, 64] out 0[d0, d1] = in 0[d1, d0]
    }
    gpu.terminator
  }
  return
}

// -----

// This is what bufferization leaves of an insertion that it has done in place.
// CHECK-LABEL: func.func @in_place
// CHECK-NOT: {{call|copy|scf}}
// CHECK: return
func.func @in_place(%x: memref<64x48xf32>, %i: index) {
  %first = arith.addi %i, %i : index
  %again = arith.addi %i, %i : index
  %from = memref.subview %x[%first, 0] [8, 40] [1, 1] : memref<64x48xf32> to memref<8x40xf32, strided<[48, 1], offset: ?>>
  %to = memref.subview %x[%again, 0] [8, 40] [1, 1] : memref<64x48xf32> to memref<8x40xf32, strided<[48, 1], offset: ?>>
  memref.copy %from, %to : memref<8x40xf32, strided<[48, 1], offset: ?>> to memref<8x40xf32, strided<[48, 1], offset: ?>>
  return
}

// CHECK-LABEL: func.func @tiny
// CHECK-NOT: call
// CHECK: return
func.func @tiny(%x: memref<3x3xi8, strided<[64, 1]>>, %y: memref<3x3xi8>) {
  memref.copy %x, %y : memref<3x3xi8, strided<[64, 1]>> to memref<3x3xi8>
  kerf.transfer ins(%x : memref<3x3xi8, strided<[64, 1]>>) outs(%y : memref<3x3xi8>) {
    kerf.piece [3, 3] out 0[d0, d1] = in 0[d1, d0]
  }
  return
}

// -----

// A target that this LLVM does not even know.
// CHECK-LABEL: func.func @foreign
// CHECK-NOT: {{call|copy}}
// CHECK: return
module attributes {llvm.target_triple = "abacus-unknown-none"} {
  func.func @foreign(%x: memref<64x48xf32>, %y: memref<48x64xf32>, %z: memref<48x64xf32, strided<[128, 2]>>) {
    kerf.transfer ins(%x : memref<64x48xf32>) outs(%y : memref<48x64xf32>) {
      kerf.piece [48, 64] out 0[d0, d1] = in 0[d1, d0]
    }
    memref.copy %y, %z : memref<48x64xf32> to memref<48x64xf32, strided<[128, 2]>>
    return
  }
}
