// kerf-fuse changes nothing that it does not replace, and nothing that it does not understand.
// RUN: kerf-opt %s --allow-unregistered-dialect > %t.mlir
// RUN: kerf-opt %s --allow-unregistered-dialect --kerf-fuse | diff %t.mlir -
// RUN: timeout 20 kerf-opt %s --allow-unregistered-dialect --kerf-simplify -o /dev/null

func.func @equal_and_dead_ops(%x: tensor<?xf32>, %v: f32) -> (tensor<?xf32>, tensor<?xf32>, index) {
  %c0 = arith.constant 0 : index
  %zero = arith.addi %c0, %c0 : index
  %n = tensor.dim %x, %c0 : tensor<?xf32>
  %unused = tensor.dim %x, %c0 : tensor<?xf32>
  %a = tensor.empty(%n) : tensor<?xf32>
  %b = tensor.empty(%n) : tensor<?xf32>
  %p = linalg.add ins(%x, %x : tensor<?xf32>, tensor<?xf32>) outs(%a : tensor<?xf32>) -> tensor<?xf32>
  %q = linalg.add ins(%x, %x : tensor<?xf32>, tensor<?xf32>) outs(%b : tensor<?xf32>) -> tensor<?xf32>
  %dead = tensor.concat dim(0) %x, %x : (tensor<?xf32>, tensor<?xf32>) -> tensor<?xf32>
  %m = tensor.dim %p, %c0 : tensor<?xf32>
  return %p, %q, %m : tensor<?xf32>, tensor<?xf32>, index
}

func.func @axis_that_does_not_exist(%x: tensor<?x4xf32>) -> index {
  %c1 = arith.constant 1 : index
  %flat = tensor.collapse_shape %x [[0, 1]] : tensor<?x4xf32> into tensor<?xf32>
  %n = tensor.dim %flat, %c1 : tensor<?xf32>
  return %n : index
}

func.func @skipped(%x: tensor<8xf32>, %c: i1) -> (tensor<4xf32>, tensor<16xf32>) {
  %y = kerf.slice %x[::-2] {kerf.skip} : tensor<8xf32> -> tensor<4xf32>
  %z = scf.execute_region -> tensor<16xf32> {
    %both = tensor.concat dim(0) %x, %x : (tensor<8xf32>, tensor<8xf32>) -> tensor<16xf32>
    scf.yield %both : tensor<16xf32>
  } {kerf.skip}
  return %y, %z : tensor<4xf32>, tensor<16xf32>
}

func.func @encoded(%x: tensor<16x8xf32, "mine">, %d: tensor<?x?x4xf32, "mine">) -> tensor<?x?x4xf32, "mine"> {
  %y = linalg.pack %x inner_dims_pos = [1] inner_tiles = [4] into %d : tensor<16x8xf32, "mine"> -> tensor<?x?x4xf32, "mine">
  return %y : tensor<?x?x4xf32, "mine">
}

func.func @vectors(%row: tensor<8xvector<4xf32>>, %x: tensor<1x8xvector<4xf32>>) -> tensor<1x8xvector<4xf32>> {
  %y = tensor.insert_slice %row into %x[0, 0] [1, 8] [1, 1] : tensor<8xvector<4xf32>> into tensor<1x8xvector<4xf32>>
  return %y : tensor<1x8xvector<4xf32>>
}

func.func @memory_space(%buffer: memref<8xf32, 3>) -> tensor<16xf32> {
  %x = bufferization.to_tensor %buffer restrict : memref<8xf32, 3> to tensor<8xf32>
  %y = tensor.concat dim(0) %x, %x : (tensor<8xf32>, tensor<8xf32>) -> tensor<16xf32>
  return %y : tensor<16xf32>
}

gpu.module @device {
  func.func @on_device(%x: tensor<8xf32>) -> tensor<16xf32> {
    %y = tensor.concat dim(0) %x, %x : (tensor<8xf32>, tensor<8xf32>) -> tensor<16xf32>
    return %y : tensor<16xf32>
  }
}

func.func @unknown_region(%x: tensor<8xf32>) {
  "host.dispatch"() ({
    %y = tensor.concat dim(0) %x, %x : (tensor<8xf32>, tensor<8xf32>) -> tensor<16xf32>
    "host.result"(%y) : (tensor<16xf32>) -> ()
  }) : () -> ()
  return
}
