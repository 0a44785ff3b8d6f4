//===- IndexingMaps.cpp - How a linalg op reads an operand ----------------===//

#include "Fuse/IndexingMaps.h"
#include "Dialect/Kerf/Utils/Scope.h"
#include "mlir/Dialect/Linalg/Transforms/Transforms.h"

using namespace mlir;
using namespace mlir::kerf;
using lattice::Point;
using lattice::Polynomial;
using linalg::LinalgOp;

bool kerf::isLinalgInput(OpOperand *use) {
  auto user = dyn_cast<LinalgOp>(use->getOwner());
  return user && user.isDpsInput(use);
}

double kerf::countReads(OpOperand &use, int64_t unknown) {
  auto user = cast<LinalgOp>(use.getOwner());
  AffineMap map = user.getMatchingIndexingMap(&use);
  double reads = 1;
  for (auto [loop, count] : llvm::enumerate(user.getStaticLoopRanges()))
    if (!map.isFunctionOfDim(loop))
      reads *= double(ShapedType::isStatic(count) ? count : unknown);
  return reads;
}

std::optional<Polynomial> kerf::getInnermostStride(OpOperand &use,
                                                   const Point &strides) {
  auto user = cast<LinalgOp>(use.getOwner());
  for (auto [index, stride] :
       llvm::zip_equal(user.getMatchingIndexingMap(&use).getResults(), strides))
    if (index.isFunctionOfDim(user.getNumLoops() - 1))
      return stride;
  return std::nullopt;
}

AffineMap kerf::getSourceMap(LinalgOp op) {
  SmallVector<AffineMap> maps = op.getIndexingMapsArray();
  return maps.front().compose(inversePermutation(maps.back()));
}

std::optional<SmallVector<AffineMap>> kerf::getFoldedMaps(OpOperand &use) {
  if (!isLinalgInput(&use) || isSkipped(use.getOwner()) ||
      use.getOwner()->use_empty())
    return std::nullopt;
  auto user = cast<LinalgOp>(use.getOwner());
  SmallVector<AffineMap> maps = user.getIndexingMapsArray();
  AffineMap &map = maps[use.getOperandNumber()];
  map = getSourceMap(use.get().getDefiningOp<LinalgOp>()).compose(map);
  // Hosts look for contractions and convolutions by name, so those keep theirs.
  if (isa<linalg::BatchMatmulOp>(user)) {
    if (map != linalg::BatchMatmulOp::getDefaultIndexingMaps(
                   user.getContext())[use.getOperandNumber()]
                   .dropResult(0))
      return std::nullopt;
  } else if (isa<linalg::ContractionOpInterface,
                 linalg::ConvolutionOpInterface>(*user)) {
    return std::nullopt;
  }
  // Some operand has to give each loop its length.
  if (!inversePermutation(concatAffineMaps(maps, user.getContext())))
    return std::nullopt;
  return maps;
}

LogicalResult kerf::foldIntoUser(RewriterBase &rewriter, OpOperand &use) {
  SmallVector<AffineMap> maps = *getFoldedMaps(use);
  Value source = use.get().getDefiningOp()->getOperand(0);
  unsigned operand = use.getOperandNumber();
  Operation *user = use.getOwner();
  rewriter.setInsertionPoint(user);
  if (!isa<linalg::BatchMatmulOp, linalg::GenericOp>(user)) {
    NamedAttrList notes(user->getDiscardableAttrDictionary());
    notes.erase(linalg::LinalgDialect::kMemoizedIndexingMapsAttrName);
    FailureOr<linalg::GenericOp> generic =
        linalg::generalizeNamedOp(rewriter, cast<LinalgOp>(user));
    if (failed(generic))
      return failure();
    user = *generic;
    user->setDiscardableAttrs(notes.getDictionary(user->getContext()));
  }
  user->setAttr("indexing_maps", rewriter.getAffineMapArrayAttr(maps));
  user->setOperand(operand, source);
  return success();
}
