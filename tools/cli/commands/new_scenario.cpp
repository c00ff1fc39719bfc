#include "commands/commands.hpp"
#include "new/project.hpp"

#include <fmt/format.h>

#include <array>
#include <memory>

namespace ebertan::cli {
namespace {

constexpr std::string_view what_to_do_with_it = R"(Made {0}/, with a scenario, a character and a machine. Next:

  ebertan run {0}/scenario.xml       play it, and read what happens
  ebertan studio {0}/scenario.xml    watch it, and edit the machine as it runs
  ebertan check {0}/scenario.xml     after an edit, find every error

Each file names the XML Schema, so an editor that reads schemas will complete it.
)";

Exit make_scenario(const std::string& name) {
    check_project_name(name, "scenario");
    make_project(name, std::array{ProjectFile{"scenario.xml", "scenario/scenario.xml.in"},
                                  ProjectFile{"characters/Ranger.xml", "scenario/character.xml.in"},
                                  ProjectFile{"machines/Ranger.xml", "scenario/machine.xml.in"}});
    fmt::print(what_to_do_with_it, name);
    return Exit::Done;
}

} // namespace

Command new_scenario_command() {
    const auto name = std::make_shared<std::string>();
    return {"scenario",
            "Make a small scenario, with a character and a machine of its own",
            {required_argument("NAME", *name, "The name of the folder, and the scenario's title")},
            [name] { return make_scenario(*name); }};
}

} // namespace ebertan::cli
