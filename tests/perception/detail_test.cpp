#include "support/puppet.hpp"

#include <doctest/doctest.h>

using namespace ebertan;
using namespace ebertan::test;

namespace {

// The player stands at the west end of a row, and Near, Middle and Far ever farther along it.
struct Row : PuppetStage {
    explicit Row(const std::string& rules = R"(<Detail beyond="30" think="10" look="20" awake="1"/>
                                               <Detail beyond="10" think="4"/>)") {
        on["*"] = [&](Npc npc) { thinks[npc.host()->npc_name(npc.host(), npc.self())].push_back(npc.tick()); };
        folder.write("actions/Dart.xml",
                     R"(<Actions><Action name="Dart" damage="1" range="60" speed="0" seconds="0"/></Actions>)");
        load(rules + npc_xml("Player", {0, 5}, "Adept", "<Actions>Dart</Actions>") +
             puppet_xml("Near", {10, 5}) + puppet_xml("Middle", {11, 6}) + puppet_xml("Far", {50, 9}));
    }

    // How often each of the three thinks in the next ticks.
    std::array<size_t, 3> thinks_in(uint32_t ticks) {
        thinks.clear();
        run(ticks);
        return {thinks["Near"].size(), thinks["Middle"].size(), thinks["Far"].size()};
    }

    [[nodiscard]] uint64_t looks() const {
        auto profile = defaults<ebt_profile>();
        throw_if_failed(ebt_world_profile(world.get(), &profile));
        return profile.looks;
    }

    void send_to_far() {
        auto message = defaults<ebt_message>();
        message.kind = "wake";
        message.to = world.find("Far");
        world.send(message);
    }

    std::map<std::string, std::vector<uint32_t>> thinks;
};

using Counts = std::array<size_t, 3>;

} // namespace

TEST_CASE_FIXTURE(Row, "the farther from every player, the less often an NPC thinks and looks") {
    run(1);
    const uint64_t before = looks();
    CHECK(thinks_in(120) == Counts{120, 30, 12});
    CHECK(looks() - before == 40 + 40 + 10 + 2);
}

TEST_CASE("without rules, distance changes nothing") {
    CHECK(Row("").thinks_in(20) == Counts{20, 20, 20});
}

TEST_CASE_FIXTURE(Row, "detail follows the players, a suspended NPC among them") {
    world.move(world.find("Player"), world.point_at({55, 9}), 0);
    CHECK(thinks_in(40) == Counts{4, 4, 40});
    world.suspend(world.find("Near"));
    CHECK(thinks_in(40) == Counts{0, 40, 40});
    world.suspend(world.find("Near"), false);
    world.remove(world.find("Player"));
    CHECK(thinks_in(40) == Counts{4, 4, 4});
}

TEST_CASE_FIXTURE(Row, "a hit or a message wakes a distant NPC at once, and for a while") {
    run(3);
    SUBCASE("a message") {
        send_to_far();
    }
    SUBCASE("a hit") {
        REQUIRE(world.cast(world.find("Player"), "Dart", world.find("Far")) == EBT_CAST_OK);
        run(1);
        REQUIRE(events(EBT_EVENT_HIT, "Far").size() == 1);
    }
    CHECK(thinks_in(31)[2] == 31);
    CHECK(thinks_in(100)[2] == 10);
}

TEST_CASE("NPCs keep each other awake only where a level says for how long") {
    const auto thinks_after_a_call = [](const std::string& awake) {
        Row row(R"(<Detail beyond="30" think="50" )" + awake + "/>");
        row.on["Near"] = [](Npc npc) {
            if (npc.tick() == 1) {
                npc.send({.size = sizeof(ebt_message), .audience = EBT_TO_ALL, .kind = "wake"});
            }
        };
        row.run(1);
        return row.thinks_in(20)[2];
    };
    CHECK(thinks_after_a_call("") == 1);
    CHECK(thinks_after_a_call(R"(awake="1")") == 20);
}

TEST_CASE("a player's hit and the game's message keep an NPC awake at any level") {
    Row row(R"(<Detail beyond="30" think="50"/>)");
    row.run(3);
    SUBCASE("a message") {
        row.send_to_far();
    }
    SUBCASE("a hit") {
        row.world.hurt(row.world.find("Far"), row.world.find("Player"), 1);
    }
    SUBCASE("a hit, and then an NPC's in the same tick") {
        row.world.hurt(row.world.find("Far"), row.world.find("Player"), 1);
        row.world.hurt(row.world.find("Far"), row.world.find("Near"), 1);
    }
    CHECK(row.thinks_in(60)[2] == 60);
}

TEST_CASE_FIXTURE(PuppetStage, "one who seldom thinks does not follow a dead enemy to where it respawns") {
    std::vector<ebt_senses> sensed;
    on["Watcher"] = [&](Npc npc) { sensed.push_back(npc.senses()); };
    on["Prey"] = [](Npc /*npc*/) {};
    load(R"(<Detail beyond="1" think="20" look="1000"/>)" + puppet_xml("Watcher", {2, 2}) +
         puppet_xml("Prey", {60, 60}, "Novice", R"(<Side>9</Side><Respawn seconds="0.1"/>)"));
    const ebt_npc prey = world.find("Prey");
    world.move(prey, world.point_at({4, 2}), 0);
    REQUIRE(run_until([&] { return !sensed.empty(); }, 40));
    REQUIRE(sensed.back().nearest_enemy == prey);

    sensed.clear();
    world.set_variable(prey, "hp", 0);
    REQUIRE(run_until([&] { return !sensed.empty(); }, 40));
    REQUIRE(npc("Prey").alive == 1);
    CHECK(sensed.back().enemies == 0);
    CHECK(sensed.back().last_enemy == 0);
}

TEST_CASE_FIXTURE(Row, "a save keeps who is awake") {
    send_to_far();
    run(11);
    const std::string bytes = world.save();
    auto options = defaults<ebt_load_options>();
    options.save = bytes.data();
    options.save_size = bytes.size();
    throw_if_failed(ebt_world_load(world.get(), (folder.path() / "scenario.xml").string().c_str(), &options));
    CHECK(thinks_in(20)[2] == 20);
    CHECK(thinks_in(20)[2] == 2);
}

TEST_CASE_FIXTURE(Stage, "a level of detail needs a distance of its own, and a factor") {
    CHECK(contains(refusal(R"(<Detail beyond="5"/>)"),
                   R"(scenario.xml:1: <Detail> needs the attribute "think")"));
    CHECK(contains(refusal(R"(<Detail beyond="5" think="0"/>)"), "think"));
    CHECK(contains(refusal(R"(<Detail beyond="5" think="2"/><Detail beyond="5" think="3"/>)"),
                   "there is already a <Detail> beyond 5 cells"));
}
