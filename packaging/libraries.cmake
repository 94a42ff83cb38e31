# Finds each library, or else builds its pinned release from source. The releases are those of
# Debian 12, so that its source packages can stand in for them: see debian-sources.
include(CMakeDependentOption)
include(FetchContent)
if(POLICY CMP0135)
  cmake_policy(SET CMP0135 NEW)  # Downloaded files are dated when they are unpacked.
endif()
cmake_dependent_option(PERENNIAL_SYSTEM_LIBRARIES "Use the libraries that are installed" ON
  "NOT CMAKE_CROSSCOMPILING" OFF)
set(PERENNIAL_SOURCES "" CACHE PATH "A folder with each library's source, to use with no download")

# Makes the target NAME::NAME from an installed libNAME and NAME.h, if both are there.
function(find_plain_library name)
  find_library(PERENNIAL_${name}_LIBRARY ${name})
  find_path(PERENNIAL_${name}_HEADERS ${name}.h)
  if(PERENNIAL_${name}_LIBRARY AND PERENNIAL_${name}_HEADERS)
    add_library(${name}::${name} UNKNOWN IMPORTED)
    set_target_properties(${name}::${name} PROPERTIES IMPORTED_LOCATION ${PERENNIAL_${name}_LIBRARY}
      INTERFACE_INCLUDE_DIRECTORIES ${PERENNIAL_${name}_HEADERS})
  endif()
endfunction()

if(EMSCRIPTEN)
  # Threads need shared memory, which needs headers that a plain host does not send.
  add_library(Threads::Threads INTERFACE IMPORTED)
else()
  find_package(Threads REQUIRED)
endif()
if(PERENNIAL_SYSTEM_LIBRARIES)
  find_package(PkgConfig QUIET)
  find_package(fmt QUIET)
  find_package(nlohmann_json 3.11 QUIET)
  find_package(CLI11 QUIET)
  find_package(pugixml QUIET)
  find_plain_library(csv)
  if(PKG_CONFIG_FOUND)
    pkg_check_modules(utf8proc QUIET IMPORTED_TARGET libutf8proc)
    pkg_check_modules(qrcodegen QUIET IMPORTED_TARGET qrcodegencpp)
    pkg_check_modules(sodium QUIET IMPORTED_TARGET libsodium)
    pkg_check_modules(enet QUIET IMPORTED_TARGET libenet)
  endif()
  # Its own CMake package insists on finding the stand-alone server too.
  find_plain_library(civetweb)
  # Levels and replays depend on every bit of Box2D's arithmetic. The system's library agrees with
  # the pinned source only on x86-64: elsewhere it is built with fused multiply-adds.
  if(CMAKE_SYSTEM_PROCESSOR MATCHES "^(x86_64|AMD64|amd64)$" AND CMAKE_SIZEOF_VOID_P EQUAL 8)
    find_package(box2d 2.4.1 EXACT QUIET CONFIG)
  endif()
  if(PERENNIAL_WINDOW)
    foreach(package SDL2 SDL2_image SDL2_mixer SDL2_ttf)
      find_package(${package} QUIET)
    endforeach()
    find_package(GIF 5.1 QUIET)
    find_package(SQLite3 3.38 QUIET)  # The profile's migrations use its JSON operators.
  endif()
endif()

# Sets `source` to the release's folder, and has its licence file installed with the game.
macro(fetch_release name licence)
  enable_language(C)
  string(TOUPPER ${name} shouted)
  if(PERENNIAL_SOURCES)
    set(FETCHCONTENT_SOURCE_DIR_${shouted} ${PERENNIAL_SOURCES}/${name})
  endif()
  # A folder that is not there keeps the release's own tests, samples and install rules out.
  FetchContent_Declare(${name} ${ARGN} SOURCE_SUBDIR none)
  FetchContent_MakeAvailable(${name})
  set(source ${${name}_SOURCE_DIR})
  if(NOT "${licence}" STREQUAL "")
    configure_file(${source}/${licence} ${PROJECT_BINARY_DIR}/licences/${name}.txt COPYONLY)
    install(FILES ${source}/${licence} DESTINATION ${CMAKE_INSTALL_DOCDIR}/licences RENAME ${name}.txt)
  endif()
