# Writes embedded_files.c, the tables of base/embedded.h, from the files TEMPLATES, TRIALS and
# ASSETS.
cmake_minimum_required(VERSION 4.4)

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

  set(rows "")
  foreach(name IN LISTS names)
    # The hash makes the source change with the file, for compiler caches that overlook #embed.
    file(MD5 "${file_of_${name}}" hash)
    string(HEX "${name}" escaped)
    string(REGEX REPLACE "(..)" "\\\\x\\1" escaped "${escaped}")
    list(FIND names "${name}" index)
    set(array ${kind}_${index}_${hash})
    string(APPEND source "static const unsigned char ${array}[] = {\n"
                         "#embed \"${file_of_${name}}\" suffix(,)\n0};\n")
    string(APPEND rows "{\"${escaped}\", ${array}, sizeof ${array} - 1},\n")
  endforeach()
  string(APPEND source "const EmbeddedFile embedded_${kind}s[] = {\n${rows}")
  list(LENGTH names count)
  set(source "${source}{0}};\nconst int embedded_${kind}_count = ${count};\n" PARENT_SCOPE)
endfunction()

set(source "#include \"base/embedded.h\"\n")
append_table(template "${TEMPLATES}" ${ROOT}/templates "${TEMPLATE_SUFFIX}")
append_table(trial "${TRIALS}" ${ROOT}/levels/trials "[.]json")
append_table(asset "${ASSETS}" ${ROOT}/assets "")
append_table(arena "${ARENAS}" ${ROOT}/levels/guardians "[.]json")
file(WRITE embedded_files.c "${source}")
