//===- CopyGraph.cpp - The data movement in a block -----------------------===//

#include "Conversion/KerfToVector/CopyGraph.h"
#include "Conversion/Buffers.h"
#include "kerf/Dialect/Kerf/IR/Kerf.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/IR/TypeUtilities.h"

#include <deque>

using namespace mlir;
using namespace mlir::kerf;
using plan::Point;
using plan::Polynomial;
using plan::Selection;

/// Code grows with the number of pieces that a tensor is cut into. A tensor may
/// have this many, and this many more for each edge of the graph. Beyond that,
/// a buffer is the smaller evil.
static constexpr size_t kFreePieces = 256;
static constexpr size_t kPiecesPerEdge = 8;

/// Returns true if `op` keeps its elements in their row-major order.
static bool isReshape(Operation *op) {
  return isa<tensor::CastOp, tensor::CollapseShapeOp, tensor::ExpandShapeOp,
             tensor::ReshapeOp>(op);
}

bool kerf::isCopyOp(Operation *op) {
  if (!isa<WindowOp, tensor::ConcatOp>(op) && !isReshape(op))
    return false;
  auto type = dyn_cast<RankedTensorType>(op->getResult(0).getType());
  return type && isa<RankedTensorType>(op->getOperand(0).getType()) &&
         MemRefType::isValidElementType(type.getElementType()) &&
         getElementBytes(type.getElementType());
}

bufferization::MaterializeInDestinationOp kerf::getAsDenseStore(Operation *op) {
  auto store = getAsStore(op);
  if (!store)
    return nullptr;
  auto type = cast<MemRefType>(store.getDest().getType());
  return type.getLayout().isIdentity() && !type.getMemorySpace() ? store
                                                                 : nullptr;
}

namespace {
/// Elements of a tensor that a job needs.
struct Request {
  enum class Form : uint8_t {
    /// All of them, in order; the selection only gives the destination.
    Whole,
    /// By their row-major position, which a reshape does not change.
    Flat,
    /// By their coordinates.
    Shaped,
  };

  CopyJob *job;
  Form form;
  Selection selection;
};

/// Requests, each with the tensor that it is for.
using Forwarded = std::vector<std::pair<Value, Request>>;

class Tracer {
public:
  Tracer(Block &block, IndexModel &indices) : block(block), indices(indices) {}

  std::vector<CopyJob> run();

private:
  Operation *getCopyOp(Value value) const {
    Operation *op = value.getDefiningOp();
    return op && op->getBlock() == &block && isCopyOp(op) ? op : nullptr;
  }
  Polynomial getBytes(Value tensor) {
    return plan::getNumElements(indices.getShape(tensor)) *
           *getElementBytes(getElementTypeOrSelf(tensor));
  }

  bool isWorthTracing(bufferization::MaterializeInDestinationOp store) const;
  void requestResults();
  Operation *findOutsideUser(Operation *op) const;
  void trace(Operation *op);
  LogicalResult forward(Operation *op, const Request &request, Forwarded &out);
  void send(Value tensor, Request request);
  void read(Value tensor, const Request &request);

  Block &block;
  IndexModel &indices;
  std::deque<CopyJob> jobs;
  DenseSet<Operation *> stores;
  DenseMap<Operation *, std::vector<Request>> requests;
  /// For a reshape that has to stay, a user that is not fused.
  DenseMap<Operation *, Operation *> outsideUsers;
  size_t sparePieces = 0;
};
} // namespace

/// Another op can usually compute its result in the destination by itself.
bool Tracer::isWorthTracing(
    bufferization::MaterializeInDestinationOp store) const {
  Value source = store.getSource();
  if (!getElementBytes(getElementTypeOrSelf(source)))
    return false;
  while (getCopyOp(source) && isReshape(source.getDefiningOp()))
    source = source.getDefiningOp()->getOperand(0);
  return getCopyOp(source) || source.getDefiningOp<bufferization::ToTensorOp>();
}

void Tracer::requestResults() {
  // Stores with nothing else between them share a job, and so their loads.
  bool continuesJob = false;
  for (Operation &op : block) {
    auto store = getAsDenseStore(&op);
    continuesJob &= store != nullptr;
    if (!store || !isWorthTracing(store))
      continue;
    if (!std::exchange(continuesJob, true))
      jobs.emplace_back();
    jobs.back().stores.push_back(store);
    jobs.back().task.bufferBytes.push_back(getBytes(store.getSource()));
    stores.insert(store);
  }
  for (CopyJob &job : jobs)
    for (auto [i, store] : llvm::enumerate(job.stores))
      send(store.getSource(),
           {&job, Request::Form::Whole, {{}, {}, {unsigned(i), 0}}});
}

void Tracer::read(Value tensor, const Request &request) {
  CopyJob &job = *request.job;
  if (tensor.getDefiningOp<tensor::EmptyOp>())
    return;
  auto [it, isNew] =
      job.sources.try_emplace(tensor, job.task.bufferBytes.size());
  if (isNew)
    job.task.bufferBytes.push_back(getBytes(tensor));

  Point shape = indices.getShape(tensor);
  Selection flat = request.selection;
  if (request.form == Request::Form::Whole)
    flat = Selection::getWhole({plan::getNumElements(shape)}, flat.dest);
  else if (request.form == Request::Form::Shaped)
    flat = flat.flatten(shape);
  job.task.moves.push_back(
      flat.toMove(it->second, *getElementBytes(getElementTypeOrSelf(tensor))));
}

