// RUN: kerf-opt %s --split-input-file --verify-diagnostics

func.func @underflow(%x: tensor<4xf32>) {
  // expected-error@+1 {{takes 3 indices from 3 in steps of -2, which leaves axis 0}}
  %y = kerf.window %x starts [3] counts [3] steps [-2] axes [0] : tensor<4xf32> -> tensor<3xf32>
  return
}

// -----

func.func @last_index_wraps_around(%x: tensor<4xf32>) {
  // expected-error@+1 {{which leaves axis 0}}
  %y = kerf.window %x starts [3] counts [3] steps [9223372036854775807] axes [0] : tensor<4xf32> -> tensor<3xf32>
  return
}

// -----

func.func @zero_step(%x: tensor<4xf32>) {
  // expected-error@+1 {{has step 0 on axis 0}}
  %y = kerf.window %x starts [0] counts [2] steps [0] axes [0] : tensor<4xf32> -> tensor<2xf32>
  return
}

// -----

func.func @drops_elements(%x: tensor<4xf32>) {
  // expected-error@+1 {{drops axis 0, whose count is not 1}}
  %y = kerf.window %x starts [0] counts [2] steps [1] axes [] : tensor<4xf32> -> tensor<f32>
  return
}

// -----

func.func @transposes(%x: tensor<2x2xf32>) {
  // expected-error@+1 {{expects increasing axes below 2, but found 0}}
  %y = kerf.window %x starts [0, 0] counts [2, 2] steps [1, 1] axes [1, 0] : tensor<2x2xf32> -> tensor<2x2xf32>
  return
}

// -----

func.func @too_few_starts(%x: tensor<2x2xf32>) {
  // expected-error@+1 {{expected 2 start values, got 1}}
  %y = kerf.window %x starts [0] counts [2, 2] steps [1, 1] axes [0, 1] : tensor<2x2xf32> -> tensor<2x2xf32>
  return
}

// -----

func.func @shape(%x: tensor<4xf32>) {
  // expected-error@+1 {{but the counts give 'tensor<2xf32>'}}
  %y = kerf.window %x starts [0] counts [2] steps [1] axes [0] : tensor<4xf32> -> tensor<?xf32>
  return
}

// -----

func.func @converts(%x: tensor<4xf32>) {
  // expected-error@+1 {{cannot turn elements of type 'f32' into 'i32'}}
  %y = kerf.window %x starts [0] counts [2] steps [1] axes [0] : tensor<4xf32> -> tensor<2xi32>
  return
}
