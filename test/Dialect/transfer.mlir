// RUN: kerf-opt %s --split-input-file --verify-diagnostics > %t.mlir
// RUN: FileCheck %s < %t.mlir
// RUN: kerf-opt %t.mlir --split-input-file --mlir-print-op-generic | kerf-opt --split-input-file | FileCheck %s

// CHECK-LABEL: @tensors
// CHECK: kerf.transfer ins(%arg0 : tensor<?x6xf32>) outs(%arg1 : tensor<?x3xf32>) extents(%arg2) [s0, 6, s0, 3] {
// CHECK-NEXT: kerf.piece(%arg2, %arg3) [s0, 3] out 0[d0, d1] = in 0[d0, d1 * s1 + 5]
// CHECK-NEXT: } -> tensor<?x3xf32>
func.func @tensors(%x: tensor<?x6xf32>, %y: tensor<?x3xf32>, %n: index, %step: index) -> tensor<?x3xf32> {
  %r = kerf.transfer ins(%x : tensor<?x6xf32>) outs(%y : tensor<?x3xf32>) extents(%n) [s0, 6, s0, 3] {
    kerf.piece(%n, %step) [s0, 3] out 0[d0, d1] = in 0[d0, d1 * s1 + 5]
  } -> tensor<?x3xf32>
  return %r : tensor<?x3xf32>
}

// CHECK-LABEL: @memrefs
// CHECK: kerf.piece [] out 1[] = in 0[23]
func.func @memrefs(%x: memref<4x6xi8, strided<[?, 1]>>, %y: memref<4xi8>, %z: memref<i8>) {
  kerf.transfer ins(%x : memref<4x6xi8, strided<[?, 1]>>) outs(%y, %z : memref<4xi8>, memref<i8>) {
    kerf.piece [4] out 0[d0] = in 0[3 - d0, 0]
    kerf.piece [] out 1[] = in 0[23]
  }
  return
}

// CHECK-LABEL: @conversion
// CHECK: kerf.transfer ins(%arg0, %arg1 : memref<4xf32>, f32)
// CHECK-NEXT: kerf.piece [4] out 0[d0] = in 1[]
// CHECK-NEXT: kerf.piece [4] out 0[d0 + 4] = in 0[d0], in 1[] {
// CHECK: kerf.yield %{{.*}} : f32
func.func @conversion(%x: memref<4xf32>, %scale: f32, %y: memref<8xf32>) {
  kerf.transfer ins(%x, %scale : memref<4xf32>, f32) outs(%y : memref<8xf32>) {
    kerf.piece [4] out 0[d0] = in 1[]
    kerf.piece [4] out 0[d0 + 4] = in 0[d0], in 1[] {
    ^bb0(%a: f32, %b: f32):
      %product = arith.mulf %a, %b : f32
      kerf.yield %product : f32
    }
  }
  return
}

// -----

func.func @f(%x: memref<4x6xi8>, %y: memref<4xi8>) {
  kerf.transfer ins(%x : memref<4x6xi8>) outs(%y : memref<4xi8>) {
    // expected-error @below {{is out of bounds}}
    kerf.piece [4] out 0[d0] = in 0[d0, d0 * 2]
  }
  return
}

// -----

func.func @f(%x: memref<4x6xi8>, %y: memref<4xi8>) {
  kerf.transfer ins(%x : memref<4x6xi8>) outs(%y : memref<4xi8>) {
    // expected-error @below {{is out of bounds}}
    kerf.piece [4] out 0[d0] = in 0[2 - d0, 0]
  }
  return
}

// -----

func.func @f(%x: memref<4x6xi8>, %y: memref<4xi8>) {
  kerf.transfer ins(%x : memref<4x6xi8>) outs(%y : memref<4xi8>) {
    // expected-error @below {{is out of bounds}}
    kerf.piece [5] out 0[d0] = in 0[d0]
  }
  return
}

// -----

func.func @f(%x: memref<4x6xi8>, %y: memref<4xi8>) {
  kerf.transfer ins(%x : memref<4x6xi8>) outs(%y : memref<4xi8>) {
    // expected-error @below {{is out of bounds}}
    kerf.piece [2] out 0[d0] = in 0[d0 * 9223372036854775807 + 1]
  }
  return
}

// -----

func.func @f(%x: memref<4x6xi8>, %y: memref<4xi8>) {
  kerf.transfer ins(%x : memref<4x6xi8>) outs(%y : memref<4xi8>) {
    // expected-error @below {{is out of bounds}}
    kerf.piece [-1] out 0[d0] = in 0[d0]
  }
  return
}

// -----

func.func @f(%x: memref<4x6xi8>, %y: memref<4xi8>) {
  kerf.transfer ins(%x : memref<4x6xi8>) outs(%y : memref<4xi8>) {
    // expected-error @below {{names source 1, but the transfer has 1}}
    kerf.piece [4] out 0[d0] = in 1[d0]
  }
  return
}

// -----

func.func @f(%x: memref<4x6xi8>, %y: memref<4xi8>) {
  kerf.transfer ins(%x : memref<4x6xi8>) outs(%y : memref<4xi8>) {
    // expected-error @below {{names destination -1}}
    kerf.piece [4] out -1[d0] = in 0[d0]
  }
  return
}

// -----

func.func @f(%x: memref<4x6xi8>, %y: memref<4xi8>) {
  kerf.transfer ins(%x : memref<4x6xi8>) outs(%y : memref<4xi8>) {
    // expected-error @below {{expects one index, or one for each axis}}
    kerf.piece [4] out 0[d0] = in 0[d0, 0, 0]
  }
  return
}

