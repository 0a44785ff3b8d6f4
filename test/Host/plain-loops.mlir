// Transfers that get no vector code still give the right elements.
// RUN: kerf-opt %s --kerf-lower-copies -o %t.mlir
// RUN: FileCheck %s --check-prefix=IR --implicit-check-not=kerf. --implicit-check-not=llvm. < %t.mlir
// RUN: mlir-opt %t.mlir --expand-strided-metadata --lower-affine --convert-scf-to-cf --convert-math-to-llvm \
// RUN:   --convert-arith-to-llvm=index-bitwidth=32 --finalize-memref-to-llvm=index-bitwidth=32 \
// RUN:   --convert-func-to-llvm=index-bitwidth=32 --convert-cf-to-llvm=index-bitwidth=32 --reconcile-unrealized-casts -o %t.llvm
// RUN: mlir-runner %t.llvm -e space --entry-point-result=i32 | FileCheck %s --check-prefix=SPACE
// RUN: mlir-runner %t.llvm -e indices --entry-point-result=i32 | FileCheck %s --check-prefix=INDICES
// RUN: mlir-runner %t.llvm -e powers --entry-point-result=f32 | FileCheck %s --check-prefix=POWERS

// IR: scf.for

// A position that counts elements, in a view with gaps in another memory space.
// Element 3 * 8 + 5 of the result is element 99 - 29 of the view, which is
// [7, 0] there and [7, 2] in the buffer.
// SPACE: 72
func.func @space() -> i32 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %c5 = arith.constant 5 : index
  %c10 = arith.constant 10 : index
  %c12 = arith.constant 12 : index
  %plain = memref.alloca() : memref<10x12xi32>
  scf.parallel (%i, %j) = (%c0, %c0) to (%c10, %c12) step (%c1, %c1) {
    %tens = arith.muli %i, %c10 : index
    %number = arith.addi %tens, %j : index
    %word = arith.index_cast %number : index to i32
    memref.store %word, %plain[%i, %j] : memref<10x12xi32>
  }
  %x = memref.memory_space_cast %plain : memref<10x12xi32> to memref<10x12xi32, 1>
  %view = memref.subview %x[0, 2] [10, 10] [1, 1] : memref<10x12xi32, 1> to memref<10x10xi32, strided<[12, 1], offset: 2>, 1>
  %y = memref.alloca() : memref<12x8xi32>
  kerf.transfer ins(%view : memref<10x10xi32, strided<[12, 1], offset: 2>, 1>) outs(%y : memref<12x8xi32>) {
    kerf.piece [96] out 0[d0] = in 0[99 - d0]
  }
  %element = memref.load %y[%c3, %c5] : memref<12x8xi32>
  return %element : i32
}

// Only the host knows how wide an index is.
// INDICES: 97
func.func @indices() -> i32 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c200 = arith.constant 200 : index
  %x = memref.alloca() : memref<200xindex>
  scf.for %i = %c0 to %c200 step %c1 {
    memref.store %i, %x[%i] : memref<200xindex>
  }
  %y = memref.alloca() : memref<100xindex>
  %z = memref.alloca() : memref<100xindex>
  %odd = memref.subview %x[1] [100] [2] : memref<200xindex> to memref<100xindex, strided<[2], offset: 1>>
  memref.copy %odd, %y : memref<100xindex, strided<[2], offset: 1>> to memref<100xindex>
  kerf.transfer ins(%y : memref<100xindex>) outs(%z : memref<100xindex>) {
    kerf.piece [50] out 0[d0] = in 0[49 - d0]
  }
  %element = memref.load %z[%c1] : memref<100xindex>
  %word = arith.index_cast %element : index to i32
  return %word : i32
}

// The host may approximate this function in its own way.
// POWERS: 8.000000e+00
func.func @powers() -> f32 {
  %last = arith.constant 99 : index
  %three = arith.constant 3.0 : f32
  %y = memref.alloca() : memref<100xf32>
  kerf.transfer ins(%three : f32) outs(%y : memref<100xf32>) {
    kerf.piece [100] out 0[d0] = in 0[] {
    ^bb0(%x: f32):
      %power = math.exp2 %x : f32
      kerf.yield %power : f32
    }
  }
  %element = memref.load %y[%last] : memref<100xf32>
  return %element : f32
}
