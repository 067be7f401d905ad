# The language level and warnings of our own targets. They never reach a user's.

function(portrand_set_warnings target)
  set(warnings -Wall -Wextra -Wconversion)
  if(PORTRAND_WERROR)
    list(APPEND warnings -Werror)
    target_compile_options(${target} PRIVATE $<$<COMPILE_LANGUAGE:CUDA>:-Werror=all-warnings>)
  endif()
  list(JOIN warnings "$<COMMA>" host_warnings)
  target_compile_options(${target} PRIVATE
    "$<$<COMPILE_LANGUAGE:C,CXX,HIP>:${warnings}>"
    "$<$<COMPILE_LANGUAGE:CUDA>:-Xcompiler=${host_warnings}>")
  set_target_properties(${target} PROPERTIES
    C_STANDARD 11 C_EXTENSIONS OFF CXX_STANDARD 17 CUDA_STANDARD 17 HIP_STANDARD 17)
endfunction()

# The library computes in plain IEEE arithmetic whatever flags the build was given: these come
# last, and PORTRAND_STRICT_FP tells the inline headers that they may rely on them.
function(portrand_set_strict_floats target)
  set(strict -fno-fast-math -ffp-contract=off -fno-math-errno -fno-trapping-math)
  target_compile_options(${target} PRIVATE
    "$<$<COMPILE_LANG_AND_ID:C,GNU>:-fno-unsafe-math-optimizations>"
    "$<$<COMPILE_LANGUAGE:C,CXX,HIP>:${strict}>"
    "$<$<COMPILE_LANGUAGE:HIP>:-fno-gpu-flush-denormals-to-zero>"
    "$<$<COMPILE_LANGUAGE:CUDA>:--fmad=false;--ftz=false;-Xcompiler=-ffp-contract=off>")
  target_compile_definitions(${target} PRIVATE PORTRAND_STRICT_FP)
endfunction()
