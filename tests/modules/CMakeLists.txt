# Choosing a backend at run time, and what happens when its files are not as they should be.
if(NOT portrand_gpu_language OR NOT BUILD_SHARED_LIBS)
  return()
endif()

add_library(portrand_later_module MODULE later_module.c)
target_link_libraries(portrand_later_module PRIVATE portrand_internal)
target_compile_definitions(portrand_later_module PRIVATE OPENER=portrand_open_${portrand_backend})
portrand_set_warnings(portrand_later_module)

portrand_add_test(modules.files COMMAND sh ${CMAKE_CURRENT_SOURCE_DIR}/files.sh
  $<TARGET_FILE:portrand_cli> $<TARGET_SONAME_FILE:portrand> ${portrand_backend}
  $<TARGET_FILE:portrand_later_module> "${portrand_vendor}")
