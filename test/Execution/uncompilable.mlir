// RUN: kerf-opt %s --split-input-file --verify-diagnostics --kerf-to-llvm

// expected-error@+1 {{cannot pass 'tensor<4xi4>' to or from C}}
func.func @sub_byte(%x: tensor<4xi4>) -> tensor<2xi4> {
  %y = kerf.slice %x[::2] : tensor<4xi4> -> tensor<2xi4>
  return %y : tensor<2xi4>
}

// -----

func.func @unknown_op(%x: tensor<4xf32>) -> tensor<4xf32> {
  // expected-error@+1 {{cannot compile 'other.op'}}
  %y = "other.op"(%x) : (tensor<4xf32>) -> tensor<4xf32>
  return %y : tensor<4xf32>
}

// -----

// expected-error@+1 {{cannot compile @forever: it is recursive}}
func.func @forever() {
  call @forever() : () -> ()
  return
}

// -----

// expected-error@+1 {{does not fit in 63 bits}}
func.func @huge(%x: tensor<4611686018427387904x2xf32>) {
  return
}

// -----

!quarter = tensor<4611686018427387904xi8>
// expected-error@+1 {{the size of all results in bytes does not fit in 63 bits}}
func.func @huge_together(%x: !quarter) -> (!quarter, !quarter) {
  return %x, %x : !quarter, !quarter
}

// -----

// expected-error@+1 {{a memref can be an argument, but not a result}}
func.func @returns_memref(%x: memref<4xf32>) -> memref<4xf32> {
  return %x : memref<4xf32>
}

// -----

// expected-error@+1 {{a strided memref in the default memory space}}
func.func @tiled(%x: memref<4xf32, affine_map<(i) -> (i floordiv 2)>>) {
  return
}

// -----

// expected-error@+1 {{a stride is negative}}
func.func @backwards(%x: memref<4xf32, strided<[-1], offset: 3>>) {
  return
}

// -----

func.func @unchecked(%x: memref<4xf32>, %i: index, %pad: f32) {
  // expected-error@+1 {{'vector.transfer_read': Kerf cannot check that it stays inside its buffers}}
  %v = vector.transfer_read %x[%i], %pad : memref<4xf32>, vector<4xf32>
  return
}

// -----

func.func @between_elements(%x: memref<4xf32, strided<[2]>>) {
  // expected-error@+1 {{since its source has a layout}}
  %v = memref.reinterpret_cast %x to offset: [0], sizes: [4], strides: [1]
      : memref<4xf32, strided<[2]>> to memref<4xf32>
  return
}

// -----

func.func @base(%x: memref<?xf32>) -> f32 {
  // expected-error@+1 {{unless only memref.reinterpret_cast uses its base}}
  %base, %offset, %size, %stride = memref.extract_strided_metadata %x
      : memref<?xf32> -> memref<f32>, index, index, index
  %y = memref.load %base[] : memref<f32>
  return %y : f32
}

// -----

memref.global "private" constant @table : memref<f32> = dense<1.0>
func.func @writes_constant(%x: f32) {
  %table = memref.get_global @table : memref<f32>
  // expected-error@+1 {{it may write to the constant @table}}
  memref.store %x, %table[] : memref<f32>
  return
}

// -----

func.func @wild_pointer() -> f32 {
  // expected-error@+1 {{expected a buffer of numbers, but found 'memref<memref<f32>>'}}
  %pointers = memref.alloca() : memref<memref<f32>>
  %x = memref.load %pointers[] : memref<memref<f32>>
  %y = memref.load %x[] : memref<f32>
  return %y : f32
}

// -----

func.func @poison() -> f32 {
  // expected-error@+1 {{'ub.poison': Kerf cannot check}}
  %x = ub.poison : memref<f32>
  %y = memref.load %x[] : memref<f32>
  return %y : f32
}
