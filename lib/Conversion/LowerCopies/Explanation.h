//===- Explanation.h - A function's plans, in words -------------*- C++ -*-===//

#ifndef KERF_LIB_CONVERSION_LOWERCOPIES_EXPLANATION_H
#define KERF_LIB_CONVERSION_LOWERCOPIES_EXPLANATION_H

#include "Conversion/LowerCopies/TransferTask.h"
#include "Conversion/LowerCopies/Versions.h"
#include "mlir/Interfaces/FunctionInterfaces.h"

namespace mlir::kerf {

/// Returns a name for a symbol of `task` or of its plan, such as `dim(%x, 0)`.
std::string getSymbolName(const TransferTask &task, lattice::Symbol symbol);

class Explanation {
public:
  void add(TransferOp op, const TransferTask &task, ArrayRef<Versions> sweeps);

  /// Emits one remark, with a note for each buffer that is left.
  void emit(FunctionOpInterface function, const plan::Cpu &cpu) const;

private:
  size_t numSweeps = 0;
  /// Its symbols are the indices of their names.
  lattice::Polynomial bytes;
  llvm::MapVector<std::string, lattice::Symbol, llvm::StringMap<unsigned>>
      names;
  std::string details;
  SetVector<Attribute> buffers;
};

} // namespace mlir::kerf

#endif // KERF_LIB_CONVERSION_LOWERCOPIES_EXPLANATION_H
