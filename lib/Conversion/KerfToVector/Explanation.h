//===- Explanation.h - A function's plans, in words -------------*- C++ -*-===//

#ifndef KERF_LIB_CONVERSION_KERFTOVECTOR_EXPLANATION_H
#define KERF_LIB_CONVERSION_KERFTOVECTOR_EXPLANATION_H

#include "Conversion/KerfToVector/CopyGraph.h"
#include "Plan/Plan.h"
#include "mlir/Interfaces/FunctionInterfaces.h"

namespace mlir::kerf {

class Explanation {
public:
  void add(const CopyJob &job, const plan::Plan &plan);

  /// Emits one remark, with a note for each buffer that is left.
  void emit(FunctionOpInterface function, const plan::Target &target) const;

private:
  size_t numSweeps = 0;
  plan::Polynomial bytes;
  std::string details;
  SmallVector<std::pair<Location, std::string>> buffers;
};

} // namespace mlir::kerf

#endif // KERF_LIB_CONVERSION_KERFTOVECTOR_EXPLANATION_H
