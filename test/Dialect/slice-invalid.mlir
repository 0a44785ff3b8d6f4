// RUN: kerf-opt %s --split-input-file --verify-diagnostics

func.func @d10(%x: tensor<4xi32>) {
  // expected-error@+1 {{[D10] the step of subscript 0 is 0}}
  %y = kerf.slice %x[::0] : tensor<4xi32> -> tensor<4xi32>
  return
}

// -----

func.func @s1(%x: tensor<4xi32>) {
  // expected-error@+1 {{[S1] there are 2 ellipses}}
  %y = kerf.slice %x[..., ...] : tensor<4xi32> -> tensor<4xi32>
  return
}

// -----

func.func @s2(%x: tensor<4xi32>) {
  // expected-error@+1 {{[S2] the subscripts consume 2 axes, but the input has rank 1}}
  %y = kerf.slice %x[:, newaxis, 0] : tensor<4xi32> -> tensor<4xi32>
  return
}

// -----

func.func @s3(%x: tensor<?x4xi32>) {
  // expected-error@+1 {{[S3] index 4 is outside [-4, 4) on axis 1}}
  %y = kerf.slice %x[9, 4] : tensor<?x4xi32> -> tensor<i32>
  return
}

// -----

func.func @s5(%x: tensor<?x4xi32>) {
  // expected-error@+1 {{[S5] the result type is 'tensor<?x4xi32>', but the slice gives 'tensor<?x2xi32>'}}
  %y = kerf.slice %x[:, ::2] : tensor<?x4xi32> -> tensor<?x4xi32>
  return
}

// -----

func.func @element_type(%x: tensor<4xi32>) {
  // expected-error@+1 {{the result's element type is 'ui32', but the slice gives 'i32'}}
  %y = kerf.slice %x[] : tensor<4xi32> -> tensor<4xui32>
  return
}

// -----

func.func @vector_elements(%x: tensor<4xvector<2xf32>>) {
  // expected-error@+1 {{but found 'vector<2xf32>'}}
  %y = kerf.slice %x[] : tensor<4xvector<2xf32>> -> tensor<4xvector<2xf32>>
  return
}

// -----

!big = tensor<1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1x1xi8>
func.func @rank(%x: !big) {
  // expected-error@+1 {{supports ranks up to 64, but found rank 65}}
  %y = kerf.slice %x[] : !big -> !big
  return
}

// -----

!q = !quant.uniform<i8:f32:0, {0.5, 0.25}>
func.func @scales_must_follow(%x: tensor<2x!q>) {
  // expected-error@+1 {{but the slice gives '!quant.uniform<i8:f32:0, {2.500000e-01,5.000000e-01}>'}}
  %y = kerf.slice %x[::-1] : tensor<2x!q> -> tensor<2x!q>
  return
}

// -----

!q = !quant.uniform<i8:f32:0, {0.5, 0.25}>
func.func @no_scales_left(%x: tensor<2x!q>) {
  // expected-error@+1 {{quantized along axis 0, so the selection on that axis must not be empty}}
  %y = kerf.slice %x[2:] : tensor<2x!q> -> tensor<0x!q>
  return
}

// -----

!q = !quant.uniform<i8:f32:0, {0.5, 0.25}>
func.func @scales_at_run_time(%x: tensor<2x!q>, %i: index) {
  // expected-error@+1 {{so the selection on that axis must be constant}}
  %y = kerf.slice %x[%i:] : tensor<2x!q> -> tensor<?x!q>
  return
}

// -----

func.func @missing_operand(%x: tensor<4xi32>) {
  // expected-error@+1 {{has 1 run-time integers in its subscripts, but 0 index operands}}
  %y = "kerf.slice"(%x) <{subscripts = #kerf.subscripts<[?]>}> : (tensor<4xi32>) -> tensor<i32>
  return
}

// -----

func.func @boolean(%x: tensor<4xi32>) {
  // expected-error@+1 {{expected an integer or a value, but found 'true'}}
  %y = kerf.slice %x[true] : tensor<4xi32> -> tensor<i32>
  return
}

// -----

func.func @too_large(%x: tensor<4xi32>) {
  // expected-error@+1 {{does not fit in a signed 64-bit integer}}
  %y = kerf.slice %x[:9223372036854775808] : tensor<4xi32> -> tensor<4xi32>
  return
}

// -----

func.func @nothing_between_commas(%x: tensor<4x4xi32>) {
  // expected-error@+1 {{expected a range, an index, 'newaxis' or '...'}}
  %y = kerf.slice %x[0, , 1] : tensor<4x4xi32> -> tensor<i32>
  return
}
