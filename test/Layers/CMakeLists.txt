# Links all of each library, with nothing but the libraries and components that
# it declares. A call of a library above it is then an undefined symbol.

# The sanitizers' runtime is only in a program.
if(KERF_SANITIZED)
  return()
endif()

add_custom_target(check-kerf-layers)
add_dependencies(check-kerf check-kerf-layers)

get_property(libraries GLOBAL PROPERTY KERF_LIBRARIES)
foreach(library IN LISTS libraries)
  add_library(${library}Alone MODULE EXCLUDE_FROM_ALL $<TARGET_OBJECTS:${library}>)
  set_target_properties(${library}Alone PROPERTIES
    KERF_SELF_CONTAINED ON LINKER_LANGUAGE CXX)
  target_link_libraries(${library}Alone PRIVATE ${library})
  target_link_options(${library}Alone PRIVATE
    LINKER:--no-undefined,--exclude-libs,ALL,--gc-sections,--strip-all)
  # Only the verdict matters, and the file can be over 100 MB.
  add_custom_command(TARGET ${library}Alone POST_BUILD
    COMMAND truncate --size=0 $<TARGET_FILE:${library}Alone>)
  add_dependencies(check-kerf-layers ${library}Alone)
endforeach()
