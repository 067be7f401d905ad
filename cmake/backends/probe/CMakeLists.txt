# Configures only if the toolkit of ${backend} is complete.
cmake_minimum_required(VERSION 3.25)
project(probe LANGUAGES C)

add_library(portrand_gpu_runtime INTERFACE)
add_library(portrand_vendor_library INTERFACE)
include(../${backend}.cmake)
