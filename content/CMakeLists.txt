perennial_library(perennial_content .)
target_link_libraries(perennial_content PUBLIC perennial_engine)

# Levels and replays depend on every bit of Box2D's arithmetic. The system's library agrees with the
# pinned source only on x86-64: elsewhere it is built with fused multiply-adds.
option(PERENNIAL_BOX2D_FROM_SOURCE "Build Box2D from source even where the system's would do" OFF)
if(NOT PERENNIAL_BOX2D_FROM_SOURCE AND CMAKE_SYSTEM_PROCESSOR MATCHES "^(x86_64|AMD64|amd64)$"
   AND CMAKE_SIZEOF_VOID_P EQUAL 8)
  find_package(box2d 2.4.1 EXACT QUIET CONFIG)
endif()
if(TARGET box2d::box2d)
  target_link_libraries(perennial_content PRIVATE box2d::box2d)
else()
  include(FetchContent)
  # SOURCE_SUBDIR names a folder with no CMakeLists.txt, which keeps Box2D's testbed, unit tests and
  # install rules out of this build.
  FetchContent_Declare(box2d
    GIT_REPOSITORY https://github.com/erincatto/box2d.git
    GIT_TAG v2.4.1
    GIT_SHALLOW ON
    SOURCE_SUBDIR include)
  FetchContent_MakeAvailable(box2d)
  file(GLOB_RECURSE box2d_sources ${box2d_SOURCE_DIR}/src/*.cpp)
  add_library(perennial_box2d STATIC ${box2d_sources})
  target_include_directories(perennial_box2d SYSTEM PUBLIC ${box2d_SOURCE_DIR}/include)
  target_include_directories(perennial_box2d PRIVATE ${box2d_SOURCE_DIR}/src)
  target_compile_options(perennial_box2d PRIVATE -ffp-contract=off)
  target_link_libraries(perennial_content PRIVATE perennial_box2d)
endif()
