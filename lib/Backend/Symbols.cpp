//===- Symbols.cpp - The C names of functions -----------------------------===//

#include "Backend/Symbols.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Analysis/TargetLibraryInfo.h"
#include "llvm/Support/Regex.h"

using namespace mlir;
using namespace mlir::kerf;

/// The keywords of C23 and C++23, and names that compilers give a meaning.
static constexpr StringLiteral kReservedWords =
    "alignas alignof and and_eq asm auto bitand bitor bool break case catch "
    "char class co_await co_return co_yield compl concept const const_cast "
    "consteval constexpr constinit continue decltype default delete do double "
    "dynamic_cast else enum explicit export extern false float for friend goto "
    "if inline int linux long main mutable namespace new noexcept not not_eq "
    "nullptr operator or or_eq private protected public register "
    "reinterpret_cast requires restrict return short signed sizeof static "
    "static_assert static_cast std struct switch template this thread_local "
    "throw true try typedef typeid typename typeof typeof_unqual union unix "
    "unsigned using virtual void volatile while xor xor_eq";

/// What the C library and its start-up code define, beyond the functions that
/// LLVM knows.
static constexpr StringLiteral kRuntimeNames =
    "NULL _edata _end _etext _exit _fini _init _start assert data_start "
    "environ errno offsetof stderr stdin stdout";

static bool isIdentifierChar(char c) { return llvm::isAlnum(c) || c == '_'; }

/// Returns true if a header can declare `name`, and an object define it without
/// displacing a function of the C library or the OpenMP runtime.
static bool isExportable(StringRef name) {
  // Identifiers of the implementation, <stdint.h>, OpenMP and the header
  // itself. TensorFlow's functions begin with "__inference".
  static const llvm::Regex reserved(
      "^(_[A-Z].*|__([^i]|i[^n]|in[^f]).*|__.*__|.*_t|"
      "[A-Z0-9_]+_(MIN|MAX|WIDTH|C)|omp_.*|KERF_.*)$");
  static const llvm::TargetLibraryInfoImpl library{
      llvm::Triple("x86_64-unknown-linux-gnu")};
  llvm::LibFunc function = llvm::NotLibFunc;
  return !name.empty() && !llvm::isDigit(name.front()) &&
         llvm::all_of(name, isIdentifierChar) && !reserved.match(name) &&
         !llvm::is_contained(llvm::split(kReservedWords, ' '), name) &&
         !llvm::is_contained(llvm::split(kRuntimeNames, ' '), name) &&
         !library.getLibFunc(name, function);
}

void kerf::assignSymbols(MutableArrayRef<Signature> signatures) {
  llvm::StringSet<> taken;
  auto claim = [&](const std::string &stem) {
    std::string symbol = stem;
    for (unsigned i = 1; !taken.insert(symbol).second; ++i)
      symbol = stem + "_" + std::to_string(i);
    return symbol;
  };
  // A name that can be kept has the first right to it.
  for (Signature &signature : signatures)
    if (isExportable(signature.name))
      signature.symbol = claim(signature.name);
  for (Signature &signature : signatures) {
    if (!signature.symbol.empty())
      continue;
    std::string stem = "kerf_" + signature.name;
    std::replace_if(stem.begin(), stem.end(), std::not_fn(isIdentifierChar),
                    '_');
    signature.symbol = claim(stem);
  }
  for (Signature &signature : signatures)
    if (!llvm::all_of(
            llvm::concat<BufferInfo>(signature.inputs, signature.results),
            std::mem_fn(&BufferInfo::isStatic)))
      signature.shapesSymbol = claim(signature.symbol + "_shapes");
}
