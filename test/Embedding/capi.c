//===- capi.c - Tests of the C API on IR ----------------------------------===//

#include "kerf-c/Dialect.h"
#include "kerf-c/Kernel.h"
#include "kerf-c/Passes.h"
#include "mlir-c/BuiltinTypes.h"
#include "mlir-c/Diagnostics.h"
#include "mlir-c/Pass.h"

#include <stdio.h>
#include <stdlib.h>

#define EXPECT(condition) expect(condition, __LINE__)

static void expect(bool holds, int line) {
  if (holds)
    return;
  fprintf(stderr, "capi.c:%d: failed\n", line);
  exit(EXIT_FAILURE);
}

static MlirStringRef ref(const char *text) {
  return mlirStringRefCreateFromCString(text);
}

static void print(MlirStringRef text, void *userData) {
  fwrite(text.data, 1, text.length, stdout);
}

static void printError(MlirStringRef text, void *userData) {
  printf("error: %.*s\n", (int)text.length, text.data);
}

static MlirLogicalResult printDiagnostic(MlirDiagnostic diagnostic,
                                         void *userData) {
  printf("diagnostic: ");
  mlirDiagnosticPrint(diagnostic, print, NULL);
  printf("\n");
  return mlirLogicalResultSuccess();
}

static MlirContext createContext(void) {
  MlirDialectRegistry registry = mlirDialectRegistryCreate();
  kerfRegisterAllDialects(registry);
  MlirContext context = mlirContextCreateWithRegistry(registry, false);
  mlirDialectRegistryDestroy(registry);
  mlirContextAttachDiagnosticHandler(context, printDiagnostic, NULL, NULL);
  return context;
}

static MlirModule parse(MlirContext context, const char *source) {
  MlirModule module = mlirModuleCreateParse(context, ref(source));
  EXPECT(!mlirModuleIsNull(module));
  return module;
}

static const char *const odd =
    "func.func @odd(%x: tensor<4xf32>) -> tensor<2xf32> {\n"
    "  %y = kerf.slice %x[::-2] : tensor<4xf32> -> tensor<2xf32>\n"
    "  return %y : tensor<2xf32>\n"
    "}";

/// Runs a pass, or else a pipeline, and prints the module.
static void run(MlirModule module, MlirPass pass, const char *pipeline) {
  MlirPassManager pm = mlirPassManagerCreate(mlirModuleGetContext(module));
  if (pipeline)
    EXPECT(mlirLogicalResultIsSuccess(mlirParsePassPipeline(
        mlirPassManagerGetAsOpPassManager(pm), ref(pipeline), print, NULL)));
  else
    mlirPassManagerAddOwnedPass(pm, pass);
  MlirOperation op = mlirModuleGetOperation(module);
  EXPECT(mlirLogicalResultIsSuccess(mlirPassManagerRunOnOp(pm, op)));
  mlirOperationPrint(op, print, NULL);
  mlirPassManagerDestroy(pm);
}

/// The handle alone is enough for Kerf's passes.
static void testHandle(bool throughRegistry) {
  MlirDialectHandle handle = mlirGetDialectHandle__kerf__();
  MlirStringRef name = mlirDialectHandleGetNamespace(handle);
  printf("handle: %.*s\n", (int)name.length, name.data);
  MlirContext context = mlirContextCreate();
  if (throughRegistry)
    mlirDialectHandleRegisterDialect(handle, context);
  else
    EXPECT(!mlirDialectIsNull(mlirDialectHandleLoadDialect(handle, context)));
  mlirContextSetAllowUnregisteredDialects(context, true);
  MlirModule module = parse(
      context, "%x = \"host.read\"() : () -> tensor<4xf32>\n"
               "%y = kerf.slice %x[::-2] : tensor<4xf32> -> tensor<2xf32>\n"
               "\"host.write\"(%y) : (tensor<2xf32>) -> ()");
  run(module, mlirCreateKerfTransformsSimplifyPass(), NULL);
  run(module, mlirCreateKerfConversionConvertKerfToLinalgPass(), NULL);
  mlirModuleDestroy(module);
  mlirContextDestroy(context);
}

