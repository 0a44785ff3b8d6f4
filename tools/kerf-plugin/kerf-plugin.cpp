//===- kerf-plugin.cpp - Kerf for a stock mlir-opt ------------------------===//

#include "kerf/Dialect/Kerf/Transforms/InterfaceModels.h"
#include "kerf/Pipelines/Pipelines.h"
#include "mlir/Tools/Plugins/DialectPlugin.h"
#include "mlir/Tools/Plugins/PassPlugin.h"

using namespace mlir;

/// Registers the passes too, so that one flag loads all of Kerf.
extern "C" DialectPluginLibraryInfo mlirGetDialectPluginInfo() {
  return {MLIR_PLUGIN_API_VERSION, "Kerf", KERF_VERSION,
          [](DialectRegistry *registry) {
            kerf::registerKerfDialect(*registry);
            kerf::registerAllPasses();
          }};
}

extern "C" PassPluginLibraryInfo mlirGetPassPluginInfo() {
  return {MLIR_PLUGIN_API_VERSION, "Kerf", KERF_VERSION,
          kerf::registerAllPasses};
}
