//===- Views.cpp - What can be read where it lies -------------------------===//

#include "Fuse/Views.h"
#include "Dialect/Kerf/IR/SliceSupport.h"
#include "Dialect/Kerf/Utils/Chains.h"
#include "Dialect/Kerf/Utils/Linalg.h"
#include "Fuse/IndexingMaps.h"
#include "Fuse/Strides.h"
#include "mlir/Interfaces/SubsetOpInterface.h"

#include <numeric>

using namespace mlir;
using namespace mlir::kerf;
using lattice::Point;
using lattice::Polynomial;
using linalg::LinalgOp;
using Kind = Movement::Kind;

/// Next to an op that reads each element this often, a copy costs little.
static constexpr int64_t kManyReads = 16;
/// Bufferization takes quadratic time in the views of one tensor.
static constexpr unsigned kMaxViews = 256;

bool Views::canFold(OpOperand &use) const {
  if (!getFoldedMaps(use))
    return false;
  // A broadcast alone reads in the order of its source.
  auto op = use.get().getDefiningOp<LinalgOp>();
  if (compressUnusedDims(getSourceMap(op).dropZeroResults()).isIdentity())
    return true;
  const Facts &own = facts.at(op);
  return countReads(use, /*unknown=*/kManyReads) < kManyReads &&
         (!kerf::hasShortRows(getRuns(own.shape, own.strides), use.get()) ||
          getInnermostStride(use, own.strides) == Polynomial(1));
}

bool Views::readInPlace(Operation *op) const {
  IRRewriter rewriter(op);
  if (auto window = dyn_cast<WindowOp>(op)) {
    replaceWithView(rewriter, window);
    return true;
  }
  if (facts.at(op).role == Role::Identity) {
    rewriter.replaceOp(op, castTensor(rewriter, op->getOperand(0),
                                      op->getResult(0).getType()));
    return true;
  }
  for (;;) {
    auto uses = op->getUses();
    auto use =
        llvm::find_if(uses, [&](OpOperand &use) { return canFold(use); });
    if (use == uses.end())
      return getElementUses(op->getResult(0)).empty();
    if (failed(foldIntoUser(rewriter, *use)))
      return false;
  }
}

Views::Role Views::getRole(Operation *op, const FusibleOp &node) const {
  if (node.isView ||
      (node.kind == Kind::Fill && isa<LinalgOp>(op) && !fusesLoneOps))
    return Role::View;
  if (node.kind == Kind::Map)
    return node.picks.empty() ? Role::Map : Role::Copy;
  bool isIdentity = kerf::isIdentity(op, node);
  if ((node.kind != Kind::Read && !isIdentity) || node.place)
    return Role::Copy;
  if (isIdentity)
    return Role::Identity;
  if (auto window = dyn_cast<WindowOp>(op))
    return isExtractable(window) && !node.source.hasNUsesOrMore(kMaxViews + 1)
               ? Role::Slice
               : Role::Copy;
  auto linalg = dyn_cast<LinalgOp>(op);
  return linalg && linalg.getDpsInputs() == ArrayRef(node.source) &&
                 llvm::hasSingleElement(*linalg.getBlock()) &&
                 getSourceMap(linalg).isProjectedPermutation(
                     /*allowZeroInResults=*/true)
             ? Role::Permutation
             : Role::Copy;
}

bool Views::isOnlySliced(Operation *op) const {
  auto uses = getElementUses(op->getResult(0));
  Polynomial rest = getNumElements(facts.at(op).shape);
  for (OpOperand &use : uses) {
    const auto *user = graph.find(use.getOwner());
    if (user == graph.end())
      return false;
    rest = rest - getNumElements(user->second.shape);
  }
  return llvm::hasSingleElement(uses) || rest.getConstant().value_or(-1) >= 0;
}

