// The benchmark's fights, with few bouts and so with wide bounds.
#include "duels/verdicts.hpp"
#include "support/folder.hpp"

#include <doctest/doctest.h>

namespace ebertan::duels {
namespace {

constexpr uint32_t bouts = 96;

struct Tournament {
    [[nodiscard]] Score score(const Fighter& first, const Fighter& second, uint32_t count = bouts) const {
        const Score result(ring.fight({first, second}, count));
        CHECK(result.still_fought == 0);
        CHECK(result.decided() > count / 2);
        return result;
    }

    test::Folder folder;
    Ring ring{folder.path()};
};

TEST_CASE_FIXTURE(Tournament, "a rival beats a guard, and a guard beats a beast") {
    CHECK(score({"Vala"}, guard).win_rate() >= 0.8);
    CHECK(score(guard, wolf).win_rate() >= 0.8);
}

#ifdef EBERTAN_HAS_LUA
TEST_CASE_FIXTURE(Tournament, "the boss beats a rival") {
    CHECK(score(boss, {"Ton"}).win_rate() >= 0.8);
}
#endif

TEST_CASE_FIXTURE(Tournament, "equals split their duels, and a level more wins most but not all") {
    const Fighter wizard{ring.wizard(2400, 7)};
    CHECK(std::abs(score(wizard, wizard, 3 * bouts).win_rate() - 0.5) < 0.1);
    const double higher = score({ring.wizard(2400, 8)}, wizard, 3 * bouts).win_rate();
    CHECK(higher > 0.5);
    CHECK(higher < 0.9);
}

TEST_CASE_FIXTURE(Tournament, "of three, the two stronger turn on the weakest, who heals, defends and runs") {
    const Fighter strong{ring.wizard(2400, 7)};
    const Mobbing mobbing(ring.fight({strong, strong, {ring.wizard(2000, 7)}}, bouts));
    CHECK(mobbing.all_four >= 0.8);
    CHECK(mobbing.still_fought == 0);
}

TEST_CASE_FIXTURE(Tournament, "fighters who start drained pray and rest, and fresh ones do not") {
    Fighter wizard{ring.wizard(2400, 7)};
    const Recovery fresh(ring.fight({wizard, wizard}, 24));
    CHECK(fresh.prayed < 0.3);
    CHECK(fresh.rested < 0.3);
    wizard.drained = true;
    const Recovery drained(ring.fight({wizard, wizard}, 24));
    CHECK(drained.prayed > 0.95);
    CHECK(drained.rested > 0.95);
}

} // namespace
} // namespace ebertan::duels
