# kerf_compile_library(<name> <file.mlir> [HEADER <name.h>] [LOWERING <lowering>]
#                      [TARGET <triple>] [CPU <cpu>] [THREADS <n>]
#                      [OPTIONS <kerf-compile flag>...])
#
# Declares the static library <name>, which kerf-compile makes from the file at
# build time. Whatever links it can include its header, by default <name>.h.
function(kerf_compile_library name source)
  cmake_parse_arguments(PARSE_ARGV 2 ARG ""
    "HEADER;LOWERING;TARGET;CPU;THREADS" "OPTIONS")
  if(DEFINED ARG_UNPARSED_ARGUMENTS OR DEFINED ARG_KEYWORDS_MISSING_VALUES)
    message(FATAL_ERROR "kerf_compile_library: unknown or incomplete argument: "
      ${ARG_UNPARSED_ARGUMENTS} ${ARG_KEYWORDS_MISSING_VALUES})
  endif()

  if(CMAKE_C_COMPILER_LOADED)
    set(language C)
  else()
    set(language CXX)
  endif()
  if(NOT DEFINED ARG_HEADER)
    set(ARG_HEADER "${name}.h")
  endif()
  if(NOT DEFINED ARG_TARGET AND CMAKE_${language}_COMPILER_TARGET)
    set(ARG_TARGET "${CMAKE_${language}_COMPILER_TARGET}")
  elseif(NOT DEFINED ARG_TARGET AND CMAKE_CROSSCOMPILING)
    string(TOLOWER "${CMAKE_SYSTEM_PROCESSOR}-${CMAKE_SYSTEM_NAME}" ARG_TARGET)
  endif()
  foreach(keyword LOWERING TARGET CPU THREADS)
    if(DEFINED ARG_${keyword})
      string(TOLOWER ${keyword} flag)
      list(APPEND ARG_OPTIONS "--${flag}=${ARG_${keyword}}")
    endif()
  endforeach()

  get_filename_component(source "${source}" ABSOLUTE)
  set(directory "${CMAKE_CURRENT_BINARY_DIR}/${name}.kerf")
  set(object "${directory}/${name}.o")
  set(header "${directory}/include/${ARG_HEADER}")
  get_filename_component(header_directory "${header}" DIRECTORY)
  add_custom_command(OUTPUT "${object}" "${header}"
    COMMAND "${CMAKE_COMMAND}" -E make_directory "${header_directory}"
    COMMAND Kerf::kerf-compile "${source}" -o "${object}" "--header=${header}"
      ${ARG_OPTIONS}
    DEPENDS "${source}" Kerf::kerf-compile
    COMMENT "Compiling slices for ${name}"
    VERBATIM)

  add_library(${name} STATIC "${object}" "${header}")
  set_target_properties(${name} PROPERTIES LINKER_LANGUAGE ${language})
  target_include_directories(${name}
    INTERFACE "$<BUILD_INTERFACE:${directory}/include>")
  # The math dialect's ops call the C library's functions.
  target_link_libraries(${name} INTERFACE m)
  if(ARG_THREADS GREATER 1)
    # The object calls LLVM's runtime. FindOpenMP may find GCC's.
    get_target_property(llvm Kerf::kerf-compile KERF_LLVM_LIBRARY_DIR)
    find_library(KERF_OPENMP_LIBRARY omp HINTS "${llvm}" REQUIRED)
    target_link_libraries(${name} INTERFACE "${KERF_OPENMP_LIBRARY}")
  endif()
endfunction()
