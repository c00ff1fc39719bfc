#include "places/ways.hpp"

namespace ebertan::core {
namespace {

float least_cost_of_walk(const StepGraph& graph, Cell from, Cell to) {
    if (!graph.can_stand(from) || !graph.can_stand(to)) {
        return unlimited;
    }
    return static_cast<float>(static_cast<double>(graph.estimate(from, to)) / straight_cost);
}

} // namespace

Cell Ways::footing_of(NpcIndex npc) const {
    const Cell cell = scene_.roster[npc].cell;
    if (go_by_the_map() && !walkers_.can_stand(npc, cell)) {
        for (const Direction direction : {0, 2, 4, 6, 1, 3, 5, 7}) {
            if (walkers_.can_stand(npc, cell + direction_offsets[direction])) {
                return cell + direction_offsets[direction];
            }
        }
    }
    return cell;
}

Ways::Price Ways::least_by_links(NpcIndex npc, Cell from) const {
    const std::span<const Passage> passages =
        go_by_the_map() ? walkers_.crossings().passages() : std::span<const Passage>();
    Price price{unlimited, false, passages.size() / steps_in_a_node};
    for (const Passage& passage : passages) {
        price.cost = std::min(price.cost, least_cost_of_walk(walkers_.paths(npc).graph(), from, passage.from) +
                                              passage.seconds * speed_of(npc));
    }
    return price;
}

float Ways::least(NpcIndex npc, const Place& from, const Place& to) const {
    if (go_by_the_map()) {
        return least_cost_of_walk(walkers_.paths(npc).graph(), from.cell, to.cell);
    }
    return length(to.point - from.point) / scene_.space.cell_size();
}

Ways::Price Ways::reach(NpcIndex npc, Cell from, Cell to) const {
    if (!go_by_the_map() || walkers_.paths(npc).may_reach(from, to)) {
        return {};
    }
    const std::span<const Passage> passages = walkers_.crossings().passages();
    const bool is_linked = !passages.empty() && may_reach_by_links(walkers_.paths(npc), passages, from, to);
    return {is_linked ? 0 : unlimited, true, passages.size() * passages.size() / (2 * size_t{steps_in_a_node})};
}

void Ways::add_walk(Pathfinder& paths, const Trip& trip, Price& price) const {
    const PathResult result = paths.find(trip, algorithm_, steps_);
    price.work += result.work + 1 + (result.found ? steps_.size() / steps_in_a_node : 0);
    if (result.found) {
        price.cost += static_cast<float>(paths.graph().true_cost(trip.from, steps_));
    } else if (result.gave_up) {
        price.cost += least_cost_of_walk(paths.graph(), trip.from, trip.to);
        price.is_known = false;
    } else {
        price.cost = unlimited;
    }
}

Ways::Price Ways::search(NpcIndex npc, const Place& from, const Place& to, uint32_t most_work) const {
    if (!go_by_the_map()) {
        return {least(npc, from, to), !are_the_games_, 1};
    }
    const std::scoped_lock lock(searching_);
    Pathfinder& paths = movers_.use(walkers_[npc].mover);
    const std::span<const Passage> passages = walkers_.crossings().passages();
    const Itinerary itinerary =
        passages.empty()
            ? Itinerary()
            : choose_passages(paths, passages, {from.cell, to.cell, speed_of(npc)}, algorithm_, most_work / 3);

    Price price{.work = itinerary.work};
    const auto walk = [&](Cell start, Cell end) {
        add_walk(paths,
                 {start, end, most_work - static_cast<uint32_t>(std::min<uint64_t>(price.work, most_work - 1))},
                 price);
    };
    Cell at = from.cell;
    for (auto index = itinerary.passages.rbegin(); index != itinerary.passages.rend(); ++index) {
        const Passage& passage = passages[*index];
        walk(at, passage.from);
        price.cost += passage.seconds * speed_of(npc);
        at = passage.to;
    }
    walk(at, to.cell);
    return price;
}

} // namespace ebertan::core
