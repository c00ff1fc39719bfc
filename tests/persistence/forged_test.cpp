// Saves whose checksum is right, and whose contents no world could have written.
#include "persistence/fray.hpp"
#include "support/forgery.hpp"

#include <doctest/doctest.h>

#include <algorithm>

using namespace ebertan;
using namespace ebertan::test;

namespace {

std::string as_saved(auto... values) {
    core::Archive archive;
    archive(values...);
    return archive.written();
}

std::string forged(const std::string& save, const std::string& from, const std::string& to) {
    SaveSections sections = sections_of(save);
    const auto section =
        std::ranges::find_if(sections, [&](const auto& one) { return contains(one.second, from); });
    REQUIRE(section != sections.end());
    section->second.replace(section->second.find(from), from.size(), to);
    return save_of(sections);
}

struct Forger : Stage {
    // Whether the world's save is refused, once the first `from` in it is `to`.
    bool refuses(const std::string& from, const std::string& to) {
        const std::string save = forged(world.save(), from, to);
        const std::string failure = failure_of(world, scenario_of(*this), from_save(save));
        CHECK((failure.empty() || contains(failure, "cannot be loaded: it is damaged")));
        return !failure.empty();
    }
};

} // namespace

TEST_CASE_FIXTURE(Forger, "a saved interval between thinks is one that a game could give") {
    load(npc_xml("Ann", {1, 1}, "Adept"));
    const ebt_behaviour_options guard{sizeof(guard), 54'321, "GuardFSM"};
    world.set_behaviour(world.find("Ann"), &guard);
    CHECK(refuses(as_saved(54'321U), as_saved(0x8000'0000U)));
    CHECK_FALSE(refuses(as_saved(54'321U), as_saved(65'535U)));
}

TEST_CASE_FIXTURE(Forger, "a world ticks up to its limit, saves there, and goes no further") {
    load("");
    run(777);
    CHECK(refuses(as_saved(777U), as_saved(3'000'000'001U)));
    REQUIRE_FALSE(refuses(as_saved(777U), as_saved(2'999'999'999U)));
    world.tick();
    CHECK_THROWS_WITH(world.tick(), doctest::Contains("too many ticks in a world's life"));
    const std::string save = world.save();
    world.load(scenario_of(*this), from_save(save));
    CHECK(world.info().tick == 3'000'000'000U);
}

TEST_CASE_FIXTURE(Forger, "nobody is saved where there is no ground") {
    folder.write("hole.asc", "ncols 3\nnrows 1\ncellsize 1\nnodata_value -1\n0 0 -1\n");
    load(R"(<Map heights="hole.asc"/>)" + npc_xml("Ann", {1, 0}, "Adept"));
    const auto body_at = [ann = world.find("Ann")](int32_t x) { return as_saved(ebt_cell{x, 0}, ann); };
    CHECK(refuses(body_at(1), body_at(2)));
    CHECK_FALSE(refuses(body_at(1), body_at(0)));
}

TEST_CASE_FIXTURE(Forger, "a hero is known by its name, though a save says that another name meant it") {
    folder.write("tale.xml", R"(<Story><GameState><Name>Start</Name>
        <Substates><Substate object="Ann2" event="kill">Win</Substate></Substates></GameState></Story>)");
    load(R"(<Story heroes="Ann1">tale</Story>)" + npc_xml("Ann1", {1, 1}, "Adept") +
         npc_xml("Ann2", {3, 1}, "Adept") + npc_xml("Ann3", {5, 1}, "Adept"));
    const ebt_npc hero = world.find("Ann1");
    REQUIRE_FALSE(refuses(as_saved(std::string("Ann1"), hero), as_saved(std::string("Ann3"), hero)));
    CHECK(npc("Ann1").story != nullptr);
    CHECK(npc("Ann3").story == nullptr);
    CHECK(failure_of(world, scenario_of(*this), from_save(world.save())) == "");
}

TEST_CASE_FIXTURE(Forger, "a save with more than this version knows is refused, and not opened in part") {
    load(npc_xml("Ann", {1, 1}, "Adept"));
    const auto refusal_of = [&](const SaveSections& sections) {
        return failure_of(world, scenario_of(*this), from_save(save_of(sections)));
    };
    SaveSections sections = sections_of(world.save());
    std::ranges::reverse(sections);
    CHECK(refusal_of(sections) == "");
    sections.emplace_back("weather", "rain");
    CHECK(contains(refusal_of(sections), R"(needs a newer Ebertan: it has a section "weather")"));
    sections.pop_back();
    sections.front().second += 'x';
    CHECK(contains(refusal_of(sections), R"(its section "events" is too long)"));
    sections.erase(sections.begin());
    CHECK(contains(refusal_of(sections), R"(it has no section "events")"));
}
