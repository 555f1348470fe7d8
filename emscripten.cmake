# All that is particular to the wasm build: flags, and the `game` target, which writes game.js and
# game.wasm for scripts/bundle.js. The quick flavour links in a second and keeps names and asserts.

if(PLUMB_FLAVOUR STREQUAL quick)
  add_compile_options(-O2)
  add_link_options(-O0 --profiling-funcs -sASSERTIONS=1 -sSTACK_OVERFLOW_CHECK=1)
else()
  add_compile_options(-Os -flto -DNDEBUG)
  add_link_options(-Os -flto)
  # A browser compiles a function whole when it is first called and again when it is hot, so none
  # should be huge.
  add_link_options(-sBINARYEN_EXTRA_PASSES=--one-caller-inline-max-function-size=60)
  set(GAME_LINK_OPTIONS --closure=1
      --closure-args=--externs=${PROJECT_SOURCE_DIR}/cmake/closure-externs.js)
endif()

add_link_options(-Wno-version-check -fno-exceptions -sMALLOC=emmalloc -sSTACK_SIZE=512kB)

# The command, the tests and the benchmarks run under Node.js, on the real file system.
set(CMAKE_EXECUTABLE_SUFFIX .cjs)
set(PROGRAM_LINK_OPTIONS -sENVIRONMENT=node -sNODERAWFS -sALLOW_MEMORY_GROWTH -sEXIT_RUNTIME
                         -sSTACK_SIZE=8MB)

file(GLOB JS_LIBRARIES CONFIGURE_DEPENDS src/browser/*.js)
file(CONFIGURE OUTPUT game.c CONTENT "")
add_executable(game ${PROJECT_BINARY_DIR}/game.c)
target_link_libraries(game PRIVATE layer_browser idbfs.js)
set_target_properties(game PROPERTIES SUFFIX .js LINK_DEPENDS "${JS_LIBRARIES}")
list(TRANSFORM JS_LIBRARIES PREPEND --js-library=)
target_link_options(game PRIVATE ${GAME_LINK_OPTIONS} ${JS_LIBRARIES}
  -sENVIRONMENT=web -sMODULARIZE -sEXPORT_ES6 -sMIN_SAFARI_VERSION=150400
  -sINCOMING_MODULE_JS_API=instantiateWasm,onAbort
  -sEXPORTED_FUNCTIONS=_main,_malloc,_free
  -sEXPORTED_RUNTIME_METHODS=HEAPU8,HEAP32,HEAPF32
  -sINITIAL_MEMORY=32MB -sTEXTDECODER=2)
