#pragma once

#include "foundation/parallel_for.hpp"
#include "ground/paths/short_search.hpp"
#include "walking/feet.hpp"
#include "walking/gathering.hpp"
#include "walking/path_queue.hpp"
#include "walking/route_store.hpp"

#include <tuple>

namespace ebertan::core {

// Meets walkers' needs for searches, within each tick's budget. Plain paths are found in waves, on many
// threads. Who is in a wave depends on the queue and the budget alone.
class RoutePlanner final : private PathQueue::Worker {
public:
    RoutePlanner(Feet& feet, const NavigationDefinition& settings, const ParallelFor& threads)
        : feet_(feet), settings_(settings), threads_(threads), queue_(*this) {}

    // For a walker that needs a path, and has been marked as queued. Its need is `Nothing` again once it is
    // met.
    void join(NpcIndex npc, bool goes_far);

    void begin_tick();

    // It is served at once, if nobody is ahead and the budget allows.
    void request_way_around(NpcIndex npc);
    void end_tick();

    // Nodes, in this tick so far, and since the load.
    [[nodiscard]] uint64_t work_done() const { return queue_.work_done(); }
    [[nodiscard]] uint64_t all_work_done() const { return queue_.all_work_done(); }

    auto state() { return queue_.state(); }
    void transfer(Archive& archive);

private:
    using Line = PathQueue::Line;
    using Service = PathQueue::Service;

    // What one job works with.
    struct alignas(64) Searcher {
        ShortSearch search;
        Steps steps;
    };

    std::span<const Service> serve(std::span<const NpcIndex> waiting, Line line, uint32_t allowance) override;
    [[nodiscard]] bool has_table_work() const override { return feet_.movers.has_table_work(); }
    uint64_t work_on_tables(uint64_t allowance) override { return feet_.movers.work_on_tables(allowance); }

    void serve_short_paths(std::span<const NpcIndex> waiting, uint32_t allowance);
    void serve_long_paths(std::span<const NpcIndex> waiting, uint32_t allowance);
    void prefetch_trip(NpcIndex npc) const;
    Service find_short_path(NpcIndex npc, Searcher& searcher);
    Service take_path(NpcIndex npc, const PathResult& result, const Steps& steps, Service::Next if_given_up);
    void finish(NpcIndex npc, Service service);

    Service find_way_around(NpcIndex npc);
    Service find_other_route(NpcIndex npc);
    bool head_for_room(NpcIndex npc, Service& service);

    void hire(size_t searchers);

    Feet& feet_;
    NavigationDefinition settings_;
    const ParallelFor& threads_;
    PathQueue queue_;
    Gathering gathering_;
    RouteStore store_{feet_.walkers};
    std::vector<Searcher> searchers_;
    std::vector<Service> services_; // of the last wave
    bool turns_are_over_ = false;
};

} // namespace ebertan::core
