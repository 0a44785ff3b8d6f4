//===- Omissions.h - Why data movement is in no region ----------*- C++ -*-===//

#ifndef KERF_LIB_MODEL_OMISSIONS_H
#define KERF_LIB_MODEL_OMISSIONS_H

#include "Model/Survey.h"

namespace mlir::kerf {

/// Ops that move data, and are left out for the same reason.
struct Omission {
  func::FuncOp graph;
  SmallVector<Operation *> ops;
  std::string reason;
};

/// Returns all data movement of `model` that is left out. `verdicts` has each
/// op of a region, with the reason why that is not listed or else an empty
/// string.
std::vector<Omission>
findOmissions(const Model &model, const Survey &survey,
              const DenseMap<Operation *, std::string> &verdicts);

} // namespace mlir::kerf

#endif // KERF_LIB_MODEL_OMISSIONS_H
