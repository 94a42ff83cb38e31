# The component `game` is in every package. `fonts` and `libraries` are for the .tar.gz, where the
# .deb has dependencies instead, and `debian` is what only a .deb needs.
set(data ${CMAKE_INSTALL_DATADIR})

# The desktop entry is what makes perennial:// links open the game.
install(FILES perennial.desktop DESTINATION ${data}/applications)
install(FILES games.perennial.Perennial.metainfo.xml DESTINATION ${data}/metainfo)
install(FILES ../perennial.svg DESTINATION ${data}/icons/hicolor/scalable/apps)
install(FILES ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/CHANGELOG.md
  DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION ${CMAKE_INSTALL_DOCDIR} PATTERN take EXCLUDE)

# The program writes its own manual page and completions, so they follow its commands.
set(here ${CMAKE_CURRENT_BINARY_DIR})
add_custom_command(OUTPUT perennial.6.gz perennial.bash perennial.fish _perennial DEPENDS perennial
  COMMAND perennial manual > perennial.6
  COMMAND gzip -9nf perennial.6
  COMMAND perennial completion bash > perennial.bash
  COMMAND perennial completion fish > perennial.fish
  COMMAND perennial completion zsh > _perennial)
add_custom_target(perennial_manuals ALL DEPENDS perennial.6.gz)
install(FILES ${here}/perennial.6.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
install(FILES ${here}/perennial.bash DESTINATION ${data}/bash-completion/completions RENAME perennial)
install(FILES ${here}/perennial.fish DESTINATION ${data}/fish/vendor_completions.d)
install(FILES ${here}/_perennial DESTINATION ${data}/zsh/vendor-completions)

# The licence, with those of the two libraries that are compiled in from their headers.
file(READ ${PROJECT_SOURCE_DIR}/LICENSE notices)
foreach(package libcli11-dev nlohmann-json3-dev)
  if(EXISTS /usr/share/doc/${package}/copyright)
    file(READ /usr/share/doc/${package}/copyright notice)
    string(APPEND notices "\nThe program includes code from ${package}, under these terms.\n\n${notice}")
  endif()
endforeach()
file(WRITE ${here}/copyright "${notices}")
install(FILES ${here}/copyright DESTINATION ${CMAKE_INSTALL_DOCDIR})

# Other distributions seldom have these at the versions that the program is linked with.
set_target_properties(perennial PROPERTIES INSTALL_RPATH "$ORIGIN/../lib/perennial")
foreach(library libbox2d.so.2:libbox2d2 libfmt.so.9:libfmt9 libutf8proc.so.2:libutf8proc2
    libcsv.so.3:libcsv3 libpugixml.so.1:libpugixml1v5 libqrcodegencpp.so.1:libqrcodegencpp1
    libgif.so.7:libgif7 libenet.so.7:libenet7 libsodium.so.23:libsodium23
    libcivetweb.so.1:libcivetweb1)
  string(REPLACE ":" ";" library ${library})
  list(POP_FRONT library name package)
  file(REAL_PATH /usr/lib/${CMAKE_LIBRARY_ARCHITECTURE}/${name} file)
  install(FILES ${file} DESTINATION lib/perennial RENAME ${name} COMPONENT libraries EXCLUDE_FROM_ALL)
  install(FILES /usr/share/doc/${package}/copyright DESTINATION ${CMAKE_INSTALL_DOCDIR}/licences
    RENAME ${package}.txt COMPONENT libraries EXCLUDE_FROM_ALL)
endforeach()

string(TIMESTAMP built_at "%a, %d %b %Y %H:%M:%S +0000" UTC)
configure_file(changelog.in changelog @ONLY)
install(CODE "execute_process(COMMAND gzip -9nkf \"${here}/changelog\")" COMPONENT debian EXCLUDE_FROM_ALL)
install(FILES ${here}/changelog.gz DESTINATION ${CMAKE_INSTALL_DOCDIR} COMPONENT debian EXCLUDE_FROM_ALL)
foreach(font quicksand/Quicksand-Bold quicksand/Quicksand-Medium dejavu/DejaVuSans)
  cmake_path(GET font FILENAME name)
  file(CREATE_LINK ../../fonts/truetype/${font}.ttf ${here}/${name}.ttf SYMBOLIC)
  install(FILES ${here}/${name}.ttf DESTINATION ${data}/perennial/fonts COMPONENT debian EXCLUDE_FROM_ALL)
endforeach()
