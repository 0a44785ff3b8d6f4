# The installed MLIR, with the settings in the list OTHER changed.
include("${REAL_LIBRARY_DIR}/cmake/mlir/MLIRConfig.cmake")
foreach(setting IN LISTS OTHER)
  string(REPLACE "=" ";" setting "${setting}")
  set(${setting})
endforeach()
