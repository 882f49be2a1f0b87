# Links OBJECTS and LIBRARY into the program OUTPUT, in the current folder, and reports its memory.
# The labels go beside the program, for tests and debuggers.
cmake_minimum_required(VERSION 3.21)
include("${CMAKE_CURRENT_LIST_DIR}/../small/memory.cmake")

# In decimal: $0800 and $D000.
set(variables_start 2048)
set(memory_end 53248)

function(link first)
  execute_process(COMMAND "${LD65}" -C "${CMAKE_CURRENT_LIST_DIR}/program.cfg" -D FIRST=${first}
                          --force-import start -m map.txt -Ln labels.txt -o image.bin ${OBJECTS}
                          "${LIBRARY}" none.lib
                  RESULT_VARIABLE failed ERROR_VARIABLE errors)
  set(failed ${failed} PARENT_SCOPE)
  set(errors "${errors}" PARENT_SCOPE)
endfunction()

# The sizes of the image and of the variables, and a part for each file that adds to them.
function(measure)
  set(image 0)
  set(variables 0)
  set(parts "")
  file(STRINGS map.txt lines REGEX "\\.o\\)?:$|Offs=")
  foreach(line IN LISTS lines ITEMS "end.o:")
    if(line MATCHES "([^/(]+)\\.o\\)?:$")
      if(size)
        list(APPEND parts "${size} ${part}")
      endif()
      string(REGEX REPLACE "^baked-(.*)\\.[cs]$" "\\1" part "${CMAKE_MATCH_1}")
      string(REPLACE "-" "/" part "${part}")
      set(size 0)
    elseif(line MATCHES " (CODE|RODATA|DATA|BSS|ALIGNED) .*Size=([0-9A-F]+)")
      set(bytes 0x${CMAKE_MATCH_2})
      math(EXPR size "${size} + ${bytes}")
      if(CMAKE_MATCH_1 MATCHES "BSS|ALIGNED")
        math(EXPR variables "${variables} + ${bytes}")
      else()
        math(EXPR image "${image} + ${bytes}")
      endif()
    endif()
  endforeach()
  foreach(result IN ITEMS image variables parts)
    set(${result} "${${result}}" PARENT_SCOPE)
  endforeach()
endfunction()

file(REMOVE map.txt "${OUTPUT}")
link(${variables_start})
if(failed AND NOT errors MATCHES "overflow")
  message(FATAL_ERROR "${errors}")
endif()
measure()

math(EXPR first "${variables_start} + ${variables}")
math(EXPR end "${first} + ${image}")
math(EXPR used "${end} - ${variables_start}")
math(EXPR room "${memory_end} - ${variables_start}")
cmake_path(GET OUTPUT FILENAME program)
report_memory(PROGRAM ${program} AREAS "${used} ${room} memory" PARTS ${parts})

# A warning is an error. One says that a jmp (...) would go astray, as a 6502's does at a page's end.
link(${first})
if(failed OR errors)
  message(FATAL_ERROR "${errors}")
endif()
file(STRINGS labels.txt start REGEX " \\.start$" LIMIT_COUNT 1)
string(REGEX REPLACE "al 00([0-9A-F]+) .*" "$\\1" start "${start}")
execute_process(COMMAND "${CA65}" -I "${RUNTIME}" -D FIRST=${first} -D END=${end} -D START=${start}
                        --bin-include-dir . -o loader.o "${CMAKE_CURRENT_LIST_DIR}/loader.s"
                COMMAND_ERROR_IS_FATAL ANY)
file(WRITE loader.cfg "MEMORY { ALL: start = 0, size = $10000; } SEGMENTS { CODE: load = ALL; }\n")
execute_process(COMMAND "${LD65}" -C loader.cfg -o program.xex loader.o COMMAND_ERROR_IS_FATAL ANY)
cmake_path(REPLACE_EXTENSION OUTPUT LAST_ONLY .labels OUTPUT_VARIABLE labels)
file(COPY_FILE labels.txt "${labels}")
file(COPY_FILE program.xex "${OUTPUT}")
