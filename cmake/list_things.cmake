# Writes thing_kinds.c and thing_looks.c: the tables of every ThingKind in SOURCES, and of the
# ThingLook that has its name followed by _LOOK.

set(kinds)
foreach(source IN LISTS SOURCES)
  file(STRINGS ${source} lines REGEX "^const ThingKind [A-Z_]+ =")
  string(REGEX MATCHALL "ThingKind [A-Z_]+" found "${lines}")
  list(TRANSFORM found REPLACE "ThingKind " "")
  list(APPEND kinds ${found})
endforeach()
list(SORT kinds)

foreach(kind IN LISTS kinds)
  string(APPEND kind_names "extern const ThingKind ${kind};\n")
  string(APPEND kind_rows "&${kind}, ")
  string(APPEND look_names "extern const ThingLook ${kind}_LOOK;\n")
  string(APPEND look_rows "&${kind}_LOOK, ")
endforeach()

file(WRITE thing_kinds.c "#include \"sim/thing.h\"\n${kind_names}"
                         "const ThingKind *const THING_KINDS[] = {${kind_rows}NULL};\n")
file(WRITE thing_looks.c "#include \"view/thing_look.h\"\n${look_names}"
                         "const ThingLook *const THING_LOOKS[] = {${look_rows}NULL};\n")
