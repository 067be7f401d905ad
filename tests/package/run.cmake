# Takes portrand into an outside project in the way that WAY names.
cmake_minimum_required(VERSION 3.25)

include(${CMAKE_CURRENT_BINARY_DIR}/settings.cmake)
list(JOIN portrand_backends , backends)
set(work ${CMAKE_CURRENT_BINARY_DIR}/${WAY})
set(prefix "${work}/moved prefix")
file(REMOVE_RECURSE ${work})
file(MAKE_DIRECTORY ${work})

# Runs a command that must succeed, and leaves what it printed in `output`.
function(run)
  execute_process(COMMAND ${ARGN} WORKING_DIRECTORY ${work} OUTPUT_VARIABLE output
                  COMMAND_ECHO STDOUT ECHO_OUTPUT_VARIABLE COMMAND_ERROR_IS_FATAL ANY)
  set(output "${output}" PARENT_SCOPE)
endfunction()

function(expect pattern)
  run(${ARGN})
  if(NOT output MATCHES "${pattern}")
    message(FATAL_ERROR "That should have matched: ${pattern}")
  endif()
endfunction()

function(configure_project)
  run(${CMAKE_COMMAND} -S ${CMAKE_CURRENT_LIST_DIR}/project -B build -G ${CMAKE_GENERATOR}
      -DCMAKE_C_COMPILER=${CMAKE_C_COMPILER} -DCMAKE_C_FLAGS=${CMAKE_C_FLAGS} ${ARGN})
endfunction()

function(build_and_test_project count)
  run(${CMAKE_COMMAND} --build build --config Debug --parallel 4)
  expect("100% tests passed.* out of ${count}\n" ${CMAKE_CTEST_COMMAND} --test-dir build -C Debug)
endfunction()

function(install_and_move)
  run(${CMAKE_COMMAND} --install ${PROJECT_BINARY_DIR} --config "${CONFIG}" --prefix installed)
  file(RENAME ${work}/installed ${prefix})
endfunction()

# Makes a package and sets `package` to its file.
function(pack generator pattern)
  run(${CMAKE_CPACK_COMMAND} --config ${PROJECT_BINARY_DIR}/CPackConfig.cmake -C "${CONFIG}"
      -G ${generator} -B ${work})
  file(GLOB package ${work}/${pattern})
  set(package ${package} PARENT_SCOPE)
endfunction()

