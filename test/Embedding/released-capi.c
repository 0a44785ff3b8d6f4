//===- released-capi.c - A program written for release 0.1 ----------------===//

#include "kerf-c/Kernel.h"

#include <stdio.h>

static MlirStringRef ref(const char *text) {
  return mlirStringRefCreateFromCString(text);
}

static void printError(MlirStringRef text, void *userData) {
  printf("error: %.*s\n", (int)text.length, text.data);
}

static void printMachine(MlirStringRef object, void *userData) {
  printf("ELF machine %d\n", (unsigned char)object.data[18]);
}

static void runDescriptor(void) {
  int64_t shape[] = {2, 3}, begin[] = {1, 2}, end[] = {2, 0},
          stride[] = {1, -2};
  KerfDescriptor slice = {
      {begin, 2}, {end, 2}, {stride, 2}, .endMask = 2, .shrinkAxisMask = 1};
  intptr_t rank;
  int64_t extents[KERF_MAX_DESCRIPTOR_RESULT_RANK];
  kerfDescriptorValidate(&slice, (KerfIntArray){shape, 2}, printError, NULL);
  kerfDescriptorInferShape(&slice, (KerfIntArray){shape, 2}, &rank, extents,
                           printError, NULL);
  KerfCompileOptions options = {KerfLoweringAffine, .cpu = ref("native")};
  KerfKernel kernel = kerfKernelCreateFromDescriptor(
      &slice, (KerfIntArray){shape, 2}, KerfDataTypeQSymmS16, &options,
      printError, NULL);
  int16_t x[] = {0, 1, 2, 3, 4, 5}, y[2];
  kerfKernelRun(kernel, 1, &(KerfInput){.data = x}, 1, (void *[]){y},
                printError, NULL);
  printf("rank %d, extent %d: %d %d\n", (int)rank, (int)extents[0], y[0], y[1]);
  kerfKernelDestroy(kernel);
}

static const char *const source =
    "func.func @f(%x: tensor<?xi32>, %k: index) -> tensor<?xi32> {\n"
    "  %y = kerf.slice %x[::%k] : tensor<?xi32> -> tensor<?xi32>\n"
    "  return %y : tensor<?xi32>\n"
    "}";

static void runAndDestroy(KerfKernel kernel) {
  KerfBufferInfo input = kerfKernelGetInput(kernel, 1);
  printf("%d inputs, the last %.*s; %d result of %d-byte elements\n",
         (int)kerfKernelGetNumInputs(kernel), (int)input.elementName.length,
         input.elementName.data, (int)kerfKernelGetNumResults(kernel),
         (int)kerfKernelGetResult(kernel, 0).elementBytes);
  int32_t x[] = {0, 1, 2, 3, 4}, y[2];
  int64_t size = 5, step = -3, count;
  KerfInput inputs[] = {{x, {&size, 1}}, {.data = &step}};
  kerfKernelGetResultShapes(kernel, 2, inputs, 1, (int64_t *[]){&count},
                            printError, NULL);
  kerfKernelRun(kernel, 2, inputs, 1, (void *[]){y}, printError, NULL);
  step = 0;
  KerfStatus status =
      kerfKernelRun(kernel, 2, inputs, 1, (void *[]){y}, NULL, NULL);
  printf("%d elements: %d %d, then status %d\n", (int)count, y[0], y[1],
         status);
  kerfKernelDestroy(kernel);
}

/// From Dialect.h.
void kerfRegisterAllDialects(MlirDialectRegistry registry);

int main(void) {
  runDescriptor();
  kerfKernelCreateFromSource(ref(source), ref(""),
                             &(KerfCompileOptions){.cpu = ref("abacus")},
                             printError, NULL);
  runAndDestroy(kerfKernelCreateFromSource(ref(source), ref(""),
                                           &(KerfCompileOptions){.threads = 2},
                                           printError, NULL));

  MlirDialectRegistry registry = mlirDialectRegistryCreate();
  kerfRegisterAllDialects(registry);
  MlirContext context = mlirContextCreateWithRegistry(registry, false);
  MlirModule module = mlirModuleCreateParse(context, ref(source));
  runAndDestroy(kerfKernelCreateFromModule(module, ref("f"), NULL));
  kerfCompileToObject(module,
                      &(KerfCompileOptions){.target = ref("aarch64-linux-gnu")},
                      printMachine, NULL, NULL);
  mlirModuleDestroy(module);
  mlirContextDestroy(context);
  mlirDialectRegistryDestroy(registry);
}
