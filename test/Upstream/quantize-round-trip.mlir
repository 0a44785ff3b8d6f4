// To quantize and dequantize folds to nothing, although it rounds.
// Once this fails, the importer's `readReals` can use upstream's casts.
// RUN: mlir-opt %s --canonicalize | FileCheck %s

// CHECK: return %arg0
func.func @f(%x: f32) -> f32 {
  %stored = quant.qcast %x : f32 to !quant.uniform<i8:f32, 2.0>
  %y = quant.dcast %stored : !quant.uniform<i8:f32, 2.0> to f32
  return %y : f32
}
