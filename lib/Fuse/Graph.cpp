//===- Graph.cpp - The data movement in a block ---------------------------===//

#include "Dialect/Kerf/IR/ElementTypes.h"
#include "Dialect/Kerf/IR/Picks.h"
#include "Dialect/Kerf/IR/Pieces.h"
#include "Dialect/Kerf/Utils/Bodies.h"
#include "Dialect/Kerf/Utils/Buffers.h"
#include "Dialect/Kerf/Utils/Builders.h"
#include "Dialect/Kerf/Utils/Chains.h"
#include "Dialect/Kerf/Utils/Linalg.h"
#include "Dialect/Kerf/Utils/Scope.h"
#include "Fuse/Inits.h"
#include "Fuse/Node.h"
#include "Fuse/Recipe.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/IR/Matchers.h"

using namespace mlir;
using namespace mlir::kerf;
using lattice::Polynomial;
using Kind = Movement::Kind;

namespace {
/// Has one op describe itself.
class Describer final : public IndexScope {
public:
  Describer(MovementOpInterface op, const Graph &graph, IndexModel &indices,
            const BoundTensors &bound)
      : op(op), builder(op), graph(graph), indices(indices), bound(bound) {}

  std::optional<Node> describe();

  AffineExpr getIndex(OpFoldResult index) override {
    return getExpr(indices.get(builder, index));
  }
  AffineExpr getExtent(Value tensor, int64_t axis) override {
    return getExpr(indices.getShape(builder, tensor)[axis]);
  }

private:
  AffineExpr getExpr(const Polynomial &polynomial);
  std::optional<lattice::LinearMap> convert(ArrayRef<AffineExpr> exprs,
                                            unsigned numDims);
  std::optional<Node> convert(const Movement &movement);
  std::optional<Node> convertLeaf(const Movement &leaf);
  std::optional<Node> convertJoin(const Movement &join);
  std::optional<Node> convertInsertion(const Movement &insertion);
  std::optional<Node> convertOperand(const Movement &operand,
                                     const Movement &map);
  std::optional<Node> convertMap(const Movement &map);
  std::optional<Node> convertScatter(const Movement &scatter);
  Value findUniformValue(Value tensor);
  Value getLasting(Value scalar);
  void useDeclaredExtents(lattice::Point &shape) const;
  bool isBetterInPlace(Value base, Value part) const;

  MovementOpInterface op;
  OpBuilder builder;
  const Graph &graph;
  IndexModel &indices;
  const BoundTensors &bound;
  RankedTensorType type;
  /// What the symbols of the op's expressions stand for.
  std::vector<Polynomial> symbols;
};
} // namespace

AffineExpr Describer::getExpr(const Polynomial &polynomial) {
  if (std::optional<int64_t> constant = polynomial.getConstant())
    return builder.getAffineConstantExpr(*constant);
  symbols.push_back(polynomial);
  return builder.getAffineSymbolExpr(symbols.size() - 1);
}

std::optional<lattice::LinearMap> Describer::convert(ArrayRef<AffineExpr> exprs,
                                                     unsigned numDims) {
  return getLinearMap(exprs, numDims, [&](unsigned i) {
    assert(i < symbols.size() && "a symbol must come from the scope");
    return symbols[i];
  });
}

/// The type may know more, such as the sum of extents that are unknown.
void Describer::useDeclaredExtents(lattice::Point &shape) const {
  for (auto [extent, declared] : llvm::zip_equal(shape, type.getShape()))
    if (ShapedType::isStatic(declared))
      extent = declared;
}

/// Returns `scalar`. A `tensor.dim` may be erased with its tensor, so its
/// extent is computed anew.
Value Describer::getLasting(Value scalar) {
  if (!getQueriedAxis(scalar.getDefiningOp()))
    return scalar;
  return indices.materialize(builder, op.getLoc(),
                             indices.get(builder, scalar));
}

