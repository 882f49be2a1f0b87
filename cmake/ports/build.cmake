# Builds one game for one platform. BitplanePorts.cmake runs this with cmake -P.
#
# All of a project's games take turns in the folder WORK, so the engine is compiled once.
cmake_minimum_required(VERSION 3.21)
file(LOCK "${WORK}.lock")

# What is meant for the native build must not reach another compiler, or another make.
foreach(variable IN ITEMS CC CFLAGS CPPFLAGS LDFLAGS MAKEFLAGS MFLAGS MAKELEVEL)
  unset(ENV{${variable}})
endforeach()

if(NOT "$ENV{CMAKE_BUILD_PARALLEL_LEVEL}")
  cmake_host_system_information(RESULT cores QUERY NUMBER_OF_LOGICAL_CORES)
  set(ENV{CMAKE_BUILD_PARALLEL_LEVEL} ${cores})
endif()

# A step that fails has said why.
function(stop_if failed)
  if(failed)
    message(FATAL_ERROR " The game could not be built for the platform '${PLATFORM}'.")
  endif()
endfunction()

# CMake cannot change its compiler or its project, so other settings or another release need a new
# folder. So does a first configuration that failed, since the compiler may have been installed since.
set(project "${CMAKE_CURRENT_LIST_DIR}/${PLATFORM}")
set(settings "${project} ${SETTINGS}")
set(stamp "${WORK}/settings.txt")
if(EXISTS "${stamp}")
  file(READ "${stamp}" last_settings)
endif()
if(NOT last_settings STREQUAL settings)
  file(REMOVE_RECURSE "${WORK}")
  # By itself, the toolchain file names a missing compiler without CMake's other errors after it.
  execute_process(COMMAND "${CMAKE_COMMAND}" ${SETTINGS} -P "${project}/toolchain.cmake"
                  RESULT_VARIABLE failed)
  stop_if("${failed}")
endif()

string(REPLACE " Multi-Config" "" generator "${GENERATOR}")
execute_process(
  COMMAND "${CMAKE_COMMAND}" -S "${project}" -B "${WORK}" -G "${generator}" --log-level=WARNING
          --no-warn-unused-cli "-DCMAKE_MAKE_PROGRAM=${MAKE_PROGRAM}"
          "-DCMAKE_TOOLCHAIN_FILE=${project}/toolchain.cmake" -DCMAKE_BUILD_TYPE=Port
          -DCMAKE_EXPORT_COMPILE_COMMANDS=ON -DCMAKE_RULE_MESSAGES=OFF -DCMAKE_TARGET_MESSAGES=OFF
          "-DORDER=${ORDER}" "-DDESTINATION=${DESTINATION}" ${SETTINGS}
  OUTPUT_QUIET
  RESULT_VARIABLE failed)
stop_if("${failed}")
file(WRITE "${stamp}" "${settings}")

file(MAKE_DIRECTORY "${DESTINATION}")
execute_process(COMMAND "${CMAKE_COMMAND}" --build "${WORK}" RESULT_VARIABLE failed
                OUTPUT_VARIABLE log ERROR_VARIABLE log ECHO_OUTPUT_VARIABLE ECHO_ERROR_VARIABLE)

# The desktop's compiler has accepted the code by now. When cc65 or SDCC does not, it seldom says
# why, unless it stops at one of the names that the subset's headers have for that purpose.
if(failed AND PLATFORM MATCHES "^(atari|zx)$" AND NOT log MATCHES "_is_outside_the_|content_must_"
   AND log MATCHES "\\.[ch][(:][0-9:]+\\)?: (Error|Fatal|error|syntax error)")
  message(FATAL_ERROR " The first error above is probably C that is outside the 8-bit subset:\n"
                      "   a compound literal, such as (bp_rect){0, 0, 8, 8}\n"
                      "   a declaration after a statement, or in a `for`\n"
                      "   a struct that is passed by value, `inline`, `float` or a 64-bit type\n"
                      "   a header of Bitplane's other than <bitplane/bitplane.h>\n"
                      " The manual has the rules, in subset.md.")
endif()
stop_if("${failed}")
