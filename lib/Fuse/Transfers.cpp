//===- Transfers.cpp - Creates the transfer of a group of siblings --------===//

#include "Dialect/Kerf/IR/ElementTypes.h"
#include "Dialect/Kerf/IR/Pieces.h"
#include "Dialect/Kerf/IR/SliceSupport.h"
#include "Dialect/Kerf/Utils/Builders.h"
#include "Fuse/Stages.h"
#include "mlir/IR/Matchers.h"

using namespace mlir;
using namespace mlir::kerf;

namespace {
/// All that it takes to create a `kerf.piece`.
struct Draft {
  Location loc;
  SmallVector<int32_t, 1> sources;
  lattice::Selection selection;
  std::unique_ptr<Region> body;
};

/// Creates the transfer of one group of siblings.
class TransferBuilder {
public:
  TransferBuilder(Block &block, const Siblings &siblings,
                  const IndexModel &indices)
      : builder(&block, siblings.position), indices(indices) {
    for (const Root *root : siblings.roots)
      add(*root);
  }

  TransferOp finish(const Places *explained,
                    SmallVectorImpl<std::pair<Value, Value>> &all) &&;

private:
  void add(const Root &root);
  Draft draft(const Root::Piece &piece);
  TransferOp createTransfer();
  void createPieces(TransferOp transfer);

  OpBuilder builder;
  const IndexModel &indices;
  llvm::MapVector<Value, unsigned> sources;
  /// Each root with its destination.
  llvm::MapVector<const Root *, Value> dests;
  /// For each destination, in the order of their places.
  std::vector<std::vector<Draft>> drafts;
  /// The roots without elements to copy, each with a tensor of its shape.
  SmallVector<std::pair<Value, Value>> replacements;
  SmallVector<Location> locs;
};
} // namespace

Draft TransferBuilder::draft(const Root::Piece &piece) {
  Draft draft{piece.loc, {}, piece.selection, nullptr};
  auto addSource = [&](Value source) {
    draft.sources.push_back(
        int32_t(sources.try_emplace(source, sources.size()).first->second));
  };

  // The tensors that vary the most come first, since the first one leads.
  DenseMap<Variable, Value> values;
  SmallVector<std::pair<size_t, size_t>> tensors;
  for (auto [i, source] : llvm::enumerate(piece.sources)) {
    values[source.second] = source.first;
    lattice::LinearMap map = piece.selection.getSource(i);
    // A constant that cannot be in a body, such as a complex one, is read too.
    Operation *producer = source.first.getDefiningOp();
    if (isa<TensorType>(source.first.getType()) ||
        (matchPattern(source.first, m_Constant()) && !isLanewise(producer)))
      tensors.emplace_back(
          llvm::count(map.steps, lattice::Point(map.origin.size())), i);
  }
  llvm::sort(tensors);
  // For each index, the dimension that it picks.
  DenseMap<unsigned, unsigned> dimensions;
  for (auto [dimension, direction] :
       llvm::enumerate(piece.selection.directions))
    if (direction.pick)
      dimensions[*direction.pick] = dimension;
  // Only a piece can pick, and it has to read something.
  if (tensors.empty() && !dimensions.empty())
    tensors.emplace_back(0, 0);
  if (piece.recipe.isCopy() || tensors.empty()) {
    addSource(piece.recipe.apply(builder, std::move(values)));
    if (!piece.recipe.isCopy())
      draft.selection.keepSources({0});
    return draft;
  }

  draft.body = std::make_unique<Region>();
  OpBuilder body(builder.getContext());
  Block *block = body.createBlock(draft.body.get());
  lattice::Selection &selection = draft.selection;
  for (size_t i : llvm::make_second_range(tensors)) {
    auto [tensor, variable] = piece.sources[i];
    values[variable] = block->addArgument(
        getStorageElementType(getElementTypeOrSelf(tensor)), piece.loc);
    addSource(tensor);
  }
  selection.keepSources(llvm::to_vector(llvm::make_second_range(tensors)));
  YieldOp::create(body, piece.loc, piece.recipe.apply(body, std::move(values)));
  for (PickOp pick : block->getOps<PickOp>())
    pick.setDimension(dimensions.at(pick.getDimension()));
  for (Value scalar : isolate(*draft.body)) {
    addSource(scalar);
    selection.addSource(
        {{}, std::vector<lattice::Point>(selection.directions.size())});
  }
  return draft;
}

