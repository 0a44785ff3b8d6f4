// Runs each side of each program on the same inputs. Prints a line for each,
// with a digest of its results, its allocations, the bytes that it wrote, and
// its best time in as many seconds as the first argument gives.

#include "host_race.h"

#include <malloc.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

/// The words of a memref descriptor before its extents and strides.
enum { kAllocated, kAligned, kOffset, kHeaderWords };
enum { kMaxWords = kHeaderWords + 2 * kMaxRank };

static long allocations, bytesWritten;

// NOLINTBEGIN(bugprone-reserved-identifier,readability-identifier-naming)
void *__real_malloc(size_t size);
void *__wrap_malloc(size_t size) {
  ++allocations;
  return __real_malloc(size);
}
void count_bytes(long bytes) { bytesWritten += bytes; }
// NOLINTEND(bugprone-reserved-identifier,readability-identifier-naming)

static void *getPointer(long word) {
  return (void *)word; // NOLINT(performance-no-int-to-ptr)
}

static long countElements(const struct Shape *shape) {
  long count = 1;
  for (int axis = 0; axis < shape->rank; ++axis)
    count *= shape->extents[axis];
  return count;
}

static void createInput(const struct Shape *shape, int isFloat, long *words) {
  long count = countElements(shape), stride = 1;
  void *data = NULL;
  if (posix_memalign(&data, 64, count * 4) != 0)
    abort();
  for (long i = 0; i < count; ++i) {
    if (isFloat)
      ((float *)data)[i] = (float)(random() % 5 - 2) / 4;
    else
      ((int32_t *)data)[i] = (int32_t)random();
  }
  words[kAllocated] = words[kAligned] = (long)data;
  words[kOffset] = 0;
  for (int axis = shape->rank; axis-- > 0; stride *= shape->extents[axis]) {
    words[kHeaderWords + axis] = shape->extents[axis];
    words[kHeaderWords + shape->rank + axis] = stride;
  }
}

static double getSeconds(void) {
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return (double)now.tv_sec + 1e-9 * (double)now.tv_nsec;
}

/// Returns the time of one call. Unless `digest` is null, adds the results to
/// it.
static double call(const struct Program *program, Side side, long **inputs,
                   uint64_t *digest) {
  long words[kMaxTensors * kMaxWords];
  double start = getSeconds();
  side(words, inputs);
  double seconds = getSeconds() - start;
  const long *result = words;
  long buffers[kMaxTensors];
  for (int i = 0; i < program->numResults; ++i) {
    const struct Shape *shape = &program->shapes[program->numInputs + i];
    const uint32_t *data =
        (uint32_t *)getPointer(result[kAligned]) + result[kOffset];
    for (long j = 0, count = digest ? countElements(shape) : 0; j < count;
         ++j) {
      *digest = (*digest ^ data[j]) * 0x9E3779B97F4A7C15;
      *digest ^= *digest >> 32;
    }
    buffers[i] = result[kAllocated];
    result += kHeaderWords + 2L * shape->rank;
  }
  // Upstream's passes may return one buffer twice.
  for (int i = 0; i < program->numResults; ++i) {
    int first = 0;
    while (buffers[first] != buffers[i])
      ++first;
    if (first == i)
      free(getPointer(buffers[i]));
  }
  return seconds;
}

static void race(const struct Program *program, double seconds) {
  long words[kMaxTensors][kMaxWords], *inputs[kMaxTensors];
  for (int i = 0; i < program->numInputs; ++i)
    createInput(&program->shapes[i], program->isFloat, inputs[i] = words[i]);
  int numSides = 0;
  while (numSides < kMaxSides && program->sides[numSides])
    ++numSides;

  // The sides take turns, and each warms the caches up for itself.
  double best[kMaxSides] = {0};
  for (double end = getSeconds() + seconds; getSeconds() < end;) {
    for (int i = 0; i < numSides; ++i) {
      call(program, program->sides[i], inputs, NULL);
      double time = call(program, program->sides[i], inputs, NULL);
      best[i] = best[i] == 0 || time < best[i] ? time : best[i];
    }
  }
  for (int i = 0; i < numSides; ++i) {
    uint64_t digest = 0;
    allocations = bytesWritten = 0;
    call(program, program->sides[i], inputs, &digest);
    printf("%lx %ld %ld %g\n", digest, allocations, bytesWritten, best[i]);
  }
  for (int i = 0; i < program->numInputs; ++i)
    free(getPointer(words[i][kAllocated]));
}

int main(int argc, char **argv) {
  // Otherwise a large buffer would cost page faults in each call.
  mallopt(M_MMAP_THRESHOLD, 32 << 20);
  mallopt(M_TRIM_THRESHOLD, 1 << 30);
  for (int i = 0; i < numPrograms; ++i)
    race(&programs[i], argc > 1 ? strtod(argv[1], NULL) : 0);
  return EXIT_SUCCESS;
}
