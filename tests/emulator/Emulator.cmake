# portrand_emulated: the library with its GPU kernels compiled as C++ and run on the CPU. Tests link
# it in place of libportrand. It exists in x86-64 cpu builds that have a C++ compiler.

include(CheckLanguage)
check_language(CXX)
if(NOT portrand_backend STREQUAL "cpu" OR NOT CMAKE_CXX_COMPILER OR NOT PORTRAND_X86_64 OR
   NOT PORTRAND_BUILD_EMULATOR)
  return()
endif()
enable_language(CXX)

file(GLOB kernel_sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/portable/gpu/*.cu)
portrand_add_objects(portrand_emulator ${kernel_sources}
  ${CMAKE_CURRENT_LIST_DIR}/backend.c ${CMAKE_CURRENT_LIST_DIR}/emulator.cpp
  ${PROJECT_SOURCE_DIR}/src/portable/gpu/box_shapes.c ${PROJECT_SOURCE_DIR}/src/portable/gpu/keyed_shapes.c)
set_source_files_properties(${kernel_sources} PROPERTIES LANGUAGE CXX)
target_include_directories(portrand_emulator BEFORE PRIVATE ${CMAKE_CURRENT_LIST_DIR})
# A GPU faults on a misaligned access. A shadow stack would not follow the fibers.
target_compile_options(portrand_emulator PRIVATE -O1 -fcf-protection=none)
if(NOT CMAKE_CXX_FLAGS MATCHES "-fsanitize=[^ ]*undefined")
  target_compile_options(portrand_emulator PRIVATE
    -fsanitize=alignment -fsanitize-undefined-trap-on-error)
endif()

add_library(portrand_emulated_parts STATIC)
portrand_list_backends(portrand_emulated_parts LINKED emulator)
target_link_libraries(portrand_emulated_parts PRIVATE portrand_emulator)

add_library(portrand_emulated SHARED)
target_include_directories(portrand_emulated PUBLIC ${PROJECT_SOURCE_DIR}/include)
target_link_libraries(portrand_emulated PRIVATE portrand_emulated_parts_list portrand_emulator portrand_core)
# Its users are C programs, to which clang would give only the C half of a sanitizer's runtime.
if(CMAKE_C_COMPILER_ID STREQUAL "Clang" AND CMAKE_CXX_FLAGS MATCHES "-fsanitize")
  target_link_libraries(portrand_emulated INTERFACE -fsanitize-link-c++-runtime stdc++)
endif()
