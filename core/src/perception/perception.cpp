#include "perception/perception.hpp"

#include "foundation/heading.hpp"

#include "ground/terrain/fan.hpp"
#include "perception/candidates.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <utility>

namespace ebertan::core {
namespace {

constexpr int32_t cells_in_a_cache_line = 16;

// The column of ground that a row of lookers is coming to.
void prefetch_tops(const Terrain& terrain, Cell middle) {
    constexpr int32_t reach = 18;
    const Grid& grid = terrain.grid();
    const int32_t x = std::min(middle.x, grid.width - 1);
    for (int32_t z = std::max(middle.z - reach, 0); z < std::min(middle.z + reach, grid.depth); ++z) {
        prefetch(terrain.tops()[grid.index({x, z})]);
    }
}

} // namespace

void Perception::reserve(size_t count) {
    neighbours_.reserve(count);
    last_seen_.reserve(count);
    looks_.reserve(count);
}

void Perception::enrol(NpcIndex npc) {
    const SensesDefinition& senses = scene_.roster.character(npc).senses;
    // Rounded down, so that it looks at least as often as asked.
    const float period = std::clamp(static_cast<float>(scene_.now.tick_rate) / senses.looks, 1.0F, 60000.0F);
    if (senses.listed > row_length_) {
        Column<ebt_npc> widened;
        widened.reserve(looks_.capacity() * senses.listed);
        widened.resize(looks_.size() * senses.listed);
        for (NpcIndex other = 0; other < looks_.size(); ++other) {
            std::ranges::copy(enemies_seen(other), &widened[size_t{other} * senses.listed]);
        }
        enemies_ = std::move(widened);
        row_length_ = senses.listed;
    }
    entry_for(looks_, npc) = {.period = static_cast<uint16_t>(period)};
    entry_for(last_seen_, npc) = {};
    enemies_.resize(looks_.size() * row_length_);
}

// In the grid's order, one look finds the ground and the neighbours of the last still in the cache.
void Perception::look_around(const Detail& detail, const ParallelFor& threads) {
    constexpr uint32_t npcs_in_a_job = 512;
    const auto everyone = neighbours_.entries();
    threads.in_slices("look", everyone.size(), npcs_in_a_job, [&](uint32_t first, uint32_t end) {
        std::array<uint32_t, npcs_in_a_job> due;
        uint32_t count = 0;
        for (uint32_t entry = first; entry < end; ++entry) {
            const NpcIndex later = everyone[std::min(entry + 16, end - 1)].npc();
            prefetch(looks_[later]);
            prefetch(scene_.roster.news[later].happened);
            const NpcIndex npc = everyone[entry].npc();
            due[count] = entry;
            count += is_due(npc, detail[npc]) ? 1 : 0;
        }
        uint64_t rays = 0;
        int32_t prefetched_at = -cells_in_a_cache_line;
        for (uint32_t index = 0; index < count; ++index) {
            const NeighbourGrid::Entry& later = everyone[due[std::min(index + 3, count - 1)]];
            const NpcIndex coming = later.npc();
            if (std::abs(later.at.x - prefetched_at) >= cells_in_a_cache_line) {
                prefetched_at = later.at.x / cells_in_a_cache_line * cells_in_a_cache_line;
                prefetch_tops(scene_.terrain, {prefetched_at + 2 * cells_in_a_cache_line, later.at.z});
            }
            prefetch(scene_.roster[coming]);
            prefetch(enemies_[size_t{coming} * row_length_]);
            prefetch(last_seen_[coming]);
            rays += look(everyone[due[index]]);
        }
        look_count_.fetch_add(count, std::memory_order_relaxed);
        ray_count_.fetch_add(rays, std::memory_order_relaxed);
    });
}

bool Perception::is_due(NpcIndex npc, Detail::Attention attention) const {
    const Look& last = looks_[npc];
    if (attention.look > 1) {
        return last.next == 0 || scene_.now.due(last.period * attention.look, npc);
    }
    const uint32_t hit = scene_.roster.news[npc].happened & EBT_HAPPENED_HIT;
    return (hit | static_cast<uint32_t>(attention.woken) |
            static_cast<uint32_t>(scene_.now.tick >= last.next)) != 0;
}

// Gives the rays that it cast.
uint32_t Perception::look(const NeighbourGrid::Entry& entry) {
    const Roster& roster = scene_.roster;
    const NpcIndex npc = entry.npc();
    const uint32_t listed = entry.senses(roster).listed;
    std::array<Cell, most_listed> cells;
    const Scan found = scan(entry, EBT_RELATION_ENEMY, {&enemies_[size_t{npc} * row_length_], listed}, cells);

    // A large world takes turns by strips of the map, so that each tick reads only a part of the ground.
    constexpr size_t large = 4096;
    constexpr size_t strips = 30;
    const auto everyone = neighbours_.entries();
    const auto place = static_cast<size_t>(&entry - everyone.data());
    const auto turn = static_cast<uint32_t>(everyone.size() < large ? npc : place * strips / everyone.size());
    const uint16_t period = looks_[npc].period;
    const uint32_t tick = scene_.now.tick;
    looks_[npc] = {tick + period - (tick + turn) % period, period, static_cast<uint8_t>(found.count),
                   found.more};

    if (found.count > 0) {
        const std::span<const ebt_npc> seen = enemies_seen(npc);
        const ebt_npc target = roster[npc].target;
        if (const auto listed_target = std::ranges::find(seen, target); listed_target != seen.end()) {
            last_seen_[npc] = {target, cells[static_cast<size_t>(listed_target - seen.begin())], tick};
        } else if (found.more && sees_unlisted_enemy(npc, roster.find_living(target))) {
            last_seen_[npc] = {target, roster[index_in(target)].cell, tick};
        } else {
            last_seen_[npc] = {seen.front(), cells.front(), tick};
        }
    }
    return found.rays;
}

void Perception::list_again(NpcIndex npc) {
    const uint32_t listed = scene_.roster.character(npc).senses.listed;
    const Scan found = scan(npc, EBT_RELATION_ENEMY, {&enemies_[size_t{npc} * row_length_], listed});
    looks_[npc].count = static_cast<uint8_t>(found.count);
    looks_[npc].more = found.more;
}

Scan Perception::scan(NpcIndex npc, uint32_t relations, std::span<ebt_npc> seen) const {
    std::array<Cell, most_listed> cells;
    return scan(NeighbourGrid::Entry::of(scene_.roster[npc]), relations, seen, cells);
}

// Nearest first, so that a crowd costs no more rays than the list has room.
Scan Perception::scan(const NeighbourGrid::Entry& looker, uint32_t relations, std::span<ebt_npc> seen,
                      std::span<Cell> cells) const {
    const Roster& roster = scene_.roster;
    const SensesDefinition& senses = looker.senses(roster);
    Scan found;
    for (Candidates ring(neighbours_, roster.sides, looker, senses.sight, relations); ring.next_ring();) {
        for (uint32_t first = 0; first < ring.size(); first += Fan::width) {
            const uint32_t count = std::min(Fan::width, ring.size() - first);
            found.rays += count;
            for (uint32_t left = seen_among(looker, ring, first, count); left != 0; left &= left - 1) {
                if (found.count == seen.size()) {
                    found.more = true;
                    return found;
                }
                const NeighbourGrid::Entry& other = ring[first + static_cast<uint32_t>(std::countr_zero(left))];
                cells[found.count] = other.cell();
                seen[found.count++] = other.handle;
            }
        }
    }
    return found;
}

uint32_t Perception::count_unlisted(NpcIndex npc, uint32_t relations, ebt_npc target) const {
    if (relations == 0) {
        return 0;
    }
    const Roster& roster = scene_.roster;
    const NeighbourGrid::Entry looker = NeighbourGrid::Entry::of(roster[npc]);
    const float sight = looker.senses(roster).sight;
    const std::span<const ebt_npc> listed = enemies_seen(npc);
    const auto is_wanted = [&](const NeighbourGrid::Entry& other) {
        return squared_distance(looker.cell(), other.cell()) <= static_cast<int32_t>(sight * sight) &&
               (static_cast<uint32_t>(roster.sides.between(looker.side, other.side)) & relations) != 0 &&
               other.handle != looker.handle && (target == 0 || roster[other.npc()].target == target) &&
               std::ranges::find(listed, other.handle) == listed.end();
    };
    std::array<NeighbourGrid::Entry, Fan::width> waiting;
    uint32_t waiting_count = 0;
    int seen = 0;
    const auto cast = [&] {
        seen += std::popcount(seen_among(looker, waiting, 0, std::exchange(waiting_count, 0)));
    };
    neighbours_.for_each_run_near(looker.cell(), static_cast<int32_t>(sight), [&](auto run) {
        for (const NeighbourGrid::Entry& other : run) {
            waiting[waiting_count] = other;
            if (is_wanted(other) && ++waiting_count == Fan::width) {
                cast();
            }
        }
    });
    cast();
    return static_cast<uint32_t>(seen);
}

// A bit for each of these candidates whom it sees.
template <class Entries>
uint32_t Perception::seen_among(const NeighbourGrid::Entry& looker, const Entries& ring, uint32_t first,
                                uint32_t count) const {
    const Roster& roster = scene_.roster;
    const SensesDefinition& senses = looker.senses(roster);
    const Eye eye{looker.cell(), senses.eye_height};
    const Variables::Known& known = roster.variables.known();
    if (senses.field_of_view < 360 || known.visibility != 0 || known.torch != 0) {
        uint32_t seen = 0;
        for (uint32_t index = 0; index < count; ++index) {
            seen |= (sees(looker.npc(), eye, ring[first + index].npc()) ? 1U : 0U) << index;
        }
        return seen;
    }
    Fan fan(scene_.terrain, eye);
    for (uint32_t index = first; index < first + count; ++index) {
        fan.add({ring[index].cell(), ring[index].senses(roster).eye_height});
    }
    return fan.cast();
}

bool Perception::in_view(NpcIndex npc, Cell cell) const {
    const Body& body = scene_.roster[npc];
    const float field = scene_.roster.character(npc).senses.field_of_view;
    return field >= 360 || cell == body.cell ||
           2 * std::abs(turn_between(body.heading, heading_of(cell - body.cell))) <= field;
}

// For one who is within its sight range.
bool Perception::sees(NpcIndex npc, Eye eye, NpcIndex other) const {
    const Roster& roster = scene_.roster;
    const Eye seen = roster.eye(other);
    const ebt_variable visibility = roster.variables.known().visibility;
    const ebt_variable torch = roster.variables.known().torch;
    if (visibility != 0 && roster.variables.maxima(other)[visibility] > 0 &&
        distance(eye.cell, seen.cell) >
            roster.character(npc).senses.sight * roster.variables.get(other, visibility)) {
        return false;
    }
    if (in_view(npc, seen.cell) && line_of_sight(scene_.terrain, eye, seen)) {
        return true;
    }
    const float light = torch == 0 ? 0 : roster.variables.get(other, torch);
    return light > 0 && seen.cell != eye.cell && sees_light(npc, eye, seen, light);
}

// The light's edges lie to the left and right of its bearer. It does not shine through walls.
bool Perception::sees_light(NpcIndex npc, Eye eye, Eye bearer, float radius) const {
    const Terrain& terrain = scene_.terrain;
    const Cell ahead = bearer.cell - eye.cell;
    const float scale = std::min(radius, 1000.0F) / distance(eye.cell, bearer.cell);
    const Cell aside{static_cast<int32_t>(std::round(static_cast<float>(-ahead.z) * scale)),
                     static_cast<int32_t>(std::round(static_cast<float>(ahead.x) * scale))};
    const auto sees_edge = [&](Cell cell) {
        const Eye edge{cell, bearer.height};
        return terrain.has_ground(cell) && terrain.obstacle(terrain.grid().index(cell)) < bearer.height &&
               in_view(npc, cell) && line_of_sight(terrain, bearer, edge) && line_of_sight(terrain, eye, edge);
    };
    return sees_edge(bearer.cell + aside) || sees_edge(bearer.cell - aside);
}

NpcIndex Perception::nearest_enemy(NpcIndex npc) const {
    const Roster& roster = scene_.roster;
    NpcIndex nearest = nobody;
    int32_t least = INT32_MAX;
    for (const ebt_npc handle : enemies_seen(npc)) {
        const NpcIndex enemy = roster.find_living(handle);
        const int32_t squared =
            enemy == nobody ? INT32_MAX : squared_distance(roster[npc].cell, roster[enemy].cell);
        if (squared < least) {
            least = squared;
            nearest = enemy;
        }
    }
    return nearest;
}

bool Perception::can_see(NpcIndex npc, NpcIndex other) const {
    const Eye eye = scene_.roster.eye(npc);
    const float sight = scene_.roster.character(npc).senses.sight;
    return squared_distance(eye.cell, scene_.roster[other].cell) <= static_cast<int32_t>(sight * sight) &&
           sees(npc, eye, other);
}

bool Perception::can_see(NpcIndex npc, Eye other) const {
    const Eye eye = scene_.roster.eye(npc);
    const float sight = scene_.roster.character(npc).senses.sight;
    return scene_.terrain.has_ground(other.cell) &&
           squared_distance(eye.cell, other.cell) <= static_cast<int32_t>(sight * sight) &&
           in_view(npc, other.cell) && line_of_sight(scene_.terrain, eye, other);
}

} // namespace ebertan::core
