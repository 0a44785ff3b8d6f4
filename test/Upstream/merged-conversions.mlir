// Canonicalization merges two conversions into one, and so drops the rounding
// or the truncation between them.
// Once this fails, take the op out of `hasInexactPatterns`.
// RUN: mlir-opt %s --canonicalize | FileCheck %s

// CHECK-LABEL: @round_twice
// CHECK-NEXT: arith.sitofp %arg0 : i64 to f32
func.func @round_twice(%x: i64) -> f32 {
  %wide = arith.sitofp %x : i64 to f64
  %narrow = arith.truncf %wide : f64 to f32
  return %narrow : f32
}

// CHECK-LABEL: @signed
// CHECK-NEXT: return %arg0
func.func @signed(%x: index) -> index {
  %byte = arith.index_cast %x : index to i8
  %back = arith.index_cast %byte : i8 to index
  return %back : index
}

// CHECK-LABEL: @unsigned
// CHECK-NEXT: return %arg0
func.func @unsigned(%x: index) -> index {
  %byte = arith.index_castui %x : index to i8
  %back = arith.index_castui %byte : i8 to index
  return %back : index
}
