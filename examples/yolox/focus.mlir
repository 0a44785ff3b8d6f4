// The stride-2 slices at the front of YOLOX-Nano, with the parameters of its
// TFLite export. Of a 416 x 416 image, they take the odd rows, and of those the
// even and the odd columns.
func.func @focus(%image: tensor<1x3x416x416xf32>)
    -> (tensor<1x3x208x208xf32>, tensor<1x3x208x208xf32>) {
  %rows = kerf.strided_slice %image
      begin [0, 0, 1, 0] end [1, 3, 416, 416] stride [1, 1, 2, 1]
      : tensor<1x3x416x416xf32> -> tensor<1x3x208x416xf32>
  %even = kerf.strided_slice %rows
      begin [0, 0, 0, 0] end [1, 3, 208, 416] stride [1, 1, 1, 2]
      : tensor<1x3x208x416xf32> -> tensor<1x3x208x208xf32>
  %odd = kerf.strided_slice %rows
      begin [0, 0, 0, 1] end [1, 3, 208, 416] stride [1, 1, 1, 2]
      : tensor<1x3x208x416xf32> -> tensor<1x3x208x208xf32>
  return %even, %odd : tensor<1x3x208x208xf32>, tensor<1x3x208x208xf32>
}
