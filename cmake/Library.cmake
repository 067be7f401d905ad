# Links and installs libportrand.

add_library(portrand)
add_library(portrand::portrand ALIAS portrand)
target_link_libraries(portrand PRIVATE portrand_core portrand_backend)
target_include_directories(portrand PUBLIC
  $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
set_target_properties(portrand PROPERTIES
  VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})

install(TARGETS portrand)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/include/portrand TYPE INCLUDE)
