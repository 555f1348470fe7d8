# Box2D, cJSON and stb, compiled from the same sources in every build.

execute_process(COMMAND ${PROJECT_SOURCE_DIR}/scripts/fetch-libraries.sh
                OUTPUT_VARIABLE LIBRARIES OUTPUT_STRIP_TRAILING_WHITESPACE
                COMMAND_ERROR_IS_FATAL ANY)
# Fetches them again if the cache has been emptied.
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${LIBRARIES}/cjson/cJSON.h)

file(GLOB_RECURSE BOX2D_SOURCES ${LIBRARIES}/box2d/src/*.cpp)
list(FILTER BOX2D_SOURCES EXCLUDE REGEX "/b2_rope.cpp$")
add_library(box2d STATIC ${BOX2D_SOURCES})
target_include_directories(box2d SYSTEM PUBLIC ${LIBRARIES}/box2d/include)
target_include_directories(box2d PRIVATE ${LIBRARIES}/box2d/src src PUBLIC src/physics)
target_compile_definitions(box2d PUBLIC B2_USER_SETTINGS)
# Box2D's headers hold inline trigonometry, so whatever includes them needs the overrides too.
target_compile_options(box2d PUBLIC
  "$<$<COMPILE_LANGUAGE:CXX>:SHELL:-include ${PROJECT_SOURCE_DIR}/src/physics/box2d_overrides.h>")
target_link_libraries(box2d PRIVATE layer_base)

add_library(cjson STATIC ${LIBRARIES}/cjson/cJSON.c)
target_include_directories(cjson SYSTEM PUBLIC ${LIBRARIES}/cjson)
# cJSON recurses once for each level, and the wasm's stack is small.
target_compile_definitions(cjson PUBLIC CJSON_NESTING_LIMIT=16)
target_compile_options(cjson PRIVATE "SHELL:-include ${PROJECT_SOURCE_DIR}/cmake/cjson_overrides.h")
target_include_directories(cjson PRIVATE src)
target_link_libraries(cjson PRIVATE layer_base)
if(PLUMB_FLAVOUR STREQUAL fuzzed)
  target_compile_options(cjson PRIVATE -fsanitize=fuzzer-no-link)
endif()

function(add_stb_library name)
  string(TOUPPER ${name} macro)
  file(CONFIGURE OUTPUT ${name}.c CONTENT "#define ${macro}_IMPLEMENTATION\n#include <${name}.h>\n")
  add_library(${name} STATIC ${PROJECT_BINARY_DIR}/${name}.c)
  target_include_directories(${name} SYSTEM PUBLIC ${LIBRARIES}/stb)
endfunction()

add_stb_library(stb_image)
target_compile_definitions(stb_image PUBLIC STBI_ONLY_PNG STBI_NO_STDIO STBI_NO_LINEAR STBI_NO_HDR
                                            STBI_NO_FAILURE_STRINGS STBI_NO_THREAD_LOCALS)
add_stb_library(stb_image_write)
