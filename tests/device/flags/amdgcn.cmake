# Reads what fast math does to the kernel that the command COMPILE compiles for an AMD GPU. It must
# bring no approximate instruction, and fuse or split nothing.
cmake_minimum_required(VERSION 3.25)

# Sets `counts` to the numbers of sums, products and fused operations in each precision.
function(count_operations)
  execute_process(COMMAND ${COMPILE} ${ARGN} -O2 --cuda-device-only -S -o -
                  OUTPUT_VARIABLE assembly COMMAND_ERROR_IS_FATAL ANY)
  string(REGEX MATCHALL "v_(dual_)?(rcp|rsq|sqrt|log|exp|sin|cos|div|mad|mac|madak|madmk)[a-z_]*_f(32|64)"
         inexact "${assembly}")
  if(inexact)
    message(FATAL_ERROR "With ${ARGN} the kernel has ${inexact}")
  endif()
  set(counts "")
  foreach(operation "(add|sub|subrev)" mul "fma[ckam]*")
    foreach(type f32 f64)
      string(REGEX MATCHALL "v_(dual_)?${operation}_${type}" found "${assembly}")
      list(LENGTH found count)
      if(count EQUAL 0)
        message(FATAL_ERROR "With ${ARGN} the kernel has no v_${operation}_${type}")
      endif()
      list(APPEND counts "${operation}_${type}: ${count}")
    endforeach()
  endforeach()
  set(counts "${counts}" PARENT_SCOPE)
endfunction()

count_operations(-fno-fast-math -ffp-contract=off)
set(strict "${counts}")
count_operations(-ffast-math -ffp-contract=fast -fgpu-flush-denormals-to-zero)
if(NOT counts STREQUAL strict)
  message(FATAL_ERROR "Fast math gives\n${counts}\nand strict math\n${strict}")
endif()
