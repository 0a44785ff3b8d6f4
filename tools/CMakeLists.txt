set(kerf-lsp-server_MLIR LspServerLib)
set(kerf-opt_MLIR OptLib)
foreach(tool kerf-compile kerf-lsp-server kerf-model kerf-opt kerf-run
    kerf-translate)
  kerf_add_executable(${tool} ${tool}/${tool}.cpp
    LINK KerfTools MLIR ${${tool}_MLIR})
  add_executable(Kerf::${tool} ALIAS ${tool})
  target_precompile_headers(${tool} REUSE_FROM KerfPrecompiled)
endforeach()
# For kerf_compile_library.
set_target_properties(kerf-compile PROPERTIES
  KERF_LLVM_LIBRARY_DIR "${LLVM_LIBRARY_DIR}"
  EXPORT_PROPERTIES KERF_LLVM_LIBRARY_DIR)

# A plugin has to share its MLIR with the tool that loads it.
if(NOT KERF_STATIC_MLIR)
  kerf_add_shared_library(Plugin MODULE kerf-plugin/kerf-plugin.cpp
    LINK KerfPipelines)
  set_target_properties(KerfPlugin PROPERTIES PREFIX "")
  target_compile_definitions(KerfPlugin PRIVATE KERF_VERSION="${PROJECT_VERSION}")
  target_precompile_headers(KerfPlugin REUSE_FROM KerfPrecompiled)
endif()
