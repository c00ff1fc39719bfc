#include "heap.hpp"
#include "mixed_crowd.hpp"
#include "support/stage.hpp"

#include <doctest/doctest.h>

using namespace ebertan;
using namespace ebertan::test;

namespace {

std::string horde(const std::string& size, const std::string& more = "") {
    return "\n<Spawn " + size + "><Name>Orc</Name><FSM>BeastFSM</FSM><Character>Adept</Character>" + more +
           "</Spawn>";
}

// Each of these would take hundreds of mebibytes, for the NPCs or for their map.
struct Excess {
    std::string elements;
    uint32_t npc_count;
    std::string cause;
};

std::vector<Excess> excesses() {
    const std::string roomy = R"(<Map cellsPerNPC="40"/>)";
    const std::string vast = R"(<Map width="16000" depth="16000"/>)";
    const std::string sizable = "\n<Population npcs='10'/>";
    const std::string pen = R"(<Area x="0" z="0" width="1000" depth="1000"/>)";
    return {
        {roomy + sizable + horde("share='1'"), 2'000'001,
         "2: a population of 2000001 is too large; the most is 2000000"},
        {vast + sizable + horde("share='1'"), UINT32_MAX, "2: a population of 4294967295 is too large"},
        {roomy + "\n<Population npcs='2000001'/>" + horde("share='1'"), 0,
         R"(2: npcs "2000001" is out of range)"},
        {vast + horde("count='2000001'"), 0, R"(2: count "2000001" is out of range)"},
        {roomy + horde("count='2000000'") + horde("count='1'"), 0, "3: this makes more than 2000000 NPCs"},
        {R"(<Map width="1400" depth="1400"/>)" + horde("count='2000000'"), 0,
         "2: there are only 1960000 free cells for the 2000000 NPCs named Orc"},
        {R"(<Map heights="flat.pgm"/>)" + sizable + horde("share='1'"), 2'000'000,
         "3: there are only 4096 free cells for the 2000000 NPCs named Orc"},
        {roomy + sizable + horde("share='1'", pen), 2'000'000,
         "3: there are only 1000000 free cells for the 2000000 NPCs named Orc"},
        {roomy + horde("count='600000'", pen) + horde("count='600000'", pen), 0,
         "3: there are only 400000 free cells for the 600000 NPCs named Orc"},
    };
}

// The most that the heap grows by while it is refused.
int64_t cost_of_refusing(const Excess& excess) {
    Stage stage;
    const std::string file =
        stage.folder.write("scenario.xml", "<Scenario>" + excess.elements + "</Scenario>").string();
    const ebt_load_options options = sized(excess.npc_count);
    const int64_t before = heap.peak_bytes = heap.live_bytes;
    const ebt_status status = ebt_world_load(stage.world.get(), file.c_str(), &options);
    const int64_t growth = heap.peak_bytes - before;
    const std::string message = ebt_error_message();
    CAPTURE(message);
    CHECK(status == EBT_BAD_INPUT);
    CHECK(contains(message, "scenario.xml:" + excess.cause));
    return growth;
}

} // namespace

TEST_CASE("more NPCs than the limit, or than there are cells, are refused before memory is taken") {
    for (const Excess& excess : excesses()) {
        CAPTURE(excess.cause);
        CHECK(cost_of_refusing(excess) < 256 * 1024);
    }
}

TEST_CASE("a map whose cells are blocked refuses its NPCs for the cost of the map alone") {
    constexpr int64_t cells = int64_t{300} * 300;
    const std::string walled = R"(<Navigation prepare="true"/><Map width="300" depth="300">)"
                               R"(<Obstacle x="0" z="0" width="300" depth="30" height="2"/></Map>)";
    CHECK(cost_of_refusing({walled + horde("count='90000'"), 0,
                            "2: there are only 81000 free cells for the 90000 NPCs named Orc"}) < 64 * cells);
}
