//===- descriptor.cpp - Kernels with no IR in sight -----------------------===//

#include "kerf/Driver/Standalone.h"

using namespace mlir::kerf;

int main() {
  llvm::ExitOnError check("error: ");

  // x[:, 2::-2] of a 2x3 tensor.
  Descriptor slice{/*begin=*/{0, 2}, /*end=*/{2, 0}, /*stride=*/{1, -2}};
  slice.endMask = 0b10;
  Kernel kernel = check(compileDescriptor(slice, {2, 3}, DataType::Float32));
  std::vector<float> x = {0, 1, 2, 3, 4, 5}, y(4);
  check(kernel.run({{x.data()}}, {y.data()}));

  Kernel tail = check(compileSource(R"(
    func.func @tail(%x: tensor<?xf32>, %i: index) -> tensor<?xf32> {
      %y = kerf.slice %x[%i:] : tensor<?xf32> -> tensor<?xf32>
      return %y : tensor<?xf32>
    })"));
  int64_t start = -2;
  Input inputs[] = {{x.data(), /*shape=*/{6}}, {&start}};
  std::vector<float> z(check(tail.getResultShapes(inputs))[0][0]);
  check(tail.run(inputs, {z.data()}));

  bool isRight =
      y == std::vector<float>{2, 0, 5, 3} && z == std::vector<float>{4, 5};
  return isRight ? EXIT_SUCCESS : EXIT_FAILURE;
}
