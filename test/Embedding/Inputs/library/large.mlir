func.func @flip(%x: tensor<1024x256xi32>) -> tensor<1024x256xi32> {
  %y = kerf.slice %x[::-1] : tensor<1024x256xi32> -> tensor<1024x256xi32>
  return %y : tensor<1024x256xi32>
}
