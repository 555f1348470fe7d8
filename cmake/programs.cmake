# The plumb command, the tests and the benchmarks. Under Emscripten they are built for Node.js.

function(add_program name source)
  add_executable(${name} ${source})
  target_link_libraries(${name} PRIVATE ${ARGN})
  target_link_options(${name} PRIVATE ${PROGRAM_LINK_OPTIONS})
endfunction()

file(GLOB main CONFIGURE_DEPENDS src/cli/main.c)
if(main)
  add_program(plumb ${main} layer_cli)
endif()

# Each test_*.c is a test; any other file beside them is shared by all.
file(GLOB tests CONFIGURE_DEPENDS tests/native/test_*.c)
file(GLOB support CONFIGURE_DEPENDS tests/native/*.c)
list(FILTER support EXCLUDE REGEX "/test_[^/]*$")
add_library(test_support STATIC ${support} ${PROJECT_BINARY_DIR}/empty.c)
target_link_libraries(test_support PUBLIC layer_cli)
target_include_directories(test_support PUBLIC tests/native)
target_compile_definitions(test_support PUBLIC PLUMB_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                                               PLUMB_COMMAND="${PROJECT_BINARY_DIR}/plumb")

# A test_pinned_* holds results that every build must reproduce, so `make test` runs it as wasm too.
add_custom_target(pinned_tests)

enable_testing()
foreach(source IN LISTS tests)
  get_filename_component(name ${source} NAME_WE)
  add_program(${name} ${source} test_support)
  add_test(NAME ${name} COMMAND ${name})
  if(name MATCHES "^test_cli" AND main)
    add_dependencies(${name} plumb)
  elseif(name MATCHES "^test_pinned")
    add_dependencies(pinned_tests ${name})
  endif()
endforeach()

file(GLOB fuzz_targets CONFIGURE_DEPENDS tests/fuzz/fuzz_*.c)
foreach(source IN LISTS fuzz_targets)
  string(REGEX REPLACE ".*/fuzz_(.*)\\.c$" "\\1" name ${source})
  add_program(test_fuzz_${name} "${source};tests/fuzz/fuzz.c;tests/fuzz/rerun.c" test_support)
  target_compile_definitions(test_fuzz_${name} PRIVATE FUZZ_TARGET="${name}")
  add_test(NAME test_fuzz_${name} COMMAND test_fuzz_${name})
  if(PLUMB_FLAVOUR STREQUAL fuzzed)
    add_program(fuzz_${name} "${source};tests/fuzz/fuzz.c" test_support -fsanitize=fuzzer)
  endif()
endforeach()

add_custom_target(benchmarks)
file(GLOB benchmarks CONFIGURE_DEPENDS bench/bench_*.c)
foreach(source IN LISTS benchmarks)
  get_filename_component(name ${source} NAME_WE)
  add_program(${name} ${source} test_support)
  add_dependencies(benchmarks ${name})
endforeach()
