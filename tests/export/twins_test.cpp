// A machine and its export are twins.
#include "export/random_machine.hpp"
#include "host.hpp"
#include "logic/senses.hpp"
#include "machine/review.hpp"
#include "machine/state_folder.hpp"
#include "support/stage.hpp"

#include <doctest/doctest.h>
#include <fmt/format.h>

#include <array>
#include <cstdlib>
#include <set>

namespace ebertan::test {
namespace {

constexpr bool has_no_lua = HAS_LUA + HAS_LUAJIT == 0;
constexpr uint32_t random_machine_count = 40;

std::vector<std::string> scripts_of_the_export() {
    std::vector<std::string> scripts;
    for (const auto& [engine, is_built] : {std::pair{"lua", HAS_LUA}, {"luajit", HAS_LUAJIT}}) {
        if (is_built != 0) {
            scripts.push_back(fmt::format("<Script engine='{}' every='{{}}'>exported</Script>", engine));
        }
    }
    return scripts;
}

struct TwinStage : Stage {
    static constexpr const char* plugin_folder = AWKWARD_FOLDER;

    TwinStage()
        : Stage(
              {.size = sizeof(ebt_world_options), .plugin_folder_count = 1, .plugin_folders = &plugin_folder}) {
        folder.write("characters/Machinist.xml", machinist_character);
    }

    void write_both(const std::string& machine, const std::string& script = "exported") {
        folder.write("machines/Drawn.xml", machine);
        const cli::Review review = cli::review_machine(
            "Drawn", machine, {cli::worlds_with({.plugin_folders = {plugin_folder}}), folder.path()});
        for (const cli::Remark& remark : review.remarks) {
            REQUIRE_MESSAGE(remark.level == cli::Remark::Level::Warning, remark.line, ": ", remark.text);
        }
        cli::replace_state_files(folder.path() / "scripts" / script, review.files);
    }

    // `behaviour` has a {} for its interval. The NPCs fight, die and come back.
    void play(const std::string& behaviour, uint32_t ticks) {
        const auto side = [&](int number, int interval) {
            return fmt::format(
                "<Spawn count='4'><Name>Side{0}_</Name><Side>{0}</Side>{1}<Parameters checkEvery='{2}'/>"
                "<Character>Machinist</Character><Actions>Spells</Actions>"
                "<Respawn seconds='0.2'/></Spawn>",
                number, fmt::format(fmt::runtime(behaviour), interval), interval);
        };
        load("<Map width='16' depth='16'/>" + side(1, 1) + side(2, 2));
        run(ticks);
        for (const Happening& fault : events(EBT_EVENT_FAULT)) {
            FAIL(fault.text);
        }
    }

    [[nodiscard]] std::set<std::string> all_of(uint32_t type, std::string Happening::* field) const {
        std::set<std::string> found;
        for (const Happening& event : events(type)) {
            found.insert(event.*field);
        }
        return found;
    }
};

} // namespace

TEST_CASE_FIXTURE(TwinStage, "random machines and their exports give one hash" * doctest::skip(has_no_lua)) {
    constexpr uint32_t ticks = 130; // all have died of their drain by then
    std::set<uint64_t> hashes;
    for (uint32_t seed = 1; seed <= random_machine_count; ++seed) {
        const std::string machine = random_machine(seed);
        INFO("seed ", seed, "\n", machine);
        write_both(machine);
        play("<FSM every='{}'>Drawn</FSM>", ticks);
        const uint64_t hash = world.hash();
        const std::set<std::string> animations = all_of(EBT_EVENT_STATE, &Happening::animation);
        hashes.insert(hash);
        CHECK(all_of(EBT_EVENT_STATE, &Happening::name).size() >= 2);
        for (const std::string& script : scripts_of_the_export()) {
            CAPTURE(script);
            play(script, ticks);
            CHECK(world.hash() == hash);
            CHECK(all_of(EBT_EVENT_STATE, &Happening::animation) == animations);
        }
    }
    CHECK(hashes.size() == random_machine_count);
}

TEST_CASE_FIXTURE(TwinStage, "a machine and its export read every sense alike" * doctest::skip(has_no_lua)) {
    for (const logic::Sense& sense : logic::all_senses()) {
        const std::string part = is_somewhere(sense.type()) ? ".z" : "";
        const std::string value = sense.path + (sense.kind() == bindings::Kind::Variables ? ".ammo" : part);
        const std::string low = as_xml(sense.example());
        const std::string high = is_numeric(sense.type()) || !part.empty() ? value + " > 6" : "false";
        CAPTURE(sense.path);
        write_both(fmt::format(
            R"-(<Machine><State name="A"><Execute>{0}</Execute><Transition to="B" when="{1}"/></State>
                <State name="B"><Execute>{0}</Execute><Transition to="A" when="not ({1}) or {2}"/></State></Machine>)-",
            "<Call>ff_Approach(3)</Call><Call>ff_Shoot</Call>", low, high));
        play("<FSM every='{}'>Drawn</FSM>", 40);
        const uint64_t hash = world.hash();
        for (const std::string& script : scripts_of_the_export()) {
            CAPTURE(script);
            play(script, 40);
            CHECK(world.hash() == hash);
        }
    }
}

