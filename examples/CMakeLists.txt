add_executable(quickstart quickstart.c)
target_link_libraries(quickstart PRIVATE portrand::portrand)
portrand_set_warnings(quickstart)

# What `cmake --workflow --preset demo` builds.
add_custom_target(portrand_demo COMMAND quickstart USES_TERMINAL COMMENT "Running the quick start")
