if(NOT portrand_backend STREQUAL "cpu")
  return()
endif()

# TestU01 is not free software, so it is never required. The script `run` fetches it.
find_path(PORTRAND_TESTU01_INCLUDE testu01/bbattery.h)
find_path(PORTRAND_TESTU01_CONFIG_INCLUDE testu01/gdefconf.h)
find_library(PORTRAND_TESTU01_LIBRARY libtestu01.a)
if(NOT PORTRAND_TESTU01_INCLUDE OR NOT PORTRAND_TESTU01_LIBRARY)
  portrand_add_skipped_test(statistics "TestU01 is not installed; tests/statistics/run fetches it")
  return()
endif()

cmake_path(GET PORTRAND_TESTU01_LIBRARY PARENT_PATH testu01)
portrand_add_test_program(portrand_battery SOURCES battery.c sources.c)
portrand_add_test_program(portrand_authors SOURCES authors.c)
foreach(program portrand_battery portrand_authors)
  target_include_directories(${program} SYSTEM PRIVATE
                             ${PORTRAND_TESTU01_INCLUDE} ${PORTRAND_TESTU01_CONFIG_INCLUDE})
  target_link_libraries(${program} PRIVATE ${PORTRAND_TESTU01_LIBRARY}
                        ${testu01}/libtestu01probdist.a ${testu01}/libtestu01mylib.a m)
endforeach()
target_link_libraries(portrand_authors PRIVATE gmp)
portrand_add_test(statistics.authors COMMAND portrand_authors)

# The batteries take hours, so these show only that the driver tells a bad source from a good one.
portrand_add_test(statistics.good-source COMMAND portrand_battery SmallCrush keyed 3)
portrand_add_test(statistics.bad-source COMMAND portrand_battery SmallCrush keyed-4-rounds 3)
set_tests_properties(statistics.good-source PROPERTIES PASS_REGULAR_EXPRESSION " 0[.][1-8][0-9]* Gap")
set_tests_properties(statistics.bad-source PROPERTIES PASS_REGULAR_EXPRESSION " 0 Gap")
