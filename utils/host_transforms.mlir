// What a host may do to its programs, for host_race.py.
module attributes {transform.with_named_sequence} {
  // Tiles the outermost loop of each op with the attribute `tile`.
  transform.named_sequence @tile(%root: !transform.any_op {transform.readonly}) {
    %ops = transform.structured.match attributes {tile} in %root : (!transform.any_op) -> !transform.any_op
    %tiled, %loops = transform.structured.tile_using_for %ops tile_sizes [4]
      : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    transform.yield
  }

  // The same, as parallel loops.
  transform.named_sequence @tile_in_parallel(%root: !transform.any_op {transform.readonly}) {
    %ops = transform.structured.match attributes {tile} in %root : (!transform.any_op) -> !transform.any_op
    %tiled, %loops = transform.structured.tile_using_forall %ops tile_sizes [4]
      : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    transform.yield
  }

  // Also computes their operands tile by tile.
  transform.named_sequence @tile_and_fuse(%root: !transform.any_op {transform.readonly}) {
    %ops = transform.structured.match attributes {tile} in %root : (!transform.any_op) -> !transform.any_op
    %tiled, %loops = transform.structured.fuse %ops tile_sizes [4]
      : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
    transform.yield
  }

  // Turns concatenations into insertions, whose parts upstream computes in place.
  transform.named_sequence @decompose_concat(%root: !transform.any_op {transform.readonly}) {
    %functions = transform.structured.match ops {["func.func"]} in %root : (!transform.any_op) -> !transform.any_op
    transform.apply_patterns to %functions {
      transform.apply_patterns.tensor.decompose_concat
    } : !transform.any_op
    transform.yield
  }

  // Upstream has no loops for a pack.
  transform.named_sequence @lower_pack(%root: !transform.any_op {transform.readonly}) {
    %packs = transform.structured.match ops {["linalg.pack"]} in %root : (!transform.any_op) -> !transform.op<"linalg.pack">
    transform.structured.lower_pack %packs : (!transform.op<"linalg.pack">)
      -> (!transform.op<"tensor.pad">, !transform.op<"tensor.expand_shape">, !transform.op<"linalg.transpose">)
    transform.yield
  }
}
