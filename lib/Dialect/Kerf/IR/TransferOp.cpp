//===- TransferOp.cpp - kerf.transfer and kerf.piece ----------------------===//

#include "Dialect/Kerf/IR/Picks.h"
#include "Dialect/Kerf/IR/Pieces.h"
#include "Dialect/Kerf/IR/Syntax.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/IR/TypeUtilities.h"

using namespace mlir;
using namespace mlir::kerf;

//===----------------------------------------------------------------------===//
// Syntax
//===----------------------------------------------------------------------===//

/// Parses `[expr, ...]`, in which dimensions and symbols have their usual
/// names.
static ParseResult parseExprs(OpAsmParser &parser, unsigned numDims,
                              unsigned numSymbols, AffineMapAttr &map) {
  MLIRContext *context = parser.getContext();
  SmallVector<std::pair<StringRef, AffineExpr>> names;
  auto declare = [&](const Twine &name, AffineExpr expr) {
    names.emplace_back(StringAttr::get(context, name), expr);
  };
  for (unsigned i : llvm::seq(numDims))
    declare("d" + Twine(i), getAffineDimExpr(i, context));
  for (unsigned i : llvm::seq(numSymbols))
    declare("s" + Twine(i), getAffineSymbolExpr(i, context));
  SmallVector<AffineExpr> exprs;
  if (parser.parseCommaSeparatedList(AsmParser::Delimiter::Square, [&] {
        return parser.parseAffineExpr(names, exprs.emplace_back());
      }))
    return failure();
  map = AffineMapAttr::get(AffineMap::get(numDims, numSymbols, exprs, context));
  return success();
}

static void printExprs(OpAsmPrinter &printer, AffineMapAttr map) {
  printer << '[';
  llvm::interleaveComma(map.getValue().getResults(), printer.getStream());
  printer << ']';
}

ParseResult
kerf::parseBox(OpAsmParser &parser,
               SmallVectorImpl<OpAsmParser::UnresolvedOperand> &symbols,
               AffineMapAttr &box) {
  if (parser.parseOperandList(symbols, AsmParser::Delimiter::OptionalParen))
    return failure();
  return parseExprs(parser, /*numDims=*/0, symbols.size(), box);
}

void kerf::printBox(OpAsmPrinter &printer, Operation *, ValueRange symbols,
                    AffineMapAttr box) {
  if (!symbols.empty())
    printer << '(' << symbols << ')';
  printer << ' ';
  printExprs(printer, box);
}

ParseResult
kerf::parseExtents(OpAsmParser &parser,
                   SmallVectorImpl<OpAsmParser::UnresolvedOperand> &symbols,
                   AffineMapAttr &extents) {
  if (failed(parser.parseOptionalKeyword("extents")))
    return success();
  return parseBox(parser, symbols, extents);
}

void kerf::printExtents(OpAsmPrinter &printer, Operation *op,
                        ValueRange symbols, AffineMapAttr extents) {
  if (!extents)
    return;
  printer << " extents";
  printBox(printer, op, symbols, extents);
}

ParseResult kerf::parsePosition(OpAsmParser &parser, AffineMapAttr box,
                                AffineMapAttr &position) {
  return parseExprs(parser, box.getValue().getNumResults(),
                    box.getValue().getNumSymbols(), position);
}

void kerf::printPosition(OpAsmPrinter &printer, Operation *, AffineMapAttr,
                         AffineMapAttr position) {
  printExprs(printer, position);
}

ParseResult kerf::parseReads(OpAsmParser &parser, AffineMapAttr box,
                             DenseI32ArrayAttr &sources, ArrayAttr &positions) {
  SmallVector<int32_t> indices;
  SmallVector<Attribute> maps;
  if (parser.parseCommaSeparatedList([&]() -> ParseResult {
        AffineMapAttr position;
        if (parser.parseKeyword("in") ||
            parser.parseInteger(indices.emplace_back()) ||
            parsePosition(parser, box, position))
          return failure();
        maps.push_back(position);
        return success();
      }))
    return failure();
  sources = parser.getBuilder().getDenseI32ArrayAttr(indices);
  positions = parser.getBuilder().getArrayAttr(maps);
  return success();
}

void kerf::printReads(OpAsmPrinter &printer, Operation *, AffineMapAttr,
                      ArrayRef<int32_t> sources, ArrayAttr positions) {
  llvm::interleaveComma(llvm::zip(sources, positions), printer, [&](auto read) {
    printer << "in " << std::get<0>(read);
    printExprs(printer, cast<AffineMapAttr>(std::get<1>(read)));
  });
}

/// Checks that `map` is linear, and has the given dimensions and symbols.
static LogicalResult verifyMap(Operation *op, StringRef name, AffineMap map,
                               unsigned numDims, unsigned numSymbols) {
  if (map.getNumDims() != numDims || map.getNumSymbols() != numSymbols)
    return op->emitOpError() << "expects " << numDims << " dimension(s) and "
                             << numSymbols << " symbol(s) in " << name
                             << ", but found " << AffineMapAttr::get(map);
  if (!isLinear(map))
    return op->emitOpError() << "expects only sums and products in " << name
                             << ", but found " << AffineMapAttr::get(map);
  return success();
}

//===----------------------------------------------------------------------===//
// TransferOp
//===----------------------------------------------------------------------===//

