add_executable(resume resume.c)
target_link_libraries(resume PRIVATE portrand::portrand)
portrand_set_warnings(resume)

include(CheckLanguage)
check_language(CXX)
if(CMAKE_CXX_COMPILER)
  enable_language(CXX)
  add_executable(basket_option basket_option.cpp)
  target_link_libraries(basket_option PRIVATE portrand::portrand)
  portrand_set_warnings(basket_option)
endif()

add_executable(quickstart quickstart.c)
target_link_libraries(quickstart PRIVATE portrand::portrand)
portrand_set_warnings(quickstart)

# What `cmake --workflow --preset demo` builds.
add_custom_target(portrand_demo COMMAND quickstart USES_TERMINAL COMMENT "Running the quick start")

if(portrand_has_vendor)
  foreach(example monte_carlo mtgp32)
    add_executable(${example})
    portrand_gpu_sources(${example} ${example}.cu)
    target_link_libraries(${example} PRIVATE portrand::portrand portrand_vendor_library)
    portrand_set_warnings(${example})
  endforeach()
endif()
