#include "support/puppet.hpp"

#include <doctest/doctest.h>

using namespace ebertan;
using namespace ebertan::test;

namespace {

// Ann and Bob are equals and enemies, whose actions never fail. Nothing comes back by itself but energy.
struct Arena : PuppetStage {
    Arena() {
        folder.write("characters/Equal.xml", R"(<NPC><Name>Equal</Name><Side>1</Side><Type>Enemy</Type>
            <Attributes hp="1000" mana="100" level="5" power="5" defense="5" hpRegain="0" manaRegain="0"/></NPC>)");
        folder.write("actions/Sure.xml", R"(<Actions>
            <Action name="Bolt" damage="300" mana="10" energy="3" seconds="1" speed="10"/>
            <Action name="Doom" damage="5000" seconds="0" speed="10"/>
            <Action name="Mend" heal="100" seconds="1"/>
            <Action name="Brood" manaGain="10" seconds="1"/>
            <Action name="Costly" heal="1" mana="101"/>
            <Action name="Gamble" damage="0.01" speed="0" success="0.6" backfire="0.1" backfireDamage="0.02"/>
            </Actions>)");
    }

    void seat(const std::string& others = "", Cell bob = {20, 10},
              const std::string& anns_character = "Equal") {
        load(puppet_xml("Ann", {10, 10}, anns_character, "<Actions>Sure</Actions>") +
             puppet_xml("Bob", bob, "Equal", "<Actions>Sure</Actions><Side>2</Side>") + others);
    }

    // Asks for each action at its tick.
    void script(const std::string& name, const std::map<uint32_t, const char*>& casts) {
        on[name] = [casts](Npc npc) {
            if (casts.contains(npc.tick())) {
                npc.cast(action(npc, casts.at(npc.tick())));
            }
        };
    }

    [[nodiscard]] std::string casts_of(const std::string& name) const {
        std::string told;
        for (const Happening& cast : events(EBT_EVENT_CAST, name)) {
            told += cast.name + "@" + std::to_string(cast.tick) + " ";
        }
        return told;
    }
};

} // namespace

TEST_CASE_FIXTURE(Arena, "between equals a spell does its listed damage, after its casting and flying time") {
    script("Ann", {{1, "Bolt"}});
    seat();
    run(90);
    CHECK(events(EBT_EVENT_CAST).at(0).other == "Bob");
    const Happening hit = events(EBT_EVENT_HIT).at(0);
    CHECK(hit.npc == "Bob");
    CHECK(hit.other == "Ann");
    CHECK(hit.value == 300);
    CHECK(hit.tick == doctest::Approx(60).epsilon(0.03)); // a second to cast, and ten cells at ten a second
    CHECK(npc("Bob").hp == 700);
    CHECK(variable("Ann", "mana") == 90);
}

TEST_CASE_FIXTURE(Arena, "level and power raise damage, and defense lowers it") {
    script("Ann", {{1, "Bolt"}});
    script("Bob", {{1, "Bolt"}});
    seat("", {20, 10}, "Adept");
    run(90);
    CHECK(events(EBT_EVENT_HIT, "Bob").at(0).value == doctest::Approx(300.0 * (20 + 7 + 7) / (20 + 5 + 5)));
    CHECK(events(EBT_EVENT_HIT, "Ann").at(0).value == doctest::Approx(300.0 * (20 + 5 + 5) / (20 + 7 + 7)));
}

TEST_CASE_FIXTURE(Arena, "an action works, fizzles and backfires as often as its file says") {
    on["Ann"] = [](Npc npc) { npc.cast(action(npc, "Gamble")); };
    seat();
    run(4000);
    std::map<std::string, double> shares;
    for (const Happening& outcome : events(EBT_EVENT_OUTCOME)) {
        shares[outcome.text] += 1.0 / 4000;
    }
    CHECK(std::abs(shares["works"] - 0.6) < 0.025);
    CHECK(std::abs(shares["fizzles"] - 0.3) < 0.025);
    CHECK(std::abs(shares["backfires"] - 0.1) < 0.025);
    CHECK(events(EBT_EVENT_HIT, "Ann").size() == std::lround(shares["backfires"] * 4000));
    CHECK(events(EBT_EVENT_HIT, "Bob").size() == std::lround(shares["works"] * 4000));
}

