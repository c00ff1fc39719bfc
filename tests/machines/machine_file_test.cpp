#include "arena.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <optional>

namespace ebertan::test {
namespace {

const std::string own_machine = R"(<Parameters machine="Own"/>)";
const std::string corner_task = task_xml({62, 62});

const Names all_states{"Stand", "Go", "Conflict", "Defense", "RunAway", "Weakness"};

// Orla, in the state `from`, amid what calls for the state `to`, and too slow to get away from it.
std::string situation(const std::string& from, const std::string& to, const std::string& more = "") {
    const std::string task = to == "Stand" ? "" : corner_task;
    const std::string orla = rival_xml("Orla", {32, 32}, "Snail", task + more, from);
    if (to == "Weakness") {
        return orla + drainer_xml("Orla");
    }
    if (to == "Conflict") {
        return orla + attackers_xml(1, "Orla");
    }
    if (to == "Defense") {
        return orla + attackers_xml(2, "Orla");
    }
    return to == "RunAway" ? orla + attackers_xml(4, "Orla") : orla;
}

// Where the text of `machine` lists `to` as a successor of `from`.
std::optional<size_t> find_successor(const std::string& machine, const std::string& from,
                                     const std::string& to) {
    const size_t state = machine.find("<State name=\"" + from + '"');
    const size_t successor = machine.find("<Successor>" + to + "</Successor>", state);
    return successor < machine.find("</State>", state) ? std::optional(successor) : std::nullopt;
}

std::string refusal_of(const std::string& machine) {
    Arena arena;
    arena.folder.write("machines/Own.xml", machine);
    return arena.refusal(rival_xml("Orla", {32, 32}, "Equal", own_machine));
}

size_t occurrences(const std::string& text, const std::string& part) {
    size_t count = 0;
    for (size_t at = text.find(part); at != std::string::npos; at = text.find(part, at + 1)) {
        ++count;
    }
    return count;
}

bool went(const Arena& arena, const std::string& from, const std::string& to) {
    const std::vector<Happening> changes = arena.events(EBT_EVENT_STATE, "Orla");
    return std::any_of(changes.begin(), changes.end(),
                       [&](const Happening& change) { return change.text == from && change.name == to; });
}

TEST_CASE("every transition that the shipped machine lists happens, and no other") {
    const std::string machine = shipped_machine();
    Arena arena;
    size_t driven = 0;
    for (const std::string& from : all_states) {
        for (const std::string& to : all_states) {
            INFO(from, " to ", to);
            arena.load(situation(from, to));
            arena.run(seconds(5));
            const bool happened = went(arena, from, to);
            CHECK(happened == find_successor(machine, from, to).has_value());
            driven += happened ? 1 : 0;
        }
    }
    CHECK(driven == occurrences(machine, "<Successor>"));
    CHECK(arena.log.empty());
}

TEST_CASE("a transition that is struck from the file no longer happens") {
    const std::string machine = shipped_machine();
    Arena arena;
    for (const std::string& from : all_states) {
        for (const std::string& to : all_states) {
            if (const auto at = find_successor(machine, from, to)) {
                INFO(from, " to ", to);
                arena.folder.write("machines/Own.xml",
                                   std::string(machine).erase(*at, machine.find('\n', *at) - *at));
                arena.load(situation(from, to, own_machine));
                arena.run(seconds(10));
                CHECK_FALSE(went(arena, from, to));
            }
        }
    }
}

TEST_CASE("a state casts only its own actions, at its own scales, and skips those that the NPC lacks") {
    Arena arena;
    arena.folder.write("machines/Own.xml", R"(<BasicFSM><State name="Conflict" damage="3">
        <Action>Thunderclap</Action><Action>FireDrop</Action></State></BasicFSM>)");
    arena.load(rival_xml("Orla", {32, 32}, "Equal", own_machine, "Conflict") + attackers_xml(1, "Orla"));
    arena.run(seconds(10));

    const Names casts = arena.casts("Orla");
    CHECK(casts == Names(casts.size(), "FireDrop"));
    const std::vector<Happening> hits = arena.events(EBT_EVENT_HIT, "Attacker0");
    REQUIRE_FALSE(hits.empty());
    CHECK(hits.front().value == doctest::Approx(150));
    CHECK(arena.log.empty());
}

TEST_CASE("the thresholds come from the file") {
    std::string machine = shipped_machine();
    const std::string mobbed = R"(mobbed="2.6")";
    Arena arena;
    arena.folder.write("machines/Own.xml",
                       machine.replace(machine.find(mobbed), mobbed.size(), R"(mobbed="1.5")"));
    arena.load(situation("Go", "Defense", own_machine));
    arena.run(seconds(1));
    CHECK(arena.states_entered("Orla") == Names{"RunAway"});
}

TEST_CASE("a bad machine file is refused with its line and the cause") {
    const std::vector<std::pair<std::string, std::string>> cases{
        {R"(<State name="Conflikt"/>)", R"(unknown state "Conflikt"; did you mean "Conflict"?)"},
        {R"(<State name="Go"><Successor>Stnd</Successor></State>)", R"(did you mean "Stand"?)"},
        {R"(<State name="Go"><Successor>Defense</Successor></State>)", R"(no <State> named "Defense")"},
        {R"(<State name="Stand"/>)", R"(a second <State> named "Stand")"},
        {R"(<State/>)", R"(<State> needs the attribute "name")"},
        {R"(<State name="Go"><Action/></State>)", "an action's name is missing"},
        {R"(<State name="Go"><AllActions/><Action>Heal</Action></State>)", "not both"},
        {R"(<State name="Go" damage="11"/>)", "damage"},
        {R"(<State name="Go" hold="2s"/>)", "2s"},
        {R"(<State name="Go" healling="2"/>)", R"(did you mean "healing"?)"},
        {R"(<Stat name="Go"/>)", "Stat"},
    };
    for (const auto& bad : cases) {
        const std::string message =
            refusal_of("<BasicFSM>\n<State name=\"Stand\"/>\n" + bad.first + "\n</BasicFSM>");
        INFO(bad.first, " gave: ", message);
        CHECK(contains(message, "Own.xml:3: "));
        CHECK(contains(message, bad.second));
    }
}

TEST_CASE("a machine file that is missing, empty, of another kind or at odds with itself is refused") {
    CHECK(contains(Arena().refusal(rival_xml("Orla", {32, 32}, "Equal", own_machine)), "Own"));
    CHECK(contains(refusal_of("<BasicFSM/>"), "Own.xml:1: <BasicFSM> needs a <State>"));
    CHECK(contains(refusal_of("<Story/>"), "BasicFSM"));
    CHECK(contains(refusal_of(R"(<BasicFSM rested="0.05"><State name="Go"/></BasicFSM>)"),
                   R"(Own.xml:1: "tired" must lie between "exhausted" and "rested")"));
}

TEST_CASE("a misspelt action gets a warning") {
    Arena arena;
    arena.folder.write("machines/Own.xml",
                       R"(<BasicFSM><State name="Go"><Action>Firebal</Action></State></BasicFSM>)");
    arena.load(rival_xml("Orla", {32, 32}, "Equal", own_machine));
    REQUIRE(arena.log.size() == 1);
    CHECK(
        contains(arena.log.front(), R"(Own.xml:1: nobody has the action "Firebal"; did you mean "Fireball"?)"));
}

} // namespace
} // namespace ebertan::test
