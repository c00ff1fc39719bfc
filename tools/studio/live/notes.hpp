#pragma once

#include "live/chronicle.hpp"
#include "live/journal.hpp"
#include "live/pilot.hpp"

#include <mutex>

namespace ebertan::studio {

// What the studio knows of a run's past, beside what its history holds.
class Notes {
public:
    // Of a tick at which the history has a save. It lets go of all that the history has let go of.
    void keep(uint32_t tick, const Journal& journal, const History& history);

    // Who is taken over from this tick on.
    void keep(uint32_t tick, const Pilot& pilot) { pilots_[tick] = pilot; }

    void drop_after(uint32_t tick);
    void clear();

    // Empty if nobody was watching then.
    [[nodiscard]] Journal journal_at(uint32_t save_tick) const;
    [[nodiscard]] Pilot pilot_at(uint32_t tick) const;

    std::mutex mutex; // a game's thread writes these, and the studio's reads them
    Chronicle chronicle;

private:
    std::map<uint32_t, Journal> journals_;
    std::map<uint32_t, Pilot> pilots_;
};

} // namespace ebertan::studio
