//===- threaded.c - Calls a slice that uses OpenMP ------------------------===//

#include "slices/large.h"

static int32_t x[1024][256], y[1024][256];

int main(void) {
  for (int i = 0; i < 1024; ++i)
    for (int j = 0; j < 256; ++j)
      x[i][j] = 256 * i + j;
  int wrong = flip(x[0], y[0]);
  for (int i = 0; i < 1024; ++i)
    for (int j = 0; j < 256; ++j)
      wrong |= y[i][j] != x[1023 - i][j];
  return wrong;
}
