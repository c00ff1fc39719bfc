#include "walking/crossings.hpp"

#include "foundation/archive.hpp"
#include "walking/walkers.hpp"

namespace ebertan::core {
namespace {

// A goal that nobody can stand on, such as a tree, may still be come near enough to.
Cell footing_near(const StepGraph& graph, Cell goal, float within) {
    Cell nearest = goal;
    float least = graph.can_stand(goal) ? 0 : unlimited;
    const auto reach = static_cast<int32_t>(std::min(within, float{widest_mover}));
    graph.grid().around({goal, 1, 1}, least == 0 ? 0 : reach).for_each([&](Cell cell) {
        if (const float apart = distance(cell, goal);
            apart < least && apart <= within && graph.can_stand(cell)) {
            least = apart;
            nearest = cell;
        }
    });
    return nearest;
}

} // namespace

void Crossings::enrol(NpcIndex npc) {
    if (!has_no_links()) {
        entry_for(plans_, npc);
        forget(npc);
    }
}

void Crossings::forget(NpcIndex npc) {
    if (!has_no_links()) {
        plans_[npc] = {.is_waiting = plans_[npc].is_waiting};
    }
}

bool Crossings::aim(NpcIndex npc, const Destination& destination) {
    Plan& plan = plans_[npc];
    const uint32_t version = feet_.movers[feet_.walkers[npc].mover].version();

    // A goal may be near, and yet only be reached by a link, so it must have moved little from where it was.
    const bool is_alike =
        plan.goal != nowhere && is_much_the_same(feet_.cell(npc), plan.goal, destination.goal);
    const bool holds = plan.goal == destination.goal ||
                       (destination.moves && is_alike && squared_distance(plan.goal, destination.goal) <= 2);
    if (holds && plan.version == version) {
        return false;
    }
    if (!is_alike) {
        plan.passages.clear();
    }
    plan.goal = destination.goal;
    plan.within = destination.within;
    plan.version = version;
    plan.is_undecided = true;
    return true;
}

void Crossings::join(NpcIndex npc) {
    if (!std::exchange(plans_[npc].is_waiting, true)) {
        waiting_.push_back(npc);
    }
}

uint64_t Crossings::choose(uint32_t allowance) {
    uint64_t work = 0;
    auto next = waiting_.begin();
    for (; next != waiting_.end() && work <= allowance; ++next) {
        Plan& plan = plans_[*next];
        plan.is_waiting = false;
        work += std::exchange(plan.is_undecided, false) ? choose_for(*next, allowance) : 1;
    }
    waiting_.erase(waiting_.begin(), next);
    return work;
}

uint64_t Crossings::choose_for(NpcIndex npc, uint32_t allowance) {
    Plan& plan = plans_[npc];
    Pathfinder& paths = feet_.movers.use(feet_.walkers[npc].mover);
    const Journey journey{feet_.cell(npc), footing_near(paths.graph(), plan.goal, plan.within),
                          feet_.speed(npc)};
    Itinerary itinerary = choose_passages(paths, passages_, journey, algorithm_, std::max(allowance, 2U));
    const Passage* before = next(npc);
    plan.passages = std::move(itinerary.passages);
    if (next(npc) != before) {
        feet_.walkers[npc].forget_way();
    }
    return itinerary.work;
}

bool Crossings::has_reached_next(NpcIndex npc) const {
    const Passage* passage = next(npc);
    const Cell cell = feet_.cell(npc);
    return passage != nullptr &&
           (cell == passage->from ||
            (squared_distance(cell, passage->from) <= 2 && feet_.is_stood_on(passage->from) &&
             feet_.graph(npc).can_step(cell, direction_of(passage->from - cell))));
}

// After a moment's wait it lands on whoever is there, or two crowds could face each other for ever.
std::optional<Cell> Crossings::landing_of(NpcIndex npc, const Passage& passage) const {
    const Roster& roster = feet_.scene.roster;
    if (roster[npc].is_steered || roster.occupant(passage.to) == nobody) {
        return passage.to;
    }
    for (const Direction direction : {0, 2, 4, 6, 1, 3, 5, 7}) {
        const Cell beside = passage.to + direction_offsets[direction];
        if (feet_.graph(npc).can_step(passage.to, direction) &&
            feet_.graph(npc).can_step(beside, opposite(direction)) && roster.occupant(beside) == nobody) {
            return beside;
        }
    }
    return feet_.walkers[npc].waited > feet_.scene.now.tick_rate / 2 ? std::optional(passage.to) : std::nullopt;
}

uint32_t Crossings::take_next(NpcIndex npc) {
    Scene& scene = feet_.scene;
    if (!has_reached_next(npc) || is_undecided(npc)) { // its links have been chosen anew, or are about to be
        return EBT_MOVEMENT_UNDER_WAY;
    }
    const Passage& passage = *next(npc);
    const std::optional<Cell> landing =
        feet_.graph(npc).can_stand(passage.to) ? landing_of(npc, passage) : std::nullopt;
    if (!landing) {
        ++feet_.walkers[npc].waited;
        return EBT_MOVEMENT_BLOCKED;
    }
    scene.events.add(
        EBT_EVENT_LINK, scene.roster[npc],
        {.name = &passage.kind, .value = passage.seconds, .cell = landing, .animation = &passage.kind});
    plans_[npc].passages.pop_back();
    if (scene.roster[npc].is_steered) {
        plans_[npc].across = {passage.from, passage.to,
                              scene.now.tick + std::max(scene.now.ticks_in(passage.seconds), 1U)};
    } else {
        feet_.cross(npc, passage, *landing);
    }
    return EBT_MOVEMENT_UNDER_WAY;
}

// If the map's links have changed since, everyone chooses again.
void Crossings::transfer(Archive& archive) {
    Hash links;
    for (const Passage& passage : passages_) {
        links.add_cell(passage.from).add_cell(passage.to).add_number(passage.seconds);
    }
    const bool are_the_same = archive.pass(links.value()) == links.value();
    std::vector<Plan> plans = plans_;
    std::vector<NpcIndex> waiting = waiting_;
    archive.each(plans, [&](Plan& plan) {
        archive(plan.goal, plan.within, plan.version, plan.passages, plan.is_undecided, plan.across);
    });
    archive(waiting);
    if (!archive.reading() || !are_the_same) {
        return;
    }
    const Grid& grid = feet_.scene.terrain.grid();
    archive.require(plans.size() == plans_.size());
    for (const Plan& plan : plans) {
        archive.require(
            (grid.contains(plan.goal) || (plan.goal == nowhere && !plan.is_undecided)) && plan.within >= 0 &&
            grid.contains(plan.across.from) && grid.contains(plan.across.to) &&
            std::ranges::all_of(plan.passages, [&](uint32_t one) { return one < passages_.size(); }));
    }
    plans_ = std::move(plans);
    for (const NpcIndex npc : waiting) {
        archive.require(npc < plans_.size());
        join(npc);
    }
}

} // namespace ebertan::core
