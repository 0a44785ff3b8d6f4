// The table of programs that host_race.py writes, and host_race.c runs.

#ifndef KERF_UTILS_HOST_RACE_H
#define KERF_UTILS_HOST_RACE_H

enum { kMaxRank = 8, kMaxSides = 3, kMaxTensors = 64 };

struct Shape {
  int rank;
  long extents[kMaxRank];
};

/// Takes MLIR's memref descriptors, as arrays of words. All elements have 4
/// bytes.
typedef void (*Side)(long *results, long **inputs);

struct Program {
  int isFloat, numInputs, numResults;
  /// Of the inputs, and then of the results.
  const struct Shape *shapes;
  /// The builds to compare. The unused ones are null.
  Side sides[kMaxSides];
};

extern const struct Program programs[];
extern const int numPrograms;

#endif // KERF_UTILS_HOST_RACE_H
