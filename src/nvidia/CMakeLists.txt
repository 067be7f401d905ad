target_sources(portrand_backend PRIVATE ../common/gpu_runtime.c ../cpu/no_vendor.c status.c)
target_link_libraries(portrand_backend PUBLIC portrand_gpu_runtime portrand_vendor_library)
