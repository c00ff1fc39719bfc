#include "commands/commands.hpp"
#include "output/text.hpp"
#include "output/whole_file.hpp"

#include <boost/dll/runtime_symbol_info.hpp>
#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <memory>

namespace ebertan::cli {
namespace {

namespace fs = std::filesystem;

struct Template {
    std::string_view file;
    std::string_view text;
};

constexpr std::array templates{Template{
                                   "CMakeLists.txt",
#include "templates/plugin/CMakeLists.txt.in.inc"
                               },
                               Template{
                                   "@NAME@.cpp",
#include "templates/plugin/behaviour.cpp.in.inc"
                               },
                               Template{
                                   "scenario.xml",
#include "templates/plugin/scenario.xml.in.inc"
                               }};

constexpr std::string_view next_steps = R"(Made {0}/, with the behaviour in {0}/{0}.cpp. Build it and try it:

  cmake -S {0} -B {0}/build
  cmake --build {0}/build
  ebertan run {0}/scenario.xml --plugins {0}/build

To use it in a scenario of your own, copy the library into plugins/ beside that
scenario, and give an NPC <FSM>{0}</FSM>.
)";

void check_name(const std::string& name) {
    const auto is_word_character = [](unsigned char character) {
        return std::isalnum(character) != 0 || character == '_';
    };
    if (name.empty() || name.size() > 64 || std::isalpha(static_cast<unsigned char>(name.front())) == 0 ||
        !std::ranges::all_of(name, is_word_character)) {
        throw std::runtime_error(fmt::format(
            R"("{}" cannot name a plugin: use up to 64 letters, digits and underscores, a letter first)",
            name));
    }
    constexpr std::array<std::string_view, 12> reserved{
        "all",        "clean",         "help",    "install",        "preinstall", "test",
        "edit_cache", "rebuild_cache", "package", "package_source", "ALL_BUILD",  "ZERO_CHECK"};
    if (std::ranges::find(reserved, name) != reserved.end()) {
        throw std::runtime_error(fmt::format(R"("{}" cannot name a plugin: CMake keeps it for itself)", name));
    }
}

// The CMake package that was installed with this program, wherever that has since been moved.
fs::path package_folder() {
    return (boost::dll::program_location().parent_path() / EBERTAN_PACKAGE_FROM_PROGRAM).lexically_normal();
}

Exit make_plugin(const std::string& name) {
    check_name(name);
    if (fs::exists(fs::symlink_status(name))) {
        throw std::runtime_error(name + ": already exists; choose another name, or move it away");
    }
    const fs::path package = package_folder();
    fs::create_directory(name);
    for (const auto& [file, text] : templates) {
        write_whole_file(fs::path(name) / replaced(file, "@NAME@", name),
                         replaced(replaced(text, "@NAME@", name), "@PACKAGE@", package.generic_string()));
    }
    fmt::print(next_steps, name);
    if (!fs::exists(package / "EbertanConfig.cmake")) {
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
            {required_argument("NAME", *name, "Of the folder, the library and the behaviour")},
            [name] { return make_plugin(*name); }};
}

} // namespace ebertan::cli
