#include "places/judge.hpp"

namespace ebertan::core {
namespace {

constexpr size_t routes_at_once = 8;
constexpr uint32_t most_routes = 256; // for one question

void drop(Candidate& candidate, uint32_t verdict, size_t criterion = 0) {
    candidate.verdict = static_cast<uint8_t>(verdict);
    candidate.criterion = static_cast<uint8_t>(criterion);
}

} // namespace

Judge::Judge(const Surroundings& around, NpcIndex npc, const PlaceQuery& query, Weighing& weighing,
             uint64_t& grains)
    : around_(around), space_(around.scene.space), npc_(npc), query_(query), weighing_(weighing),
      grains_(grains),
      measures_(around.scene, around.perception.sight(), around.walkers, npc, weighing, grains),
      spot_count_(query.layout.kind == EBT_LAYOUT_OBJECTS
                      ? static_cast<uint32_t>(around.objects.places().size())
                      : query.layout.spot_count()) {
    for (const uint32_t measure :
         {EBT_MEASURE_HIDDEN, EBT_MEASURE_IN_SIGHT, EBT_MEASURE_SHELTER, EBT_MEASURE_PATH_COST}) {
        for (size_t index = 0; index < query.criteria.size(); ++index) {
            if (query.criteria[index].measure == measure && measures_.applies(query.criteria[index])) {
                costly_.push_back(static_cast<uint8_t>(index));
            }
        }
    }
}

Judge::Step Judge::step(uint32_t search_work) {
    ++grains_;
    if (!weighing_.has_all) {
        gather();
        return Step::Taken;
    }
    if (weighing_.open.empty() || weighing_.awaited.size() >= routes_at_once) {
        return weighing_.awaited.empty() ? Step::Nowhere : Step::AwaitsRoutes;
    }
    const Candidate& leader = weighing_.candidates[weighing_.open.front()];
    const bool wants_path = needs_path(leader);
    const bool is_complete = !wants_path && leader.step >= costly_.size();
    if (is_complete && !weighing_.awaited.empty()) {
        return Step::AwaitsRoutes;
    }
    if (wants_path && search_work == 0) {
        return Step::NeedsRoom;
    }
    const uint32_t index = weighing_.take();
    Candidate& candidate = weighing_.candidates[index];
    grains_ += grains_in_a_node / 2;
    if ((candidate.step == 0 || is_complete) &&
        around_.is_taken(npc_, space_.place_of(candidate.position), query_.apart, grains_)) {
        drop(candidate, EBT_CANDIDATE_TAKEN);
        return Step::Taken;
    }
    if (wants_path) {
        return find_path(index, search_work);
    }
    if (is_complete) {
        return conclude(index);
    }
    apply_next_criterion(index);
    return Step::Taken;
}

void Judge::gather() {
    const Place middle = weighing_.figures[query_.layout.around].front().view.feet;
    if (weighing_.next_spot >= spot_count_ || weighing_.candidates.size() >= most_candidates) {
        weighing_.has_all = true;
    } else if (query_.layout.kind == EBT_LAYOUT_OBJECTS) {
        gather_object(middle, weighing_.next_spot++);
    } else {
        gather_spot(middle, weighing_.next_spot++);
    }
}

// They lie on the floor of the middle, unless the map's is the only one.
void Judge::gather_spot(const Place& middle, uint32_t spot) {
    const std::optional<Cell> offset = query_.layout.spot(spot);
    grains_ += query_.layout.kind == EBT_LAYOUT_RING ? 4 : 0;
    if (!offset || !space_.contains(middle.cell + *offset)) {
        return;
    }
    const Cell cell = middle.cell + *offset;
    const bool is_on_the_map = space_.has_map() && (around_.ways.go_by_the_map() || !middle.is_aloft);
    if (!is_on_the_map) {
        add(space_.place_of(space_.middle(cell, middle.point.y)));
    } else if (around_.walkers.can_stand(npc_, cell)) {
        add(space_.place_of(space_.middle(cell, space_.terrain().height(cell))));
    }
}

void Judge::gather_object(const Place& middle, uint32_t object) {
    const ObjectDefinition& definition = around_.objects.places()[object];
    const PlaceLayout& layout = query_.layout;
    if (std::ranges::find(definition.tags, layout.tag) == definition.tags.end()) {
        return;
    }
    grains_ += 2;
    const Place place = around_.objects.where(Object{&definition}).value_or(middle);
    if (const float away = space_.distance(middle, place); away >= layout.inner && away <= layout.radius) {
        add(space_.place_of(
            Point{place.point.x, place.has_floor ? place.point.y : middle.point.y, place.point.z}));
    }
}

// Neighbours on a ring may fall into one cell.
void Judge::add(const Place& place) {
    std::vector<Candidate>& candidates = weighing_.candidates;
    if (candidates.empty() || candidates.back().position != place.point) {
        candidates.push_back({.position = place.point});
        score_afresh(static_cast<uint32_t>(candidates.size() - 1));
    }
}

float Judge::least_cost(const Place& place) const {
    return std::min(around_.ways.least(npc_, weighing_.self().feet, place), weighing_.least_by_links);
}

float Judge::most_from(const Criterion& criterion, const Place& place) const {
    if (criterion.measure == EBT_MEASURE_PATH_COST) {
        return criterion.score_of(least_cost(place));
    }
    return std::max({criterion.score_of(0), criterion.score_of(1),
                     criterion.score_of(std::clamp(criterion.ideal.value_or(0), 0.0F, 1.0F))});
}

void Judge::score_afresh(uint32_t index) {
    Candidate& candidate = weighing_.candidates[index];
    const Place place = space_.place_of(candidate.position);
    candidate.score = 0;
    candidate.step = 0;
    grains_ += 2;
    const float least = least_cost(place);
    if (least == unlimited) {
        drop(candidate, EBT_CANDIDATE_UNREACHABLE);
        return;
    }
    for (size_t one = 0; one < query_.criteria.size(); ++one) {
        const Criterion& criterion = query_.criteria[one];
        if (!measures_.applies(criterion)) {
            continue;
        }
        if (criterion.is_of_sight()) {
            candidate.score += most_from(criterion, place);
            continue;
        }
        const float value =
            criterion.measure == EBT_MEASURE_PATH_COST
                ? least
                : measures_.value_of(criterion, place, index * most_criteria + static_cast<uint32_t>(one));
        if (!criterion.allows(value)) {
            drop(candidate, EBT_CANDIDATE_FILTERED, one);
            return;
        }
        candidate.score += criterion.score_of(value);
    }
    weighing_.offer(index);
}

// Only the game knows whether it has a way to a place at all.
bool Judge::needs_path(const Candidate& candidate) const {
    return !candidate.path_cost &&
           (candidate.step < costly_.size()
                ? query_.criteria[costly_[candidate.step]].measure == EBT_MEASURE_PATH_COST
                : around_.ways.are_the_games());
}

// A way that is hard to find is likely to be a long way round.
Judge::Step Judge::find_path(uint32_t index, uint32_t search_work) {
    Candidate& candidate = weighing_.candidates[index];
    if (around_.ways.are_the_games()) {
        if (weighing_.route_count < most_routes) {
            ++weighing_.route_count;
            weighing_.awaited.emplace_back(around_.routes.next_id(), index);
            grains_ += 64 * grains_in_a_node; // so that the game is not asked for thousands in a tick
        } else {
            drop(candidate, EBT_CANDIDATE_UNREACHABLE);
        }
        return Step::Taken;
    }
    const Ways::Price price =
        around_.ways.search(npc_, weighing_.self().feet, space_.place_of(candidate.position), search_work);
    grains_ += price.work * grains_in_a_node;
    if (price.cost == unlimited || (!price.is_known && query_.criteria[costly_[candidate.step]].max)) {
        drop(candidate, EBT_CANDIDATE_UNREACHABLE);
    } else {
        candidate.path_cost = price.is_known ? price.cost : 2 * price.cost;
        weighing_.offer(index);
    }
    return Step::Taken;
}

// The route ends on the nearest floor. If that is not where the candidate was thought to be, all is measured
// again.
void Judge::take_route(uint32_t index, std::span<const Point> points) {
    constexpr float near_enough = 0.5F; // cells
    Candidate& candidate = weighing_.candidates[index];
    const float cell_size = space_.cell_size();
    if (points.empty() || length(level(points.back() - candidate.position)) > near_enough * cell_size) {
        drop(candidate, EBT_CANDIDATE_UNREACHABLE);
        return;
    }
    float way = 0;
    Point at = weighing_.self().feet.point;
    for (const Point point : points) {
        way += length(point - std::exchange(at, point));
    }
    candidate.path_cost = way / cell_size;
    if (std::abs(points.back().y - candidate.position.y) > near_enough * cell_size) {
        candidate.position.y = points.back().y;
        score_afresh(index);
    } else {
        weighing_.offer(index);
    }
}

void Judge::apply_next_criterion(uint32_t index) {
    Candidate& candidate = weighing_.candidates[index];
    const Place place = space_.place_of(candidate.position);
    const uint8_t which = costly_[candidate.step++];
    const Criterion& criterion = query_.criteria[which];
    const float value = criterion.measure == EBT_MEASURE_PATH_COST ? candidate.path_cost.value_or(0)
                                                                   : measures_.value_of(criterion, place, 0);
    const float score = candidate.score - most_from(criterion, place) + criterion.score_of(value);
    if (!criterion.allows(value)) {
        drop(candidate, EBT_CANDIDATE_FILTERED, which);
    } else if (!std::isfinite(score)) { // a wall has risen there since
        drop(candidate, EBT_CANDIDATE_UNREACHABLE);
    } else {
        candidate.score = score;
        weighing_.offer(index);
    }
}

Judge::Step Judge::conclude(uint32_t index) {
    Candidate& candidate = weighing_.candidates[index];
    const Ways::Price price =
        around_.ways.reach(npc_, weighing_.self().feet.cell, space_.place_of(candidate.position).cell);
    grains_ += (1 + price.work) * grains_in_a_node;
    if (price.cost == unlimited) {
        drop(candidate, EBT_CANDIDATE_UNREACHABLE);
        return Step::Taken;
    }
    candidate.verdict = EBT_CANDIDATE_BEST;
    best_ = index;
    return Step::Found;
}

} // namespace ebertan::core
