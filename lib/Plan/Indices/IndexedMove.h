//===- IndexedMove.h - Takes indexed moves apart ----------------*- C++ -*-===//

#ifndef KERF_LIB_PLAN_INDICES_INDEXEDMOVE_H
#define KERF_LIB_PLAN_INDICES_INDEXEDMOVE_H

#include "Plan/Move.h"

namespace mlir::kerf::plan {

/// A longer table is not looked into when compiling.
inline constexpr int64_t kMaxConstantIndices = 1 << 16;

/// Returns true if `formula` may change along `axis`.
bool variesAlong(const Formula &formula, const Axis &axis);

/// Returns the bytes of an element of source number `operand` of `formula`.
int getOperandBytes(const Formula &formula, size_t operand);

/// Returns the plain move that stores `formula` in each iteration of `nest`.
Move createMove(const Move &nest, const Formula &formula);

/// Adds a source with one of `strides` for each axis. Returns its number.
size_t addSource(IndexedMove &indexed, const Source &source,
                 ArrayRef<Polynomial> strides);

/// Returns the strides of a dense array of elements of `bytes`, which has only
/// the axes of `nest` along which `formula` varies.
Point getDenseStrides(const Move &nest, const Formula &formula, int64_t bytes);

/// Appends numbers of `bytes` each to the constants, and returns where they
/// are.
Address appendConstants(std::vector<uint8_t> &constants,
                        ArrayRef<int64_t> numbers, int bytes);

/// Says that index number `index` has `values`, in row-major order for the axes
/// along which it varies.
void setValues(IndexedMove &indexed, size_t index, ArrayRef<int64_t> values);

/// Returns the values of `index` along `axis`, if they are constant and the
/// same for all iterations of the other axes.
std::optional<std::vector<int64_t>> getValues(const Move &nest,
                                              const Index &index, size_t axis,
                                              ArrayRef<uint8_t> constants);

/// Adds `indexed` to `task`. Where constant indices are evenly spaced for a few
/// runs, those become loops.
void addIndexedMove(Task &task, IndexedMove indexed);

} // namespace mlir::kerf::plan

#endif // KERF_LIB_PLAN_INDICES_INDEXEDMOVE_H
