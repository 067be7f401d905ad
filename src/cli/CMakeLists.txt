add_library(portrand_elements OBJECT elements.c)
target_include_directories(portrand_elements PUBLIC .)
target_link_libraries(portrand_elements PUBLIC portrand_headers)
portrand_set_warnings(portrand_elements)

# Objects, so that a test can link the command to a library that errs.
add_library(portrand_cli_objects OBJECT
  command.c fingerprints.c format.c generate.c generator_producer.c info.c job.c kernels.c
  key_producer.c main.c output.c parameters.c producer.c verify.c)
target_link_libraries(portrand_cli_objects PUBLIC portrand_elements portrand)
target_sources(portrand_cli_objects INTERFACE $<TARGET_OBJECTS:portrand_elements>)
target_compile_definitions(portrand_cli_objects PRIVATE _XOPEN_SOURCE=700)
portrand_set_warnings(portrand_cli_objects)

add_executable(portrand_cli)
target_link_libraries(portrand_cli PRIVATE portrand_cli_objects)
set_target_properties(portrand_cli PROPERTIES OUTPUT_NAME portrand)
