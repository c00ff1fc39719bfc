// Random charts, against the obvious stepper.
#include "statecharts/random_chart.hpp"
#include "statecharts/stepper.hpp"
#include "statecharts/troupe.hpp"

#include <doctest/doctest.h>

namespace ebertan::test::charts {
namespace {

// A random chart that is played both in a world, and by a stepper for each of its NPCs.
class Rehearsal {
public:
    Rehearsal(Troupe& troupe, uint32_t seed, size_t npc_count)
        : troupe_(troupe), seed_(seed), dice_(seed), chart_(random_chart(dice_)),
          steppers_(npc_count, Stepper(chart_)) {
        INFO("seed ", seed_, ":\n", chart_.xml());
        REQUIRE_NOTHROW(troupe_.cast(chart_, npc_count));
    }

    void play(uint32_t ticks) {
        INFO("seed ", seed_, ":\n", chart_.xml());
        for (uint32_t tick = 0; tick < ticks; ++tick) {
            const std::vector<std::string> expected = prompt();
            troupe_.world.tick();
            const std::vector<std::string> found = accounts();
            INFO("at tick ", troupe_.world.info().tick);
            for (size_t index = 0; index < expected.size(); ++index) {
                REQUIRE(found[index] == expected[index]);
            }
        }
    }

    void save_and_load() {
        const std::string save = troupe_.world.save();
        troupe_.world.load((troupe_.folder.path() / "play.xml").string(),
                           {.size = sizeof(ebt_load_options), .save = save.data(), .save_size = save.size()});
    }

    void play_and_go_back(uint32_t ticks) {
        const Snapshot snapshot = troupe_.world.snapshot();
        const std::vector<Stepper> before = steppers_;
        play(ticks);
        troupe_.world.restore(snapshot);
        steppers_ = before;
    }

private:
    // Gives each NPC a mood and messages, and perhaps all a stimulus. Returns the accounts that must follow.
    std::vector<std::string> prompt() {
        const char* stimulus = dice_.one_in(5) ? dice_.pick(event_kinds) : nullptr;
        if (stimulus != nullptr) {
            troupe_.world.stimulate({.size = sizeof(ebt_stimulus), .kind = stimulus, .radius = 50});
        }
        const std::vector<ebt_npc_info> npcs = troupe_.world.npcs();
        std::vector<std::string> expected(npcs.size());
        for (size_t index = 0; index < npcs.size(); ++index) {
            const size_t mood = dice_.below(mood_count);
            troupe_.world.set_variable(npcs[index].npc, "mood", static_cast<float>(mood));
            std::vector<std::string> kinds(dice_.one_in(2) ? 0 : 1 + dice_.below(3));
            for (std::string& kind : kinds) {
                kind = dice_.pick(event_kinds);
                troupe_.tell(npcs[index].npc, kind);
            }
            if (stimulus != nullptr) {
                kinds.emplace_back(stimulus);
            }
            expected[index] = account_of(steppers_.at(index), mood, kinds);
        }
        return expected;
    }

    // What it says, all its active states, and its one state.
    std::string account_of(Stepper& stepper, size_t mood, const std::vector<std::string>& kinds) const {
        std::string account;
        for (const std::string& words : stepper.think(mood, kinds)) {
            account += words + ", ";
        }
        std::string first_leaf;
        for (const Id id : stepper.active()) {
            const Node& node = chart_.nodes[id];
            account += "in " + node.name + ", ";
            if (first_leaf.empty() && node.states.empty()) {
                first_leaf = node.name;
            }
        }
        return account + first_leaf;
    }

    std::vector<std::string> accounts() {
        std::map<ebt_npc, std::string> said;
        for (const ebt_event& event : troupe_.world.events()) {
            if (event.type == EBT_EVENT_SAY || event.type == EBT_EVENT_FAULT) {
                said[event.npc].append(event.text).append(", ");
            }
        }
        std::vector<std::string> found;
        for (const ebt_npc_info& npc : troupe_.world.npcs()) {
            std::string& account = found.emplace_back(said[npc.npc]);
            for (const auto& state : troupe_.active_in(npc.npc)) {
                account += "in " + state.first + ", ";
            }
            account += troupe_.world.npc(npc.npc).state;
        }
        return found;
    }

    Troupe& troupe_;
    uint32_t seed_;
    Dice dice_;
    Chart chart_;
    std::vector<Stepper> steppers_;
};

} // namespace

TEST_CASE_FIXTURE(Troupe, "random machines leave, enter and execute states as the obvious stepper does") {
    for (uint32_t seed = 1; seed <= 200; ++seed) {
        Rehearsal(*this, seed, 2).play(25);
    }
}

TEST_CASE_FIXTURE(Troupe, "each NPC of a crowd goes its own way through a random machine") {
    for (uint32_t seed = 1001; seed <= 1012; ++seed) {
        Rehearsal(*this, seed, 70).play(12);
    }
}

TEST_CASE_FIXTURE(Troupe, "a random machine goes on from a save and from a snapshot") {
    for (uint32_t seed = 2001; seed <= 2040; ++seed) {
        Rehearsal rehearsal(*this, seed, 3);
        rehearsal.play(seed % 10);
        rehearsal.save_and_load();
        rehearsal.play(8);
        rehearsal.play_and_go_back(6);
        rehearsal.play(8);
    }
}

} // namespace ebertan::test::charts
