//===- slice.c - Compiles and calls a slice from C ------------------------===//

#include "kerf-c/Kernel.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void printError(MlirStringRef message, void *stream) {
  fprintf(stream, "error: %.*s\n", (int)message.length, message.data);
}

int main(void) {
  // x[:, 2::-2] of a 2x3 tensor.
  int64_t shape[] = {2, 3}, begin[] = {0, 2}, end[] = {2, 0};
  int64_t stride[] = {1, -2};
  KerfDescriptor slice = {{begin, 2}, {end, 2}, {stride, 2}, .endMask = 2};
  KerfKernel kernel = kerfKernelCreateFromDescriptor(
      &slice, (KerfIntArray){shape, 2}, KerfDataTypeQAsymmU8,
      /*options=*/NULL, printError, stderr);
  if (kerfKernelIsNull(kernel))
    return EXIT_FAILURE;

  uint8_t x[] = {0, 1, 2, 3, 4, 5}, y[4];
  KerfInput inputs[] = {{.data = x}};
  void *results[] = {y};
  KerfStatus status =
      kerfKernelRun(kernel, 1, inputs, 1, results, printError, stderr);
  kerfKernelDestroy(kernel);
  if (status != KerfStatusSuccess)
    return EXIT_FAILURE;

  printf("%d %d %d %d\n", y[0], y[1], y[2], y[3]);
  const uint8_t expected[] = {2, 0, 5, 3};
  return memcmp(y, expected, sizeof y) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
