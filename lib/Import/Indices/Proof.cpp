//===- Proof.cpp - Proofs about extents -----------------------------------===//
//
// JAX writes `x[1::2]` on a dynamic axis as a gather of `n // 2` indices, which
// it would clamp. That is a slice only because the last index is below n.
//
// The search here looks for a call in which such a condition fails. It follows
// the scalar ops behind the condition in order, and splits each into cases in
// which its result is linear: a minimum is one operand or the other, and a sum
// overflows or not. A simplex ends each path that contradicts itself.
//
//===----------------------------------------------------------------------===//

#include "Import/Indices/Proof.h"
#include "mlir/Analysis/Presburger/Simplex.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/ControlFlow/IR/ControlFlowOps.h"
#include "mlir/IR/Matchers.h"
#include "llvm/ADT/TypeSwitch.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace mlir;
using namespace mlir::kerf;
using llvm::DynamicAPInt;

/// Beyond these, the search gives up. JAX's slices need a few dozen bounds.
static constexpr size_t kMaxValues = 2000;
static constexpr int64_t kMaxCases = 50000;
static constexpr int64_t kMaxBounds = 2000;
/// Of the checks that divide, only the first few are used. Those are JAX's
/// assertions about the arguments, and each more would multiply the paths.
static constexpr int kMaxDividingChecks = 2;

namespace {
/// A constant plus a multiple of each unknown.
struct Linear {
  Linear(int64_t constant = 0) : constant(constant) {}

  bool isConstant() const {
    return llvm::all_of(factors,
                        [](const DynamicAPInt &each) { return each == 0; });
  }

  Linear operator*(const DynamicAPInt &factor) const {
    Linear product = *this;
    product.constant *= factor;
    for (DynamicAPInt &each : product.factors)
      each *= factor;
    return product;
  }
  Linear operator+(const Linear &other) const {
    Linear sum = *this;
    sum.constant += other.constant;
    sum.factors.resize(std::max(factors.size(), other.factors.size()));
    for (auto [each, addend] : llvm::zip(sum.factors, other.factors))
      each += addend;
    return sum;
  }
  Linear operator-() const { return *this * DynamicAPInt(-1); }
  Linear operator-(const Linear &other) const { return *this + -other; }

  DynamicAPInt constant;
  SmallVector<DynamicAPInt, 4> factors;
};

struct Interval {
  DynamicAPInt lowest, highest;
};

/// What a value is if none of `bounds` is negative. A condition is 0 or 1.
struct Case {
  SmallVector<Linear, 2> bounds;
  /// Without one, it may be any integer of its type.
  std::optional<Linear> result;
};
using Cases = SmallVector<Case, 3>;

class Search {
public:
  Search(OpBuilder &builder, Location loc, TermMapping &terms)
      : builder(builder), loc(loc), terms(terms), simplex(0) {}

  bool canFail(Value condition) {
    SetVector<Value> needed;
    if (!collect(condition, needed))
      return true;
    // A check on any other unknown would only multiply the paths.
    auto isRelevant = [&](Value value) {
      return needed.contains(value) || !getOperands(value).empty() ||
             matchPattern(value, m_Constant());
    };
    auto divides = [](Value value) {
      return isa_and_present<arith::DivSIOp, arith::DivUIOp>(
          value.getDefiningOp());
    };
    int numDividing = 0;
    for (Operation &op : llvm::make_range(builder.getInsertionBlock()->begin(),
                                          builder.getInsertionPoint())) {
      auto check = dyn_cast<cf::AssertOp>(op);
      SetVector<Value> own;
      if (!check || values.size() >= kMaxValues ||
          !collect(check.getArg(), own) || !llvm::all_of(own, isRelevant) ||
          (llvm::any_of(own, divides) && ++numDividing > kMaxDividingChecks))
        continue;
      values.insert_range(own);
      passed.insert(check.getArg());
    }
    values.insert_range(needed);
    goal = condition;
    return explore(0);
  }

private:
  /// Returns what `value` is computed from. An extent comes from its one
  /// spelling.
  SmallVector<Value> getOperands(Value value) {
    Operation *op = value.getDefiningOp();
    if (getQueriedAxis(op)) {
      Value extent = terms.materializeIndex(builder, loc, terms.get(value));
      return extent == value ? SmallVector<Value>() : SmallVector{extent};
    }
    auto isInteger = [](Type type) {
      return type.isIndex() ||
             (type.isSignlessInteger() && type.getIntOrFloatBitWidth() != 0 &&
              type.getIntOrFloatBitWidth() <= 64);
    };
    if (isa_and_present<arith::ArithDialect>(op ? op->getDialect() : nullptr) &&
        llvm::all_of(op->getOperandTypes(), isInteger))
      return op->getOperands();
    return {};
  }

  /// Adds `value` to `found`, after all that it is computed from.
  bool collect(Value value, SetVector<Value> &found, size_t depth = 0) {
    if (found.contains(value))
      return true;
    for (Value operand : getOperands(value))
      if (depth == kMaxValues || !collect(operand, found, depth + 1))
        return false;
    found.insert(value);
    return found.size() <= kMaxValues;
  }

