//===- CommandLine.h - What the tools' command lines share ------*- C++ -*-===//

#ifndef KERF_LIB_TOOLS_COMMANDLINE_H
#define KERF_LIB_TOOLS_COMMANDLINE_H

#include "Driver/Instrumented.h"
#include "Model/Part.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/Error.h"

namespace mlir::kerf {

/// The flags of kerf-run and kerf-compile that steer compilation.
class CompileFlags {
public:
  explicit CompileFlags(llvm::cl::OptionCategory &category);

  CompileOptions getOptions() const;
  bool tunes() const { return tune; }

private:
  llvm::cl::opt<Lowering> lowering;
  llvm::cl::opt<unsigned> threads;
  llvm::cl::opt<uint64_t> streamingThreshold;
  llvm::cl::opt<bool> simplify;
  llvm::cl::opt<bool> explain;
  llvm::cl::opt<bool> checkPlans;
  llvm::cl::opt<bool> tracePlans;
  llvm::cl::opt<std::string> costs;
  llvm::cl::opt<bool> tune;
};

/// The flags that give values to the dynamic extents of a model.
class ShapeFlags {
public:
  /// `place` is their category or their subcommand.
  template <typename Place>
  explicit ShapeFlags(const Place &place)
      : dims("dim", llvm::cl::desc("Give a value to a named extent of a model"),
             llvm::cl::value_desc("NAME=N"), place),
        shapes("shape", llvm::cl::desc("Give a shape to an input of a model"),
               llvm::cl::value_desc("NAME=AxBx?"), place) {}

  GivenShapes getShapes() const {
    return {{dims.begin(), dims.end()}, {shapes.begin(), shapes.end()}};
  }

private:
  llvm::cl::list<std::string> dims;
  llvm::cl::list<std::string> shapes;
};

/// The flags that select a part of a model.
class SelectionFlags {
public:
  explicit SelectionFlags(llvm::cl::OptionCategory &category);

  ModelPart getModelPart() const;

private:
  llvm::cl::list<std::string> from;
  llvm::cl::list<std::string> to;
  llvm::cl::opt<uint64_t> maxWeightBytes;
  ShapeFlags shapes;
};

/// MLIR's flags for printing the IR between passes, and for timing them.
class ObservationFlags {
public:
  explicit ObservationFlags(llvm::ArrayRef<char *> arguments);

  /// Starts the clock, after the command line is parsed. The times are printed
  /// when this object is destroyed.
  Instruments start();

private:
  DefaultTimingManager timing;
};

/// Unregisters the hundreds of flags that come with LLVM, but for `--help` and
/// `--version`. They would crowd the help, and one of them is `--threads`.
void dropLLVMFlags();

/// Parses the command line. Returns false after an error.
bool parseCommandLine(int argc, char **argv, llvm::StringRef overview);

/// Says that `option` is needed, and returns the tool's exit status.
int reportMissing(llvm::cl::Option &option);

/// Prints `error`, if it is one, and returns the tool's exit status.
int reportError(llvm::Error error);

/// Makes an ordinary error, with status 1, of running out of memory, stack or
/// disk space. Call it near the top of the main thread, after `InitLLVM`.
void handleExhaustion();

} // namespace mlir::kerf

#endif // KERF_LIB_TOOLS_COMMANDLINE_H
