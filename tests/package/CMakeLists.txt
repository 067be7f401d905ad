# Each test takes portrand into the outside project in project/, by one of the ways that users have.

# Its C sources are compiled here too, for the warnings and the linter.
add_library(portrand_outside_sources OBJECT
            project/inline.c ../compat/outside/curand_user.c ../compat/outside/hiprand_user.c
            ../compat/outside/rocrand_user.c)
target_link_libraries(portrand_outside_sources PRIVATE portrand::curand portrand::hiprand portrand::rocrand)
portrand_set_warnings(portrand_outside_sources)

# What a script needs to know of this build.
set(settings "")
foreach(name PROJECT_SOURCE_DIR PROJECT_BINARY_DIR PROJECT_VERSION
        CPACK_PACKAGE_NAME PORTRAND_VENDOR
        portrand_backend portrand_backends BUILD_SHARED_LIBS CMAKE_GENERATOR CMAKE_C_COMPILER
        CMAKE_C_FLAGS CMAKE_CUDA_COMPILER CMAKE_READELF CMAKE_INSTALL_BINDIR CMAKE_INSTALL_LIBDIR
        CMAKE_INSTALL_INCLUDEDIR CMAKE_INSTALL_DATAROOTDIR CMAKE_CUDA_COMPILER_VERSION
        CMAKE_HIP_COMPILER CMAKE_HIP_COMPILER_VERSION CMAKE_HIP_COMPILER_ROCM_ROOT CMAKE_HIP_FLAGS
        PORTRAND_HIP_LIBRARY PORTRAND_ROCRAND_LIBRARY)
  string(APPEND settings "set(${name} [==[${${name}}]==])\n")
endforeach()
file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/settings.cmake "${settings}")

function(add_package_test name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "NEEDS;LABELS")
  foreach(tool IN LISTS arg_NEEDS)
    find_program(PORTRAND_TEST_${tool} ${tool})
    if(NOT PORTRAND_TEST_${tool})
      portrand_add_skipped_test(package.${name} "it needs ${tool}")
      return()
    endif()
  endforeach()
  portrand_add_test(package.${name} LABELS ${arg_LABELS}
    COMMAND ${CMAKE_COMMAND} -DWAY=${name} -DCONFIG=$<CONFIG> -P ${CMAKE_CURRENT_SOURCE_DIR}/run.cmake)
  # Installing writes a manifest into the build's folder.
  set_tests_properties(package.${name} PROPERTIES RESOURCE_LOCK install_manifest)
endfunction()

if(PORTRAND_INSTALL)
  add_package_test(install)
  add_package_test(drop-in)
  add_package_test(pkg-config NEEDS pkg-config)
endif()
if(PORTRAND_INSTALL AND PROJECT_IS_TOP_LEVEL AND NOT CMAKE_C_FLAGS MATCHES "-fsanitize")
  add_package_test(archive)
  add_package_test(fortran NEEDS gfortran)
  # dpkg-shlibdeps takes long over the vendors' libraries.
  if(portrand_gpu_language)
    set(deb_labels slow)
  endif()
  add_package_test(deb NEEDS dpkg-shlibdeps dpkg-deb file LABELS ${deb_labels})
  add_package_test(subdirectory)
  # It compiles the library again.
  add_package_test(git NEEDS git LABELS slow)
endif()

function(add_toolkit_test name)
  add_test(NAME package.${name}
           COMMAND ${CMAKE_COMMAND} -DWAY=${name} -P ${CMAKE_CURRENT_SOURCE_DIR}/toolkits.cmake)
  set_tests_properties(package.${name} PROPERTIES SKIP_REGULAR_EXPRESSION SKIPPED)
endfunction()

if(portrand_gpu_language)
  add_toolkit_test(architectures)
endif()
if(portrand_backend STREQUAL "nvidia")
  add_toolkit_test(all)
endif()
if(portrand_vendor AND PORTRAND_HIP_INCLUDE_DIR STREQUAL "/usr/include")
  add_toolkit_test(one-rocm)
endif()
