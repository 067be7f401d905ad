# Part of the outside project of tests/package, which has found an installed portrand.

# A folder of the real headers, or of ones that mark their functions as those do.
set(real ${CMAKE_CURRENT_BINARY_DIR}/real)
file(WRITE ${real}/curand.h "int CURANDAPI curandGetVersion(int *);\n")
file(WRITE ${real}/hiprand/hiprand.h "int HIPRANDAPI hiprandGetVersion(int *);\n")
file(WRITE ${real}/rocrand/rocrand.h "int ROCRANDAPI rocrand_get_version(int *);\n")
if(portrand_BACKEND STREQUAL "nvidia")
  enable_language(CUDA)
  add_library(kernels OBJECT kernels.cu)
  target_include_directories(kernels PRIVATE ${CMAKE_CUDA_TOOLKIT_INCLUDE_DIRECTORIES})
  target_link_libraries(kernels PRIVATE portrand::curand portrand::hiprand)
endif()

foreach(name curand hiprand rocrand)
  add_executable(${name}_user ${name}_user.c)
  target_include_directories(${name}_user BEFORE PRIVATE ${real})
  target_link_libraries(${name}_user PRIVATE portrand::${name})
  set_target_properties(${name}_user PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF)
  target_compile_options(${name}_user PRIVATE -Wall -Wextra -Wc++-compat -Werror)
  add_test(NAME ${name}_user COMMAND ${name}_user)
endforeach()

# CMake cannot move a folder that is named in a flag.
add_executable(misled EXCLUDE_FROM_ALL ${CMAKE_CURRENT_BINARY_DIR}/misled.c)
file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/misled.c
     "#include \"curand.h\"\n#include \"hiprand/hiprand.h\"\n#include \"rocrand/rocrand.h\"\n")
target_compile_options(misled PRIVATE -iquote${real})
target_link_libraries(misled PRIVATE portrand::curand portrand::hiprand portrand::rocrand)
add_test(NAME misled COMMAND ${CMAKE_COMMAND} --build ${PROJECT_BINARY_DIR} --config Debug --target misled)
set_tests_properties(misled PROPERTIES PASS_REGULAR_EXPRESSION
                     "the real curand.h was found. Name its folder.*the real hiprand.h.*the real rocrand.h")
