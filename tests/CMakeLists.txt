find_package(Catch2 REQUIRED)
include(Catch)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/(fuzzer|bare_window|delve_tables).cpp$")
if(NOT PERENNIAL_WINDOW)
  list(FILTER sources EXCLUDE REGEX "/tests/(window/|engine/(audio|graphics|input|ui)/|game/(app|profile|screens|session|views)/)")
endif()

add_executable(perennial_tests ${sources})
perennial_group_sources(perennial_tests)
add_dependencies(perennial_tests perennial)
target_link_libraries(perennial_tests PRIVATE perennial_game PkgConfig::enet Catch2::Catch2WithMain)
if(PERENNIAL_WINDOW)
  target_link_libraries(perennial_tests PRIVATE SDL2::SDL2 SDL2_mixer::SDL2_mixer)
endif()
# Tests are mostly assertion macros, which take long to optimise and gain nothing by it.
target_compile_options(perennial_tests PRIVATE -O1)
target_compile_definitions(perennial_tests PRIVATE PERENNIAL_HAS_WINDOW=$<BOOL:${PERENNIAL_WINDOW}>)
set_source_files_properties(support/places.cpp PROPERTIES COMPILE_DEFINITIONS
  "PERENNIAL_SOURCE=\"${PROJECT_SOURCE_DIR}\";PERENNIAL_PROGRAM=\"${PROJECT_BINARY_DIR}/perennial\"")

# Those that play a match in real time mostly wait, so they begin first.
catch_discover_tests(perennial_tests TEST_SPEC "[real-time]" PROPERTIES COST 1000)
catch_discover_tests(perennial_tests TEST_SPEC "~[real-time]~[.]")

add_executable(delve_tables EXCLUDE_FROM_ALL balance/delve_tables.cpp)
target_link_libraries(delve_tables PRIVATE perennial_content)

# The random-input test alone, since a sanitized build of them all is slow.
if(PERENNIAL_WINDOW)
  add_executable(perennial_monkey EXCLUDE_FROM_ALL
    game/app/monkey_test.cpp game/app/player.cpp support/fake_network.cpp support/places.cpp
    support/toys.cpp)
  target_link_libraries(perennial_monkey PRIVATE perennial_game Catch2::Catch2WithMain SDL2::SDL2)

  add_executable(bare_window EXCLUDE_FROM_ALL speed/bare_window.cpp)
  target_link_libraries(bare_window PRIVATE perennial_options SDL2::SDL2)
endif()

if(CMAKE_CXX_FLAGS MATCHES sanitize=thread)
  add_executable(perennial_races game/desktop/thread_jobs_test.cpp)
  target_link_libraries(perennial_races PRIVATE perennial_game Catch2::Catch2WithMain)
endif()

if(CMAKE_CXX_FLAGS MATCHES fuzzer-no-link)
  add_executable(perennial_fuzz fuzz/chat_targets.cpp fuzz/collection_targets.cpp
    fuzz/fuzzer.cpp fuzz/network_targets.cpp fuzz/targets.cpp)
  target_link_libraries(perennial_fuzz PRIVATE perennial_game)
  target_link_options(perennial_fuzz PRIVATE -fsanitize=fuzzer)
endif()
