//===- aot.c - Calls a slice that was compiled at build time --------------===//

#include "pixels.h"

#include <stdlib.h>

enum { Pixels = 48 * 64 };

int main(void) {
  uint8_t bgra[4 * Pixels], rgb[3 * Pixels];
  for (int i = 0; i < 4 * Pixels; ++i)
    bgra[i] = i % 251;

  if (bgra_to_rgb(bgra, rgb) != 0)
    return EXIT_FAILURE;

  for (int pixel = 0; pixel < Pixels; ++pixel)
    for (int channel = 0; channel < 3; ++channel)
      if (rgb[3 * pixel + channel] != bgra[4 * pixel + 2 - channel])
        return EXIT_FAILURE;
  return EXIT_SUCCESS;
}
