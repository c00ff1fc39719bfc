// What both selectors make of abilities.
#include "abilities/ring.hpp"

using namespace ebertan;
using namespace ebertan::test;

namespace {

constexpr auto strike = R"(<Action name="Strike" damage="100" seconds="1" speed="0"/>)";
constexpr auto bash =
    R"(<Action name="Bash" seconds="1" cooldown="6" speed="0"><Status name="stun" seconds="3" blocks="move cast"/></Action>)";
constexpr auto blast = R"(<Action name="Blast" damage="70" seconds="1" radius="2" hits="enemies allies"/>)";

// Ann chooses. The others stand still, though she cannot know that they will.
struct Chooser : Ring {
    explicit Chooser(const std::string& selector)
        : mind("<FSM>Puppet</FSM><Selector>" + selector + "</Selector>") {
        arm(strike, "Plain");
    }

    void begin(const std::string& actions, const std::string& others = "", const std::string& bobs = "Plain") {
        on.clear();
        arm(actions);
        load(fighter("Ann", {10, 10}, 1, mind) + fighter("Bob", {16, 10}, 2, "<FSM>Puppet</FSM>", bobs) +
             others);
    }

    std::string choice() {
        const size_t earlier = events(EBT_EVENT_CAST, "Ann").size();
        on["Ann"] = [bob = world.find("Bob")](Npc npc) {
            npc.aim_at(bob);
            npc.cast_best();
        };
        run_until([&] { return events(EBT_EVENT_CAST, "Ann").size() > earlier; }, 40);
        CHECK(events(EBT_EVENT_FAULT).empty());
        const std::vector<Happening> casts = events(EBT_EVENT_CAST, "Ann");
        return casts.size() > earlier ? casts.back().name : "nothing";
    }

    std::string opening(const std::string& actions, const std::string& others = "") {
        begin(actions, others);
        return choice();
    }

    static std::string other(const char* name, ebt_cell cell, int side) {
        return fighter(name, cell, side, "", "Plain");
    }

    std::string mind;
};

template <class Test>
void with_each_selector(Test test) {
    for (const std::string selector : {"Rating", "Planner"}) {
        CAPTURE(selector);
        Chooser ring(selector);
        test(ring);
    }
}

std::string plus(const char* first, const char* second) {
    return std::string(first) + second;
}

} // namespace

TEST_CASE("an area is chosen against several, but not against one, nor with friends in it") {
    with_each_selector([](Chooser& ring) {
        const std::string both = plus(strike, blast);
        const std::string pack = Chooser::other("Cid", {17, 10}, 2);
        const std::string friends = Chooser::other("Pal", {16, 11}, 1) + Chooser::other("Chum", {16, 9}, 1);
        CHECK(ring.opening(both) == "Strike");
        CHECK(ring.opening(both, pack) == "Blast");
        CHECK(ring.opening(both, Chooser::other("Cid", {20, 10}, 2)) == "Strike");
        CHECK(ring.opening(both, pack + friends) == "Strike");
        CHECK(ring.opening(blast) == "Blast");
        CHECK(ring.opening(blast, friends) == "nothing");
    });
}

TEST_CASE("a stun is chosen when it wins more time than it takes") {
    with_each_selector([](Chooser& ring) {
        CHECK(ring.opening(plus(strike, bash)) == "Bash");
        CHECK(ring.choice() == "Strike");
        CHECK(ring.opening(bash) == "Bash");
        const auto stun = [](const std::string& takes, const std::string& lasts) {
            return strike + ("<Action name='Bash' speed='0' seconds='" + takes +
                             "'><Status name='stun' blocks='cast' seconds='" + lasts + "'/></Action>");
        };
        CHECK(ring.opening(stun("1", "0.5")) == "Strike");
        CHECK(ring.opening(stun("3", "2")) == "Strike");
        CHECK(ring.opening(stun("0.2", "0.8")) == "Bash");
    });
}

