//===- Explanation.cpp - A function's plans, in words ---------------------===//

#include "Conversion/LowerCopies/Explanation.h"
#include "Dialect/Kerf/IR/Pieces.h"
#include "mlir/Dialect/Bufferization/IR/Bufferization.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

#include <set>

using namespace mlir;
using namespace mlir::kerf;

/// A longer list ends in "...".
static constexpr size_t kMaxListed = 8;

static std::string getName(Value value);

static std::string getLayoutName(memref::ExtractStridedMetadataOp op,
                                 Value result) {
  std::string buffer = getName(op.getSource());
  for (auto [name, list] :
       {std::pair("dim", op.getSizes()), std::pair("stride", op.getStrides())})
    if (auto it = llvm::find(list, result); it != list.end())
      return llvm::formatv("{0}({1}, {2})", name, buffer, it - list.begin());
  return result == op.getOffset() ? "offset(" + buffer + ")" : buffer;
}

/// Names a value after the argument that it stems from, or else after the op
/// that computes it. SSA names are not stored, but a location may hold one.
static std::string getName(Value value) {
  Operation *op = value.getDefiningOp();
  if (auto layout = dyn_cast_if_present<memref::ExtractStridedMetadataOp>(op))
    return getLayoutName(layout, value);
  if (isa_and_present<arith::IndexCastOp, bufferization::ToBufferOp,
                      memref::CastOp, memref::LoadOp, ViewLikeOpInterface>(op))
    return getName(op->getOperand(0));
  if (isa_and_present<memref::AllocOp, memref::AllocaOp>(op))
    return "a buffer";
  if (isa_and_present<arith::ConstantOp, memref::GetGlobalOp>(op))
    return "a constant";
  if (auto name = dyn_cast<NameLoc>(value.getLoc()))
    return name.getName().str();
  if (!op)
    return "%arg" + std::to_string(cast<BlockArgument>(value).getArgNumber());
  std::string name = op->getName().stripDialect().str();
  if (auto file = value.getLoc()->findInstanceOf<FileLineColLoc>())
    name += llvm::formatv("@{0}:{1}", file.getLine(), file.getColumn());
  return name;
}

std::string kerf::getSymbolName(const TransferTask &task,
                                lattice::Symbol symbol) {
  if (symbol >= task.get().numSymbols)
    return "t" + std::to_string(symbol - task.get().numSymbols);
  if (auto extent = task.findExtent(symbol))
    return llvm::formatv("dim({0}, {1})", getName(extent->first),
                         extent->second);
  return getName(task.getValue(symbol));
}

template <typename Set>
static void printList(raw_ostream &os, const Set &set) {
  llvm::ListSeparator comma;
  for (auto [i, entry] : llvm::zip(llvm::seq(kMaxListed), set))
    os << comma << entry;
  if (set.size() > kMaxListed)
    os << ", ...";
}

/// Writes what `sweep` reads and writes, and where its slices stand.
static void printOrigin(raw_ostream &os, const TransferTask &task,
                        const plan::Sweep &sweep) {
  std::set<std::string> sources, dests;
  std::set<unsigned> lines;
  for (unsigned tag : sweep.tags) {
    PieceOp piece = task.getPiece(tag);
    for (size_t read : llvm::seq(piece.getNumReads()))
      sources.insert(getName(piece.getSource(read).get()));
    dests.insert(getName(piece.getDest().get()));
    piece.getLoc()->walk([&](Location loc) {
      if (auto file = dyn_cast<FileLineColLoc>(loc))
        lines.insert(file.getLine());
      return WalkResult::advance();
    });
  }
  printList(os, sources);
  printList(os << " to ", dests);
  if (lines.empty())
    return;
  printList(os << (lines.size() == 1 ? " (line " : " (lines "), lines);
  os << ')';
}

void Explanation::add(TransferOp op, const TransferTask &task,
                      ArrayRef<Versions> sweeps) {
  auto name = [&](lattice::Symbol symbol) {
    return getSymbolName(task, symbol);
  };
  llvm::raw_string_ostream os(details);
  for (const Versions &versions : sweeps) {
    const plan::Sweep &sweep = versions.front().sweep;
    os << "sweep " << ++numSweeps << " moves " << sweep.bytes.str(name)
       << " bytes";
    if (sweep.threads > 1)
      os << " on up to " << sweep.threads << " threads";
    printOrigin(os << ": ", task, sweep);
    if (!sweep.whyScalar.empty())
      os << "\n  scalar, because " << sweep.whyScalar;
    plan::print(os << '\n', sweep.steps, name, /*indent=*/2);
    for (const Version &newer : llvm::drop_begin(versions))
      plan::print(os << "  version for " << newer.processor->cpu.name << ":\n",
                  newer.sweep.steps, name, /*indent=*/4);

    bytes += sweep.bytes.getConstantPart();
    for (const auto &[symbols, coefficient] : sweep.bytes.getMonomials()) {
      lattice::Polynomial product = coefficient;
      for (lattice::Symbol symbol : symbols)
        product =
            product *
            lattice::Polynomial::symbol(
                names.try_emplace(name(symbol), names.size()).first->second);
      bytes += product;
    }
  }
  if (auto reasons = op->getAttrOfType<ArrayAttr>(kBuffersAttrName))
    buffers.insert_range(
        llvm::make_filter_range(reasons, llvm::IsaPred<NameLoc>));
}

void Explanation::emit(FunctionOpInterface function,
                       const plan::Cpu &cpu) const {
  std::string total = bytes.str(
      [&](lattice::Symbol symbol) { return names.begin()[symbol].first; });
  std::string text = llvm::formatv("plan of @{0} for {1}: {2} sweep(s), {3} "
                                   "bytes moved, {4} buffer(s) left\n{5}",
                                   function.getName(), cpu.name, numSweeps,
                                   total, buffers.size(), details);
  InFlightDiagnostic remark =
      emitRemark(function.getLoc(), StringRef(text).rtrim());
  for (auto buffer : llvm::map_range(buffers, llvm::CastTo<NameLoc>))
    remark.attachNote(buffer.getChildLoc())
        << "not fused, because " << buffer.getName().getValue();
}
