//===- index.cpp - Uses the index library alone ---------------------------===//

#include "kerf/Index/Descriptor.h"

using namespace mlir::kerf;

int main() {
  Descriptor descriptor{{5}, {0}, {-2}};
  Window window = resolve({6}, descriptor.getSubscripts()).window;
  bool isRight = !checkDescriptor({6}, descriptor) &&
                 window.getPicks({6}) == std::vector<int64_t>{5, 3, 1};
  return isRight ? 0 : 1;
}
