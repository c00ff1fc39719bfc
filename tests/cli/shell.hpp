// Running the real program, as a user does.
#pragma once

#include "support/stage.hpp"

#include <doctest/doctest.h>
#include <nlohmann/json.hpp>

#include <cstdlib>
#include <set>
#include <sstream>
#include <sys/wait.h>

namespace ebertan::test {

namespace fs = std::filesystem;
using nlohmann::json;

struct Result {
    int status;
    std::string out;
    std::string errors;
};

// A folder with the samples in it, from which to run the program.
class Shell {
public:
    Shell() { fs::copy(sample(""), folder.path(), fs::copy_options::recursive); }

    [[nodiscard]] Result run(const std::string& arguments) const {
        const std::string command = "cd '" + folder.path().string() + "' && " + prelude + " '" + program +
                                    "' >stdout 2>stderr " + arguments;
        const int status = std::system(command.c_str());
        REQUIRE(WIFEXITED(status));
        return {WEXITSTATUS(status), read("stdout"), read("stderr")};
    }

    [[nodiscard]] json ask(const std::string& arguments, int status = 0) const {
        const Result result = run(arguments + " --json");
        REQUIRE_MESSAGE(result.status == status, result.errors);
        return json::parse(result.out);
    }

    void expect_failure(const std::string& arguments, int status, const std::string& message) const {
        const Result result = run(arguments);
        INFO(arguments, ": ", result.errors);
        CHECK(result.status == status);
        CHECK(result.out.empty());
        CHECK(contains(result.errors, message));
    }

    [[nodiscard]] std::string read(const char* file) const { return read_file(folder.path() / file); }

    [[nodiscard]] std::vector<json> read_lines(const char* file) const {
        std::vector<json> lines;
        std::istringstream stream(read(file));
        for (std::string line; std::getline(stream, line);) {
            lines.push_back(json::parse(line));
        }
        return lines;
    }

    // Writes scene.xml, with these elements from line 2 on.
    void scene(const std::string& elements) {
        folder.write("scene.xml", "<Scenario format='1' timeLimit='60'><Map heights='meadow.pgm'/>\n" +
                                      elements + "</Scenario>");
    }

    // Orla walks past Brann, who has no behaviour, and kills him on the way.
    void ambush() {
        scene(npc_xml("Orla", {4, 16}, "Adept",
                      "<FSM>BasicFSM</FSM><Actions>Spells</Actions><Task><Place x='28' z='16'/></Task>") +
              npc_xml("Brann", {20, 16}, "Novice"));
    }

    // Whether a loader for Lua is installed.
    [[nodiscard]] bool has_lua() const { return contains(run("plugins").out, "Lua scripts"); }

    Folder folder;
    std::string program = EBERTAN_PROGRAM;
    std::string prelude; // goes before the program: a variable's setting, or a command and a semicolon
};

using Keys = std::set<std::string>;

inline Keys keys_of(const json& object) {
    Keys keys;
    for (const auto& member : object.items()) {
        keys.insert(member.key());
    }
    return keys;
}

} // namespace ebertan::test
