//===- Table.cpp - Tensors of indices -------------------------------------===//

#include "Import/Movement/Table.h"
#include "Import/Movement/Grid.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"

using namespace mlir;
using namespace mlir::kerf;

std::optional<IndexTensor> Table::list() const {
  bool isConstant = true;
  std::optional<IndexTensor> elements = IndexTensor::generate(
      getStaticShape({count}), [&](ArrayRef<int64_t> position) {
        std::optional<int64_t> element =
            isConstant ? getElement(position.front()).getConstant()
                       : std::nullopt;
        isConstant = element.has_value();
        return APInt(64, element.value_or(0), /*isSigned=*/true);
      });
  return isConstant ? std::move(elements) : std::nullopt;
}

Value Table::create(OpImporter &importer) const {
  if (std::optional<IndexTensor> elements = list())
    return createConstantTable(importer, *elements);
  return computeTable(importer, {count}, {},
                      [&](ArrayRef<Number> position, ArrayRef<Number>) {
                        return getElement(position.front());
                      });
}

Value kerf::createConstantTable(OpImporter &importer, const IndexTensor &list) {
  OpBuilder &builder = importer.getBuilder();
  bool isNarrow = llvm::all_of(list.elements, [](const Scalar &element) {
    return element.getConstant()->isSignedIntN(32);
  });
  IntegerType type = builder.getIntegerType(isNarrow ? 32 : 64);
  auto elements =
      llvm::map_to_vector(list.elements, [&](const Scalar &element) {
        return element.getConstant()->trunc(type.getWidth());
      });
  return arith::ConstantOp::create(
      builder, importer.getLoc(),
      DenseElementsAttr::get(RankedTensorType::get(list.shape, type),
                             elements));
}

Value kerf::computeTable(OpImporter &importer, const Shape &shape,
                         ArrayRef<MappedTensor> operands,
                         IndexFormula formula) {
  OpBuilder &builder = importer.getBuilder();
  auto body = [&](ImplicitLocOpBuilder &scalars, ValueRange values) {
    SmallVector<Number> position, elements;
    for (size_t axis : llvm::seq(shape.size()))
      position.emplace_back(builder, linalg::IndexOp::create(scalars, axis));
    for (auto [value, operand] : llvm::zip_equal(values, operands))
      elements.push_back(Number::fromInteger(
          builder, value, getElementTypeOrSelf(operand.tensor)));
    return formula(position, elements).materialize(builder, scalars.getLoc());
  };
  return createGeneric(importer, shape, builder.getIndexType(), operands, body);
}

Value kerf::createGeneric(OpImporter &importer, const Shape &shape,
                          Type elementType, ArrayRef<MappedTensor> operands,
                          ScalarBody body) {
  OpBuilder &builder = importer.getBuilder();
  return createElementwise(builder, importer.getLoc(),
                           materialize(importer, shape), elementType, operands,
                           body, /*usesPosition=*/true);
}

MappedTensor kerf::mapAlong(Value tensor, ArrayRef<int64_t> axes, size_t rank) {
  return {tensor,
          AffineMap::getMultiDimMapWithTargets(
              rank, llvm::to_vector_of<unsigned>(axes), tensor.getContext())};
}
