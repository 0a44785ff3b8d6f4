func.func @odd() -> tensor<3xi32> {
  %x = arith.constant dense<[0, 1, 2, 3, 4, 5]> : tensor<6xi32>
  %y = kerf.slice %x[::-2] : tensor<6xi32> -> tensor<3xi32>
  return %y : tensor<3xi32>
}