  Interval getInterval(const Linear &form) const {
    Interval sum{form.constant, form.constant};
    for (auto [factor, range] : llvm::zip(form.factors, ranges)) {
      sum.lowest += factor * (factor < 0 ? range.highest : range.lowest);
      sum.highest += factor * (factor < 0 ? range.lowest : range.highest);
    }
    return sum;
  }

  void addBound(const Linear &bound) {
    SmallVector<DynamicAPInt, 4> row = bound.factors;
    row.resize(ranges.size());
    row.push_back(bound.constant);
    simplex.addInequality(row);
    ++numBounds;
  }

  /// Returns false if that contradicts the path so far. Intervals decide most
  /// bounds, which keeps the simplex small.
  bool demandNonNegative(const Linear &bound) {
    Interval interval = getInterval(bound);
    if (interval.lowest >= 0 || interval.highest < 0)
      return interval.lowest >= 0;
    for (auto [factor, range] : llvm::zip(bound.factors, ranges)) {
      if (factor > 0)
        range.lowest = std::max(
            range.lowest, range.highest - floorDiv(interval.highest, factor));
      else if (factor < 0)
        range.highest = std::min(
            range.highest, range.lowest + floorDiv(interval.highest, -factor));
    }
    addBound(bound);
    return !simplex.isEmpty();
  }

  Linear createUnknown(const Interval &range) {
    simplex.appendVariable();
    ranges.push_back(range);
    Linear unknown;
    unknown.factors.resize(ranges.size());
    unknown.factors.back() = 1;
    addBound(unknown - Linear(1) * range.lowest);
    addBound(Linear(1) * range.highest - unknown);
    return unknown;
  }

  Linear createUnknown(int64_t lowest, int64_t highest) {
    return createUnknown({DynamicAPInt(lowest), DynamicAPInt(highest)});
  }

  /// Rounds down. Equal quotients share their unknown.
  Linear divide(const Linear &dividend, const DynamicAPInt &divisor) {
    for (const auto &[earlier, by, quotient] : quotients)
      if (Linear gap = earlier - dividend;
          by == divisor && gap.isConstant() && gap.constant == 0)
        return quotient;
    Interval range = getInterval(dividend);
    Linear quotient = createUnknown(
        {floorDiv(range.lowest, divisor), floorDiv(range.highest, divisor)});
    Linear rest = dividend - quotient * divisor;
    addBound(rest);
    addBound(Linear(1) * divisor - 1 - rest);
    quotients.emplace_back(dividend, divisor, quotient);
    return quotient;
  }

  static int64_t getHighest(Type type) {
    return llvm::maxIntN(type.isIndex() ? 64 : type.getIntOrFloatBitWidth());
  }

  /// With `wrapsOnce`, `exact` is less than a period out of range.
  static Cases wrap(const Linear &exact, Type type, bool wrapsOnce) {
    Linear highest = getHighest(type), lowest = -highest - 1;
    auto shift = [&](int64_t periods) {
      return wrapsOnce
                 ? std::optional(exact + lowest * DynamicAPInt(2 * periods))
                 : std::nullopt;
    };
    return {{{exact - lowest, highest - exact}, exact},
            {{exact - highest - 1}, shift(1)},
            {{lowest - exact - 1}, shift(-1)}};
  }

  static Cases compare(arith::CmpIPredicate predicate, const Linear &gap) {
    auto holds = [&](int64_t sign) {
      return Linear(arith::applyCmpPredicate(
          predicate, APInt(8, sign, /*isSigned=*/true), APInt(8, 0)));
    };
    if (holds(0).constant == holds(1).constant)
      return {{{gap}, holds(0)}, {{-gap - 1}, holds(-1)}};
    if (holds(0).constant == holds(-1).constant)
      return {{{-gap}, holds(0)}, {{gap - 1}, holds(1)}};
    return {{{gap, -gap}, holds(0)},
            {{gap - 1}, holds(1)},
            {{-gap - 1}, holds(-1)}};
  }

  /// Returns no cases for an op on conditions that is not followed.
  static Cases splitLogic(Operation *op, ArrayRef<Linear> x) {
    bool first = x.front().constant != 0, last = x.back().constant != 0;
    std::optional<bool> result =
        TypeSwitch<Operation *, std::optional<bool>>(op)
            .Case([&](arith::AndIOp) { return first && last; })
            .Case([&](arith::OrIOp) { return first || last; })
            .Case([&](arith::XOrIOp) { return first != last; })
            .Case<arith::ExtUIOp, arith::IndexCastUIOp>(
                [&](auto) { return first; })
            .Case([&](arith::CmpIOp test) {
              return arith::applyCmpPredicate(test.getPredicate(),
                                              APInt(1, first), APInt(1, last));
            })
            .Default(std::nullopt);
    return result ? Cases{{{}, Linear(*result)}} : Cases();
  }

