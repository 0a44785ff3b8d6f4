// RUN: kerf-opt %s --split-input-file --verify-diagnostics --kerf-to-llvm

func.func @names_the_user_of_a_constant(%x: tensor<2xf32>) -> tensor<2xf32> {
  %0 = "tf.Const"() {value = dense<2.0> : tensor<2xf32>} : () -> tensor<2xf32>
  // expected-error @+1 {{cannot compile 'tf.Mul'}}
  %1 = "tf.Mul"(%x, %0) : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
  return %1 : tensor<2xf32>
}

// -----

func.func @elided() -> tensor<2xf32> {
  // expected-error @+1 {{cannot compile 'onnx.Constant': its value was elided}}
  %0 = onnx.Constant dense_resource<__elided__> : tensor<2xf32>
  %1 = kerf.slice %0[::-1] : tensor<2xf32> -> tensor<2xf32>
  onnx.Return %1 : tensor<2xf32>
}
