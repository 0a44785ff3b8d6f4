// RUN: kerf-run %s --function=extensions | FileCheck %s --check-prefix=EXTENSIONS
// RUN: kerf-run %s --function=wide --input=1 | FileCheck %s --check-prefix=WIDE
// RUN: kerf-run %s --function=wide --input=1 --lowering=linalg | FileCheck %s --check-prefix=WIDE
// RUN: kerf-run %s --function=far_shift --input=32 --input=100 | FileCheck %s --check-prefix=SHIFT
// RUN: kerf-run %s --function=far_shift --input=32 --input=100 --lowering=linalg | FileCheck %s --check-prefix=SHIFT
// RUN: kerf-run %s --function=complex_border | FileCheck %s --check-prefix=COMPLEX

#same = affine_map<(i) -> (i)>

// Extended with its sign and then read as unsigned, a true bit is the index 7.
// EXTENSIONS: [17, 10]
func.func @extensions() -> tensor<2xi32> {
  %table = arith.constant dense<[10, 11, 12, 13, 14, 15, 16, 17]> : tensor<8xi32>
  %bits = arith.constant dense<[true, false]> : tensor<2xi1>
  %init = tensor.empty() : tensor<2xi32>
  %y = linalg.generic {indexing_maps = [#same, #same], iterator_types = ["parallel"]} ins(%bits : tensor<2xi1>) outs(%init : tensor<2xi32>) {
  ^bb0(%bit: i1, %unused: i32):
    %ones = arith.extsi %bit : i1 to i3
    %i = arith.index_castui %ones : i3 to index
    %found = tensor.extract %table[%i] : tensor<8xi32>
    linalg.yield %found : i32
  } -> tensor<2xi32>
  return %y : tensor<2xi32>
}

// 2^64 + 1 is out of range, whatever its low bits are.
// WIDE: [1, 0]
func.func @wide(%one: i32) -> tensor<2xi32> {
  %zeros = arith.constant dense<0> : tensor<2xi32>
  %ones = tensor.splat %one : tensor<2xi32>
  %i = arith.constant dense<[0, 18446744073709551617]> : tensor<2xi128>
  %y = kerf.scatter %ones into %zeros by(%i : tensor<2xi128>) at affine_map<(d0)[s0] -> (s0)> drop : tensor<2xi32> into tensor<2xi32>
  return %y : tensor<2xi32>
}

// The check and the load must agree on what a shift by 32 gives. The division keeps the op from being fused.
// SHIFT: [5, 5]
func.func @far_shift(%amount: i32, %n: index) -> tensor<2xi32> {
  %table = arith.constant dense<[5, 6]> : tensor<2xi32>
  %zero = arith.constant 0 : index
  %one = arith.constant 1 : i32
  %many = tensor.splat %amount[%n] : tensor<?xi32>
  %amounts = tensor.insert %amount into %many[%zero] : tensor<?xi32>
  %y = linalg.generic {indexing_maps = [#same, #same], iterator_types = ["parallel"]} ins(%amounts : tensor<?xi32>) outs(%amounts : tensor<?xi32>) {
  ^bb0(%by: i32, %unused: i32):
    %large = arith.constant 2000000000 : i32
    %shifted = arith.shrui %large, %by : i32
    %i = arith.index_cast %shifted : i32 to index
    %found = tensor.extract %table[%i] : tensor<2xi32>
    %divisor = arith.minui %by, %one : i32
    %same = arith.divui %found, %divisor : i32
    linalg.yield %same : i32
  } -> tensor<?xi32>
  %first = kerf.slice %y[:2] : tensor<?xi32> -> tensor<2xi32>
  return %first : tensor<2xi32>
}

// A gather may find only padding, of a constant that no piece can hold.
// COMPLEX: [(7, 8), (7, 8)]
func.func @complex_border() -> tensor<2xcomplex<f32>> {
  %x = arith.constant dense<[[(1.0, 2.0)], [(3.0, 4.0)]]> : tensor<2x1xcomplex<f32>>
  %border = complex.constant [7.0 : f32, 8.0 : f32] : complex<f32>
  %padded = tensor.pad %x low[0, 1] high[0, 0] {
  ^bb0(%row: index, %column: index):
    tensor.yield %border : complex<f32>
  } : tensor<2x1xcomplex<f32>> to tensor<2x2xcomplex<f32>>
  %i = arith.constant dense<[[1], [0]]> : tensor<2x1xi32>
  %rows = tensor.gather %padded[%i] gather_dims([0]) : (tensor<2x2xcomplex<f32>>, tensor<2x1xi32>) -> tensor<2x2xcomplex<f32>>
  %y = kerf.slice %rows[:, 0] : tensor<2x2xcomplex<f32>> -> tensor<2xcomplex<f32>>
  return %y : tensor<2xcomplex<f32>>
}

// A high power in an index is not multiplied out.
// RUN: kerf-run %s --function=power --input=0 | FileCheck %s --check-prefix=POWER
// POWER: [6, 7]
func.func @power(%zero: index) -> tensor<2xi32> {
  %table = arith.constant dense<[5, 6, 7]> : tensor<3xi32>
  %init = tensor.empty() : tensor<2xi32>
  %y = linalg.generic {indexing_maps = [#same], iterator_types = ["parallel"]} outs(%init : tensor<2xi32>) {
  ^bb0(%unused: i32):
    %one = arith.constant 1 : index
    %p0 = arith.addi %zero, %one : index
    %p1 = arith.muli %p0, %p0 : index
    %p2 = arith.muli %p1, %p1 : index
    %p3 = arith.muli %p2, %p2 : index
    %p4 = arith.muli %p3, %p3 : index
    %p5 = arith.muli %p4, %p4 : index
    %p6 = arith.muli %p5, %p5 : index
    %p7 = arith.muli %p6, %p6 : index
    %p8 = arith.muli %p7, %p7 : index
    %p9 = arith.muli %p8, %p8 : index
    %p10 = arith.muli %p9, %p9 : index
    %p11 = arith.muli %p10, %p10 : index
    %p12 = arith.muli %p11, %p11 : index
    %p13 = arith.muli %p12, %p12 : index
    %p14 = arith.muli %p13, %p13 : index
    %p15 = arith.muli %p14, %p14 : index
    %p16 = arith.muli %p15, %p15 : index
    %d = linalg.index 0 : index
    %i = arith.addi %p16, %d : index
    %found = tensor.extract %table[%i] : tensor<3xi32>
    linalg.yield %found : i32
  } -> tensor<2xi32>
  return %y : tensor<2xi32>
}

// Elements that were never written may differ if they are computed twice, so the check reads the very indices.
// RUN: kerf-opt %s --kerf-restructure --kerf-guard-ops --kerf-hoist-checks | FileCheck %s --check-prefix=UNWRITTEN
// UNWRITTEN-LABEL: @unwritten
// UNWRITTEN: %[[INDICES:.*]] = arith.muli {{.*}} : tensor<64x1xi32>
// UNWRITTEN: tensor.extract %[[INDICES]]
func.func @unwritten(%table: tensor<10xf32>, %x: tensor<64x1xi32>) -> tensor<64xf32> {
  %empty = tensor.empty() : tensor<64x1xi32>
  %sum = arith.addi %empty, %x : tensor<64x1xi32>
  %i = arith.muli %sum, %x : tensor<64x1xi32>
  %y = tensor.gather %table[%i] gather_dims([0]) : (tensor<10xf32>, tensor<64x1xi32>) -> tensor<64xf32>
  return %y : tensor<64xf32>
}
