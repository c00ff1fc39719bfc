#pragma once

#include "ground/paths/links.hpp"
#include "ground/paths/movers.hpp"
#include "roster/scene.hpp"
#include "walking/stride.hpp"

#include <functional>
#include <span>

namespace ebertan::core {

inline constexpr Cell nowhere{-1, -1};
inline constexpr float no_heading = -1; // GCC returns an optional float through memory, which stalls

// Whether two goals lie much the same way from here.
inline bool is_much_the_same(Cell from, Cell goal, Cell other) {
    return goal == other || distance(goal, other) * 4 < distance(from, other);
}

// How one step is travelled.
struct Gait {
    float speed = 0; // cells a second
    const Label* animation = nullptr;
};

using TravelHook = std::function<Gait(NpcIndex npc, Cell from, Cell to, uint32_t pace, float speed)>;

// One NPC's way.
struct Walker {
    enum class Need : uint8_t { Nothing, Path, WayAround };

    static constexpr float longest_step = 1e9F;   // ticks, however slow it is
    static constexpr float shortest_step = 1e-3F; // at the highest speed, and the lowest tick rate

    Route steps;              // from its cell to `end`, unless they are `in_part`
    SmallCell goal = nowhere; // as it was asked
    SmallCell end = nowhere;  // the goal, or a cell near it if that is taken
    double ready_at = 0;      // in ticks, with the fraction that keeps its speed true
    uint32_t version = 0;     // of the graph, when `steps` were last known to be good
    uint32_t mover = 0;
    float within = 0;           // how near to the goal it is to come
    float speed = 0;            // cells a second; 0 is that of its pace
    float heading = no_heading; // the way that it last went, if it has gone any
    uint16_t waited = 0;        // ticks, since its last step; it may wrap around
    uint8_t pace = EBT_PACE_WALK;
    uint8_t movement = EBT_MOVEMENT_IDLE;
    Direction last_step = direction_count; // none before its first
    uint8_t strayed = 0;                   // steps that pushes have added to its way
    Need need = Need::Nothing;
    uint8_t detour_tries = 0;       // that have run out of work, since its last step
    bool no_way_around : 1 = false; // whoever stands on its next cell
    bool stuck : 1 = false;         // and that one will not give way
    bool falls_short : 1 = false;   // the goal is out of its reach, and `end` is near enough
    bool gives_way : 1 = false;     // it may be asked to step aside
    bool in_part : 1 = false;       // the rest of the way to `end` has yet to be found
    bool has_leg : 1 = false;       // it is steered along a straight part of these steps

    void forget_way() {
        steps.clear();
        detour_tries = 0;
        goal = end = nowhere;
        need = Need::Nothing;
        strayed = 0;
        no_way_around = stuck = falls_short = in_part = has_leg = false;
    }
};

// The only code that moves an NPC. A step takes its new cell at once, and then takes time.
class Feet {
public:
    Feet(Scene& world_scene, Movers& world_movers, const ScenarioDefinition& scenario)
        : scene(world_scene), movers(world_movers),
          keeps_paths_exact(scenario.navigation.algorithm == PathAlgorithm::Exact),
          has_first_rules(scenario.has_first_rules) {}

    [[nodiscard]] Cell cell(NpcIndex npc) const { return scene.roster[npc].cell; }
    [[nodiscard]] const StepGraph& graph(NpcIndex npc) const { return movers[walkers[npc].mover].graph(); }
    [[nodiscard]] float speed(NpcIndex npc) const;
    [[nodiscard]] bool is_smooth(NpcIndex npc) const {
        return graph(npc).mover().motion == Motion::Smooth && !has_first_rules;
    }

    [[nodiscard]] bool mid_step(NpcIndex npc) const { return walkers[npc].ready_at >= scene.now.tick + 1; }

    // Whether it is going nowhere, so that waiting for it would be in vain.
    [[nodiscard]] bool is_standing(NpcIndex npc) const {
        const Walker& walker = walkers[npc];
        return !mid_step(npc) &&
               (walker.stuck || (walker.steps.empty() && walker.need == Walker::Need::Nothing));
    }
    [[nodiscard]] bool is_stood_on(Cell place) const {
        const NpcIndex occupant = scene.roster.occupant(place);
        return occupant != nobody && is_standing(occupant);
    }

    // Whether the step is legal, its cell is empty, and nobody is crossing it.
    [[nodiscard]] bool is_free(NpcIndex npc, Direction direction) const {
        return graph(npc).can_step(cell(npc), direction) &&
               scene.roster.occupant(cell(npc) + direction_offsets[direction]) == nobody &&
               !(is_diagonal(direction) && is_crossed(npc, direction));
    }

    // Only for one that has steps left.
    [[nodiscard]] Cell next_cell(NpcIndex npc) const {
        return cell(npc) + direction_offsets[walkers[npc].steps.next()];
    }

    // To a free cell. None of these touches a path.
    void step(NpcIndex npc, Direction direction);

    // As `step`, but on slippery ground it may go sideways, or nowhere. Returns whether it went as it meant to.
    bool try_step(NpcIndex npc, Direction direction);

    // Each takes the next one's cell, and the last the first's, all at once.
    void rotate(std::span<const NpcIndex> ring);

    // Over a link, to its end or beside that.
    void cross(NpcIndex npc, const Passage& passage, Cell landing);

    // Where its body is at that time, from the middle of its cell.
    [[nodiscard]] Stride::Moving moving_at(NpcIndex npc, double time) const {
        return strides[npc].at(time - walkers[npc].ready_at);
    }

    // From the middle of its cell to that of the cells that it covers.
    [[nodiscard]] Point centre_of(NpcIndex npc) const {
        return graph(npc).mover().size % 2 == 0 ? Point{0.49F, 0, 0.49F} : Point{};
    }

    // Where its body is at that time, in the world.
    [[nodiscard]] Point position_at(NpcIndex npc, double time) const {
        return position_of(npc, moving_at(npc, time));
    }
    [[nodiscard]] Point position_of(NpcIndex npc, const Stride::Moving& moving) const {
        if (scene.roster[npc].is_placed) {
            return scene.roster.position(npc);
        }
        const Point offset = moving.offset + centre_of(npc);
        return scene.roster.position(npc) + level(offset) * scene.space.cell_size() + Point{0, offset.y, 0};
    }

    Scene& scene;
    Movers& movers;
    Column<Walker> walkers;
    Column<Stride> strides;
    const bool keeps_paths_exact;
    const bool has_first_rules;

    // Whether it has claimed the place that it is going to, and so settles for none nearby. It is asked only of
    // one who is held up there.
    std::function<bool(NpcIndex)> owns_its_goal = [](NpcIndex /*npc*/) { return false; };

    std::vector<TravelHook> travel_hooks;              // by mover, as far as any has one
    std::vector<std::pair<NpcIndex, Cell>> on_hazards; // who stepped onto one in this tick

private:
    [[nodiscard]] bool is_crossed(NpcIndex npc, Direction direction) const;
    [[nodiscard]] Point shift_from(NpcIndex npc, Cell from) const;
    void travel(NpcIndex npc, Cell from, Point aside = {});
    void take_time(NpcIndex npc, Cell from, Direction direction, float speed, Point aside = {});
    Point next_anchor(NpcIndex npc, Cell from, Point last_anchor, Point aside);
    void set_out(NpcIndex npc, double ticks);
};

} // namespace ebertan::core
