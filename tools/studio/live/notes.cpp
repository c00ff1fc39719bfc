#include "live/notes.hpp"

namespace ebertan::studio {

void Notes::keep(uint32_t tick, const Journal& journal, const History& history) {
    std::erase_if(journals_,
                  [&](const auto& kept) { return history.info(kept.first).save_tick != kept.first; });
    journals_[tick] = journal;
    chronicle.drop_before(history.info().first_tick);
}

void Notes::drop_after(uint32_t tick) {
    chronicle.drop_after(tick);
    journals_.erase(journals_.upper_bound(tick), journals_.end());
    pilots_.erase(pilots_.upper_bound(tick), pilots_.end());
}

void Notes::clear() {
    chronicle = Chronicle();
    journals_.clear();
    pilots_.clear();
}

Journal Notes::journal_at(uint32_t save_tick) const {
    const auto found = journals_.find(save_tick);
    return found == journals_.end() ? Journal() : found->second;
}

Pilot Notes::pilot_at(uint32_t tick) const {
    const auto later = pilots_.upper_bound(tick);
    return later == pilots_.begin() ? Pilot() : std::prev(later)->second;
}

} // namespace ebertan::studio
