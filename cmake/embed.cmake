# Writes embedded_files.c, the tables of base/embedded.h, from the files TEMPLATES and ASSETS.
cmake_minimum_required(VERSION 3.20)

set(space "[ \t\r\n]*")

# Sets `hex` to a file's bytes, less what only a human reader needs.
function(read_stripped file)
  if(file MATCHES "\\.png$")
    file(READ ${file} hex HEX)
  else()
    file(READ ${file} text)
    string(REGEX REPLACE "${space}(\"([^\"\\\\]|\\\\.)*\"|[][{}:,])${space}" "\\1" text "${text}")
    string(HEX "${text}" hex)
  endif()
  set(hex "${hex}" PARENT_SCOPE)
endfunction()

# Appends the table embedded_<kind>s. A file is named by its path in `directory`, less `suffix`.
function(append_table kind files directory suffix)
  set(names "")
  foreach(file IN LISTS files)
    file(RELATIVE_PATH name ${directory} ${file})
    string(REGEX REPLACE "(.)${suffix}$" "\\1" name "${name}")
    list(APPEND names "${name}")
  endforeach()
  list(SORT names)

  string(APPEND source "\nconst EmbeddedFile embedded_${kind}s[] = {\n")
  foreach(name IN LISTS names)
    read_stripped("${directory}/${name}${suffix}")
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
append_table(template "${TEMPLATES}" ${ROOT}/templates .json)
append_table(asset "${ASSETS}" ${ROOT}/assets "")
file(WRITE embedded_files.c "${source}")
