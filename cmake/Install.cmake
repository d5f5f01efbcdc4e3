# Installs the library, its headers, and the files that find_package and pkg-config read. The tree can be moved.

include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set(config_dir "${CMAKE_INSTALL_LIBDIR}/cmake/Invar")
configure_package_config_file(cmake/InvarConfig.cmake.in "${PROJECT_BINARY_DIR}/package/InvarConfig.cmake"
  INSTALL_DESTINATION "${config_dir}" PATH_VARS CMAKE_INSTALL_LIBDIR CMAKE_INSTALL_INCLUDEDIR)
write_basic_package_version_file("${PROJECT_BINARY_DIR}/package/InvarConfigVersion.cmake" COMPATIBILITY SameMajorVersion)
file(RELATIVE_PATH pc_to_headers "${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig" "${CMAKE_INSTALL_FULL_INCLUDEDIR}")
list(JOIN INVAR_DENSE_LINK_ITEMS " " pc_dense_libraries)
foreach(package invar invar-blas invar-rt)
  configure_file(cmake/${package}.pc.in "${PROJECT_BINARY_DIR}/package/${package}.pc" @ONLY)
  install(FILES "${PROJECT_BINARY_DIR}/package/${package}.pc" DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig")
endforeach()

install(PROGRAMS "${INVAR_LIBRARY_DIR}/${INVAR_SONAME}" "${INVAR_LIBRARY_DIR}/libinvar.so"
  DESTINATION "${CMAKE_INSTALL_LIBDIR}")
install(FILES include/invar.h include/invar.hpp DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
install(DIRECTORY include/invar DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
install(FILES "${PROJECT_BINARY_DIR}/package/InvarConfig.cmake" "${PROJECT_BINARY_DIR}/package/InvarConfigVersion.cmake"
  cmake/Fortran.cmake DESTINATION "${config_dir}")
install(TARGETS invar_blas invar_rt LIBRARY DESTINATION "${CMAKE_INSTALL_LIBDIR}")
install(DIRECTORY "${INVAR_SYSTEM_HEADERS}/" DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}/invar/mkl")
