#pragma once

#include "foundation/parallel_for.hpp"
#include "ground/paths/short_search.hpp"
#include "walking/feet.hpp"
#include "walking/gathering.hpp"
#include "walking/long_searches.hpp"

#include <tuple>

namespace ebertan::core {

// Meets walkers' needs for searches, within each tick's budget. Short paths are found in waves, on many
// threads. Who is in a wave depends on the queue and the budget alone.
class RoutePlanner final : private PathQueue::Worker {
public:
    RoutePlanner(Feet& feet, const NavigationDefinition& settings, const ParallelFor& threads)
        : feet_(feet), settings_(settings), threads_(threads), queue_(*this) {}

    void enrol(NpcIndex npc) { queue_.enrol(npc); }

    // For a walker that needs a path. Its need is `Nothing` again once it is met.
    void join(NpcIndex npc, bool goes_far) {
        goes_far ? long_searches_.join(npc, Line::Far) : queue_.join(npc, Line::Short);
    }

    // For a walker whose path is `in_part`.
    void await_rest(NpcIndex npc) { long_searches_.await_rest(npc); }

    [[nodiscard]] uint32_t budget() const { return settings_.budget_for(feet_.scene.roster.size()); }
    // Others have `spent` some of it already.
    void begin_tick(uint64_t spent);

    // It is served at once, if nobody is ahead and the budget allows.
    void request_way_around(NpcIndex npc);
    void end_tick();

    // Nodes, in this tick so far, and since the load.
    [[nodiscard]] uint64_t work_done() const { return queue_.work_done(); }
    [[nodiscard]] uint64_t all_work_done() const { return queue_.all_work_done(); }

    auto state() { return std::tuple_cat(queue_.state(), long_searches_.state()); }
    void transfer(Archive& archive);

private:
    using Line = PathQueue::Line;
    using Service = PathQueue::Service;

    // What one job works with.
    struct alignas(64) Searcher {
        ShortSearch search;
        Steps steps{};
    };

    std::span<const Service> serve(std::span<const NpcIndex> waiting, Line line, uint32_t allowance) override;
    [[nodiscard]] bool has_table_work() const override { return feet_.movers.has_table_work(); }
    uint64_t work_on_tables(uint64_t allowance) override { return feet_.movers.work_on_tables(allowance); }

    void serve_short_paths(std::span<const NpcIndex> waiting, uint32_t allowance);
    void prefetch_trip(NpcIndex npc) const;
    Service find_short_path(NpcIndex npc, Searcher& searcher);
    void finish(NpcIndex npc);
    void set_out(NpcIndex npc);

    Service find_way_around(NpcIndex npc);
    bool head_for_room(NpcIndex npc, Service& service);

    void hire(size_t searchers);

    Feet& feet_;
    NavigationDefinition settings_;
    const ParallelFor& threads_;
    PathQueue queue_;
    Gathering gathering_;
    RouteStore store_{feet_.walkers};
    LongSearches long_searches_{feet_, queue_, store_, settings_.algorithm_for_npcs()};
    std::vector<Searcher> searchers_;
    std::vector<Service> services_; // of the last wave
    bool turns_are_over_ = false;
};

} // namespace ebertan::core
