enable_language(RC)
find_program(RSVG_CONVERT rsvg-convert REQUIRED)
find_program(ICOTOOL icotool REQUIRED)

foreach(size 16 32 48 256)
  add_custom_command(OUTPUT ${size}.png DEPENDS ../perennial.svg
    COMMAND ${RSVG_CONVERT} --width ${size} --output ${size}.png ${PROJECT_SOURCE_DIR}/packaging/perennial.svg)
endforeach()
add_custom_command(OUTPUT perennial.ico DEPENDS 16.png 32.png 48.png 256.png
  COMMAND ${ICOTOOL} --create --output perennial.ico 16.png 32.png 48.png --raw 256.png)
configure_file(perennial.rc.in perennial.rc @ONLY)
set(resources ${CMAKE_CURRENT_BINARY_DIR}/perennial.rc)
set_source_files_properties(${resources} PROPERTIES
  OBJECT_DEPENDS "${CMAKE_CURRENT_BINARY_DIR}/perennial.ico;${CMAKE_CURRENT_SOURCE_DIR}/perennial.manifest")
add_library(perennial_resources OBJECT ${resources})

# A Windows program either always has a console or never does, so there are two. A terminal tries
# .com before .exe, and Explorer opens the .exe.
add_executable(perennial_console ${PROJECT_SOURCE_DIR}/game/main.cpp)
target_link_libraries(perennial_console PRIVATE perennial_game)
set_target_properties(perennial_console PROPERTIES OUTPUT_NAME perennial SUFFIX .com)
set_target_properties(perennial PROPERTIES WIN32_EXECUTABLE ON)
foreach(program perennial perennial_console)
  target_sources(${program} PRIVATE $<TARGET_OBJECTS:perennial_resources>)
  target_link_options(${program} PRIVATE -static -s)
endforeach()

install(TARGETS perennial_console)
install(FILES README.txt ${PROJECT_SOURCE_DIR}/CHANGELOG.md DESTINATION .)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION . PATTERN take EXCLUDE)
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION . RENAME LICENSE.txt)
find_file(PERENNIAL_LICENCE_mingw copyright REQUIRED NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH
  PATHS /usr/share/doc/mingw-w64-common)
install(FILES ${PERENNIAL_LICENCE_mingw} DESTINATION licences RENAME mingw-w64.txt)
