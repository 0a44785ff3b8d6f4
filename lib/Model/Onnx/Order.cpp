//===- Order.cpp - The order of a graph's nodes ---------------------------===//

#include "Model/Onnx/Onnx.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/ADT/StringMap.h"

#include <queue>

using namespace mlir;
using namespace mlir::kerf::onnx;

/// Appends the names that `node` reads, in its own graphs too.
static void listReads(const proto::NodeProto &node,
                      SmallVectorImpl<StringRef> &names) {
  llvm::append_range(names, node.input());
  for (const proto::AttributeProto &attribute : node.attribute()) {
    for (const proto::NodeProto &inner : attribute.g().node())
      listReads(inner, names);
    for (const proto::ValueInfoProto &output : attribute.g().output())
      names.push_back(output.name());
  }
}

SmallVector<int> kerf::onnx::sortNodes(const List<proto::NodeProto> &nodes) {
  llvm::StringMap<int> producers;
  for (int i : llvm::seq(nodes.size()))
    for (const std::string &name : nodes[i].output())
      if (!name.empty())
        producers.try_emplace(name, i);
  std::vector<SmallVector<int, 2>> users(nodes.size());
  std::vector<int> numAwaited(nodes.size());
  std::priority_queue<int, std::vector<int>, std::greater<>> ready;
  for (int i : llvm::seq(nodes.size())) {
    SmallVector<StringRef> reads;
    listReads(nodes[i], reads);
    for (StringRef name : reads) {
      if (auto producer = producers.find(name); producer != producers.end()) {
        users[producer->second].push_back(i);
        ++numAwaited[i];
      }
    }
    if (numAwaited[i] == 0)
      ready.push(i);
  }
  SmallVector<int> order;
  while (!ready.empty()) {
    order.push_back(ready.top());
    ready.pop();
    for (int user : users[order.back()])
      if (--numAwaited[user] == 0)
        ready.push(user);
  }
  return order;
}
