// RUN: not kerf-compile %s --target=aarch64-linux-gnu -o %t.o 2>&1 | FileCheck %s

// CHECK: error: only x86 can compute with f80
func.func @f(%x: f80) -> f80 {
  %y = arith.addf %x, %x : f80
  return %y : f80
}
