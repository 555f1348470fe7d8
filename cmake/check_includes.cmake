# Fails if one of FILES, in LAYER, includes a header from outside the VISIBLE layers.

list(JOIN VISIBLE "|" allowed)
foreach(file IN LISTS FILES)
  file(STRINGS ${file} includes REGEX "^#include")
  foreach(line IN LISTS includes)
    if(line MATCHES "^#include \"" AND NOT line MATCHES "^#include \"(${allowed})/[^.]")
      message(FATAL_ERROR "${file}: ${line}\n${LAYER} may include only \"(${allowed})/file.h\", "
                          "and libraries as <file.h>")
    elseif(line MATCHES "^#include <emscripten" AND NOT LAYER STREQUAL browser)
      message(FATAL_ERROR "${file}: ${line}\nOnly the browser layer may see Emscripten")
    endif()
  endforeach()
endforeach()
file(TOUCH ${LAYER}.checked)