void TransferOp::build(OpBuilder &builder, OperationState &state,
                       ValueRange sources, ValueRange dests, ValueRange symbols,
                       AffineMapAttr extents) {
  state.addOperands(sources);
  state.addOperands(dests);
  state.addOperands(symbols);
  Properties &properties = state.getOrAddProperties<Properties>();
  properties.operandSegmentSizes = {
      int32_t(sources.size()), int32_t(dests.size()), int32_t(symbols.size())};
  properties.extents = extents;
  for (Type type : dests.getTypes())
    if (isa<TensorType>(type))
      state.addTypes(type);
  ensureTerminator(*state.addRegion(), builder, state.location);
}

LogicalResult TransferOp::verify() {
  if (getDests().empty())
    return emitOpError("expects a destination");
  if (!hasPureTensorSemantics() && !hasPureBufferSemantics())
    return emitOpError("expects either tensors or memrefs, but found both");
  if (getBody()->getNumArguments() != 0)
    return emitOpError("expects a body without arguments");
  for (Operation &op : *getBody())
    if (!isa<PieceOp, YieldOp>(op))
      return emitOpError() << "expects only kerf.piece in its body, but found '"
                           << op.getName() << "'";
  if (getBody()->getTerminator()->getNumOperands() != 0)
    return emitOpError("expects a body that yields nothing");
  if (!getExtents())
    return getSymbols().empty() ? success()
                                : emitOpError("has symbols, but no extents");

  int64_t numAxes = 0;
  for (Value operand : llvm::concat<Value>(getSources(), getDests()))
    numAxes += int64_t(getShapeOrNone(operand).size());
  if (getExtents()->getNumResults() != numAxes)
    return emitOpError() << "expects " << numAxes << " extents, but found "
                         << getExtents()->getNumResults();
  return verifyMap(*this, "the extents", *getExtents(), /*numDims=*/0,
                   getSymbols().size());
}

void TransferOp::getEffects(
    SmallVectorImpl<MemoryEffects::EffectInstance> &effects) {
  if (!getResults().empty())
    return;
  for (OpOperand &source : getSourcesMutable())
    if (isa<MemRefType>(source.get().getType()))
      effects.emplace_back(MemoryEffects::Read::get(), &source);
  for (OpOperand &dest : getDestsMutable())
    effects.emplace_back(MemoryEffects::Write::get(), &dest);
}

LogicalResult
TransferOp::reifyResultShapes(OpBuilder &builder,
                              ReifiedRankedShapedTypeDims &shapes) {
  for (Value dest : getDests().take_front(getNumResults()))
    shapes.push_back(tensor::getMixedSizes(builder, getLoc(), dest));
  return success();
}

//===----------------------------------------------------------------------===//
// PieceOp
//===----------------------------------------------------------------------===//

static LogicalResult verifySide(PieceOp op, StringRef side, ValueRange operands,
                                uint32_t index, AffineMap position) {
  if (index >= operands.size())
    return op.emitOpError() << "names " << side << " " << int32_t(index)
                            << ", but the transfer has " << operands.size();
  if (position.getNumResults() != 1 &&
      position.getNumResults() != getShapeOrNone(operands[index]).size())
    return op.emitOpError() << "expects one index, or one for each axis of "
                            << operands[index].getType() << ", but found "
                            << position.getNumResults();
  return verifyMap(op, "a position", position, op.getBox().getNumResults(),
                   op.getSymbols().size());
}

OpOperand &PieceOp::getSource(size_t read) {
  return getParentOp().getSourcesMutable()[getSourceIndices()[read]];
}

OpOperand &PieceOp::getDest() {
  return getParentOp().getDestsMutable()[getDestIndex()];
}

LogicalResult PieceOp::verify() {
  TransferOp transfer = getParentOp();
  if (failed(verifyMap(*this, "the box", getBox(), /*numDims=*/0,
                       getSymbols().size())) ||
      failed(verifySide(*this, "destination", transfer.getDests(),
                        getDestIndex(), getDestMap())))
    return failure();
  if (getNumReads() == 0 || getSourceMaps().size() != getNumReads())
    return emitOpError("expects one or more sources, each with a position");
  for (auto [read, source] : llvm::enumerate(getSourceIndices()))
    if (failed(verifySide(*this, "source", transfer.getSources(), source,
                          getSourceMap(read))))
      return failure();

  // If extents were dynamic, folding may since have fixed them to values that a
  // check before the transfer rules out.
  if (!transfer.getExtents() && isOutOfBounds(*this))
    return emitOpError() << "is out of bounds for a copy from "
                         << getSource(0).get().getType() << " to "
                         << getDest().get().getType();
  return success();
}

LogicalResult PieceOp::verifyRegions() {
  Type dest = getElementTypeOrSelf(getDest().get());
  SmallVector<Type, 2> sources;
  for (size_t read : llvm::seq(getNumReads()))
    sources.push_back(getElementTypeOrSelf(getSource(read).get()));
  if (getBody().empty()) {
    if (sources.size() == 1 && sources.front() == dest)
      return success();
    return emitOpError() << "cannot turn elements of type " << sources
                         << " into " << dest << " without a body";
  }

  Block &body = getBody().front();
  if (!llvm::equal(body.getArgumentTypes(), sources))
    return emitOpError() << "expects a body with arguments of type " << sources;
  if (!isa<YieldOp>(body.back()) ||
      !llvm::equal(body.back().getOperandTypes(), ArrayRef(dest)))
    return emitOpError() << "expects a body that yields " << dest;
  for (Operation &op : body.without_terminator())
    if (!fitsInPiece(&op))
      return op.emitOpError("cannot be in the body of a kerf.piece, which only "
                            "takes pure elementwise ops on scalars");
  return verifyPicks(*this);
}
