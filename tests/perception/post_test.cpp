#include "support/puppet.hpp"

#include <doctest/doctest.h>

using namespace ebertan;
using namespace ebertan::test;

namespace {

// Ann, Near and Far are of one side, and Foe of another. Only Ann thinks at every tick.
struct Gossip : PuppetStage {
    Gossip() {
        on["*"] = [&](Npc npc) {
            const std::string who =
                npc.host()->npc_name(npc.host(), npc.self()) + ("@" + std::to_string(npc.tick()));
            for (const ebt_message& received : npc.messages()) {
                heard += who + ":" + received.kind + received.text + " ";
                last = received;
            }
            for (const ebt_stimulus& received : npc.stimuli()) {
                heard += who + ":" + received.kind + std::to_string(received.cell.x) + " ";
            }
        };
        folder.write("actions/Horn.xml",
                     R"(<Actions><Action name="Blow"><Stimulus kind="horn" radius="5"/></Action></Actions>)");
        const std::string rarely = R"(<FSM every="1000">Puppet</FSM>)";
        load(puppet_xml("Ann", {5, 5}, "Adept", "<Actions>Horn</Actions>") +
             npc_xml("Near", {8, 5}, "Adept", rarely) + npc_xml("Far", {50, 5}, "Adept", rarely) +
             npc_xml("Foe", {5, 9}, "Novice", rarely));
        message.kind = "hi";
    }

    std::string after_ann(const std::function<void(Npc)>& deed, uint32_t ticks = 3) {
        on["Ann"] = [&](Npc npc) {
            if (npc.tick() == 1) {
                deed(npc);
            }
            on["*"](npc);
        };
        run(ticks);
        return heard;
    }

    std::string after_sending(uint32_t ticks = 3) {
        return after_ann([&](Npc npc) { npc.send(message); }, ticks);
    }

    ebt_message message = defaults<ebt_message>();
    ebt_message last{};
    std::string heard;
};

} // namespace

TEST_CASE_FIXTURE(Gossip, "a message to one arrives at the next tick, and brings a think forward") {
    message.to = world.find("Far");
    message.value = 0.1;
    CHECK(after_sending() == "Far@2:hi ");
    CHECK(last.from == world.find("Ann"));
    CHECK(last.value == 0.1);
}

TEST_CASE_FIXTURE(Gossip, "a message to a side reaches all of it but the sender") {
    message.audience = EBT_TO_SIDE;
    message.side = 1;
    CHECK(after_sending() == "Near@2:hi Far@2:hi ");
}

TEST_CASE_FIXTURE(Gossip, "a message within a radius arrives after its delay") {
    message.audience = EBT_TO_ALL;
    message.radius = 4;
    message.delay = 1;
    CHECK(after_sending(40) == "Near@31:hi Foe@31:hi ");
}

TEST_CASE_FIXTURE(Gossip, "an NPC gets every message, oldest first") {
    message.to = world.find("Near");
    std::string expected;
    for (int serial = 0; serial < 300; ++serial) {
        const std::string text = std::to_string(serial);
        message.text = text.c_str();
        world.send(message);
        expected += "Near@1:hi" + text + ' ';
    }
    run(1);
    CHECK(heard == expected);
}

TEST_CASE_FIXTURE(Gossip, "an action, a behaviour and the game each make a stimulus") {
    world.stimulate({sizeof(ebt_stimulus), 0, "crash", {52, 5}, 2});
    CHECK(after_ann([](Npc npc) {
              npc.cast(action(npc, "Blow"));
              npc.stimulate({sizeof(ebt_stimulus), 0, "stone", {9, 5}, 1});
          }) == "Far@1:crash52 Near@2:stone9 Near@2:horn5 Foe@2:horn5 ");
}

TEST_CASE_FIXTURE(Gossip, "a message that makes no sense is refused with the reason") {
    CHECK_THROWS_WITH(world.send(message),
                      "ebt_world_send: the handle 0 is stale, or names no NPC of this world");
    message.audience = EBT_TO_ALL;
    message.delay = -1;
    CHECK_THROWS_WITH(world.send(message),
                      "ebt_world_send: the message's delay is -1; it must be from 0 to 1000000");
}
