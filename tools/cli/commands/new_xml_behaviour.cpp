// `new machine` and `new tree`.
#include "commands/commands.hpp"
#include "new/project.hpp"

#include <fmt/format.h>

#include <array>
#include <memory>

namespace ebertan::cli {
namespace {

struct XmlForm {
    const char* kind;
    const char* element; // that gives it to an NPC
    const char* source;
    const char* help;
    const char* editing; // with {0} for the name
};

constexpr std::string_view ways_to_try_the_xml =
    R"(Made {0}/, with the behaviour in {0}/{1}s/{0}.xml. Next:

  ebertan run {0}/scenario.xml      play it, and read what happens
  ebertan check {0}/scenario.xml    after an edit, find every error

To use it in a scenario of your own, copy the file into {1}s/ beside that
scenario, and give an NPC {2}.

)";

Exit make_xml_behaviour(const XmlForm& form, const std::string& name) {
    check_project_name(name, form.kind);
    const std::string element = fmt::format("<{0}>{1}</{0}>", form.element, name);
    make_project(name,
                 std::array{ProjectFile{fmt::format("{}s/{}.xml", form.kind, name), form.source},
                            ProjectFile{"scenario.xml", "trial.xml.in"}},
                 std::array{Blank{"@BEHAVIOUR@", element}});
    fmt::print(ways_to_try_the_xml, name, form.kind, element);
    fmt::print(fmt::runtime(form.editing), name);
    return Exit::Done;
}

Command xml_behaviour_command(const XmlForm& form) {
    const auto name = std::make_shared<std::string>();
    return {form.kind,
            form.help,
            {required_argument("NAME", *name, fmt::format("The name of the folder and the {}", form.kind))},
            [form, name] { return make_xml_behaviour(form, *name); }};
}

} // namespace

Command new_machine_command() {
    return xml_behaviour_command(
        {.kind = "machine",
         .element = "FSM",
         .source = "machine.xml.in",
         .help = "Make a state machine in XML, and a scenario that runs it",
         .editing = "The file names the XML Schema, so an editor that reads schemas will complete it.\n"});
}

Command new_tree_command() {
    return xml_behaviour_command({.kind = "tree",
                                  .element = "Tree",
                                  .source = "tree.xml.in",
                                  .help = "Make a behaviour tree, and a scenario that runs it",
                                  .editing =
                                      "To draw it in an editor such as Groot2, import the nodes from:\n\n"
                                      "  ebertan plugins --tree-model --out {0}/nodes.xml\n"});
}

} // namespace ebertan::cli
