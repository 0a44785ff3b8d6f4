// RUN: kerf-opt %s --split-input-file --verify-diagnostics

func.func @d1_two_inputs(%x: tensor<4xf32>) {
  // expected-error@+1 {{requires a single operand}}
  %y = "kerf.strided_slice"(%x, %x) <{begin = array<i64: 0>, end = array<i64: 4>, stride = array<i64: 1>}> : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
  return
}

// -----

func.func @d2_two_results(%x: tensor<4xf32>) {
  // expected-error@+1 {{requires one result}}
  %y:2 = "kerf.strided_slice"(%x) <{begin = array<i64: 0>, end = array<i64: 4>, stride = array<i64: 1>}> : (tensor<4xf32>) -> (tensor<4xf32>, tensor<4xf32>)
  return
}

// -----

func.func @d3_comes_before_all_later_rules(%x: tensor<4xi32>) {
  // expected-error@+1 {{[D3] the input's element type is i32}}
  %y = kerf.strided_slice %x begin [] end [] stride [0] : tensor<4xi32> -> tensor<9xf32>
  return
}

// -----

!q = !quant.uniform<i16:f32, 0.5:1>
func.func @d3_i16_with_a_zero_point(%x: tensor<4x!q>) {
  // expected-error@+1 {{[D3]}}
  %y = kerf.strided_slice %x begin [0] end [4] stride [1] : tensor<4x!q> -> tensor<4x!q>
  return
}

// -----

!q = !quant.uniform<i8:f32:0, {0.5, 0.25}>
func.func @d3_per_axis(%x: tensor<2x!q>) {
  // expected-error@+1 {{[D3]}}
  %y = kerf.strided_slice %x begin [0] end [2] stride [1] : tensor<2x!q> -> tensor<2x!q>
  return
}

// -----

func.func @d4(%x: tensor<4xf16>) {
  // expected-error@+1 {{[D4] the result's element type is bf16, but the input's is f16}}
  %y = kerf.strided_slice %x begin [0] end [4] stride [1] : tensor<4xf16> -> tensor<4xbf16>
  return
}

// -----

func.func @d5_zero_point(%x: tensor<4x!quant.uniform<u8:f32, 0.5:128>>) {
  // expected-error@+1 {{[D5] the result's zero point is 127, but the input's is 128}}
  %y = kerf.strided_slice %x begin [0] end [4] stride [1] : tensor<4x!quant.uniform<u8:f32, 0.5:128>> -> tensor<4x!quant.uniform<u8:f32, 0.5:127>>
  return
}

// -----

func.func @d5_scale(%x: tensor<4x!quant.uniform<i8:f32, 0.5>>) {
  // expected-error@+1 {{[D5] the result's scale is 0.25 as an f32, but the input's is 0.5}}
  %y = kerf.strided_slice %x begin [0] end [4] stride [1] : tensor<4x!quant.uniform<i8:f32, 0.5>> -> tensor<4x!quant.uniform<i8:f32, 0.25>>
  return
}

// -----

func.func @d6(%x: tensor<1x1x1x1x1xf32>) {
  // expected-error@+1 {{[D6] the input has rank 5, but at most 4 is allowed}}
  %y = kerf.strided_slice %x begin [0] end [1] stride [1] : tensor<1x1x1x1x1xf32> -> tensor<1xf32>
  return
}

// -----

func.func @d7(%x: tensor<1x2x3x4xf32>) {
  // expected-error@+1 {{[D7] begin has 3 entries, but the input has rank 4}}
  %y = kerf.strided_slice %x begin [0, 0, 0] end [1] stride [1] : tensor<1x2x3x4xf32> -> tensor<1xf32>
  return
}

// -----

func.func @d8(%x: tensor<2x3xf32>) {
  // expected-error@+1 {{[D8] end has 1 entry, but the input has rank 2}}
  %y = kerf.strided_slice %x begin [0, 0] end [1] stride [1] : tensor<2x3xf32> -> tensor<1xf32>
  return
}

// -----

func.func @d9(%x: tensor<2xf32>) {
  // expected-error@+1 {{[D9] stride has 2 entries, but the input has rank 1}}
  %y = kerf.strided_slice %x begin [0] end [1] stride [0, 0] : tensor<2xf32> -> tensor<1xf32>
  return
}

// -----

func.func @d10_even_on_a_new_axis(%x: tensor<2x3xf32>) {
  // expected-error@+1 {{[D10] stride[1] is 0}}
  %y = kerf.strided_slice %x begin [0, 0] end [2, 3] stride [1, 0] new_axis_mask 2 : tensor<2x3xf32> -> tensor<2x1x3xf32>
  return
}

// -----

func.func @s1_counts_bits_past_the_last_entry(%x: tensor<2xf32>) {
  // expected-error@+1 {{[S1] ellipsis_mask 9 has 2 bits set}}
  %y = kerf.strided_slice %x begin [0] end [2] stride [1] ellipsis_mask 9 : tensor<2xf32> -> tensor<2xf32>
  return
}

// -----

func.func @s3_comes_before_s4(%x: tensor<2x3xf32>) {
  // expected-error@+1 {{[S3] index -4 is outside [-3, 3) on axis 1}}
  %y = kerf.strided_slice %x begin [0, -4] end [0, 0] stride [-1, 1] shrink_axis_mask 3 : tensor<2x3xf32> -> tensor<f32>
  return
}

// -----

func.func @s4(%x: tensor<2xf32>) {
  // expected-error@+1 {{[S4] entry 0 shrinks its axis, but has the negative stride -1}}
  %y = kerf.strided_slice %x begin [1] end [0] stride [-1] shrink_axis_mask 1 : tensor<2xf32> -> tensor<f32>
  return
}

// -----

func.func @s5(%x: tensor<5xf32>) {
  // expected-error@+1 {{[S5] the result type is 'tensor<2xf32>', but the slice gives 'tensor<3xf32>'}}
  %y = kerf.strided_slice %x begin [0] end [5] stride [2] : tensor<5xf32> -> tensor<2xf32>
  return
}

// -----

func.func @unranked(%x: tensor<*xf32>) {
  // expected-error@+1 {{must be ranked tensor}}
  %y = "kerf.strided_slice"(%x) <{begin = array<i64: 0>, end = array<i64: 4>, stride = array<i64: 1>}> : (tensor<*xf32>) -> tensor<4xf32>
  return
}