function(use_prefix)
  configure_project(-DCMAKE_PREFIX_PATH=${prefix} -DVERSION=${PROJECT_VERSION}
                    -DBACKEND=${backends})
  build_and_test_project(2)
  expect("backend +${portrand_backend}" ${prefix}/${CMAKE_INSTALL_BINDIR}/portrand info)
  if(BUILD_SHARED_LIBS)
    expect("soname: .libportrand.so.1]"
           ${CMAKE_READELF} -d ${prefix}/${CMAKE_INSTALL_LIBDIR}/libportrand.so)
    run(${CMAKE_READELF} -d ${prefix}/${CMAKE_INSTALL_LIBDIR}/libportrand.so)
    if(output MATCHES "NEEDED[^\n]*(cuda|rand|hip|hsa)")
      message(FATAL_ERROR "The library needs a vendor's")
    endif()
  endif()

  file(GLOB_RECURSE notices ${PROJECT_SOURCE_DIR}/src/*LICENSE*)
  foreach(notice LICENSE ${notices})
    cmake_path(GET notice FILENAME notice)
    if(NOT EXISTS ${prefix}/${CMAKE_INSTALL_DATAROOTDIR}/doc/portrand/${notice})
      message(FATAL_ERROR "${notice} is not installed")
    endif()
  endforeach()
endfunction()

separate_arguments(compile UNIX_COMMAND "${CMAKE_C_FLAGS} -std=c99 -pedantic -Wall -Wextra -Werror")
list(PREPEND compile ${CMAKE_C_COMPILER})

# Each C header compiles alone, and includes none of a vendor's that lie on the compiler's own path.
function(check_headers)
  set(folder ${prefix}/${CMAKE_INSTALL_INCLUDEDIR})
  file(GLOB headers RELATIVE ${folder} ${folder}/portrand/*.h)
  foreach(header IN LISTS headers)
    file(WRITE ${work}/alone.c "#include <${header}>\n#include <${header}>\n")
    run(${compile} -I${folder} -fsyntax-only -MD -MF alone.d alone.c)
    file(STRINGS ${work}/alone.d vendors REGEX "include/(hip/|rocrand|cuda_|curand)")
    if(vendors)
      message(FATAL_ERROR "${header} includes a vendor's header: ${vendors}")
    endif()
  endforeach()
endfunction()

# The other arguments are a compiler and its source.
function(build_and_run_with package)
  set(ENV{PKG_CONFIG_PATH} ${prefix}/${CMAKE_INSTALL_LIBDIR}/pkgconfig)
  run(pkg-config --cflags --libs "${package} = ${PROJECT_VERSION}")
  separate_arguments(flags UNIX_COMMAND "${output}")
  set(run_paths ${flags})
  list(FILTER run_paths INCLUDE REGEX "^-L")
  list(TRANSFORM run_paths REPLACE "^-L" -Wl,-rpath,)
  run(${ARGN} -o user ${flags} ${run_paths})
  run(${work}/user)
endfunction()

set(outside ${CMAKE_CURRENT_LIST_DIR}/../compat/outside)
if(WAY STREQUAL "install")
  install_and_move()
  check_headers()
  use_prefix()

elseif(WAY STREQUAL "drop-in")
  install_and_move()
  configure_project(-DCMAKE_PREFIX_PATH=${prefix} -DVERSION=${PROJECT_VERSION} -DDROP_IN=ON
                    -DBACKEND=${backends} -DCMAKE_CUDA_COMPILER=${CMAKE_CUDA_COMPILER}
                    --no-warn-unused-cli)
  build_and_test_project(4)

elseif(WAY STREQUAL "pkg-config")
  install_and_move()
  build_and_run_with(portrand ${compile} ${CMAKE_CURRENT_LIST_DIR}/../library/user.c)
  build_and_run_with(portrand-curand ${compile} ${outside}/curand_user.c)
  build_and_run_with(portrand-hiprand ${compile} ${outside}/hiprand_user.c)
  build_and_run_with(portrand-rocrand ${compile} ${outside}/rocrand_user.c)

elseif(WAY STREQUAL "fortran")
  install_and_move()
  file(WRITE ${work}/CMakeLists.txt "cmake_minimum_required(VERSION 3.25)
    project(user Fortran)
    find_package(portrand REQUIRED)
    add_executable(user ${outside}/user.f90)
    target_link_libraries(user PRIVATE portrand::curand)
    add_executable(normals ${PROJECT_SOURCE_DIR}/examples/normals.f90)
    target_link_libraries(normals PRIVATE portrand::fortran)")
  run(${CMAKE_COMMAND} -S . -B build -G ${CMAKE_GENERATOR} -DCMAKE_PREFIX_PATH=${prefix}
      -DCMAKE_RUNTIME_OUTPUT_DIRECTORY_DEBUG=${work} -DCMAKE_BUILD_TYPE=Debug)
  run(${CMAKE_COMMAND} --build build --config Debug)
  run(${work}/user)
  # What the README's C example prints.
  expect("0.194019 +-0.970190 +1.923927" ${work}/normals)
  set(ENV{LD_LIBRARY_PATH} ${prefix}/${CMAKE_INSTALL_LIBDIR}/portrand/drop-in)
  run(gfortran ${outside}/user.f90 -o user -L$ENV{LD_LIBRARY_PATH} -lcurand)
  run(${work}/user)

elseif(WAY STREQUAL "archive")
  pack(TGZ ${CPACK_PACKAGE_NAME}-${PROJECT_VERSION}-*.tar.gz)
  file(ARCHIVE_EXTRACT INPUT ${package} DESTINATION ${work}/unpacked)
  file(GLOB prefix ${work}/unpacked/*)
  use_prefix()

elseif(WAY STREQUAL "deb")
  pack(DEB ${CPACK_PACKAGE_NAME}_${PROJECT_VERSION}_*.deb)
  expect("libc6" dpkg-deb --field ${package} Depends)
  run(dpkg-deb --extract ${package} unpacked)
  set(prefix ${work}/unpacked/usr)
  use_prefix()

elseif(WAY STREQUAL "subdirectory")
  # Twice, since the second time starts from the cache that the first has left.
  unset(ENV{CUDAARCHS})
  foreach(time first second)
    configure_project(-DSOURCE=${PROJECT_SOURCE_DIR} -DPORTRAND_BACKEND=${portrand_backend}
                      -DPORTRAND_VENDOR=${PORTRAND_VENDOR}
                      -DCMAKE_CUDA_COMPILER=${CMAKE_CUDA_COMPILER} -DCMAKE_EXPORT_COMPILE_COMMANDS=ON
                      --no-warn-unused-cli)
  endforeach()
  # The project has no build type, and portrand alone is optimised.
  file(STRINGS ${work}/build/compile_commands.json commands REGEX "\"command\"")
  foreach(command IN LISTS commands)
    string(REGEX MATCH " -O3 " optimised "${command}")
    string(REGEX MATCH " -o portrand/" ours "${command}")
    if((ours AND NOT optimised) OR (optimised AND NOT ours))
      message(FATAL_ERROR "The optimisation is wrong in ${command}")
    endif()
  endforeach()
  expect("Total Tests: 2\n" ${CMAKE_CTEST_COMMAND} --test-dir build -C Debug --show-only)

elseif(WAY STREQUAL "git")
  # A repository of the working tree, which need not be one itself.
  foreach(part CMakeLists.txt LICENSE cmake include src)
    file(COPY ${PROJECT_SOURCE_DIR}/${part} DESTINATION ${work}/repository)
  endforeach()
  set(git git -C repository -c user.name=test -c user.email=test@example.org -c commit.gpgsign=false)
  run(${git} init --quiet --initial-branch=main)
  run(${git} add .)
  run(${git} commit --quiet --message=portrand)
  configure_project(-DURL=file://${work}/repository -DPORTRAND_BACKEND=cpu)
  build_and_test_project(2)
  run(${CMAKE_COMMAND} --install build --config Debug --prefix installed)
  if(EXISTS ${work}/installed)
    message(FATAL_ERROR "portrand added itself to its parent's installation")
  endif()

else()
  message(FATAL_ERROR "There is no way \"${WAY}\"")
endif()
file(REMOVE_RECURSE ${work})
