# Programs size their launches by occupancy, so a kernel may take at most a third more registers
# than with cuRAND's header. Built with -G, its stack stays under CUDA's default of 1 KB.
cmake_minimum_required(VERSION 3.25)

# Sets `result` to the numbers that `pattern` finds in ptxas's report, in the order of the kernels' names.
function(measure result pattern)
  execute_process(COMMAND ${NVCC} -arch=sm_80 -cubin -Xptxas=-v -o resources.cubin ${ARGN}
                          ${CMAKE_CURRENT_LIST_DIR}/resources.cu
                  ERROR_VARIABLE report COMMAND_ERROR_IS_FATAL ANY)
  string(REGEX MATCHALL "entry function '[^']+'|Used [^\n]+" lines "${report}")
  string(REPLACE ";Used" " Used" kernels "${lines}")
  list(SORT kernels)
  list(TRANSFORM kernels REPLACE "^.* ([0-9]+) ${pattern}.*$" "\\1")
  message("${result}: ${kernels}")
  if(NOT kernels MATCHES "^[0-9]+(;[0-9]+)+$")
    message(FATAL_ERROR "The report was not understood:\n${report}")
  endif()
  set(${result} ${kernels} PARENT_SCOPE)
endfunction()

measure(curands registers)
measure(ours registers -I${HEADERS})
measure(stacks "bytes cumulative" -I${HEADERS} -G)
foreach(theirs own stack IN ZIP_LISTS curands ours stacks)
  math(EXPR most "${theirs} * 4 / 3")
  if(own GREATER most OR stack GREATER_EQUAL 1024)
    message(FATAL_ERROR "A kernel takes ${own} registers for cuRAND's ${theirs}, and ${stack} bytes with -G")
  endif()
endforeach()
