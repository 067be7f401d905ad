# Makes the drop-in headers win over the real ones, in whatever order a target names their folders.

# Sets `result` to the include folders that the targets of a directory and its children name.
function(_portrand_named_folders directory result)
  get_directory_property(targets DIRECTORY "${directory}" BUILDSYSTEM_TARGETS)
  get_directory_property(imported DIRECTORY "${directory}" IMPORTED_TARGETS)
  get_directory_property(children DIRECTORY "${directory}" SUBDIRECTORIES)
  set(folders "")
  foreach(target IN LISTS targets imported)
    if(TARGET ${target})
      get_property(own TARGET ${target} PROPERTY INCLUDE_DIRECTORIES)
      get_property(passed_on TARGET ${target} PROPERTY INTERFACE_INCLUDE_DIRECTORIES)
      list(APPEND folders ${own} ${passed_on})
    endif()
  endforeach()
  foreach(child IN LISTS children)
    _portrand_named_folders("${child}" more)
    list(APPEND folders ${more})
  endforeach()
  list(TRANSFORM folders REPLACE "^[$]<BUILD_INTERFACE:|>$" "")
  list(REMOVE_DUPLICATES folders)
  set(${result} "${folders}" PARENT_SCOPE)
endfunction()

# A compiler searches system folders last. So for the users of a drop-in, that is what every folder
# with the real header becomes.
function(_portrand_demote_real_folders prefix)
  _portrand_named_folders("${CMAKE_CURRENT_SOURCE_DIR}" folders)
  list(FILTER folders EXCLUDE REGEX "/portrand/compat")
  foreach(name curand hiprand rocrand)
    foreach(folder IN LISTS folders)
      if(EXISTS "${folder}/${name}.h" OR EXISTS "${folder}/${name}/${name}.h")
        set_property(TARGET ${prefix}${name} APPEND PROPERTY INTERFACE_SYSTEM_INCLUDE_DIRECTORIES
                     "$<BUILD_INTERFACE:${folder}>")
      endif()
    endforeach()
  endforeach()
endfunction()

# The targets are <prefix>curand, <prefix>hiprand and <prefix>rocrand. The folders are looked for once
# `directory` has been read.
function(portrand_put_drop_ins_first prefix directory)
  if(CMAKE_VERSION VERSION_GREATER_EQUAL 3.21)
    cmake_language(EVAL CODE "cmake_language(DEFER DIRECTORY [[${directory}]]
                              CALL _portrand_demote_real_folders ${prefix})")
  endif()
endfunction()