TEST_CASE_FIXTURE(Arena, "the first different action asked for during a cast waits its turn") {
    script("Ann", {{1, "Bolt"}, {5, "Bolt"}, {10, "Mend"}, {15, "Brood"}});
    seat();
    run(120);
    CHECK(casts_of("Ann") == "Bolt@1 Mend@31 ");
}

TEST_CASE_FIXTURE(Arena, "an action that waits can be cancelled") {
    on["Ann"] = [](Npc npc) {
        if (npc.tick() <= 2) {
            npc.cast(action(npc, npc.tick() == 1 ? "Bolt" : "Mend"));
        } else if (npc.tick() == 3) {
            npc.cancel();
        }
    };
    seat();
    run(120);
    CHECK(casts_of("Ann") == "Bolt@1 ");
}

TEST_CASE_FIXTURE(Arena, "the next senses say why an action did not start") {
    const auto answer_to = [&](const char* name, Cell bob) {
        uint32_t answer = EBT_CAST_NONE;
        on["Ann"] = [&](Npc npc) {
            answer = npc.senses().cast;
            npc.cast(action(npc, name));
        };
        seat("", bob);
        run(2);
        return answer;
    };
    CHECK(answer_to("Bolt", {22, 10}) == EBT_CAST_OK);
    CHECK(answer_to("Bolt", {23, 10}) == EBT_CAST_OUT_OF_REACH);
    CHECK(answer_to("Bolt", {60, 10}) == EBT_CAST_NO_TARGET);
    CHECK(answer_to("Costly", {20, 10}) == EBT_CAST_CANNOT_PAY);
    CHECK(variable("Ann", "mana") == 100);
}

TEST_CASE_FIXTURE(Arena, "a missile can be dodged, and then hits whoever stands behind") {
    script("Ann", {{1, "Bolt"}});
    on["Bob"] = [](Npc npc) {
        if (npc.tick() == 35) {
            npc.go_to({20, 11});
        }
    };
    seat(npc_xml("Bystander", {21, 10}, "Equal"));
    run(90);
    REQUIRE(events(EBT_EVENT_HIT).size() == 1);
    CHECK(events(EBT_EVENT_HIT)[0].npc == "Bystander");
}

TEST_CASE_FIXTURE(Arena, "deaths are settled after all of a tick's hits, so a duel can be a draw") {
    script("Ann", {{1, "Doom"}});
    script("Bob", {{1, "Doom"}});
    seat();
    run(60);
    REQUIRE(events(EBT_EVENT_DEATH).size() == 2);
    CHECK(events(EBT_EVENT_DEATH, "Ann").at(0).tick == events(EBT_EVENT_DEATH, "Bob").at(0).tick);
}

TEST_CASE_FIXTURE(Arena, "a missile outlives its caster") {
    script("Ann", {{1, "Doom"}});
    script("Bob", {{15, "Doom"}});
    seat();
    run(60);
    CHECK(events(EBT_EVENT_DEATH, "Ann").at(0).other == "Bob");
    CHECK(events(EBT_EVENT_DEATH, "Ann").at(0).tick == events(EBT_EVENT_DEATH, "Bob").at(0).tick + 14);
}

TEST_CASE_FIXTURE(Arena, "only rest restores energy") {
    on["Ann"] = [](Npc npc) {
        if (npc.tick() == 1) {
            npc.cast(action(npc, "Bolt"));
            npc.go_to({10, 20});
        }
    };
    seat();
    run(150);
    CHECK(variable("Ann", "energy") == 97);
    run(90);
    CHECK(variable("Ann", "energy") == 100);
}

TEST_CASE_FIXTURE(PuppetStage, "one who steps in every tick never rests, even at one tick a second") {
    on["Ann"] = [](Npc npc) { npc.go_to({60, 2}); };
    load_file(folder.write("slow.xml", R"(<Scenario tickRate="1"><Map heights="flat.pgm"/>)" +
                                           puppet_xml("Ann", {2, 2}) + "</Scenario>"));
    run(2);
    world.set_variable(world.find("Ann"), "energy", 50);
    run(10);
    CHECK(variable("Ann", "energy") == 50);
}

