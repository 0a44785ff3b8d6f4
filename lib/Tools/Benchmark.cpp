//===- Benchmark.cpp - Times a kernel beside a plain copy -----------------===//

#include "Driver/Instrumented.h"
#include "Tools/Actions.h"
#include "Tools/Call.h"
#include "Tools/Footprint.h"
#include "Tools/OutputFiles.h"
#include "Tools/Race.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;
using namespace mlir::kerf;

using Line [[gnu::vector_size(64)]] = char;

/// Keeps the compiler from dropping a copy, or from making a loop `memcpy`.
static void observe(void *memory) { asm volatile("" ::"r"(memory) : "memory"); }

/// Copies whole cache lines, between buffers that have room for that.
#ifdef __x86_64__
[[gnu::target_clones("avx512f", "avx2", "default")]]
#endif
static void copyLines(const Line *source, Line *dest, uint64_t bytes,
                      uint64_t count) {
  for (; count != 0; --count) {
    for (uint64_t i = 0; i * sizeof(Line) < bytes; ++i) {
      dest[i] = source[i];
      observe(dest);
    }
    observe(dest);
  }
}

namespace {
struct PlainCopy {
  static Expected<PlainCopy> create(uint64_t bytes) {
    auto room = int64_t(alignTo(bytes, sizeof(Line)));
    auto allocated = Array::allocate(
        {{ElementInfo::Kind::Signless, 1, 8, nullptr, "i8"}, {2, room}});
    if (!allocated)
      return allocated.takeError();
    // Pages that were never written all share one page of zeros.
    char *source = allocated->second;
    std::fill_n(source, 2 * room, 1);
    return PlainCopy{std::move(allocated->first), source, source + room, bytes};
  }

  Error withMemcpy(uint64_t count) const {
    for (; count != 0; --count)
      observe(std::memcpy(dest, source, bytes));
    return Error::success();
  }

  Error withVectors(uint64_t count) const {
    copyLines(reinterpret_cast<const Line *>(source),
              reinterpret_cast<Line *>(dest), bytes, count);
    return Error::success();
  }

  Array storage;
  const char *source;
  char *dest;
  uint64_t bytes;
};
} // namespace

static Error measureFootprint(Footprint &footprint, const Call &call,
                              mlir::ModuleOp module, StringRef function,
                              CompileOptions options) {
  options.threads = 1;
  mlir::FailureOr<Kernel> watched =
      compileQuietly(module, function, options, [&](Module &code) {
        footprint.watch(code);
        return success();
      });
  if (failed(watched))
    return createStringError("cannot count the bytes that @" + function +
                             " moves");
  return call.run(*watched);
}

Error mlir::kerf::benchmark(const Kernel &kernel, Inputs &inputs,
                            ModuleOp module, const CompileOptions &options) {
  const std::string &name = kernel.getSignature().name;
  Expected<Call> call = Call::create(kernel, inputs);
  if (!call)
    return call.takeError();
  Footprint footprint(call->getBuffers());
  if (Error error = measureFootprint(footprint, *call, module, name, options))
    return error;
  uint64_t read = footprint.getBytesRead();
  uint64_t written = footprint.getBytesWritten();
  Expected<PlainCopy> copy = PlainCopy::create((read + written) / 2);
  if (!copy)
    return copy.takeError();

  Expected<std::vector<double>> seconds =
      race({[&](uint64_t count) { return call->run(kernel, count); },
            [&](uint64_t count) { return copy->withMemcpy(count); },
            [&](uint64_t count) { return copy->withVectors(count); }});
  if (!seconds)
    return seconds.takeError();
  double own = (*seconds)[0], floor = std::min((*seconds)[1], (*seconds)[2]);
  auto print = [&](raw_ostream &os) {
    os << formatv("@{0} takes {1} on {2} inputs. It reads {3} bytes of cache "
                  "lines, and writes {4} bytes.\n",
                  name, formatSeconds(own),
                  inputs.isRandom() ? "random" : "the given", read, written)
       << formatv(
              "A plain copy of {0} bytes, their mean, takes {1} with {2}.\n",
              copy->bytes, formatSeconds(floor),
              floor == (*seconds)[1] ? "memcpy" : "a vector loop")
       << formatv("@{0} takes {1:f2} times as long.\n", name, own / floor);
    return Error::success();
  };
  return writeOutputFiles({{"-", print}});
}
