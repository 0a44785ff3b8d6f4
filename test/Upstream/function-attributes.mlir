// The conversion to LLVM gives a private function external linkage, and drops
// `no_inline`.
// Once this fails, `finish` need not set the linkage, or `outline` can use
// `no_inline`.
// RUN: mlir-opt %s --convert-to-llvm | mlir-translate --mlir-to-llvmir | FileCheck %s --implicit-check-not=noinline

// CHECK: define void @f()
func.func private @f() attributes {no_inline} {
  return
}
