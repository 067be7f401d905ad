add_library(portrand_draw STATIC draw.c)
target_include_directories(portrand_draw PUBLIC .)
target_link_libraries(portrand_draw PUBLIC portrand m)
portrand_set_warnings(portrand_draw)
