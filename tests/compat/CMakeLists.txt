# The programs here use no name of portrand's for random numbers. Each is built against ours, and
# against the real cuRAND or hipRAND if the backend has it.

include(CheckLanguage)
check_language(CXX)
if(NOT CMAKE_CXX_COMPILER)
  portrand_add_skipped_test(compat "there is no C++ compiler")
  return()
endif()
enable_language(CXX)

# These programs take longer to optimise than to run. At -O0 the inlined switches would stay whole,
# which takes longer still.
set(CMAKE_C_FLAGS_RELEASE "")
set(CMAKE_CXX_FLAGS_RELEASE -Og)
set(CMAKE_CUDA_FLAGS_RELEASE -Xcompiler=-Og)
set(CMAKE_HIP_FLAGS_RELEASE -O1)
if(CMAKE_CUDA_COMPILER_ID STREQUAL "NVIDIA" AND CMAKE_CUDA_COMPILER_VERSION VERSION_GREATER_EQUAL 13)
  string(APPEND CMAKE_CUDA_FLAGS_RELEASE " --Ofast-compile=max")
endif()

# A flavour is an interface target that says whose headers a program gets.
function(add_flavour flavour)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "LINK;DEFINE")
  add_library(compat_${flavour} INTERFACE)
  target_link_libraries(compat_${flavour} INTERFACE ${arg_LINK})
  target_compile_definitions(compat_${flavour} INTERFACE PORTRAND_COMPAT_WARNINGS ${arg_DEFINE})
  target_include_directories(compat_${flavour} INTERFACE ${CMAKE_CURRENT_SOURCE_DIR})
endfunction()

# Builds portrand_compat_<program>_<flavour>. For hipRAND the source is renamed, as hipify would.
function(add_program source flavour)
  cmake_path(GET source STEM program)
  set(target portrand_compat_${program}_${flavour})
  if(TARGET ${target})
    return()
  endif()
  set(file ${source})
  if(flavour MATCHES hiprand AND NOT program STREQUAL "wrapper")
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${source})
    file(READ ${source} text)
    string(REPLACE curand hiprand text "${text}")
    string(REPLACE CURAND HIPRAND text "${text}")
    set(file ${CMAKE_CURRENT_BINARY_DIR}/${flavour}_${source})
    if(flavour STREQUAL "real_hiprand")
      # Its headers are C++, and the old include layout is gone.
      string(REPLACE "include <hiprand" "include <hiprand/hiprand" text "${text}")
      string(REGEX REPLACE "[.]c$" .cpp file ${file})
    endif()
    file(GENERATE OUTPUT ${file} CONTENT "${text}")
  endif()
  if(source MATCHES "[.]cu$" AND portrand_gpu_language)
    portrand_add_test_program(${target} GPU_SOURCES ${file} LIBRARY compat_${flavour})
  else()
    portrand_add_test_program(${target} SOURCES ${file} LIBRARY compat_${flavour})
    if(source MATCHES "[.]cu$")
      set_source_files_properties(${file} PROPERTIES LANGUAGE CXX)
    endif()
  endif()
  if(program STREQUAL "graph")
    target_link_libraries(${target} PRIVATE portrand_gpu_runtime)
  elseif(program STREQUAL "workings")
    set_target_properties(${target} PROPERTIES CXX_STANDARD 11 CXX_EXTENSIONS OFF)
    target_compile_options(${target} PRIVATE -O2 -Wno-missing-field-initializers)
  endif()
endfunction()

if(portrand_gpu_language)
  set(device_label gpu)
  set(brief_label gpu)
endif()

