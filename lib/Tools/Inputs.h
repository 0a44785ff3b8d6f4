//===- Inputs.h - The arrays that a tool calls a function on ----*- C++ -*-===//

#ifndef KERF_LIB_TOOLS_INPUTS_H
#define KERF_LIB_TOOLS_INPUTS_H

#include "Tools/Array.h"

namespace mlir::kerf {

/// The inputs of one function. They are read once, since a file may be a pipe.
class Inputs {
public:
  /// `arguments` are .npy files or, for scalars, literals. If there are none
  /// and `mayBeRandom` is set, the inputs are made up. With `areSigned`,
  /// signless integers take no unsigned values.
  Inputs(llvm::ArrayRef<std::string> arguments, bool mayBeRandom,
         bool areSigned = false)
      : arguments(arguments), mayBeRandom(mayBeRandom), areSigned(areSigned) {}

  bool isRandom() const { return mayBeRandom && arguments.empty(); }

  /// Returns an array for each input of `signature`, at the start of a cache
  /// line.
  llvm::Expected<llvm::ArrayRef<Array>> get(const Signature &signature);

  /// Says that `error` is about the input at `index`.
  llvm::Error blame(size_t index, llvm::Error error) const;

private:
  llvm::ArrayRef<std::string> arguments;
  bool mayBeRandom;
  bool areSigned;
  std::vector<Array> arrays;
};

} // namespace mlir::kerf

#endif // KERF_LIB_TOOLS_INPUTS_H