static void testBuilder(MlirContext context) {
  printf("builder:\n");
  mlirContextGetOrLoadDialect(context, ref("kerf"));
  MlirLocation loc = mlirLocationUnknownGet(context);
  MlirType types[] = {mlirTypeParseGet(context, ref("tensor<4xf32>")),
                      mlirTypeParseGet(context, ref("tensor<4xf64>"))};
  MlirBlock block = mlirBlockCreate(2, types, (MlirLocation[]){loc, loc});
  int64_t begin = 0, end = 4, stride = 2;
  KerfDescriptor even = {{&begin, 1}, {&end, 1}, .stride = {&stride, 1}};
  MlirOperation valid =
      kerfStridedSliceOpCreate(loc, mlirBlockGetArgument(block, 0), &even);
  MlirOperation invalid =
      kerfStridedSliceOpCreate(loc, mlirBlockGetArgument(block, 1), &even);
  EXPECT(mlirOperationVerify(valid));
  mlirOperationPrint(valid, print, NULL);
  EXPECT(!mlirOperationVerify(invalid));
  mlirOperationDestroy(valid);
  mlirOperationDestroy(invalid);
  mlirBlockDestroy(block);
}

static void testPipeline(MlirContext context) {
  printf("pipeline:\n");
  kerfRegisterAllPasses();
  MlirModule module = parse(context, odd);
  run(module, (MlirPass){NULL},
      "builtin.module(kerf-to-llvm{lowering=affine})");
  mlirModuleDestroy(module);
}

static void save(MlirStringRef bytes, const char *path) {
  FILE *file = fopen(path, "wb");
  EXPECT(file && fwrite(bytes.data, bytes.length, 1, file) && !fclose(file));
}
static void saveObject(MlirStringRef bytes, void *paths) {
  save(bytes, ((char **)paths)[0]);
}
static void saveHeader(MlirStringRef bytes, void *paths) {
  save(bytes, ((char **)paths)[1]);
}

static void testModule(MlirContext context, char **paths) {
  printf("module:\n");
  MlirModule module = parse(context, odd);
  EXPECT(
      kerfKernelIsNull(kerfKernelCreateFromModule(module, ref("even"), NULL)));
  EXPECT(kerfKernelIsNull(kerfKernelCreateFromModule(
      module, ref(""), &(KerfCompileOptions){.lowering = 7})));
  EXPECT(mlirLogicalResultIsFailure(
      kerfCompileToObject(module, &(KerfCompileOptions){.target = ref("avr")},
                          saveObject, NULL, paths)));
  EXPECT(mlirLogicalResultIsSuccess(
      kerfCompileToObject(module, NULL, saveObject, saveHeader, paths)));

  KerfKernel kernel = kerfKernelCreateFromModule(module, ref("odd"), NULL);
  mlirModuleDestroy(module);
  float x[] = {10, 11, 12, 13}, y[2];
  EXPECT(kerfKernelRun(kernel, 1, &(KerfInput){.data = x}, 1, (void *[]){y},
                       NULL, NULL) == KerfStatusSuccess);
  printf("%g %g\n", y[0], y[1]);
  kerfKernelDestroy(kernel);
}

