find_package(Python3 3.11 REQUIRED)
find_program(LLVM_EXTERNAL_LIT lit HINTS "${LLVM_TOOLS_BINARY_DIR}" REQUIRED)
configure_file(lit.site.cfg.py.in lit.site.cfg.py @ONLY)

add_custom_target(check-kerf
  COMMAND "${LLVM_EXTERNAL_LIT}" -sv "${CMAKE_CURRENT_BINARY_DIR}"
  DEPENDS kerf-compile kerf-opt kerf-run
  USES_TERMINAL)
