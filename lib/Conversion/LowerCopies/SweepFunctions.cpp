//===- SweepFunctions.cpp - Sweeps as functions ---------------------------===//

#include "Conversion/LowerCopies/SweepFunctions.h"
#include "Dialect/Kerf/Utils/Buffers.h"
#include "Dialect/Kerf/Utils/Builders.h"
#include "Plan/Planner.h"
#include "mlir/Dialect/OpenMP/OpenMPDialect.h"
#include "mlir/Dialect/SCF/IR/SCF.h"

using namespace mlir;
using namespace mlir::kerf;

/// Sweeps share a function until it has about this many instructions.
static constexpr size_t kInstructionsPerFunction = 256;

static size_t countInstructions(const plan::Sweep &sweep) {
  size_t count = 0;
  plan::walk(sweep.steps, [&](const plan::Step &step) {
    const auto *block = std::get_if<plan::Block>(&step);
    count += block ? block->instructions.size() : 8;
  });
  return count;
}

/// Returns how many of `sweeps`, from the first on, share their functions.
static size_t getChunkSize(ArrayRef<Versions> sweeps) {
  auto isCompatible = [](const Version &version, const Version &first) {
    return version.processor == first.processor && version.sweep.threads == 1;
  };
  size_t size = 0;
  ArrayRef<Versions> chunk = sweeps.take_while([&](const Versions &versions) {
    return llvm::all_of_zip(versions, sweeps.front(), isCompatible) &&
           std::exchange(size,
                         size + countInstructions(versions.front().sweep)) <
               kInstructionsPerFunction;
  });
  return std::max<size_t>(chunk.size(), 1);
}

std::string SweepFunctions::createName(StringRef stem) {
  // The dot keeps the name apart from any that C can export.
  return (stem + "." + Twine(numNames[stem]++)).str();
}

/// Makes a function of `body` that the host converts to LLVM with its own, so
/// that memrefs arrive in whichever way the host passes them. Only LLVM inlines
/// it.
func::FuncOp SweepFunctions::createBridge(Location loc, StringRef stem,
                                          Region &body) {
  Builder builder(loc.getContext());
  auto function = func::FuncOp::create(
      loc, createName(stem),
      builder.getFunctionType(body.getArgumentTypes(),
                              body.front().back().getOperandTypes()));
  function.getBody().takeBody(body);
  function.setPrivate();
  function.setNoInline(true);
  function->setAttr("passthrough", builder.getStrArrayAttr({"alwaysinline"}));
  function->setAttr("llvm.linkage", builder.getAttr<LLVM::LinkageAttr>(
                                        LLVM::Linkage::Internal));
  symbols.insert(function);
  return function;
}

/// Upstream's only op for this gives an `index`, which a host may make 32 bits
/// wide. So the memref is stored, and its aligned pointer is loaded from the
/// descriptor {allocated, aligned, offset}. LLVM removes both accesses.
Value SweepFunctions::createAddress(OpBuilder &builder, Location loc,
                                    Value base) {
  if (isStandalone)
    return arith::IndexCastOp::create(
        builder, loc, builder.getI64Type(),
        memref::ExtractAlignedPointerAsIndexOp::create(builder, loc, base));
  func::FuncOp &function = addressFunctions[base.getType()];
  if (!function) {
    Region region;
    ImplicitLocOpBuilder body(builder.getUnknownLoc(), builder.getContext());
    Value memref = body.createBlock(&region, {}, base.getType(), body.getLoc())
                       ->getArgument(0);
    Value bytes = memref::AllocaOp::create(
        body, MemRefType::get(3 * sizeof(int64_t), body.getI8Type()),
        body.getI64IntegerAttr(alignof(int64_t)));
    auto view = [&](Type type, int64_t offset) {
      return memref::ViewOp::create(
          body, MemRefType::get({}, type), bytes,
          arith::ConstantIndexOp::create(body, offset), ValueRange());
    };
    memref::StoreOp::create(body, memref, view(memref.getType(), 0),
                            ValueRange());
    Value address = memref::LoadOp::create(
        body, view(body.getI64Type(), sizeof(int64_t)), ValueRange());
    func::ReturnOp::create(body, address);
    function = createBridge(body.getLoc(), "address", region);
  }
  return func::CallOp::create(builder, loc, function, base).getResult(0);
}

