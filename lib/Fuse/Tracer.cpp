//===- Tracer.cpp - Traces elements to their sources ----------------------===//
//
// Ops are visited last to first. Each has by then received the requests of all
// its users, and either forwards them to its sources or becomes a root.
//
//===----------------------------------------------------------------------===//

#include "Fuse/Tracer.h"
#include "Dialect/Kerf/Utils/Bodies.h"
#include "Fuse/Request.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"

using namespace mlir;
using namespace mlir::kerf;
using Kind = Movement::Kind;

/// Code grows with the number of pieces that a tensor is cut into. A tensor may
/// have this many, and this many more for each edge of the graph. Beyond that,
/// a buffer is the smaller evil.
static constexpr size_t kFreePieces = 256;
static constexpr size_t kPiecesPerEdge = 8;

/// The maps that one piece may go through.
static constexpr size_t kMaxRecipeSize = 64;

namespace {
class Tracer {
public:
  Tracer(const Graph &graph, const IndexModel &indices, Views &views,
         Lifetimes &lifetimes, bool heedsWrites)
      : graph(graph), indices(indices), views(views), lifetimes(lifetimes),
        heedsWrites(heedsWrites), requests(graph.size()) {}

  Trace run() &&;

private:
  size_t getLimit() const { return kFreePieces + sparePieces; }
  void trace(Operation *op, const FusibleOp &node, Requests incoming);
  StringRef forwardAll(Operation *op, const FusibleOp &node,
                       ArrayRef<Request> incoming, Requests &out);
  void send(Request request);

  const Graph &graph;
  const IndexModel &indices;
  Views &views;
  Lifetimes &lifetimes;
  bool heedsWrites;
  Trace result;
  std::deque<Destination> dests;
  /// For each op that has not been traced yet.
  std::vector<Requests> requests;
  /// For each op that stays, the op that it mainly stays for.
  DenseMap<Operation *, Operation *> causes;
  /// The operands that roots are written to.
  DenseSet<OpOperand *> places;
  size_t sparePieces = 0;
};
} // namespace

/// Hands `request` to the last op that it reads and that is still to be traced.
void Tracer::send(Request request) {
  std::optional<size_t> last;
  for (const Request::Read &read : request.reads) {
    if (llvm::is_contained(indices.getShape(read.source), 0) ||
        (request.recipe.isCopy() &&
         read.source.getDefiningOp<tensor::EmptyOp>()))
      return;
    size_t index = graph.find(read.source.getDefiningOp()) - graph.begin();
    if (index < requests.size())
      last = std::max(last.value_or(0), index);
  }
  if (last)
    requests[*last].push_back(std::move(request));
  else
    std::move(request).finish(indices);
}

/// Returns true if `request` may take elements of its first read more than
/// once.
static bool repeats(const Request &request) {
  return request.selection.isPicked(0) ||
         llvm::any_of(request.selection.directions, [](const auto &direction) {
           return !direction.pick &&
                  llvm::all_of(direction.step,
                               [](const auto &step) { return step == 0; });
         });
}

/// Returns why `op` cannot be fused, if it cannot.
StringRef Tracer::forwardAll(Operation *op, const FusibleOp &node,
                             ArrayRef<Request> incoming, Requests &out) {
  bool isCostly = node.kind == Kind::Map &&
                  estimateInstructions(node.body->front()) >= kCallInstructions;
  Position end = lifetimes.getNextUpdate(op, node);
  if (heedsWrites && !node.isView && node.kind != Kind::Fill)
    end = std::min(end, lifetimes.getNextWrite(op));
  if (llvm::any_of(incoming, [&](const Request &request) {
        return end <=
               lifetimes.getPosition(request.dest->root.value.getDefiningOp());
      }))
    return "its source changes before it is used";

  // A request may read the op in several places.
  Requests pending(incoming.rbegin(), incoming.rend()), parts;
  while (!pending.empty()) {
    Request request = std::move(pending.back());
    pending.pop_back();
    auto *read = llvm::find_if(request.reads, [&](const Request::Read &read) {
      return read.source == op->getResult(0);
    });
    if (request.reads.size() > kMaxReads ||
        request.recipe.getSize() > kMaxRecipeSize)
      return "it would make a formula too large";
    if (read == request.reads.end()) {
      out.push_back(std::move(request));
      continue;
    }

    const Root &root = request.dest->root;
    if (node.kind == Kind::Scatter && root.value != op->getResult(0))
      return "it is a scatter";
    bool isWhole = read->form == Request::Form::Whole;
    request.focus(read - request.reads.begin());
    if (!node.isView)
      request.loc = op->getLoc();
    if (isCostly && repeats(request))
      return "it is costly, and its elements are repeated";
    if (failed(request.forward(node, getLimit(), parts)))
      return "what is taken from it is irregular, or known only at run time";
    if (root.isScatter && parts.size() > 1)
      return "a scatter takes its elements in order, and in one piece";
    if (llvm::any_of(parts, std::mem_fn(&Request::hasPickedIndex)))
      return "an index would be looked up by another index";
    if (!node.isView && !isWhole && out.size() + parts.size() > getLimit())
      return "it would be cut into too many pieces";
    std::move(parts.rbegin(), parts.rend(), std::back_inserter(pending));
    parts.clear();
  }
  for (const Request &request : incoming)
    request.dest->root.locs.push_back(op->getLoc());
  return {};
}

