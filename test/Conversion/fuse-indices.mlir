// RUN: kerf-opt %s --kerf-fuse | FileCheck %s
// RUN: kerf-compile %s -o %t.o --target=x86_64-linux-gnu --cpu=icelake-server --explain --check-plans 2>&1 | FileCheck %s --check-prefix=PLAN

// A gather fuses with the slices before it, and with the transpose and the conversion after it.
// CHECK-LABEL: @palette_to_planes(
// CHECK: kerf.piece [3, 4096, 256] out 0[d0, d1] = in 0[d2, -d0 + 2], in 1[d1 * 2] {
// CHECK-NEXT: ^bb0(%[[ELEMENT:.*]]: i8, %[[INDEX:.*]]: i8):
// CHECK-NEXT: kerf.pick 2 = %[[INDEX]]
// CHECK-NEXT: arith.uitofp %[[ELEMENT]]
// CHECK-NOT: kerf.piece
// PLAN: plan of @palette_to_planes {{.*}} 1 sweep(s), 49152 bytes moved, 0 buffer(s) left
// PLAN: 64 lookups in 4 x 64-byte register
func.func @palette_to_planes(%palette: tensor<256x3xi8>, %image: tensor<8192xi8>) -> tensor<3x4096xf32> {
  %bgr = kerf.slice %palette[:, ::-1] : tensor<256x3xi8> -> tensor<256x3xi8>
  %even = kerf.slice %image[::2] : tensor<8192xi8> -> tensor<4096xi8>
  %init = tensor.empty() : tensor<4096x3xi8>
  %pixels = linalg.generic {indexing_maps = [affine_map<(i, c) -> (i)>, affine_map<(i, c) -> (i, c)>], iterator_types = ["parallel", "parallel"]}
      ins(%even : tensor<4096xi8>) outs(%init : tensor<4096x3xi8>) {
  ^bb0(%byte: i8, %unused: i8):
    %row = arith.index_castui %byte : i8 to index
    %channel = linalg.index 1 : index
    %found = tensor.extract %bgr[%row, %channel] : tensor<256x3xi8>
    linalg.yield %found : i8
  } -> tensor<4096x3xi8>
  %empty = tensor.empty() : tensor<3x4096xi8>
  %planes = linalg.transpose ins(%pixels : tensor<4096x3xi8>) outs(%empty : tensor<3x4096xi8>) permutation = [1, 0]
  %y = arith.uitofp %planes : tensor<3x4096xi8> to tensor<3x4096xf32>
  return %y : tensor<3x4096xf32>
}

// Indices that follow from the coordinates are worked out, and become shuffles.
// CHECK-LABEL: @resize(
// CHECK: kerf.pick
// PLAN: plan of @resize
// PLAN-NOT: conversion
// PLAN: 64 lookups in 3 x 64-byte register
func.func @resize(%x: tensor<640xi8>) -> tensor<224xi8> {
  %init = tensor.empty() : tensor<224xi8>
  %y = linalg.generic {indexing_maps = [affine_map<(i) -> (i)>], iterator_types = ["parallel"]} outs(%init : tensor<224xi8>) {
  ^bb0(%unused: i8):
    %from = arith.constant 640 : index
    %to = arith.constant 224 : index
    %i = linalg.index 0 : index
    %scaled = arith.muli %i, %from : index
    %source = arith.divui %scaled, %to : index
    %found = tensor.extract %x[%source] : tensor<640xi8>
    linalg.yield %found : i8
  } -> tensor<224xi8>
  return %y : tensor<224xi8>
}

// A few runs of constant indices are slices.
// CHECK-LABEL: @swap_channels(
// CHECK-NOT: tensor.gather
// CHECK: kerf.pick
// PLAN: plan of @swap_channels
// PLAN-NOT: index
// PLAN: shuffle
func.func @swap_channels(%x: tensor<4096x4xi8>) -> tensor<4096x4xi8> {
  %order = arith.constant dense<[[2], [1], [0], [3]]> : tensor<4x1xi32>
  %planes = tensor.gather %x[%order] gather_dims([1]) : (tensor<4096x4xi8>, tensor<4x1xi32>) -> tensor<4x4096xi8>
  %empty = tensor.empty() : tensor<4096x4xi8>
  %y = linalg.transpose ins(%planes : tensor<4x4096xi8>) outs(%empty : tensor<4096x4xi8>) permutation = [1, 0]
  return %y : tensor<4096x4xi8>
}

// A scatter is a transfer into its destination, which has to keep its elements.
// CHECK-LABEL: @reversed_rows(
// CHECK: kerf.transfer ins(%arg1, %arg2 : {{.*}}) outs(%arg0 : tensor<99x8xf32>) {
// CHECK-NEXT: kerf.piece [5, 8, 99] out 0[d2, d1] = in 0[d0, -d1 + 7], in 1[d0, 0] {
// PLAN: plan of @reversed_rows {{.*}} 0 buffer(s) left
func.func @reversed_rows(%x: tensor<99x8xf32>, %v: tensor<5x8xf32>, %i: tensor<5x1xi32>) -> tensor<99x8xf32> {
  %rows = kerf.slice %v[:, ::-1] : tensor<5x8xf32> -> tensor<5x8xf32>
  %y = kerf.scatter %rows into %x by(%i : tensor<5x1xi32>) at affine_map<(d0, d1)[s0] -> (s0, d1)> : tensor<5x8xf32> into tensor<99x8xf32>
  return %y : tensor<99x8xf32>
}

// PLAN: plan of @twice {{.*}} 1 buffer(s) left
// PLAN: note: not fused, because an index would be looked up by another index
func.func @twice(%x: tensor<99xf32>, %i: tensor<50x1xi32>, %j: tensor<70x1xi32>) -> tensor<70xf32> {
  %a = tensor.gather %x[%i] gather_dims([0]) : (tensor<99xf32>, tensor<50x1xi32>) -> tensor<50xf32>
  %y = tensor.gather %a[%j] gather_dims([0]) : (tensor<50xf32>, tensor<70x1xi32>) -> tensor<70xf32>
  return %y : tensor<70xf32>
}
