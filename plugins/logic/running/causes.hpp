// Each NPC remembers what caused its last change, and the values that were seen.
#pragma once

#include "logic/running/compiler.hpp"

namespace ebertan::logic {

// A test that can be the cause of a change.
struct Condition {
    [[nodiscard]] Members those_passing(const Squad& squad, Members members) const {
        for (Members& asked : squad.scratch().sights.asked) {
            asked &= ~members;
        }
        for (auto test = tests.begin(); test != tests.end() && members != 0; ++test) {
 members = (*test)->those_passing(squad, members);
}
return members;
    }

    std::vector<Compiled> tests;
    uint32_t cause = 0;
};

class Causes {
public:
    // Setup. `text` is what the cause is called.
    uint32_t add(std::string text, Origin origin);
    Condition add(const Expression& condition, std::string text, Origin origin, const ebt_host* host);

    // Setup, once all are added.
    void take_room(Memory& memory);

    // With what the member's last condition saw, which must be that of this cause.
    [[nodiscard]] Testimony testimony(const Squad& squad, uint32_t member, uint32_t cause) const;

    void remember(const Squad& squad, uint32_t member, const Testimony& testimony) const;
    void remember(const Squad& squad, Members members, uint32_t cause) const;

    void explain(ebt_explanation& explanation) const;

private:
    struct Cause {
        std::string text;
        Origin origin;
        std::vector<Watch> watches{};
    };

    static void note_values(const Sights& sights, uint32_t member, const Cause& cause, uint32_t& asked,
                            uint32_t* values);

    std::vector<Cause> causes_;
    Slot<uint32_t> record_; // the tick; the cause, from 1, above a bit for each value; and the values
};

} // namespace ebertan::logic
