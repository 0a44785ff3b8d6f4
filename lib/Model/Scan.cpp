//===- Scan.cpp - Lists what Kerf can compile of a model ------------------===//

#include "Backend/Export/CNames.h"
#include "Model/Part.h"
#include "Model/Regions.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/JSON.h"

using namespace mlir;
using namespace mlir::kerf;
namespace json = llvm::json;

namespace {
struct ListedRegion : MovementRegion {
  Traffic traffic;
  size_t position;
  SmallVector<Value> weights;
  uint64_t weightBytes = 0;
};
} // namespace

static BufferInfo describe(Value tensor) {
  return *getBufferInfo(tensor.getType());
}

static bool isDynamic(const ListedRegion &entry) {
  return llvm::any_of(
      entry.cut.to, [](Value tensor) { return !describe(tensor).isStatic(); });
}

/// Returns `text` as one word for a POSIX shell.
static std::string quoteForShell(StringRef text) {
  return "'" + llvm::join(llvm::split(text, '\''), "'\\''") + "'";
}

static StringRef getNodeName(Operation *op) {
  return cast<NameLoc>(op->getLoc()).getName().getValue();
}

/// Returns the flags that give `shapes` again, each with a space after it.
static std::string spellFlags(const GivenShapes &shapes) {
  std::string flags;
  for (StringRef dim : shapes.dims)
    flags += "--dim=" + quoteForShell(dim) + " ";
  for (StringRef shape : shapes.shapes)
    flags += "--shape=" + quoteForShell(shape) + " ";
  return flags;
}

static void printText(raw_ostream &os, const Model &model,
                      const GivenShapes &shapes, ArrayRef<ListedRegion> entries,
                      ArrayRef<Omission> omissions) {
  auto getName = [&](Value tensor) { return model.getName(tensor); };
  auto getShape = [](Value tensor) { return describe(tensor).str(); };
  Traffic total;
  for (auto [i, entry] : llvm::enumerate(entries)) {
    const Cut &cut = entry.cut;
    os << llvm::formatv("region {0}: {1} bytes op by op, {2} fused\n"
                        "  ops:    {3}\n  shapes: {4} -> {5}\n",
                        i + 1, entry.traffic.opByOp, entry.traffic.fused,
                        listKinds(model, entry.ops),
                        llvm::join(llvm::map_range(cut.from, getShape), ", "),
                        llvm::join(llvm::map_range(cut.to, getShape), ", "));
    auto describeWeight = [&](Value weight) {
      return "'" + getName(weight).str() + "' (" + getShape(weight) + ")";
    };
    if (!entry.weights.empty())
      os << llvm::formatv(
          "  weights: {0} bytes, in {1}\n", entry.weightBytes,
          llvm::join(llvm::map_range(entry.weights, describeWeight), ", "));
    os << llvm::formatv(
        "  {0}--from={1} --to={2}\n\n", spellFlags(shapes),
        quoteForShell(llvm::join(llvm::map_range(cut.from, getName), ",")),
        quoteForShell(llvm::join(llvm::map_range(cut.to, getName), ",")));
    total = {llvm::SaturatingAdd(total.opByOp, entry.traffic.opByOp),
             llvm::SaturatingAdd(total.fused, entry.traffic.fused)};
  }
  for (const Omission &omission : omissions)
    os << llvm::formatv("left out: {0}, {1}at '{2}'\n  reason: {3}\n\n",
                        listKinds(model, omission.ops),
                        omission.ops.size() > 1 ? "first " : "",
                        getNodeName(omission.ops.front()), omission.reason);
  os << llvm::formatv("{0} region(s): {1} bytes op by op, {2} fused\n",
                      entries.size(), total.opByOp, total.fused);
  if (llvm::any_of(entries, [](const ListedRegion &entry) {
        return entry.weightBytes >= kLargeWeightBytes;
      }))
    os << "Weights are copied into the object. --max-weight-bytes=N makes "
          "larger ones arguments.\n";
  if (llvm::none_of(entries, isDynamic))
    return;
  os << "The bytes count each dynamic extent of the model's inputs as 1.\n";
  SmallVector<StringRef> dims = getOpenDims(model);
  if (dims.empty())
    os << "--shape=INPUT=AxB gives an input fixed extents.\n";
  else
    os << "--dim=NAME=N gives a value to " << llvm::join(dims, ", ") << ".\n";
}

