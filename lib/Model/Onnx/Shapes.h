//===- Shapes.h - The shapes of ONNX's other ops ----------------*- C++ -*-===//

#ifndef KERF_LIB_MODEL_ONNX_SHAPES_H
#define KERF_LIB_MODEL_ONNX_SHAPES_H

#include "Model/Facts.h"
#include "Model/Symbols.h"
#include "mlir/IR/Operation.h"

namespace mlir::kerf::onnx {

/// Is absent if even the rank is unknown.
using Inferred = std::optional<Shape>;

/// Stands for an extent that a rule cannot tell, though the file may.
inline constexpr int64_t kOpenExtent = ShapedType::kDynamic;

inline bool isOpen(const Term &extent) { return extent.is(kOpenExtent); }

/// Returns true if `inferShape` knows the op of this full name.
bool hasRule(StringRef name);

/// Returns the shape of `result`, if its op is a common one of ONNX or of ONNX
/// Runtime, and enough is known of the `operands`.
Inferred inferShape(OpResult result, ArrayRef<Facts> operands,
                    Symbols &symbols);

/// Surveys an inner graph whose arguments have some shapes, and returns what is
/// known of its results.
using SurveyBody =
    function_ref<SmallVector<Facts>(Block &, ArrayRef<Inferred>)>;

/// Returns the shapes of the first results of an If, a Loop or a Scan.
SmallVector<Inferred> inferControlFlow(Operation *op, ArrayRef<Facts> operands,
                                       Symbols &symbols, SurveyBody surveyBody);

} // namespace mlir::kerf::onnx

#endif // KERF_LIB_MODEL_ONNX_SHAPES_H
