// What a villager remembers of strangers: the last that it knows of each, for a few of them.
#pragma once

#include "compass.hpp"

#include <ebertan/plugin/fields.hpp>

#include <span>

namespace villager {

enum class Doing : uint8_t { Walking, Standing, Fighting, Dead };
inline constexpr std::array doing_names{"walking", "standing", "fighting", "dead"};

struct Fact {
    ebt_npc who;
    ebt_npc teller; // whom it had this from, if anyone
    uint32_t tick;  // at which the first witness saw it
    Cell cell;
    Doing doing;
    Point way; // that it went, if it was walking
    bool is_hearsay;
    bool is_news; // worth passing on, and the last to be forgotten
    EBERTAN_FIELDS(who, teller, tick, cell, doing, way, is_hearsay, is_news);
};

class Recollection {
public:
    static constexpr size_t capacity = 8;

    [[nodiscard]] std::span<Fact> facts() { return {facts_.data(), count_}; }
    [[nodiscard]] std::span<const Fact> facts() const { return {facts_.data(), count_}; }

    // Null if it knows nothing of that character.
    [[nodiscard]] const Fact* about(ebt_npc who) const;

    // The latest news of anyone but `listener`, or null.
    [[nodiscard]] const Fact* latest_news(ebt_npc listener) const;

    // Each piece of news in turn, or null if it has none.
    const Fact* next_news();

    // Replaces what it knew of that character. With no room left, the fact that matters least is forgotten,
    // which may be this one.
    void remember(const Fact& fact);

    // A damaged save may have given it any bytes.
    [[nodiscard]] bool is_sound() const;

private:
    uint8_t count_ = 0;
    uint8_t last_told_ = 0;
    std::array<Fact, capacity> facts_{};
    EBERTAN_FIELDS(count_, last_told_, facts_);
};

} // namespace villager
