# CPack reads this for each kind of package, to learn which components it holds.
if(CPACK_GENERATOR STREQUAL DEB)
  set(components game debian)
else()
  set(components game fonts libraries)
endif()

list(GET CPACK_INSTALL_CMAKE_PROJECTS 0 build)
set(CPACK_INSTALL_CMAKE_PROJECTS)
foreach(component IN LISTS components)
  list(APPEND CPACK_INSTALL_CMAKE_PROJECTS ${build} Perennial ${component} /)
endforeach()
