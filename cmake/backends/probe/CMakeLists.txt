# Configures only if the toolkit of ${backend} is complete.
cmake_minimum_required(VERSION 3.25)
project(probe LANGUAGES C)

add_library(portrand_${backend}_runtime INTERFACE)
add_library(portrand_${backend}_vendor INTERFACE)
include(../${backend}.cmake)
