# Fails if a source under ROOT includes what docs/architecture.md forbids it.
cmake_minimum_required(VERSION 4.4)

# A layer may include only itself and those before it.
set(LAYERS base map physics sim level record link pilot view things worlds save app browser cli)
# These worlds hold others. Any other knows only itself, and the table of worlds.
set(OUTER_WORLDS labyrinth daily)

# Sets `fault` to why `file` may not include `header`, or to nothing.
function(judge file header)
  string(REGEX MATCH "^[^/]+" from ${file})
  string(REGEX MATCH "^[^/]+" to ${header})
  list(FIND LAYERS ${from} from_rank)
  list(FIND LAYERS ${to} to_rank)
  string(REGEX MATCH "^worlds/[a-z]+/" from_world ${file})
  string(REGEX MATCH "^worlds/[a-z]+/" to_world ${header})
  string(REGEX REPLACE "worlds/|/" "" world_name "${from_world}")

  set(fault "")
  if(to_rank EQUAL -1 OR to_rank GREATER from_rank)
    set(fault "${from} may include only itself and the layers before it")
  elseif(from_world AND to_world AND NOT from_world STREQUAL to_world
         AND NOT world_name IN_LIST OUTER_WORLDS)
    set(fault "only an outer world may include another")
  elseif(from STREQUAL things OR from_world)
    if(header MATCHES "^view/|look" AND NOT file MATCHES "look")
      set(fault "only a look may include a look, or the view")
    elseif(header MATCHES "^pilot/|tactics" AND NOT file MATCHES "tactics")
      set(fault "only tactics may include the autopilot")
    endif()
  endif()
  set(fault "${fault}" PARENT_SCOPE)
endfunction()

file(GLOB_RECURSE files RELATIVE ${ROOT} ${ROOT}/*.[ch] ${ROOT}/*.cpp)
foreach(file IN LISTS files)
  file(STRINGS ${ROOT}/${file} includes REGEX "^#include")
  foreach(line IN LISTS includes)
    set(fault "")
    if(line MATCHES "^#include \"(.*)\"")
      judge(${file} ${CMAKE_MATCH_1})
    elseif(line MATCHES "^#include <emscripten" AND NOT file MATCHES "^browser/")
      set(fault "only the browser layer may see Emscripten")
    endif()
    if(fault)
      message(SEND_ERROR "src/${file}: ${line}: ${fault}")
    endif()
  endforeach()
endforeach()