  /// The same for an op on other integers.
  Cases splitArithmetic(Operation *op, ArrayRef<Linear> x) {
    Type type = op->getResult(0).getType();
    const Linear &lhs = x.front(), &rhs = x.back();
    if (auto test = dyn_cast<arith::CmpIOp>(op))
      return test.getPredicate() <= arith::CmpIPredicate::sge
                 ? compare(test.getPredicate(), lhs - rhs)
                 : Cases();
    // Any other op that gives a condition casts to it.
    if (type.isInteger(1))
      return lhs.isConstant() ? Cases{{{}, Linear(lhs.constant % 2 != 0)}}
                              : Cases();
    if (isa<arith::AddIOp, arith::SubIOp>(op))
      return wrap(isa<arith::AddIOp>(op) ? lhs + rhs : lhs - rhs, type,
                  /*wrapsOnce=*/true);
    if (isa<arith::MulIOp>(op) && (lhs.isConstant() || rhs.isConstant()))
      return wrap(rhs.isConstant() ? lhs * rhs.constant : rhs * lhs.constant,
                  type, /*wrapsOnce=*/false);
    if (isa<arith::ExtSIOp, arith::IndexCastOp, arith::TruncIOp>(op))
      return wrap(lhs, type, /*wrapsOnce=*/false);
    if (isa<arith::MaxSIOp>(op))
      return {{{lhs - rhs}, lhs}, {{rhs - lhs - 1}, rhs}};
    if (isa<arith::MinSIOp>(op))
      return {{{rhs - lhs}, lhs}, {{lhs - rhs - 1}, rhs}};
    // Unsigned ops are followed only where they do the same as signed ones.
    if (isa<arith::MinUIOp>(op))
      return {{{rhs - lhs, lhs}, lhs},
              {{lhs - rhs - 1, rhs}, rhs},
              {{-lhs - 1}, std::nullopt},
              {{-rhs - 1}, std::nullopt}};
    if (!isa<arith::DivSIOp, arith::DivUIOp>(op) || !rhs.isConstant() ||
        rhs.constant < 1)
      return {};
    Linear down = divide(lhs, rhs.constant);
    if (isa<arith::DivUIOp>(op))
      return {{{lhs}, down}, {{-lhs - 1}, std::nullopt}};
    // A negative quotient is rounded up.
    Linear rest = lhs - down * rhs.constant;
    return {{{lhs}, down},
            {{-lhs - 1, -rest}, down},
            {{-lhs - 1, rest - 1}, down + 1}};
  }

  Cases split(Value value) {
    Operation *op = value.getDefiningOp();
    bool isCondition = value.getType().isInteger(1);
    if (APInt bits; matchPattern(value, m_ConstantInt(&bits)))
      return {{{}, isCondition ? bits.getBoolValue() : bits.getSExtValue()}};
    auto x = llvm::map_to_vector<3>(
        getOperands(value), [&](Value operand) { return known.at(operand); });
    if (getQueriedAxis(op))
      return {{{}, x.empty() ? createUnknown(0, kMaxInt) : x.front()}};
    Cases cases;
    if (!x.empty() && isa<arith::SelectOp>(op))
      cases = {{{}, x[x[0].constant != 0 ? 1 : 2]}};
    else if (!x.empty())
      cases = op->getOperand(0).getType().isInteger(1) ? splitLogic(op, x)
                                                       : splitArithmetic(op, x);
    if (!cases.empty())
      return cases;
    return isCondition ? Cases{{{}, Linear(0)}, {{}, Linear(1)}} : Cases(1);
  }

  /// Returns true if the path so far may go on to fail the goal.
  bool explore(size_t next) {
    if (next == values.size())
      return simplex.getNumVariables() == 0 ||
             simplex.findIntegerSample().has_value();
    Value value = values[next];
    for (const Case &each : split(value)) {
      if (++numCases > kMaxCases || numBounds > kMaxBounds)
        return true;
      if ((value == goal && each.result->constant != 0) ||
          (passed.contains(value) && each.result->constant == 0))
        continue;
      presburger::SimplexRollbackScopeExit rollback(simplex);
      llvm::SaveAndRestore earlierRanges(ranges);
      if (!llvm::all_of(each.bounds, [&](const Linear &bound) {
            return demandNonNegative(bound);
          }))
        continue;
      int64_t highest = getHighest(value.getType());
      known[value] =
          each.result ? *each.result : createUnknown(-highest - 1, highest);
      size_t numQuotients = quotients.size();
      if (explore(next + 1))
        return true;
      quotients.truncate(numQuotients);
    }
    return false;
  }

  OpBuilder &builder;
  Location loc;
  TermMapping &terms;
  /// In the order in which they are followed.
  SetVector<Value> values;
  DenseSet<Value> passed;
  Value goal;
  int64_t numCases = 0;
  int64_t numBounds = 0;

  // The current path.
  presburger::Simplex simplex;
  /// One for each unknown.
  SmallVector<Interval, 4> ranges;
  DenseMap<Value, Linear> known;
  SmallVector<std::tuple<Linear, DynamicAPInt, Linear>, 0> quotients;
};
} // namespace

bool kerf::isAlwaysTrue(OpBuilder &builder, Location loc, TermMapping &terms,
                        const Term &condition) {
  if (condition.getConstant())
    return condition.is(1);
  return !Search(builder, loc, terms)
              .canFail(terms.materializeCondition(builder, loc, condition));
}
