#pragma once

#include "foundation/parallel_for.hpp"
#include "foundation/slack.hpp"
#include "perception/neighbour_grid.hpp"

namespace ebertan::core {

// One message or stimulus, as its address.
struct Notice {
    enum class Kind : uint8_t { Message, Stimulus };

    Kind kind;
    uint32_t item; // among this tick's of its kind
    Cell centre;
    float radius;
    ebt_npc except = 0;
    ebt_npc only = 0; // unless 0
    std::optional<uint32_t> only_side = std::nullopt;
};

// Who has received what in this tick. Each band of the map sorts its own.
class Inboxes {
public:
    void reserve(size_t count) { starts_.reserve(count); }

    // Keeps the latest 32 of each kind for each NPC, and tells the NPC that it has some.
    void fill(std::span<const Notice> notices, const NeighbourGrid& neighbours, Roster& roster,
              const ParallelFor& threads);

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
        std::vector<uint8_t> boxes;       // how many each holds, and then how many it has yet to get
        std::vector<uint32_t> sorted;     // for each receiver: its handle, its two counts, and its items
        Slack delivery_slack;
        Slack sorted_slack;
    };

    static void collect(Sorter& sorter, const Notice& notice, const NeighbourGrid& neighbours,
                        const NeighbourGrid::Band& band);
    void sort(Sorter& sorter, const NeighbourGrid::Band& band, Roster& roster);

    std::vector<Sorter> sorters_;  // by band
    std::vector<uint32_t> starts_; // by NPC, in its band's `sorted`
};

} // namespace ebertan::core
