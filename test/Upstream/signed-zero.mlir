// `--arith-expand` takes -0 for +0 in a maximum.
// Once this fails, `ExpandArithmeticPass` can call that pass instead of
// `expand`.
// RUN: mlir-opt %s --arith-expand | %run | FileCheck %s

func.func @maximum(%a: f32, %b: f32) -> f32 {
  %result = arith.maximumf %a, %b : f32
  return %result : f32
}

// The right answer is 0, and these are the bits of -0.
// CHECK: -2147483648
func.func @main() -> i32 {
  %positive = arith.constant 0.0 : f32
  %negative = arith.constant -0.0 : f32
  %result = call @maximum(%positive, %negative) : (f32, f32) -> f32
  %bits = arith.bitcast %result : f32 to i32
  return %bits : i32
}
