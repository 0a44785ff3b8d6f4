// An affine map with the lowest integer prints as text that does not parse.
// Once this fails, delete the case for that integer in `getConstant` in
// Pieces.cpp.
// RUN: mlir-opt %s -o %t
// RUN: not mlir-opt %t 2>&1 | FileCheck %s

// CHECK: error: constant too large for index
module attributes {test.map = affine_map<() -> (-9223372036854775807 - 1)>} {
}
