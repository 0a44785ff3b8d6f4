//===- Disagreements.cpp - Where Arm NN disagrees with Kerf ---------------===//

#include "ArmNN/Disagreements.h"
#include "ArmNN/ReferenceKernel.h"
#include "Dialect/Kerf/IR/ElementTypes.h"
#include "Dialect/Kerf/IR/SliceSupport.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/InterleavedRange.h"

using namespace mlir;
using namespace mlir::kerf;
using namespace mlir::kerf::armnn;
using llvm::formatv;

FailureOr<ArmNNVersion>
ArmNNVersion::parse(StringRef text,
                    function_ref<InFlightDiagnostic()> emitError) {
  ArmNNVersion version;
  if (version.number.tryParse(text) || !version.number.getMinor() ||
      version.number < llvm::VersionTuple(20, 8))
    return emitError() << "expected a version of Arm NN from 20.08 on, such as "
                          "24.08, but found '"
                       << text << "'";
  return version;
}

static std::optional<std::string> findWideBound(const Entry &entry,
                                                size_t axis) {
  for (auto [name, value, isRead] :
       {std::tuple("begin", entry.begin, entry.shrinks || !entry.masksBegin),
        std::tuple("end", entry.end, entry.shrinks || !entry.masksEnd),
        std::tuple("stride", entry.stride, true)})
    if (isRead && !llvm::isInt<32>(value))
      return formatv("cannot hold {0}[{1}] = {2} in 32 bits", name, axis,
                     value);
  return std::nullopt;
}

static std::optional<std::string> findRefusal(const Entry &entry, size_t axis) {
  if (!entry.shrinks)
    return std::nullopt;
  if (std::abs(llvm::SignExtend64<32>(entry.begin - entry.end)) > 1)
    return formatv("refuses to shrink axis {0}, because its begin {1} and end "
                   "{2} are more than 1 apart",
                   axis, entry.begin, entry.end);
  if (entry.stride < 0)
    return formatv("refuses to shrink axis {0} with the negative stride {1}",
                   axis, entry.stride);
  return std::nullopt;
}

/// Returns true if the kernel's index overflows as it steps past the last one.
static bool stepsTooFar(const Loop &loop) {
  int64_t count = *loop.getWindow().count.getConstant();
  return !llvm::isInt<32>(loop.start + count * loop.stride);
}

/// Names what makes Arm NN take `entry` differently from `expected`.
static std::string explainAxis(const Entry &entry, size_t axis,
                               const AxisWindow &expected) {
  if (entry.shrinks)
    return formatv("honours begin_mask on the shrinking axis {0}, and so takes "
                   "index {1} instead of {2}",
                   axis, entry.getStart(), *expected.start.getConstant());
  if (entry.extent == 0)
    return formatv("takes a stray element as it reverses the empty axis {0}",
                   axis);
  return formatv("clamps the begin {0} on axis {1} to index {2}, and so takes "
                 "elements where there should be none",
                 entry.begin, axis, entry.getStart());
}

static bool isSame(const AxisWindow &lhs, const AxisWindow &rhs) {
  return lhs.start.isSameAs(rhs.start) && lhs.count.isSameAs(rhs.count) &&
         lhs.step.isSameAs(rhs.step);
}

/// Returns why Arm NN stops at `entries`, or overflows.
static std::optional<std::string> findFailure(ArrayRef<Entry> entries,
                                              const Behaviour &behaviour) {
  for (size_t axis : behaviour.inferred)
    if (std::optional<std::string> refusal = findRefusal(entries[axis], axis))
      return refusal;
  bool visitsAny = llvm::none_of(behaviour.loops, [](const Loop &loop) {
    return loop.getWindow().count.is(0);
  });
  for (auto [axis, entry, loop] : llvm::enumerate(entries, behaviour.loops))
    if ((visitsAny && stepsTooFar(loop)) ||
        (!entry.shrinks && llvm::is_contained(behaviour.inferred, axis) &&
         !entry.getLoop().getWindow().count.is(entry.inferExtent())))
      return formatv("overflows 32 bits with the stride {0} on axis {1}",
                     entry.stride, axis);
  if (!behaviour.shape)
    return "misreads the masks, and looks for an axis that the input lacks";
  return std::nullopt;
}

