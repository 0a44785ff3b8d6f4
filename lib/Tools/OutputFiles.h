//===- OutputFiles.h - Replaces all files or none ---------------*- C++ -*-===//

#ifndef KERF_LIB_TOOLS_OUTPUTFILES_H
#define KERF_LIB_TOOLS_OUTPUTFILES_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/Error.h"

#include <functional>

namespace mlir::kerf {

struct OutputFile {
  /// "-" is standard output.
  std::string path;
  std::function<llvm::Error(llvm::raw_ostream &)> write;
};

/// Fails if one of `outputs` is the file `source`, which would then be lost.
llvm::Error checkSourceIsKept(llvm::StringRef source,
                              llvm::ArrayRef<std::string> outputs);

/// Writes each file beside its path, and renames them once all are complete.
/// What cannot be renamed over, such as a pipe, is written in place.
llvm::Error writeOutputFiles(llvm::ArrayRef<OutputFile> files);

} // namespace mlir::kerf

#endif // KERF_LIB_TOOLS_OUTPUTFILES_H
