//===- Options.cpp - An operator's options as attributes ------------------===//

#include "Model/TFLite/TFLite.h"

using namespace mlir;
using namespace mlir::kerf;
using namespace mlir::kerf::lite;
using flatbuffers::TypeTable;

/// The schema's options are integers, lists of them, flags and enumerations.
/// The default of each is 0.
static Attribute readField(Builder builder, const flatbuffers::Table &table,
                           const TypeTable &type, size_t index) {
  flatbuffers::TypeCode code = type.type_codes[index];
  flatbuffers::voffset_t field = flatbuffers::FieldIndexToOffset(index);
  if (code.is_repeating)
    return builder.getI64ArrayAttr(llvm::to_vector_of<int64_t>(
        list(table.GetPointer<const flatbuffers::Vector<int32_t> *>(field))));
  if (code.base_type == flatbuffers::ET_INT)
    return builder.getI32IntegerAttr(table.GetField<int32_t>(field, 0));
  auto byte = table.GetField<uint8_t>(field, 0);
  if (code.base_type == flatbuffers::ET_BOOL)
    return builder.getBoolAttr(byte);
  const TypeTable &choices = *type.type_refs[code.sequence_ref]();
  return builder.getStringAttr(byte < choices.num_elems ? choices.names[byte]
                                                        : std::to_string(byte));
}

/// These repeat the types of tensors, or concern only quantized i16 sums, which
/// Kerf does not import.
static constexpr StringLiteral kInertOptions[] = {
    "in_data_type", "out_data_type", "out_type", "pot_scale_int16"};

/// Returns null for a kind that the schema leaves out.
static const TypeTable *findType(schema::Options kind) {
  const TypeTable &all = *schema::OptionsTypeTable();
  ArrayRef kinds(all.values, all.num_elems);
  // The first kind is "none".
  const int64_t *found = llvm::find(kinds.drop_front(), int64_t(kind));
  if (found == kinds.end())
    return nullptr;
  return all.type_refs[all.type_codes[found - kinds.begin()].sequence_ref]();
}

void lite::addOptions(const schema::Operator &op, OperationState &state) {
  const auto *table = static_cast<const flatbuffers::Table *>(op.options());
  if (!table || op.options_type() == schema::Options::NONE)
    return;
  Builder builder(state.getContext());
  const TypeTable *type = findType(op.options_type());
  size_t numKnown = type ? type->num_elems : 0;
  for (size_t i : llvm::seq(numKnown))
    if (!llvm::is_contained(kInertOptions, type->names[i]))
      state.addAttribute(type->names[i], readField(builder, *table, *type, i));

  // An option that Kerf does not know may change the result. Its attribute
  // keeps the operator from being imported.
  auto end =
      flatbuffers::ReadScalar<flatbuffers::voffset_t>(table->GetVTable());
  for (size_t i = numKnown; flatbuffers::FieldIndexToOffset(i) < end; ++i)
    if (table->CheckField(flatbuffers::FieldIndexToOffset(i)))
      return state.addAttribute("option_" + std::to_string(i),
                                builder.getUnitAttr());
}
