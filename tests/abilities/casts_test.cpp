// Cooldowns, interruptions, misses, and who did what.
#include "abilities/ring.hpp"

using namespace ebertan;
using namespace ebertan::test;

TEST_CASE_FIXTURE(Ring, "an action starts again exactly when its cooldown has passed") {
    arm(R"(<Action name="Jab" cooldown="2" seconds="0.5" damage="1" speed="0"/>)");
    std::map<uint32_t, float> left;
    on["Ann"] = [&](Npc npc) {
        left[npc.tick()] = npc.cooldown(action(npc, "Jab"));
        npc.cast(action(npc, "Jab"));
    };
    seat();
    run(130);
    std::vector<uint32_t> starts;
    std::ranges::transform(events(EBT_EVENT_CAST), std::back_inserter(starts), &Happening::tick);
    CHECK(starts == std::vector<uint32_t>{1, 61, 121});
    CHECK(left[31] == 1);
    CHECK(left[61] == 0);
}

TEST_CASE_FIXTURE(Ring, "the game may order an action as soon as its cooldown reads 0, and death ends that") {
    arm(quake_xml);
    seat();
    const ebt_npc ann = world.find("Ann");
    REQUIRE(order("Ann", "Quake", "Bob") == EBT_CAST_OK);
    run(239);
    CHECK(world.cooldown(ann, "Quake") == doctest::Approx(1.0 / 30));
    CHECK(order("Ann", "Quake", "Bob") == EBT_CAST_COOLING_DOWN);
    run(1);
    CHECK(world.cooldown(ann, "Quake") == 0);
    CHECK(order("Ann", "Quake", "Bob") == EBT_CAST_OK);
    run(1);
    CHECK(events(EBT_EVENT_CAST).size() == 2);
    world.hurt(ann, 0, 1e6F);
    world.revive(ann);
    CHECK(world.cooldown(ann, "Quake") == 0);
}

TEST_CASE_FIXTURE(Ring, "a stun breaks off any action, and damage only one that says so") {
    arm(R"(<Action name="Chant" seconds="2" heal="1" mana="10" cooldown="9" interruptible="yes"/>
           <Action name="Brood" seconds="2" heal="1"/><Action name="Jab" damage="1" speed="0"/>
           <Action name="Bash" speed="0"><Status name="stun" seconds="0.1" blocks="cast"/></Action>)");
    const auto outcome = [&](const char* victims, const char* attackers) {
        bool has_noticed = false;
        on["Bob"] = [&](Npc npc) { has_noticed = has_noticed || npc.happened(EBT_HAPPENED_INTERRUPTED); };
        seat();
        order("Bob", victims);
        run(10);
        attackers == nullptr ? world.hurt(world.find("Bob"), 0, 1) : void(order("Ann", attackers, "Bob"));
        run(60);
        on.clear();
        return all(EBT_EVENT_OUTCOME, &Happening::text, "Bob") + (has_noticed ? "!" : "");
    };
    CHECK(outcome("Brood", "Jab") == "works");
    CHECK(outcome("Brood", "Bash") == "interrupted!");
    CHECK(outcome("Chant", nullptr) == "interrupted!");
    CHECK(outcome("Chant", "Jab") == "interrupted!");
    CHECK(variable("Bob", "mana") == 90);
    CHECK(order("Bob", "Chant") == EBT_CAST_COOLING_DOWN);
}

TEST_CASE_FIXTURE(Ring, "two who stun each other in one tick are both stunned") {
    arm(quake_xml);
    seat();
    order("Ann", "Quake", "Bob");
    order("Bob", "Quake", "Ann");
    run(1);
    CHECK(statuses_of("Ann") + ' ' + statuses_of("Bob") == "stun stun");
}

TEST_CASE_FIXTURE(Ring, "an action that works and touches nobody is a miss, which its caster senses") {
    arm(R"(<Action name="Swing" seconds="1" damage="1" speed="0" range="7"/><Action name="Bolt" damage="1" speed="6"/>
           <Action name="Mend" heal="1"/>)");
    int sensed = 0;
    on["Ann"] = [&](Npc npc) { sensed += npc.happened(EBT_HAPPENED_MISSED) ? 1 : 0; };
    seat();
    for (const bool dodges : {false, true}) {
        for (const char* name : {"Swing", "Bolt", "Mend"}) {
            world.move(world.find("Bob"), world.point_at({16, 10}), 0);
            REQUIRE(order("Ann", name, "Bob") == EBT_CAST_OK);
            run(2);
            world.move(world.find("Bob"), world.point_at({16, dodges ? 20 : 10}), 0);
            run(90);
        }
    }
    CHECK(all(EBT_EVENT_HIT, &Happening::name) == "Swing Bolt");
    CHECK(all(EBT_EVENT_MISS, &Happening::name, "Ann") == "Swing Bolt");
    CHECK(events(EBT_EVENT_MISS).at(0).other == "Bob");
    CHECK(sensed == 2);
}

TEST_CASE_FIXTURE(Ring, "whoever suffers an effect knows who caused it, and whether that was an attack") {
    arm(R"(<Action name="Drain" speed="0"><Effect variable="mana" amount="-5" on="target"/></Action>
           <Action name="Net" speed="0"><Status name="netted" seconds="1" blocks="move"/></Action>
           <Action name="Ward" speed="0"><Status name="ward" seconds="1"><Change variable="defense" amount="5"/></Status></Action>
           <Action name="Tend" speed="0"><Effect variable="hp" amount="5" on="target"/></Action>
           <Action name="Jab" speed="0" damage="1"/>)");
    const auto sensed = [&](const char* caster, const char* action) {
        std::string told;
        on["Bob"] = [&](Npc npc) {
            const auto name_of = [&](ebt_npc other) {
                return std::string(npc.host()->npc_name(npc.host(), other));
            };
            told += npc.happened(EBT_HAPPENED_HIT) ? "hit by " + name_of(npc.senses().hit_by) + ", " : "";
            told += npc.senses().affected_by != 0 ? "affected by " + name_of(npc.senses().affected_by) : "";
        };
        order(caster, action, "Bob");
        run(3);
        on.clear();
        return told;
    };
    seat(fighter("Pal", {16, 12}, 2));
    CHECK(sensed("Ann", "Drain") == "hit by Ann, affected by Ann");
    CHECK(sensed("Pal", "Ward") == "affected by Pal");
    CHECK(sensed("Ann", "Net") == "hit by Ann, affected by Ann");
    CHECK(sensed("Pal", "Tend") == "affected by Pal");
    CHECK(sensed("Ann", "Jab") == "hit by Ann, affected by Ann");
}
