#include "services/place_services.hpp"

#include "accents.hpp"
#include "foundation/growable.hpp"
#include "foundation/limits.hpp"
#include "services/request_check.hpp"

#include <fmt/format.h>

namespace ebertan::core {
namespace {

template <class Record>
Record part_of_question(const Record* theirs, const char* what, uint32_t room = UINT32_MAX) {
    if (theirs == nullptr || theirs->size < sizeof(uint32_t) || theirs->size > room) {
        throw Nonsensical(fmt::format("{} is null, or its size is not set", what));
    }
    return read_growable(theirs);
}

Criterion criterion_from(const ebt_criterion& given) {
    const auto bound = [](uint32_t is_set, float value) {
        return is_set != 0 ? std::optional(value) : std::nullopt;
    };
    return {given.measure,
            given.of,
            given.weight,
            bound(given.has_min, given.min),
            bound(given.has_max, given.max),
            bound(given.has_ideal, given.ideal),
            bound(given.has_enough, given.enough)};
}

PlaceQuery place_query_from(const ebt_place_query& given) {
    PlaceQuery query{{given.layout, composed_or_empty(given.tag), given.around, given.radius, given.inner,
                      given.spacing == 0 ? 1 : given.spacing},
                     given.apart == 0 ? 1 : given.apart};
    if (given.criterion_count > most_criteria) {
        throw Nonsensical(fmt::format("too many criteria; the most is {}", most_criteria));
    }
    if (given.criterion_count > 0 && (given.criteria == nullptr || given.criterion_stride < sizeof(uint32_t))) {
        throw Nonsensical("the criteria are null, or their stride is not set");
    }
    query.criteria.reserve(given.criterion_count);
    for (uint32_t index = 0; index < given.criterion_count; ++index) {
        const auto* const criterion =
            EBT_AT(const ebt_criterion, given.criteria, given.criterion_stride, index);
        query.criteria.push_back(
            criterion_from(part_of_question(criterion, "a criterion", given.criterion_stride)));
    }
    if (const std::string cause = query.objection(); !cause.empty()) {
        throw Nonsensical(cause);
    }
    return query;
}

} // namespace

PlaceQuestion checked_place_question(const Scene& scene, const ebt_place_question* question) {
    const ebt_place_question given = part_of_question(question, "the question");
    PlaceQuestion kept{.name = composed_or_empty(given.name), .subject = given.subject};
    if (!is_sound(given.subject)) {
        throw Nonsensical(scene.space.outside("subject", given.subject));
    }
    if (kept.name.size() > limits::name.most) {
        throw Nonsensical(limits::name.cause());
    }
    if (given.query != nullptr) {
        kept.query =
            std::make_shared<const PlaceQuery>(place_query_from(part_of_question(given.query, "the query")));
    } else if (kept.name.empty()) {
        throw Nonsensical("the question has neither a name nor a query");
    }
    return kept;
}

const char* PlaceServices::ask_place(const ebt_senses* npc, const ebt_place_question* question) const {
    Outbox& outbox = minds_.outbox(index_in(npc->self));
    return refusal_of(outbox.refusal,
                      [&] { outbox.add(index_in(npc->self), checked_place_question(scene_, question)); });
}

bool PlaceServices::has_just_asked(NpcIndex npc) const {
    const std::vector<Request>& requests = minds_.outbox(npc).requests;
    for (auto request = requests.rbegin(); request != requests.rend() && request->npc == npc; ++request) {
        if (std::holds_alternative<PlaceQuestion>(request->what)) {
            return true;
        }
    }
    return false;
}

uint32_t PlaceServices::place_answer(const ebt_senses* npc, ebt_place_answer* out) const {
    const NpcIndex self = index_in(npc->self);
    const ebt_place_answer answer =
        has_just_asked(self) ? ebt_place_answer{.asking = EBT_ASKING_WAITING} : places_.answer_to(self);
    if (out != nullptr) {
        write_growable(answer, out, out->size);
    }
    return answer.asking;
}

uint32_t PlaceServices::line_of_sight(const ebt_senses* npc, ebt_point from, ebt_point to) const {
    const Space& space = scene_.space;
    if (!space.cell_under(from) || !space.cell_under(to)) {
        return 0;
    }
    const float eye_height = sight_.viewpoint(index_in(npc->self)).eye_height;
    return sight_.is_clear({space.place_of(from), eye_height, npc->self}, {space.place_of(to), eye_height}) ? 1
                                                                                                            : 0;
}

float PlaceServices::path_cost(const ebt_senses* npc, ebt_point from, ebt_point to, uint32_t* is_known) const {
    constexpr uint32_t most_work = 4096;
    const Space& space = scene_.space;
    const NpcIndex self = index_in(npc->self);
    Ways::Price price{.cost = unlimited};
    if (space.cell_under(from) && space.cell_under(to)) {
        Place start = space.place_of(from);
        start.cell = start.cell == npc->cell ? places_.ways().footing_of(self) : start.cell;
        price = places_.ways().search(self, start, space.place_of(to), most_work);
    }
    if (is_known != nullptr) {
        *is_known = price.is_known ? 1 : 0;
    }
    return price.cost;
}

float PlaceServices::obstacle_height(ebt_cell cell) const {
    return scene_.space.has_ground(cell) ? scene_.terrain.obstacle(scene_.terrain.grid().index(cell)) : 0;
}

} // namespace ebertan::core
