#include "heap.hpp"
#include "mixed_crowd.hpp"
#include "support/stage.hpp"

#include <array>
#include <random>

#include <doctest/doctest.h>

using namespace ebertan;
using namespace ebertan::test;

namespace {

// A small crowd that visitors keep joining and leaving, in the middle of whatever they are doing.
class Churn {
public:
    static constexpr std::array behaviours{"BeastFSM", "GuardFSM",       "VillagerFSM",
                                           "BasicFSM", "lua:roamer.lua", SECOND_ENGINE ":guard.lua"};

    struct Peaks {
        int64_t heap_bytes = 0;
        uint64_t behaviour_bytes = 0; // Lua's among them, which do not come from operator new
    };

    Peaks play(uint32_t rounds) {
        Peaks peaks;
        for (uint32_t round = 0; round < rounds; ++round) {
            for (const char* behaviour : behaviours) {
                keep_busy(visitors_.emplace_back(admit(behaviour)));
            }
            world.tick();
            while (visitors_.size() > most_visitors) {
                std::swap(visitors_[random_() % visitors_.size()], visitors_.back());
                world.remove(visitors_.back());
                visitors_.pop_back();
            }
            peaks.heap_bytes = std::max(peaks.heap_bytes, heap.live_bytes);
            peaks.behaviour_bytes = std::max(peaks.behaviour_bytes, behaviour_bytes());
        }
        return peaks;
    }

    World world = mixed_crowd_of(200);

private:
    static constexpr size_t most_visitors = 60;

    ebt_cell any_cell() {
        const ebt_world_info info = world.info();
        const auto x = static_cast<int32_t>(random_() % info.width);
        return {x, static_cast<int32_t>(random_() % info.depth)};
    }

    ebt_npc admit(const char* name) {
        auto behaviour = defaults<ebt_behaviour_options>();
        behaviour.name = name;
        auto options = defaults<ebt_npc_options>();
        options.character = "CrowdRival";
        options.actions = "Spells";
        options.mover = "Walker";
        options.behaviour = &behaviour;
        ebt_npc npc = 0;
        ebt_status status = EBT_BAD_ARGUMENT; // as for a cell that is taken
        for (int attempt = 0; attempt < 100 && status == EBT_BAD_ARGUMENT; ++attempt) {
            options.cell = any_cell();
            status = ebt_npc_add(world.get(), &options, &npc);
        }
        throw_if_failed(status);
        return npc;
    }

    void keep_busy(ebt_npc npc) {
        const ebt_npc other = visitors_[random_() % visitors_.size()];
        auto place = defaults<ebt_task_place>();
        place.cell = any_cell();
        auto task = defaults<ebt_task>();
        task.places = &place;
        task.place_count = 1;
        task.place_stride = sizeof(place);
        task.kind = "a kind too long for a small string";
        task.target = other != npc && world.npc(other).alive != 0 ? other : 0;
        world.give_task(npc, task);

        auto message = defaults<ebt_message>();
        message.to = npc;
        message.kind = "help";
        message.text = "a text too long for a small string";
        message.cell = any_cell();
        message.delay = static_cast<float>(random_() % 3) / 2;
        world.send(message);
    }

    [[nodiscard]] uint64_t behaviour_bytes() const {
        uint64_t bytes = 0;
        for (const ebt_behaviour_cost& cost : world.costs()) {
            bytes += cost.bytes;
        }
        return bytes;
    }

    std::mt19937 random_{8}; // NOLINT(bugprone-random-generator-seed)
    std::vector<ebt_npc> visitors_;
};

} // namespace

// A leak of the smallest block for one behaviour's visitors would pass the first bound, and of an empty table
// the second.
TEST_CASE_FIXTURE(Churn, "adding and removing NPCs for thousands of ticks leaks nothing") {
    constexpr uint32_t rounds = 3000;
    world.prepare_paths("Walker");  // or its tables would be built when they are first worth it
    const Peaks early = play(4000); // by when LuaJIT has compiled most of what it will
    const Peaks late = play(rounds);
    CHECK(late.heap_bytes - early.heap_bytes < 16 * rounds);
    CHECK(late.behaviour_bytes < early.behaviour_bytes + uint64_t{56} * rounds);
    CHECK(fault_in(world) == "");
}

TEST_CASE_FIXTURE(Stage, "an NPC that is refused leaves no character or mover behind") {
    folder.write("characters/Ghoul.xml",
                 R"(<NPC><Name>Ghoul</Name><Attributes hp="5"/><Variable name="hunger" max="3"/></NPC>)");
    folder.write("movers/Creeper.xml", "<Mover/>");
    load(R"(<Map width="9" depth="9"><Obstacle x="2" z="2" height="1"/></Map>)" +
         npc_xml("Ann", {1, 1}, "Adept"));
    const ebt_npc ann = world.find("Ann");

    auto behaviour = defaults<ebt_behaviour_options>();
    behaviour.name = "BeastFSM";
    auto ghoul = defaults<ebt_npc_options>();
    ghoul.character = "Ghoul";
    ghoul.mover = "Creeper";
    ghoul.behaviour = &behaviour;
    const auto statuses_of_their_names = [&] {
        float hunger = 0;
        auto query = defaults<ebt_path_query>();
        query.mover = "Creeper";
        auto path = defaults<ebt_path>();
        return std::array{ebt_npc_variable(world.get(), ann, "hunger", &hunger),
                          ebt_world_find_path(world.get(), &query, &path)};
    };
    const std::array<ebt_status, 2> unknown{EBT_BAD_ARGUMENT, EBT_BAD_ARGUMENT};

    ghoul.cell = {2, 2};
    CHECK(ebt_npc_add(world.get(), &ghoul, nullptr) == EBT_BAD_ARGUMENT);
    CHECK(statuses_of_their_names() == unknown);

    ghoul.cell = {3, 3};
    behaviour.start = "Nowhere";
    CHECK(ebt_npc_add(world.get(), &ghoul, nullptr) == EBT_BAD_INPUT);
    CHECK(statuses_of_their_names() == unknown);

    behaviour.start = nullptr;
    CHECK(world.variable(world.add(ghoul), "hunger") == 3);
    CHECK(statuses_of_their_names() == std::array<ebt_status, 2>{EBT_OK, EBT_OK});
}