/// Returns the scalar that all elements of `tensor` are known to be, if any.
Value Describer::findUniformValue(Value tensor) {
  if (SplatElementsAttr splat; matchPattern(tensor, m_Constant(&splat)))
    if (auto constant = arith::ConstantOp::materialize(
            builder, splat.getSplatValue<Attribute>(),
            getElementTypeOrSelf(tensor), op.getLoc()))
      return constant;
  const auto *producer = graph.find(tensor.getDefiningOp());
  bool isFill = producer != graph.end() && producer->second.kind == Kind::Fill;
  return isFill ? producer->second.source : nullptr;
}

std::optional<Node> Describer::convertLeaf(const Movement &leaf) {
  Node node{leaf.getKind(), leaf.getSource()};
  auto source = dyn_cast<RankedTensorType>(node.source.getType());
  if (node.kind == Kind::Fill ? isa<ShapedType>(node.source.getType())
                              : !source || source.getEncoding())
    return std::nullopt;

  if (source)
    node.shape = indices.getShape(builder, node.source);
  if (node.kind != Kind::Alias) {
    std::optional<lattice::LinearMap> shape =
        convert(leaf.getShape(), /*numDims=*/0);
    if (!shape)
      return std::nullopt;
    node.shape = std::move(shape->origin);
  }
  if (int64_t(node.shape.size()) != type.getRank())
    return std::nullopt;

  if (Value scalar = source ? findUniformValue(node.source) : node.source) {
    if (scalar.getType() != getStorageElementType(scalar.getType()))
      return std::nullopt;
    scalar = getLasting(scalar);
    indices.setShape(scalar, {});
    return Node{Kind::Fill, scalar, std::move(node.shape)};
  }
  if (node.kind != Kind::Read)
    return node;
  std::optional<lattice::LinearMap> map =
      convert(leaf.getPosition(), type.getRank());
  if (!map || int64_t(map->origin.size()) != source.getRank())
    return std::nullopt;
  node.map = std::move(*map);
  return node;
}

std::optional<Node> Describer::convertJoin(const Movement &join) {
  if (join.getParts().empty() || join.getAxis() >= type.getRank())
    return std::nullopt;
  std::vector<Node> parts;
  for (const Movement &movement : join.getParts()) {
    std::optional<Node> part = convert(movement);
    if (!part)
      return std::nullopt;
    parts.push_back(std::move(*part));
  }
  return createJoin(join.getAxis(), std::move(parts),
                    [&](const Polynomial &sum) {
                      return indices.abbreviate(builder, op.getLoc(), sum);
                    });
}

/// A fused insertion writes all of its result. That only pays if the base has
/// to be written anyway, and the part is not computed in its place.
bool Describer::isBetterInPlace(Value base, Value part) const {
  if (bound.contains(base) || bound.contains(part))
    return true;
  if (Operation *producer = part ? part.getDefiningOp() : nullptr;
      isa_and_present<DestinationStyleOpInterface, RegionBranchOpInterface>(
          producer) &&
      !graph.contains(producer))
    return true;

  for (;;) {
    Operation *producer = base.getDefiningOp();
    if (!producer)
      return isa<TensorType>(base.getType());
    const auto *node = graph.find(producer);
    if (auto buffer = dyn_cast<bufferization::ToTensorOp>(producer))
      return buffer.getWritable();
    if (node == graph.end())
      return isa<TensorType>(base.getType()) &&
             !isa<arith::ConstantOp, tensor::EmptyOp>(producer);
    auto window = dyn_cast<WindowOp>(producer);
    if (!node->second.isView && !node->second.place &&
        !isIdentity(producer, node->second) &&
        !(window && isExtractable(window)))
      break;
    base = node->second.source;
    if (!base || isa<DestinationStyleOpInterface>(producer))
      return true;
  }
  return !llvm::all_of(base.getUsers(), [](Operation *user) {
    return isa<MovementOpInterface, tensor::DimOp>(user) ||
           user->hasTrait<OpTrait::IsTerminator>();
  });
}

