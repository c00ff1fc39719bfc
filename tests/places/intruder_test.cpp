// The shipped scenario of a squad and an intruder.
#include "places/yard.hpp"

namespace ebertan::test {

TEST_CASE("the squad takes cover, flanks, searches for an intruder whom it has lost, and marches on") {
    constexpr uint32_t minute = 60 * 30;
    uint32_t searches = 0;
    for (uint64_t seed = 1; seed <= 5; ++seed) {
        CAPTURE(seed);
        Stage stage;
        stage.world.load("intruder", {.size = sizeof(ebt_load_options), .has_seed = 1, .seed = seed});
        const auto anyone_is_in = [&](const std::string& state) {
            return std::ranges::any_of(stage.world.npcs(),
                                       [&](const ebt_npc_info& one) { return one.state == state; });
        };
        REQUIRE(stage.run_until([&] { return anyone_is_in("Hide"); }, minute));
        REQUIRE(stage.run_until([&] { return anyone_is_in("Flank"); }, minute));
        REQUIRE(stage.run_until([&] { return anyone_is_in("Search"); }, 2 * minute));
        searches += stage.npc("Intruder").alive;
        REQUIRE(stage.run_until([&] { return stage.npc("Intruder").alive == 0; }, 3 * minute));
        CHECK(stage.run_until([&] { return anyone_is_in("March"); }, minute));
        CHECK(stage.log.empty());
    }
    CHECK(searches > 0);
}

} // namespace ebertan::test
