# Chooses between MLIR's shared library and its components. Kerf's archives are
# the same for both, so the installed package leaves the choice to its user too.

if(DEFINED MLIR_LINK_MLIR_DYLIB)
  set(_kerf_links_dylib "${MLIR_LINK_MLIR_DYLIB}")
else()
  set(_kerf_links_dylib "${LLVM_LINK_LLVM_DYLIB}")
endif()
# Not a cached option, whose default would outlive a change of the host's.
if(NOT DEFINED KERF_STATIC_MLIR)
  if(_kerf_links_dylib AND TARGET MLIR)
    set(KERF_STATIC_MLIR OFF)
  else()
    set(KERF_STATIC_MLIR ON)
  endif()
elseif(NOT KERF_STATIC_MLIR AND NOT TARGET MLIR)
  message(FATAL_ERROR
    "KERF_STATIC_MLIR is off, but this MLIR has no shared library")
endif()

# Sets <result> to the libraries that hold what <target> uses of MLIR and LLVM.
function(_kerf_get_upstream_libraries result target)
  get_property(mlir TARGET ${target} PROPERTY KERF_MLIR_LIBRARIES)
  get_property(components TARGET ${target} PROPERTY KERF_LLVM_COMPONENTS)
  if(mlir AND NOT KERF_STATIC_MLIR)
    set(mlir MLIR)
  endif()
  # If MLIR's components link libLLVM, LLVM's own would be a second copy.
  if(components AND (LLVM_LINK_LLVM_DYLIB OR NOT KERF_STATIC_MLIR))
    set(llvm LLVM)
  else()
    llvm_map_components_to_libnames(llvm ${components})
  endif()
  set(${result} ${mlir} ${llvm} PARENT_SCOPE)
endfunction()
