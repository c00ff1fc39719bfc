#pragma once

#include "foundation/parallel_for.hpp"
#include "foundation/slack.hpp"
#include "perception/neighbour_grid.hpp"
#include "roster/scene.hpp"

#include <functional>

namespace ebertan::core {

// One message or stimulus, as its address.
struct Notice {
    enum class Kind : uint8_t { Message, Stimulus };

    static constexpr float across_any_map = 32768;

    Kind kind;
    uint32_t item; // among this tick's of its kind
    Cell centre;
    float radius;
    ebt_npc except = 0; // its sender
    ebt_npc only = 0;   // unless 0
    std::optional<uint32_t> only_side = std::nullopt;
    std::optional<Place> from = std::nullopt; // of the centre, where heights may matter

    [[nodiscard]] bool reaches(const NeighbourGrid::Entry& entry, const Scene& scene) const {
        const float within = std::min(radius, across_any_map);
        return only_side.value_or(entry.side) == entry.side &&
               squared_distance(centre, entry.cell()) <= static_cast<int32_t>(within * within) &&
               entry.handle != except && (only == 0 || entry.handle == only) &&
               (!from ||
                scene.space.squared_distance(*from, scene.roster.place(entry.npc())) <= within * within);
    }

    // Visits all whom it may reach in these rows of the map, a run at a time.
    template <class Visit>
    void for_each_run(const NeighbourGrid& neighbours, Visit visit, int32_t top = INT32_MIN,
                      int32_t bottom = INT32_MAX) const {
        const auto reach = static_cast<int32_t>(std::min(radius, across_any_map));
        const Cell top_left{centre.x - reach, std::max(centre.z - reach, top)};
        const Cell bottom_right{centre.x + reach, std::min(centre.z + reach, bottom)};
        if (top_left.z <= bottom_right.z) {
            neighbours.for_each_run(top_left, bottom_right, visit);
        }
    }
};

// Who has received what in this tick. Each band of the map sorts its own.
class Inboxes {
public:
    // Whether a stimulus, by its item, misses an NPC within its radius. It may be empty.
    using IsMuffled = std::function<bool(uint32_t, NpcIndex)>;

    void reserve(size_t count) { starts_.reserve(count); }

    // Also tells each NPC that it has some.
    void fill(std::span<const Notice> notices, const NeighbourGrid& neighbours, Scene& scene,
              const ParallelFor& threads, const IsMuffled& is_muffled);

    // The items, oldest first. The NPC must stand where it did.
    [[nodiscard]] std::span<const uint32_t> of(const Body& body, Notice::Kind kind,
                                               const NeighbourGrid& neighbours) const;

private:
    struct Delivery {
        uint32_t box; // two for each of the band's entries
        uint32_t item;
    };

    struct alignas(64) Sorter {
        std::vector<Delivery> deliveries; // the latest first
        std::vector<uint32_t> boxes;      // how many each holds, and then how many it has yet to get
        std::vector<uint32_t> sorted;     // for each receiver: its handle, its two counts, and its items
        Slack delivery_slack;
        Slack sorted_slack;
    };

    static void collect(Sorter& sorter, const Notice& notice, const NeighbourGrid& neighbours,
                        const NeighbourGrid::Band& band, const Scene& scene);
    static void muffle(Sorter& sorter, const NeighbourGrid::Band& band, const IsMuffled& is_muffled);
    void sort(Sorter& sorter, const NeighbourGrid::Band& band, Roster& roster);

    std::vector<Sorter> sorters_;  // by band
    std::vector<uint32_t> starts_; // by NPC, in its band's `sorted`
};

} // namespace ebertan::core
