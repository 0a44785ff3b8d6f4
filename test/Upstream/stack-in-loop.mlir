// `--promote-buffers-to-stack` leaves an allocation in its loop, where it takes
// more of the stack in each iteration.
// Once this fails, delete `hoistAllocas`.
// RUN: mlir-opt %s --promote-buffers-to-stack | FileCheck %s --implicit-check-not=alloca_scope

// CHECK: scf.for
// CHECK: memref.alloca
func.func @f(%value: i32, %begin: index, %end: index, %step: index) {
  scf.for %i = %begin to %end step %step {
    %cell = memref.alloc() : memref<i32>
    memref.store %value, %cell[] : memref<i32>
  }
  return
}
