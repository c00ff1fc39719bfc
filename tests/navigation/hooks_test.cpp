#include "navigation/walkabout.hpp"

using namespace ebertan;
using namespace ebertan::test;

namespace {

// Hooks from the test's own code, for the mover Heron.
struct Hooked {
    Hooked() {
        hooks.name = "Wading";
        hooks.data = this;
        hooks.cost = [](void* data, const ebt_host* /*host*/, ebt_ground* cells, uint32_t count,
                        uint32_t stride) -> ebt_status {
            for (uint32_t index = 0; index < count; ++index) {
                ++static_cast<Hooked*>(data)->cells_priced;
                static_cast<Hooked*>(data)->price(*EBT_AT(ebt_ground, cells, stride, index));
            }
            return EBT_OK;
        };
        hooks.travel = [](void* data, const ebt_host* /*host*/, ebt_step* step) -> ebt_status {
            static_cast<Hooked*>(data)->travel(*step);
            return EBT_OK;
        };
        library.id = "wading";
        library.mover_hooks = &all_hooks;
        library.mover_hook_count = 1;
        stage.world.register_library(&library);
        stage.send([](Cell /*from*/) { return Cell{8, 0}; });
    }

    void seat() {
        stage.load_drawn({"...555...", "...555...", "........9"},
                         "\n"
                         R"(<Mover name="Heron" hooks="Wading"/>)" +
                             puppet_xml("Ann", {0, 0}, "Adept", "<Mover>Heron</Mover>"));
    }

    std::function<void(ebt_ground&)> price = [](ebt_ground& /*ground*/) {};
    std::function<void(ebt_step&)> travel = [](ebt_step& /*step*/) {};
    int cells_priced = 0;
    ebt_mover_hooks hooks = defaults<ebt_mover_hooks>();
    const ebt_mover_hooks* all_hooks = &hooks;
    ebt_library library = defaults<ebt_library>();
    Walkabout stage;
};

} // namespace

TEST_CASE_FIXTURE(Hooked, "a cost function prices each open cell once, and again when it is edited") {
    price = [](ebt_ground& ground) {
        ground.cost = std::string_view(ground.kind) == "mud" ? INFINITY : ground.cost;
    };
    seat();
    REQUIRE(stage.all_arrive(200));
    CHECK(stage.events(EBT_EVENT_MOVE).at(3).cell.z == 2);
    CHECK(cells_priced == 26);
    stage.edit({3, 0}, 3, 1, "plain");
    CHECK(cells_priced == 29);
    CHECK(stage.world.find_path({.size = sizeof(ebt_path_query), .to = {8, 0}, .mover = "Heron"}).cost == 8);
}

TEST_CASE_FIXTURE(Hooked, "a negative or NaN cost fails the load, and names the cell") {
    price = [](ebt_ground& ground) { ground.cost = ground.cell.x == 4 ? -2 : 1; };
    CHECK_THROWS_WITH(seat(), doctest::Contains("scenario.xml:3: Wading: the cost of the cell 4,0 is -2"));
    price = [](ebt_ground& ground) { ground.cost = NAN; };
    CHECK_THROWS_WITH(seat(), doctest::Contains("the cost of the cell 0,0 is nan"));
}

TEST_CASE_FIXTURE(Hooked, "a travel hook sets each step's pace and animation") {
    travel = [](ebt_step& step) {
        if (std::string_view(step.kind) == "mud") {
            step.speed /= 2;
            step.animation = "wade";
        }
    };
    seat();
    REQUIRE(stage.all_arrive(200));
    const auto moves = stage.events(EBT_EVENT_MOVE);
    CHECK(moves.at(1).animation.empty());
    CHECK(moves.at(2).tick - moves.at(1).tick == 8);
    CHECK(moves.at(2).animation == "wade");
    CHECK(moves.at(3).tick - moves.at(2).tick == 16);
}

TEST_CASE_FIXTURE(Hooked, "a travel hook that gives no speed faults the NPC") {
    travel = [](ebt_step& step) { step.speed = 0; };
    seat();
    stage.run(5);
    CHECK(contains(stage.events(EBT_EVENT_FAULT, "Ann").at(0).text, "travel gave the speed 0"));
}
