//===- Constants.h - The front ends' constants ------------------*- C++ -*-===//

#ifndef KERF_LIB_IMPORT_CONSTANTS_H
#define KERF_LIB_IMPORT_CONSTANTS_H

#include "Import/FrontEnds.h"

namespace mlir::kerf {

/// Returns the elements of a front end's or upstream's constant. Returns null
/// if they are elided, or contradict the type of `value`.
DenseElementsAttr readConstant(const FrontEnds &frontEnds, Value value);

/// Creates `elements`, which `readConstant` gave, as a tensor of `type`.
Value createConstant(const FrontEnds &frontEnds, OpBuilder &builder,
                     Location loc, DenseElementsAttr elements, TensorType type);

/// Returns the tensor of i1 that has a byte for each element.
DenseElementsAttr getBooleans(ShapedType type, ArrayRef<char> bytes);

} // namespace mlir::kerf

#endif // KERF_LIB_IMPORT_CONSTANTS_H
