// What kerf-lower-copies must leave exactly as it is.
// RUN: kerf-opt %s -o %t.before
// RUN: kerf-opt %s --kerf-lower-copies -o %t.after
// RUN: diff %t.before %t.after

func.func @no_copy(%x: memref<8xf32>, %i: index) -> f32 {
  %unused = arith.addi %i, %i : index
  %a = memref.load %x[%i] : memref<8xf32>
  %b = memref.load %x[%i] : memref<8xf32>
  %sum = arith.addf %a, %b : f32
  return %sum : f32
}

func.func @skipped_ops(%x: memref<64x48xf32>, %y: memref<48x64xf32>) {
  linalg.transpose ins(%x : memref<64x48xf32>) outs(%y : memref<48x64xf32>) permutation = [1, 0] {kerf.skip}
  kerf.transfer ins(%x : memref<64x48xf32>) outs(%y : memref<48x64xf32>) attributes {kerf.skip} {
    kerf.piece [48, 64] out 0[d0, d1] = in 0[d1, d0]
  }
  scf.execute_region {
    linalg.transpose ins(%x : memref<64x48xf32>) outs(%y : memref<48x64xf32>) permutation = [1, 0]
    scf.yield
  } {kerf.skip}
  return
}

func.func @skipped_function(%x: memref<64x48xf32>, %y: memref<48x64xf32>)
    attributes {kerf.skip, kerf.costs = "band-rows=16"} {
  kerf.transfer ins(%x : memref<64x48xf32>) outs(%y : memref<48x64xf32>) {
    kerf.piece [48, 64] out 0[d0, d1] = in 0[d1, d0]
  }
  return
}

module attributes {kerf.skip} {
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
    linalg.transpose ins(%x : memref<64x48xf32>) outs(%y : memref<48x64xf32>) permutation = [1, 0]
    gpu.terminator
  }
  return
}

func.func @other_space(%x: memref<64xf32, strided<[2]>, 3>, %y: memref<64xf32>) {
  memref.copy %x, %y : memref<64xf32, strided<[2]>, 3> to memref<64xf32>
  return
}

// LLVM turns this into one load and one store, and may keep it in a register.
func.func @tiny(%x: memref<4xf32>) {
  %y = memref.alloca() : memref<4xf32>
  memref.copy %x, %y : memref<4xf32> to memref<4xf32>
  return
}

module attributes {llvm.target_triple = "riscv64-unknown-linux-gnu"} {
  func.func @f(%x: memref<64x48xf32>, %y: memref<48x64xf32>) {
    linalg.transpose ins(%x : memref<64x48xf32>) outs(%y : memref<48x64xf32>) permutation = [1, 0]
    return
  }
}