/// Returns a pointer to a memref of rank 0, or to a copy of a scalar.
Value SweepFunctions::createPointer(OpBuilder &builder, Location loc,
                                    Value base) {
  if (!isa<MemRefType>(base.getType())) {
    Value cell = memref::AllocaOp::create(builder, loc,
                                          MemRefType::get({}, base.getType()));
    memref::StoreOp::create(builder, loc, std::exchange(base, cell), cell,
                            ValueRange());
  }
  return LLVM::IntToPtrOp::create(builder, loc,
                                  builder.getType<LLVM::LLVMPointerType>(),
                                  createAddress(builder, loc, base));
}

void SweepFunctions::createMemmove(OpBuilder &builder, Location loc,
                                   Value source, Value dest, Value bytes) {
  Region region;
  ImplicitLocOpBuilder body(loc, builder.getContext());
  body.createBlock(&region);
  auto widen = [&](Value index) {
    return arith::IndexCastOp::create(body, body.getI64Type(), index);
  };
  auto getStart = [&](Value buffer) -> Value {
    auto layout =
        memref::ExtractStridedMetadataOp::create(builder, loc, buffer);
    Value base = createPointer(body, loc, layout.getBaseBuffer());
    Type element = LLVM::LLVMArrayType::get(
        body.getI8Type(), *getElementBytes(getElementTypeOrSelf(buffer)));
    return LLVM::GEPOp::create(body, base.getType(), element, base,
                               Value(widen(layout.getOffset())));
  };
  Value from = getStart(source), to = getStart(dest);
  LLVM::MemmoveOp::create(body, to, from, widen(bytes), /*isVolatile=*/false);
  func::ReturnOp::create(body);
  SmallVector<Value> operands = isolate(region);
  func::CallOp::create(builder, loc, createBridge(loc, "move", region),
                       operands);
}

LLVM::GlobalOp SweepFunctions::getTable(Location loc,
                                        DenseElementsAttr entries) {
  LLVM::GlobalOp &table = tables[entries];
  if (table)
    return table;
  OpBuilder detached(loc.getContext());
  table = LLVM::GlobalOp::create(
      detached, loc,
      LLVM::LLVMArrayType::get(entries.getElementType(), entries.size()),
      /*isConstant=*/true, LLVM::Linkage::Private, createName("table"), entries,
      plan::kCacheLineBytes);
  symbols.insert(table);
  return table;
}

/// Calls a new function of what `emitBody` creates. Whatever that uses from
/// outside becomes an argument.
LLVM::CallOp SweepFunctions::callOutlined(OpBuilder &builder, Location loc,
                                          StringRef stem, ArrayAttr attributes,
                                          BodyEmitter emitBody) {
  Region region;
  OpBuilder body(builder.getContext());
  body.createBlock(&region);
  emitBody(body);
  LLVM::ReturnOp::create(body, loc, ValueRange());
  SmallVector<Value> operands = isolate(region);

  body.clearInsertionPoint();
  auto function = LLVM::LLVMFuncOp::create(
      body, loc, createName(stem),
      LLVM::LLVMFunctionType::get(body.getType<LLVM::LLVMVoidType>(),
                                  llvm::to_vector(region.getArgumentTypes())),
      LLVM::Linkage::Internal);
  function.getBody().takeBody(region);
  function.setNoUnwind(true);
  // MLIR's inliner would put its instructions in a function for another CPU.
  function.setNoInline(true);
  function.setPassthroughAttr(attributes);
  symbols.insert(function);
  llvmFunctions.push_back(function);
  return LLVM::CallOp::create(builder, loc, function, operands);
}

