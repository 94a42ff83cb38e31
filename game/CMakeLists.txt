perennial_library(perennial_game cli disk jobs net sharing)
target_link_libraries(perennial_game PUBLIC perennial_content PRIVATE CLI11::CLI11 csv::csv
  PkgConfig::qrcodegen PkgConfig::sodium)

if(EMSCRIPTEN)
  target_sources(perennial_game PRIVATE sockets/browser_network.cpp)
  target_link_libraries(perennial_game PRIVATE websocket.js)
else()
  # Apart, since Windows' socket headers define names that the rest of the game uses.
  perennial_library(perennial_sockets sockets/desktop)
  target_link_libraries(perennial_sockets PUBLIC perennial_engine PkgConfig::enet
    PRIVATE PkgConfig::sodium civetweb::civetweb)
  target_link_libraries(perennial_game PRIVATE perennial_sockets)
endif()
target_compile_definitions(perennial_game PRIVATE PERENNIAL_VERSION="${PROJECT_VERSION}"
  PERENNIAL_TOOLCHAIN="${CMAKE_CXX_COMPILER_ID} ${CMAKE_CXX_COMPILER_VERSION}, ${CMAKE_SYSTEM_PROCESSOR}")

if(PERENNIAL_WINDOW)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS
    app/*.cpp profile/*.cpp screens/*.cpp session/*.cpp views/*.cpp web/*.cpp)
  target_sources(perennial_game PRIVATE ${sources})
  target_link_libraries(perennial_game PUBLIC perennial_media SQLite::SQLite3)
elseif(CMAKE_CXX_FLAGS MATCHES fuzzer-no-link)
  # The fuzzers need no window, but one of them reads profiles.
  find_package(SQLite3 3.38 REQUIRED)
  file(GLOB sources CONFIGURE_DEPENDS profile/*.cpp)
  target_sources(perennial_game PRIVATE ${sources})
  target_link_libraries(perennial_game PRIVATE SQLite::SQLite3)
  target_compile_definitions(perennial_game INTERFACE PERENNIAL_FUZZING)
endif()
# cli/window.hpp has two implementations.
if(PERENNIAL_WINDOW AND NOT EMSCRIPTEN)
  file(GLOB sources CONFIGURE_DEPENDS desktop/*.cpp)
  target_sources(perennial_game PRIVATE ${sources})
else()
  target_sources(perennial_game PRIVATE no_window.cpp)
endif()
perennial_group_sources(perennial_game)

set(commit_source ${CMAKE_CURRENT_BINARY_DIR}/build_commit.cpp)
add_custom_target(perennial_commit BYPRODUCTS ${commit_source}
  COMMAND ${CMAKE_COMMAND} -Dsource=${PROJECT_SOURCE_DIR} -Doutput=${commit_source}
    -P ${CMAKE_CURRENT_SOURCE_DIR}/commit.cmake)
target_sources(perennial_game PRIVATE ${commit_source})
add_dependencies(perennial_game perennial_commit)

add_executable(perennial main.cpp)
target_link_libraries(perennial PRIVATE perennial_game)
install(TARGETS perennial)