// -----

func.func @f(%x: memref<4x6xi8>, %y: memref<4xi8>) {
  kerf.transfer ins(%x : memref<4x6xi8>) outs(%y : memref<4xi8>) {
    // expected-error @below {{expects only sums and products in a position}}
    kerf.piece [4] out 0[d0] = in 0[d0 floordiv 2]
  }
  return
}

// -----

func.func @f(%x: memref<4x6xi8>, %y: memref<4xi8>) {
  kerf.transfer ins(%x : memref<4x6xi8>) outs(%y : memref<4xi8>) {
    // expected-error @below {{use of undeclared identifier}}
    kerf.piece [4] out 0[d1] = in 0[d0]
  }
  return
}

// -----

func.func @f(%x: memref<4xi16>, %y: memref<4xi8>) {
  kerf.transfer ins(%x : memref<4xi16>) outs(%y : memref<4xi8>) {
    // expected-error @below {{cannot turn elements of type 'i16' into 'i8' without a body}}
    kerf.piece [4] out 0[d0] = in 0[d0]
  }
  return
}

// -----

func.func @f(%x: tensor<4xi8>, %y: memref<4xi8>) {
  // expected-error @below {{expects either tensors or memrefs}}
  kerf.transfer ins(%x : tensor<4xi8>) outs(%y : memref<4xi8>) {}
  return
}

// -----

func.func @f(%x: memref<4xi8>, %y: memref<4xi8>) {
  // expected-error @below {{expects 2 extents, but found 1}}
  kerf.transfer ins(%x : memref<4xi8>) outs(%y : memref<4xi8>) extents [4] {}
  return
}

// -----

func.func @f(%x: memref<4xi8>, %y: memref<4xi8>) {
  // expected-error @below {{expects only kerf.piece in its body}}
  kerf.transfer ins(%x : memref<4xi8>) outs(%y : memref<4xi8>) {
    memref.copy %x, %y : memref<4xi8> to memref<4xi8>
  }
  return
}

// -----

func.func @f(%x: memref<4xi8>, %y: memref<4xi8>) {
  kerf.transfer ins(%x : memref<4xi8>) outs(%y : memref<4xi8>) {
    // expected-error @below {{expects a body with arguments of type 'i8'}}
    kerf.piece [4] out 0[d0] = in 0[d0] {
    ^bb0(%a: i8, %b: i8):
      kerf.yield %a : i8
    }
  }
  return
}

// -----

func.func @f(%x: memref<4xi8>, %y: memref<4xi8>) {
  kerf.transfer ins(%x : memref<4xi8>) outs(%y : memref<4xi8>) {
    // expected-error @below {{expects a body that yields 'i8'}}
    kerf.piece [4] out 0[d0] = in 0[d0] {
    ^bb0(%a: i8):
      %wide = arith.extsi %a : i8 to i16
      kerf.yield %wide : i16
    }
  }
  return
}

// -----

func.func @f(%x: memref<4xi8>, %y: memref<4xi8>) {
  kerf.transfer ins(%x : memref<4xi8>) outs(%y : memref<4xi8>) {
    // expected-error @below {{is out of bounds}}
    kerf.piece [4] out 0[d0] = in 0[d0], in 0[d0 + 1] {
    ^bb0(%a: i8, %b: i8):
      kerf.yield %b : i8
    }
  }
  return
}

// -----

func.func @f(%x: memref<4xi8>, %y: memref<4xi8>) {
  kerf.transfer ins(%x : memref<4xi8>) outs(%y : memref<4xi8>) {
    kerf.piece [4] out 0[d0] = in 0[d0] {
    ^bb0(%a: i8):
      // expected-error @below {{cannot be in the body of a kerf.piece}}
      %may_trap = arith.remsi %a, %a : i8
      kerf.yield %may_trap : i8
    }
  }
  return
}

// -----

func.func @f(%x: memref<4xi8>, %y: memref<4xi8>) {
  kerf.transfer ins(%x : memref<4xi8>) outs(%y : memref<4xi8>) {
    kerf.piece [4, 4] out 0[d0] = in 0[d1], in 0[d0] {
    ^bb0(%a: i8, %b: i8):
      // expected-error @below {{expects a dimension of the box that no other op picks}}
      kerf.pick 2 = %b : i8
      kerf.yield %a : i8
    }
  }
  return
}

// -----

func.func @f(%x: memref<4xi8>, %y: memref<4xi8>) {
  kerf.transfer ins(%x : memref<4xi8>) outs(%y : memref<4xi8>) {
    // expected-error @below {{computes an index from an element whose position is picked}}
    kerf.piece [4, 4] out 0[d0] = in 0[d1], in 0[d0] {
    ^bb0(%a: i8, %b: i8):
      kerf.pick 1 = %a : i8
      kerf.yield %b : i8
    }
  }
  return
}

// -----

func.func @f(%x: memref<4xi8>, %y: memref<4xi8>) {
  kerf.transfer ins(%x : memref<4xi8>) outs(%y : memref<4xi8>) {
    kerf.piece [4, 4] out 0[d0] = in 0[d1], in 0[d0] {
    ^bb0(%a: i8, %b: i8):
      kerf.pick 1 = %b : i8
      // expected-error @below {{can only be used for the element that a scatter stores}}
      %old = kerf.replaced : i8
      kerf.yield %old : i8
    }
  }
  return
}
