foreach(tool kerf-compile kerf-opt kerf-run)
  kerf_add_executable(${tool} ${tool}/${tool}.cpp LINK KerfTools)
  target_precompile_headers(${tool} REUSE_FROM KerfPrecompiled)
endforeach()
