//===- VectorGathers.cpp - Looks up with a gather instruction -------------===//

#include "Plan/Indices/Indices.h"
#include "llvm/Support/MathExtras.h"

using namespace mlir::kerf;
using namespace mlir::kerf::plan;

/// Gather instructions came with AVX2, and scale an index by up to this.
static constexpr int kMinVectorBytes = 32;
static constexpr int64_t kMaxScale = 8;

/// The instruction is hardly faster than single loads. It gains where those
/// need arithmetic for their addresses, which it does with vectors.
std::optional<Steps> plan::planVectorGathers(const IndexedMove &lane,
                                             Workspace &workspace) {
  const Cpu &cpu = workspace.search.getCpu();
  const Axis &axis = lane.nest.axes.front();
  size_t source = lane.element.sources.front();
  int64_t bytes = getCopiedBytes(lane).value_or(0);
  if ((bytes != 4 && bytes != 8) || axis.destStride != bytes ||
      cpu.vectorBytes < kMinVectorBytes ||
      getDistance(axis.getStride(source)) > INT16_MAX)
    return std::nullopt;

  VectorGather gather{lane.nest.getSource(source),
                      int(bytes),
                      int(cpu.vectorBytes / bytes),
                      axis.getStride(source).getConstantPart(),
                      {},
                      lane.nest.dest};
  uint64_t reach = std::abs(gather.laneStride) * gather.numLanes;
  int numInstructions =
      2 * (int(lane.indices.size()) - 1) + (gather.laneStride != 0);
  for (const Index &index : lane.indices) {
    const Polynomial &stride = index.step.getStride(source);
    if (axis.getStride(index.sources.front()) != index.bytes ||
        !stride.isConstant())
      return std::nullopt;
    reach = llvm::SaturatingMultiplyAdd<uint64_t>(
        getDistance(stride), getDistance(index.step.count), reach);
    numInstructions += getDistance(stride) > kMaxScale;
    gather.indices.push_back({lane.nest.getSource(index.sources.front()),
                              index.bytes, stride.getConstantPart()});
  }
  if (reach > INT32_MAX || guessCount(axis.count) < gather.numLanes ||
      cpu.costs.cyclesPerGatheredLane >=
          estimateRow(bytes, cpu, numInstructions))
    return std::nullopt;

  return planVectorsOrRows(
      lane, gather.numLanes, workspace,
      workspace.cover(axis.count, gather.numLanes, [&](const Polynomial &row) {
        VectorGather one = gather;
        one.table.offset += row * gather.laneStride;
        one.dest.offset += row * bytes;
        for (VectorGather::Indices &indices : one.indices)
          indices.address.offset += row * indices.bytes;
        return Steps{std::move(one)};
      }));
}
