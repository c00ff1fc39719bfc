#include "commands/commands.hpp"
#include "installed.hpp"
#include "new/project.hpp"
#include "output/json.hpp"

#include <fmt/format.h>

#include <array>
#include <memory>

namespace ebertan::cli {
namespace {

struct ScriptRequest {
    std::string name;
    std::optional<std::string> language;
};

constexpr std::string_view ways_to_try_it =
    R"(Made {0}/, with the behaviour in {0}/scripts/{1}. Try it, and see what it costs:

  ebertan run {0}/scenario.xml
  ebertan bench {0}/scenario.xml --npcs 1000

To use it in a scenario of your own, copy the script into scripts/ beside that
scenario, and give an NPC <Script>{1}</Script>.
)";

std::string definitions_as_json() {
    std::string text = Json((config_folder() / "scripts" / "definitions").generic_string()).line();
    text.pop_back();
    return text;
}

Exit make_script(const ScriptRequest& request) {
    check_project_name(request.name, "script");
    const bool is_lua = request.language != "csharp";
    const std::string script = request.name + (is_lua ? ".lua" : ".cs");

    std::vector<ProjectFile> files{
        {"scripts/" + script, is_lua ? "script/behaviour.lua.in" : "script/behaviour.cs.in"},
        {"scenario.xml", "trial.xml.in"}};
    if (is_lua) {
        files.push_back({".luarc.json", "script/luarc.json.in"});
    }
    make_project(request.name, files,
                 std::array{Blank{"@BEHAVIOUR@", "<Script>" + script + "</Script>"},
                            Blank{"@DEFINITIONS@", definitions_as_json()}});
    fmt::print(ways_to_try_it, request.name, script);
    if (is_lua) {
        fmt::print("\nOpen {}/ in an editor with the Lua language server, and it will complete the API.\n",
                   request.name);
    }
    return Exit::Done;
}

} // namespace

Command new_script_command() {
    const auto request = std::make_shared<ScriptRequest>();
    return {"script",
            "Make a scripted behaviour, and a scenario that runs it",
            {required_argument("NAME", request->name, "The name of the folder and the script"),
             choice_option("--language", {"lua", "csharp"}, request->language,
                           "The language of the script (default: lua)")},
            [request] { return make_script(*request); }};
}

} // namespace ebertan::cli
