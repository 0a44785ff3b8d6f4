# GoogleTest is linked by name, so that a build without the tests can lack it.
kerf_add_test_program(kerf-driver-tests DriverTest.cpp
  LINK KerfDriver gtest_main gtest)
target_precompile_headers(kerf-driver-tests REUSE_FROM KerfPrecompiled)

kerf_add_test_program(kerf-capi-test capi.c LINK KerfCAPI)
kerf_add_test_program(kerf-released-capi-test released-capi.c LINK KerfCAPI)
target_compile_options(kerf-released-capi-test PRIVATE -Wno-missing-field-initializers)
if(KERF_SANITIZED)
  # The library expects the sanitizers' C++ runtime in the program.
  set_target_properties(kerf-capi-test kerf-released-capi-test
    PROPERTIES LINKER_LANGUAGE CXX)
endif()

kerf_add_test_program(kerf-extension-opt ExtensionOpt.cpp
  LINK KerfPipelines MLIR OptLib RegisterAllPasses)
target_precompile_headers(kerf-extension-opt REUSE_FROM KerfPrecompiled)

# All that is installed.
add_dependencies(kerf-test-depends KerfCAPI kerf-lsp-server)
if(TARGET KerfPlugin)
  add_dependencies(kerf-test-depends KerfPlugin)
endif()

# These build all of Kerf again, or a package of it.
add_custom_target(check-kerf-slow
  COMMAND "${LLVM_EXTERNAL_LIT}" -sv "${CMAKE_CURRENT_BINARY_DIR}/Slow"
  USES_TERMINAL)
add_dependencies(check-kerf-slow kerf-test-depends)
