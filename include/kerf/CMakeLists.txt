add_subdirectory(Conversion)
add_subdirectory(Dialect/Kerf/IR)
add_subdirectory(Dialect/Kerf/Transforms)
