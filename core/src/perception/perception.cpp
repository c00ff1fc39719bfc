#include "perception/perception.hpp"

#include "foundation/heading.hpp"

#include <array>

namespace ebertan::core {
namespace {

// Orders characters by distance, and by index where that ties.
using Nearness = uint64_t;

// The few nearest of those offered, in order.
class Nearest {
public:
    void offer(Nearness candidate) {
        if (full() && candidate > kept_.back()) {
            return;
        }
        size_t place = full() ? count_ - 1 : count_++;
        for (; place > 0 && kept_[place - 1] > candidate; --place) {
            kept_[place] = kept_[place - 1];
        }
        kept_[place] = candidate;
    }

    [[nodiscard]] bool full() const { return count_ == kept_.size(); }
    [[nodiscard]] std::span<const Nearness> kept() const { return {kept_.data(), count_}; }

private:
    std::array<Nearness, 16> kept_;
    size_t count_ = 0;
};

Nearest nearest_beyond(const NeighbourGrid& neighbours, const Roster& roster, NpcIndex npc, uint32_t relations,
                       Nearness beyond) {
    const Body& body = roster[npc];
    const float sight = roster.character(npc).senses.sight;
    const auto squared_sight = static_cast<int32_t>(sight * sight);
    Nearest nearest;
    neighbours.for_each_near(body.cell, static_cast<int32_t>(sight), [&](const NeighbourGrid::Entry& other) {
        const int32_t squared = squared_distance(body.cell, other.cell());
        if (squared > squared_sight || other.npc == npc ||
            (static_cast<uint32_t>(roster.sides.between(body.side, other.side)) & relations) == 0) {
            return;
        }
        const Nearness nearness = static_cast<uint64_t>(squared + 1) << 32U | other.npc;
        if (nearness > beyond) {
            nearest.offer(nearness);
        }
    });
    return nearest;
}

} // namespace

void Perception::enrol(NpcIndex npc) {
    const SensesDefinition& senses = scene_.roster.character(npc).senses;
    // Rounded down, so that it looks at least as often as asked.
    const float period = std::clamp(static_cast<float>(scene_.now.tick_rate) / senses.looks, 1.0F, 60000.0F);
    if (senses.listed > row_length_) {
        std::vector<ebt_npc> widened(looks_.size() * senses.listed);
        for (NpcIndex other = 0; other < looks_.size(); ++other) {
            std::ranges::copy(enemies_seen(other), &widened[size_t{other} * senses.listed]);
        }
        enemies_ = std::move(widened);
        row_length_ = senses.listed;
    }
    entry_for(looks_, npc) = {static_cast<uint16_t>(period)};
    entry_for(last_seen_, npc) = {};
    enemies_.resize(looks_.size() * row_length_);
}

void Perception::look_around(const ParallelFor& parallel_for) {
    constexpr size_t npcs_in_a_job = 1024;
    // In the grid's order, one look finds the ground and the neighbours of the last still in the cache.
    const auto everyone = neighbours_.entries();
    const auto jobs = static_cast<uint32_t>((everyone.size() + npcs_in_a_job - 1) / npcs_in_a_job);
    parallel_for(jobs, [&](uint32_t job) {
        const auto rest = everyone.subspan(job * npcs_in_a_job);
        for (const NeighbourGrid::Entry& entry : rest.first(std::min(rest.size(), npcs_in_a_job))) {
            const Look& last = looks_[entry.npc];
            const bool hit = (scene_.roster.news[entry.npc].happened & EBT_HAPPENED_HIT) != 0;
            if (last.overdue || hit || scene_.now.due(last.period, entry.npc)) {
                look(entry.npc);
            }
        }
    });
}

void Perception::look(NpcIndex npc) {
    const uint32_t listed = scene_.roster.character(npc).senses.listed;
    const Scan found = scan(npc, EBT_RELATION_ENEMY, {&enemies_[size_t{npc} * row_length_], listed});
    looks_[npc] = {looks_[npc].period, static_cast<uint8_t>(found.count), found.more, false};
    if (found.count > 0) {
        const Roster& roster = scene_.roster;
        const std::span<const ebt_npc> seen = enemies_seen(npc);
        const auto target = std::find(seen.begin(), seen.end(), roster[npc].target);
        const ebt_npc enemy = target == seen.end() ? seen.front() : *target;
        last_seen_[npc] = {enemy, roster[index_in(enemy)].cell, scene_.now.tick};
    }
}

// Takes the candidates a few at a time, nearest first, so that a crowd costs no more rays than the list has
// room.
Scan Perception::scan(NpcIndex npc, uint32_t relations, std::span<ebt_npc> seen) const {
    const Roster& roster = scene_.roster;
    const Eye eye = roster.eye(npc);
    Scan found;
    for (Nearness last = 0;;) {
        const Nearest nearest = nearest_beyond(neighbours_, roster, npc, relations, last);
        for (const Nearness candidate : nearest.kept()) {
            last = candidate;
            const auto other = static_cast<NpcIndex>(candidate);
            if (!roster[other].alive || !sees(npc, eye, other)) {
                continue;
            }
            if (found.count == seen.size()) {
                return {found.count, true};
            }
            seen[found.count++] = roster[other].handle;
        }
        if (!nearest.full()) {
            return found;
        }
    }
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
