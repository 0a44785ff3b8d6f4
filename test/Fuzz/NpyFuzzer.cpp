//===- NpyFuzzer.cpp - Fuzzes what kerf-run reads as an input -------------===//

#include "Backend/Export/CNames.h"
#include "Fuzzer.h"
#include "Tools/Array.h"
#include "Tools/NpyHeader.h"
#include "mlir/AsmParser/AsmParser.h"

using namespace mlir;
using namespace mlir::kerf;

static std::vector<ElementInfo> getElementTypes() {
  MLIRContext context(MLIRContext::Threading::DISABLED);
  std::vector<ElementInfo> elements;
  for (StringRef name :
       {"i1", "i8", "ui16", "si24", "index", "i128", "f8E4M3FN", "f8E8M0FNU",
        "f16", "bf16", "f32", "f64", "f80", "complex<i8>", "complex<f32>",
        "complex<f64>", "complex<f128>"})
    elements.push_back(getBufferInfo(parseType(name, &context))->element);
  return elements;
}

static llvm::Expected<Array> read(StringRef file, const BufferInfo &info) {
  return readNpy(llvm::MemoryBuffer::getMemBuffer(
                     file, "", /*RequiresNullTerminator=*/false),
                 info);
}

static void checkRoundTrip(llvm::Expected<Array> array) {
  if (!array)
    return require(!StringRef(toString(array.takeError())).contains('\n'),
                   "an error is one line");
  std::string file;
  llvm::raw_string_ostream os(file);
  writeNpy(os, *array);
  llvm::Expected<Array> again = read(file, array->info);
  require(again && again->bytes == array->bytes, "what is written reads back");
  printArray(os, *array);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  static const std::vector<ElementInfo> elements = getElementTypes();
  StringRef file(reinterpret_cast<const char *>(data), size);
  if (!file.contains('\0') && !file.contains('\n') && isLiteral(file))
    for (const ElementInfo &element : elements)
      checkRoundTrip(parseLiteral(file, element));

  StringRef rest = file;
  llvm::Expected<NpyHeader> header = NpyHeader::consume(rest);
  if (!header) {
    checkRoundTrip(header.takeError());
    return 0;
  }
  std::vector<int64_t> anyShape(header->shape.size(), kDynamicExtent);
  for (const ElementInfo &element : elements)
    if (element.bytes == header->elementBytes)
      checkRoundTrip(read(file, {element, anyShape}));
  return 0;
}
