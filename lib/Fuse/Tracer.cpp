//===- Tracer.cpp - Traces elements to their sources ----------------------===//
//
// Ops are visited last to first. Each has by then received the requests of all
// its users, and either forwards them to its sources or becomes a root.
//
//===----------------------------------------------------------------------===//

#include "Fuse/Tracer.h"
#include "Dialect/Kerf/Utils/Bodies.h"
#include "Fuse/Request.h"
#include "mlir/Dialect/Bufferization/IR/Bufferization.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Interfaces/FunctionInterfaces.h"
#include "mlir/Interfaces/SubsetOpInterface.h"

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
  Tracer(const Graph &graph, const IndexModel &indices, bool fusesLoneMaps)
      : graph(graph), indices(indices), fusesLoneMaps(fusesLoneMaps),
        requests(graph.size()) {}

  std::deque<Root> run() &&;

private:
  size_t getLimit() const { return kFreePieces + sparePieces; }
  void survey(Operation *op, const Node &node);
  void trace(Operation *op, const Node &node, Requests incoming);
  StringRef forwardAll(Operation *op, const Node &node,
                       ArrayRef<Request> incoming, Requests &out);
  void send(Request request);

  const Graph &graph;
  const IndexModel &indices;
  bool fusesLoneMaps;
  std::deque<Root> roots;
  std::deque<Destination> dests;
  /// For each op that has not been traced yet.
  std::vector<Requests> requests;
  /// The ops that copy, and the views and maps of their results.
  DenseSet<Operation *> copying;
  /// For each op that stays, the op that it mainly stays for.
  DenseMap<Operation *, Operation *> kept;
  size_t sparePieces = 0;
};
} // namespace

static bool isView(Operation *op) {
  return cast<MovementOpInterface>(op).isView();
}

/// Returns true if `op` only hands a tensor over to the caller.
static bool isExit(Operation *op) {
  return isa<bufferization::MaterializeInDestinationOp>(op) ||
         (op->hasTrait<OpTrait::ReturnLike>() &&
          isa<FunctionOpInterface>(op->getParentOp()));
}

/// Returns true if `use` would copy a view, but lets a transfer write in place.
static bool isInsertion(OpOperand &use) {
  auto insertion = dyn_cast<SubsetInsertionOpInterface>(use.getOwner());
  return insertion && &insertion.getSourceOperand() == &use;
}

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

/// Returns true if `request` takes elements of its first read more than once.
static bool repeats(const Request &request) {
  return llvm::any_of(request.selection.directions, [](const auto &direction) {
    return llvm::all_of(direction.step,
                        [](const auto &step) { return step == 0; });
  });
}

/// Returns why `op` cannot be fused, if it cannot.
StringRef Tracer::forwardAll(Operation *op, const Node &node,
                             ArrayRef<Request> incoming, Requests &out) {
  bool isCostly = node.kind == Kind::Map &&
                  estimateInstructions(node.body->front()) >= kCallInstructions;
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

    bool isWhole = read->form == Request::Form::Whole;
    request.focus(read - request.reads.begin());
    if (!isView(op))
      request.loc = op->getLoc();
    if (isCostly && repeats(request))
      return "it is costly, and its elements are repeated";
    if (failed(request.forward(node, getLimit(), parts)))
      return "what is taken from it is irregular, or known only at run time";
    if (!isView(op) && !isWhole && out.size() + parts.size() > getLimit())
      return "it would be cut into too many pieces";
    std::move(parts.rbegin(), parts.rend(), std::back_inserter(pending));
    parts.clear();
  }
  for (const Request &request : incoming)
    request.dest->root.locs.push_back(op->getLoc());
  return {};
}

void Tracer::trace(Operation *op, const Node &node, Requests incoming) {
  Value result = op->getResult(0);
  SmallVector<Operation *> users;
  Operation *mainUser = nullptr;
  for (Operation *user : op->getUsers()) {
    Operation *cause = graph.contains(user) ? kept.lookup(user) : user;
    if (!cause)
      continue;
    users.push_back(user);
    if (!mainUser || isExit(mainUser))
      mainUser = cause;
  }
  bool isRootIfUsed = copying.contains(op) &&
                      (!isView(op) || llvm::any_of(op->getUses(), isInsertion));

  // Tracing through what is only handed over lets siblings share their loads.
  Requests out;
  std::string reason;
  if (mainUser && !isExit(mainUser) && (isRootIfUsed || node.kind == Kind::Map))
    reason = ("'" + mainUser->getName().getStringRef() + "' needs it").str();
  else
    reason = forwardAll(op, node, incoming, out);
  if (!reason.empty()) {
    out.clear();
    for (Request &request : incoming)
      send(std::move(request));
  }

  if (bool isUsed = mainUser || !reason.empty(); isUsed && !isRootIfUsed) {
    kept[op] = reason.empty() ? mainUser : op;
  } else if (isUsed) {
    Root &root = roots.emplace_front(Root{result, reason, std::move(users)});
    Request whole{&dests.emplace_back(Destination{root, node.shape}),
                  op->getLoc(),
                  {{result, Request::Form::Whole, /*variable=*/0}}};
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

void Tracer::survey(Operation *op, const Node &node) {
  for (const Node &part : node.parts)
    survey(op, part);
  if (!node.source)
    return;
  sparePieces += kPiecesPerEdge;
  if (copying.contains(node.source.getDefiningOp()))
    copying.insert(op);
}

std::deque<Root> Tracer::run() && {
  for (const auto &[op, node] : graph) {
    if (!isView(op) && (node.kind != Kind::Map || fusesLoneMaps))
      copying.insert(op);
    survey(op, node);
  }
  for (const auto &[op, node] : llvm::reverse(graph)) {
    Requests incoming = std::move(requests.back());
    requests.pop_back();
    trace(op, node, std::move(incoming));
  }
  return std::move(roots);
}

std::deque<Root> kerf::traceRoots(const Graph &graph, const IndexModel &indices,
                                  bool fusesLoneMaps) {
  return Tracer(graph, indices, fusesLoneMaps).run();
}
