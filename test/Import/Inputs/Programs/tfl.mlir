// layout
module attributes {tfl.description = "MLIR Converted.", tfl.metadata = {CONVERSION_METADATA = "\10\00\00\00\00\00\00\00\08\00\0E\00\08\00\04\00\08\00\00\00\10\00\00\00$\00\00\00\00\00\06\00\08\00\04\00\06\00\00\00\04\00\00\00\00\00\00\00\0C\00\18\00\14\00\10\00\0C\00\04\00\0C\00\00\00p\FC/\D595K\E6\03\00\00\00\02\00\00\00\04\00\00\00\06\00\00\002.19.1\00\00", min_runtime_version = "2.1.0\00\00\00\00\00\00\00\00\00\00\00"}, tfl.schema_version = 3 : i32} {
  func.func @main(%arg0: tensor<?x4x6x8xf32>) -> (tensor<8x?x6x4xf32>, tensor<?x2x3x32xf32>, tensor<?x8x12x2xf32>, tensor<?x8x6x3xf32>) attributes {tf.entry_function = {inputs = "x", outputs = "Identity,Identity_1,Identity_2,Identity_3"}} {
    %0 = "tfl.depth_to_space"(%arg0) <{block_size = 2 : i32}> : (tensor<?x4x6x8xf32>) -> tensor<?x8x12x2xf32>
    %1 = "tfl.space_to_depth"(%arg0) <{block_size = 2 : i32}> : (tensor<?x4x6x8xf32>) -> tensor<?x2x3x32xf32>
    %2 = "tfl.pseudo_const"() <{value = dense<0> : tensor<4xi32>}> : () -> tensor<4xi32>
    %3 = "tfl.pseudo_const"() <{value = dense<[0, 0, 0, 1]> : tensor<4xi32>}> : () -> tensor<4xi32>
    %4 = "tfl.pseudo_const"() <{value = dense<1> : tensor<4xi32>}> : () -> tensor<4xi32>
    %5 = "tfl.strided_slice"(%arg0, %2, %3, %4) <{begin_mask = 15 : i32, ellipsis_mask = 0 : i32, end_mask = 7 : i32, new_axis_mask = 0 : i32, offset = false, shrink_axis_mask = 0 : i32}> : (tensor<?x4x6x8xf32>, tensor<4xi32>, tensor<4xi32>, tensor<4xi32>) -> tensor<?x4x6x1xf32>
    %6 = "tfl.pseudo_const"() <{value = dense<[1, 2, 1, 3]> : tensor<4xi32>}> : () -> tensor<4xi32>
    %7 = "tfl.tile"(%5, %6) : (tensor<?x4x6x1xf32>, tensor<4xi32>) -> tensor<?x8x6x3xf32>
    %8 = "tfl.pseudo_const"() <{value = dense<[3, 0, 2, 1]> : tensor<4xi32>}> : () -> tensor<4xi32>
    %9 = "tfl.transpose"(%arg0, %8) : (tensor<?x4x6x8xf32>, tensor<4xi32>) -> tensor<8x?x6x4xf32>
    return %9, %1, %0, %7 : tensor<8x?x6x4xf32>, tensor<?x2x3x32xf32>, tensor<?x8x12x2xf32>, tensor<?x8x6x3xf32>
  }
}
// -----
// pad
module attributes {tfl.description = "MLIR Converted.", tfl.metadata = {CONVERSION_METADATA = "\10\00\00\00\00\00\00\00\08\00\0E\00\08\00\04\00\08\00\00\00\10\00\00\00$\00\00\00\00\00\06\00\08\00\04\00\06\00\00\00\04\00\00\00\00\00\00\00\0C\00\18\00\14\00\10\00\0C\00\04\00\0C\00\00\00+VX\988\0E4\A7\03\00\00\00\02\00\00\00\04\00\00\00\06\00\00\002.19.1\00\00", min_runtime_version = "1.13.1\00\00\00\00\00\00\00\00\00\00"}, tfl.schema_version = 3 : i32} {
  func.func @main(%arg0: tensor<?x4x3xf32>) -> (tensor<?x6x5xf32>, tensor<?x7x3xf32>, tensor<?x7x6xf32>, tensor<?x12x5xf32>) attributes {tf.entry_function = {inputs = "x", outputs = "Identity,Identity_1,Identity_2,Identity_3"}} {
    %0 = "tfl.pseudo_const"() <{value = dense<[[1, 2], [3, 0], [2, 1]]> : tensor<3x2xi32>}> : () -> tensor<3x2xi32>
    %1 = "tfl.mirror_pad"(%arg0, %0) <{mode = #tfl<mirror_pad_attr REFLECT>}> : (tensor<?x4x3xf32>, tensor<3x2xi32>) -> tensor<?x7x6xf32>
    %2 = "tfl.pseudo_const"() <{value = dense<[[3, 1], [4, 4], [0, 2]]> : tensor<3x2xi32>}> : () -> tensor<3x2xi32>
    %3 = "tfl.mirror_pad"(%arg0, %2) <{mode = #tfl<mirror_pad_attr SYMMETRIC>}> : (tensor<?x4x3xf32>, tensor<3x2xi32>) -> tensor<?x12x5xf32>
    %4 = "tfl.pseudo_const"() <{value = dense<[[1, 0], [0, 2], [1, 1]]> : tensor<3x2xi32>}> : () -> tensor<3x2xi32>
    %5 = "tfl.pad"(%arg0, %4) : (tensor<?x4x3xf32>, tensor<3x2xi32>) -> tensor<?x6x5xf32>
    %6 = "tfl.pseudo_const"() <{value = dense<[[0, 0], [1, 2], [0, 0]]> : tensor<3x2xi32>}> : () -> tensor<3x2xi32>
    %7 = "tfl.pseudo_const"() <{value = dense<1.500000e+00> : tensor<f32>}> : () -> tensor<f32>
    %8 = "tfl.padv2"(%arg0, %6, %7) : (tensor<?x4x3xf32>, tensor<3x2xi32>, tensor<f32>) -> tensor<?x7x3xf32>
    return %5, %8, %1, %3 : tensor<?x6x5xf32>, tensor<?x7x3xf32>, tensor<?x7x6xf32>, tensor<?x12x5xf32>
  }
}
// -----
// broadcast
module attributes {tfl.description = "MLIR Converted.", tfl.metadata = {CONVERSION_METADATA = "\10\00\00\00\00\00\00\00\08\00\0E\00\08\00\04\00\08\00\00\00\10\00\00\00$\00\00\00\00\00\06\00\08\00\04\00\06\00\00\00\04\00\00\00\00\00\00\00\0C\00\18\00\14\00\10\00\0C\00\04\00\0C\00\00\00\0Eo\EB<\A5\D3W\D6\03\00\00\00\02\00\00\00\04\00\00\00\06\00\00\002.19.1\00\00", min_runtime_version = "1.14.0\00\00\00\00\00\00\00\00\00\00"}, tfl.schema_version = 3 : i32} {
  func.func @main(%arg0: tensor<2x1x4xf32>) -> (tensor<2x2x3x4xf32>, tensor<2x1x8xf32>, tensor<2x1x4xf32>) attributes {tf.entry_function = {inputs = "x", outputs = "Identity,Identity_1,Identity_2"}} {
    %0 = "tfl.pseudo_const"() <{value = dense<1.000000e+00> : tensor<2x2x3x4xf32>}> : () -> tensor<2x2x3x4xf32>
    %1 = tfl.mul(%arg0, %0) <{fused_activation_function = "NONE"}> : (tensor<2x1x4xf32>, tensor<2x2x3x4xf32>) -> tensor<2x2x3x4xf32>
    %2 = "tfl.pseudo_const"() <{value = dense<[2, 1, 4, 1]> : tensor<4xi32>}> : () -> tensor<4xi32>
    %3 = "tfl.reshape"(%arg0, %2) : (tensor<2x1x4xf32>, tensor<4xi32>) -> tensor<2x1x4x1xf32>
    %4 = "tfl.pseudo_const"() <{value = dense<[1, 1, 1, 2]> : tensor<4xi32>}> : () -> tensor<4xi32>
    %5 = "tfl.tile"(%3, %4) : (tensor<2x1x4x1xf32>, tensor<4xi32>) -> tensor<2x1x4x2xf32>
    %6 = "tfl.pseudo_const"() <{value = dense<[2, 1, 8]> : tensor<3xi32>}> : () -> tensor<3xi32>
    %7 = "tfl.reshape"(%5, %6) : (tensor<2x1x4x2xf32>, tensor<3xi32>) -> tensor<2x1x8xf32>
    %8 = "tfl.pseudo_const"() <{value = dense<[0, 0, 3]> : tensor<3xi32>}> : () -> tensor<3xi32>
    %9 = "tfl.pseudo_const"() <{value = dense<[2, 1, 1]> : tensor<3xi32>}> : () -> tensor<3xi32>
    %10 = "tfl.slice"(%arg0, %8, %9) : (tensor<2x1x4xf32>, tensor<3xi32>, tensor<3xi32>) -> tensor<2x1x1xf32>
    %11 = "tfl.pseudo_const"() <{value = dense<0> : tensor<3xi32>}> : () -> tensor<3xi32>
    %12 = "tfl.pseudo_const"() <{value = dense<[2, 1, 3]> : tensor<3xi32>}> : () -> tensor<3xi32>
    %13 = "tfl.slice"(%arg0, %11, %12) : (tensor<2x1x4xf32>, tensor<3xi32>, tensor<3xi32>) -> tensor<2x1x3xf32>
    %14 = "tfl.concatenation"(%10, %13) <{axis = 2 : i32, fused_activation_function = "NONE"}> : (tensor<2x1x1xf32>, tensor<2x1x3xf32>) -> tensor<2x1x4xf32>
    return %1, %7, %14 : tensor<2x2x3x4xf32>, tensor<2x1x8xf32>, tensor<2x1x4xf32>
  }
}
// -----
// batch
module attributes {tfl.description = "MLIR Converted.", tfl.metadata = {CONVERSION_METADATA = "\10\00\00\00\00\00\00\00\08\00\0E\00\08\00\04\00\08\00\00\00\10\00\00\00$\00\00\00\00\00\06\00\08\00\04\00\06\00\00\00\04\00\00\00\00\00\00\00\0C\00\18\00\14\00\10\00\0C\00\04\00\0C\00\00\00e\B8\ADW\C2\FCe\CA\03\00\00\00\02\00\00\00\04\00\00\00\06\00\00\002.19.1\00\00", min_runtime_version = "1.6.0\00\00\00\00\00\00\00\00\00\00\00"}, tfl.schema_version = 3 : i32} {
  func.func @main(%arg0: tensor<2x4x5x2xf32>, %arg1: tensor<8x2x3x1xf32>) -> (tensor<12x2x2x2xf32>, tensor<2x3x4x1xf32>) attributes {tf.entry_function = {inputs = "x,y", outputs = "Identity,Identity_1"}} {
    %0 = "tfl.pseudo_const"() <{value = dense<[2, 3]> : tensor<2xi32>}> : () -> tensor<2xi32>
    %1 = "tfl.pseudo_const"() <{value = dense<[[0, 0], [1, 0]]> : tensor<2x2xi32>}> : () -> tensor<2x2xi32>
    %2 = "tfl.space_to_batch_nd"(%arg0, %0, %1) : (tensor<2x4x5x2xf32>, tensor<2xi32>, tensor<2x2xi32>) -> tensor<12x2x2x2xf32>
    %3 = "tfl.pseudo_const"() <{value = dense<2> : tensor<2xi32>}> : () -> tensor<2xi32>
    %4 = "tfl.pseudo_const"() <{value = dense<[[1, 0], [0, 2]]> : tensor<2x2xi32>}> : () -> tensor<2x2xi32>
    %5 = "tfl.batch_to_space_nd"(%arg1, %3, %4) : (tensor<8x2x3x1xf32>, tensor<2xi32>, tensor<2x2xi32>) -> tensor<2x3x4x1xf32>
    return %2, %5 : tensor<12x2x2x2xf32>, tensor<2x3x4x1xf32>
  }
}
// -----
// gather
module attributes {tfl.description = "MLIR Converted.", tfl.metadata = {CONVERSION_METADATA = "\10\00\00\00\00\00\00\00\08\00\0E\00\08\00\04\00\08\00\00\00\10\00\00\00$\00\00\00\00\00\06\00\08\00\04\00\06\00\00\00\04\00\00\00\00\00\00\00\0C\00\18\00\14\00\10\00\0C\00\04\00\0C\00\00\00\FC\18\E9\07`\7F\F8\8F\03\00\00\00\02\00\00\00\04\00\00\00\06\00\00\002.19.1\00\00", min_runtime_version = "1.6.0\00\00\00\00\00\00\00\00\00\00\00"}, tfl.schema_version = 3 : i32} {
  func.func @main(%arg0: tensor<?x8x3xf32>) -> (tensor<?x8x3xf32>, tensor<?x2x3x3xf32>, tensor<3x4xf32>) attributes {tf.entry_function = {inputs = "x", outputs = "Identity,Identity_1,Identity_2"}} {
    %0 = "tfl.pseudo_const"() <{value = dense<[2, 1, 0]> : tensor<3xi32>}> : () -> tensor<3xi32>
    %1 = "tfl.gather"(%arg0, %0) <{axis = -1 : i32, batch_dims = 0 : i32}> : (tensor<?x8x3xf32>, tensor<3xi32>) -> tensor<?x8x3xf32>
    %2 = "tfl.pseudo_const"() <{value = dense<[[0, 1, 2], [2, 3, 4]]> : tensor<2x3xi32>}> : () -> tensor<2x3xi32>
    %3 = "tfl.gather"(%arg0, %2) <{axis = 1 : i32, batch_dims = 0 : i32}> : (tensor<?x8x3xf32>, tensor<2x3xi32>) -> tensor<?x2x3x3xf32>
    %4 = "tfl.pseudo_const"() <{value = dense<0> : tensor<3xi32>}> : () -> tensor<3xi32>
    %5 = "tfl.pseudo_const"() <{value = dense<[1, 0, 1]> : tensor<3xi32>}> : () -> tensor<3xi32>
    %6 = "tfl.pseudo_const"() <{value = dense<1> : tensor<3xi32>}> : () -> tensor<3xi32>
    %7 = "tfl.strided_slice"(%arg0, %4, %5, %6) <{begin_mask = 2 : i32, ellipsis_mask = 0 : i32, end_mask = 2 : i32, new_axis_mask = 0 : i32, offset = false, shrink_axis_mask = 5 : i32}> : (tensor<?x8x3xf32>, tensor<3xi32>, tensor<3xi32>, tensor<3xi32>) -> tensor<8xf32>
    %8 = "tfl.pseudo_const"() <{value = dense<[4, 2]> : tensor<2xi32>}> : () -> tensor<2xi32>
    %9 = "tfl.reshape"(%7, %8) : (tensor<8xf32>, tensor<2xi32>) -> tensor<4x2xf32>
    %10 = "tfl.pseudo_const"() <{value = dense<[[0, 1], [1, 2], [2, 3]]> : tensor<3x2xi32>}> : () -> tensor<3x2xi32>
    %11 = "tfl.gather"(%9, %10) <{axis = 0 : i32, batch_dims = 0 : i32}> : (tensor<4x2xf32>, tensor<3x2xi32>) -> tensor<3x2x2xf32>
    %12 = "tfl.pseudo_const"() <{value = dense<[3, 4]> : tensor<2xi32>}> : () -> tensor<2xi32>
    %13 = "tfl.reshape"(%11, %12) : (tensor<3x2x2xf32>, tensor<2xi32>) -> tensor<3x4xf32>
    return %1, %3, %13 : tensor<?x8x3xf32>, tensor<?x2x3x3xf32>, tensor<3x4xf32>
  }
}
// -----
// resize
module attributes {tfl.description = "MLIR Converted.", tfl.metadata = {CONVERSION_METADATA = "\10\00\00\00\00\00\00\00\08\00\0E\00\08\00\04\00\08\00\00\00\10\00\00\00$\00\00\00\00\00\06\00\08\00\04\00\06\00\00\00\04\00\00\00\00\00\00\00\0C\00\18\00\14\00\10\00\0C\00\04\00\0C\00\00\00{\01\8C\AE\EC\80|n\03\00\00\00\02\00\00\00\04\00\00\00\06\00\00\002.19.1\00\00", min_runtime_version = "2.3.0\00\00\00\00\00\00\00\00\00\00\00"}, tfl.schema_version = 3 : i32} {
  func.func @main(%arg0: tensor<1x3x4x2xf32>) -> (tensor<1x6x12x2xf32>, tensor<1x9x2x2xf32>) attributes {tf.entry_function = {inputs = "x", outputs = "Identity,Identity_1"}} {
    %0 = "tfl.pseudo_const"() <{value = dense<[9, 2]> : tensor<2xi32>}> : () -> tensor<2xi32>
    %1 = "tfl.resize_nearest_neighbor"(%arg0, %0) <{align_corners = false, half_pixel_centers = false}> : (tensor<1x3x4x2xf32>, tensor<2xi32>) -> tensor<1x9x2x2xf32>
    %2 = "tfl.pseudo_const"() <{value = dense<[6, 12]> : tensor<2xi32>}> : () -> tensor<2xi32>
    %3 = "tfl.resize_nearest_neighbor"(%arg0, %2) <{align_corners = false, half_pixel_centers = true}> : (tensor<1x3x4x2xf32>, tensor<2xi32>) -> tensor<1x6x12x2xf32>
    return %3, %1 : tensor<1x6x12x2xf32>, tensor<1x9x2x2xf32>
  }
}
// -----
// update
module attributes {tfl.description = "MLIR Converted.", tfl.metadata = {CONVERSION_METADATA = "\10\00\00\00\00\00\00\00\08\00\0E\00\08\00\04\00\08\00\00\00\10\00\00\00$\00\00\00\00\00\06\00\08\00\04\00\06\00\00\00\04\00\00\00\00\00\00\00\0C\00\18\00\14\00\10\00\0C\00\04\00\0C\00\00\00,x\03\A4\\\9F^\82\03\00\00\00\02\00\00\00\04\00\00\00\06\00\00\002.19.1\00\00", min_runtime_version = "2.9.0\00\00\00\00\00\00\00\00\00\00\00"}, tfl.schema_version = 3 : i32} {
  func.func @main(%arg0: tensor<3x8xf32>, %arg1: tensor<2x4xf32>, %arg2: tensor<i32>) -> tensor<3x8xf32> attributes {tf.entry_function = {inputs = "x,v,i", outputs = "Identity"}} {
    %0 = "tfl.pack"(%arg2, %arg2) <{axis = 0 : i32, values_count = 2 : i32}> : (tensor<i32>, tensor<i32>) -> tensor<2xi32>
    %1 = "tfl.dynamic_update_slice"(%arg0, %arg1, %0) : (tensor<3x8xf32>, tensor<2x4xf32>, tensor<2xi32>) -> tensor<3x8xf32>
    return %1 : tensor<3x8xf32>
  }
}
// -----
// convert
module attributes {tfl.description = "MLIR Converted.", tfl.metadata = {CONVERSION_METADATA = "\10\00\00\00\00\00\00\00\08\00\0E\00\08\00\04\00\08\00\00\00\10\00\00\00$\00\00\00\00\00\06\00\08\00\04\00\06\00\00\00\04\00\00\00\00\00\00\00\0C\00\18\00\14\00\10\00\0C\00\04\00\0C\00\00\00H\95\B7?\EB\AE\A1=\03\00\00\00\02\00\00\00\04\00\00\00\06\00\00\002.19.1\00\00", min_runtime_version = "1.6.0\00\00\00\00\00\00\00\00\00\00\00"}, tfl.schema_version = 3 : i32} {
  func.func @main(%arg0: tensor<4x5x3xui8>) -> (tensor<4x5x3xf32>, tensor<4x5x3xf32>) attributes {tf.entry_function = {inputs = "x", outputs = "Identity,Identity_1"}} {
    %0 = "tfl.cast"(%arg0) : (tensor<4x5x3xui8>) -> tensor<4x5x3xf32>
    %1 = "tfl.pseudo_const"() <{value = dense<[1.236750e+02, 1.162800e+02, 1.035300e+02]> : tensor<3xf32>}> : () -> tensor<3xf32>
    %2 = tfl.sub(%0, %1) <{fused_activation_function = "NONE"}> : (tensor<4x5x3xf32>, tensor<3xf32>) -> tensor<4x5x3xf32>
    %3 = "tfl.pseudo_const"() <{value = dense<[0.0172413792, 0.0175438598, 0.0169491526]> : tensor<3xf32>}> : () -> tensor<3xf32>
    %4 = tfl.mul(%2, %3) <{fused_activation_function = "NONE"}> : (tensor<4x5x3xf32>, tensor<3xf32>) -> tensor<4x5x3xf32>
    %5 = "tfl.pseudo_const"() <{value = dense<6.250000e-02> : tensor<f32>}> : () -> tensor<f32>
    %6 = tfl.mul(%0, %5) <{fused_activation_function = "NONE"}> : (tensor<4x5x3xf32>, tensor<f32>) -> tensor<4x5x3xf32>
    %7 = "tfl.pseudo_const"() <{value = dense<4.000000e+00> : tensor<f32>}> : () -> tensor<f32>
    %8 = tfl.sub(%6, %7) <{fused_activation_function = "RELU6"}> : (tensor<4x5x3xf32>, tensor<f32>) -> tensor<4x5x3xf32>
    return %4, %8 : tensor<4x5x3xf32>, tensor<4x5x3xf32>
  }
}
// -----
// rounding
module attributes {tfl.description = "MLIR Converted.", tfl.metadata = {CONVERSION_METADATA = "\10\00\00\00\00\00\00\00\08\00\0E\00\08\00\04\00\08\00\00\00\10\00\00\00$\00\00\00\00\00\06\00\08\00\04\00\06\00\00\00\04\00\00\00\00\00\00\00\0C\00\18\00\14\00\10\00\0C\00\04\00\0C\00\00\00t\D6\80\B4\DE\D1P\BE\03\00\00\00\02\00\00\00\04\00\00\00\06\00\00\002.19.1\00\00", min_runtime_version = "2.2.0\00\00\00\00\00\00\00\00\00\00\00"}, tfl.schema_version = 3 : i32} {
  func.func @main(%arg0: tensor<40xf32>) -> (tensor<40xf32>, tensor<40xf32>, tensor<40xf32>, tensor<40xf32>, tensor<40xf32>, tensor<40xf32>, tensor<40xi32>, tensor<40xf32>) attributes {tf.entry_function = {inputs = "x", outputs = "Identity,Identity_1,Identity_2,Identity_3,Identity_4,Identity_5,Identity_6,Identity_7"}} {
    %0 = "tfl.abs"(%arg0) : (tensor<40xf32>) -> tensor<40xf32>
    %1 = "tfl.cast"(%arg0) : (tensor<40xf32>) -> tensor<40xi32>
    %2 = "tfl.floor"(%arg0) : (tensor<40xf32>) -> tensor<40xf32>
    %3 = "tfl.pseudo_const"() <{value = dense<5.000000e-01> : tensor<f32>}> : () -> tensor<f32>
    %4 = tfl.greater(%arg0, %3) : (tensor<40xf32>, tensor<f32>) -> tensor<40xi1>
    %5 = "tfl.pseudo_const"() <{value = dense<-1.000000e+00> : tensor<f32>}> : () -> tensor<f32>
    %6 = "tfl.select_v2"(%4, %arg0, %5) : (tensor<40xi1>, tensor<40xf32>, tensor<f32>) -> tensor<40xf32>
    %7 = "tfl.neg"(%arg0) : (tensor<40xf32>) -> tensor<40xf32>
    %8 = "tfl.relu"(%arg0) : (tensor<40xf32>) -> tensor<40xf32>
    %9 = "tfl.pseudo_const"() <{value = dense<1.000000e+00> : tensor<f32>}> : () -> tensor<f32>
    %10 = "tfl.minimum"(%arg0, %9) : (tensor<40xf32>, tensor<f32>) -> tensor<40xf32>
    %11 = "tfl.relu_n1_to_1"(%arg0) : (tensor<40xf32>) -> tensor<40xf32>
    %12 = "tfl.relu"(%10) : (tensor<40xf32>) -> tensor<40xf32>
    return %2, %0, %7, %8, %11, %12, %1, %6 : tensor<40xf32>, tensor<40xf32>, tensor<40xf32>, tensor<40xf32>, tensor<40xf32>, tensor<40xf32>, tensor<40xi32>, tensor<40xf32>
  }
}
// -----
// int8_pad
module attributes {tfl.description = "MLIR Converted.", tfl.metadata = {CONVERSION_METADATA = "\0C\00\00\00\08\00\0E\00\08\00\04\00\08\00\00\00\10\00\00\00(\00\00\00\00\00\06\00\08\00\04\00\06\00\00\00\04\00\00\00\01\00\00\00\EB\03\00\00\0C\00\18\00\14\00\10\00\0C\00\04\00\0C\00\00\00\90R>\16\06Z\CC\07\03\00\00\00\02\00\00\00\04\00\00\00\06\00\00\002.19.1\00\00", min_runtime_version = "2.3.0\00\00\00\00\00\00\00\00\00\00\00"}, tfl.schema_version = 3 : i32} {
  func.func @main(%arg0: tensor<1x4x5x3xf32>) -> (tensor<1x3x7x6xf32>, tensor<1x6x7x3xf32>) attributes {tf.entry_function = {inputs = "x", outputs = "Identity,Identity_1"}} {
    %0 = "tfl.quantize"(%arg0) <{qtype = tensor<1x4x5x3x!quant.uniform<i8:f32, 0.021059395745396614>>}> : (tensor<1x4x5x3xf32>) -> tensor<1x4x5x3x!quant.uniform<i8:f32, 0.021059395745396614>>
    %1 = "tfl.pseudo_const"() <{value = dense<[[0, 0], [1, 1], [1, 1], [0, 0]]> : tensor<4x2xi32>}> : () -> tensor<4x2xi32>
    %2 = "tfl.mirror_pad"(%0, %1) <{mode = #tfl<mirror_pad_attr REFLECT>}> : (tensor<1x4x5x3x!quant.uniform<i8:f32, 0.021059395745396614>>, tensor<4x2xi32>) -> tensor<1x6x7x3x!quant.uniform<i8:f32, 0.021059395745396614>>
    %3 = "tfl.dequantize"(%2) : (tensor<1x6x7x3x!quant.uniform<i8:f32, 0.021059395745396614>>) -> tensor<1x6x7x3xf32>
    %4 = "tfl.pseudo_const"() <{value = dense<[[0, 0], [1, 2], [0, 1], [0, 0]]> : tensor<4x2xi32>}> : () -> tensor<4x2xi32>
    %5 = "tfl.pad"(%0, %4) : (tensor<1x4x5x3x!quant.uniform<i8:f32, 0.021059395745396614>>, tensor<4x2xi32>) -> tensor<1x7x6x3x!quant.uniform<i8:f32, 0.021059395745396614>>
    %6 = "tfl.pseudo_const"() <{value = dense<[0, 3, 1, 2]> : tensor<4xi32>}> : () -> tensor<4xi32>
    %7 = "tfl.transpose"(%5, %6) : (tensor<1x7x6x3x!quant.uniform<i8:f32, 0.021059395745396614>>, tensor<4xi32>) -> tensor<1x3x7x6x!quant.uniform<i8:f32, 0.021059395745396614>>
    %8 = "tfl.dequantize"(%7) : (tensor<1x3x7x6x!quant.uniform<i8:f32, 0.021059395745396614>>) -> tensor<1x3x7x6xf32>
    return %8, %3 : tensor<1x3x7x6xf32>, tensor<1x6x7x3xf32>
  }
}
// -----
// int8_batch
module attributes {tfl.description = "MLIR Converted.", tfl.metadata = {CONVERSION_METADATA = "\0C\00\00\00\08\00\0E\00\08\00\04\00\08\00\00\00\10\00\00\00(\00\00\00\00\00\06\00\08\00\04\00\06\00\00\00\04\00\00\00\01\00\00\00\EB\03\00\00\0C\00\18\00\14\00\10\00\0C\00\04\00\0C\00\00\00\C9\D98\18\A0o\DD\95\03\00\00\00\02\00\00\00\04\00\00\00\06\00\00\002.19.1\00\00", min_runtime_version = "2.3.0\00\00\00\00\00\00\00\00\00\00\00"}, tfl.schema_version = 3 : i32} {
  func.func @main(%arg0: tensor<2x4x5x2x!quant.uniform<i8:f32, 0.02111847884953022:-1>>) -> (tensor<12x2x2x2x!quant.uniform<i8:f32, 0.02111847884953022:-1>>, tensor<2x8x10x2x!quant.uniform<i8:f32, 0.02111847884953022:-1>>) attributes {tf.entry_function = {inputs = "x", outputs = "Identity,Identity_1"}} {
    %0 = "tfl.pseudo_const"() <{value = dense<[2, 3]> : tensor<2xi32>}> : () -> tensor<2xi32>
    %1 = "tfl.pseudo_const"() <{value = dense<[[0, 0], [1, 0]]> : tensor<2x2xi32>}> : () -> tensor<2x2xi32>
    %2 = "tfl.space_to_batch_nd"(%arg0, %0, %1) : (tensor<2x4x5x2x!quant.uniform<i8:f32, 0.02111847884953022:-1>>, tensor<2xi32>, tensor<2x2xi32>) -> tensor<12x2x2x2x!quant.uniform<i8:f32, 0.02111847884953022:-1>>
    %3 = "tfl.pseudo_const"() <{value = dense<[8, 10]> : tensor<2xi32>}> : () -> tensor<2xi32>
    %4 = "tfl.resize_nearest_neighbor"(%arg0, %3) <{align_corners = false, half_pixel_centers = true}> : (tensor<2x4x5x2x!quant.uniform<i8:f32, 0.02111847884953022:-1>>, tensor<2xi32>) -> tensor<2x8x10x2x!quant.uniform<i8:f32, 0.02111847884953022:-1>>
    return %2, %4 : tensor<12x2x2x2x!quant.uniform<i8:f32, 0.02111847884953022:-1>>, tensor<2x8x10x2x!quant.uniform<i8:f32, 0.02111847884953022:-1>>
  }
}
// -----
// uint8_boundary
module attributes {tfl.description = "MLIR Converted.", tfl.metadata = {CONVERSION_METADATA = "\0C\00\00\00\08\00\0E\00\08\00\04\00\08\00\00\00\10\00\00\00(\00\00\00\00\00\06\00\08\00\04\00\06\00\00\00\04\00\00\00\01\00\00\00\EB\03\00\00\0C\00\18\00\14\00\10\00\0C\00\04\00\0C\00\00\000x\EE\F0\EE\C3\ADr\03\00\00\00\02\00\00\00\04\00\00\00\06\00\00\002.19.1\00\00", min_runtime_version = "1.14.0\00\00\00\00\00\00\00\00\00\00"}, tfl.schema_version = 3 : i32} {
  func.func @main(%arg0: tensor<1x16x16x!quant.uniform<u8:f32, 0.021176468580961227:128>>) -> tensor<1x16x16x!quant.uniform<u8:f32, 0.021176468580961227:128>> attributes {tf.entry_function = {inputs = "x", outputs = "Identity"}} {
    %0 = "tfl.quantize"(%arg0) <{qtype = tensor<1x16x16x!quant.uniform<i8:f32, 0.021176468580961227>>}> : (tensor<1x16x16x!quant.uniform<u8:f32, 0.021176468580961227:128>>) -> tensor<1x16x16x!quant.uniform<i8:f32, 0.021176468580961227>>
    %1 = "tfl.pseudo_const"() <{value = dense<0> : tensor<3xi32>}> : () -> tensor<3xi32>
    %2 = "tfl.pseudo_const"() <{value = dense<[0, 0, 16]> : tensor<3xi32>}> : () -> tensor<3xi32>
    %3 = "tfl.pseudo_const"() <{value = dense<[1, -1, 1]> : tensor<3xi32>}> : () -> tensor<3xi32>
    %4 = "tfl.strided_slice"(%0, %1, %2, %3) <{begin_mask = 7 : i32, ellipsis_mask = 0 : i32, end_mask = 7 : i32, new_axis_mask = 0 : i32, offset = false, shrink_axis_mask = 0 : i32}> : (tensor<1x16x16x!quant.uniform<i8:f32, 0.021176468580961227>>, tensor<3xi32>, tensor<3xi32>, tensor<3xi32>) -> tensor<1x16x16x!quant.uniform<i8:f32, 0.021176468580961227>>
    %5 = "tfl.quantize"(%4) <{qtype = tensor<1x16x16x!quant.uniform<u8:f32, 0.021176468580961227:128>>}> : (tensor<1x16x16x!quant.uniform<i8:f32, 0.021176468580961227>>) -> tensor<1x16x16x!quant.uniform<u8:f32, 0.021176468580961227:128>>
    return %5 : tensor<1x16x16x!quant.uniform<u8:f32, 0.021176468580961227:128>>
  }
}
// -----
// int8_rescale
module attributes {tfl.description = "MLIR Converted.", tfl.metadata = {CONVERSION_METADATA = "\0C\00\00\00\08\00\0E\00\08\00\04\00\08\00\00\00\10\00\00\00(\00\00\00\00\00\06\00\08\00\04\00\06\00\00\00\04\00\00\00\01\00\00\00\EB\03\00\00\0C\00\18\00\14\00\10\00\0C\00\04\00\0C\00\00\00\22\FE\C3\F8\BD\9E\93<\03\00\00\00\02\00\00\00\04\00\00\00\06\00\00\002.19.1\00\00", min_runtime_version = "1.14.0\00\00\00\00\00\00\00\00\00\00"}, tfl.schema_version = 3 : i32} {
  func.func @main(%arg0: tensor<16x8x!quant.uniform<i8:f32, 0.020865041762590408:-2>>, %arg1: tensor<16x8x!quant.uniform<i8:f32, 0.020865041762590408:-2>>) -> (tensor<2x8x!quant.uniform<i8:f32, 0.019328940659761429:12>>, tensor<15x8x!quant.uniform<i8:f32, 0.020865041762590408:-2>>) attributes {tf.entry_function = {inputs = "x,y", outputs = "Identity,Identity_1"}} {
    %0 = "tfl.quantize"(%arg1) <{qtype = tensor<16x8x!quant.uniform<i8:f32, 0.019328940659761429:12>>}> : (tensor<16x8x!quant.uniform<i8:f32, 0.020865041762590408:-2>>) -> tensor<16x8x!quant.uniform<i8:f32, 0.019328940659761429:12>>
    %1 = "tfl.quantize"(%arg0) <{qtype = tensor<16x8x!quant.uniform<i8:f32, 0.019328940659761429:12>>}> : (tensor<16x8x!quant.uniform<i8:f32, 0.020865041762590408:-2>>) -> tensor<16x8x!quant.uniform<i8:f32, 0.019328940659761429:12>>
    %2 = "tfl.pseudo_const"() <{value = dense<0> : tensor<2xi32>}> : () -> tensor<2xi32>
    %3 = "tfl.pseudo_const"() <{value = dense<[1, 8]> : tensor<2xi32>}> : () -> tensor<2xi32>
    %4 = "tfl.pseudo_const"() <{value = dense<1> : tensor<2xi32>}> : () -> tensor<2xi32>
    %5 = "tfl.strided_slice"(%1, %2, %3, %4) <{begin_mask = 3 : i32, ellipsis_mask = 0 : i32, end_mask = 2 : i32, new_axis_mask = 0 : i32, offset = false, shrink_axis_mask = 0 : i32}> : (tensor<16x8x!quant.uniform<i8:f32, 0.019328940659761429:12>>, tensor<2xi32>, tensor<2xi32>, tensor<2xi32>) -> tensor<1x8x!quant.uniform<i8:f32, 0.019328940659761429:12>>
    %6 = "tfl.pseudo_const"() <{value = dense<[2, 0]> : tensor<2xi32>}> : () -> tensor<2xi32>
    %7 = "tfl.pseudo_const"() <{value = dense<[0, 8]> : tensor<2xi32>}> : () -> tensor<2xi32>
    %8 = "tfl.strided_slice"(%arg0, %6, %7, %4) <{begin_mask = 2 : i32, ellipsis_mask = 0 : i32, end_mask = 3 : i32, new_axis_mask = 0 : i32, offset = false, shrink_axis_mask = 0 : i32}> : (tensor<16x8x!quant.uniform<i8:f32, 0.020865041762590408:-2>>, tensor<2xi32>, tensor<2xi32>, tensor<2xi32>) -> tensor<14x8x!quant.uniform<i8:f32, 0.020865041762590408:-2>>
    %9 = "tfl.pseudo_const"() <{value = dense<[1, 0]> : tensor<2xi32>}> : () -> tensor<2xi32>
    %10 = "tfl.pseudo_const"() <{value = dense<[2, 8]> : tensor<2xi32>}> : () -> tensor<2xi32>
    %11 = "tfl.strided_slice"(%0, %9, %10, %4) <{begin_mask = 2 : i32, ellipsis_mask = 0 : i32, end_mask = 2 : i32, new_axis_mask = 0 : i32, offset = false, shrink_axis_mask = 0 : i32}> : (tensor<16x8x!quant.uniform<i8:f32, 0.019328940659761429:12>>, tensor<2xi32>, tensor<2xi32>, tensor<2xi32>) -> tensor<1x8x!quant.uniform<i8:f32, 0.019328940659761429:12>>
    %12 = "tfl.concatenation"(%5, %11) <{axis = 0 : i32, fused_activation_function = "NONE"}> : (tensor<1x8x!quant.uniform<i8:f32, 0.019328940659761429:12>>, tensor<1x8x!quant.uniform<i8:f32, 0.019328940659761429:12>>) -> tensor<2x8x!quant.uniform<i8:f32, 0.019328940659761429:12>>
    %13 = "tfl.strided_slice"(%arg1, %2, %3, %4) <{begin_mask = 3 : i32, ellipsis_mask = 0 : i32, end_mask = 2 : i32, new_axis_mask = 0 : i32, offset = false, shrink_axis_mask = 0 : i32}> : (tensor<16x8x!quant.uniform<i8:f32, 0.020865041762590408:-2>>, tensor<2xi32>, tensor<2xi32>, tensor<2xi32>) -> tensor<1x8x!quant.uniform<i8:f32, 0.020865041762590408:-2>>
    %14 = "tfl.concatenation"(%8, %13) <{axis = 0 : i32, fused_activation_function = "NONE"}> : (tensor<14x8x!quant.uniform<i8:f32, 0.020865041762590408:-2>>, tensor<1x8x!quant.uniform<i8:f32, 0.020865041762590408:-2>>) -> tensor<15x8x!quant.uniform<i8:f32, 0.020865041762590408:-2>>
    return %12, %14 : tensor<2x8x!quant.uniform<i8:f32, 0.019328940659761429:12>>, tensor<15x8x!quant.uniform<i8:f32, 0.020865041762590408:-2>>
  }
}
// -----
// int16
module attributes {tfl.description = "MLIR Converted.", tfl.metadata = {CONVERSION_METADATA = "\0C\00\00\00\08\00\0E\00\08\00\04\00\08\00\00\00\10\00\00\00(\00\00\00\00\00\06\00\08\00\04\00\06\00\00\00\04\00\00\00\01\00\00\00\EC\03\00\00\0C\00\18\00\14\00\10\00\0C\00\04\00\0C\00\00\00J\09\0C\FDa\E6\EF\18\03\00\00\00\02\00\00\00\04\00\00\00\06\00\00\002.19.1\00\00", min_runtime_version = "1.6.0\00\00\00\00\00\00\00\00\00\00\00"}, tfl.schema_version = 3 : i32} {
  func.func @main(%arg0: tensor<1x8x8xf32>) -> tensor<1x9x8xf32> attributes {tf.entry_function = {inputs = "x", outputs = "Identity"}} {
    %0 = "tfl.quantize"(%arg0) <{qtype = tensor<1x8x8x!quant.uniform<i16:f32, 8.2399972598068416E-5>>}> : (tensor<1x8x8xf32>) -> tensor<1x8x8x!quant.uniform<i16:f32, 8.2399972598068416E-5>>
    %1 = "tfl.pseudo_const"() <{value = dense<[0, 2, 1]> : tensor<3xi32>}> : () -> tensor<3xi32>
    %2 = "tfl.transpose"(%0, %1) : (tensor<1x8x8x!quant.uniform<i16:f32, 8.2399972598068416E-5>>, tensor<3xi32>) -> tensor<1x8x8x!quant.uniform<i16:f32, 8.2399972598068416E-5>>
    %3 = "tfl.pseudo_const"() <{value = dense<[[0, 0], [1, 0], [0, 0]]> : tensor<3x2xi32>}> : () -> tensor<3x2xi32>
    %4 = "tfl.pad"(%2, %3) : (tensor<1x8x8x!quant.uniform<i16:f32, 8.2399972598068416E-5>>, tensor<3x2xi32>) -> tensor<1x9x8x!quant.uniform<i16:f32, 8.2399972598068416E-5>>
    %5 = "tfl.dequantize"(%4) : (tensor<1x9x8x!quant.uniform<i16:f32, 8.2399972598068416E-5>>) -> tensor<1x9x8xf32>
    return %5 : tensor<1x9x8xf32>
  }
}
// -----
// round
module attributes {tfl.description = "MLIR Converted.", tfl.metadata = {CONVERSION_METADATA = "\10\00\00\00\00\00\00\00\08\00\0E\00\08\00\04\00\08\00\00\00\10\00\00\00$\00\00\00\00\00\06\00\08\00\04\00\06\00\00\00\04\00\00\00\00\00\00\00\0C\00\18\00\14\00\10\00\0C\00\04\00\0C\00\00\00]\886\CE\F3\12\DE\A6\03\00\00\00\02\00\00\00\04\00\00\00\06\00\00\002.19.1\00\00", min_runtime_version = "1.14.0\00\00\00\00\00\00\00\00\00\00"}, tfl.schema_version = 3 : i32} {
  func.func @main(%arg0: tensor<40xf32>) -> (tensor<40xf32>, tensor<40xf32>) attributes {tf.entry_function = {inputs = "x", outputs = "Identity,Identity_1"}} {
    %0 = "tfl.ceil"(%arg0) : (tensor<40xf32>) -> tensor<40xf32>
    %1 = "tfl.round"(%arg0) : (tensor<40xf32>) -> tensor<40xf32>
    return %1, %0 : tensor<40xf32>, tensor<40xf32>
  }
}
// -----
// ranges
module attributes {tfl.description = "MLIR Converted.", tfl.metadata = {CONVERSION_METADATA = "\10\00\00\00\00\00\00\00\08\00\0E\00\08\00\04\00\08\00\00\00\10\00\00\00$\00\00\00\00\00\06\00\08\00\04\00\06\00\00\00\04\00\00\00\00\00\00\00\0C\00\18\00\14\00\10\00\0C\00\04\00\0C\00\00\00\B0m\AFK\AE\FB\AA7\03\00\00\00\02\00\00\00\04\00\00\00\06\00\00\002.19.1\00\00", min_runtime_version = "1.14.0\00\00\00\00\00\00\00\00\00\00"}, tfl.schema_version = 3 : i32} {
  func.func @main(%arg0: tensor<?xf32>) -> (tensor<?x6xf32>, tensor<?xf32>) attributes {tf.entry_function = {inputs = "x", outputs = "Identity,Identity_1"}} {
    %0 = "tfl.shape"(%arg0) : (tensor<?xf32>) -> tensor<1xi32>
    %1 = "tfl.pseudo_const"() <{value = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
    %2 = "tfl.pseudo_const"() <{value = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
    %3 = "tfl.strided_slice"(%0, %1, %2, %2) <{begin_mask = 0 : i32, ellipsis_mask = 0 : i32, end_mask = 0 : i32, new_axis_mask = 0 : i32, offset = false, shrink_axis_mask = 1 : i32}> : (tensor<1xi32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<i32>
    %4 = "tfl.pseudo_const"() <{value = dense<2> : tensor<i32>}> : () -> tensor<i32>
    %5 = tfl.floor_div %3, %4 : tensor<i32>
    %6 = "tfl.pseudo_const"() <{value = dense<0> : tensor<i32>}> : () -> tensor<i32>
    %7 = "tfl.pseudo_const"() <{value = dense<1> : tensor<i32>}> : () -> tensor<i32>
    %8 = "tfl.range"(%6, %5, %7) : (tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<?xi32>
    %9 = tfl.mul(%8, %4) <{fused_activation_function = "NONE"}> : (tensor<?xi32>, tensor<i32>) -> tensor<?xi32>
    %10 = tfl.add(%9, %7) <{fused_activation_function = "NONE"}> : (tensor<?xi32>, tensor<i32>) -> tensor<?xi32>
    %11 = "tfl.gather"(%arg0, %10) <{axis = 0 : i32, batch_dims = 0 : i32}> : (tensor<?xf32>, tensor<?xi32>) -> tensor<?xf32>
    %12 = "tfl.pseudo_const"() <{value = dense<[0, 1, 0]> : tensor<3xi32>}> : () -> tensor<3xi32>
    %13:3 = "tfl.split_v"(%0, %12, %6) <{num_splits = 3 : i32}> : (tensor<1xi32>, tensor<3xi32>, tensor<i32>) -> (tensor<0xi32>, tensor<1xi32>, tensor<0xi32>)
    %14 = "tfl.pseudo_const"() <{value = dense<> : tensor<0xi32>}> : () -> tensor<0xi32>
    %15 = "tfl.reshape"(%13#1, %14) : (tensor<1xi32>, tensor<0xi32>) -> tensor<i32>
    %16 = tfl.floor_div %15, %4 : tensor<i32>
    %17 = "tfl.pack"(%16, %4) <{axis = 0 : i32, values_count = 2 : i32}> : (tensor<i32>, tensor<i32>) -> tensor<2xi32>
    %18 = tfl.mul %16, %4 {fused_activation_function = "NONE"} : tensor<i32>
    %19 = "tfl.reshape"(%18, %2) : (tensor<i32>, tensor<1xi32>) -> tensor<1xi32>
    %20 = "tfl.strided_slice"(%arg0, %1, %19, %2) <{begin_mask = 0 : i32, ellipsis_mask = 0 : i32, end_mask = 0 : i32, new_axis_mask = 0 : i32, offset = false, shrink_axis_mask = 0 : i32}> : (tensor<?xf32>, tensor<1xi32>, tensor<1xi32>, tensor<1xi32>) -> tensor<?xf32>
    %21 = "tfl.reshape"(%20, %17) : (tensor<?xf32>, tensor<2xi32>) -> tensor<?x2xf32>
    %22 = "tfl.pseudo_const"() <{value = dense<6> : tensor<i32>}> : () -> tensor<i32>
    %23 = tfl.sub %15, %22 {fused_activation_function = "NONE"} : tensor<i32>
    %24 = "tfl.pseudo_const"() <{value = dense<4> : tensor<i32>}> : () -> tensor<i32>
    %25 = tfl.floor_div %23, %24 : tensor<i32>
    %26 = tfl.add %25, %7 {fused_activation_function = "NONE"} : tensor<i32>
    %27 = "tfl.maximum"(%26, %6) : (tensor<i32>, tensor<i32>) -> tensor<i32>
    %28 = "tfl.pack"(%27, %7) <{axis = 0 : i32, values_count = 2 : i32}> : (tensor<i32>, tensor<i32>) -> tensor<2xi32>
    %29 = "tfl.pack"(%27, %22) <{axis = 0 : i32, values_count = 2 : i32}> : (tensor<i32>, tensor<i32>) -> tensor<2xi32>
    %30 = "tfl.range"(%6, %27, %7) : (tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<?xi32>
    %31 = tfl.mul(%30, %4) <{fused_activation_function = "NONE"}> : (tensor<?xi32>, tensor<i32>) -> tensor<?xi32>
    %32 = "tfl.reshape"(%31, %28) : (tensor<?xi32>, tensor<2xi32>) -> tensor<?x1xi32>
    %33 = "tfl.pseudo_const"() <{value = dense<[[0, 1, 2]]> : tensor<1x3xi32>}> : () -> tensor<1x3xi32>
    %34 = tfl.add(%32, %33) <{fused_activation_function = "NONE"}> : (tensor<?x1xi32>, tensor<1x3xi32>) -> tensor<?x3xi32>
    %35 = "tfl.gather"(%21, %34) <{axis = 0 : i32, batch_dims = 0 : i32}> : (tensor<?x2xf32>, tensor<?x3xi32>) -> tensor<?x3x2xf32>
    %36 = "tfl.reshape"(%35, %29) : (tensor<?x3x2xf32>, tensor<2xi32>) -> tensor<?x6xf32>
    return %36, %11 : tensor<?x6xf32>, tensor<?xf32>
  }
}
// -----
// scatter
module attributes {tfl.description = "MLIR Converted.", tfl.metadata = {CONVERSION_METADATA = "\10\00\00\00\00\00\00\00\08\00\0E\00\08\00\04\00\08\00\00\00\10\00\00\00$\00\00\00\00\00\06\00\08\00\04\00\06\00\00\00\04\00\00\00\00\00\00\00\0C\00\18\00\14\00\10\00\0C\00\04\00\0C\00\00\00\98\C7\E5\1F\F9M\0D\E4\03\00\00\00\02\00\00\00\04\00\00\00\06\00\00\002.19.1\00\00", min_runtime_version = "2.1.0\00\00\00\00\00\00\00\00\00\00\00"}, tfl.schema_version = 3 : i32} {
  func.func @main(%arg0: tensor<6x4xf32>, %arg1: tensor<3x4xf32>) -> tensor<6x4xf32> attributes {tf.entry_function = {inputs = "x,v", outputs = "Identity"}} {
    %0 = "tfl.pseudo_const"() <{value = dense<[[0], [2], [4]]> : tensor<3x1xi32>}> : () -> tensor<3x1xi32>
    %1 = "tfl.pseudo_const"() <{value = dense<1.000000e+00> : tensor<3x4xf32>}> : () -> tensor<3x4xf32>
    %2 = "tfl.pseudo_const"() <{value = dense<[6, 4]> : tensor<2xi32>}> : () -> tensor<2xi32>
    %3 = "tfl.scatter_nd"(%0, %1, %2) : (tensor<3x1xi32>, tensor<3x4xf32>, tensor<2xi32>) -> tensor<6x4xf32>
    %4 = "tfl.pseudo_const"() <{value = dense<1.000000e+00> : tensor<f32>}> : () -> tensor<f32>
    %5 = tfl.sub(%4, %3) <{fused_activation_function = "NONE"}> : (tensor<f32>, tensor<6x4xf32>) -> tensor<6x4xf32>
    %6 = tfl.mul %5, %arg0 {fused_activation_function = "NONE"} : tensor<6x4xf32>
    %7 = "tfl.scatter_nd"(%0, %arg1, %2) : (tensor<3x1xi32>, tensor<3x4xf32>, tensor<2xi32>) -> tensor<6x4xf32>
    %8 = tfl.add %6, %7 {fused_activation_function = "NONE"} : tensor<6x4xf32>
    return %8 : tensor<6x4xf32>
  }
}
// -----
// int8_arithmetic
module attributes {tfl.description = "MLIR Converted.", tfl.metadata = {CONVERSION_METADATA = "\0C\00\00\00\08\00\0E\00\08\00\04\00\08\00\00\00\10\00\00\00(\00\00\00\00\00\06\00\08\00\04\00\06\00\00\00\04\00\00\00\01\00\00\00\EB\03\00\00\0C\00\18\00\14\00\10\00\0C\00\04\00\0C\00\00\00Y\1B\CF\EC3\0A_\9B\03\00\00\00\02\00\00\00\04\00\00\00\06\00\00\002.19.1\00\00", min_runtime_version = "1.14.0\00\00\00\00\00\00\00\00\00\00"}, tfl.schema_version = 3 : i32} {
  func.func @main(%arg0: tensor<16x16x!quant.uniform<i8:f32, 0.021176468580961227>>, %arg1: tensor<16x16x!quant.uniform<i8:f32, 0.021165909245610237>>) -> (tensor<16x16x!quant.uniform<i8:f32, 0.026715841144323349:-44>>, tensor<16x16x!quant.uniform<i8:f32, 0.02014625072479248:-128>>, tensor<16x16x!quant.uniform<i8:f32, 0.023529412224888802:-128>>) attributes {tf.entry_function = {inputs = "x,y", outputs = "Identity,Identity_1,Identity_2"}} {
    %0 = "tfl.pseudo_qconst"() <{qtype = tensor<!quant.uniform<i8:f32, 0.0014509804314002395:-128>>, value = dense<127> : tensor<i8>}> : () -> tensor<!quant.uniform<i8:f32, 0.0014509804314002395:-128>>
    %1 = tfl.mul(%arg0, %0) <{fused_activation_function = "NONE"}> : (tensor<16x16x!quant.uniform<i8:f32, 0.021176468580961227>>, tensor<!quant.uniform<i8:f32, 0.0014509804314002395:-128>>) -> tensor<16x16x!quant.uniform<i8:f32, 0.026715843006968498:-7>>
    %2 = tfl.mul(%arg0, %arg1) <{fused_activation_function = "RELU6"}> : (tensor<16x16x!quant.uniform<i8:f32, 0.021176468580961227>>, tensor<16x16x!quant.uniform<i8:f32, 0.021165909245610237>>) -> tensor<16x16x!quant.uniform<i8:f32, 0.023529412224888802:-128>>
    %3 = tfl.sub(%arg0, %arg1) <{fused_activation_function = "RELU"}> : (tensor<16x16x!quant.uniform<i8:f32, 0.021176468580961227>>, tensor<16x16x!quant.uniform<i8:f32, 0.021165909245610237>>) -> tensor<16x16x!quant.uniform<i8:f32, 0.02014625072479248:-128>>
    %4 = "tfl.pseudo_const"() <{value = dense<[1, 0]> : tensor<2xi32>}> : () -> tensor<2xi32>
    %5 = "tfl.transpose"(%arg1, %4) : (tensor<16x16x!quant.uniform<i8:f32, 0.021165909245610237>>, tensor<2xi32>) -> tensor<16x16x!quant.uniform<i8:f32, 0.021165909245610237>>
    %6 = tfl.add(%1, %5) <{fused_activation_function = "NONE"}> : (tensor<16x16x!quant.uniform<i8:f32, 0.026715843006968498:-7>>, tensor<16x16x!quant.uniform<i8:f32, 0.021165909245610237>>) -> tensor<16x16x!quant.uniform<i8:f32, 0.026715843006968498:-7>>
    %7 = "tfl.pseudo_qconst"() <{qtype = tensor<!quant.uniform<i8:f32, 0.0039215688593685627:-128>>, value = dense<127> : tensor<i8>}> : () -> tensor<!quant.uniform<i8:f32, 0.0039215688593685627:-128>>
    %8 = tfl.add(%6, %7) <{fused_activation_function = "NONE"}> : (tensor<16x16x!quant.uniform<i8:f32, 0.026715843006968498:-7>>, tensor<!quant.uniform<i8:f32, 0.0039215688593685627:-128>>) -> tensor<16x16x!quant.uniform<i8:f32, 0.026715841144323349:-44>>
    return %8, %3, %2 : tensor<16x16x!quant.uniform<i8:f32, 0.026715841144323349:-44>>, tensor<16x16x!quant.uniform<i8:f32, 0.02014625072479248:-128>>, tensor<16x16x!quant.uniform<i8:f32, 0.023529412224888802:-128>>
  }
}
// -----
// int8_limits
module attributes {tfl.description = "MLIR Converted.", tfl.metadata = {CONVERSION_METADATA = "\0C\00\00\00\08\00\0E\00\08\00\04\00\08\00\00\00\10\00\00\00(\00\00\00\00\00\06\00\08\00\04\00\06\00\00\00\04\00\00\00\01\00\00\00\EB\03\00\00\0C\00\18\00\14\00\10\00\0C\00\04\00\0C\00\00\00\F0h\D4j\80pT\AA\03\00\00\00\02\00\00\00\04\00\00\00\06\00\00\002.19.1\00\00", min_runtime_version = "2.1.0\00\00\00\00\00\00\00\00\00\00\00"}, tfl.schema_version = 3 : i32} {
  func.func @main(%arg0: tensor<16x16x!quant.uniform<i8:f32, 0.0098039219155907631:-77>>) -> (tensor<16x16x!quant.uniform<i8:f32, 0.010588234290480614:-128>>, tensor<16x16x!quant.uniform<i8:f32, 0.010588234290480614:-128>>, tensor<16x16x!quant.uniform<i8:f32, 0.0078431377187371254:-1>>, tensor<16x16x!quant.uniform<i8:f32, 0.0098039219155907631:-77>>) attributes {tf.entry_function = {inputs = "x", outputs = "Identity,Identity_1,Identity_2,Identity_3"}} {
    %0 = "tfl.relu"(%arg0) : (tensor<16x16x!quant.uniform<i8:f32, 0.0098039219155907631:-77>>) -> tensor<16x16x!quant.uniform<i8:f32, 0.010588234290480614:-128>>
    %1 = "tfl.relu6"(%arg0) : (tensor<16x16x!quant.uniform<i8:f32, 0.0098039219155907631:-77>>) -> tensor<16x16x!quant.uniform<i8:f32, 0.010588234290480614:-128>>
    %2 = "tfl.relu_n1_to_1"(%arg0) : (tensor<16x16x!quant.uniform<i8:f32, 0.0098039219155907631:-77>>) -> tensor<16x16x!quant.uniform<i8:f32, 0.0078431377187371254:-1>>
    %3 = "tfl.pseudo_qconst"() <{qtype = tensor<!quant.uniform<i8:f32, 0.0098039219155907631:-77>>, value = dense<127> : tensor<i8>}> : () -> tensor<!quant.uniform<i8:f32, 0.0098039219155907631:-77>>
    %4 = "tfl.minimum"(%arg0, %3) : (tensor<16x16x!quant.uniform<i8:f32, 0.0098039219155907631:-77>>, tensor<!quant.uniform<i8:f32, 0.0098039219155907631:-77>>) -> tensor<16x16x!quant.uniform<i8:f32, 0.0098039219155907631:-77>>
    %5 = "tfl.pseudo_qconst"() <{qtype = tensor<!quant.uniform<i8:f32, 0.0098039219155907631:-77>>, value = dense<-128> : tensor<i8>}> : () -> tensor<!quant.uniform<i8:f32, 0.0098039219155907631:-77>>
    %6 = "tfl.maximum"(%4, %5) : (tensor<16x16x!quant.uniform<i8:f32, 0.0098039219155907631:-77>>, tensor<!quant.uniform<i8:f32, 0.0098039219155907631:-77>>) -> tensor<16x16x!quant.uniform<i8:f32, 0.0098039219155907631:-77>>
    return %0, %1, %2, %6 : tensor<16x16x!quant.uniform<i8:f32, 0.010588234290480614:-128>>, tensor<16x16x!quant.uniform<i8:f32, 0.010588234290480614:-128>>, tensor<16x16x!quant.uniform<i8:f32, 0.0078431377187371254:-1>>, tensor<16x16x!quant.uniform<i8:f32, 0.0098039219155907631:-77>>
  }
}
// -----
// int8_boxes
module attributes {tfl.description = "MLIR Converted.", tfl.metadata = {CONVERSION_METADATA = "\0C\00\00\00\08\00\0E\00\08\00\04\00\08\00\00\00\10\00\00\00(\00\00\00\00\00\06\00\08\00\04\00\06\00\00\00\04\00\00\00\01\00\00\00\EB\03\00\00\0C\00\18\00\14\00\10\00\0C\00\04\00\0C\00\00\00\B6)\BF\1A\DA\98V\BD\03\00\00\00\02\00\00\00\04\00\00\00\06\00\00\002.19.1\00\00", min_runtime_version = "1.14.0\00\00\00\00\00\00\00\00\00\00"}, tfl.schema_version = 3 : i32} {
  func.func @main(%arg0: tensor<1x30x4x!quant.uniform<i8:f32, 0.02111847884953022:-1>>) -> tensor<1x30x4x!quant.uniform<i8:f32, 0.029750414192676544:2>> attributes {tf.entry_function = {inputs = "x", outputs = "Identity"}} {
    %0 = "tfl.pseudo_const"() <{value = dense<0> : tensor<3xi32>}> : () -> tensor<3xi32>
    %1 = "tfl.pseudo_const"() <{value = dense<[0, 0, 2]> : tensor<3xi32>}> : () -> tensor<3xi32>
    %2 = "tfl.pseudo_const"() <{value = dense<1> : tensor<3xi32>}> : () -> tensor<3xi32>
    %3 = "tfl.strided_slice"(%arg0, %0, %1, %2) <{begin_mask = 7 : i32, ellipsis_mask = 0 : i32, end_mask = 3 : i32, new_axis_mask = 0 : i32, offset = false, shrink_axis_mask = 0 : i32}> : (tensor<1x30x4x!quant.uniform<i8:f32, 0.02111847884953022:-1>>, tensor<3xi32>, tensor<3xi32>, tensor<3xi32>) -> tensor<1x30x2x!quant.uniform<i8:f32, 0.02111847884953022:-1>>
    %4 = "tfl.strided_slice"(%arg0, %1, %0, %2) <{begin_mask = 3 : i32, ellipsis_mask = 0 : i32, end_mask = 7 : i32, new_axis_mask = 0 : i32, offset = false, shrink_axis_mask = 0 : i32}> : (tensor<1x30x4x!quant.uniform<i8:f32, 0.02111847884953022:-1>>, tensor<3xi32>, tensor<3xi32>, tensor<3xi32>) -> tensor<1x30x2x!quant.uniform<i8:f32, 0.02111847884953022:-1>>
    %5 = "tfl.pseudo_qconst"() <{qtype = tensor<!quant.uniform<i8:f32, 0.0019607844296842813:-128>>, value = dense<127> : tensor<i8>}> : () -> tensor<!quant.uniform<i8:f32, 0.0019607844296842813:-128>>
    %6 = tfl.mul(%4, %5) <{fused_activation_function = "NONE"}> : (tensor<1x30x2x!quant.uniform<i8:f32, 0.02111847884953022:-1>>, tensor<!quant.uniform<i8:f32, 0.0019607844296842813:-128>>) -> tensor<1x30x2x!quant.uniform<i8:f32, 0.01055923942476511:-1>>
    %7 = tfl.sub(%3, %6) <{fused_activation_function = "NONE"}> : (tensor<1x30x2x!quant.uniform<i8:f32, 0.02111847884953022:-1>>, tensor<1x30x2x!quant.uniform<i8:f32, 0.01055923942476511:-1>>) -> tensor<1x30x2x!quant.uniform<i8:f32, 0.029750414192676544:2>>
    %8 = tfl.add(%3, %6) <{fused_activation_function = "NONE"}> : (tensor<1x30x2x!quant.uniform<i8:f32, 0.02111847884953022:-1>>, tensor<1x30x2x!quant.uniform<i8:f32, 0.01055923942476511:-1>>) -> tensor<1x30x2x!quant.uniform<i8:f32, 0.029750414192676544:2>>
    %9 = "tfl.concatenation"(%7, %8) <{axis = -1 : i32, fused_activation_function = "NONE"}> : (tensor<1x30x2x!quant.uniform<i8:f32, 0.029750414192676544:2>>, tensor<1x30x2x!quant.uniform<i8:f32, 0.029750414192676544:2>>) -> tensor<1x30x4x!quant.uniform<i8:f32, 0.029750414192676544:2>>
    return %9 : tensor<1x30x4x!quant.uniform<i8:f32, 0.029750414192676544:2>>
  }
}
