#include "bench/baselines.hpp"

#include <new>
#include <span>

namespace ebertan::cli {
namespace {

using namespace patrol;

void step(const ebt_host* host, const Ids& ids, const ebt_senses& senses, ebt_intent& intent) {
    const auto has_resources = [&] { return senses.variables[ids.resources] > 0; };
    const auto begin_patrol = [&] {
        intent.state = Patrol;
        intent.target = 0;
        intent.move = EBT_MOVE_STAND;
        wander(host, senses, intent);
    };
    const auto begin_attack = [&] {
        intent.state = Attack;
        intent.target = senses.nearest_enemy;
        attack(ids, intent);
    };
    const auto begin_refill = [&] {
        intent.state = Refill;
        intent.target = 0;
        refill(ids, intent);
    };

    switch (intent.state) {
    case Patrol:
        senses.enemies != 0 && has_resources() ? begin_attack() : wander(host, senses, intent);
        break;
    case Attack:
        if (senses.target == 0) {
            has_resources() ? begin_patrol() : begin_refill();
        } else if (has_resources()) {
            attack(ids, intent);
        } else {
            intent.state = RunAway;
            run_away(intent);
        }
        break;
    case RunAway:
        senses.enemies == 0 ? begin_refill() : run_away(intent);
        break;
    default:
        if (has_resources()) {
            senses.enemies != 0 ? begin_attack() : begin_patrol();
        } else {
            refill(ids, intent);
        }
    }
}

ebt_status think(void* instance, const ebt_batch* batch) {
    // Code inside a game may rely on the records' sizes, where a plugin must follow the strides.
    if (batch->senses_stride != sizeof(ebt_senses) || batch->intent_stride != sizeof(ebt_intent)) {
        return EBT_FAILED;
    }
    const Ids ids = *static_cast<const Ids*>(instance);
    const ebt_host* host = batch->host;
    ebt_intent* intent = batch->intents;
    for (const ebt_senses& senses : std::span(batch->senses, batch->count)) {
        step(host, ids, senses, *intent);
        ++intent;
    }
    return EBT_OK;
}

ebt_status create(void* /*data*/, const ebt_host* host, void** instance) {
    *instance = new (std::nothrow) Ids(host);
    return *instance == nullptr ? EBT_OUT_OF_MEMORY : EBT_OK;
}

void destroy(void* instance) {
    delete static_cast<Ids*>(instance);
}

constexpr ebt_behaviour behaviour{.size = sizeof(ebt_behaviour),
                                  .state_count = states.size(),
                                  .name = "InlinePatrol",
                                  .states = states.data(),
                                  .create = create,
                                  .destroy = destroy,
                                  .think = think};
constexpr std::array behaviours{&behaviour};
constexpr ebt_library library{.size = sizeof(ebt_library),
                              .id = "inline",
                              .version = "1",
                              .behaviours = behaviours.data(),
                              .behaviour_count = behaviours.size()};

} // namespace

const ebt_library* inline_patrol_library() {
    return &library;
}

} // namespace ebertan::cli
