# The extension, and with it all that the wheel holds beside the package's Python files.
if(NOT BUILD_SHARED_LIBS)
  message(FATAL_ERROR "The Python package needs BUILD_SHARED_LIBS")
endif()
find_package(Python 3.10 REQUIRED COMPONENTS Interpreter Development.Module)

file(GLOB sources CONFIGURE_DEPENDS extension/*.c)
add_library(portrand_python MODULE ${sources})
target_link_libraries(portrand_python PRIVATE portrand Python::Module)
target_compile_definitions(portrand_python PRIVATE Py_LIMITED_API=0x030A0000)
portrand_set_warnings(portrand_python)
set_target_properties(portrand_python PROPERTIES OUTPUT_NAME _core PREFIX "" SUFFIX .abi3.so
                      C_VISIBILITY_PRESET hidden INSTALL_RPATH $ORIGIN/lib)

if(SKBUILD)
  set_target_properties(portrand_cli PROPERTIES INSTALL_RPATH $ORIGIN/../lib)
  install(TARGETS portrand_python DESTINATION portrand)
  install(TARGETS portrand_cli DESTINATION portrand/bin)
  # A wheel has no links.
  install(PROGRAMS $<TARGET_FILE:portrand> DESTINATION portrand/lib RENAME libportrand.so.1)
  foreach(backend IN LISTS portrand_gpu_backends)
    install(TARGETS portrand-${backend} DESTINATION portrand/lib)
  endforeach()
  install(DIRECTORY ${PROJECT_SOURCE_DIR}/include DESTINATION portrand)
  install(FILES ${portrand_rtc_header} DESTINATION portrand/include/portrand)
endif()
