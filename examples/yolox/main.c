// Calls the compiled slices of focus.mlir, and checks every element.

#include <stdio.h>

// What `kerf-compile --header` writes.
int focus(const float *input0, float *result0, float *result1);

enum { Channels = 3, Size = 416, Half = Size / 2 };

static float image[Channels][Size][Size];
static float even[Channels][Half][Half], odd[Channels][Half][Half];

int main(void) {
  for (int c = 0; c < Channels; ++c)
    for (int y = 0; y < Size; ++y)
      for (int x = 0; x < Size; ++x)
        image[c][y][x] = (float)((c * Size + y) * Size + x);

  if (focus(image[0][0], even[0][0], odd[0][0]) != 0)
    return 1;

  int wrong = 0;
  for (int c = 0; c < Channels; ++c)
    for (int y = 0; y < Half; ++y)
      for (int x = 0; x < Half; ++x)
        wrong += (even[c][y][x] != image[c][2 * y + 1][2 * x]) +
                 (odd[c][y][x] != image[c][2 * y + 1][2 * x + 1]);
  printf("even begins %g %g %g, odd %g %g %g; %d elements are wrong\n",
         even[0][0][0], even[0][0][1], even[0][0][2], odd[0][0][0],
         odd[0][0][1], odd[0][0][2], wrong);
  return wrong != 0;
}