TEST_CASE_FIXTURE(Arena, "an intent's scales weaken its attacks and boost its healing") {
    on["Ann"] = [](Npc npc) {
        npc.intent().damage_scale = 0.5F;
        npc.cast(npc.tick() == 1 ? action(npc, "Bolt") : 0);
    };
    on["Bob"] = [](Npc npc) {
        npc.intent().healing_scale = 1.25F;
        npc.cast(npc.happened(EBT_HAPPENED_HIT) ? action(npc, "Mend") : 0);
    };
    seat();
    run(120);
    CHECK(npc("Bob").hp == 1000 - 150 + 125);
}

TEST_CASE_FIXTURE(Arena, "a killer hears of its kill, and loses its target") {
    uint32_t happened = 0;
    ebt_npc last_target = 0;
    on["Ann"] = [&](Npc npc) {
        happened |= npc.senses().happened;
        last_target = npc.target();
        if (npc.tick() == 1) {
            npc.aim_at(npc.nearest_enemy());
            npc.cast(action(npc, "Doom"));
        }
    };
    seat();
    run(5);
    CHECK(last_target == npc("Bob").npc);
    run(55);
    CHECK(happened == (EBT_HAPPENED_KILL | EBT_HAPPENED_TARGET_GONE));
    CHECK(last_target == 0);
}

TEST_CASE_FIXTURE(Arena, "the dead come back whole where the scenario says so") {
    script("Ann", {{1, "Doom"}});
    seat(puppet_xml("Phoenix", {12, 10}, "Equal", R"(<Side>3</Side><Respawn seconds="2"/>)"));
    run(120);
    CHECK(events(EBT_EVENT_SPAWN, "Phoenix").at(0).tick == events(EBT_EVENT_DEATH, "Phoenix").at(0).tick + 60);
    CHECK(npc("Phoenix").alive == 1);
    CHECK(npc("Phoenix").hp == 1000);
}

TEST_CASE_FIXTURE(Arena, "actions meant for one who dies fall on nobody else, nor on its next life") {
    script("Bob", {{1, "Doom"}});
    on["Ann"] = [](Npc npc) {
        if (npc.tick() <= 2) {
            npc.aim_at(npc.nearest_enemy());
            npc.cast(action(npc, npc.tick() == 1 ? "Bolt" : "Doom"));
        }
    };
    seat(npc_xml("Victim", {18, 10}, "Equal", R"(<Side>3</Side><Respawn seconds="0.1"/>)"));
    run(90);
    CHECK(events(EBT_EVENT_SPAWN, "Victim").at(0).tick < 30);
    CHECK(casts_of("Ann") == "Bolt@1 ");
    CHECK(events(EBT_EVENT_HIT).size() == 1);
}

TEST_CASE_FIXTURE(Arena, "a heal that lands in the same tick does not undo a killing blow") {
    folder.write("actions/Sure.xml", R"(<Actions><Action name="Smite" damage="5000" speed="0"/>
        <Action name="Mend" heal="100"/></Actions>)");
    script("Ann", {{1, "Smite"}});
    script("Bob", {{1, "Mend"}});
    seat();
    run(1);
    CHECK(npc("Bob").alive == 0);
}

TEST_CASE_FIXTURE(Arena, "a missile that misses does not pass between two walls that touch at a corner") {
    for (const bool is_shut : {false, true}) {
        script("Ann", {{1, "Doom"}});
        seat(npc_xml("Cy", {16, 16}, "Equal"), {13, 13});
        for (const Cell corner : {Cell{15, 14}, is_shut ? Cell{14, 15} : Cell{0, 0}}) {
            world.edit_map({.size = sizeof(ebt_map_edit), .corner = corner, .has_obstacle = 1, .obstacle = 9});
        }
        run(2);
        world.remove(world.find("Bob"));
        run(90);
        CHECK(events(EBT_EVENT_HIT, "Cy").size() == (is_shut ? 0 : 1));
    }
}