endmacro()

macro(fetch_from_github name licence repository tag)
  fetch_release(${name} ${licence} GIT_REPOSITORY https://github.com/${repository}.git GIT_TAG ${tag}
    GIT_SHALLOW ON GIT_SUBMODULES "")
endmacro()

# Defines `alias` from the files in `source` that match the patterns; with none, it is headers only.
function(library_from_source name alias headers)
  list(TRANSFORM ARGN PREPEND ${source}/ OUTPUT_VARIABLE patterns)
  if(patterns)
    file(GLOB files ${patterns})
    add_library(${name} STATIC ${files})
    set_target_properties(${name} PROPERTIES UNITY_BUILD OFF)
    target_include_directories(${name} SYSTEM PUBLIC ${source}/${headers})
  else()
    add_library(${name} INTERFACE)
    target_include_directories(${name} SYSTEM INTERFACE ${source}/${headers})
  endif()
  add_library(${alias} ALIAS ${name})
endfunction()

# For the two that need their own CMakeLists.txt. The arguments are its options.
function(build_release name)
  set(CMAKE_POLICY_DEFAULT_CMP0077 NEW)
  set(CMAKE_UNITY_BUILD OFF)
  while(ARGN)
    list(POP_FRONT ARGN option value)
    set(${option} ${value} CACHE BOOL "" FORCE)
  endwhile()
  add_subdirectory(${source} ${PROJECT_BINARY_DIR}/libraries/${name} EXCLUDE_FROM_ALL)
endfunction()

if(NOT TARGET fmt::fmt)
  fetch_from_github(fmt LICENSE.rst fmtlib/fmt 9.1.0)
  library_from_source(fmt fmt::fmt include src/format.cc)
endif()
if(NOT TARGET nlohmann_json::nlohmann_json)
  fetch_from_github(json LICENSE.MIT nlohmann/json v3.11.2)
  library_from_source(json nlohmann_json::nlohmann_json include)
endif()
if(NOT TARGET CLI11::CLI11)
  fetch_from_github(cli11 LICENSE CLIUtils/CLI11 v2.1.2)
  library_from_source(cli11 CLI11::CLI11 include)
endif()
if(NOT TARGET PkgConfig::utf8proc)
  fetch_from_github(utf8proc LICENSE.md JuliaStrings/utf8proc v2.8.0)
  library_from_source(utf8proc PkgConfig::utf8proc . utf8proc.c)
  target_compile_definitions(utf8proc PUBLIC UTF8PROC_STATIC)
endif()
if(NOT TARGET pugixml::pugixml)
  fetch_from_github(pugixml LICENSE.md zeux/pugixml v1.13)
  library_from_source(pugixml pugixml::pugixml src src/pugixml.cpp)
endif()
if(NOT TARGET PkgConfig::qrcodegen)
  fetch_from_github(qrcodegen Readme.markdown nayuki/QR-Code-generator v1.8.0)
  library_from_source(qrcodegen PkgConfig::qrcodegen cpp cpp/qrcodegen.cpp)
endif()
if(NOT TARGET csv::csv)
  # Its repository has no tags, so a commit of version 3.0.3 is pinned.
  fetch_release(csv COPYING.LESSER GIT_REPOSITORY https://github.com/rgamble/libcsv.git
    GIT_TAG 6e750805f54f81a26470486d6ed79efaf7d13805)
  library_from_source(csv csv::csv . libcsv.c)
