//===- Dialect.cpp - The Kerf dialect -------------------------------------===//

#include "kerf-c/Dialect.h"
#include "CAPI/Wrap.h"
#include "kerf/Dialect/Kerf/IR/Kerf.h"
#include "kerf/Dialect/Kerf/Transforms/InterfaceModels.h"
#include "kerf/Pipelines/Pipelines.h"
#include "mlir/CAPI/Registration.h"

using namespace mlir;
using namespace mlir::kerf;

// MLIR_DEFINE_CAPI_DIALECT_REGISTRATION would leave out the interface models,
// which the dialect promises.
MlirDialectHandle mlirGetDialectHandle__kerf__() {
  static MlirDialectRegistrationHooks hooks = {
      [](MlirDialectRegistry registry) {
        registerKerfDialect(*unwrap(registry));
      },
      [](MlirContext context) {
        DialectRegistry registry;
        registerKerfDialect(registry);
        unwrap(context)->appendDialectRegistry(registry);
        return wrap(unwrap(context)->getOrLoadDialect<KerfDialect>());
      },
      [] { return wrap(KerfDialect::getDialectNamespace()); }};
  return {&hooks};
}

void kerfRegisterAllDialects(MlirDialectRegistry registry) {
  kerf::registerAllDialects(*unwrap(registry));
}

MlirOperation kerfStridedSliceOpCreate(MlirLocation loc, MlirValue input,
                                       const KerfDescriptor *descriptor) {
  OpBuilder builder(unwrap(loc).getContext());
  return wrap(StridedSliceOp::create(builder, unwrap(loc), unwrap(input),
                                     unwrap(descriptor))
                  .getOperation());
}
