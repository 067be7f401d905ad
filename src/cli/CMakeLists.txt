add_library(portrand_draw STATIC draw.c)
target_include_directories(portrand_draw PUBLIC .)
target_link_libraries(portrand_draw PUBLIC portrand m)
portrand_set_warnings(portrand_draw)

# Objects, so that a test can link the command to a library that errs.
add_library(portrand_cli_objects OBJECT
  command.c fingerprints.c format.c generate.c generator_source.c info.c job.c kernels.c
  keyed_source.c main.c output.c parameters.c source.c verify.c)
target_link_libraries(portrand_cli_objects PUBLIC portrand_draw)
target_compile_definitions(portrand_cli_objects PRIVATE _XOPEN_SOURCE=700)
portrand_set_warnings(portrand_cli_objects)

add_executable(portrand_cli)
target_link_libraries(portrand_cli PRIVATE portrand_cli_objects)
set_target_properties(portrand_cli PROPERTIES OUTPUT_NAME portrand)
