#include "places/surroundings.hpp"

namespace ebertan::core {
namespace {

Figure figure_of(const Surroundings& around, NpcIndex npc) {
    return {around.perception.sight().viewpoint(npc), around.scene.roster[npc].heading};
}

std::vector<Figure> enemies_known_to(const Surroundings& around, NpcIndex npc) {
    std::vector<Figure> figures;
    for (const ebt_npc handle : around.perception.enemies_seen(npc)) {
        if (const NpcIndex enemy = around.scene.roster.find_living(handle); enemy != nobody) {
            figures.push_back(figure_of(around, enemy));
        }
    }
    return figures;
}

// An enemy who is seen at the point lends its eyes and its heading.
Figure subject_at(const Surroundings& around, Point point, const Viewpoint& own,
                  std::span<const Figure> enemies) {
    const Place place = around.scene.space.place_of(point);
    Figure subject{{place, own.eye_height}};
    float nearest = 1.5F; // cells, as it may have stepped since the question was asked
    for (const Figure& enemy : enemies) {
        if (const float apart = around.scene.space.distance(place, enemy.view.feet); apart < nearest) {
            nearest = apart;
            subject = {{place, enemy.view.eye_height, enemy.view.npc}, enemy.heading};
        }
    }
    return subject;
}

// Those who are, or are going, nearest to the middle of the candidates.
std::vector<Figure> allies_about(const Surroundings& around, NpcIndex npc, const Place& middle, float radius,
                                 uint64_t& grains) {
    constexpr float least_reach = 16; // cells
    constexpr float most_reach = 48;
    const Roster& roster = around.scene.roster;
    const Space& space = around.scene.space;
    const float reach = std::clamp(distance(roster[npc].cell, middle.cell) + radius, least_reach, most_reach);

    std::vector<std::pair<float, Figure>> found;
    const auto consider = [&](const NeighbourGrid::Entry& entry) {
        const NpcIndex other = entry.npc();
        ++grains;
        if (other == npc || roster.relation(npc, other) != Relation::Ally ||
            distance(roster[npc].cell, entry.cell()) > reach) {
            return;
        }
        grains += grains_in_a_node / 2;
        Figure figure = figure_of(around, other);
        if (const std::optional<Point> held = around.holds.place_held_by(other)) {
            figure.view.feet = space.place_of(*held);
        }
        found.emplace_back(space.squared_distance(middle, figure.view.feet), figure);
    };
    around.perception.neighbours().for_each_run_near(roster[npc].cell, static_cast<int32_t>(reach),
                                                     [&](auto run) { std::ranges::for_each(run, consider); });

    std::vector<Figure> nearest(std::min(found.size(), Weighing::most_allies));
    const auto end = found.begin() + static_cast<ptrdiff_t>(nearest.size());
    std::ranges::partial_sort(found, end, {},
                              [](const auto& one) { return std::pair(one.first, one.second.view.npc); });
    std::transform(found.begin(), end, nearest.begin(), [](const auto& one) { return one.second; });
    return nearest;
}

} // namespace

Weighing Surroundings::begin(NpcIndex npc, const PlaceQuestion& question, uint64_t& grains) const {
    Weighing weighing;
    Figure own = figure_of(*this, npc);
    if (const Cell footing = ways.footing_of(npc); footing != own.view.feet.cell) {
        own.view.feet = scene.space.place_of(footing);
    }
    std::vector<Figure> enemies = enemies_known_to(*this, npc);
    weighing.figures[EBT_OF_SELF] = {own};
    weighing.figures[EBT_OF_SUBJECT] = {subject_at(*this, question.subject, own.view, enemies)};
    grains += 4 * grains_in_a_node + enemies.size();
    enemies.resize(std::min(enemies.size(), Weighing::most_enemies));
    weighing.figures[EBT_OF_ENEMIES] = std::move(enemies);

    if (const PlaceLayout& layout = question.query->layout; question.query->measures_by(EBT_OF_ALLIES)) {
        const Place& middle = weighing.figures[layout.around].front().view.feet;
        weighing.figures[EBT_OF_ALLIES] = allies_about(*this, npc, middle, layout.radius, grains);
    }
    const Ways::Price by_links = ways.least_by_links(npc, own.view.feet.cell);
    weighing.least_by_links = by_links.cost;
    grains += by_links.work * grains_in_a_node;
    return weighing;
}

bool Surroundings::is_taken(NpcIndex npc, const Place& place, float apart, uint64_t& grains) const {
    const Roster& roster = scene.roster;
    bool is_stood_on = false;
    if (!place.is_aloft) {
        const NpcIndex occupant = roster.occupant(place.cell);
        is_stood_on = occupant != nobody && occupant != npc;
    } else {
        perception.neighbours().for_each_run_near(place.cell, 0, [&](auto run) {
            grains += run.size();
            is_stood_on = is_stood_on || std::ranges::any_of(run, [&](const NeighbourGrid::Entry& entry) {
                              return entry.cell() == place.cell && entry.npc() != npc &&
                                     scene.space.distance(place, roster.place(entry.npc())) < 1;
                          });
        });
    }
    uint64_t looked_at = 0;
    const bool is_held = !is_stood_on && holds.any_near(place, apart, looked_at);
    grains += 1 + looked_at * 2;
    return is_stood_on || is_held;
}

} // namespace ebertan::core
