#include "walking/path_queue.hpp"

#include <algorithm>

namespace ebertan::core {

void PathQueue::Waiting::move_up(std::span<const Service> services) {
    for (size_t place = 0; place < services.size(); ++place) {
        if (services[place].next == Service::Next::GoesToTheBack) {
            push(npcs_[first_ + place]);
        }
    }
    size_t first_left = first_ + services.size();
    for (size_t place = services.size(); place-- > 0;) {
        if (services[place].next == Service::Next::Stays) {
            npcs_[--first_left] = npcs_[first_ + place];
        }
    }
    first_ = first_left;
    if (2 * first_ >= npcs_.size()) {
        npcs_.erase(npcs_.begin(), npcs_.begin() + static_cast<ptrdiff_t>(first_));
        first_ = 0;
    }
}

// Short searches get a third in advance, so that a step can follow its request within the tick.
void PathQueue::begin_tick(uint32_t budget, uint64_t spent) {
    const int64_t left = std::max<int64_t>(budget - static_cast<int64_t>(spent), 0);
    const int64_t advance = (left + 2) / 3;
    credits_[static_cast<Account>(Line::Short)] += advance;
    budget_ = budget;
    unshared_ = left - advance;
    work_done_ = spent;
    all_work_done_ += spent;
}

// The second round is for what the later ones did not need, and for those who have changed lines.
void PathQueue::end_tick() {
    take_back_credit(static_cast<Account>(Line::Short));
    share_out();
    share_out();
}

// Those who stand and wait get the most.
void PathQueue::share_out() {
    struct Claim {
        Account account;
        int64_t weight;
    };
    constexpr std::array<Claim, line_count + 1> claims{{{static_cast<Account>(Line::Near), 6},
                                                        {tables, 2},
                                                        {static_cast<Account>(Line::Detour), 1},
                                                        {static_cast<Account>(Line::Rest), 2},
                                                        {static_cast<Account>(Line::Far), 10},
                                                        {static_cast<Account>(Line::Short), 4}}};
    const auto weight_of = [&](const Claim& claim) {
        return has_work(claim.account) || credits_[claim.account] < 0 ? claim.weight : 0;
    };
    for (size_t turn = 0; turn < claims.size() && unshared_ > 0; ++turn) {
        const int64_t own = weight_of(claims[turn]);
        if (own == 0) {
            continue;
        }
        int64_t all = own;
        for (const Claim& later : std::span(claims).subspan(turn + 1)) {
            all += weight_of(later);
        }
        const int64_t share = (unshared_ * own + all - 1) / all;
        unshared_ -= share;
        credits_[claims[turn].account] += share;
        spend(claims[turn].account);
        take_back_credit(claims[turn].account);
    }
}

bool PathQueue::has_work(Account account) const {
    return account == tables ? worker_.has_table_work() : !lines_[account].empty();
}

void PathQueue::spend(Account account) {
    while (credits_[account] > 0 && work_done_ < budget_ && has_work(account)) {
        const auto allowance =
            static_cast<uint32_t>(std::min<uint64_t>(credits_[account], budget_ - work_done_));
        const uint64_t work =
            std::max<uint64_t>(account == tables ? worker_.work_on_tables(allowance)
                                                 : serve_first(static_cast<Line>(account), allowance),
                               1);
        credits_[account] -= static_cast<int64_t>(work);
        work_done_ += work;
        all_work_done_ += work;
    }
}

uint64_t PathQueue::serve_first(Line line, uint32_t allowance) {
    Waiting& waiting = lines_[static_cast<size_t>(line)];
    const std::span<const Service> services = worker_.serve(waiting.all(), line, allowance);
    uint64_t work = 0;
    for (size_t place = 0; place < services.size(); ++place) {
        work += services[place].work;
        if (services[place].next == Service::Next::Leaves) {
            lines_of_[waiting.all()[place]] ^= bit_of(line);
        }
    }
    waiting.move_up(services);
    return work;
}

void PathQueue::take_back_credit(Account account) {
    const int64_t unspent = std::max<int64_t>(credits_[account], 0);
    credits_[account] -= unspent;
    unshared_ += unspent;
}

} // namespace ebertan::core
