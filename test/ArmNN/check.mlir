// RUN: kerf-opt %s --kerf-check-armnn --verify-diagnostics

func.func @descriptors(%x: tensor<4xf32>, %none: tensor<0xf32>, %scalar: tensor<f32>) {
  %fine = kerf.strided_slice %x begin [3] end [4] stride [1] shrink_axis_mask 1 : tensor<4xf32> -> tensor<f32>
  // expected-warning @+1 {{Arm NN clamps the begin 4 on axis 0 to index 3, and so takes elements where there should be none}}
  %0 = kerf.strided_slice %x begin [4] end [4] stride [1] : tensor<4xf32> -> tensor<0xf32>
  // expected-warning @+1 {{refuses to shrink axis 0, because its begin 2 and end 0 are more than 1 apart}}
  %1 = kerf.strided_slice %x begin [2] end [0] stride [1] shrink_axis_mask 1 : tensor<4xf32> -> tensor<f32>
  // expected-warning @+1 {{honours begin_mask on the shrinking axis 0, and so takes index 0 instead of 2}}
  %2 = kerf.strided_slice %x begin [2] end [3] stride [1] begin_mask 1 shrink_axis_mask 1 : tensor<4xf32> -> tensor<f32>
  // expected-warning @+1 {{ignores new_axis_mask, and so gives a result of shape [4]}}
  %3 = kerf.strided_slice %x begin [0] end [4] stride [1] new_axis_mask 1 : tensor<4xf32> -> tensor<1x4xf32>
  // expected-warning @+1 {{ignores ellipsis_mask, and so gives other elements of shape [4]}}
  %4 = kerf.strided_slice %x begin [3] end [-5] stride [-1] ellipsis_mask 1 : tensor<4xf32> -> tensor<4xf32>
  // expected-warning @+1 {{overflows 32 bits with the stride 2147483647 on axis 0}}
  %5 = kerf.strided_slice %x begin [0] end [4] stride [2147483647] : tensor<4xf32> -> tensor<1xf32>
  // expected-warning @+1 {{cannot hold end[0] = 4294967296 in 32 bits}}
  %6 = kerf.strided_slice %x begin [0] end [4294967296] stride [1] : tensor<4xf32> -> tensor<4xf32>
  // expected-warning @+1 {{takes a stray element as it reverses the empty axis 0}}
  %7 = kerf.strided_slice %none begin [0] end [0] stride [-1] begin_mask 1 end_mask 1 : tensor<0xf32> -> tensor<0xf32>
  // expected-warning @+1 {{crashes on an input of rank 0}}
  %8 = kerf.strided_slice %scalar begin [] end [] stride [] : tensor<f32> -> tensor<f32>
  return
}

func.func @other_ops(%x: tensor<4x6x!quant.uniform<u8:f32, 0.5:3>>, %y: tensor<4xf16>, %ints: tensor<4xi32>,
                     %deep: tensor<2x2x2x2x2xf32>, %batch: tensor<?xf32>, %huge: tensor<65536x8192xf32>, %i: index) {
  %fine = kerf.slice %x[..., -1] : tensor<4x6x!quant.uniform<u8:f32, 0.5:3>> -> tensor<4x!quant.uniform<u8:f32, 0.5:3>>
  %mirror = kerf.window %y starts [3] counts [4] steps [-1] axes [0] : tensor<4xf16> -> tensor<4xf16>
  %element = kerf.window %y starts [0] counts [1] steps [1] axes [] : tensor<4xf16> -> tensor<f16>
  // expected-warning @+1 {{clamps the begin 9 on axis 0}}
  %0 = kerf.slice %y[9:] : tensor<4xf16> -> tensor<0xf16>
  // expected-warning @+1 {{Arm NN cannot take this slice: [D3]}}
  %1 = kerf.slice %ints[1:] : tensor<4xi32> -> tensor<3xi32>
  // expected-warning @+1 {{[D6] the input has rank 5}}
  %2 = kerf.slice %deep[0] : tensor<2x2x2x2x2xf32> -> tensor<2x2x2x2xf32>
  // expected-warning @+1 {{it adds an axis}}
  %3 = kerf.slice %y[newaxis] : tensor<4xf16> -> tensor<1x4xf16>
  // expected-warning @+1 {{has no static shape}}
  %4 = kerf.slice %batch[1:] : tensor<?xf32> -> tensor<?xf32>
  // expected-warning @+1 {{its indices are known only at run time}}
  %5 = kerf.slice %y[%i] : tensor<4xf16> -> tensor<f16>
  // expected-warning @+1 {{with 32-bit offsets}}
  %6 = kerf.slice %huge[1] : tensor<65536x8192xf32> -> tensor<8192xf32>
  %c9 = arith.constant 9 : index
  // expected-warning @+1 {{it faults: slice index is out of range on axis 0}}
  %7 = kerf.slice %y[%c9] : tensor<4xf16> -> tensor<f16>
  // expected-warning @+1 {{it is out of bounds on axis 0}}
  %8 = kerf.window %y starts [%c9] counts [1] steps [1] axes [] : tensor<4xf16> -> tensor<f16>
  return
}