std::optional<Node> Describer::convertInsertion(const Movement &insertion) {
  std::optional<Node> base = convert(insertion.getParts()[0]);
  std::optional<Node> part = convert(insertion.getParts()[1]);
  std::optional<lattice::LinearMap> starts =
      convert(insertion.getPosition(), /*numDims=*/0);
  if (!base || !part || !starts ||
      !llvm::is_contained({Kind::Alias, Kind::Fill}, base->kind) ||
      starts->origin.size() != base->shape.size() ||
      insertion.getSteps().size() != base->shape.size() ||
      (isa<DestinationStyleOpInterface>(*op) &&
       isBetterInPlace(base->source, part->source)))
    return std::nullopt;
  useDeclaredExtents(base->shape);
  return createInsertion(std::move(*base), *part, starts->origin,
                         insertion.getSteps());
}

std::optional<Node> Describer::convertOperand(const Movement &operand,
                                              const Movement &map) {
  if (!operand.getSource() || operand.getKind() == Kind::Reshape)
    return std::nullopt;
  if (map.getCounts().empty() || operand.getKind() == Kind::Fill)
    return convertLeaf(operand);

  auto source = dyn_cast<RankedTensorType>(operand.getSource().getType());
  std::optional<lattice::LinearMap> position = convert(
      operand.getPosition(), map.getShape().size() + map.getCounts().size());
  if (operand.getKind() != Kind::Read || !source || source.getEncoding() ||
      !position || int64_t(position->origin.size()) != source.getRank())
    return std::nullopt;
  return Node{Kind::Read, operand.getSource(),
              indices.getShape(builder, operand.getSource()),
              std::move(*position)};
}

std::optional<Node> Describer::convertMap(const Movement &map) {
  Node node{Kind::Map, /*source=*/nullptr};
  node.body = std::make_shared<Region>();
  OpBuilder body(builder.getContext());
  Block *block = body.createBlock(node.body.get());
  SmallVector<Value> elements;
  for (const Movement &movement : map.getParts()) {
    std::optional<Node> operand = convertOperand(movement, map);
    if (!operand)
      return std::nullopt;
    if (node.parts.empty())
      node.shape = operand->shape;
    Value source = operand->source;
    if (operand->kind == Kind::Fill) {
      elements.push_back(source);
      continue;
    }
    elements.push_back(
        block->addArgument(getElementTypeOrSelf(source), op.getLoc()));
    node.parts.push_back(std::move(*operand));
  }
  if (elements.empty() || node.parts.size() > kMaxReads)
    return std::nullopt;

  Value result = map.getBody()(body, elements);
  YieldOp::create(body, op.getLoc(), result);
  for (Value scalar : isolate(*node.body))
    node.scalars.push_back(getLasting(scalar));
  if (result.getType() != type.getElementType() ||
      findUnvectorizableType(*block) ||
      !llvm::all_of(block->without_terminator(),
                    [](Operation &nested) { return fitsInPiece(&nested); }))
    return std::nullopt;
  if (!map.getCounts().empty()) {
    std::optional<lattice::LinearMap> shape = convert(map.getShape(), 0);
    std::optional<lattice::LinearMap> counts = convert(map.getCounts(), 0);
    if (!shape || !counts || node.parts.empty())
      return std::nullopt;
    node.shape = std::move(shape->origin);
    node.picks = std::move(counts->origin);
    DenseSet<Value> inputs = findIndexInputs(*node.body);
    for (auto [part, element] : llvm::zip(node.parts, block->getArguments()))
      part.isIndex = inputs.contains(element);
  }
  if (!node.parts.empty())
    return node;
  Value scalar = applyMap(builder, node, /*elements=*/{});
  indices.setShape(scalar, {});
  return Node{Kind::Fill, scalar, std::move(node.shape)};
}

std::optional<Node> Describer::convertScatter(const Movement &scatter) {
  OpOperand *dest = getTiedOperand(op->getOpResult(0));
  std::optional<Node> updates = convert(scatter.getParts().front());
  if (!dest || !updates || updates->picks.empty())
    return std::nullopt;
  std::optional<lattice::LinearMap> position = convert(
      scatter.getPosition(), updates->shape.size() + updates->picks.size());
  if (!position || int64_t(position->origin.size()) != type.getRank())
    return std::nullopt;
  Node node{Kind::Scatter, /*source=*/nullptr,
            indices.getShape(builder, dest->get()), std::move(*position)};
  node.parts = {std::move(*updates)};
  return node;
}

