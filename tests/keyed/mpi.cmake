# Checks that PROGRAM, under MPIEXEC, prints one fingerprint for 1, 3 and 2 x 2 ranks.
cmake_minimum_required(VERSION 3.25)

# The ranks talk through shared memory and the loopback, under MPICH and under Open MPI. The latter
# must be told to accept root, and more ranks than cores.
set(settings
  UCX_TLS=self,sm HYDRA_LAUNCHER=fork HYDRA_IFACE=lo
  OMPI_MCA_pml=ob1 OMPI_MCA_btl=self,vader OMPI_MCA_oob_tcp_if_include=lo
  OMPI_ALLOW_RUN_AS_ROOT=1 OMPI_ALLOW_RUN_AS_ROOT_CONFIRM=1 OMPI_MCA_rmaps_base_oversubscribe=1
  PRTE_MCA_rmaps_default_mapping_policy=:oversubscribe)

foreach(ranks 1 3 4)
  execute_process(COMMAND ${CMAKE_COMMAND} -E env ${settings} ${MPIEXEC} -n ${ranks} ${PROGRAM}
                  OUTPUT_VARIABLE output ECHO_OUTPUT_VARIABLE TIMEOUT 60 COMMAND_ERROR_IS_FATAL ANY)
  if(NOT output MATCHES "fingerprint of ${ranks} shards: ([0-9a-f]+)")
    message(FATAL_ERROR "${ranks} ranks printed no fingerprint of as many shards")
  elseif(ranks EQUAL 1)
    set(whole ${CMAKE_MATCH_1})
  elseif(NOT CMAKE_MATCH_1 STREQUAL whole)
    message(FATAL_ERROR "${ranks} ranks gave ${CMAKE_MATCH_1}, and one gave ${whole}")
  endif()
endforeach()