TEST_CASE("no stun is wasted on one who is stunned already, harmless, or a blow from death") {
    with_each_selector([](Chooser& ring) {
        ring.begin(plus(strike, bash), R"(<Status name="sleep" seconds="5" blocks="cast"/>)");
        ring.world.give_status(ring.world.find("Bob"), "sleep");
        CHECK(ring.choice() == "Strike");
        ring.begin(bash);
        ring.world.give_status(ring.world.find("Bob"), "stun", 9);
        CHECK(ring.choice() == "nothing");
        ring.begin(plus(strike, bash));
        ring.world.set_variable(ring.world.find("Bob"), "hp", 90);
        CHECK(ring.choice() == "Strike");
        ring.arm("", "None");
        ring.begin(plus(strike, bash), "", "None");
        CHECK(ring.choice() == "Strike");
    });
}

TEST_CASE("an action on cooldown is passed over until it is back") {
    with_each_selector([](Chooser& ring) {
        CHECK(ring.opening(
                  plus(strike, R"(<Action name="Smite" damage="150" seconds="1" cooldown="3" speed="0"/>)")) ==
              "Smite");
        ring.run(100);
        CHECK(ring.all(EBT_EVENT_CAST, &Happening::name) == "Smite Strike Strike Smite");
    });
}

TEST_CASE("a short stun is worth it to break off a long cast") {
    with_each_selector([](Chooser& ring) {
        const std::string actions = plus(
            strike,
            R"(<Action name="Kick" seconds="1" speed="0"><Status name="winded" seconds="0.2" blocks="cast"/></Action>)");
        ring.arm(R"(<Action name="Doom" damage="600" seconds="6" speed="0"/>)", "Slow");
        ring.begin(actions, "", "Slow");
        CHECK(ring.choice() == "Strike");
        ring.begin(actions, "", "Slow");
        ring.order("Bob", "Doom", "Ann");
        ring.run(90);
        CHECK(ring.choice() == "Kick");
    });
}

TEST_CASE("a cast that a hit would break off waits until the enemy cannot strike") {
    with_each_selector([](Chooser& ring) {
        const std::string actions =
            plus(strike, R"(<Action name="Meteor" damage="400" seconds="2" speed="0" interruptible="yes"/>
                                                    <Status name="stun" seconds="3" blocks="cast"/>)");
        CHECK(ring.opening(actions) == "Strike");
        ring.begin(actions);
        ring.world.give_status(ring.world.find("Bob"), "stun");
        CHECK(ring.choice() == "Meteor");
    });
}

TEST_CASE("a status that strengthens is taken once, and only for a fight") {
    with_each_selector([](Chooser& ring) {
        const std::string actions =
            plus(strike, R"(<Action name="Rage" seconds="1"><Status name="rage" seconds="8" on="caster">
                                                    <Change variable="power" amount="30"/></Status></Action>)");
        CHECK(ring.opening(actions) == "Rage");
        CHECK(ring.choice() == "Strike");
        ring.begin(actions);
        ring.world.hurt(ring.world.find("Bob"), 0, 1e6F);
        ring.on["Ann"] = [](Npc npc) { npc.cast_best(); };
        ring.run(9);
        CHECK(ring.events(EBT_EVENT_CAST).empty());
    });
}

TEST_CASE("abilities win a fight that is lost without them") {
    with_each_selector([](Chooser& ring) {
        const auto wins = [&](const std::string& actions) {
            ring.begin(actions, Ring::fighter("Cid", {17, 10}, 2, "<FSM>Puppet</FSM>", "Plain"));
            ring.on["*"] = [](Npc npc) { npc.cast_best(); };
            ring.world.set_variable(ring.world.find("Bob"), "hp", 450);
            ring.world.set_variable(ring.world.find("Cid"), "hp", 450);
            ring.run(900);
            return ring.npc("Ann").alive == 1;
        };
        CHECK_FALSE(wins(strike));
        CHECK(wins(plus(strike, blast) + quake_xml));
    });
}
