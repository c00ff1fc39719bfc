#include "ground/paths/portals.hpp"

#include "foundation/archive.hpp"
#include "ground/paths/portal_choice.hpp"

namespace ebertan::core {

template <class Visit>
void Portals::for_each_spoilt_by(const GraphChange& change, Visit visit) const {
    for (const GraphChange::Part& part : change.parts) {
        clusters_.for_each_tile_in(graph_.grid().around(part.area, reach_of_portal_choice), visit);
    }
}

void Portals::undone(const GraphChange& change) {
    if (tables_.empty()) {
        return;
    }
    for_each_spoilt_by(change, [&](uint32_t cluster) {
        tables_[cluster].work = 0;
        drafted_ = drafted_ == cluster ? no_cluster : drafted_;
        may_lack_tables_ = true;
    });
}

void Portals::changed(const GraphChange& change) {
    undone(change);
    if (!is_begun()) {
        return;
    }
    for_each_spoilt_by(change, [&](uint32_t cluster) {
        Debts& debts = state_.edit();
        if (debts.paid > 0 && debts.stale.next() == cluster) { // it begins again, behind the others
            debts.stale.take();
            debts.paid = 0;
        }
        debts.stale.add(cluster);
        debts.landmarks.reset();
        debts.has_landmarks = false;
        debts.unguided_work = debts.paid_for_landmarks = 0;
    });
}

void Portals::count_search(uint64_t work) {
    if (!state_->has_landmarks && !wants_landmarks()) {
        state_.edit().unguided_work += work;
    }
}

void Portals::begin() {
    tables_.resize(clusters_.count());
    if (!is_begun()) {
        Debts& debts = state_.edit();
        debts.is_begun = true;
        for (uint32_t cluster = 0; cluster < clusters_.count(); ++cluster) {
            debts.stale.add(cluster);
        }
    }
}

// Until its table is made, or has taken this much in all.
void Portals::work_on(uint32_t cluster, uint64_t work) {
    if (!draft_) {
        draft_ = std::make_unique<TileDraft>();
    }
    if (std::exchange(drafted_, cluster) != cluster) {
        draft_->begin(graph_, clusters_.tile(cluster));
    }
    while (!draft_->is_done() && draft_->work() < work) {
        draft_->advance(graph_);
    }
    if (draft_->is_done()) {
        tables_[cluster] = std::move(draft_->table);
        drafted_ = no_cluster;
    }
}

uint64_t Portals::pay_for_next(uint64_t budget) {
    Debts& debts = state_.edit();
    const TileTable& table = tables_[debts.stale.next()];
    const uint64_t offered = debts.paid + std::min<uint64_t>(budget, INT32_MAX);
    if (table.work == 0) {
        work_on(debts.stale.next(), offered);
    }
    if (table.work == 0 || table.work > offered) {
        return offered - std::exchange(debts.paid, static_cast<uint32_t>(offered));
    }
    debts.stale.take();
    if (debts.stale.empty()) {
        find_usual_surcharge();
    }
    return table.work - std::min(std::exchange(debts.paid, 0), table.work);
}

uint64_t Portals::pay_for_landmarks(uint64_t budget) {
    Debts& debts = state_.edit();
    if (!debts.landmarks) {
        debts.landmarks = std::make_shared<PortalLandmarks>(clusters_, tables_);
    }
    const uint64_t offered = debts.paid_for_landmarks + std::min<uint64_t>(budget, INT64_MAX / 2);
    debts.landmarks->work_until(offered);
    const uint64_t whole = debts.landmarks->whole_work().value_or(UINT64_MAX);
    debts.has_landmarks = whole <= offered;
    const uint64_t paid = std::min(whole, offered);
    return paid - std::min(std::exchange(debts.paid_for_landmarks, paid), paid);
}

uint64_t Portals::work_on_tables(uint64_t budget) {
    begin();
    uint64_t work = 0;
    while (work < budget && !ready()) {
        work += all_fresh() ? pay_for_landmarks(budget - work) : pay_for_next(budget - work);
    }
    return work;
}

uint64_t Portals::work_until_fresh(uint32_t cluster, uint64_t budget) {
    begin();
    state_.edit().stale.hasten(cluster, state_->paid > 0 ? 1 : 0);
    uint64_t work = 0;
    while (work < budget && is_stale(cluster)) {
        work += pay_for_next(budget - work);
    }
    return work;
}

void Portals::build_all(const ParallelFor& threads) {
    if (state_->has_landmarks) {
        return;
    }
    tables_.resize(clusters_.count());
    state_.edit() = {.is_begun = true};
    make_paid_tables(threads);
    find_usual_surcharge();
    pay_for_landmarks(UINT64_MAX);
}

void Portals::make_paid_tables(const ParallelFor& threads) {
    constexpr uint32_t tables_in_a_job = 32;
    may_lack_tables_ = !all_fresh();
    std::vector<uint32_t> missing;
    for (uint32_t cluster = 0; cluster < tables_.size(); ++cluster) {
        if (tables_[cluster].work == 0 && !is_stale(cluster)) {
            missing.push_back(cluster);
        }
    }
    threads.in_slices("path tables", missing.size(), tables_in_a_job, [&](uint32_t first, uint32_t end) {
        const auto draft = std::make_unique<TileDraft>();
        for (const uint32_t cluster : std::span(missing).subspan(first, end - first)) {
            for (draft->begin(graph_, clusters_.tile(cluster)); !draft->is_done();) {
                draft->advance(graph_);
            }
            tables_[cluster] = std::move(draft->table);
        }
    });
}

void Portals::catch_up(const ParallelFor& threads) {
    make_paid_tables(threads);
    if (!state_->landmarks && (state_->has_landmarks || state_->paid_for_landmarks > 0)) {
        pay_for_landmarks(state_->has_landmarks ? UINT64_MAX : 0);
    }
}

// That of the cheapest tenth of some clusters from all over the map.
void Portals::find_usual_surcharge() {
    constexpr uint32_t samples = 509;
    std::array<float, samples> surcharge{};
    size_t count = 0;
    const uint32_t taken = std::min(samples, clusters_.count());
    for (uint64_t sample = 0; sample < taken; ++sample) {
        surcharge[count] = table(static_cast<uint32_t>(sample * clusters_.count() / taken)).surcharge;
        count += surcharge[count] >= 0 ? 1 : 0;
    }
    std::sort(surcharge.data(), surcharge.data() + count);
    state_.edit().usual_surcharge = count == 0 ? 0 : surcharge[count / 10];
}

void Portals::restore(const State& earlier) {
    state_ = earlier;
    if (may_lack_tables_) {
        make_paid_tables({});
    }
}

void Portals::transfer(Archive& archive) {
    Debts debts = *state_;
    archive(debts.is_begun);
    if (debts.is_begun) {
        debts.stale.transfer(archive, clusters_);
        archive(debts.paid, debts.usual_surcharge, debts.unguided_work, debts.paid_for_landmarks,
                debts.has_landmarks);
        archive.require(debts.paid_for_landmarks <= INT64_MAX / 2 &&
                        (debts.stale.empty() || (debts.paid_for_landmarks == 0 && !debts.has_landmarks)));
        archive.require(debts.usual_surcharge >= 0 && debts.paid <= INT32_MAX &&
                        (debts.paid == 0 || !debts.stale.empty()));
        tables_.resize(clusters_.count());
    }
    if (archive.reading()) {
        debts.landmarks.reset();
        state_.edit() = std::move(debts);
    }
}

size_t Portals::bytes() const {
    size_t total = bytes_held(tables_) + (draft_ ? sizeof(TileDraft) : 0) +
                   (state_->landmarks ? state_->landmarks->bytes() : 0);
    for (const TileTable& table : tables_) {
        total += bytes_held(table.portals, table.passages, table.ways);
    }
    return total;
}

} // namespace ebertan::core
