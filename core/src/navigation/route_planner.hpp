#pragma once

#include "navigation/gathering.hpp"
#include "navigation/path_queue.hpp"

namespace ebertan::core {

// Meets walkers' needs for searches, within each tick's budget.
class RoutePlanner final : private PathQueue::Worker {
public:
    RoutePlanner(Feet& feet, const NavigationDefinition& settings)
        : feet_(feet), settings_(settings), queue_(*this) {}

    void begin_tick();
    void end_tick() { queue_.end_tick(); }

    // The walker's need is `Nothing` again once it has been met, which may be at once.
    void request(NpcIndex npc, Walker::Need need);

    // Nodes, in this tick so far.
    [[nodiscard]] uint64_t work_done() const { return queue_.work_done(); }

    void transfer(Archive& archive);

private:
    using Line = PathQueue::Line;
    using Service = PathQueue::Service;

    Service serve(NpcIndex npc, Line line, uint32_t allowance) override;
    [[nodiscard]] bool has_table_work() const override { return feet_.movers.has_table_work(); }
    uint64_t work_on_tables(uint64_t allowance) override { return feet_.movers.work_on_tables(allowance); }

    Service find_path(NpcIndex npc, Line line, uint32_t allowance);
    Service find_way_around(NpcIndex npc);
    Service find_other_route(NpcIndex npc);
    bool head_for_room(NpcIndex npc, Service& service);

    Feet& feet_;
    NavigationDefinition settings_;
    PathQueue queue_;
    Gathering gathering_;
    Steps detour_;
    NpcIndex asking_ = nobody; // whose turn it is, while it joins the queue
};

} // namespace ebertan::core
