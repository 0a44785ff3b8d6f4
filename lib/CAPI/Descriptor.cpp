//===- Descriptor.cpp - Validation and shape inference --------------------===//

#include "kerf-c/Descriptor.h"
#include "CAPI/Wrap.h"
#include "kerf/Driver/Standalone.h"

using namespace mlir::kerf;

static_assert(KERF_DYNAMIC_EXTENT == kDynamicExtent);
static_assert(KERF_MAX_DESCRIPTOR_RESULT_RANK == 2 * kMaxDescriptorRank);

MlirLogicalResult kerfDescriptorValidate(const KerfDescriptor *descriptor,
                                         KerfIntArray shape,
                                         MlirStringCallback onError,
                                         void *userData) {
  intptr_t rank;
  int64_t extents[KERF_MAX_DESCRIPTOR_RESULT_RANK];
  return kerfDescriptorInferShape(descriptor, shape, &rank, extents, onError,
                                  userData);
}

MlirLogicalResult
kerfDescriptorInferShape(const KerfDescriptor *descriptor, KerfIntArray shape,
                         intptr_t *resultRank, int64_t *resultShape,
                         MlirStringCallback onError, void *userData) {
  auto inferred = inferResultShape(unwrap(descriptor), unwrap(shape));
  if (!inferred) {
    report(inferred.takeError(), onError, userData);
    return mlirLogicalResultFailure();
  }
  *resultRank = inferred->size();
  llvm::copy(*inferred, resultShape);
  return mlirLogicalResultSuccess();
}
