cmake_minimum_required(VERSION 3.21)
project(Perennial VERSION 2.0.0 LANGUAGES CXX)

option(PERENNIAL_WINDOW "Build the game's window; OFF needs neither SDL nor SQLite" ON)
option(PERENNIAL_TESTS "Build the tests" ON)
option(PERENNIAL_WERROR "Treat warnings as errors" OFF)
option(PERENNIAL_LARGE_UNITY "Compile many folders as one: faster from nothing, slower after an edit"
  $ENV{PERENNIAL_LARGE_UNITY})

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
# Programs find the staged assets beside them.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

if(WIN32)
  # Everything lies beside the program, in a folder that runs wherever it is unpacked.
  set(CMAKE_INSTALL_BINDIR .)
  set(CMAKE_INSTALL_DOCDIR .)
else()
  set(CMAKE_INSTALL_DOCDIR share/doc/perennial)
endif()
include(GNUInstallDirs)
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME game)

find_program(CCACHE ccache)
if(CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
  set(CMAKE_C_COMPILER_LAUNCHER ${CCACHE})
  set(CMAKE_CXX_COMPILER_LAUNCHER ${CCACHE})
endif()

include(packaging/libraries.cmake)

add_library(perennial_options INTERFACE)
target_include_directories(perennial_options INTERFACE ${PROJECT_SOURCE_DIR})
target_compile_options(perennial_options INTERFACE
  # A fused multiply-add rounds differently, which would change levels on some processors.
  -ffp-contract=off
  -Wall -Wextra -Wconversion -Wpedantic
  # Indices are ints. Clang counts that under -Wconversion, and GCC does not.
  -Wno-sign-conversion
  # GCC takes the sources of a unity build for headers, in which a local type would be a mistake.
  $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>
  # Sizes and indices are often 64-bit numbers, and WebAssembly's size_t has 32 bits.
  $<$<BOOL:${EMSCRIPTEN}>:-Wno-shorten-64-to-32>
  $<$<BOOL:${PERENNIAL_WERROR}>:-Werror>)

# In a unity build, the sources of a folder are compiled as one, and read the libraries' headers once.
# A large one joins up to 64 sources, from within one of the groups that .ci/lint reads as one.
function(perennial_group_sources target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
  get_target_property(sources ${target} SOURCES)
  foreach(source IN LISTS sources)
    cmake_path(ABSOLUTE_PATH source)
    cmake_path(GET source PARENT_PATH folder)
    cmake_path(RELATIVE_PATH folder BASE_DIRECTORY ${PROJECT_SOURCE_DIR})
    if(PERENNIAL_LARGE_UNITY)
      string(REGEX MATCH "^(game/views|tests/(game|window)|[a-z]+)" area ${folder})
      if(folder MATCHES "^game/(app|desktop|profile|screens|session|web)")
        set(area game/screens)
      endif()
      list(APPEND in_${area} ${source})
      list(LENGTH in_${area} count)
      math(EXPR part "(${count} - 1) / 64")
      set(folder ${area}/${part})
    endif()
    string(MAKE_C_IDENTIFIER ${folder} group)
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
  endforeach()
endfunction()

# A static library of every source under the given folders.
function(perennial_library name)
  list(TRANSFORM ARGN APPEND "/*.cpp" OUTPUT_VARIABLE patterns)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${patterns})
  add_library(${name} STATIC ${sources})
  target_link_libraries(${name} PUBLIC perennial_options)
  perennial_group_sources(${name})
endfunction()

add_subdirectory(engine)
add_subdirectory(content)
add_subdirectory(game)
if(PERENNIAL_WINDOW)
  # Its own build folder is kept apart from the one that it stages.
  add_subdirectory(assets assets-build)
  add_subdirectory(packaging)
endif()
if(PERENNIAL_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