void Views::describe(Operation *op, const FusibleOp &node) {
  Facts own{getRole(op, node), node.shape, getDenseStrides(node.shape)};
  auto inherit = [&](const Node &leaf) -> const Facts * {
    auto it = facts.find(leaf.source ? leaf.source.getDefiningOp() : nullptr);
    if (it == facts.end())
      return nullptr;
    const Facts &source = it->second;
    own.hasMovement |= source.hasMovement;
    own.hasShortRows |= source.hasShortRows;
    // Only an indexing map can take up a permutation.
    own.hasCopy |= source.hasCopy ||
                   (source.role == Role::Permutation && !isa<LinalgOp>(op));
    return &source;
  };
  llvm::for_each(node.parts, inherit);
  const Facts *source = inherit(node);

  bool isMoved = own.role == Role::Slice || own.role == Role::Permutation;
  if (isMoved || own.role == Role::Identity ||
      (own.role == Role::View && node.kind != Kind::Fill &&
       !isa<DestinationStyleOpInterface>(op))) {
    const Point &shape =
        node.source ? indices.getShape(node.source) : node.shape;
    // A permutation is written out for any user but a linalg op.
    bool viewsView =
        source && (source->role != Role::Permutation || isa<LinalgOp>(op));
    Point strides = viewsView ? source->strides : getDenseStrides(shape);
    if (node.kind == Kind::Alias)
      own.strides = strides;
    if (node.kind == Kind::Reshape)
      own.takesView = succeeded(reshapeRuns(getRuns(shape, strides), node.shape,
                                            own.strides)) ||
                      isa<tensor::ExpandShapeOp>(op);
    if (node.kind == Kind::Read)
      for (auto [stride, step] : llvm::zip_equal(own.strides, node.map.steps))
        stride = std::inner_product(step.begin(), step.end(), strides.begin(),
                                    Polynomial());
  }
  own.hasMovement |= isMoved;
  own.hasShortRows |=
      isMoved &&
      kerf::hasShortRows(getRuns(own.shape, own.strides), op->getResult(0));
  own.hasCopy |= own.role == Role::Copy ||
                 (own.role == Role::Map && fusesLoneOps && !node.place) ||
                 (!own.takesView && own.hasMovement);
  bool startsCopy =
      llvm::is_contained({Role::Copy, Role::Map, Role::Permutation}, own.role);
  bool mayBeSliced = (startsCopy && node.kind != Kind::Scatter) ||
                     (source && source->isOnlySliced);
  facts[op] = std::move(own);
  facts[op].isOnlySliced =
      mayBeSliced && !node.isUntraceable && isOnlySliced(op);
}

Views::Views(const Graph &graph, const IndexModel &indices,
             Lifetimes &lifetimes, bool fusesLoneOps)
    : graph(graph), indices(indices), lifetimes(lifetimes),
      fusesLoneOps(fusesLoneOps) {
  for (const auto &[op, node] : graph)
    describe(op, node);
}

/// Returns true if `use` has no need of a buffer that holds only its value.
bool Views::takesView(OpOperand &use) const {
  auto user = facts.find(use.getOwner());
  return user != facts.end() ? user->second.takesView : !isExit(use.getOwner());
}

Position Views::getLastRead(OpOperand &use) const {
  Operation *user = use.getOwner();
  Position position = lifetimes.getPosition(user);
  auto it = facts.find(user);
  if (it != facts.end() && it->second.lastRead != 0)
    return it->second.lastRead;
  return isOnlyRead(use) || isExit(user) ? position : Lifetimes::kLater;
}

/// Returns true if the function makes the source of `op`, and no other op views
/// it. A view of it can then be returned without sharing another result's
/// buffer.
static bool ownsSource(Operation *op) {
  Value source = op->getOperand(0);
  return isa_and_present<DestinationStyleOpInterface, RegionBranchOpInterface,
                         tensor::ConcatOp, tensor::PadOp>(
             source.getDefiningOp()) &&
         llvm::all_of(getElementUses(source), [&](OpOperand &use) {
           return use.getOwner() == op ||
                  (isLinalgInput(&use) &&
                   !isa<linalg::TransposeOp>(use.getOwner()));
         });
}

/// Returns true if `op` updates a result that is written anyway.
static bool isComputedInPlace(Operation *op, const Graph &graph) {
  OpOperand *init = getTiedOperand(op->getOpResult(0));
  auto producer =
      init ? init->get().getDefiningOp<DestinationStyleOpInterface>() : nullptr;
  return producer && !graph.contains(producer);
}

