#include "recollection.hpp"

#include <algorithm>
#include <bit>

namespace villager {
namespace {

bool matters_less(const Fact& left, const Fact& right) {
    return left.is_news == right.is_news ? left.tick < right.tick : right.is_news;
}

bool is_sound_fact(const Fact& fact) {
    const auto is_flag = [](const bool& flag) { return std::bit_cast<uint8_t>(flag) <= 1; };
    return could_be_in_a_world(fact.cell) && fact.doing <= Doing::Dead && fact.way < point_count &&
           is_flag(fact.is_hearsay) && is_flag(fact.is_news);
}

} // namespace

bool Recollection::is_sound() const {
    return count_ <= capacity && std::ranges::all_of(facts(), is_sound_fact);
}

const Fact* Recollection::about(ebt_npc who) const {
    for (const Fact& fact : facts()) {
        if (fact.who == who) {
            return &fact;
        }
    }
    return nullptr;
}

const Fact* Recollection::latest_news(ebt_npc listener) const {
    const Fact* latest = nullptr;
    for (const Fact& fact : facts()) {
        if (fact.is_news && fact.who != listener && (latest == nullptr || fact.tick > latest->tick)) {
            latest = &fact;
        }
    }
    return latest;
}

const Fact* Recollection::next_news() {
    for (size_t tried = 0; tried < count_; ++tried) {
        last_told_ = static_cast<uint8_t>((last_told_ + 1) % count_);
        if (facts_[last_told_].is_news) {
            return &facts_[last_told_];
        }
    }
    return nullptr;
}

void Recollection::remember(const Fact& fact) {
    for (Fact& known : facts()) {
        if (known.who == fact.who) {
            known = fact;
            return;
        }
    }
    if (count_ < capacity) {
        facts_[count_++] = fact;
        return;
    }
    Fact& least = *std::min_element(facts_.begin(), facts_.end(), matters_less);
    if (matters_less(least, fact)) {
        least = fact;
    }
}

} // namespace villager
