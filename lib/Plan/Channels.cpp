//===- Channels.cpp - Versions for short axes of unknown length -----------===//
//
// A transposition with run-time extents is tiled for long axes. If the
// innermost axis on either side turns out to be short, as the channels of an
// image are, no tile is ever full, and each element moves by itself. So each
// small count gets a version, which is planned as if it had been constant.
//
//===----------------------------------------------------------------------===//

#include "Plan/Stages.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/ADT/bit.h"

using namespace mlir::kerf::plan;

/// The counts up to this get versions.
static constexpr int64_t kMaxChannels = 4;
/// So do those up to this, if what is left is one loop, and so takes little
/// code.
static constexpr int64_t kMaxChannelsInOneLoop = 8;
/// More loops of unknown length than a batch of images has take too much code.
static constexpr int64_t kMaxLoops = 3;

/// A version is for rows of at least this many pixels, and a line's worth.
static constexpr int64_t kMinPixels = 16;
/// A pixel may be a small matrix, whose elements have bytes.
static constexpr int64_t kMaxPixelAxes = 3;

/// Returns what `move` does if `symbol` has `value`, unless that is nothing.
static std::optional<Move> assume(Move move, Symbol symbol, int64_t value) {
  move.substitute(symbol, value);
  for (const Axis &axis : move.axes)
    if (axis.count.getConstant().value_or(1) < 1)
      return std::nullopt;
  followDestination(move);
  move.simplify();
  return move;
}

/// Returns the symbols that count an axis whose steps are short on one side,
/// and which `move` transposes once they are known.
static SmallVector<Symbol, 2> findChannelCounts(const Move &move) {
  SmallVector<Symbol, 2> symbols;
  for (const Axis &axis : llvm::reverse(move.axes)) {
    ArrayRef<Polynomial::Monomial> terms = axis.count.getMonomials();
    if (terms.size() != 1 || terms.front().symbols.size() != 1 ||
        axis.count.getConstantPart() != 0)
      continue;
    Symbol symbol = terms.front().symbols.front();
    auto isShort = [](const Polynomial &stride) {
      // Any other length counts pixels, which have their channels already.
      return getDistance(stride) < kLaneBytes &&
             llvm::has_single_bit(stride.getContent());
    };
    std::optional<Move> known = assume(move, symbol, kMaxChannels);
    if ((isShort(axis.sourceStride) || isShort(axis.destStride)) && known &&
        isTransposition(*known) && !llvm::is_contained(symbols, symbol))
      symbols.push_back(symbol);
  }
  return symbols;
}

/// Returns the highest count for which `known` is worth its code.
static int64_t getMaxChannels(const Move &known) {
  int64_t loops = llvm::count_if(
      known.axes, [](const Axis &axis) { return !axis.count.isConstant(); });
  return loops <= 1           ? kMaxChannelsInOneLoop
         : loops <= kMaxLoops ? kMaxChannels
                              : 0;
}

/// Returns the version `known` for when `found` is `count`. It is only for long
/// rows, since short ones would take several times as much code.
static Specialization::Case createCase(Move known, Polynomial found,
                                       int64_t count, Definitions &define) {
  auto row = llvm::find_if(llvm::reverse(known.axes), [](const Axis &axis) {
    return !axis.count.isConstant();
  });
  int64_t step = row == known.axes.rend()
                     ? INT64_MAX
                     : std::min(getDistance(row->sourceStride),
                                getDistance(row->destStride));
  std::optional<LongAxis> longAxis;
  // More known axes than a pixel has may fill a block by themselves.
  bool isImage = llvm::count_if(known.axes, [](const Axis &axis) {
                   return axis.count.isConstant();
                 }) <= kMaxPixelAxes;
  if (isImage && step > 0 && step < kCacheLineBytes && isTransposition(known)) {
    longAxis = {row->count, std::max(kMinPixels, kCacheLineBytes / step)};
    found =
        define.choose({Test::AtLeast, row->count, longAxis->least}, found, 0);
  }
  return {{Test::Equal, found, count}, {std::move(known)}, longAxis};
}

std::vector<Specialization::Case>
mlir::kerf::plan::assumeFewChannels(const Move &move, Definitions &define) {
  std::vector<Specialization::Case> cases;
  SmallVector<Symbol, 2> symbols = findChannelCounts(move);

  // If both sides are short, as in a list of small matrices, only the loop
  // around them is long enough for vectors.
  for (int64_t first = 2; symbols.size() == 2 && first <= kMaxChannels;
       ++first) {
    for (int64_t second : llvm::seq_inclusive<int64_t>(2, kMaxChannels)) {
      std::optional<Move> known = assume(move, symbols[0], first);
      if (known)
        known = assume(*known, symbols[1], second);
      if (!known || getBlockBytes(*known) ||
          !llvm::all_of(known->axes, std::mem_fn(&Axis::hasConstantStrides)))
        continue;
      Polynomial other = define.ifEqual(Polynomial::symbol(symbols[0]), first,
                                        Polynomial::symbol(symbols[1]), 0);
      cases.push_back(createCase(*known, other, second, define));
    }
  }

  // Of two short axes, the shorter one counts.
  for (int64_t count : llvm::seq_inclusive<int64_t>(1, kMaxChannelsInOneLoop))
    for (Symbol symbol : symbols)
      if (std::optional<Move> known = assume(move, symbol, count);
          known && count <= getMaxChannels(*known))
        cases.push_back(
            createCase(*known, Polynomial::symbol(symbol), count, define));
  return cases;
}