std::optional<std::string>
kerf::findArmNNConflict(ArmNNVersion version, RankedTensorType input,
                        const Descriptor &descriptor,
                        std::optional<Window> expected) {
  if (input.getRank() == 0)
    return "crashes on an input of rank 0";
  uint64_t bytes = getStorageType(input).getElementTypeBitWidth() / CHAR_BIT;
  for (int64_t extent : input.getShape())
    bytes =
        llvm::SaturatingMultiply<uint64_t>(bytes, std::max<int64_t>(extent, 1));
  if (bytes > INT32_MAX)
    return formatv("cannot address {0} with 32-bit offsets", input);

  SmallVector<Entry> entries;
  for (auto [axis, extent] : llvm::enumerate(input.getShape()))
    if (auto tooWide =
            findWideBound(entries.emplace_back(descriptor, axis, extent), axis))
      return tooWide;
  Behaviour behaviour =
      predict(input.getShape(), descriptor, version.readsMasks());
  if (std::optional<std::string> failure = findFailure(entries, behaviour))
    return failure;

  if (!expected)
    expected =
        resolve(getShapeOfType(input), descriptor.getSubscripts()).window;
  auto windows =
      llvm::map_to_vector(behaviour.loops, std::mem_fn(&Loop::getWindow));
  // Arm NN writes a scalar as shape [1], which is a matter of notation.
  bool hasSameShape =
      behaviour.shape == getStaticShape(expected->getResultShape());
  bool visitsNone = llvm::any_of(
      windows, [](const AxisWindow &axis) { return axis.count.is(0); });
  if (hasSameShape && (llvm::equal(windows, expected->axes, isSame) ||
                       (visitsNone && expected->isEmpty())))
    return std::nullopt;

  uint32_t heeded = version.readsMasks()
                        ? ~0U
                        : llvm::maskTrailingOnes<uint32_t>(entries.size());
  if (uint32_t bits =
          (descriptor.ellipsisMask | descriptor.newAxisMask) & heeded)
    return formatv("{0} {1}, and so gives {2} of shape {3}",
                   version.readsMasks() ? "misreads" : "ignores",
                   descriptor.ellipsisMask >> llvm::countr_zero(bits) & 1
                       ? "ellipsis_mask"
                       : "new_axis_mask",
                   hasSameShape ? "other elements" : "a result",
                   llvm::interleaved_array(*behaviour.shape).str());
  // Without those masks, some axis differs. Another count says the most.
  auto differs = [&](const AxisWindow &found, const AxisWindow &right) {
    return hasSameShape ? !isSame(found, right)
                        : !found.count.isSameAs(right.count);
  };
  for (auto [axis, found, right] : llvm::enumerate(windows, expected->axes))
    if (differs(found, right))
      return explainAxis(entries[axis], axis, right);
  return formatv("gives a result of shape {0}",
                 llvm::interleaved_array(*behaviour.shape).str());
}

FailureOr<StaticSlice>
kerf::getStaticSlice(SliceOpInterface op,
                     function_ref<InFlightDiagnostic()> explain) {
  auto input =
      cast<TypedValue<RankedTensorType>>(lookThroughCasts(op.getInput()));
  if (std::optional<Violation> violation = checkDescriptorElementTypes(
          input.getType().getElementType(),
          op.getResult().getType().getElementType()))
    return explain() << violation->getMessage();
  if (!input.getType().hasStaticShape())
    return explain() << "the input " << input.getType()
                     << " has no static shape";

  TermMapping terms;
  Shape shape = getShapeOfType(input.getType());
  if (!llvm::all_of(op.resolveOn(shape, terms).window.axes,
                    std::mem_fn(&AxisWindow::isConstant)) ||
      !llvm::all_of(op->getOperands().drop_front(), [&](Value index) {
        return terms.get(index).getConstant();
      }))
    return explain() << "its indices are known only at run time";
  Resolution resolution = resolveSlice(op, shape, terms);
  if (!resolution.requirements.empty())
    return explain() << "it faults: "
                     << resolution.requirements.front().getMessage();
  for (auto [i, axis] : llvm::enumerate(resolution.window.axes))
    if (!axis.isInBounds(shape[i]).is(1))
      return explain() << "it is out of bounds on axis " << i;
  return StaticSlice{input, std::move(resolution.window)};
}
