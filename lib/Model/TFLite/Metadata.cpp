//===- Metadata.cpp - Metadata that an edit outdates ----------------------===//

#include "Model/TFLite/TFLite.h"
#include "llvm/Support/DataExtractor.h"
#include "llvm/Support/EndianStream.h"
#include "llvm/Support/LEB128.h"

using namespace llvm;
using namespace mlir::kerf::lite;

/// TFLite Micro's plan is a list of 32-bit words: three of header, of which the
/// last counts the others, and then an offset for each tensor of each subgraph.
/// The old offsets stay, since an accelerator's commands may refer to them.
static std::optional<std::string> extendPlan(StringRef plan,
                                             ArrayRef<Renumbering> graphs) {
  constexpr size_t kWord = sizeof(int32_t);
  constexpr int32_t kPlacedAtRunTime = -1;
  size_t numOld = 0, numNew = 0;
  for (const Renumbering &graph : graphs) {
    numOld += graph.numOldTensors;
    numNew += graph.numNewTensors;
  }
  if (plan.size() < (3 + numOld) * kWord ||
      support::endian::read32le(plan.data() + 2 * kWord) != numOld)
    return std::nullopt;

  std::string extended = plan.take_front(2 * kWord).str();
  raw_string_ostream os(extended);
  support::endian::Writer writer(os, endianness::little);
  writer.write(uint32_t(numOld + numNew));
  StringRef offsets = plan.drop_front(3 * kWord);
  for (const Renumbering &graph : graphs) {
    os << offsets.take_front(graph.numOldTensors * kWord);
    offsets = offsets.drop_front(graph.numOldTensors * kWord);
    writer.write<int32_t>(
        SmallVector<int32_t>(graph.numNewTensors, kPlacedAtRunTime));
  }
  return extended;
}

/// These are varints: the version 1, the number of subgraphs, and for each the
/// number of its edges and their ends. An operator's index is stored doubled.
static std::optional<std::string> moveEdges(StringRef edges,
                                            ArrayRef<Renumbering> graphs) {
  DataExtractor reader(edges, /*IsLittleEndian=*/true, /*AddressSize=*/0);
  DataExtractor::Cursor cursor(0);
  std::string moved;
  raw_string_ostream os(moved);
  auto copy = [&] {
    uint64_t number = reader.getULEB128(cursor);
    encodeULEB128(number, os);
    return number;
  };
  bool fits = copy() == 1 && copy() == graphs.size();
  for (const Renumbering &graph : graphs) {
    for (uint64_t count = copy(); fits && cursor && count != 0; --count) {
      uint64_t before = reader.getULEB128(cursor) / 2;
      uint64_t after = reader.getULEB128(cursor) / 2;
      fits = std::max(before, after) + 1 < graph.operators.size();
      if (!fits)
        break;
      // The last operator of one replacement precedes the first of the other.
      encodeULEB128(2 * (graph.operators[before + 1] - 1), os);
      encodeULEB128(2 * graph.operators[after], os);
    }
  }
  if (errorToBool(cursor.takeError()) || !fits)
    return std::nullopt;
  return moved;
}

std::optional<std::string>
mlir::kerf::lite::renumberMetadata(StringRef name, StringRef bytes,
                                   ArrayRef<Renumbering> graphs) {
  if (name == "OfflineMemoryAllocation")
    return extendPlan(bytes, graphs);
  if (name == "model_control_dependencies")
    return moveEdges(bytes, graphs);
  return bytes.str();
}