template <typename Items, typename Convert>
static json::Array toArray(const Items &items, Convert convert) {
  return json::Array(llvm::map_range(items, convert));
}

static void printOps(json::OStream &os, const Model &model,
                     ArrayRef<Operation *> ops, func::FuncOp graph) {
  os.attribute("ops", toArray(ops, model.rules->getKindName));
  os.attribute("nodes", toArray(ops, getNodeName));
  os.attribute("graph", graph.getName());
}

static void printJSON(json::OStream &os, const Model &model,
                      const ListedRegion &entry) {
  auto getName = [&](Value tensor) { return model.getName(tensor); };
  auto getType = [](Value tensor) { return describe(tensor).str(); };
  os.attribute("from", toArray(entry.cut.from, getName));
  os.attribute("to", toArray(entry.cut.to, getName));
  os.attribute("from_shapes", toArray(entry.cut.from, getType));
  os.attribute("to_shapes", toArray(entry.cut.to, getType));
  printOps(os, model, entry.ops, entry.cut.graph);
  os.attribute("bytes_op_by_op", entry.traffic.opByOp);
  os.attribute("bytes_fused", entry.traffic.fused);
  os.attribute("weights", toArray(entry.weights, getName));
  os.attribute("weight_shapes", toArray(entry.weights, getType));
  os.attribute("bytes_weights", entry.weightBytes);
}

/// Returns the traffic of a region, or why it is not worth listing.
static llvm::Expected<Traffic> assess(const Model &model, const Survey &survey,
                                      const MovementRegion &region) {
  llvm::Expected<Traffic> traffic = measureTraffic(model, survey, region);
  if (traffic && traffic->fused > traffic->opByOp)
    return llvm::createStringError(
        "its region would write more bytes than its ops do one by one");
  return traffic;
}

void kerf::printScan(raw_ostream &os, Model &model, const GivenShapes &shapes,
                     ScanOutput output) {
  Survey survey(model);
  std::vector<ListedRegion> entries;
  DenseMap<Operation *, std::string> verdicts;
  for (auto graph : model.getModule().getOps<func::FuncOp>()) {
    for (const MovementRegion &region : findRegions(survey, graph)) {
      llvm::Expected<Traffic> traffic = assess(model, survey, region);
      if (traffic)
        entries.push_back({region, *traffic, entries.size(),
                           findWeights(survey, region.cut)});
      std::string verdict = toString(traffic.takeError());
      for (Operation *op : region.ops)
        verdicts[op] = verdict;
    }
  }
  for (ListedRegion &entry : entries)
    for (Value weight : entry.weights)
      entry.weightBytes += survey.getBytes(weight);
  llvm::sort(entries, [](const ListedRegion &lhs, const ListedRegion &rhs) {
    return std::pair(rhs.traffic.opByOp, lhs.position) <
           std::pair(lhs.traffic.opByOp, rhs.position);
  });
  std::vector<Omission> omissions = findOmissions(model, survey, verdicts);
  if (output == ScanOutput::Text)
    return printText(os, model, shapes, entries, omissions);

  json::OStream stream(os, /*IndentSize=*/2);
  stream.array([&] {
    if (output == ScanOutput::RegionsAsJSON)
      for (const ListedRegion &entry : entries)
        stream.object([&] { printJSON(stream, model, entry); });
    else
      for (const Omission &omission : omissions)
        stream.object([&] {
          printOps(stream, model, omission.ops, omission.graph);
          stream.attribute("reason", omission.reason);
        });
  });
  os << '\n';
}
