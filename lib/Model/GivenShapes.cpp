//===- GivenShapes.cpp - The values that a user gives to extents ----------===//

#include "Model/Formats.h"
#include "Model/Part.h"
#include "mlir/IR/TypeUtilities.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"

using namespace mlir;
using namespace mlir::kerf;

static std::optional<int64_t> parseExtent(StringRef text) {
  int64_t extent = 0;
  if (text.getAsInteger(10, extent) || extent < 0)
    return std::nullopt;
  return extent;
}

static LogicalResult setShape(Value tensor, ArrayRef<int64_t> shape) {
  auto type =
      getTensorType(tensor.getLoc(), shape, getElementTypeOrSelf(tensor));
  if (succeeded(type))
    tensor.setType(*type);
  return type;
}

static LogicalResult applyDim(Model &model, StringRef flag) {
  auto [name, text] = flag.rsplit('=');
  std::optional<int64_t> extent = parseExtent(text);
  if (!extent)
    return emitError(model.getLoc())
           << "expected --dim=NAME=NUMBER, but found '" << flag << "'";
  auto named = model.namedExtents.find(name.str());
  if (named == model.namedExtents.end()) {
    SmallVector<StringRef> open = getOpenDims(model);
    return emitError(model.getLoc())
           << "--dim names '" << name << "', but no extent has that name; "
           << (open.empty() ? "--shape sets those without one"
                            : "the inputs have " + llvm::join(open, ", "));
  }
  for (auto [tensor, axis] : named->second) {
    auto type = dyn_cast<RankedTensorType>(tensor.getType());
    if (!type || axis >= type.getRank() || !type.isDynamicDim(axis))
      continue;
    SmallVector<int64_t> shape(type.getShape());
    shape[axis] = *extent;
    if (failed(setShape(tensor, shape)))
      return failure();
  }
  return success();
}

static LogicalResult applyShape(Model &model, StringRef flag) {
  auto [name, text] = flag.rsplit('=');
  SmallVector<int64_t> shape;
  for (StringRef part : llvm::split(text, 'x')) {
    std::optional<int64_t> extent =
        part == "?" ? ShapedType::kDynamic : parseExtent(part);
    if (!extent)
      return emitError(model.getLoc())
             << "expected a shape such as --shape=NAME=8x3x?x?, but found '"
             << flag << "'";
    shape.push_back(*extent);
  }
  auto input = dyn_cast_if_present<BlockArgument>(
      model.findTensor(name, /*graph=*/nullptr));
  if (!input)
    return emitError(model.getLoc())
           << "--shape names '" << name << "', which is no input of the model";
  // Some files declare an unknown shape as an empty one.
  if (auto type = dyn_cast<RankedTensorType>(input.getType());
      type && type.getRank() != 0) {
    if (failed(verifyCompatibleShape(type.getShape(), shape)))
      return emitError(model.getLoc())
             << "--shape gives '" << name << "' the shape " << text
             << ", but it is of type " << type;
    for (auto [extent, declared] : llvm::zip_equal(shape, type.getShape()))
      extent = std::max(extent, declared);
  }
  return setShape(input, shape);
}

LogicalResult GivenShapes::applyTo(Model &model) const {
  llvm::StringSet<> names;
  for (StringRef flag : dims)
    if (StringRef name = flag.rsplit('=').first; !names.insert(name).second)
      return emitError(model.getLoc()) << "--dim names '" << name << "' twice";
  return success(llvm::all_of(dims,
                              [&](StringRef flag) {
                                return succeeded(applyDim(model, flag));
                              }) &&
                 llvm::all_of(shapes, [&](StringRef flag) {
                   return succeeded(applyShape(model, flag));
                 }));
}

SmallVector<StringRef> kerf::getOpenDims(const Model &model) {
  SmallVector<StringRef> names;
  for (const auto &[name, places] : model.namedExtents)
    if (llvm::any_of(places, [](std::pair<Value, int64_t> place) {
          return isa<BlockArgument>(place.first) &&
                 cast<ShapedType>(place.first.getType())
                     .isDynamicDim(place.second);
        }))
      names.push_back(name);
  return names;
}
