# cmake -DNODE=… -DNPM=… -DSOURCE=… -DOUTPUT=… -P StudioPage.cmake
#
# Installs the page's packages if its lock file has changed, and bundles it. Where the packages cannot be had, as
# with no network, it only warns: the rest of the project is still built, and the next build tries again.

function(install_packages)
  set(modules ${SOURCE}/node_modules)
  set(stamp ${modules}/.installed-from)
  file(SHA256 ${SOURCE}/package-lock.json wanted)
  if(EXISTS ${stamp})
    file(STRINGS ${stamp} installed)
  endif()
  if(NOT installed STREQUAL wanted)
    file(REMOVE_RECURSE ${modules})
    execute_process(COMMAND ${NPM} ci --engine-strict --prefer-offline --loglevel error
      WORKING_DIRECTORY ${SOURCE} RESULT_VARIABLE failure)
    if(NOT failure)
      file(WRITE ${stamp} ${wanted})
    endif()
  endif()
  set(failure ${failure} PARENT_SCOPE)
endfunction()

file(REMOVE_RECURSE ${OUTPUT})
install_packages()
if(failure)
  message(WARNING "The studio will have no page: npm could not install its packages")
  return()
endif()
execute_process(COMMAND ${NODE} bundle.js ${OUTPUT} WORKING_DIRECTORY ${SOURCE} COMMAND_ERROR_IS_FATAL ANY)
