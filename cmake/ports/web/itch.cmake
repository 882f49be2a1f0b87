# Writes the page PAGE as the zip that itch.io takes, beside it: an index.html, which shows the
# picture alone, and the licences. WORK is a folder for this to use.
cmake_minimum_required(VERSION 3.21)

file(READ "${PAGE}" page)
string(REPLACE "\n<body data-game=" "\n<body class=\"embedded\" data-game=" page "${page}")
file(WRITE "${WORK}/index.html" "${page}")
cmake_path(REPLACE_FILENAME PAGE licences.txt OUTPUT_VARIABLE licences)
file(COPY_FILE "${licences}" "${WORK}/licences.txt")
execute_process(COMMAND "${CMAKE_COMMAND}" -E tar cf page.zip --format=zip index.html licences.txt
                WORKING_DIRECTORY "${WORK}" COMMAND_ERROR_IS_FATAL ANY)
cmake_path(REPLACE_EXTENSION PAGE LAST_ONLY .zip OUTPUT_VARIABLE zip)
file(RENAME "${WORK}/page.zip" "${zip}")