TEST_CASE_FIXTURE(TwinStage,
                  "names, animations and speech stay text in an export" * doctest::skip(has_no_lua)) {
    const std::vector<std::string>& texts = awkward_texts();
    std::string machine = "<Machine>";
    for (size_t index = 0; index < texts.size(); ++index) {
        machine += fmt::format(
            R"(<State name="{0}" animation="{0}"><Enter><Call>ff_Say({1})</Call></Enter><Transition to="{2}"/></State>)",
            as_xml(texts[index]), as_argument(texts[index]), as_xml(texts[(index + 1) % texts.size()]));
    }
    write_both(machine + "</Machine>");
    const std::set expected(texts.begin(), texts.end());
    for (const std::string& script : scripts_of_the_export()) {
        CAPTURE(script);
        play(script, static_cast<uint32_t>(texts.size()) + 1);
        CHECK(all_of(EBT_EVENT_STATE, &Happening::name) == expected);
        CHECK(all_of(EBT_EVENT_STATE, &Happening::animation) == expected);
        CHECK(all_of(EBT_EVENT_SAY, &Happening::text) == expected);
    }
}

TEST_CASE_FIXTURE(TwinStage,
                  "a variable that no character of the scenario has faults both" * doctest::skip(has_no_lua)) {
    const auto fault_with = [&](const std::string& behaviour) {
        load(npc_xml("Ada", {1, 1}, "Adept", fmt::format(fmt::runtime(behaviour), 1)));
        run(1);
        return events(EBT_EVENT_FAULT).at(0).text;
    };
    for (const char* known_to_the_export : {"other", "courage"}) {
        folder.write("characters/Cub.xml",
                     fmt::format("<NPC><Variable name='{}' max='1'/></NPC>", known_to_the_export));
        write_both(R"(<Machine><State name="A"><Exit><Call>ff_Stand</Call></Exit>
                      <Transition to="B" when="courage > 1"/></State>
                      <State name="B"><Exit><Call>ff_Stand</Call></Exit></State></Machine>)");
        CHECK(contains(fault_with("<FSM>Drawn</FSM>"), R"(unknown variable "courage")"));
        for (const std::string& script : scripts_of_the_export()) {
            CHECK(contains(fault_with(script), R"(unknown variable "courage")"));
        }
    }
}

TEST_CASE_FIXTURE(TwinStage, "a variable that only others have, or that is spelt otherwise, reads alike" *
                                 doctest::skip(has_no_lua)) {
    folder.write("characters/Cub.xml", "<NPC><Attributes hp='9'/></NPC>");
    folder.write("characters/Seer.xml", "<NPC><Attributes hp='9'/><Variable name='Mana' max='7'/></NPC>");
    const std::string others = npc_xml("Max", {5, 5}, "Machinist");
    const std::vector<std::array<std::string, 3>> cases{
        {"Cub", others, "ammo = 0 and senses.maxima.until = 0 and ff_GetVariable('запас') = 0 and mana = 0"},
        {"Seer", "", "mana = 7 and not (7 > senses.variables.MANA)"},
        {"Seer", others, "mana = 0 and Mana = 7"}};
    for (const auto& [character, company, condition] : cases) {
        write_both(fmt::format(R"(<Machine><State name="A"><Exit><Call>ff_Stand</Call></Exit>
                                  <Transition to="B" when="{}"/></State>
                                  <State name="B"><Exit><Call>ff_Stand</Call></Exit></State></Machine>)",
                               condition));
        std::vector<std::string> behaviours = scripts_of_the_export();
        behaviours.emplace_back("<FSM>Drawn</FSM>");
        for (const std::string& behaviour : behaviours) {
            INFO(read_file(folder.path() / "scripts/exported/A.lua"), behaviour);
            load(npc_xml("Ada", {1, 1}, character, fmt::format(fmt::runtime(behaviour), 1)) + company);
            run(1);
            CHECK(state("Ada") == "B");
        }
    }
}

#ifdef LUACHECK
TEST_CASE_FIXTURE(TwinStage, "exports pass luacheck") {
    std::filesystem::remove_all(folder.path() / "scripts");
    write_both(read_file(SOURCE_FOLDER "/config/machines/Patrol.xml"));
    for (uint32_t seed = 1; seed <= random_machine_count / 4; ++seed) {
        write_both(random_machine(seed), std::to_string(seed));
    }
    const std::string command =
        fmt::format("'{}' --config '{}/.luacheckrc' -q '{}/scripts' >'{}/report'", LUACHECK, SOURCE_FOLDER,
                    folder.path().string(), folder.path().string());
    const int status = std::system(command.c_str()); // NOLINT(bugprone-command-processor)
    CHECK_MESSAGE(status == 0, read_file(folder.path() / "report"));
}
#endif

TEST_CASE_FIXTURE(TwinStage,
                  "sums, timed transitions and those from any state are exported" * doctest::skip(has_no_lua)) {
    write_both(R"-(<Machine><Transition to="B" when="floor(tick / 7) * 7 = tick and last_enemy"/>
        <State name="A"><Enter><Call>ff_Wander(clamp(-cell.x + 9, 2, 6))</Call><Set name="intent.pace" to="'run'"/></Enter>
          <Execute><Call>ff_Shoot</Call></Execute><Transition to="B" after="0.2" when="ff_EnemyDead + ammo > 1"/></State>
        <State name="B"><Enter><Call>ff_GoTo(last_enemy_cell)</Call><Call>ff_RunTo(cell.x / 2, 3)</Call></Enter><Transition to="A" after="max(0.1, enemy_distance / 50)"/></State></Machine>)-");
    play("<FSM every='{}'>Drawn</FSM>", 60);
    const uint64_t hash = world.hash();
    CHECK(events(EBT_EVENT_FAULT).empty());
    for (const std::string& script : scripts_of_the_export()) {
        CAPTURE(script);
        play(script, 60);
        CHECK(world.hash() == hash);
    }
}

} // namespace ebertan::test
