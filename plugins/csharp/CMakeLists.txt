if(NOT EBERTAN_WITH_CSHARP OR NOT EBERTAN_BUILD_PLUGINS)
  message(STATUS "The csharp plugin is not built: EBERTAN_WITH_CSHARP or EBERTAN_BUILD_PLUGINS is off")
  return()
endif()
if(NOT UNIX OR CMAKE_CROSSCOMPILING)
  message(STATUS "The csharp plugin is not built: it needs a native build on a POSIX system")
  return()
endif()

# The last of the paths that match, by version.
function(ebertan_newest result pattern)
  file(GLOB found "${pattern}")
  list(SORT found COMPARE NATURAL)
  list(POP_BACK found newest)
  set(${result} "${newest}" PARENT_SCOPE)
endfunction()

find_program(EBERTAN_DOTNET dotnet HINTS ENV DOTNET_ROOT DOC "The dotnet program of a .NET SDK, 10 or later")
if(EBERTAN_DOTNET)
  file(REAL_PATH ${EBERTAN_DOTNET} dotnet)
  get_filename_component(root ${dotnet} DIRECTORY)
  ebertan_newest(roslyn "${root}/sdk/[1-9][0-9].*/Roslyn/bincore")
  ebertan_newest(framework "${root}/packs/Microsoft.NETCore.App.Ref/[1-9][0-9].*/ref/net*")
  ebertan_newest(hosting "${root}/packs/Microsoft.NETCore.App.Host.*/[1-9][0-9].*/runtimes/*/native")
endif()
if(NOT EBERTAN_DOTNET OR NOT roslyn OR NOT framework OR NOT hosting)
  message(STATUS "The csharp plugin is not built: no .NET SDK 10 or later is found; EBERTAN_DOTNET can name one")
  unset(EBERTAN_DOTNET CACHE)
  return()
endif()

# Beside the plugins' folder, where a subfolder would be taken for a mod.
set(managed_dir ${CMAKE_INSTALL_LIBDIR}/ebertan/csharp)
set(assembly ${PROJECT_BINARY_DIR}/${managed_dir}/Ebertan.Scripting)

# Roslyn goes along with the plugin, which then needs only .NET's runtime.
set(compiler ${roslyn}/Microsoft.CodeAnalysis.dll ${roslyn}/Microsoft.CodeAnalysis.CSharp.dll)
file(COPY ${compiler} DESTINATION ${PROJECT_BINARY_DIR}/${managed_dir})

# Microsoft's archives have the SDK's licence at their root. conda-forge leaves that out, but keeps copies of it.
find_file(licence LICENSE.txt PATHS ${root} ${roslyn}/../../Sdks/Microsoft.SourceLink.Common
  NO_DEFAULT_PATH NO_CACHE)
if(licence)
  configure_file(${licence} ${PROJECT_BINARY_DIR}/${managed_dir}/Microsoft.CodeAnalysis.LICENSE.txt COPYONLY)
else()
  message(WARNING "The .NET SDK has no LICENSE.txt; add Roslyn's to ${managed_dir} before you ship it")
endif()

get_filename_component(framework_name ${framework} NAME)
string(REPLACE "net" "" framework_version ${framework_name})
configure_file(runtimeconfig.json.in ${assembly}.runtimeconfig.json @ONLY)

# The compiler is run directly: MSBuild is slower, and wants NuGet and a home folder.
file(GLOB sources CONFIGURE_DEPENDS api/*.cs bridge/*.cs generated/*.cs saving/*.cs)
file(GLOB references ${framework}/System*.dll)
list(APPEND references ${compiler})
list(JOIN references "\"\n-reference:\"" references)
file(CONFIGURE OUTPUT references.rsp CONTENT "-reference:\"${references}\"\n")
add_custom_command(OUTPUT ${assembly}.dll ${assembly}.xml
  COMMAND ${CMAKE_COMMAND} -E env DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1 DOTNET_gcServer=0 DOTNET_TieredPGO=0
    ${dotnet} ${roslyn}/csc.dll -nologo -noconfig -target:library -langversion:14 -nullable:enable -unsafe
    -optimize -deterministic -warn:10 -warnaserror -out:${assembly}.dll -doc:${assembly}.xml
    @references.rsp ${sources}
  DEPENDS ${sources} ${CMAKE_CURRENT_BINARY_DIR}/references.rsp
  COMMENT "Building Ebertan.Scripting.dll"
  VERBATIM)
add_custom_target(ebertan_csharp_assembly DEPENDS ${assembly}.dll)
install(DIRECTORY ${PROJECT_BINARY_DIR}/${managed_dir}/ DESTINATION ${managed_dir})

ebertan_shipped_plugin(csharp plugin.cpp runtime.cpp starting_environment.cpp)
add_dependencies(${plugin_targets} ebertan_csharp_assembly)
target_include_directories(${plugin_targets} SYSTEM PRIVATE ${hosting})
target_link_libraries(${plugin_targets} PRIVATE ${hosting}/libnethost.a ${CMAKE_DL_LIBS})
target_compile_definitions(${plugin_targets} PRIVATE
  EBERTAN_DOTNET_ROOT="${root}" EBERTAN_DOTNET_VERSION="${framework_version}")
