#include "ground/paths/tile_table.hpp"

#include "ground/paths/portal_choice.hpp"
#include "ground/paths/steps_into.hpp"

#include <tuple>

namespace ebertan::core {
namespace {

// In the time of one node of a search.
constexpr uint32_t cells_lowered = 6;
constexpr uint32_t cells_passed = 128;
constexpr uint32_t cells_weighed = 3;
constexpr uint32_t cells_pointed = 3;

// Each step raises a cost, however little it adds, so that no way leads in a circle.
constexpr float least_rise = 1 + 0x1p-22F;

// A smaller fall is only another rounding of the same sum, and would keep the sweeps going.
constexpr float noticeable = 1 - 0x1p-14F;

constexpr std::array<ptrdiff_t, direction_count> offsets_in_rows_of(int32_t width) {
    std::array<ptrdiff_t, direction_count> offsets{};
    for (Direction direction = 0; direction < direction_count; ++direction) {
        offsets[direction] = ptrdiff_t{direction_offsets[direction].z} * width + direction_offsets[direction].x;
    }
    return offsets;
}

inline float least(float one, float other) {
    return one < other ? one : other;
}

template <class Figure>
inline float least_of_eight(Figure of) {
    return least(least(least(of(0), of(1)), least(of(2), of(3))),
                 least(least(of(4), of(5)), least(of(6), of(7))));
}

} // namespace

void TileDraft::begin(const StepGraph& graph, const Area& tile) {
    tile_ = tile;
    table = {.corner = tile.corner};
    weigh_steps(graph);
    sort_portals(graph);
    work_ = static_cast<uint32_t>(tile.width * tile.depth) / cells_weighed;
    first_layer_ = 0;
    begin_group();
}

// A diagonal step needs both of its detours, so straight steps alone tell who are peers.
void TileDraft::sort_portals(const StepGraph& graph) {
    constexpr auto offsets = offsets_in_rows_of(padded.width);
    std::array<uint8_t, places> sets{};
    std::array<uint16_t, places> waiting{};
    uint8_t set_count = 0;
    const auto set_of = [&](Cell portal) -> uint8_t& { return sets[place_of(portal - tile_.corner)]; };
    portals_ = portals_of(graph, tile_);
    for (const Cell portal : portals_) {
        size_t count = set_of(portal) == 0 ? 1 : 0;
        waiting[0] = static_cast<uint16_t>(place_of(portal - tile_.corner));
        set_of(portal) = count == 0 ? set_of(portal) : ++set_count;
        while (count > 0) {
            const size_t place = waiting[--count];
            for (Direction direction = 0; direction < direction_count; direction += 2) {
                if (const size_t next = place + offsets[direction];
                    sets[next] == 0 && std::min(steps_[place][direction], steps_[next][opposite(direction)]) !=
                                           TileTable::no_passage) {
                    sets[next] = set_count;
                    waiting[count++] = static_cast<uint16_t>(next);
                }
            }
        }
    }
    std::ranges::sort(portals_, {},
                      [&](Cell portal) { return std::tuple(set_of(portal), portal.z, portal.x); });

    const Clusters clusters(graph.grid());
    size_t passages = 0;
    size_t layers = 0;
    table.portals.reserve(portals_.size());
    for (const Cell portal : portals_) {
        const auto peers = std::ranges::equal_range(portals_, set_of(portal), {}, set_of);
        table.portals.push_back({LineNodes::of(clusters, portal), static_cast<uint16_t>(passages),
                                 static_cast<uint8_t>(std::ranges::find(peers, portal) - peers.begin()),
                                 static_cast<uint8_t>(peers.size())});
        passages += peers.size();
        layers = std::max(layers, peers.size());
    }
    table.passages.resize(passages);
    table.ways.resize(layers * TileTable::bytes_of_layer);
}

void TileDraft::weigh_steps(const StepGraph& graph) {
    constexpr auto offsets = offsets_in_rows_of(padded.width);
    for (auto& steps : steps_) {
        steps.fill(TileTable::no_passage);
    }
    tile_.for_each([&](Cell cell) {
        const CellIndex index = graph.grid().index(cell);
        const size_t place = place_of(cell - tile_.corner);
        for_each_direction(0xFU & ~directions_out_of(tile_, cell), [&](Direction direction) {
            const bool there = (graph.steps_from(index) >> direction & 1U) != 0;
            const bool back =
                (graph.steps_from(graph.neighbour(index, direction)) >> (direction + 4U) & 1U) != 0;
            if (there || back) {
                const auto cost = static_cast<float>(static_cast<int64_t>(graph.cost(index, direction)));
                steps_[place][direction] = there ? cost : TileTable::no_passage;
                steps_[place + offsets[direction]][direction + 4U] = back ? cost : TileTable::no_passage;
                table.has_one_way_steps = table.has_one_way_steps || there != back;
            }
        });
    });
}

void TileDraft::begin_group() {
    for (Lanes& cell : costs_) {
        cell.costs.fill(TileTable::no_passage);
    }
    is_awake_.fill(false);
    for (size_t portal = 0; portal < portals_.size(); ++portal) {
        if (is_in_group(table.portals[portal])) {
            const size_t place = place_of(portals_[portal] - tile_.corner);
            costs_[place].costs[table.portals[portal].layer - first_layer_] = 0;
            wake_around(place);
        }
    }
    sweeps_ = 0;
    is_settled_ = false;
}

void TileDraft::advance(const StepGraph& graph) {
    if (!is_settled_) {
        sweep();
        return;
    }
    end_group();
    first_layer_ += lanes;
    if (first_layer_ < table.layer_count()) {
        begin_group();
    } else {
        measure_surcharge(graph);
        table.work = work_;
    }
}

// By rows and by columns in turn, and each time from another corner.
void TileDraft::sweep() {
    constexpr std::array<std::array<Cell, 2>, 4> orders{
        {{{{0, 1}, {1, 0}}}, {{{0, -1}, {-1, 0}}}, {{{1, 0}, {0, -1}}}, {{{-1, 0}, {0, 1}}}}};
    const auto [across, along] = orders[sweeps_++ % orders.size()];
    const Cell heading = across + along;
    const Cell first{heading.x > 0 ? 0 : tile_.width - 1, heading.z > 0 ? 0 : tile_.depth - 1};
    const int32_t lines = across.x == 0 ? tile_.depth : tile_.width;
    const int32_t length = across.x == 0 ? tile_.width : tile_.depth;
    const ptrdiff_t stride = ptrdiff_t{along.z} * padded.width + along.x;
    uint32_t lowered = 0;
    is_settled_ = true;
    for (int32_t line = 0; line < lines; ++line) {
        size_t place = place_of(first + Cell{across.x * line, across.z * line});
        for (int32_t cell = 0; cell < length; ++cell, place += stride) {
            if (is_awake_[place]) {
                ++lowered;
                if (lower(place)) {
                    wake_around(place);
                    is_settled_ = false;
                }
                is_awake_[place] = false;
            }
        }
    }
    work_ += lowered / cells_lowered + static_cast<uint32_t>(lines * length) / cells_passed + 1;
}

// Returns whether any lane's cost fell. Its loops are written for a compiler to turn into vector instructions.
inline bool TileDraft::lower(size_t place) {
    constexpr auto offsets = offsets_in_rows_of(padded.width);
    const std::array<float, direction_count> steps = steps_[place];
    const Lanes* here = &costs_[place];
    Lanes lowest = *here;
    int32_t fell = 0;
#pragma GCC unroll 1
    for (size_t lane = 0; lane < lanes; ++lane) {
        const auto by = [&](Direction direction) {
            return here[offsets[direction]].costs[lane] + steps[direction];
        };
        const float cost = least_rise * least_of_eight(by);
        fell |= cost < lowest.costs[lane] * noticeable ? -1 : 0;
        lowest.costs[lane] = least(cost, lowest.costs[lane]);
    }
    costs_[place] = lowest;
    return fell != 0;
}

inline void TileDraft::wake_around(size_t place) {
    for (const size_t middle : {place - padded.width, place, place + padded.width}) {
        std::fill_n(&is_awake_[middle - 1], 3, true);
    }
}

// Each lane's direction, as a number of the same kind as its cost, for the sake of vector instructions.
inline TileDraft::Lanes TileDraft::ways_from(size_t place) const {
    constexpr auto offsets = offsets_in_rows_of(padded.width);
    const std::array<float, direction_count> steps = steps_[place];
    const Lanes* here = &costs_[place];
    Lanes ways{};
#pragma GCC unroll 1
    for (size_t lane = 0; lane < lanes; ++lane) {
        const auto by = [&](Direction direction) {
            return here[offsets[direction]].costs[lane] + steps[direction];
        };
        const float cost = least_of_eight(by);
        const float way = least_of_eight([&](Direction direction) {
            return static_cast<float>(direction) + (by(direction) == cost ? 0.0F : direction_count);
        });
        const float own = here->costs[lane];
        const float if_any = std::max(way, own == TileTable::no_passage ? TileTable::no_way : 0.0F);
        ways.costs[lane] = std::max(if_any, own == 0 ? TileTable::arrived : 0.0F);
    }
    return ways;
}

void TileDraft::end_group() {
    const size_t used = std::min(lanes, table.layer_count() - first_layer_);
    Area{{0, 0}, tile_.width, tile_.depth}.for_each([&](Cell offset) {
        const Lanes ways = ways_from(place_of(offset));
        const CellIndex place = TileTable::cells.index(offset);
        for (size_t lane = 0; lane < used; ++lane) {
            table.ways[(first_layer_ + lane) * TileTable::bytes_of_layer + place / 2] |=
                static_cast<uint8_t>(static_cast<int32_t>(ways.costs[lane]) << (place % 2 * 4));
        }
    });
    for (size_t from = 0; from < portals_.size(); ++from) {
        const TileTable::Portal& portal = table.portals[from];
        for (size_t layer = first_layer_; layer < std::min<size_t>(first_layer_ + lanes, portal.peer_count);
             ++layer) {
            table.passages[portal.first_passage + layer] =
                costs_[place_of(portals_[from] - tile_.corner)].costs[layer - first_layer_];
        }
    }
    work_ += static_cast<uint32_t>(tile_.width * tile_.depth) / cells_pointed + 1;
}

void TileDraft::measure_surcharge(const StepGraph& graph) {
    const Grid& grid = graph.grid();
    float cheapest = impassable;
    tile_.for_each([&](Cell cell) { cheapest = std::min(cheapest, graph.terrain_cost(grid.index(cell))); });
    double cost = 0;
    double cells = 0;
    for (size_t from = 0; from < portals_.size(); ++from) {
        const TileTable::Portal& portal = table.portals[from];
        for (const TileTable::Portal& peer : TileTable::peers_of(portal)) {
            const size_t to = from - portal.layer + peer.layer;
            const Cell span = portals_[to] - portals_[from];
            const auto [shorter, longer] = std::minmax({std::abs(span.x), std::abs(span.z)});
            if (const float passage = table.passage(portal, peer);
                longer == Clusters::side && passage != TileTable::no_passage) {
                cost += passage - static_cast<double>(graph.least_slope_cost(grid.index(portals_[from]),
                                                                             grid.index(portals_[to]))) *
                                      TileTable::share_of_climb;
                cells += longer + shorter * (static_cast<double>(diagonal_cost) / straight_cost - 1);
            }
        }
    }
    table.surcharge =
        cells == 0 ? -1 : static_cast<float>(std::max(cost / cells - double{cheapest} * straight_cost, 0.0));
}

} // namespace ebertan::core
