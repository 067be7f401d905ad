# Defines portrand::fortran, once Fortran is enabled. Each compiler has its own form of module file,
# so the project that uses the module compiles it.
if(CMAKE_Fortran_COMPILER_LOADED AND NOT TARGET portrand::fortran)
  add_library(portrand_fortran STATIC EXCLUDE_FROM_ALL ${CMAKE_CURRENT_LIST_DIR}/portrand.f90
              ${CMAKE_CURRENT_LIST_DIR}/portrand_c.f90 ${CMAKE_CURRENT_LIST_DIR}/portrand_laws.f90)
  set_target_properties(portrand_fortran PROPERTIES POSITION_INDEPENDENT_CODE ON
                        Fortran_MODULE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/portrand-modules)
  target_include_directories(portrand_fortran INTERFACE ${CMAKE_CURRENT_BINARY_DIR}/portrand-modules)
  target_link_libraries(portrand_fortran PUBLIC portrand::portrand)
  add_library(portrand::fortran ALIAS portrand_fortran)
endif()
