//===- NoFormats.cpp - A build without the readers ------------------------===//

#include "Model/Formats.h"

using namespace mlir;
using namespace mlir::kerf;

static LogicalResult refuse(MLIRContext *context) {
  return emitError(
      UnknownLoc::get(context),
      "this Kerf reads no models: it was built with KERF_MODELS off");
}

LogicalResult kerf::readOnnx(const FileData &, Model &model) {
  return refuse(model.getContext());
}

LogicalResult kerf::readTFLite(const FileData &, Model &model) {
  return refuse(model.getContext());
}

FailureOr<size_t> kerf::checkForArmNN(MLIRContext *context, const FileData &,
                                      StringRef, raw_ostream *) {
  return refuse(context);
}
