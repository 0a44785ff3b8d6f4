# A binary with the property KERF_SELF_CONTAINED holds its own copy of MLIR and
# LLVM, however the rest of the build links them.

set(KERF_IS_SELF_CONTAINED "$<BOOL:$<TARGET_PROPERTY:KERF_SELF_CONTAINED>>")

# kerf_make_self_contained(<shared library> <exported symbol or pattern>...)
# Hides all other symbols, so that the library can load beside another LLVM.
function(kerf_make_self_contained target)
  set(script "${CMAKE_CURRENT_BINARY_DIR}/${target}.exports")
  file(CONFIGURE OUTPUT "${script}" CONTENT "{ global: ${ARGN}; local: *; };\n")
  set_target_properties(${target} PROPERTIES
    KERF_SELF_CONTAINED ON LINK_DEPENDS "${script}")
  target_link_options(${target} PRIVATE "LINKER:--version-script=${script}"
    LINKER:--gc-sections LINKER:--as-needed)
endfunction()

# Makes the imported <target> bring others in place of <library>, but only to a
# self-contained binary.
function(_kerf_substitute target library)
  get_property(libraries TARGET ${target} PROPERTY INTERFACE_LINK_LIBRARIES)
  set(others ${libraries})
  list(REMOVE_ITEM others ${library} "$<LINK_ONLY:${library}>")
  if(NOT "${others}" STREQUAL "${libraries}")
    list(TRANSFORM ARGN REPLACE ".+" "$<${KERF_IS_SELF_CONTAINED}:\\0>")
    set_property(TARGET ${target} PROPERTY INTERFACE_LINK_LIBRARIES
      ${others} ${ARGN} "$<$<NOT:${KERF_IS_SELF_CONTAINED}>:${library}>")
  endif()
endfunction()

# An installed MLIR that links libLLVM, as Debian's does, no longer says which
# of LLVM's components each of its own needs. These need more than Support.
function(_kerf_restore_llvm_components)
  set(MLIRLLVMDialect BinaryFormat Core)
  set(MLIRNVVMDialect AsmParser)
  set(MLIRTargetLLVMIRExport Analysis FrontendOpenMP TargetParser TransformUtils)
  set(MLIRExecutionEngineUtils Passes Target)
  set(MLIRTargetLLVM AllTargetsAsmParsers AllTargetsCodeGens IPO IRReader Linker)
  set(MLIRLspServerSupportLib SupportLSP)
  get_property(libraries GLOBAL PROPERTY MLIR_ALL_LIBS)
  foreach(library IN LISTS libraries)
    if(TARGET ${library})
      llvm_map_components_to_libnames(llvm Support ${${library}})
      _kerf_substitute(${library} LLVM ${llvm})
    endif()
  endforeach()
endfunction()

# A host's targets stay as they are, unless it asks for the Python package.
get_target_property(kerf_mlir_is_imported MLIRSupport IMPORTED)
if(kerf_mlir_is_imported AND (PROJECT_IS_TOP_LEVEL OR KERF_PYTHON))
  _kerf_restore_llvm_components()
  # Unlike zlib, this is not on every machine.
  _kerf_substitute(LLVMSupport zstd::libzstd_shared zstd::libzstd_static)
endif()
