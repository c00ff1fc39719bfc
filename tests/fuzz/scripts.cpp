// A Lua script: through the parser and the compiler, and then through some thinks, a save and a load.
#include "fuzz/target.hpp"
#include "fuzz/trial.hpp"

namespace ebertan::fuzz {
namespace {

class ScriptsTarget : public Target {
public:
    ScriptsTarget() {
        trial_.add("alone.xml", R"(<Scenario><Map width="4" depth="4"/><Scripts work="2000" memory="1"/>
            <Spawn count="2"><Name>One</Name><Script>one.lua</Script><Character>Plain</Character></Spawn></Scenario>)");
        trial_.add("characters/Plain.xml", R"(<NPC><Attributes hp="9"/></NPC>)");
        trial_.add("scripts/one.lua", "function think() end");
    }

    std::vector<std::string> seeds() override {
        std::vector<std::string> seeds;
        for (const auto& [name, source] : files_under("tests/fuzz/scripts")) {
            seeds.push_back(source);
        }
        return seeds;
    }

    bool run(std::string_view input) override {
        const bool is_accepted = trial_.play_with("scripts/one.lua", input, "alone.xml", 3);
        if (!is_accepted) {
            // Our parser's errors, and the script's own, name no code that the compiler has written.
            const std::string_view message = ebt_error_message();
            expect(message.find("_runtime_") == std::string_view::npos ||
                       input.find("_runtime_") != std::string_view::npos,
                   "the compiler writes valid Lua");
            expect(message.find("ebertan.") == std::string_view::npos, "the compiler does not fail");
        }
        return is_accepted;
    }

private:
    Trial trial_;
};

} // namespace

std::unique_ptr<Target> scripts_target() {
    return std::make_unique<ScriptsTarget>();
}

} // namespace ebertan::fuzz
