function(add_exports_test form library)
  add_test(NAME library.${form}.exports
           COMMAND ${CMAKE_COMMAND} -DNM=${CMAKE_NM} -DLIBRARY=$<TARGET_FILE:${library}>
                   -P ${CMAKE_CURRENT_SOURCE_DIR}/exports.cmake)
endfunction()

add_exports_test(static portrand_static)
if(BUILD_SHARED_LIBS)
  add_exports_test(shared portrand)
endif()

portrand_add_test_program(portrand_static_user SOURCES user.c LIBRARY portrand_static)
portrand_add_test(library.static.user COMMAND portrand_static_user)

portrand_add_test_program(portrand_released SOURCES constants.c layouts.c signatures.c)
portrand_add_test(library.released COMMAND portrand_released)