std::optional<Node> Describer::convert(const Movement &movement) {
  switch (movement.getKind()) {
  case Kind::Join:
    return convertJoin(movement);
  case Kind::Insert:
    return convertInsertion(movement);
  case Kind::Map:
    return convertMap(movement);
  case Kind::Scatter:
    return convertScatter(movement);
  default:
    if (getStorageElementType(getElementTypeOrSelf(movement.getSource())) !=
        getStorageElementType(type.getElementType()))
      return std::nullopt;
    return convertLeaf(movement);
  }
}

std::optional<Node> Describer::describe() {
  type = cast<RankedTensorType>(op->getResult(0).getType());
  FailureOr<Movement> movement = op.describeMovement(builder, *this);
  std::optional<Node> node =
      succeeded(movement) ? convert(*movement) : std::nullopt;
  if (!node)
    return std::nullopt;
  useDeclaredExtents(node->shape);
  if (node->kind == Kind::Join)
    node->partition.bounds.back() = node->shape[node->axis];
  return node;
}

bool kerf::isFusibleType(Type type) {
  auto tensor = dyn_cast<RankedTensorType>(type);
  return tensor && !tensor.getEncoding() &&
         getElementBytes(tensor.getElementType());
}

bool kerf::isIdentity(Operation *op, const Node &node) {
  return node.kind == Kind::Alias &&
         isa<linalg::TransposeOp, tensor::ConcatOp, tensor::PadOp>(op);
}

bool kerf::isKerfOp(Operation *op) {
  return isa<BroadcastOp, ScatterOp, SliceOpInterface, UpdateOp>(op);
}

bool kerf::isInit(OpOperand &use) {
  auto op = dyn_cast<DestinationStyleOpInterface>(use.getOwner());
  return op ? op.isDpsInit(&use) : isa<LoopLikeOpInterface>(use.getOwner());
}

bool kerf::isInsertedInto(OpOperand &use) {
  auto op = dyn_cast<tensor::InsertSliceOp>(use.getOwner());
  return op && &use == &op.getDestMutable();
}

bool kerf::isExit(Operation *op) {
  return isa<bufferization::MaterializeInDestinationOp>(op) ||
         (op->hasTrait<OpTrait::ReturnLike>() &&
          isa<FunctionOpInterface>(op->getParentOp()));
}

Graph kerf::describeBlock(Block &block, IndexModel &indices,
                          const DenseSet<Operation *> &untraceable) {
  Graph graph;
  BoundTensors bound = findBoundTensors(block);
  for (auto op : block.getOps<MovementOpInterface>()) {
    if (op->getNumResults() != 1 || isSkipped(op))
      continue;
    OpResult result = op->getOpResult(0);
    // What a host does not use is the host's to erase.
    if (!isFusibleType(result.getType()) ||
        (getElementUses(result).empty() && !isa<KerfDialect>(op->getDialect())))
      continue;
    if (isa<tensor::ExpandShapeOp, tensor::InsertSliceOp>(op) &&
        untraceable.contains(
            op->getOperand(isa<tensor::InsertSliceOp>(op) ? 1 : 0)
                .getDefiningOp()))
      continue;
    std::optional<Node> node = Describer(op, graph, indices, bound).describe();
    if (!node)
      continue;
    indices.setShape(result, node->shape);
    FusibleOp fusible{std::move(*node), op.isView()};
    fusible.isUntraceable = untraceable.contains(op);
    // An insertion that is fused gets a new buffer.
    if (OpOperand *init = getTiedOperand(result);
        fusible.kind == Kind::Scatter) {
      fusible.place = init;
    } else if (init && !fusible.isView && !isa<tensor::InsertSliceOp>(op) &&
               isPlace(*init, bound)) {
      fusible.isView = !isOnlyWritten(*init, fusible);
      fusible.place = fusible.isView ? nullptr : init;
    }
    graph.try_emplace(op, std::move(fusible));
  }
  return graph;
}