LLVM::CallOp SweepFunctions::callSweeps(OpBuilder &builder, Location loc,
                                        ArrayRef<const Version *> sweeps,
                                        PlanBindings bindings, Value share,
                                        Value numShares) {
  const Processor &processor = *sweeps.front()->processor;
  auto callTuned = [&](OpBuilder &caller, BodyEmitter emitBody) {
    LLVM::CallOp call =
        callOutlined(caller, loc, "sweep", processor.attributes, emitBody);
    if (processor.cpu.vectorBytes == plan::Cpu::kAVX512.vectorBytes)
      avx512Functions.push_back(llvmFunctions.back());
    return call;
  };
  bindings.callOutlined = callTuned;
  return callTuned(builder, [&](OpBuilder &body) {
    StepEmitter emitter(body, loc, processor.cpu, bindings);
    if (share)
      emitter.setThread(share, numShares);
    for (const Version *version : sweeps)
      emitter.emit(version->sweep);
  });
}

/// Runs the sweep's shares as the iterations of an OpenMP loop. A call of
/// `omp_get_thread_num` would be simpler, but in a process with two OpenMP
/// runtimes it may reach the wrong one.
void SweepFunctions::emitFork(OpBuilder &builder, Location loc,
                              const Version &version, PlanBindings bindings) {
  const plan::Sweep &sweep = version.sweep;
  StepEmitter emitter(builder, loc, version.processor->cpu, bindings);
  Value zero = emitter.emit(0);
  Value one = emitter.emit(1);
  Value bytes = emitter.emit(sweep.bytes);
  Value useful = LLVM::UDivOp::create(builder, loc, bytes,
                                      emitter.emit(plan::kMinBytesPerThread));
  Value numShares =
      LLVM::UMinOp::create(builder, loc, useful, emitter.emit(sweep.threads));
  Value isShared = LLVM::ICmpOp::create(builder, loc, LLVM::ICmpPredicate::ugt,
                                        numShares, one);
  auto ifOp =
      scf::IfOp::create(builder, loc, isShared, /*withElseRegion=*/true);

  OpBuilder::InsertionGuard guard(builder);
  builder.setInsertionPointToStart(ifOp.thenBlock());
  omp::ParallelOperands team;
  team.numThreads =
      LLVM::TruncOp::create(builder, loc, builder.getI32Type(), numShares);
  builder.createBlock(&omp::ParallelOp::create(builder, loc, team).getRegion());
  omp::WsloopOperands schedule;
  schedule.nowait = builder.getUnitAttr();
  auto division = omp::WsloopOp::create(builder, loc, schedule);
  omp::TerminatorOp::create(builder, loc);
  builder.createBlock(&division.getRegion());
  omp::LoopNestOperands range;
  range.loopLowerBounds = {zero};
  range.loopUpperBounds = {numShares};
  range.loopSteps = {one};
  auto loop = omp::LoopNestOp::create(builder, loc, range);
  Value share = builder.createBlock(&loop.getRegion(), {}, zero.getType(), loc)
                    ->getArgument(0);
  LLVM::CallOp call =
      callSweeps(builder, loc, &version, bindings, share, numShares);
  omp::YieldOp::create(builder, loc, ValueRange());

  builder.setInsertionPointToStart(ifOp.elseBlock());
  IRMapping alone;
  alone.map(share, zero);
  alone.map(numShares, one);
  builder.clone(*call, alone);
}

void SweepFunctions::callVersion(OpBuilder &builder, Location loc,
                                 ArrayRef<Versions> chunk, size_t index,
                                 PlanBindings bindings) {
  auto sweeps = llvm::map_to_vector(
      chunk, [&](const Versions &versions) { return &versions[index]; });
  if (sweeps.front()->sweep.threads == 1)
    callSweeps(builder, loc, sweeps, bindings);
  else
    callOutlined(builder, loc, "fork", /*attributes=*/nullptr,
                 [&](OpBuilder &fork) {
                   emitFork(fork, loc, *sweeps.front(), bindings);
                 });
}

