//===- Passes.cpp - Kerf's passes -----------------------------------------===//

#include "kerf-c/Passes.h"
#include "kerf/Conversion/Passes.h"
#include "kerf/Dialect/Kerf/Transforms/Passes.h"
#include "kerf/Pipelines/Pipelines.h"
#include "mlir/CAPI/Pass.h"

using namespace mlir;
using namespace mlir::kerf;

#include "CAPI/ConversionPasses.cpp.inc"
#include "CAPI/TransformsPasses.cpp.inc"

void kerfRegisterAllPasses() { kerf::registerAllPasses(); }
