# Lets cpack make a Debian package of what Kerf installs.

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME kerf)
set(CPACK_PACKAGE_CONTACT "The Kerf developers")
set(CPACK_PACKAGE_DIRECTORY "${PROJECT_BINARY_DIR}")
set(CPACK_PACKAGE_DESCRIPTION "\
Kerf verifies, simplifies and compiles strided slices of tensors. This package
has its tools, a plugin for mlir-opt, and its C++ and C libraries with their
headers and CMake package.")
set(CPACK_STRIP_FILES ON)

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# dpkg-shlibdeps cannot see what the CMake package and the headers need, nor the
# OpenMP runtime, which a kernel loads by its path. It also misses libLLVM.
set(CPACK_DEBIAN_PACKAGE_DEPENDS
  "libllvm22, libmlir-22-dev, libomp-22-dev, llvm-22-dev, mlir-22-tools")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "cmake, g++ | clang-22")

include(CPack)