/// Calls the newest version that the CPU can run.
void SweepFunctions::emitChoice(OpBuilder &builder, Location loc,
                                ArrayRef<Versions> chunk,
                                PlanBindings bindings) {
  if (!levelQuery) {
    Region body;
    llvmFunctions.push_back(createLevelQuery(symbols, body));
    levelQuery = createBridge(builder.getUnknownLoc(), "cpu.query", body);
  }
  auto query = func::CallOp::create(builder, loc, levelQuery);
  OpBuilder branch = builder;
  // What the bindings create has to dominate every branch.
  OpBuilder::InsertionGuard guard(builder);
  builder.setInsertionPoint(query);

  for (size_t index = chunk.front().size() - 1; index > 0; --index) {
    Value numOlder = LLVM::ConstantOp::create(
        branch, loc, branch.getI32Type(),
        chunk.front()[index].processor->level - getLevels().data());
    Value isSupported = LLVM::ICmpOp::create(
        branch, loc, LLVM::ICmpPredicate::ugt, query.getResult(0), numOlder);
    auto ifOp =
        scf::IfOp::create(branch, loc, isSupported, /*withElseRegion=*/true);
    branch.setInsertionPointToStart(ifOp.thenBlock());
    callVersion(branch, loc, chunk, index, bindings);
    branch.setInsertionPointToStart(ifOp.elseBlock());
  }
  callVersion(branch, loc, chunk, /*index=*/0, bindings);
}

void SweepFunctions::emitChunk(OpBuilder &builder, Location loc,
                               const TransferTask &task,
                               ArrayRef<Versions> chunk) {
  Region region;
  OpBuilder body(builder.getContext());
  body.createBlock(&region);
  DenseMap<unsigned, Value> pointers, integers;
  auto getBuffer = [&](unsigned buffer) {
    Value &pointer = pointers[buffer];
    if (!pointer)
      pointer = createPointer(body, loc, task.getBase(buffer));
    return pointer;
  };
  auto getSymbol = [&](lattice::Symbol symbol) {
    Value &integer = integers[symbol];
    if (!integer)
      integer = arith::IndexCastOp::create(body, loc, body.getI64Type(),
                                           task.getValue(symbol));
    return integer;
  };
  auto getBody = [&](const plan::Conversion &conversion) -> Block & {
    return task.getBody(conversion);
  };
  auto getGlobal = [&](DenseElementsAttr all) { return getTable(loc, all); };
  PlanBindings bindings{getBuffer, getSymbol, getGlobal, getBody};

  const auto &[processor, first] = chunk.front().front();
  if (chunk.front().size() > 1)
    emitChoice(body, loc, chunk, bindings);
  else if (chunk.size() == 1 && isTrivial(first))
    StepEmitter(body, loc, processor->cpu, bindings).emit(first);
  else
    callVersion(body, loc, chunk, /*index=*/0, bindings);
  func::ReturnOp::create(body, loc);
  SmallVector<Value> operands = isolate(region);
  func::CallOp::create(builder, loc, createBridge(loc, "transfer", region),
                       operands);
}

void SweepFunctions::emit(OpBuilder &builder, const TransferTask &task,
                          ArrayRef<Versions> sweeps) {
  while (!sweeps.empty()) {
    ArrayRef<Versions> chunk = sweeps.take_front(getChunkSize(sweeps));
    sweeps = sweeps.drop_front(chunk.size());

    SmallVector<Location> locs;
    for (const Versions &versions : chunk)
      for (unsigned tag : versions.front().sweep.tags)
        locs.push_back(task.getPiece(tag).getLoc());
    emitChunk(builder, builder.getFusedLoc(locs), task, chunk);
  }
}
