#include "walking/path_queue.hpp"

#include <algorithm>

namespace ebertan::core {

void PathQueue::Waiting::pop(size_t count) {
    first_ += count;
    if (2 * first_ >= npcs_.size()) {
        npcs_.erase(npcs_.begin(), npcs_.begin() + static_cast<ptrdiff_t>(first_));
        first_ = 0;
    }
}

// Short searches get their third in advance, so that a step can follow its request within the tick.
void PathQueue::begin_tick(uint32_t budget) {
    const int64_t advance = (int64_t{budget} + account_count - 1) / account_count;
    credits_[ShortSearches] += advance;
    unshared_ = budget - advance;
    work_done_ = 0;
}

void PathQueue::end_tick() {
    take_back_credit(ShortSearches);
    // The short ones come last, as they have had a share.
    const std::array order{Tables, LongSearches, ShortSearches};
    const auto wants_share = [&](Account account) { return has_work(account) || credits_[account] < 0; };
    for (size_t turn = 0; turn < order.size(); ++turn) {
        const Account account = order[turn];
        if (wants_share(account)) {
            const int64_t sharers = std::count_if(order.begin() + turn, order.end(), wants_share);
            const int64_t share = (unshared_ + sharers - 1) / sharers;
            unshared_ -= share;
            credits_[account] += share;
            spend(account);
            take_back_credit(account);
        }
    }
}

bool PathQueue::has_work(Account account) const {
    return account == Tables ? worker_.has_table_work() : !lines_[account].empty();
}

void PathQueue::spend(Account account) {
    while (credits_[account] > 0 && has_work(account)) {
        const auto allowance = static_cast<uint32_t>(credits_[account]);
        const uint64_t work =
            std::max<uint64_t>(account == Tables ? worker_.work_on_tables(allowance)
                                                 : serve_first(static_cast<Line>(account), allowance),
                               1);
        credits_[account] -= static_cast<int64_t>(work);
        work_done_ += work;
        all_work_done_ += work;
    }
}

uint64_t PathQueue::serve_first(Line line, uint32_t allowance) {
    Waiting& waiting = lines_[static_cast<size_t>(line)];
    uint64_t work = 0;
    size_t served = 0;
    for (const Service& service : worker_.serve(waiting.all(), line, allowance)) {
        if (service.next == Service::Next::NeedsLongLine) {
            join(waiting.all()[served], Line::Long);
        }
        served += service.next == Service::Next::GoesOn ? 0 : 1;
        work += std::max<uint64_t>(service.work, 1);
    }
    waiting.pop(served);
    return work;
}

void PathQueue::take_back_credit(Account account) {
    const int64_t unspent = std::max<int64_t>(credits_[account], 0);
    credits_[account] -= unspent;
    unshared_ += unspent;
}

} // namespace ebertan::core
