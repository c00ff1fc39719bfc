#include "ground/paths/landmarks.hpp"

#include "foundation/archive.hpp"

#include <algorithm>

namespace ebertan::core {
namespace {

// Saved costs, for a mover whose file may have changed since.
CostChanges fitted_to(const StepGraph& real, CostChanges kinds) {
    std::erase_if(kinds,
                  [&](const auto& kind) { return real.mover().hooks || kind.first >= real.costs().size(); });
    for (auto& [kind, cost] : kinds) {
        require_sense(is_terrain_cost(cost));
        cost = std::min(cost, real.costs()[kind]);
    }
    for (size_t kind = 0; !kinds.empty() && kind < real.costs().size(); ++kind) {
        kinds.emplace(kind, real.costs()[kind]);
    }
    return kinds;
}

} // namespace

uint64_t Landmarks::work(uint64_t budget) {
    uint64_t work = 0;
    while (work < budget && !ready()) {
        if (!state_.table) {
            // Among jump points, more landmarks save a query far less than they take to measure.
            state_.table = std::make_shared<LandmarkTable>(
                graph().grid().cell_count(), LandmarkTable::most_landmarks / (graph().is_uniform() ? 2 : 1));
        } else if (state_.paid == 0) {
            state_.table->begin_repair(*std::exchange(state_.cheaper, {}));
        }
        work += pay(budget - work);
    }
    return work;
}

uint64_t Landmarks::pay(uint64_t budget) {
    const uint64_t before = state_.paid;
    const uint64_t most = before + std::min(budget, UINT64_MAX - before);
    state_.job = state_.table->job();
    state_.table->work_until(assumed_graph(), most);
    const uint64_t paid = std::min(most, state_.job->work);
    state_.paid = state_.job->is_done && paid == state_.job->work ? 0 : paid;
    return paid - before;
}

void Landmarks::edited(const Area& area, const GraphChange& change) {
    changed(cheaper_ ? cheaper_->refresh(area) : change);
}

// A hook may price a costlier kind lower, so only the links can tell what it does.
void Landmarks::costs_changed(const std::vector<float>& before, const GraphChange& change) {
    if (!state_.table || real_.mover().hooks || (!cheaper_ && !change.is_vast)) {
        changed(change);
        return;
    }
    const std::vector<float>& assumed = cheaper_ ? cheaper_->costs() : before;
    if (!std::ranges::equal(assumed, real_.costs(), std::less_equal<>())) {
        restore({});
        return;
    }
    CostChanges kinds;
    for (size_t kind = 0; kind < assumed.size() && assumed != real_.costs(); ++kind) {
        kinds.emplace(kind, assumed[kind]);
    }
    assume_kinds(kinds);
}

void Landmarks::assume_kinds(const CostChanges& kinds) {
    if (kinds.empty()) {
        cheaper_.reset();
    } else if (kinds != state_.kinds) {
        cheaper_ = std::make_unique<StepGraph>(real_);
        cheaper_->set_costs(kinds);
    }
    state_.kinds = kinds;
}

void Landmarks::changed(const GraphChange& change) {
    if (!state_.table) {
        return;
    }
    for (const auto& [link, cost_before] : change.links) {
        const bool is_listed = state_.costlier->contains(link) || state_.cheaper->contains(link);
        assume(link, is_listed ? assumed_graph().cost(link) : cost_before);
    }
    if (change.is_vast || state_.costlier->size() + state_.cheaper->size() > graph().most_links()) {
        restore({});
    }
}

void Landmarks::assume(Link link, Cost cost) {
    state_.costlier.edit().erase(link);
    state_.cheaper.edit().erase(link);
    if (const Cost real = graph().cost(link); real != cost) {
        (real > cost ? state_.costlier : state_.cheaper).edit().emplace(link, cost);
        mark(link);
    }
}

void Landmarks::mark(Link link) {
    state_.table->may_differ.resize(graph().grid().cell_count());
    for (const CellIndex end : graph().ends(link)) {
        state_.table->may_differ[end] = true;
    }
}

void Landmarks::undone(const Area& area) {
    if (cheaper_) {
        cheaper_->refresh(area);
    }
}

void Landmarks::restore(const State& earlier) {
    assume_kinds(earlier.kinds);
    state_ = earlier;
    if (state_.table) {
        state_.table->go_to(state_.job);
    }
}

void Landmarks::transfer(Archive& archive) {
    constexpr int most_shift = 48;
    const size_t wanted = archive.pass(state_.table ? state_.table->wanted_landmarks() : 0);
    if (wanted == 0) {
        return;
    }
    AssumedCosts assumed = *state_.costlier;
    assumed.insert(state_.cheaper->begin(), state_.cheaper->end());
    uint64_t paid = state_.paid;
    std::optional<LandmarkTable::Choice> choice;
    AssumedCosts opened;
    if (state_.table && (paid == 0 || state_.job->depth > 0)) {
        choice = state_.table->choice();
        opened = paid > 0 ? state_.job->opened : AssumedCosts();
    }
    CostChanges kinds = state_.kinds;
    archive(kinds, assumed, paid, choice, opened);
    if (!archive.reading()) {
        return;
    }

    assume_kinds(fitted_to(real_, std::move(kinds)));

    const auto is_sound = [&](const auto& entry) {
        return graph().has(entry.first) &&
               (entry.second <= graph().costliest_step() || entry.second == unreached);
    };
    archive.require(wanted <= LandmarkTable::most_landmarks && std::ranges::all_of(assumed, is_sound) &&
                    std::ranges::all_of(opened, is_sound) && (paid > 0 || (choice && opened.empty())));
    state_.table = std::make_shared<LandmarkTable>(graph().grid().cell_count(), wanted);
    for (const auto& [link, cost] : assumed) {
        assume(link, cost);
    }
    for (const auto& [link, cost] : opened) {
        mark(link);
        assumed[link] = cost;
    }
    if (choice) {
        archive.require(choice->shift >= 0 && choice->shift <= most_shift);
        for (size_t column = 0; column < LandmarkTable::most_landmarks; ++column) {
            archive.require(std::ranges::all_of(choice->landmarks[column], [&](CellIndex cell) {
                return column < wanted && cell < graph().grid().cell_count();
            }));
        }
        state_.table->build({graph(), assumed, {}, state_.table->may_differ}, *std::move(choice));
        if (paid > 0) {
            state_.table->begin_repair(std::move(opened));
        }
    }
    pay(paid);
}

} // namespace ebertan::core
