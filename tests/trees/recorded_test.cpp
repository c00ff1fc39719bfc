// Each line of trees.jsonl has a random tree, and what BehaviorTree.CPP 4.10 made it say in its first ticks.
#include "trees/speaker.hpp"

#include <doctest/doctest.h>
#include <nlohmann/json.hpp>

#include <sstream>

namespace ebertan::test {
namespace {

std::vector<nlohmann::json> recorded_trees() {
    std::vector<nlohmann::json> trees;
    std::istringstream lines(read_file(RECORDED_TREES));
    for (std::string line; std::getline(lines, line);) {
        trees.push_back(nlohmann::json::parse(line));
    }
    CHECK(trees.size() == 60);
    return trees;
}

} // namespace

TEST_CASE_FIXTURE(Speaker, "random trees say what they say in BehaviorTree.CPP") {
    for (const nlohmann::json& tree : recorded_trees()) {
        INFO(tree["xml"].get<std::string>());
        give_file(tree["xml"]);
        CHECK(nlohmann::json(says_in(30)) == tree["says"]);
    }
}

TEST_CASE_FIXTURE(Speaker, "NPCs who start a random tree at different ticks all say the same") {
    constexpr int32_t newcomers = 8;
    const ebt_behaviour_options mind{.size = sizeof(ebt_behaviour_options), .name = "tree:Main"};
    for (const nlohmann::json& tree : recorded_trees()) {
        INFO(tree["xml"].get<std::string>());
        give_file(tree["xml"]);
        std::map<ebt_npc, Says> says;
        for (int32_t tick = 0; tick < 30 + newcomers; ++tick) {
            if (tick < newcomers) {
                says[world.add({.size = sizeof(ebt_npc_options), .cell = {tick, 0}, .behaviour = &mind})] = {};
            }
            world.tick();
            for (auto& [npc, said] : says) {
                said.push_back(words_of(npc));
            }
        }
        for (auto& [npc, said] : says) {
            said.resize(30);
            CHECK(nlohmann::json(said) == tree["says"]);
        }
    }
}

TEST_CASE_FIXTURE(Speaker, "random trees go on alike from a save and from a snapshot") {
    for (const nlohmann::json& tree : recorded_trees()) {
        INFO(tree["xml"].get<std::string>());
        give_file(tree["xml"]);
        Says says = says_in(7);

        const std::string save = world.save();
        world.load((folder.path() / "scenario.xml").string(),
                   {.size = sizeof(ebt_load_options), .save = save.data(), .save_size = save.size()});
        std::ranges::copy(says_in(9), std::back_inserter(says));

        const Snapshot snapshot = world.snapshot();
        run(5);
        world.restore(snapshot);
        std::ranges::copy(says_in(14), std::back_inserter(says));
        CHECK(nlohmann::json(says) == tree["says"]);
    }
}

} // namespace ebertan::test
