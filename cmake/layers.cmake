# Defines the libraries of our own code: base, the game, and one for each of its two front ends.

# The same files as `plumb map --templates` takes: .json or .json.txt, in any case, and not hidden.
set(TEMPLATE_SUFFIX "[.][jJ][sS][oO][nN]([.][tT][xX][tT])?")
file(GLOB TEMPLATES CONFIGURE_DEPENDS templates/*)
list(FILTER TEMPLATES EXCLUDE REGEX "/[.][^/]*$")
foreach(file IN LISTS TEMPLATES)
  if(NOT file MATCHES "${TEMPLATE_SUFFIX}$")
    message(WARNING "${file} is left out of the game: its name does not end in .json")
  endif()
endforeach()
list(FILTER TEMPLATES INCLUDE REGEX "${TEMPLATE_SUFFIX}$")
file(GLOB TRIALS CONFIGURE_DEPENDS levels/trials/*.json)
file(GLOB ASSETS CONFIGURE_DEPENDS assets/atlas.png)
file(GLOB ARENAS CONFIGURE_DEPENDS levels/guardians/*.json)
# The list is a dependency too: removing a file changes no other file's time.
file(CONFIGURE OUTPUT embedded.txt CONTENT "${TEMPLATES};${ARENAS};${TRIALS};${ASSETS}")
add_custom_command(OUTPUT embedded_files.c
  COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} "-DTEMPLATES=${TEMPLATES}"
          "-DTEMPLATE_SUFFIX=${TEMPLATE_SUFFIX}" "-DASSETS=${ASSETS}" "-DTRIALS=${TRIALS}"
          "-DARENAS=${ARENAS}" -P ${PROJECT_SOURCE_DIR}/cmake/embed.cmake
  DEPENDS ${TEMPLATES} ${ARENAS} ${TRIALS} ${ASSETS} cmake/embed.cmake
          ${PROJECT_BINARY_DIR}/embedded.txt
  COMMENT "Embedding templates, levels and assets" VERBATIM)

file(GLOB_RECURSE THINGS CONFIGURE_DEPENDS src/things/*.c)
add_custom_command(OUTPUT thing_kinds.c thing_looks.c
  COMMAND ${CMAKE_COMMAND} "-DSOURCES=${THINGS}" -P ${PROJECT_SOURCE_DIR}/cmake/list_things.cmake
  DEPENDS ${THINGS} cmake/list_things.cmake COMMENT "Listing the kinds of thing" VERBATIM)

file(CONFIGURE OUTPUT empty.c CONTENT "")

# Sets `files` to the sources in the named folders.
function(sources_in)
  list(TRANSFORM ARGN REPLACE "(.+)" "src/\\1/*.[ch];src/\\1/*.cpp")
  file(GLOB_RECURSE found CONFIGURE_DEPENDS ${ARGN})
  set(files ${found} PARENT_SCOPE)
endfunction()

# Box2D takes its trigonometry and its memory from here.
sources_in(base)
add_library(layer_base STATIC ${files} embedded_files.c)
target_link_libraries(layer_base PUBLIC m cjson)

sources_in(map physics sim record pilot view things level link worlds save app)
add_library(layer_game STATIC ${files} thing_kinds.c thing_looks.c)
target_link_libraries(layer_game PUBLIC layer_base stb_image PRIVATE box2d)

sources_in(cli)
list(FILTER files EXCLUDE REGEX "/main.c$")
add_library(layer_cli STATIC ${files})
target_link_libraries(layer_cli PUBLIC layer_game stb_image_write)

if(EMSCRIPTEN)
  # Nothing in C calls its exports, so a static library would lose them.
  sources_in(browser)
  add_library(layer_browser OBJECT ${files})
  target_link_libraries(layer_browser PUBLIC layer_game)
endif()

# The libraries above are coarse, so the order of the layers is checked from the includes.
file(GLOB_RECURSE checked CONFIGURE_DEPENDS src/*.[ch] src/*.cpp)
add_custom_command(OUTPUT includes.checked
  COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR}/src
          -P ${PROJECT_SOURCE_DIR}/cmake/check_includes.cmake
  COMMAND ${CMAKE_COMMAND} -E touch includes.checked
  DEPENDS ${checked} cmake/check_includes.cmake COMMENT "Checking the layers" VERBATIM)
target_sources(layer_game PRIVATE includes.checked)