void Tracer::trace(Operation *op, const FusibleOp &node, Requests incoming) {
  Value value = op->getResult(0);
  SmallVector<OpOperand *> uses;
  Operation *mainUser = nullptr;
  for (OpOperand &use : getElementUses(value)) {
    Operation *cause = use.getOwner();
    if (isa<tensor::ExtractOp>(cause) &&
        isa<linalg::LinalgOp>(cause->getParentOp()) &&
        graph.contains(cause->getParentOp()))
      cause = cause->getParentOp();
    if (graph.contains(cause) && !places.contains(&use))
      cause = causes.lookup(cause);
    if (!cause)
      continue;
    uses.push_back(&use);
    if (!mainUser || isExit(mainUser))
      mainUser = cause;
  }

  // A tensor that is only returned or stored is still traced through, which
  // lets siblings share their loads.
  Fate fate = views.decide(op, uses);
  bool isRootIfUsed = fate == Fate::IsNeeded || fate == Fate::IsFaster;
  Requests out;
  std::string reason;
  if (mainUser && !isExit(mainUser) && (isRootIfUsed || node.kind == Kind::Map))
    reason = ("'" + mainUser->getName().getStringRef() +
              (fate == Fate::IsFaster ? "' is faster on a copy" : "' needs it"))
                 .str();
  else if (reason = forwardAll(op, node, incoming, out);
           !reason.empty() && fate != Fate::Stays)
    result.untraceable.insert(op);
  if (!reason.empty()) {
    isRootIfUsed |= fate == Fate::IsReadInPlace;
    out.clear();
    for (Request &request : incoming)
      send(std::move(request));
  }

  if (bool isUsed = mainUser || !reason.empty(); isUsed && !isRootIfUsed) {
    causes[op] = reason.empty() ? mainUser : op;
    result.kept[op] = fate == Fate::IsReadInPlace;
  } else if (isUsed) {
    auto getOwner = [](OpOperand *use) { return use->getOwner(); };
    Root &root = result.roots.emplace_front(Root{
        value, reason, llvm::map_to_vector(uses, getOwner),
        node.place ? node.place->get() : nullptr, node.kind == Kind::Scatter});
    places.insert(node.place);
    Request whole{&dests.emplace_back(Destination{root, node.shape}),
                  op->getLoc(),
                  {{value, Request::Form::Whole, /*variable=*/0}}};
    [[maybe_unused]] StringRef problem = forwardAll(op, node, whole, out);
    assert(problem.empty() && "a whole result can always be traced");
  }

  if (out.size() > kFreePieces)
    sparePieces -= std::min(sparePieces, out.size() - kFreePieces);
  if (llvm::is_contained(node.shape, 0))
    return;
  for (Request &request : out)
    send(std::move(request));
}

static size_t countEdges(const Node &node) {
  size_t count = node.source ? 1 : 0;
  for (const Node &part : node.parts)
    count += countEdges(part);
  return count;
}

Trace Tracer::run() && {
  for (const Node &node : llvm::make_second_range(graph))
    sparePieces += kPiecesPerEdge * countEdges(node);
  for (const auto &[op, node] : llvm::reverse(graph)) {
    Requests incoming = std::move(requests.back());
    requests.pop_back();
    trace(op, node, std::move(incoming));
  }
  return std::move(result);
}

Trace kerf::traceGraph(const Graph &graph, const IndexModel &indices,
                       Views &views, Lifetimes &lifetimes, bool heedsWrites) {
  return Tracer(graph, indices, views, lifetimes, heedsWrites).run();
}