# Builds a program, and compares what it prints in each mode with what cuRAND prints, or else
# with what the program does in the flavour `real_flavour`. `drop_in` moves it to the drop-in library.
function(add_comparison source flavour)
  add_program(${source} ${flavour})
  cmake_path(GET source STEM program)
  foreach(mode IN LISTS ARGN)
    set(test compat.${program}.${flavour}.${mode})
    set(labels ${${mode}_label})
    if(drop_in)
      string(APPEND test .moved)
    endif()
    if("${program}.${mode}" STREQUAL "generators.device")
      list(APPEND labels large)
    endif()
    if(real_flavour)
      set(real -DREAL=$<TARGET_FILE:portrand_compat_${program}_${real_flavour}>)
    endif()
    portrand_add_test(${test} LABELS ${labels} COMMAND ${CMAKE_COMMAND} -DMODE=${mode}
      ${real} -DDROP_IN=${drop_in} -DPROGRAM=$<TARGET_FILE:portrand_compat_${program}_${flavour}>
      -DEXPECTED=${CMAKE_CURRENT_SOURCE_DIR}/${program}.txt -P ${CMAKE_CURRENT_SOURCE_DIR}/compare.cmake)
    set_tests_properties(${test} PROPERTIES SKIP_REGULAR_EXPRESSION SKIPPED)
  endforeach()
endfunction()

# Builds and runs a program that checks itself.
function(add_check source flavour)
  add_program(${source} ${flavour})
  cmake_path(GET source STEM program)
  portrand_add_test(compat.${program}.${flavour} COMMAND portrand_compat_${program}_${flavour}
                    LABELS ${device_label})
endfunction()

# The other arguments are a compiler that finds the real headers.
function(add_real_library_tests library folder file)
  portrand_add_tool_test(compat.names.${library} ../tests/compat/names.py NEEDS sys
                         ARGUMENTS ${library} ${folder} ${CMAKE_CXX_COMPILER})
  portrand_add_tool_test(compat.documented.${library} ../tests/compat/documented.py NEEDS sys
                         ARGUMENTS ${library} ${folder} ${ARGN})
  add_test(NAME compat.symbols.${library} COMMAND ${CMAKE_COMMAND} -DNM=${CMAKE_NM} -DNAME=${library}
    -DREAL=${file} -DOURS=$<TARGET_FILE:portrand_${library}_library> -P ${CMAKE_CURRENT_SOURCE_DIR}/symbols.cmake)
endfunction()

# Runs a program that checks itself, with the drop-in libraries on its search path.
set(drop_in_libraries $<TARGET_FILE_DIR:portrand_curand_library>)
function(add_moved_check name)
  portrand_add_test(compat.${name}.moved ${ARGN})
  set_property(TEST compat.${name}.moved APPEND PROPERTY ENVIRONMENT_MODIFICATION
               LD_LIBRARY_PATH=path_list_prepend:${drop_in_libraries})
endfunction()

foreach(action hide restore)
  portrand_add_tool_test(compat.${action}_macros make_macro_shield.py NEEDS sys ARGUMENTS ${action}
    --check ${PROJECT_SOURCE_DIR}/include/portrand/compat/portrand_compat/${action}_macros.inc)
endforeach()

portrand_add_test_program(portrand_compat_by_name SOURCES by_name.c LIBRARY portrand ${CMAKE_DL_LIBS})
string(REGEX MATCH nvidia with_curand "${portrand_vendor} ")
add_moved_check(by_name COMMAND portrand_compat_by_name ${with_curand})

add_library(portrand_compat_ahead OBJECT ahead.cpp)
target_link_libraries(portrand_compat_ahead PRIVATE portrand::hiprand)
target_compile_definitions(portrand_compat_ahead PRIVATE PORTRAND_COMPAT_NO_CUDA)
portrand_set_warnings(portrand_compat_ahead)

add_flavour(curand LINK portrand::curand)
add_flavour(portable_hiprand LINK portrand::hiprand DEFINE PORTRAND_COMPAT_PORTABLE)
if(portrand_backend STREQUAL "amd")
  set(brief brief)
endif()
add_comparison(generators.c curand host device ${brief})
add_comparison(workings.cpp curand host)
if(NOT portrand_backend STREQUAL "amd")
  add_comparison(states.cu curand host device)
endif()

if(NOT portrand_gpu_language)
  add_flavour(hiprand LINK portrand::hiprand)
  add_comparison(generators.c hiprand device)
  add_comparison(states.cu hiprand device)
  add_check(wrapper.cpp portable_hiprand)
