# Stages the art, the sounds and the system's fonts beside the program, and installs that folder.
set(staged ${PROJECT_BINARY_DIR}/assets)

file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.svg *.json *.html *.js)
foreach(file IN LISTS files)
  configure_file(${file} ${staged}/${file} COPYONLY)
endforeach()

set(font_folders /usr/share/fonts /usr/local/share/fonts)
foreach(font Quicksand-Bold Quicksand-Medium DejaVuSans)
  find_file(PERENNIAL_FONT_${font} ${font}.ttf REQUIRED NO_CMAKE_FIND_ROOT_PATH
    PATHS ${font_folders}
    PATH_SUFFIXES truetype/quicksand truetype/dejavu quicksand dejavu dejavu-sans-fonts TTF)
  configure_file(${PERENNIAL_FONT_${font}} ${staged}/fonts/${font}.ttf COPYONLY)
endforeach()

foreach(package fonts-quicksand fonts-dejavu-core)
  find_file(PERENNIAL_LICENCE_${package} copyright NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH
    PATHS /usr/share/doc/${package})
  if(PERENNIAL_LICENCE_${package})
    configure_file(${PERENNIAL_LICENCE_${package}} ${staged}/fonts/${package}.txt COPYONLY)
  else()
    message(WARNING "No licence found for ${package}: set PERENNIAL_LICENCE_${package} before "
      "passing this build on")
  endif()
endforeach()

if(WIN32)
  set(installed assets)
else()
  set(installed ${CMAKE_INSTALL_DATADIR}/perennial)
endif()
install(DIRECTORY ${staged}/ DESTINATION ${installed} PATTERN fonts EXCLUDE PATTERN site EXCLUDE)
install(DIRECTORY ${staged}/fonts DESTINATION ${installed} COMPONENT fonts)

# A host serves the site to phones, once `./run site` has built it.
if(NOT EMSCRIPTEN)
  set(site ${PROJECT_SOURCE_DIR}/build-web/site)
  file(CREATE_LINK ${site} ${staged}/site RESULT ignored SYMBOLIC)
  install(DIRECTORY ${site} DESTINATION ${installed} OPTIONAL)
endif()
