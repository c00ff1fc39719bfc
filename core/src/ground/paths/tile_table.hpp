#pragma once

#include "ground/paths/clusters.hpp"
#include "ground/paths/search_nodes.hpp"

#include <limits>
#include <optional>
#include <span>

namespace ebertan::core {

// A number for each cell of the lines between tiles, whether or not it is a portal now.
struct LineNodes {
    static constexpr uint32_t in_a_cluster = 2 * Clusters::side;

    static NodeIndex of(const Clusters& clusters, Cell cell) {
        const auto x = static_cast<uint32_t>(cell.x) % Clusters::side;
        const auto z = static_cast<uint32_t>(cell.z) % Clusters::side;
        const uint32_t along = z == 0 ? x : z;
        // The usual portals of a line, 11 apart, get neighbouring numbers, and so share a line of the cache.
        return clusters.of(cell) * in_a_cluster + (z == 0 ? 0 : Clusters::side) + along * 3 % Clusters::side;
    }

    static Cell cell(const Clusters& clusters, NodeIndex node) {
        const uint32_t place = node % Clusters::side;
        const auto along = static_cast<int32_t>(place * 11 % Clusters::side); // as 3 × 11 is 33
        return clusters.corner_of(node / in_a_cluster) +
               (node % in_a_cluster < Clusters::side ? Cell{along, 0} : Cell{0, along});
    }
};

// One cluster's portals, and the cheapest way within its tile from every cell to each. Portals that steps join
// within the tile are peers. A layer of ways serves one portal of each set of peers, as their ways never meet.
struct TileTable {
    static constexpr Grid cells{Clusters::side + 1, Clusters::side + 1};
    static constexpr size_t bytes_of_layer = (size_t{cells.width} * cells.depth + 1) / 2;
    static constexpr float no_passage = std::numeric_limits<float>::infinity();

    // Of the climb between the ends of a trip, an estimate counts so much. The surcharge counts the rest.
    static constexpr double share_of_climb = 0.5;

    // Besides the directions.
    static constexpr uint8_t no_way = direction_count;
    static constexpr uint8_t arrived = direction_count + 1;

    struct Portal {
        NodeIndex node;
        uint16_t first_passage;
        uint8_t layer;      // also its place among its peers
        uint8_t peer_count; // with itself
    };

    // Null if that cell is none.
    [[nodiscard]] const Portal* portal_at(NodeIndex node) const {
        const auto found = std::ranges::find(portals, node, &Portal::node);
        return found == portals.end() ? nullptr : &*found;
    }

    [[nodiscard]] static std::span<const Portal> peers_of(const Portal& portal) {
        return {&portal - portal.layer, portal.peer_count};
    }
    [[nodiscard]] float passage(const Portal& from, const Portal& peer) const {
        return passages[from.first_passage + peer.layer];
    }

    [[nodiscard]] size_t layer_count() const { return ways.size() / bytes_of_layer; }

    // Calls `take(cell, direction)` for each step from a cell of the tile. Gives the portal that they lead to,
    // if any.
    template <class Take>
    [[nodiscard]] std::optional<Cell> follow(Cell cell, size_t layer, Take take) const {
        for (;;) {
            const CellIndex place = cells.index(cell - corner);
            const auto way =
                static_cast<uint8_t>(ways[layer * bytes_of_layer + place / 2] >> (place % 2 * 4) & 0xFU);
            if (way >= direction_count) {
                return way == arrived ? std::optional(cell) : std::nullopt;
            }
            take(cell, way);
            cell = cell + direction_offsets[way];
        }
    }

    std::vector<Portal> portals; // peers together
    std::vector<float> passages;
    std::vector<uint8_t> ways; // half a byte for each cell of each layer
    Cell corner{};
    bool has_one_way_steps = false;
    float surcharge = 0; // what slopes and bends add to a cell of its long passages; -1 with none
    uint32_t work = 0;   // that it took to make; 0 until then
};

// Makes a TileTable, a little at a time. It sweeps to and fro over the tile until no cost falls, for many
// portals at once, which is several times as quick as a search from each.
class TileDraft {
public:
    void begin(const StepGraph& graph, const Area& tile);
    void advance(const StepGraph& graph);

    [[nodiscard]] uint32_t work() const { return work_; }
    [[nodiscard]] bool is_done() const { return table.work != 0; }

    TileTable table;

private:
    static constexpr size_t lanes = 16;
    static constexpr Grid padded{TileTable::cells.width + 2, TileTable::cells.depth + 2};
    static constexpr size_t places = size_t{padded.width} * padded.depth;

    struct alignas(32) Lanes {
        std::array<float, lanes> costs;
    };

    [[nodiscard]] bool is_in_group(const TileTable::Portal& portal) const {
        return portal.layer >= first_layer_ && portal.layer < first_layer_ + lanes;
    }
    [[nodiscard]] static size_t place_of(Cell offset) { return padded.index(offset + Cell{1, 1}); }
    void weigh_steps(const StepGraph& graph);
    void sort_portals(const StepGraph& graph);
    void begin_group();
    void sweep();
    bool lower(size_t place);
    void wake_around(size_t place);
    [[nodiscard]] Lanes ways_from(size_t place) const;
    void end_group();
    void measure_surcharge(const StepGraph& graph);

    Area tile_;
    std::vector<Cell> portals_; // as in the table
    size_t first_layer_ = 0;    // of the group that the lanes are for
    uint32_t sweeps_ = 0;
    bool is_settled_ = false;
    uint32_t work_ = 0;
    std::array<Lanes, places> costs_{};
    std::array<std::array<float, direction_count>, places> steps_{};
    std::array<bool, places> is_awake_{}; // a neighbour's cost has fallen
};

} // namespace ebertan::core
