// The lowering of `scf.index_switch` looks only at the low 32 bits of the
// index.
// Once this fails, and so does index-switch-input.mlir, delete
// `replaceWithBranches`.
// RUN: cat %s | %run | FileCheck %s

func.func @choose(%index: index) -> i32 {
  %result = scf.index_switch %index -> i32
  case 0 {
    %one = arith.constant 1 : i32
    scf.yield %one : i32
  }
  default {
    %two = arith.constant 2 : i32
    scf.yield %two : i32
  }
  return %result : i32
}

// The right answer is 2.
// CHECK: {{^}}1
func.func @main() -> i32 {
  %index = arith.constant 0x100000000 : index
  %result = call @choose(%index) : (index) -> i32
  return %result : i32
}
