//===- armnn-slice.cpp - Runs descriptors in the real Arm NN --------------===//
//
// Reads lines of integers: the element size, the rank, the input's shape, the
// result's shape, begin, end, stride, and the bytes of the input. Answers each
// with a line of the result's bytes.
//
//===----------------------------------------------------------------------===//

#include "ArmNNSlice.h"

#include <functional>
#include <iostream>
#include <numeric>

template <typename T>
static std::vector<T> readIntegers(size_t count) {
  std::vector<T> integers;
  for (long long integer; integers.size() < count && std::cin >> integer;)
    integers.push_back(T(integer));
  return integers;
}

static size_t getBytes(const std::vector<unsigned> &shape, int elementBytes) {
  return std::accumulate(shape.begin(), shape.end(), size_t(elementBytes),
                         std::multiplies<>());
}

int main() {
  std::ios::sync_with_stdio(false);
  for (int elementBytes, rank; std::cin >> elementBytes >> rank;) {
    auto inputShape = readIntegers<unsigned>(rank);
    auto resultShape = readIntegers<unsigned>(rank);
    auto begin = readIntegers<int>(rank);
    auto end = readIntegers<int>(rank);
    auto stride = readIntegers<int>(rank);
    auto input = readIntegers<uint8_t>(getBytes(inputShape, elementBytes));
    std::vector<uint8_t> result(getBytes(resultShape, elementBytes));
    ArmNNSlice slice(elementBytes, inputShape, resultShape, begin, end, stride,
                     /*beginMask=*/0, /*endMask=*/0, /*shrinkAxisMask=*/0);
    if (!slice.run(input.data(), result.data()))
      return EXIT_FAILURE;
    for (unsigned byte : result)
      std::cout << byte << ' ';
    std::cout << std::endl;
  }
  return EXIT_SUCCESS;
}