static void testSource(void) {
  printf("source:\n");
  KerfKernel kernel =
      kerfKernelCreateFromSource(ref("42"), ref(""), NULL, printError, NULL);
  EXPECT(kerfKernelIsNull(kernel));
  kerfKernelDestroy(kernel);

  kernel = kerfKernelCreateFromSource(
      ref("func.func @f(%x: tensor<?xi16>, %k: index) -> tensor<?xi16> {\n"
          "  %y = kerf.slice %x[::%k] : tensor<?xi16> -> tensor<?xi16>\n"
          "  return %y : tensor<?xi16>\n"
          "}"),
      ref(""), NULL, printError, NULL);
  KerfBufferInfo info = kerfKernelGetResult(kernel, 0);
  printf("%d inputs, %d result of %d-byte %.*s\n",
         (int)kerfKernelGetNumInputs(kernel),
         (int)kerfKernelGetNumResults(kernel), (int)info.elementBytes,
         (int)info.elementName.length, info.elementName.data);
  EXPECT(info.shape.size == 1 && info.shape.data[0] == KERF_DYNAMIC_EXTENT);
  EXPECT(kerfKernelGetInput(kernel, 1).shape.size == 0);

  int16_t x[] = {0, 1, 2, 3, 4}, y[3];
  int64_t size = 5, step = -2, count;
  KerfInput inputs[] = {{.data = x, .shape = {&size, 1}}, {.data = &step}};
  int64_t *shapes[] = {&count};
  void *results[] = {y};
  EXPECT(!kerfKernelGetResultShapes(kernel, 2, inputs, 1, shapes, NULL, NULL));
  EXPECT(!kerfKernelRun(kernel, 2, inputs, 1, results, NULL, NULL));
  printf("%d elements: %d %d %d\n", (int)count, y[0], y[1], y[2]);

  step = 0;
  EXPECT(kerfKernelGetResultShapes(kernel, 2, inputs, 1, shapes, NULL, NULL) ==
         KerfStatusZeroStep);
  EXPECT(kerfKernelRun(kernel, 2, inputs, 1, results, printError, NULL) ==
         KerfStatusZeroStep);
  EXPECT(kerfKernelRun(kernel, 1, inputs, 1, results, printError, NULL) ==
         KerfStatusWrongArguments);
  EXPECT(kerfKernelGetResultShapes(kernel, 2, inputs, 0, NULL, printError,
                                   NULL) == KerfStatusWrongArguments);
  kerfKernelDestroy(kernel);
}

static void testStrides(void) {
  printf("strides:\n");
  MlirStringRef source =
      ref("!rows = memref<2x2xi16, strided<[?, 1]>>\n"
          "func.func @f(%x: tensor<2x2xi16>, %m: !rows) {\n"
          "  %y = kerf.slice %x[::-1] : tensor<2x2xi16> -> tensor<2x2xi16>\n"
          "  bufferization.materialize_in_destination %y in writable %m\n"
          "      : (tensor<2x2xi16>, !rows) -> ()\n"
          "  return\n"
          "}");
  KerfCompileOptions options = {.symbolPrefix = ref("?")};
  EXPECT(kerfKernelIsNull(
      kerfKernelCreateFromSource(source, ref(""), &options, printError, NULL)));
  KerfKernel kernel =
      kerfKernelCreateFromSource(source, ref(""), NULL, printError, NULL);
  EXPECT(!kerfKernelIsNull(kernel));
  EXPECT(!kerfKernelInputIsMemRef(kernel, 0) &&
         kerfKernelInputIsMemRef(kernel, 1));
  KerfIntArray declared = kerfKernelGetInputStrides(kernel, 1);
  EXPECT(declared.size == 2 && declared.data[0] == KERF_DYNAMIC_EXTENT);

  int16_t x[] = {1, 2, 4, 5}, rows[] = {0, 1, 2, 3, 4, 5};
  int64_t strides[] = {3, 1}, wrong[] = {3, 2};
  KerfInput inputs[] = {{.data = x}, {.data = rows, .strides = {strides, 2}}};
  EXPECT(!kerfKernelRun(kernel, 2, inputs, 0, NULL, printError, NULL));
  printf("%d %d %d %d %d %d\n", rows[0], rows[1], rows[2], rows[3], rows[4],
         rows[5]);

  KerfIntArray mistakes[][2] = {{{NULL, 0}, {NULL, 0}},
                                {{NULL, 0}, {wrong, 2}},
                                {{strides, 2}, {strides, 2}}};
  for (int i = 0; i < 3; ++i) {
    inputs[0].strides = mistakes[i][0];
    inputs[1].strides = mistakes[i][1];
    EXPECT(kerfKernelRun(kernel, 2, inputs, 0, NULL, printError, NULL) ==
           KerfStatusWrongArguments);
  }
  kerfKernelDestroy(kernel);
}

/// Takes the paths for an object and a header.
int main(int argc, char **argv) {
  EXPECT(argc == 3);
  testHandle(/*throughRegistry=*/false);
  testHandle(/*throughRegistry=*/true);
  MlirContext context = createContext();
  testBuilder(context);
  testPipeline(context);
  testModule(context, argv + 1);
  mlirContextDestroy(context);
  testSource();
  testStrides();
}