Fate Views::decide(Operation *op, ArrayRef<OpOperand *> uses) {
  Facts &own = facts.find(op)->second;
  const FusibleOp &node = graph.find(op)->second;
  auto source = facts.find(node.source ? node.source.getDefiningOp() : nullptr);
  bool feedsLinalg = llvm::all_of(uses, isLinalgInput);
  SmallVector<Run> runs = getRuns(own.shape, own.strides);
  auto isUnsafeAsView = [&] {
    return !isDense(runs) && llvm::any_of(uses, mayPassForDense);
  };
  Position lastRead = lifetimes.getPosition(op);
  for (OpOperand *use : uses)
    lastRead = std::max(lastRead, getLastRead(*use));
  bool outlivesWrite = lifetimes.getNextWrite(op) <= lastRead;
  if (own.role != Role::Copy && own.role != Role::Map &&
      (own.role != Role::View || !isa<DestinationStyleOpInterface>(op)))
    own.lastRead = lastRead;

  switch (own.role) {
  case Role::Copy:
    return Fate::IsNeeded;

  case Role::Map:
    if (own.hasCopy)
      return Fate::IsNeeded;
    // A host can fuse it into its user, and then write nothing. In place, it
    // needs no new buffer.
    if (own.hasMovement && !isComputedInPlace(op, graph) &&
        !(isa<LinalgOp>(op) && feedsLinalg && uses.size() == 1))
      return Fate::IsNeeded;
    return own.hasShortRows ? Fate::IsFaster : Fate::Stays;

  case Role::Permutation: {
    bool canMove =
        !outlivesWrite && lastRead < lifetimes.getNextUpdate(op, node);
    if (canMove &&
        llvm::all_of(uses, [&](OpOperand *use) { return canFold(*use); }))
      return Fate::IsReadInPlace;
    if (!feedsLinalg || own.hasCopy)
      return Fate::IsNeeded;
    // Alone, it becomes the same code later, unless the host has a better idea.
    bool isAlone = source == facts.end() || source->second.role == Role::View ||
                   source->second.role == Role::Slice;
    if (isAlone && !fusesLoneOps)
      return canMove ? Fate::IsReadInPlace : Fate::Stays;
    return canMove ? Fate::IsFaster : Fate::IsNeeded;
  }

  case Role::Identity:
    own.takesView =
        llvm::all_of(uses, [&](OpOperand *use) { return takesView(*use); });
    // An argument may be read-only, so that each update would copy it.
    if (isa<BlockArgument>(node.source) &&
        llvm::any_of(llvm::make_pointee_range(uses), isInsertedInto))
      return Fate::IsNeeded;
    return outlivesWrite || isUnsafeAsView() ||
                   (!own.takesView && !ownsSource(op))
               ? Fate::IsNeeded
               : Fate::IsReadInPlace;

  case Role::View:
  case Role::Slice:
    break;
  }

  if (isa<DestinationStyleOpInterface>(op))
    return Fate::Stays;
  // It is better to copy less, or to copy straight to where the result goes.
  auto isInsertion = [](OpOperand *use) {
    auto insertion = dyn_cast<SubsetInsertionOpInterface>(use->getOwner());
    return insertion && &insertion.getSourceOperand() == use;
  };
  if (own.hasCopy && (llvm::any_of(uses, isInsertion) ||
                      (node.kind == Kind::Read && source != facts.end() &&
                       source->second.isOnlySliced)))
    return Fate::IsNeeded;
  if (own.hasMovement && node.kind == Kind::Read && isUnsafeAsView())
    return Fate::IsNeeded;
  bool isViewEnough =
      llvm::all_of(uses, [&](OpOperand *use) { return takesView(*use); });
  if (own.role == Role::View) {
    own.takesView &= isViewEnough || node.kind == Kind::Read;
    return Fate::Stays;
  }

  // The beginning of a buffer is as good as a buffer of its own.
  bool isPrefix =
      ownsSource(op) && isDense(runs) &&
      llvm::all_of(cast<WindowOp>(op).getMixedStarts(), isZeroInteger);
  if (outlivesWrite || (!isViewEnough && !isPrefix))
    return Fate::IsNeeded;
  auto isSlowOnView = [&](OpOperand *use) {
    return isLinalgInput(use) &&
           countReads(*use, /*unknown=*/1) >= kManyReads &&
           getInnermostStride(*use, own.strides) == runs.front().stride;
  };
  return isStrided(runs) && llvm::any_of(uses, isSlowOnView)
             ? Fate::IsFaster
             : Fate::IsReadInPlace;
}
