//===- IndexTest.cpp - What the proofs leave to tests ---------------------===//
//
// The proofs are about one axis, and about the expressions that they sample.
// These tests cover the folding of any expression, and several axes at once.
//
//===----------------------------------------------------------------------===//

#include "Random.h"
#include "kerf/Index/Subscript.h"

#include <gtest/gtest.h>

using namespace mlir::kerf;
using Kind = Term::Kind;
using Integers = std::vector<int64_t>;
__extension__ using Wide = __int128;

/// The meaning of an operation, without folding or overflow.
static Wide apply(Kind kind, Wide a, Wide b, Wide c) {
  switch (kind) {
  case Kind::Add:
    return a + b;
  case Kind::Sub:
    return a - b;
  case Kind::Mul:
    return a * b;
  case Kind::CeilDiv:
    return a / b + (a % b != 0);
  case Kind::Min:
    return std::min(a, b);
  case Kind::Max:
    return std::max(a, b);
  case Kind::Less:
    return a < b;
  case Kind::Equal:
    return a == b;
  case Kind::And:
    return a && b;
  default:
    return a ? b : c;
  }
}

static int64_t evaluate(const Term &term, const Integers &symbols) {
  if (std::optional<int64_t> constant = term.getConstant())
    return *constant;
  if (term.getKind() == Kind::Symbol)
    return symbols[term.getSymbolId()];
  Integers operands;
  for (const Term &operand : term.getOperands())
    operands.push_back(evaluate(operand, symbols));
  Wide value = apply(term.getKind(), operands[0], operands[1], operands.back());
  EXPECT_TRUE(term.getLowest() <= value && value <= term.getHighest());
  return int64_t(value);
}

TEST(Term, FoldingKeepsTheValue) {
  for (int64_t i = 0; i < getNumCases(3000); ++i) {
    Random random(i);
    auto draw = [&] {
      return random.oneIn(4) ? random.among({kMinInt, -kMaxInt, kMaxInt})
                             : random.between(-3, 3);
    };
    Integers symbols;
    std::vector<std::pair<Term, int64_t>> pool;
    for (unsigned id = 0; id < 3; ++id) {
      int64_t value = symbols.emplace_back(draw()), constant = draw();
      int64_t lowest = std::min(value, draw());
      pool.emplace_back(Term::symbol(id, lowest, std::max(value, draw())),
                        value);
      pool.emplace_back(constant, constant);
    }
    auto pick = [&] { return pool[random.between(0, pool.size() - 1)]; };
    auto isCondition = [](const Term &term) {
      return term.getLowest() >= 0 && term.getHighest() <= 1;
    };
    while (pool.size() < 24) {
      auto [a, x] = pick();
      auto [b, y] = pick();
      auto [c, z] = pick();
      auto kind = Kind(random.between(int(Kind::Add), int(Kind::Select)));
      if ((kind == Kind::CeilDiv && (x < 0 || y <= 0)) ||
          (kind == Kind::And && !isCondition(b)) ||
          (kind >= Kind::And && !isCondition(a)))
        continue;
      Wide value = apply(kind, x, y, z);
      if (value != int64_t(value))
        continue;
      Term term = kind == Kind::Select ? select(a, b, c)
                                       : std::array{&operator+, &operator-,
                                                    &operator*, &ceilDiv,
                                                    &min,       &max,
                                                    &isLess,    &isEqual,
                                                    &both}[int(kind) -
                                                           int(Kind::Add)](a,
                                                                           b);
      ASSERT_EQ(evaluate(term, symbols), int64_t(value)) << "case " << i;
      pool.emplace_back(term, value);
    }
  }
}

/// Returns subscripts that are valid on `shape`.
static std::vector<Subscript> drawSubscripts(Random &random,
                                             const Integers &shape) {
  auto bound = [&]() -> std::optional<Term> {
    if (!random.oneIn(3))
      return std::nullopt;
    return random.between(-7, 7);
  };
  std::vector<Subscript> subscripts;
  size_t ellipsis = random.between(0, 2 * shape.size());
  for (size_t axis = 0; axis < shape.size(); ++axis) {
    int64_t extent = shape[axis];
    if (random.oneIn(5))
      subscripts.push_back(Subscript::newAxis());
    if (axis == ellipsis) {
      subscripts.push_back(Subscript::ellipsis());
    } else if (extent > 0 && random.oneIn(4)) {
      subscripts.push_back(
          Subscript::index(random.between(-extent, extent - 1)));
    } else {
      std::optional<Term> begin = bound(), end = bound();
      subscripts.push_back(Subscript::range(
          begin, end, random.among({1, 1, -1, -1, 2, -3, kMinInt, kMaxInt})));
    }
  }
  return subscripts;
}

static Integers getResultShape(const Window &window) {
  Integers shape;
  for (const Term &extent : window.getResultShape())
    shape.push_back(extent.getConstant().value());
  return shape;
}

TEST(Window, ComposingEqualsApplyingInTurn) {
  int64_t numComposed = 0;
  for (int64_t i = 0; i < getNumCases(20000); ++i) {
    Random random(i);
    auto drawWindow = [&](const Integers &shape) {
      return resolve(Shape(shape.begin(), shape.end()),
                     drawSubscripts(random, shape))
          .window;
    };
    Integers shape(random.between(0, 4));
    for (int64_t &extent : shape)
      extent = random.between(0, 6);
    Window first = drawWindow(shape);
    Window second = drawWindow(getResultShape(first));
    std::optional<Window> composed = compose(first, second);
    if (!composed) {
      ASSERT_TRUE(second.isEmpty()) << "case " << i;
      continue;
    }
    Integers outer = first.getPicks(shape).value();
    Integers picks = second.getPicks(getResultShape(first)).value();
    for (int64_t &pick : picks)
      pick = outer.at(pick);
    ASSERT_EQ(getResultShape(*composed), getResultShape(second))
        << "case " << i;
    ASSERT_EQ(composed->getPicks(shape).value(), picks) << "case " << i;
    numComposed += picks.size() > 1;
  }
  EXPECT_GT(numComposed, getNumCases(2000));
}

TEST(Window, AnEmptyAxisHasNoIndex) {
  for (int64_t step : {int64_t(1), int64_t(-1), kMinInt})
    EXPECT_TRUE((AxisWindow{0, 1, step}.isInBounds(0).is(0)));
}
