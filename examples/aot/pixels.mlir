func.func @bgra_to_rgb(%x: tensor<48x64x4xui8>) -> tensor<48x64x3xui8> {
  %y = kerf.slice %x[..., 2::-1] : tensor<48x64x4xui8> -> tensor<48x64x3xui8>
  return %y : tensor<48x64x3xui8>
}
