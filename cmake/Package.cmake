# What find_package(Ebertan) finds.
include(CMakePackageConfigHelpers)

install(EXPORT EbertanTargets NAMESPACE Ebertan:: DESTINATION ${EBERTAN_CMAKE_DIR})
write_basic_package_version_file(${PROJECT_BINARY_DIR}/EbertanConfigVersion.cmake
  COMPATIBILITY AnyNewerVersion)
install(FILES cmake/EbertanConfig.cmake ${PROJECT_BINARY_DIR}/EbertanConfigVersion.cmake
  DESTINATION ${EBERTAN_CMAKE_DIR})
install(FILES LICENSE DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/ebertan)
