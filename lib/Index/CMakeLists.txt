kerf_add_library(Index
  Descriptor.cpp
  FrontEnds.cpp
  Subscript.cpp
  Term.cpp
  Update.cpp
  Window.cpp
)
