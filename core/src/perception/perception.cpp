#include "perception/perception.hpp"

#include "foundation/heading.hpp"

#include "ground/terrain/fan.hpp"
#include "ground/terrain/line.hpp"
#include "perception/candidates.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <utility>

namespace ebertan::core {
namespace {

constexpr int32_t cells_in_a_cache_line = 16;
constexpr int32_t usual_sight = 18;
constexpr uint32_t lookers_in_a_job = 512;

// Fetches the ground around each of a row of lookers, but for what it has fetched for the last.
class GroundAhead {
public:
    explicit GroundAhead(const Terrain& terrain) : terrain_(terrain) {}

    void prefetch_around(Cell middle) {
        const Grid& grid = terrain_.grid();
        const int32_t west = std::max(middle.x - usual_sight, 0);
        const int32_t east = std::min(middle.x + usual_sight, grid.width - 1);
        if (next_x_ < west || next_x_ > east + 2 * cells_in_a_cache_line) {
            next_x_ = west;
        }
        const int32_t south = std::min(middle.z + usual_sight, grid.depth);
        for (; next_x_ <= east; next_x_ += cells_in_a_cache_line) {
            for (int32_t z = std::max(middle.z - usual_sight, 0); z < south; ++z) {
                prefetch(terrain_.tops()[grid.index({next_x_, z})]);
            }
        }
    }

private:
    const Terrain& terrain_;
    int32_t next_x_ = 0;
};

} // namespace

void Perception::reserve(size_t count) {
    neighbours_.reserve(count);
    last_seen_.reserve(count);
    looks_.reserve(count);
}

void Perception::enrol(NpcIndex npc) {
    const SensesDefinition& senses = scene_.roster.character(npc).senses;
    // Rounded down, so that it looks at least as often as asked.
    const float looks = std::max(senses.looks, senses.notice_seconds > 0 ? Awareness::fewest_looks : 0);
    const float period = std::clamp(static_cast<float>(scene_.now.tick_rate) / looks, 1.0F, 60000.0F);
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
    awareness.enrol(npc);
    may_muffle_ = may_muffle_ || senses.through_walls < 1;
}

// Who is due is found in the order of their records. They then look in the grid's order, in which one look
// finds the ground and the neighbours of the last still in the cache.
void Perception::look_around(const Detail& detail, const ParallelFor& threads) {
    if (sight_.is_the_games()) {
        look_by_the_games_rays(detail);
        return;
    }
    due_.reserve(looks_.capacity());
    due_.resize(looks_.size());
    threads.in_slices("look", due_.size(), 32 * lookers_in_a_job, [&](NpcIndex first, NpcIndex end) {
        const auto find_due = [&](auto attention_of) {
            for (NpcIndex npc = first; npc < end; ++npc) {
                due_[npc] = static_cast<Due>(is_due(npc, attention_of(npc)));
            }
        };
        detail.has_levels() ? find_due([&](NpcIndex npc) { return detail[npc]; })
                            : find_due([](NpcIndex /*npc*/) { return Detail::Attention(); });
    });
    const auto everyone = neighbours_.entries();
    threads.in_slices("look", everyone.size(), lookers_in_a_job,
                      [&](uint32_t first, uint32_t end) { look_around(everyone.subspan(first, end - first)); });
}

void Perception::look_around(std::span<const NeighbourGrid::Entry> entries) {
    std::array<const NeighbourGrid::Entry*, lookers_in_a_job> due;
    uint32_t count = 0;
    for (const NeighbourGrid::Entry& entry : entries) {
        due[count] = &entry;
        count += static_cast<uint32_t>(due_[entry.npc()]);
    }
    uint64_t rays = 0;
    GroundAhead ground(scene_.terrain);
    for (uint32_t index = 0; index < count; ++index) {
        const NeighbourGrid::Entry& later = *due[std::min(index + 3, count - 1)];
        const NpcIndex coming = later.npc();
        prefetch(looks_[coming]);
        if (rays != 0) { // where no enemy is near, a look reads none of this
            if (scene_.space.has_map()) {
                ground.prefetch_around(later.cell());
            }
            prefetch(scene_.roster[coming]);
            prefetch(scene_.roster.sleep[coming]);
            prefetch(enemies_[size_t{coming} * row_length_]);
            prefetch(last_seen_[coming]);
        }
        rays += look(*due[index]);
    }
    look_count_.fetch_add(count, std::memory_order_relaxed);
    ray_count_.fetch_add(rays, std::memory_order_relaxed);
}

bool Perception::is_due(NpcIndex npc, Detail::Attention attention) const {
    const Look& last = looks_[npc];
    if (attention.look > 1) {
        return last.next == 0 || attention.woken || scene_.now.due(last.period * attention.look, npc);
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
    const bool may_see_any =
        neighbours_.may_have(roster.sides.mask(entry.side, EBT_RELATION_ENEMY), entry.cell(),
                             static_cast<int32_t>(reach_of(entry.senses(roster))));
    const Scan found =
        may_see_any ? scan(entry, EBT_RELATION_ENEMY, {&enemies_[size_t{npc} * row_length_], listed}, cells)
                    : Scan();
    entry.senses(roster).notice_seconds > 0 ? note_slow_look(entry, found, cells)
                                            : note_look(entry, found, cells);
    return found.rays;
}

void Perception::note_look(const NeighbourGrid::Entry& entry, const Scan& found, std::span<const Cell> cells) {
    const Roster& roster = scene_.roster;
    const NpcIndex npc = entry.npc();
    const auto remember = [&](ebt_npc enemy, Cell cell) {
        const Terrain& terrain = scene_.terrain;
        last_seen_[npc] = {
            enemy, cell, scene_.now.tick,
            roster.may_have_free_bodies()
                ? roster.place(index_in(enemy)).point
                : scene_.space.middle(cell, terrain.height_among_tops(terrain.grid().index(cell)))};
    };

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
        scene_.roster.wake(npc);
        const std::span<const ebt_npc> seen = enemies_seen(npc);
        const ebt_npc target = roster[npc].target;
        if (const auto listed_target = std::ranges::find(seen, target); listed_target != seen.end()) {
            remember(target, cells[static_cast<size_t>(listed_target - seen.begin())]);
        } else if (found.more && sees_unlisted_enemy(npc, roster.find_living(target))) {
            remember(target, roster[index_in(target)].cell);
        } else {
            remember(seen.front(), cells.front());
        }
    }
}

void Perception::prefetch_line(NpcIndex npc, NpcIndex other) const {
    if (other == nobody || !sight_.goes_by_the_map()) {
        return;
    }
    const Terrain& terrain = scene_.terrain;
    Line line(scene_.roster[npc].cell, scene_.roster[other].cell);
    prefetch(terrain.tops()[terrain.grid().index(line.cell())]);
    for (int32_t step = 0; step < std::min(line.steps(), usual_sight); ++step) {
        prefetch(terrain.tops()[terrain.grid().index(line.advance())]);
    }
}

void Perception::list_again(NpcIndex npc) {
    const uint32_t listed = scene_.roster.character(npc).senses.listed;
    const Scan found = scan(npc, EBT_RELATION_ENEMY, {&enemies_[size_t{npc} * row_length_], listed});
    looks_[npc].count = static_cast<uint8_t>(found.count);
    looks_[npc].more = found.more;
    for (const ebt_npc enemy : enemies_seen(npc)) {
        awareness.alarm(npc, enemy); // it has counted them before
    }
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
    for (Candidates ring(neighbours_, roster.sides, looker, reach_of(senses), relations);
         !found.more && ring.next_ring() && (ring.size() == 0 || !is_blind(looker.npc()));) {
        for (uint32_t first = 0; first < ring.size() && !found.more; first += Fan::width) {
            const uint32_t count = std::min(Fan::width, ring.size() - first);
            found.rays += count;
            for (uint32_t left = seen_among(looker, ring, first, count); left != 0; left &= left - 1) {
                if (found.count == seen.size()) {
                    found.more = true;
                    break;
                }
                const NeighbourGrid::Entry& other = ring[first + static_cast<uint32_t>(std::countr_zero(left))];
                cells[found.count] = other.cell();
                seen[found.count++] = other.handle;
            }
        }
    }
    if (!roster.is_flat()) {
        sort_by_distance(looker.npc(), seen.first(found.count), cells);
    }
    return found;
}

// They come by the distance between cells, and so nearly in order.
void Perception::sort_by_distance(NpcIndex npc, std::span<ebt_npc> seen, std::span<Cell> cells) const {
    std::array<float, most_listed> distances{};
    for (size_t last = 0; last < seen.size(); ++last) {
        distances[last] = scene_.roster.squared_distance(npc, index_in(seen[last]));
        for (size_t place = last; place > 0 && distances[place] < distances[place - 1]; --place) {
            std::swap(distances[place], distances[place - 1]);
            std::swap(seen[place], seen[place - 1]);
            std::swap(cells[place], cells[place - 1]);
        }
    }
}

// In cells. Two who may stand anywhere in theirs can be nearer than those are.
float Perception::reach_of(const SensesDefinition& senses) const {
    return senses.sight + (scene_.roster.may_have_free_bodies() ? 1.5F : 0);
}

uint32_t Perception::count_unlisted(NpcIndex npc, uint32_t relations, ebt_npc target) const {
    if (relations == 0 || is_blind(npc)) {
        return 0;
    }
    const Roster& roster = scene_.roster;
    const NeighbourGrid::Entry looker = NeighbourGrid::Entry::of(roster[npc]);
    const float sight = reach_of(looker.senses(roster));
    const std::span<const ebt_npc> listed = enemies_seen(npc);
    const auto is_wanted = [&](const NeighbourGrid::Entry& other) {
        return (target == 0 || roster[other.npc()].target == target) &&
               (static_cast<uint32_t>(roster.sides.between(looker.side, other.side)) & relations) != 0 &&
               other.handle != looker.handle && std::ranges::find(listed, other.handle) == listed.end();
    };
    std::array<NeighbourGrid::Entry, Fan::width> waiting;
    uint32_t waiting_count = 0;
    int seen = 0;
    const auto cast = [&] {
        seen += std::popcount(seen_among(looker, waiting, 0, std::exchange(waiting_count, 0)));
    };
    const NeighbourGrid::Sieve sieve{looker.cell(), 0, static_cast<int32_t>(sight * sight),
                                     roster.sides.mask(looker.side, relations)};
    neighbours_.sift(sieve, [&](std::span<const uint32_t> places) {
        for (const uint32_t place : places) {
            const NeighbourGrid::Entry& other = neighbours_.entries()[place];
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
    const NpcIndex npc = looker.npc();
    const Variables::Known& known = roster.variables.known();
    uint32_t seen = 0;
    if (senses.field_of_view < 360 || known.visibility != 0 || known.torch != 0 || !sight_.goes_by_the_map()) {
        for (uint32_t index = 0; index < count; ++index) {
            seen |= (can_see(npc, ring[first + index].npc()) ? 1U : 0U) << index;
        }
        return seen;
    }
    const auto eye_of = [&](const NeighbourGrid::Entry& entry) {
        return roster.may_have_free_bodies() ? roster.eye(entry.npc())
                                             : Eye{entry.cell(), entry.senses(roster).eye_height};
    };
    Fan fan(scene_.terrain, eye_of(looker));
    for (uint32_t index = first; index < first + count; ++index) {
        fan.add(eye_of(ring[index]));
    }
    seen = fan.cast();
    for (uint32_t left = roster.is_flat() ? 0 : seen; left != 0; left &= left - 1) {
        const auto index = static_cast<uint32_t>(std::countr_zero(left));
        seen &= ~((in_range(npc, ring[first + index].npc()) ? 0U : 1U) << index);
    }
    return seen;
}

bool Perception::in_view(NpcIndex npc, const Place& place) const {
    const Roster& roster = scene_.roster;
    const Body& body = roster[npc];
    const float field = roster.character(npc).senses.field_of_view;
    if (field >= 360) {
        return true;
    }
    const Point offset = body.is_steered && place.is_exact
                             ? level(place.point - roster.position(npc))
                             : Point{static_cast<float>(place.cell.x - body.cell.x), 0,
                                     static_cast<float>(place.cell.z - body.cell.z)};
    return offset == Point{} || 2 * std::abs(turn_between(body.heading, work_out_heading(offset))) <= field;
}

bool Perception::in_view(NpcIndex npc, NpcIndex other) const {
    return in_view(npc, scene_.roster.place(other));
}

bool Perception::in_range(NpcIndex npc, NpcIndex other) const {
    const Roster& roster = scene_.roster;
    const float sight = roster.character(npc).senses.sight;
    const float squared = roster.squared_distance(npc, other);
    const ebt_variable visibility = roster.variables.known().visibility;
    return squared <= sight * sight && !is_blind(npc) &&
           (visibility == 0 || roster.variables.maxima(other)[visibility] <= 0 ||
            std::sqrt(squared) <= sight * roster.variables.get(other, visibility));
}

// The light's edges lie to the left and right of its bearer. It does not shine through walls.
bool Perception::sees_light(NpcIndex npc, NpcIndex bearer) const {
    const Roster& roster = scene_.roster;
    const Space& space = scene_.space;
    const float radius = roster.variables.get(bearer, roster.variables.known().torch);
    const Cell ahead = roster[bearer].cell - roster[npc].cell;
    if (radius <= 0 || ahead == Cell{}) {
        return false;
    }
    const float scale = std::min(radius, 1000.0F) / distance({}, ahead);
    const Cell aside{static_cast<int32_t>(std::round(static_cast<float>(-ahead.z) * scale)),
                     static_cast<int32_t>(std::round(static_cast<float>(ahead.x) * scale))};
    const Viewpoint torch = sight_.viewpoint(bearer);
    const auto sees_edge = [&](Cell cell) {
        const Terrain& terrain = scene_.terrain;
        if (sight_.goes_by_the_map() &&
            (!terrain.has_ground(cell) || terrain.obstacle(terrain.grid().index(cell)) >= torch.eye_height)) {
            return false;
        }
        const Viewpoint edge{
            torch.feet.is_aloft
                ? Place{.point = space.middle(cell, torch.feet.point.y), .cell = cell, .is_aloft = true}
                : space.place_of(cell),
            torch.eye_height};
        return in_view(npc, edge.feet) && sight_.is_clear(torch, edge) &&
               sight_.is_clear(sight_.viewpoint(npc), edge);
    };
    return sees_edge(torch.feet.cell + aside) || sees_edge(torch.feet.cell - aside);
}

NpcIndex Perception::nearest_enemy(NpcIndex npc) const {
    const Roster& roster = scene_.roster;
    NpcIndex nearest = nobody;
    float least = unlimited;
    for (const ebt_npc handle : enemies_seen(npc)) {
        const NpcIndex enemy = roster.find_living(handle);
        const float squared = enemy == nobody ? unlimited : roster.squared_distance(npc, enemy);
        if (squared < least) {
            least = squared;
            nearest = enemy;
        }
    }
    return nearest;
}

bool Perception::can_see(NpcIndex npc, NpcIndex other) const {
    return in_range(npc, other) &&
           ((in_view(npc, other) && sight_.is_clear(npc, other)) || sees_light(npc, other));
}

bool Perception::can_see(NpcIndex npc, Place place) const {
    const Viewpoint own = sight_.viewpoint(npc);
    const float sight = scene_.roster.character(npc).senses.sight;
    if (is_blind(npc) || !scene_.space.contains(place.cell) ||
        (sight_.goes_by_the_map() && !scene_.terrain.has_ground(place.cell))) {
        return false;
    }
    place.point.y = place.has_floor ? place.point.y : own.feet.point.y;
    return scene_.space.squared_distance(scene_.roster.place(npc), place) <= sight * sight &&
           in_view(npc, place) && sight_.is_clear(own, {place, own.eye_height});
}

} // namespace ebertan::core
