// Abilities through saves, snapshots, reloads, recordings and threads.
#include "abilities/ring.hpp"
#include "crowd/pool.hpp"
#include "support/forgery.hpp"

using namespace ebertan;
using namespace ebertan::test;

namespace {

constexpr ebt_world_options reloadable{.size = sizeof(ebt_world_options), .reloadable = 1};

struct Melee : Ring {
    explicit Melee(ebt_world_options world_options = defaults<ebt_world_options>(), int count = 8)
        : Ring(world_options) {
        arm(actions);
        folder.write("machines/Brawler.xml", R"x(<Machine start="Fight"><State name="Fight">
            <Execute><Call>ff_Wander(4)</Call><Call>ff_CastBest</Call></Execute></State></Machine>)x");
        const auto side = [&](const std::string& number, const std::string& selector) {
            return "<Spawn count='" + std::to_string(count) + "'><Name>Side" + number + "_</Name><Side>" +
                   number + "</Side><Selector>" + selector +
                   R"(</Selector><Character>Equal</Character><Actions>Own</Actions><FSM>Brawler</FSM><Respawn seconds="1"/>)" +
                   (count < 50 ? R"(<Area x="20" z="20" width="12" depth="12"/>)" : "") + "</Spawn>";
        };
        open(R"(<Map heights="flat.pgm"/><Status name="gift"><Change variable="luck" amount="0.9"/></Status>)" +
             side("1", "Rating") + side("2", "Planner"));
    }

    // The game's orders depend only on the tick.
    static void fight(World& fought, uint32_t ticks) {
        for (uint32_t left = ticks; left > 0; --left) {
            const uint32_t tick = fought.info().tick;
            const std::vector<ebt_npc_info> npcs = fought.npcs();
            const ebt_npc one = npcs[tick % npcs.size()].npc;
            if (tick % 5 == 0) {
                fought.give_status(one, "gift", 0, npcs[0].npc);
            } else if (tick % 7 == 0) {
                fought.clear_status(one, tick % 2 == 0 ? "gift" : nullptr);
            } else if (tick % 11 == 0) {
                fought.strike(one, npcs[1].npc, "Flash");
            }
            fought.tick();
        }
    }

    void load_save(World& into, const std::string& save) const {
        into.load(scenario, {.size = sizeof(ebt_load_options), .save = save.data(), .save_size = save.size()});
    }

    std::string actions = std::string(quake_xml) + R"(
        <Action name="Bomb" damage="150" radius="2" speed="9" seconds="0.4" cooldown="2" interruptible="yes" hits="enemies allies"/>
        <Action name="Flash" cone="80" radius="6" seconds="0.2" cooldown="3"><Status name="blind" seconds="1" blocks="see">
          <Change variable="defense" amount="-9"/></Status></Action>
        <Action name="Tend" radius="3" hits="allies" seconds="0.3" cooldown="2"><Effect variable="hp" amount="40" on="target"/></Action>
        <Action name="Jab" damage="60" seconds="0.5" success="0.8"/>)";
};

bool has_abilities_section(const std::string& save) {
    return std::ranges::count(sections_of(save), "abilities", &SaveSections::value_type::first) > 0;
}

} // namespace

TEST_CASE("a fight goes on the same from a save, a snapshot or a reload at any time") {
    Melee melee(reloadable);
    World& world = melee.world;
    Melee::fight(world, 400);
    const uint64_t straight = world.hash();
    for (const uint32_t stop : {1U, 14U, 63U, 150U, 277U}) {
        CAPTURE(stop);
        world.load(melee.scenario);
        Melee::fight(world, stop);
        const std::string save = world.save();
        const Snapshot snapshot = world.snapshot();
        REQUIRE(has_abilities_section(save));
        Melee::fight(world, 40);
        world.restore(snapshot);
        CHECK((world.save() == save));
        melee.arm(melee.actions + std::string(stop, ' '));
        REQUIRE(world.reload());
        Melee::fight(world, 400 - stop);
        CHECK(world.hash() == straight);

        World loaded;
        melee.load_save(loaded, save);
        Melee::fight(loaded, 400 - stop);
        CHECK(loaded.hash() == straight);
    }
}

TEST_CASE("a recording holds the game's statuses and strikes") {
    Melee melee;
    const std::string path = melee.folder.write("melee.rec", "").string();
    melee.world.record(path.c_str());
    Melee::fight(melee.world, 150);
    melee.world.record(nullptr);
    World replay;
    replay.load({.size = sizeof(ebt_load_options), .recording_file = path.c_str()});
    while (replay.info().finished == 0) {
        replay.tick();
    }
    CHECK(replay.hash() == melee.world.hash());
}

TEST_CASE("a battle is the same on any number of threads") {
    Pool pool(3);
    Melee alone(defaults<ebt_world_options>(), 600);
    Melee shared(pool.options(), 600);
    alone.run(70);
    shared.run(70);
    CHECK(alone.world.hash() == shared.world.hash());
    CHECK(alone.events(EBT_EVENT_STATUS).size() > 100);
}

TEST_CASE("a save whose abilities are damaged is refused, or plays on") {
    Melee melee(defaults<ebt_world_options>(), 2);
    Melee::fight(melee.world, 23);
    const SaveSections sections = sections_of(melee.world.save());
    const auto index = static_cast<size_t>(
        std::ranges::find(sections, "abilities", &SaveSections::value_type::first) - sections.begin());
    size_t refused = 0;
    for (size_t byte = 0; byte < sections.at(index).second.size(); ++byte) {
        SaveSections damaged = sections;
        damaged[index].second[byte] =
            static_cast<char>(damaged[index].second[byte] ^ (byte % 2 == 0 ? 0x7f : 0x01));
        try {
            melee.load_save(melee.world, save_of(damaged));
        } catch (const Error& error) {
            CHECK(error.status() == EBT_BAD_INPUT);
            ++refused;
            continue;
        }
        Melee::fight(melee.world, 70);
    }
    CHECK(refused > 0);
}

TEST_CASE_FIXTURE(Ring, "a save has no section for abilities unless any is in effect") {
    arm(quake_xml);
    seat();
    CHECK_FALSE(has_abilities_section(world.save()));
    order("Ann", "Quake", "Bob");
    run(1);
    CHECK(has_abilities_section(world.save()));
    run(240);
    CHECK_FALSE(has_abilities_section(world.save()));
}

TEST_CASE("a status that a reload edits or takes away still ends as it was given") {
    Ring ring(reloadable);
    ring.arm(
        R"(<Status name="weak" seconds="1" blocks="cast"><Change variable="power" amount="-2"/></Status>)");
    ring.seat();
    ring.world.give_status(ring.world.find("Bob"), "weak");
    ring.arm("");
    REQUIRE(ring.world.reload());
    CHECK(ring.variable("Bob", "power") == 3);
    ring.run(30);
    CHECK(ring.variable("Bob", "power") == 5);
    CHECK(ring.statuses_of("Bob").empty());
}
