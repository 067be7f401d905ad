# Part of the outside project of tests/package, which has found an installed portrand.

foreach(name curand hiprand)
  add_executable(${name}_user ${name}_user.c)
  target_link_libraries(${name}_user PRIVATE portrand::${name})
  set_target_properties(${name}_user PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF)
  target_compile_options(${name}_user PRIVATE -Wall -Wextra -Wc++-compat -Werror)
  add_test(NAME ${name}_user COMMAND ${name}_user)
endforeach()

if(portrand_BACKEND STREQUAL "nvidia")
  enable_language(CUDA)
  add_library(kernels OBJECT kernels.cu)
  target_link_libraries(kernels PRIVATE portrand::curand portrand::hiprand)
endif()
