//===- host-opt.cpp - A host's opt tool -----------------------------------===//

#include "AllHeaders.h"
#include "mlir/Tools/mlir-opt/MlirOptMain.h"

int main(int argc, char **argv) {
  mlir::DialectRegistry registry;
  mlir::kerf::registerAllDialects(registry);
  mlir::kerf::registerAllPasses();
  return mlir::asMainReturnCode(MlirOptMain(argc, argv, "Host", registry));
}
