# Writes embedded_files.c, the tables of base/embedded.h, from the files TEMPLATES, TRIALS and
# ASSETS.
cmake_minimum_required(VERSION 3.20)

# Appends the table embedded_<kind>s. A file is named by its path in `directory`, less whatever
# matches the pattern `suffix`.
function(append_table kind files directory suffix)
  set(names "")
  foreach(file IN LISTS files)
    file(RELATIVE_PATH name ${directory} ${file})
    string(REGEX REPLACE "(.)${suffix}$" "\\1" name "${name}")
    if(name IN_LIST names)
      message(FATAL_ERROR "${file} and ${file_of_${name}} have the same name")
    endif()
    list(APPEND names "${name}")
    set("file_of_${name}" "${file}")
  endforeach()
  list(SORT names)

  string(APPEND source "\nconst EmbeddedFile embedded_${kind}s[] = {\n")
  foreach(name IN LISTS names)
    file(READ "${file_of_${name}}" hex HEX)
    string(HEX "${name}" name)
    string(REGEX REPLACE "(..)" "\\\\x\\1" name "${name}")
    string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${hex}")
    string(LENGTH "${hex}" digits)
    string(APPEND source "{\"${name}\", (const unsigned char *)\"${bytes}\", ${digits} / 2},\n")
  endforeach()
  list(LENGTH names count)
  set(source "${source}{0}};\nconst int embedded_${kind}_count = ${count};\n" PARENT_SCOPE)
endfunction()

set(source "#include \"base/embedded.h\"\n")
append_table(template "${TEMPLATES}" ${ROOT}/templates "${TEMPLATE_SUFFIX}")
append_table(trial "${TRIALS}" ${ROOT}/levels/trials "[.]json")
append_table(asset "${ASSETS}" ${ROOT}/assets "")
append_table(arena "${ARENAS}" ${ROOT}/levels/guardians "[.]json")
file(WRITE embedded_files.c "${source}")
