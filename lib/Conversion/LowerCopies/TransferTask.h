//===- TransferTask.h - A transfer, as the planner sees it ------*- C++ -*-===//

#ifndef KERF_LIB_CONVERSION_LOWERCOPIES_TRANSFERTASK_H
#define KERF_LIB_CONVERSION_LOWERCOPIES_TRANSFERTASK_H

#include "Plan/Move.h"
#include "kerf/Dialect/Kerf/IR/Kerf.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"

namespace mlir::kerf {

/// The task of a transfer on memrefs, and what the names in it stand for.
class TransferTask {
public:
  /// Creates the ops that read the layouts, before `op`.
  explicit TransferTask(TransferOp op);

  const plan::Task &get() const { return task; }

  /// Returns a memref of rank 0, from which the buffer's offsets count, or else
  /// the scalar that the buffer holds.
  Value getBase(unsigned buffer) const { return bases[buffer]; }
  Value getValue(lattice::Symbol symbol) const {
    return symbols.begin()[symbol].first;
  }
  Block &getBody(const plan::Conversion &conversion) const {
    return bodies[conversion.id]->front();
  }
  PieceOp getPiece(unsigned tag) const { return pieces[tag]; }

  /// Returns the operand and the axis whose extent `symbol` is, if any.
  std::optional<std::pair<Value, size_t>>
  findExtent(lattice::Symbol symbol) const;

private:
  struct Operand {
    Value memref;
    lattice::Point shape;
    plan::Layout layout;
  };

  lattice::Polynomial getPolynomial(OpFoldResult index);
  void addOperand(OpBuilder &builder, Value memref,
                  ArrayRef<lattice::Polynomial> statedShape);
  void addScalar(Value scalar);
  unsigned getBuffer(Value scalar);
  const plan::Conversion *getConversion(Region &region);

  // These are for pieces that pick; see IndexedPieces.cpp.
  void addIndexedPiece(OpBuilder &builder, PieceOp piece, plan::Move box);
  plan::Formula
  addFormula(OpBuilder &builder, PieceOp piece, Value value,
             plan::IndexedMove &indexed,
             function_ref<Value(OpBuilder &, Value)> finish = nullptr);
  plan::Formula addIndex(OpBuilder &builder, PickOp pick,
                         std::optional<int64_t> count,
                         plan::IndexedMove &indexed);
  void evaluateIndex(PieceOp piece, plan::IndexedMove &indexed,
                     size_t number) const;

  plan::Task task;
  std::vector<Operand> operands;
  SmallVector<Value> bases;
  llvm::MapVector<Value, lattice::Symbol> symbols;
  SmallVector<PieceOp> pieces;
  SmallVector<Region *> bodies;
  /// The bodies that are only a part of a piece's.
  SmallVector<std::unique_ptr<Region>> formulas;
  DenseMap<Value, unsigned> scalarBuffers;
};

} // namespace mlir::kerf

#endif // KERF_LIB_CONVERSION_LOWERCOPIES_TRANSFERTASK_H
