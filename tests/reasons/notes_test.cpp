// What a world keeps only while a tool asks for notes.
#include "support/activity.hpp"
#include "support/stage.hpp"

#include <doctest/doctest.h>

using namespace ebertan;
using namespace ebertan::test;

namespace {

struct Noted : Stage {
    void plant(const std::string& nodes, uint32_t count = 1) {
        folder.write("trees/Oak.xml",
                     R"(<root BTCPP_format="4" main_tree_to_execute="Oak"><BehaviorTree ID="Oak">)" + nodes +
                         R"(</BehaviorTree><BehaviorTree ID="Twig"><AlwaysFailure/></BehaviorTree></root>)");
        std::string npcs;
        for (int32_t index = 0; std::cmp_less(index, count); ++index) {
            npcs += npc_xml("N" + std::to_string(index), {index % 50, index / 50}, "Adept", "<Tree>Oak</Tree>");
        }
        load(npcs);
    }

    // A sign for each node.
    std::string statuses(const std::string& name = "N0") {
        std::string signs;
        for (const ebt_node& node : world.nodes(world.find(name))) {
            signs += std::string_view(".~+-s").at(node.status);
        }
        return signs;
    }
};

constexpr auto choice = R"(<ReactiveFallback>
    <SubTree ID="Twig"/>
    <AlwaysSuccess _skipIf="true"/>
    <Sequence><ScriptCondition code="mana &lt; 10"/><AlwaysSuccess/></Sequence>
    <Sleep msec="9000"/></ReactiveFallback>)";

} // namespace

TEST_CASE_FIXTURE(Noted, "every node has the status of its last think, and without notes only those that run") {
    plant(choice);
    CHECK(statuses() == "........");
    run(2);
    CHECK(statuses() == "~......~");
    const uint64_t hash = world.hash();

    world.keep_notes(true);
    plant(choice);
    run(2);
    CHECK(statuses() == "~--s--.~");
    CHECK(world.hash() == hash);
    std::string depths;
    for (const ebt_node& node : world.nodes(world.find("N0"))) {
        depths += std::to_string(node.depth);
    }
    CHECK(depths == "01211221");

    const std::string save = world.save();
    world.set_variable(world.find("N0"), "mana", 0);
    run(1);
    CHECK(statuses() == "+--s+++.");
    CHECK(cause_in(world, "N0").starts_with("tick 3, line 4: mana < 10; mana = 0"));
    world.load((folder.path() / "scenario.xml").string(),
               {.size = sizeof(ebt_load_options), .save = save.data(), .save_size = save.size()});
    CHECK(statuses() == "~--s--.~");
}

TEST_CASE_FIXTURE(Noted, "each of many NPCs has its own statuses, in a tree of many nodes") {
    constexpr uint32_t count = 70;
    std::string nodes;
    for (uint32_t index = 0; index < count; ++index) {
        nodes += R"(<ScriptCondition code="mana &lt; )" + std::to_string(index) + R"(.9"/>)";
    }
    world.keep_notes(true);
    plant("<Fallback>" + nodes + "</Fallback>", count);
    for (uint32_t index = 0; index < count; ++index) {
        world.set_variable(world.find("N" + std::to_string(index)), "mana", static_cast<float>(index));
    }
    run(1);
    for (uint32_t index = 0; index < count; ++index) {
        CHECK(statuses("N" + std::to_string(index)) ==
              '+' + std::string(index, '-') + '+' + std::string(count - index - 1, '.'));
    }
}

#ifdef HAS_LUA
TEST_CASE_FIXTURE(Stage, "with notes, an action that the state does not offer cannot be the best") {
    folder.write("scripts/meek.lua", R"(states = { "Frugal", "Idle" }
        function think(me, senses, intent)
          if senses.tick > 3 then intent.state = "Idle" else intent.action = choose_action({ "FireDrop" }) end
        end)");
    world.keep_notes(true);
    load(npc_xml("Ada", {5, 5}, "Adept", "<Script>meek.lua</Script><Actions>Spells</Actions>") +
         npc_xml("Bo", {7, 5}, "Novice"));
    const auto offered = [&] {
        const ebt_npc_details details = world.inspect(world.find("Ada"));
        std::string names;
        for (uint32_t index = 0; index < details.rating_count; ++index) {
            const ebt_rating& rating = *EBT_AT(const ebt_rating, details.ratings, details.rating_stride, index);
            names += rating.verdict == EBT_VERDICT_FORBIDDEN ? "" : rating.action;
        }
        return names;
    };
    run(2);
    CHECK(offered() == "FireDrop");
    run(3);
    CHECK(offered().empty());
}
#endif
