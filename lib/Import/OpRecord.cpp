//===- OpRecord.cpp - The table of all records ----------------------------===//

#include "Import/OpRecord.h"

using namespace mlir;
using namespace mlir::kerf;

const OpTable &OpTable::get() {
  static const OpTable table = [] {
    OpTable ops;
    for (auto addFrontEnd :
         {addOnnx, addStableHLO, addTensor, addTensorFlow, addTFLite, addTosa})
      addFrontEnd(ops);
    return ops;
  }();
  return table;
}

OpRecord &OpTable::add(std::initializer_list<StringRef> names,
                       Purpose purpose) {
  OpRecord &record = records.emplace_back();
  record.purpose = purpose;
  for (StringRef name : names)
    if (!byName.try_emplace(name, &record).second)
      llvm::reportFatalInternalError("'" + name + "' has two records");
  return record;
}

const OpRecord &kerf::getRecord(Operation *op) {
  static const OpRecord empty;
  const OpRecord *record =
      op ? OpTable::get().byName.lookup(op->getName().getStringRef()) : nullptr;
  return record ? *record : empty;
}

const DialectRecord *kerf::getDialectRecord(Operation *op) {
  const llvm::StringMap<DialectRecord> &dialects = OpTable::get().dialects;
  auto it = dialects.find(op->getName().getDialectNamespace());
  return it == dialects.end() ? nullptr : &it->second;
}

OpRecord &OpRecord::asConstant(StringRef attribute) {
  return asConstant([=](Operation *op) { return op->getAttr(attribute); })
      .withInert({{attribute}});
}

OpRecord &OpRecord::withOperator(Operator kind) {
  if (llvm::is_contained({Operator::Add, Operator::Convert, Operator::Multiply,
                          Operator::Subtract},
                         kind))
    step = IndexStep::Arithmetic;
  return withOperator([kind](ForeignOp &) { return kind; });
}
