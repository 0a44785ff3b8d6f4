func.func @reverse(%x: tensor<64xi32>) -> tensor<64xi32> {
  %y = kerf.slice %x[::-1] : tensor<64xi32> -> tensor<64xi32>
  return %y : tensor<64xi32>
}

// CHECK-DAG: @reverse(%{{.*}}: memref<64xi32>)
// CHECK-DAG: {{vector.shuffle|llvm.shufflevector}}
// CHECK-DAG: libc.so
