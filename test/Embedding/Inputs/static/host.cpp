//===- host.cpp - A host that links MLIR's static libraries ---------------===//
//
// Runs Kerf's two passes around its own bufferization. Prints the result, and
// then the files that are mapped into the process.
//
//===----------------------------------------------------------------------===//

#include "kerf/Conversion/Passes.h"
#include "kerf/Dialect/Kerf/Transforms/InterfaceModels.h"
#include "mlir/Dialect/Bufferization/Transforms/FuncBufferizableOpInterfaceImpl.h"
#include "mlir/Dialect/Bufferization/Transforms/Passes.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/Tensor/Transforms/BufferizableOpInterfaceImpl.h"
#include "mlir/Parser/Parser.h"
#include "mlir/Pass/PassManager.h"

#include <fstream>
#include <iostream>

using namespace mlir;

int main(int argc, char **argv) {
  DialectRegistry registry;
  registry.insert<func::FuncDialect>();
  bufferization::func_ext::registerBufferizableOpInterfaceExternalModels(
      registry);
  tensor::registerBufferizableOpInterfaceExternalModels(registry);
  kerf::registerKerfDialect(registry);
  MLIRContext context(registry);
  auto module = parseSourceFile<ModuleOp>(argv[1], &context);

  bufferization::OneShotBufferizePassOptions options;
  options.bufferizeFunctionBoundaries = true;
  options.functionBoundaryTypeConversion =
      bufferization::LayoutMapOption::IdentityLayoutMap;
  PassManager pm(&context);
  pm.addPass(kerf::createFusePass());
  pm.addPass(bufferization::createEmptyTensorToAllocTensorPass());
  pm.addPass(bufferization::createOneShotBufferizePass(options));
  pm.addPass(kerf::createLowerCopiesPass());
  if (!module || failed(pm.run(*module)))
    return EXIT_FAILURE;
  module->dump();
  std::cerr << std::ifstream("/proc/self/maps").rdbuf();
}
