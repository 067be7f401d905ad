# The emulated AMD GPU: a libamdhip64 that interprets kernels, and portrand-emulate, which runs a
# program on it.
if(NOT portrand_backend STREQUAL "amd")
  return()
endif()

enable_language(CXX)
include(CheckCXXCompilerFlag)
include(CheckCXXSourceCompiles)
check_cxx_source_compiles("int main() { return int(_Float16(0)); }" PORTRAND_HAS_FLOAT16)
find_path(PORTRAND_COMGR_INCLUDE_DIR amd_comgr.h HINTS ${PORTRAND_HIP_INCLUDE_DIR}
          PATH_SUFFIXES amd_comgr)
cmake_path(GET PORTRAND_HIP_LIBRARY PARENT_PATH hip_libraries)
find_library(PORTRAND_COMGR_LIBRARY amd_comgr HINTS ${hip_libraries})
if(NOT (PORTRAND_BUILD_EMULATOR AND PORTRAND_HAS_FLOAT16 AND PORTRAND_COMGR_INCLUDE_DIR AND
        PORTRAND_COMGR_LIBRARY))
  portrand_add_skipped_test(amd_emulator "it needs PORTRAND_BUILD_EMULATOR, comgr and _Float16")
  return()
endif()

add_library(portrand_amd_emulator SHARED
  address_space.cpp settings.cpp
  gpu/bundle.cpp gpu/code_object.cpp gpu/comgr.cpp gpu/counts.cpp gpu/launch.cpp gpu/start.cpp
  hip/call.cpp hip/capture.cpp hip/devices.cpp hip/events.cpp hip/kernels.cpp hip/memory.cpp
  hip/queue.cpp hip/streams.cpp
  isa/comparisons.cpp isa/control.cpp isa/decoder.cpp isa/integer.cpp isa/memory.cpp isa/moves.cpp
  isa/operands.cpp isa/real.cpp isa/scalar.cpp isa/syntax.cpp isa/table.cpp)
target_include_directories(portrand_amd_emulator PRIVATE .)
target_include_directories(portrand_amd_emulator SYSTEM PRIVATE
                           ${PORTRAND_HIP_INCLUDE_DIR} ${PORTRAND_COMGR_INCLUDE_DIR})
target_compile_definitions(portrand_amd_emulator PRIVATE __HIP_PLATFORM_AMD__)
target_link_libraries(portrand_amd_emulator PRIVATE ${PORTRAND_COMGR_LIBRARY})
portrand_set_warnings(portrand_amd_emulator)
portrand_set_strict_floats(portrand_amd_emulator)
# It runs where it is built, and several times as fast with that CPU's vectors.
check_cxx_compiler_flag(-march=native PORTRAND_HAS_MARCH_NATIVE)
if(PORTRAND_HAS_MARCH_NATIVE)
  target_compile_options(portrand_amd_emulator PRIVATE -march=native)
endif()

# Its symbols take the versions of the real library's.
execute_process(COMMAND ${CMAKE_NM} --dynamic --defined-only ${PORTRAND_HIP_LIBRARY}
                OUTPUT_VARIABLE listing COMMAND_ERROR_IS_FATAL ANY)
string(REGEX MATCHALL "@@hip_[0-9.]+" versions "${listing}")
list(REMOVE_DUPLICATES versions)
set(script "")
foreach(version IN LISTS versions)
  string(REGEX MATCHALL "[A-Za-z0-9_]+${version}\n" symbols "${listing}")
  string(REPLACE "${version}\n" "" symbols "${symbols}")
  string(REPLACE @@ "" version ${version})
  if(symbols)
    string(APPEND script "${version} { ${symbols}; };\n")
  endif()
endforeach()
file(CONFIGURE OUTPUT versions.map CONTENT "${script}")
target_link_options(portrand_amd_emulator PRIVATE
                    LINKER:--version-script=${CMAKE_CURRENT_BINARY_DIR}/versions.map)

# It has the name of the library that it stands in for, and so a folder of its own.
set(emulator_folder ${CMAKE_CURRENT_BINARY_DIR}/lib)
file(STRINGS ${PORTRAND_HIP_INCLUDE_DIR}/hip/hip_version.h hip_major REGEX "define HIP_VERSION_MAJOR")
string(REGEX MATCH "[0-9]+" hip_major "${hip_major}")
set_target_properties(portrand_amd_emulator PROPERTIES
  OUTPUT_NAME amdhip64 SOVERSION ${hip_major} LIBRARY_OUTPUT_DIRECTORY $<1:${emulator_folder}>
  CXX_STANDARD 20 CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)
set(emulate ${PROJECT_BINARY_DIR}/bin/portrand-emulate)
configure_file(portrand-emulate.in ${emulate} @ONLY)

foreach(name kernels runtime)
  portrand_add_test_program(portrand_emulator_${name} GPU_SOURCES checks/${name}.cu
                            LIBRARY portrand portrand_gpu_runtime)
endforeach()
portrand_add_test(amd_emulator.runtime COMMAND portrand_emulator_runtime LABELS gpu)
foreach(reverse 0 1)
  portrand_add_test(amd_emulator.kernels.${reverse} COMMAND portrand_emulator_kernels LABELS gpu)
  set_tests_properties(amd_emulator.kernels.${reverse} PROPERTIES
                       ENVIRONMENT PORTRAND_EMULATED_REVERSE=${reverse})
endforeach()
set(checks ${CMAKE_CURRENT_SOURCE_DIR}/checks)
portrand_add_test(amd_emulator.options LABELS gpu COMMAND sh ${checks}/options.sh ${emulate}
                  $<TARGET_FILE:portrand_cli> ${CMAKE_COMMAND} ${portrand_kernel_file})
add_test(NAME amd_emulator.coverage
         COMMAND ${CMAKE_COMMAND} -DLIBRARY=${portrand_kernel_file} -P ${checks}/coverage.cmake)
set_tests_properties(amd_emulator.coverage PROPERTIES SKIP_REGULAR_EXPRESSION SKIPPED)