else()
  add_comparison(generators.c portable_hiprand host device ${brief})
  add_check(counts.cu curand)
  foreach(flavour curand portable_hiprand)
    add_comparison(blocks.cu ${flavour} device)
    add_check(graph.c ${flavour})
  endforeach()
endif()

if(portrand_vendor)
  add_flavour(hiprand LINK portrand::hiprand portrand_gpu_runtime DEFINE KERNELS_ONLY)
  add_check(wrapper.cpp hiprand)
  add_check(counts.cu hiprand)
endif()

if(portrand_vendor STREQUAL "nvidia")
  add_flavour(real_curand LINK portrand CUDA::curand DEFINE REAL_LIBRARY)
  list(GET CUDAToolkit_INCLUDE_DIRS 0 cuda_headers)
  add_real_library_tests(curand ${cuda_headers} $<TARGET_FILE:CUDA::curand>
                         ${CMAKE_CXX_COMPILER} -xc++ -std=c++11 -isystem${cuda_headers})
  add_test(NAME compat.resources COMMAND ${CMAKE_COMMAND} -DNVCC=${CMAKE_CUDA_COMPILER}
    -DHEADERS=${PROJECT_SOURCE_DIR}/include/portrand/compat/curand -P ${CMAKE_CURRENT_SOURCE_DIR}/resources.cmake)
  add_comparison(generators.c real_curand host device)
  add_comparison(generators.c hiprand host device)
  add_comparison(states.cu real_curand host device)
  add_comparison(states.cu hiprand device)
  add_comparison(workings.cpp real_curand host)
  add_comparison(blocks.cu real_curand device)
  add_check(counts.cu portable_hiprand)

  set(drop_in ${drop_in_libraries})
  add_comparison(generators.c real_curand host device)
  foreach(source counts.cu graph.c tables.cpp)
    add_program(${source} real_curand)
  endforeach()
  add_moved_check(counts COMMAND portrand_compat_counts_real_curand LABELS gpu)
  add_moved_check(graph COMMAND portrand_compat_graph_real_curand LABELS gpu)
  add_moved_check(tables COMMAND ${CMAKE_COMMAND} -E env PORTRAND_BACKEND=cpu
                                 $<TARGET_FILE:portrand_compat_tables_real_curand>)
elseif(portrand_vendor STREQUAL "amd")
  find_library(PORTRAND_TEST_HIPRAND hiprand HINTS ${PORTRAND_ROCM_ROOT}/lib)
  if(PORTRAND_TEST_HIPRAND)
    separate_arguments(hip_flags NATIVE_COMMAND "${CMAKE_HIP_FLAGS}")
    list(GET CMAKE_HIP_ARCHITECTURES 0 architecture)
    add_real_library_tests(hiprand ${PORTRAND_ROCRAND_INCLUDE_DIR}/hiprand ${PORTRAND_TEST_HIPRAND}
      ${CMAKE_HIP_COMPILER} ${hip_flags} -xhip --offload-arch=${architecture} --cuda-host-only
      -ferror-limit=0 -D__HIP_PLATFORM_AMD__ -idirafter${PORTRAND_ROCRAND_INCLUDE_DIR})
    add_flavour(real_hiprand DEFINE REAL_LIBRARY KERNELS_ONLY OLD_HIPRAND ROCRAND_DISABLE_INLINE_ASM
                LINK portrand portrand_gpu_runtime portrand_vendor_library ${PORTRAND_TEST_HIPRAND})
    foreach(source generators.c states.cu counts.cu wrapper.cpp)
      add_program(${source} real_hiprand)
    endforeach()
    add_flavour(old_hiprand LINK compat_hiprand DEFINE OLD_HIPRAND)
    set(real_flavour real_hiprand)
    add_comparison(states.cu old_hiprand device)
    add_comparison(generators.c old_hiprand brief)
    set(drop_in ${drop_in_libraries})
    add_comparison(generators.c real_hiprand brief)
    add_moved_check(counts COMMAND portrand_compat_counts_real_hiprand LABELS gpu)
    add_moved_check(wrapper COMMAND portrand_compat_wrapper_real_hiprand LABELS gpu)
  else()
    portrand_add_skipped_test(compat.real_hiprand "hipRAND is not installed")
  endif()
endif()
