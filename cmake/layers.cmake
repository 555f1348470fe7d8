# Defines layer_base, layer_map and so on. Each links the one before it.

file(GLOB TEMPLATES CONFIGURE_DEPENDS templates/*.json)
file(GLOB ASSETS CONFIGURE_DEPENDS assets/atlas.png)
# The list is a dependency too: removing a file changes no other file's time.
file(CONFIGURE OUTPUT embedded.txt CONTENT "${TEMPLATES};${ASSETS}")
add_custom_command(OUTPUT embedded_files.c
  COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} "-DTEMPLATES=${TEMPLATES}"
          "-DASSETS=${ASSETS}" -P ${PROJECT_SOURCE_DIR}/cmake/embed.cmake
  DEPENDS ${TEMPLATES} ${ASSETS} cmake/embed.cmake ${PROJECT_BINARY_DIR}/embedded.txt
  COMMENT "Embedding templates and assets" VERBATIM)

file(CONFIGURE OUTPUT empty.c CONTENT "")
set(visible "")
set(previous m)
foreach(layer IN LISTS LAYERS)
  if(layer STREQUAL browser AND NOT EMSCRIPTEN)
    continue()
  endif()
  list(APPEND visible ${layer})
  file(GLOB_RECURSE files CONFIGURE_DEPENDS src/${layer}/*.[ch] src/${layer}/*.cpp)
  add_custom_command(OUTPUT ${layer}.checked
    COMMAND ${CMAKE_COMMAND} -DLAYER=${layer} "-DVISIBLE=${visible}" "-DFILES=${files}"
            -P ${PROJECT_SOURCE_DIR}/cmake/check_includes.cmake
    DEPENDS ${files} cmake/check_includes.cmake
    COMMENT "Checking the includes of ${layer}" VERBATIM)

  if(layer STREQUAL browser)
    # Nothing in C calls its exports, so a static library would lose them.
    add_library(layer_browser OBJECT ${files} browser.checked ${PROJECT_BINARY_DIR}/empty.c)
    target_link_libraries(layer_browser PUBLIC ${previous})
    list(REMOVE_ITEM visible browser)
  else()
    list(FILTER files EXCLUDE REGEX "/src/cli/main.c$")
    add_library(layer_${layer} STATIC ${files} ${layer}.checked ${PROJECT_BINARY_DIR}/empty.c)
    target_link_libraries(layer_${layer} PUBLIC ${previous})
    set(previous layer_${layer})
  endif()
endforeach()

target_sources(layer_base PRIVATE embedded_files.c)
target_link_libraries(layer_gen PUBLIC cjson)
target_link_libraries(layer_view PUBLIC stb_image)
target_link_libraries(layer_physics PRIVATE box2d)
target_link_libraries(layer_cli PUBLIC stb_image_write)
