#include "walking/legs.hpp"

#include "ground/terrain/line.hpp"

#include <algorithm>
#include <array>

namespace ebertan::core {
namespace {

constexpr int32_t farthest_off = 3; // cells from its way
constexpr int32_t most_strayed = 8; // steps

// Whether the true line leaves room for a body, where it passes the cell that the line of cells has come to.
bool has_elbow_room(const StepGraph& graph, const Line& line) {
    constexpr float leeway = 0.2F;
    const auto [x, z] = line.point(0);
    const auto side = [&](float off) { return (off > leeway ? 1 : 0) - (off < -leeway ? 1 : 0); };
    const Cell aside{side(x - static_cast<float>(line.cell().x)), side(z - static_cast<float>(line.cell().z))};
    return aside == Cell{} || graph.can_step(line.cell(), direction_of(aside));
}

class Straightening {
public:
    Straightening(const Feet& feet, NpcIndex npc)
        : feet_(feet), graph_(feet.graph(npc)), steps_(feet.walkers[npc].steps), from_(feet.cell(npc)) {}

    // Whether a line can stand for so many steps. More than a leg's must be that line already.
    [[nodiscard]] bool fits(uint32_t count) const {
        Line line(from_, steps_.follow(from_, count));
        bool differs = line.steps() != static_cast<int32_t>(count);
        for (int32_t step = 0; step < line.steps(); ++step) {
            const Cell cell = line.cell();
            const Direction direction = direction_of(line.advance() - cell);
            differs = differs || direction != steps_.after(static_cast<uint32_t>(step));
            if ((differs && count > longest_leg) || !graph_.can_step(cell, direction) ||
                !has_elbow_room(graph_, line)) {
                return false;
            }
        }
        return line.steps() > 0 && (!differs || is_as_good(count));
    }

private:
    // On slopes no two ways cost just the same, so a fast path may grow a little.
    [[nodiscard]] bool is_as_good(uint32_t count) const {
        const Grid& grid = graph_.grid();
        Cost allowed = 0;
        float costliest = 0;
        Cell end = from_;
        for (uint32_t step = 0; step < count; ++step) {
            allowed += graph_.cost(grid.index(end), steps_.after(step));
            end = end + direction_offsets[steps_.after(step)];
            costliest = std::max(costliest, graph_.terrain_cost(grid.index(end)));
        }
        allowed += feet_.keeps_paths_exact ? 0 : allowed / 32;
        Cost cost = 0;
        for (Line line(from_, end); line.cell() != end;) {
            const Cell cell = line.cell();
            const Cell next = line.advance();
            cost += graph_.cost(grid.index(cell), direction_of(next - cell));
            if (cost > allowed || graph_.terrain_cost(grid.index(next)) > costliest ||
                (next != end && feet_.scene.roster.occupant(next) != nobody)) {
                return false;
            }
        }
        return true;
    }

    const Feet& feet_;
    const StepGraph& graph_;
    const Route& steps_;
    Cell from_;
};

// In place of its first `count` steps, which lead to `to`. That must be at most a leg away.
void put_line_first(Route& steps, uint32_t count, Cell from, Cell to) {
    std::array<Direction, longest_leg> directions{};
    uint32_t length = 0;
    for (Line line(from, to); line.cell() != to;) {
        const Cell cell = line.cell();
        directions[length++] = direction_of(line.advance() - cell);
    }
    steps.drop(count);
    while (length > 0) {
        steps.put_first(directions[--length]);
    }
}

bool can_walk_straight(const StepGraph& graph, Cell from, Cell to) {
    for (Line line(from, to); line.cell() != to;) {
        if (const Cell cell = line.cell(); !graph.can_step(cell, direction_of(line.advance() - cell))) {
            return false;
        }
    }
    return true;
}

} // namespace

// Most ways are straight as a whole. For the others it doubles its stride, and then halves it.
Cell straighten(Feet& feet, NpcIndex npc) {
    Route& steps = feet.walkers[npc].steps;
    const Straightening straightening(feet, npc);
    const uint32_t most = std::min(steps.size(), longest_leg);
    uint32_t count = steps.size() == 1 || straightening.fits(steps.size()) ? steps.size() : 1;
    bool grows = true;
    for (uint32_t stride = 1; stride > 0 && count < most; stride = grows ? stride * 2 : stride / 2) {
        const uint32_t further = std::min(count + stride, most);
        if (further < steps.size() && straightening.fits(further)) {
            count = further;
        } else {
            grows = false;
        }
    }
    const Cell end = steps.follow(feet.cell(npc), count);
    if (count > 1 && count <= longest_leg) {
        put_line_first(steps, count, feet.cell(npc), end);
    }
    steps.mark_straight(static_cast<uint32_t>(Line(feet.cell(npc), end).steps()));
    return end;
}

bool rejoin_way(Feet& feet, NpcIndex npc, Cell from) {
    Walker& walker = feet.walkers[npc];
    Route& steps = walker.steps;
    const Cell here = feet.cell(npc);
    if (!steps.empty() && from + direction_offsets[steps.next()] == here) {
        steps.drop();
        steps.mark_straight(0);
        walker.strayed = walker.strayed > 0 ? walker.strayed - 1 : 0;
        return true;
    }
    if (steps.empty() && !walker.in_part && from != walker.end) { // it has no way, or has yet to get one
        return walker.need == Walker::Need::Path;
    }

    // Of the cells of its way that are near, and lie open, the one from which the least is left to go.
    const uint32_t within_reach =
        std::min(steps.size(), static_cast<uint32_t>(Line(from, here).steps() + farthest_off));
    std::optional<std::pair<int32_t, uint32_t>> best; // the steps that it gains, and those that it passes over
    Cell cell = from;
    for (uint32_t passed = 0;; cell = cell + direction_offsets[steps.after(passed++)]) {
        const int32_t added = Line(here, cell).steps() - static_cast<int32_t>(passed);
        if (squared_distance(here, cell) <= farthest_off * farthest_off && (!best || added < best->first) &&
            can_walk_straight(feet.graph(npc), here, cell)) {
            best = {added, passed};
        }
        if (passed == within_reach) {
            break;
        }
    }
    if (!best || walker.strayed + best->first > most_strayed) {
        return false;
    }
    walker.strayed = static_cast<uint8_t>(std::max(walker.strayed + best->first, 0));
    put_line_first(steps, best->second, here, steps.follow(from, best->second));
    steps.mark_straight(0);
    walker.no_way_around = walker.stuck = false;
    return true;
}

} // namespace ebertan::core
