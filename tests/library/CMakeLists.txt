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

if(BUILD_SHARED_LIBS AND NOT CMAKE_C_FLAGS MATCHES "-fsanitize")
  portrand_add_tool_test(library.foreign ../tests/library/foreign.py NEEDS ctypes
                         ARGUMENTS $<TARGET_FILE:portrand>)
endif()

portrand_add_tool_test(library.includes check_includes.py NEEDS sys ARGUMENTS ${PROJECT_SOURCE_DIR})
file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/backward/src/api/a.h "")
file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/backward/src/common/b.h "#include \"api/a.h\"\n")
portrand_add_tool_test(library.includes.backward check_includes.py NEEDS sys
                       ARGUMENTS ${CMAKE_CURRENT_BINARY_DIR}/backward)
set_tests_properties(library.includes.backward PROPERTIES
                     PASS_REGULAR_EXPRESSION "b.h must not include src/api/a.h")
