#include "support/stage.hpp"

#include <algorithm>
#include <span>

#include <doctest/doctest.h>

using namespace ebertan::test;

namespace {

std::vector<float> heights_of(const Stage& stage) {
    const float* heights = stage.world.ground().heights;
    return {heights, heights + size_t{stage.world.info().width} * stage.world.info().depth};
}

} // namespace

TEST_CASE_FIXTURE(Stage, "hills are smooth, fill the height scale, and follow their own seed alone") {
    const auto hills = [&](const std::string& more, uint64_t seed) {
        load("<Map width='301' depth='200' heightScale='10'><Hills spacing='30' " + more + "/></Map>", seed);
        return heights_of(*this);
    };
    const std::vector<float> heights = hills("", 1);
    const auto [lowest, highest] = std::ranges::minmax(heights);
    CHECK((lowest >= 0 && lowest < 2 && highest > 8 && highest <= 10));
    float steepest = 0;
    for (size_t cell = 301; cell < heights.size(); ++cell) {
        steepest = std::max({steepest, std::abs(heights[cell] - heights[cell - 301]),
                             cell % 301 == 0 ? 0 : std::abs(heights[cell] - heights[cell - 1])});
    }
    CHECK(steepest < 0.71F);
    CHECK(hills("", 2) == heights);
    CHECK(hills("seed='2'", 1) != heights);
    CHECK(contains(refusal("<Map heights='flat.pgm'><Hills/></Map>"),
                   "<Hills> can only be used in a map that has no"));
}

TEST_CASE_FIXTURE(Stage, "scattered obstacles cover their share, and spare the cells that are named") {
    const auto covered = [&] { return std::ranges::count(std::span(world.ground().obstacles, 10000), 4.0F); };
    load("<Map width='100' depth='100'><Scatter share='0.03' height='4'/></Map>");
    CHECK((covered() > 240 && covered() < 360));
    load("<Map width='100' depth='100'><Scatter share='1' height='4'/></Map><Object name='well' x='1' z='1'/>" +
         npc_xml("Ann", {2, 2}, "Adept", "<Task><Place x='3' z='3'/></Task>"));
    CHECK(covered() == 9997);
}

TEST_CASE_FIXTURE(Stage, "an object may be placed by percentages of the map, and tasks follow it") {
    load("<Map width='40' depth='20'/><Object name='well' x='25 %' z='100%'/>" +
         npc_xml("Ann", {2, 2}, "Adept", "<Task><Place object='well'/></Task>"));
    run(1);
    for (const ebt_cell cell : {world.objects().front().cell, events(EBT_EVENT_TASK).front().cell}) {
        CHECK((cell.x == 10 && cell.z == 19));
    }
    CHECK(contains(refusal("<Object name='well' x='101%' z='0'/>"), "scenario.xml:1: x"));
}
