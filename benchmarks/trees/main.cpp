// One tree in Ebertan and in BehaviorTree.CPP, each in a copy of the `patrol` scenario.
//
//     bench_trees
//
// The worlds take turns, and must have the same hash after each. Only the time inside the behaviour counts.
#include <ebertan/ebertan.hpp>

#include <dlfcn.h>
#include <fmt/format.h>
#include <malloc.h>

#include <algorithm>

namespace ebertan::bench {
namespace {

constexpr uint32_t npc_count = 10'000;
constexpr uint32_t warm_up_turns = 6;
constexpr uint32_t timed_turns = 21;
constexpr uint32_t ticks_per_turn = 5;

double median(std::vector<double> values) {
    std::ranges::sort(values);
    return values[values.size() / 2];
}

// BehaviorTree.CPP usually has a tinyxml2 of its own, with the same symbols as the one that Ebertan links.
// Bound in the usual way, one of the two would call the other's, and crash.
World world_with_peer() {
    const char* const peer = PEER_FILE;
    if (dlopen(peer, RTLD_NOW | RTLD_DEEPBIND) == nullptr) {
        throw std::runtime_error(dlerror());
    }
    return World({.size = sizeof(ebt_world_options), .plugin_folder_count = 1, .plugin_folders = &peer});
}

double bytes_in_heap() {
    return static_cast<double>(mallinfo2().uordblks + mallinfo2().hblkhd);
}

struct Entrant {
    explicit Entrant(const char* behaviour) {
        const ebt_swap swap{sizeof(ebt_swap), "PatrolFSM", behaviour};
        const double heap_before = bytes_in_heap();
        world.load("patrol", {.size = sizeof(ebt_load_options),
                              .npc_count = npc_count,
                              .swap_count = 1,
                              .swaps = &swap,
                              .swap_stride = sizeof(swap)});
        world.tick();
        bytes_per_npc = (bytes_in_heap() - heap_before) / npc_count;
    }

    // Returns the nanoseconds of one think.
    double take_turn() {
        world.tick(); // refills the caches, which the other has emptied
        const ebt_behaviour_cost before = world.costs().front();
        for (uint32_t tick = 0; tick < ticks_per_turn; ++tick) {
            world.tick();
        }
        const ebt_behaviour_cost after = world.costs().front();
        return static_cast<double>(after.nanoseconds - before.nanoseconds) /
               static_cast<double>(after.thinks - before.thinks);
    }

    World world = world_with_peer();
    double bytes_per_npc = 0; // of the whole world
};

void check_alike(const World& ours, const World& theirs) {
    if (std::ranges::any_of(ours.npcs(), [](const ebt_npc_info& npc) { return npc.fault != nullptr; })) {
        throw std::runtime_error("an NPC has faulted");
    }
    if (ours.hash() != theirs.hash()) {
        throw std::runtime_error(fmt::format("the worlds differ at tick {}", ours.info().tick));
    }
}

void compare() {
    Entrant ours("tree:" TREE_FILE);
    Entrant theirs("BehaviorTreeCpp");
    std::vector<double> our_times;
    std::vector<double> their_times;
    for (uint32_t turn = 0; turn < warm_up_turns + timed_turns; ++turn) {
        const double our_time = ours.take_turn();
        const double their_time = theirs.take_turn();
        check_alike(ours.world, theirs.world);
        if (turn >= warm_up_turns) {
            our_times.push_back(our_time);
            their_times.push_back(their_time);
        }
    }
    fmt::print("{} NPCs did the same in both for {} ticks. The median of {} turns:\n\n", npc_count,
               ours.world.info().tick, timed_turns);
    fmt::print("{:18}{:>14}{:>18}\n", "", "ns a think", "bytes an NPC");
    const double our_bytes = static_cast<double>(ours.world.costs().front().bytes) / npc_count;
    fmt::print("{:18}{:14.1f}{:18.0f}\n", "Ebertan", median(our_times), our_bytes);
    fmt::print("{:18}{:14.1f}{:18.0f}\n", "BehaviorTree.CPP", median(their_times),
               our_bytes + theirs.bytes_per_npc - ours.bytes_per_npc);
    fmt::print("\nEbertan is {:.1f} times as quick.\n", median(their_times) / median(our_times));
}

} // namespace
} // namespace ebertan::bench

int main() {
    try {
        ebertan::bench::compare();
        return 0;
    } catch (const std::exception& error) {
        (void)std::fputs(error.what(), stderr);
        (void)std::fputs("\n", stderr);
        return 1;
    }
}
