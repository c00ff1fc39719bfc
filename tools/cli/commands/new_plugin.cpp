#include "commands/commands.hpp"
#include "installed.hpp"
#include "new/project.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <memory>

namespace ebertan::cli {
namespace {

constexpr std::string_view next_steps = R"(Made {0}/, with the behaviour in {0}/{0}.cpp. Build it and try it:

  cmake -S {0} -B {0}/build
  cmake --build {0}/build
  ebertan run {0}/scenario.xml --plugins {0}/build

To use it in a scenario of your own, copy the library into plugins/ beside that
scenario, and give an NPC <FSM>{0}</FSM>.
)";

void check_name(const std::string& name) {
    check_project_name(name, "plugin");
    constexpr std::array<std::string_view, 12> reserved{
        "all",        "clean",         "help",    "install",        "preinstall", "test",
        "edit_cache", "rebuild_cache", "package", "package_source", "ALL_BUILD",  "ZERO_CHECK"};
    if (std::ranges::find(reserved, name) != reserved.end()) {
        throw std::runtime_error(fmt::format(R"("{}" cannot name a plugin: CMake reserves that name)", name));
    }
}

Exit make_plugin(const std::string& name) {
    check_name(name);
    const std::filesystem::path package = package_folder();
    make_project(name,
                 std::array{ProjectFile{"CMakeLists.txt", "plugin/CMakeLists.txt.in"},
                            ProjectFile{name + ".cpp", "plugin/behaviour.cpp.in"},
                            ProjectFile{"scenario.xml", "trial.xml.in"}},
                 std::array{Blank{"@BEHAVIOUR@", "<FSM>" + name + "</FSM>"},
                            Blank{"@PACKAGE@", package.generic_string()}});
    fmt::print(next_steps, name);
    if (!std::filesystem::exists(package / "EbertanConfig.cmake")) {
        fmt::print("\nThis copy of Ebertan is not installed. First run `cmake --install BUILD --prefix DIR`,\n"
                   "and add -DCMAKE_PREFIX_PATH=DIR to the first command above.\n");
    }
    return Exit::Done;
}

} // namespace

Command new_plugin_command() {
    const auto name = std::make_shared<std::string>();
    return {"plugin",
            "Make a CMake project that offers a behaviour",
            {required_argument("NAME", *name, "The name of the folder, the library and the behaviour")},
            [name] { return make_plugin(*name); }};
}

} // namespace ebertan::cli