void Tracer::send(Value tensor, Request request) {
  if (getBytes(tensor) == 0)
    return;
  if (Operation *op = getCopyOp(tensor))
    requests[op].push_back(std::move(request));
  else
    read(tensor, request);
}

/// Turns a request for the result of `op` into requests for its operands.
LogicalResult Tracer::forward(Operation *op, const Request &request,
                              Forwarded &out) {
  Point shape = indices.getShape(op->getResult(0));
  if (isReshape(op)) {
    Request &next = out.emplace_back(op->getOperand(0), request).second;
    if (next.form == Request::Form::Shaped && !isa<tensor::CastOp>(op))
      next = {next.job, Request::Form::Flat, next.selection.flatten(shape)};
    return success();
  }

  auto concat = dyn_cast<tensor::ConcatOp>(op);
  size_t limit = kFreePieces + sparePieces;
  std::optional<std::vector<Selection>> selections = {{request.selection}};
  if (request.form == Request::Form::Whole)
    selections = {Selection::getWhole(shape, request.selection.dest,
                                      concat ? std::optional(concat.getDim())
                                             : std::nullopt)};
  else if (request.form == Request::Form::Flat)
    selections = request.selection.unflatten(shape, limit);
  if (!selections)
    return failure();
  auto emit = [&](Value operand, Selection selection) {
    out.emplace_back(operand, Request{request.job, Request::Form::Shaped,
                                      std::move(selection)});
  };

  if (auto window = dyn_cast<WindowOp>(op)) {
    Point starts = indices.get(window.getMixedStarts());
    Point steps = indices.get(window.getMixedSteps());
    for (const Selection &selection : *selections)
      emit(window.getInput(),
           selection.throughWindow(starts, steps, window.getResultAxes()));
    return success();
  }

  const plan::Partition &parts = indices.getPartition(concat);
  for (const Selection &selection : *selections) {
    auto pieces = selection.distribute(concat.getDim(), parts, limit);
    if (!pieces)
      return failure();
    for (auto &[part, piece] : *pieces)
      emit(concat.getInputs()[part], std::move(piece));
  }
  return success();
}

Operation *Tracer::findOutsideUser(Operation *op) const {
  for (OpOperand &use : op->getUses()) {
    Operation *user = use.getOwner();
    bool isData = isa<tensor::ConcatOp>(user) || use.getOperandNumber() == 0;
    if (stores.contains(user))
      continue;
    if (user->getBlock() != &block || !isCopyOp(user) || !isData)
      return user;
    if (Operation *further = outsideUsers.lookup(user))
      return further;
  }
  return nullptr;
}

void Tracer::trace(Operation *op) {
  std::vector<Request> incoming = std::move(requests[op]);
  Operation *outsideUser = findOutsideUser(op);
  std::string reason;
  if (outsideUser && isReshape(op))
    outsideUsers[op] = outsideUser;
  else if (outsideUser)
    reason = ("'" + outsideUser->getName().getStringRef() + "' needs it").str();

  Forwarded out;
  for (const Request &request : incoming) {
    if (!reason.empty())
      break;
    if (failed(forward(op, request, out)))
      reason = "what is taken from it is irregular, or known only at run time";
    else if (!isReshape(op) && out.size() > kFreePieces + sparePieces &&
             request.form != Request::Form::Whole)
      reason = "it would be cut into too many pieces";
  }

  Value result = op->getResult(0);
  if (!reason.empty()) {
    for (const Request &request : incoming)
      read(result, request);
    CopyJob &job = jobs.emplace_back();
    job.intermediate = result;
    job.reason = reason;
    job.task.bufferBytes = {getBytes(result)};
    out.clear();
    [[maybe_unused]] LogicalResult forwarded =
        forward(op, {&job, Request::Form::Whole, {}}, out);
    assert(succeeded(forwarded) && "a whole result can always be traced");
  }
  if (out.size() > kFreePieces)
    sparePieces -= std::min(sparePieces, out.size() - kFreePieces);
  for (auto &[operand, request] : out)
    send(operand, std::move(request));
}

std::vector<CopyJob> Tracer::run() {
  SmallVector<Operation *> ops;
  for (Operation &op : block) {
    if (!isCopyOp(&op))
      continue;
    ops.push_back(&op);
    indices.getShape(op.getResult(0));
    sparePieces += kPiecesPerEdge * op.getNumOperands();
  }
  requestResults();
  for (Operation *op : llvm::reverse(ops))
    trace(op);
  for (CopyJob &job : jobs)
    job.task.numSymbols = indices.getNumSymbols();
  return {std::move_iterator(jobs.begin()), std::move_iterator(jobs.end())};
}

std::vector<CopyJob> kerf::collectCopyJobs(Block &block, IndexModel &indices) {
  return Tracer(block, indices).run();
}
