//===- SubscriptsFuzzer.cpp - Fuzzes the syntax of kerf.slice -------------===//
//
// An input is the text between the brackets, with '?' for a run-time integer.
//
//===----------------------------------------------------------------------===//

#include "Fuzzer.h"
#include "kerf/Dialect/Kerf/IR/Kerf.h"
#include "kerf/Dialect/Kerf/Transforms/Passes.h"
#include "mlir/AsmParser/AsmParser.h"
#include "mlir/IR/Verifier.h"
#include "mlir/Parser/Parser.h"
#include "mlir/Support/DebugStringHelper.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace mlir;
using namespace mlir::kerf;

static constexpr StringLiteral kInputTypes[] = {
    "tensor<5x?x0x9223372036854775807xf32>",
    "tensor<3x4x!quant.uniform<i8:f32:0, {0.5, 0.25, 2.0}>>"};

static SubscriptsAttr parseAsAttribute(StringRef text, MLIRContext *context) {
  return dyn_cast_if_present<SubscriptsAttr>(parseAttribute(text, context));
}

/// The op's syntax and its verifier have to agree with the attribute's syntax
/// and with type inference.
static void checkOp(QuietContext &state, StringRef text,
                    SubscriptsAttr subscripts, StringRef inputName) {
  auto input = cast<RankedTensorType>(parseType(inputName, &state.context));
  FailureOr<RankedTensorType> result = failure();
  if (subscripts)
    result = SliceOp::inferResultType(input, subscripts);
  std::string source =
      llvm::formatv("func.func @f(%x: {0}, %i: index) -> {1} {{\n"
                    "%y = kerf.slice %x[{2}] : {0} -> {1}\nreturn %y : {1}\n}",
                    input, result.value_or(input),
                    llvm::join(llvm::split(text, '?'), " %i "));
  state.numErrors = 0;
  auto module = parseSourceString<ModuleOp>(source, &state.context);
  require(bool(module) == (state.numErrors == 0), "a failure has a message");
  if (!text.contains('%') &&
      (failed(result) || result->getRank() <= int64_t(kMaxRank)))
    require(bool(module) == succeeded(result), "the two syntaxes agree");
  if (!module)
    return;
  resolveSlices(*module);
  require(succeeded(verify(*module)), "a valid slice has a valid window");
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  // The end of the brackets, comments, result numbers and null characters are
  // for MLIR's own parser, which treats them differently in an attribute.
  StringRef text(reinterpret_cast<const char *>(data), size);
  if (text.find_first_of("]/#") != StringRef::npos || text.contains('\0'))
    return -1;
  auto &state = getRecycled<QuietContext>();
  SubscriptsAttr subscripts = parseAsAttribute(
      ("#kerf.subscripts<[" + text + "]>").str(), &state.context);
  if (subscripts)
    require(parseAsAttribute(debugString(subscripts), &state.context) ==
                subscripts,
            "what is printed parses back");
  for (StringRef input : kInputTypes)
    checkOp(state, text, subscripts, input);
  return 0;
}
