//===- CNames.cpp - The C names of functions ------------------------------===//

#include "Backend/Export/CNames.h"
#include "llvm/ADT/DenseSet.h"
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

/// What start-up code and the linker define.
static constexpr StringLiteral kStartUpNames =
    "_edata _end _etext _fini _init _start data_start";

static constexpr StringLiteral kLibraryNames =
#include "Backend/Export/LibraryNames.inc"
    ;

static bool isIdentifierChar(char c) { return llvm::isAlnum(c) || c == '_'; }

bool kerf::isIdentifier(StringRef name) {
  return !name.empty() && !llvm::isDigit(name.front()) &&
         llvm::all_of(name, isIdentifierChar);
}

static bool belongsToLibrary(StringRef name) {
  static const DenseSet<StringRef> names = [] {
    DenseSet<StringRef> all;
    for (StringRef list : {kStartUpNames, kLibraryNames})
      for (StringRef word : llvm::split(list, ' '))
        all.insert(word);
    return all;
  }();
  // LLVM also gives a meaning to some functions of other systems' libraries.
  static const llvm::TargetLibraryInfoImpl known{
      llvm::Triple("x86_64-unknown-linux-gnu")};
  llvm::LibFunc function = llvm::NotLibFunc;
  return names.contains(name) || known.getLibFunc(name, function);
}

/// Says why a header cannot declare `name`, or an object cannot define it
/// without displacing a function of the C library or the OpenMP runtime.
static std::optional<StringRef> findObstacle(StringRef name) {
  // Identifiers of the implementation, <stdint.h>, OpenMP and the header
  // itself. TensorFlow's functions begin with "__inference".
  static const llvm::Regex reserved(
      "^(_[A-Z].*|__([^i]|i[^n]|in[^f]).*|__.*__|.*_t|"
      "[A-Z0-9_]+_(MIN|MAX|WIDTH|C)|(omp|kmp|GOMP|KERF)_.*)$");
  if (!isIdentifier(name))
    return "is no C identifier";
  if (reserved.match(name) ||
      llvm::is_contained(llvm::split(kReservedWords, ' '), name))
    return "is reserved in C or C++";
  if (belongsToLibrary(name))
    return "belongs to the C library";
  return std::nullopt;
}

void kerf::assignSymbols(MutableArrayRef<Signature> signatures,
                         StringRef prefix,
                         function_ref<void(size_t, const Twine &)> onRename) {
  llvm::StringSet<> taken;
  auto claim = [&](const std::string &stem) {
    std::string symbol = stem;
    for (unsigned i = 1; !taken.insert(symbol).second; ++i)
      symbol = stem + "_" + std::to_string(i);
    return symbol;
  };
  // A name that can be kept has the first right to it.
  for (Signature &signature : signatures)
    if (std::string name = prefix.str() + signature.name; !findObstacle(name))
      signature.symbol = claim(name);

  for (auto [i, signature] : llvm::enumerate(signatures)) {
    if (!signature.symbol.empty())
      continue;
    std::string name = prefix.str() + signature.name, stem = name;
    std::replace_if(stem.begin(), stem.end(), std::not_fn(isIdentifierChar),
                    '_');
    signature.symbol =
        claim(prefix.empty() || findObstacle(stem) ? "kerf_" + stem : stem);
    onRename(i, "exported as '" + signature.symbol + "', since its name " +
                    *findObstacle(name));
  }

  for (auto [i, signature] : llvm::enumerate(signatures)) {
    if (llvm::all_of(
            llvm::concat<BufferInfo>(signature.inputs, signature.results),
            std::mem_fn(&BufferInfo::isStatic)))
      continue;
    std::string name = signature.symbol + "_shapes";
    signature.shapesSymbol = claim(name);
    if (signature.shapesSymbol != name)
      onRename(i, "its companion is exported as '" + signature.shapesSymbol +
                      "', since '" + name + "' is taken");
  }
}