void TransferBuilder::add(const Root &root) {
  Location loc = root.value.getLoc();
  auto type = getStorageType(cast<RankedTensorType>(root.value.getType()));
  Value dest = root.place;
  if (!dest) {
    SmallVector<Value> extents;
    for (auto [axis, extent] : llvm::enumerate(indices.getShape(root.value)))
      if (type.isDynamicDim(axis))
        extents.push_back(indices.materialize(builder, loc, extent));
    dest = tensor::EmptyOp::create(builder, loc, type, extents);
  }
  dest = castElements(builder, loc, dest, type.getElementType());
  if (root.pieces.empty()) {
    replacements.emplace_back(root.value, dest);
    return;
  }
  dests[&root] = dest;

  auto pieces = llvm::to_vector(llvm::make_pointer_range(root.pieces));
  llvm::sort(pieces, [](const Root::Piece *a, const Root::Piece *b) {
    return std::tie(a->selection.destOrigin, a) <
           std::tie(b->selection.destOrigin, b);
  });
  drafts.emplace_back();
  for (const Root::Piece *piece : pieces)
    drafts.back().push_back(draft(*piece));
  llvm::append_range(locs, root.locs);
}

TransferOp TransferBuilder::createTransfer() {
  Location loc = builder.getFusedLoc(locs);
  ExprBuilder exprs(builder.getContext());
  SmallVector<AffineExpr> extents;
  SmallVector<Value> inputs, outputs;
  bool isStatic = true;
  auto addExtents = [&](Value tensor) {
    llvm::append_range(extents, exprs.get(indices.getShape(tensor)));
    isStatic &= cast<ShapedType>(tensor.getType()).hasStaticShape();
  };
  for (Value source : sources.keys()) {
    if (!isa<TensorType>(source.getType())) {
      inputs.push_back(source);
      continue;
    }
    addExtents(source);
    inputs.push_back(
        castElements(builder, loc, source,
                     getStorageElementType(getElementTypeOrSelf(source))));
  }
  for (auto [root, dest] : dests) {
    addExtents(root->value);
    outputs.push_back(dest);
  }
  return TransferOp::create(
      builder, loc, inputs, outputs,
      exprs.getOperands([&](lattice::Symbol s) { return indices.getValue(s); }),
      isStatic ? nullptr : AffineMapAttr::get(exprs.getMap(0, extents)));
}

void TransferBuilder::createPieces(TransferOp transfer) {
  OpBuilder body = OpBuilder::atBlockTerminator(transfer.getBody());
  for (auto [dest, pieces] : llvm::enumerate(drafts)) {
    for (Draft &piece : pieces) {
      PieceOp op =
          createPiece(body, piece.loc, dest, piece.sources, piece.selection,
                      [&](lattice::Symbol s) { return indices.getValue(s); });
      if (piece.body)
        op.getBody().takeBody(*piece.body);
      // Such a piece is behind a check that always fails, and would not verify.
      if (isOutOfBounds(op))
        op.erase();
    }
  }
}

TransferOp
TransferBuilder::finish(const Places *explained,
                        SmallVectorImpl<std::pair<Value, Value>> &all) && {
  TransferOp transfer;
  if (!dests.empty()) {
    transfer = createTransfer();
    createPieces(transfer);
    // Bufferization would copy a place that it finds it cannot write to.
    if (llvm::none_of(dests.keys(), std::mem_fn(&Root::isScatter)) &&
        llvm::any_of(dests.keys(), [](const Root *root) {
          return root->place ||
                 llvm::any_of(
                     root->users,
                     llvm::IsaPred<tensor::CastOp, tensor::InsertSliceOp,
                                   tensor::ParallelInsertSliceOp>);
        }))
      transfer->setDiscardableAttr(kDiscardsAttrName, builder.getUnitAttr());
    SmallVector<Attribute> buffers;
    for (auto [root, result] :
         llvm::zip_equal(dests.keys(), transfer.getResults())) {
      replacements.emplace_back(root->value, result);
      if (!root->reason.empty() && !root->place)
        buffers.push_back(NameLoc::get(builder.getStringAttr(root->reason),
                                       root->value.getLoc()));
    }
    for (Value source : sources.keys())
      if (explained && explained->fasterApart.contains(source))
        buffers.push_back(NameLoc::get(
            builder.getStringAttr(
                "'" + source.getDefiningOp()->getName().getStringRef() +
                "' is faster on a copy"),
            source.getLoc()));
    if (explained && !buffers.empty())
      transfer->setDiscardableAttr(kBuffersAttrName,
                                   builder.getArrayAttr(buffers));
  }
  for (auto [root, stored] : replacements)
    all.emplace_back(root, castElements(builder, root.getLoc(), stored,
                                        getElementTypeOrSelf(root)));
  return transfer;
}

TransferOp
kerf::createTransfer(Block &block, const Siblings &siblings,
                     const IndexModel &indices, const Places *explained,
                     SmallVectorImpl<std::pair<Value, Value>> &replacements) {
  return TransferBuilder(block, siblings, indices)
      .finish(explained, replacements);
}
