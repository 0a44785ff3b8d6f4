// The lowering of `quant.qcast` neither rounds nor clamps.
// Once this fails, delete `lowerQuantCasts`.
// RUN: mlir-opt %s --lower-quant-ops | FileCheck %s

// CHECK: %[[SCALED:.*]] = arith.divf
// CHECK: %[[STORED:.*]] = arith.fptosi %[[SCALED]]
// CHECK: quant.scast %[[STORED]]
func.func @f(%x: f32) -> !quant.uniform<i8:f32, 2.0> {
  %y = quant.qcast %x : f32 to !quant.uniform<i8:f32, 2.0>
  return %y : !quant.uniform<i8:f32, 2.0>
}
