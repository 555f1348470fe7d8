# Sources are found by pattern: adding a file, a
# template or a test needs no change here. The Makefile is the front door; see docs/building.md.
cmake_minimum_required(VERSION 4.4)
project(plumb C CXX)

set(PLUMB_FLAVOUR optimised CACHE STRING "optimised, sanitized, fuzzed, or for wasm, quick")

set(CMAKE_C_STANDARD 23)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

find_program(CCACHE ccache)
if(CCACHE)
  set(CMAKE_C_COMPILER_LAUNCHER ${CCACHE})
  set(CMAKE_CXX_COMPILER_LAUNCHER ${CCACHE})
endif()

# A fused multiply-add rounds differently, and native and wasm must agree bit for bit.
add_compile_options(-ffp-contract=off -fno-math-errno
                    "$<$<COMPILE_LANGUAGE:CXX>:-fno-exceptions;-fno-rtti;-fno-threadsafe-statics>")

if(EMSCRIPTEN)
  include(emscripten.cmake)
elseif(PLUMB_FLAVOUR MATCHES "sanitized|fuzzed")
  set(SANITIZERS -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all)
  add_compile_options(-O1 -g -fno-omit-frame-pointer ${SANITIZERS})
  add_link_options(${SANITIZERS})
else()
  add_compile_options(-O2 -g)
endif()

include(cmake/libraries.cmake)

# From here on the code is ours.
if(PLUMB_FLAVOUR STREQUAL fuzzed)
  add_compile_options(-fsanitize=fuzzer-no-link)
endif()
add_compile_options(-Wall -Wextra -Wshadow -Wvla -Wundef -Wformat=2 -Wpointer-arith -Werror
                    -Wno-missing-field-initializers)
include_directories(src)

include(cmake/layers.cmake)
include(cmake/programs.cmake)
