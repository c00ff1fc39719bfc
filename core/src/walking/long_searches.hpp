#pragma once

#include "walking/feet.hpp"
#include "walking/path_queue.hpp"
#include "walking/route_store.hpp"

namespace ebertan::core {

// The searches that a small window cannot settle. Each gets one bounded attempt, which settles most. The others
// then take their turns in a slower line, and may go on for many ticks.
class LongSearches {
public:
    using Line = PathQueue::Line;
    using Service = PathQueue::Service;

    LongSearches(Feet& feet, PathQueue& queue, RouteStore& store, PathAlgorithm algorithm)
        : feet_(feet), queue_(queue), store_(store), algorithm_(algorithm) {
        steps_.reserve(size_t{16} * Route::held_within);
    }

    // Each returns its work. The walker then has a path, or none, or is `in_part` and awaits the rest.
    uint64_t attempt_path(NpcIndex npc, Line line);
    // The walker then has a route that avoids all who will not give way, or is stuck.
    uint64_t attempt_detour(NpcIndex npc, Line line);

    // For one that needs a far path.
    void join(NpcIndex npc, Line line);
    // For one that is `in_part`.
    void await_rest(NpcIndex npc);

    // For the first in each of the slower lines.
    Service go_on_with_rest(NpcIndex npc, uint32_t allowance);
    Service go_on_with_detour(NpcIndex npc, uint32_t allowance);

    auto state() { return std::tie(rest_, detour_); }
    void transfer(Archive& archive);

private:
    // The search for the first in a line.
    struct Job {
        Cell from{};
        Cell to{};
        uint32_t version = 0; // of the graph, when it began
        uint64_t work = 0;
        Progress progress{};

        void transfer(auto& archive) { archive(from, to, version, work, progress); }
    };

    [[nodiscard]] uint32_t most_work_in(Line line) const;
    [[nodiscard]] Trip trip_of(Cell from, Cell to, uint32_t most_work) const;
    [[nodiscard]] std::function<bool(Cell)> blockers_of(NpcIndex npc) const;
    [[nodiscard]] bool is_held_up(NpcIndex npc) const;
    FlowField* field_for(Pathfinder& paths, const Trip& trip) const;
    void cut_steps(const StepGraph& graph, const Trip& trip, bool only_two_way);
    void give_steps(NpcIndex npc);
    bool must_give_way(NpcIndex npc, const Job& job);
    void take_detour(NpcIndex npc, const Trip& trip, const PathResult& result);

    Feet& feet_;
    PathQueue& queue_;
    RouteStore& store_;
    PathAlgorithm algorithm_;
    std::optional<Job> rest_;
    std::optional<Job> detour_;
    Steps steps_;
};

} // namespace ebertan::core