endif()
if(NOT TARGET box2d::box2d)
  fetch_from_github(box2d LICENSE erincatto/box2d v2.4.1)
  library_from_source(pinned_box2d box2d::box2d include src/*/*.cpp)
  target_include_directories(pinned_box2d PRIVATE ${source}/src)
  target_compile_options(pinned_box2d PRIVATE -ffp-contract=off)
endif()

if(NOT TARGET PkgConfig::sodium)
  fetch_from_github(sodium LICENSE jedisct1/libsodium 1.0.18-RELEASE)
  configure_file(${source}/builds/msvc/version.h ${PROJECT_BINARY_DIR}/sodium/sodium/version.h COPYONLY)
  # The portable versions of what the game calls, and of what sodium_init sets up.
  set(source ${source}/src/libsodium)
  library_from_source(sodium PkgConfig::sodium include sodium/core.c sodium/runtime.c sodium/utils.c
    randombytes/randombytes.c randombytes/sysrandom/*.c crypto_verify/*/*.c
    crypto_aead/chacha20poly1305/*/*.c crypto_generichash/*.c crypto_generichash/blake2b/ref/*-ref.c
    crypto_generichash/blake2b/ref/generichash_blake2b.c crypto_onetimeauth/poly1305/*.c
    crypto_onetimeauth/poly1305/donna/*.c crypto_stream/chacha20/*.c crypto_stream/chacha20/ref/*.c
    crypto_stream/salsa20/*.c crypto_stream/salsa20/ref/*.c crypto_core/salsa/ref/*.c
    crypto_pwhash/argon2/argon2-core.c crypto_pwhash/argon2/argon2-fill-block-ref.c
    crypto_pwhash/argon2/blake2b-long.c crypto_scalarmult/curve25519/*.c
    crypto_scalarmult/curve25519/ref10/*.c crypto_core/ed25519/ref10/*.c)
  target_include_directories(sodium SYSTEM PUBLIC ${PROJECT_BINARY_DIR}/sodium ${source}/include/sodium)
  target_compile_definitions(sodium PUBLIC SODIUM_STATIC PRIVATE CONFIGURED)
endif()
# A browser can only join, by its own WebSocket.
if(NOT TARGET PkgConfig::enet AND NOT EMSCRIPTEN)
  fetch_from_github(enet LICENSE lsalzman/enet v1.3.17)
  library_from_source(enet PkgConfig::enet include *.c)
  target_compile_definitions(enet PRIVATE HAS_SOCKLEN_T HAS_FCNTL HAS_POLL HAS_GETADDRINFO
    HAS_GETNAMEINFO HAS_INET_PTON HAS_INET_NTOP HAS_MSGHDR_FLAGS)
  target_link_libraries(enet PUBLIC "$<$<BOOL:${WIN32}>:ws2_32;winmm>")
endif()
if(NOT TARGET civetweb::civetweb AND NOT EMSCRIPTEN)
  fetch_from_github(civetweb LICENSE.md civetweb/civetweb v1.15)
  library_from_source(civetweb civetweb::civetweb include src/civetweb.c)
  target_compile_definitions(civetweb PRIVATE USE_WEBSOCKET NO_SSL NO_CGI)
  target_link_libraries(civetweb PRIVATE Threads::Threads $<$<BOOL:${WIN32}>:ws2_32>)
endif()

if(NOT PERENNIAL_WINDOW)
  return()
endif()

if(NOT TARGET SDL2::SDL2)
  fetch_from_github(sdl2 LICENSE.txt libsdl-org/SDL release-2.26.5)
  if(EMSCRIPTEN)
    # Its C library has all these, and asking for each would take minutes.
    foreach(name ACOS ASIN ATAN ATAN2 CEIL COPYSIGN COS EXP FABS FLOOR FMOD LOG LOG10 LROUND POW ROUND
        SCALBN SIN SQRT TAN TRUNC)
      set(HAVE_${name} 1 CACHE INTERNAL "")
      set(HAVE_${name}F 1 CACHE INTERNAL "")
    endforeach()
    foreach(name ABS ATOF ATOI BCOPY BSEARCH CALLOC FREE FSEEKO GETENV INDEX MALLOC MEMCMP MEMCPY
        MEMMOVE MEMSET NANOSLEEP PUTENV QSORT REALLOC RINDEX SETENV SSCANF STRCASECMP STRCHR STRCMP
        STRLCAT STRLCPY STRLEN STRNCASECMP STRNCMP STRRCHR STRSTR STRTOD STRTOK_R STRTOL STRTOLL
        STRTOUL STRTOULL SYSCONF UNSETENV VSNPRINTF VSSCANF WCSCASECMP WCSCMP WCSDUP WCSLEN
        WCSNCASECMP WCSNCMP WCSSTR CTYPE_H FLOAT_H INTTYPES_H LIMITS_H MALLOC_H MATH_H MEMORY_H
        SIGNAL_H STDARG_H STDDEF_H STDINT_H STDIO_H STDLIB_H STRINGS_H STRING_H SYS_TYPES_H WCHAR_H)
      set(HAVE_${name} 1 CACHE INTERNAL "")
    endforeach()
  endif()
  build_release(sdl2 SDL_SHARED OFF SDL_STATIC ON SDL_TEST OFF SDL2_DISABLE_INSTALL ON)
  target_compile_definitions(SDL2-static INTERFACE SDL_MAIN_HANDLED)
endif()
# SDL reads only SVG and writes only PNG for the game, which makes all its own sound, so it needs no codec.
if(NOT TARGET SDL2_image::SDL2_image)
  fetch_from_github(sdl2_image LICENSE.txt libsdl-org/SDL_image release-2.6.3)
  library_from_source(sdl2_image SDL2_image::SDL2_image . IMG*.c)
  # Without USE_STBIMAGE it leaves out its own PNG writer, in favour of libpng.
  target_compile_definitions(sdl2_image PRIVATE LOAD_SVG USE_STBIMAGE SDL_IMAGE_SAVE_JPG=0)
  target_link_libraries(sdl2_image PRIVATE SDL2::SDL2)
endif()
if(NOT TARGET SDL2_mixer::SDL2_mixer)
  fetch_from_github(sdl2_mixer LICENSE.txt libsdl-org/SDL_mixer release-2.6.2)
  library_from_source(sdl2_mixer SDL2_mixer::SDL2_mixer include src/*.c src/codecs/*.c)
  target_include_directories(sdl2_mixer PRIVATE ${source}/src ${source}/src/codecs)
  target_link_libraries(sdl2_mixer PRIVATE SDL2::SDL2)
endif()
if(NOT TARGET SDL2_ttf::SDL2_ttf)
  fetch_from_github(freetype docs/FTL.TXT freetype/freetype VER-2-12-1)
  build_release(freetype FT_DISABLE_ZLIB ON FT_DISABLE_BZIP2 ON FT_DISABLE_PNG ON
    FT_DISABLE_HARFBUZZ ON FT_DISABLE_BROTLI ON)
  fetch_from_github(sdl2_ttf LICENSE.txt libsdl-org/SDL_ttf release-2.20.1)
  library_from_source(sdl2_ttf SDL2_ttf::SDL2_ttf . SDL_ttf.c)
  target_link_libraries(sdl2_ttf PRIVATE SDL2::SDL2 freetype)
endif()
if(NOT TARGET GIF::GIF)
  fetch_release(giflib COPYING
    URL https://downloads.sourceforge.net/project/giflib/giflib-5.2.1.tar.gz
    URL_HASH SHA256=31da5562f44c5f15d63340a09a4fd62b48c45620cd302f77a6d9acf0077879bd)
  library_from_source(giflib GIF::GIF . egif_lib.c dgif_lib.c gifalloc.c gif_err.c gif_hash.c
    openbsd-reallocarray.c)
endif()
if(NOT TARGET SQLite::SQLite3)
  # In the public domain, so it has no licence file.
  fetch_release(sqlite "" URL https://www.sqlite.org/2022/sqlite-amalgamation-3400100.zip)
  library_from_source(sqlite SQLite::SQLite3 . sqlite3.c)
  target_compile_definitions(sqlite PRIVATE SQLITE_OMIT_LOAD_EXTENSION)
  if(EMSCRIPTEN)
    # With no write-ahead log, the profile is one whole file after every change.
    target_compile_definitions(sqlite PRIVATE SQLITE_OMIT_WAL SQLITE_THREADSAFE=0
      SQLITE_OMIT_DEPRECATED SQLITE_OMIT_SHARED_CACHE SQLITE_TEMP_STORE=3)
  endif()
endif()
