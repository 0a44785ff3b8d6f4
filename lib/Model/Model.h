//===- Model.h - A model file as MLIR ---------------------------*- C++ -*-===//

#ifndef KERF_LIB_MODEL_MODEL_H
#define KERF_LIB_MODEL_MODEL_H

#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/IR/BuiltinOps.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/MemoryBuffer.h"

#include <map>

namespace mlir::kerf {

/// The contents of a file. The constants that point into it share it.
using FileData = std::shared_ptr<const llvm::MemoryBuffer>;

struct FormatRules;

/// The graphs of a model, as functions of a front end's generic ops. The first
/// is `main`. A node's name is its op's location.
class Model {
public:
  Model(MLIRContext *context, StringRef path);

  ModuleOp getModule() const { return *module; }
  MLIRContext *getContext() const { return getModule().getContext(); }
  Location getLoc() const { return getModule().getLoc(); }
  /// Returns the location of a node or a tensor.
  Location getLoc(const Twine &name) const;

  /// Adds a function with an empty block. `key` is its signature, if it has
  /// one.
  func::FuncOp addGraph(StringRef key);
  /// Returns the function of a signature, or of that name.
  func::FuncOp findGraph(StringRef key) const { return graphs.lookup(key); }

  /// Gives a tensor `name`, or a printable and unique form of it.
  void setName(Value tensor, StringRef name);
  /// Lets `findTensor` know a second name, unless a tensor has that already.
  void addAlias(Value tensor, StringRef name);
  StringRef getName(Value tensor) const { return names.lookup(tensor); }

  /// Gives the arguments and results of `function` the names of these tensors.
  void labelSignature(func::FuncOp function, ValueRange inputs,
                      ValueRange results) const;

  /// Returns a tensor of `graph`, or of any graph if that is null.
  Value findTensor(StringRef name, func::FuncOp graph) const;
  /// Returns the few names that are most like `name`.
  SmallVector<StringRef> findNearestNames(StringRef name) const;

  const FormatRules *rules = nullptr;
  /// The default that the file gives to a dynamic extent of a tensor, if any.
  DenseMap<std::pair<Value, int64_t>, int64_t> defaultExtents;
  /// The tensors and axes to which the file gives each name of an extent.
  std::map<std::string, SmallVector<std::pair<Value, int64_t>>> namedExtents;

private:
  OwningOpRef<ModuleOp> module;
  llvm::StringMap<func::FuncOp> graphs;
  llvm::StringMap<SmallVector<Value, 1>> tensors;
  DenseMap<Value, StringRef> names;
};

/// Returns `text` with each byte escaped that would not print as itself.
std::string makePrintable(StringRef text);

/// Returns the function that defines `tensor`.
func::FuncOp getGraph(Value tensor);

/// Gives `function` the types of its arguments and of what it returns.
void updateSignature(func::FuncOp function);

/// Returns the element type of a value that is no tensor of numbers, or whose
/// type is not known.
Type getOpaqueElement(MLIRContext *context, StringRef dialect, StringRef name);

} // namespace mlir::kerf

#endif // KERF_LIB_MODEL_MODEL_H
