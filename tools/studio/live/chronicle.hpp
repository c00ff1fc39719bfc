// Every change of state or of branch in a whole run, with its cause.
#pragma once

#include <ebertan/ebertan.hpp>

#include <map>
#include <optional>
#include <unordered_map>

namespace ebertan::studio {

class Chronicle {
public:
    struct Change {
        uint32_t tick = 0;
        std::string from; // the same as `to` for a change within one state
        std::string to;
        std::optional<std::string> cause{};
        std::vector<std::pair<std::string, std::string>> seen{};
    };

    using Counts = std::map<std::pair<std::string, std::string>, uint64_t>;

    // A change takes about 5 bytes. Beyond `most_bytes`, the oldest go.
    explicit Chronicle(size_t most_bytes = size_t{192} << 20U) : most_bytes_(most_bytes) {}

    // After each tick, the first time that it is run. If it comes once for several, an NPC's changes but the
    // last have no cause.
    void follow(World& world);

    // Both keep that tick itself.
    void drop_after(uint32_t tick);
    void drop_before(uint32_t tick) { first_tick_ = std::max(first_tick_, tick); }

    // Those of its changes, in order.
    [[nodiscard]] std::vector<uint32_t> ticks(ebt_npc npc) const;
    // The last `count` up to that tick, in order.
    [[nodiscard]] std::vector<Change> latest(ebt_npc npc, uint32_t tick, size_t count) const;

    // The transitions that a behaviour has been seen to make. Native code declares none.
    [[nodiscard]] Counts transitions_of(std::string_view behaviour) const;

    // Roughly.
    [[nodiscard]] size_t bytes() const { return bytes_; }

private:
    // For each change: the ticks since the last, the number of its wording, and the figures that were cut out
    // of that, with their length. The number 0 stands for no wording, and all of the text is then in their
    // place.
    struct Life {
        std::string bytes;
        uint32_t start = 0; // the tick from which the first counts
        uint32_t last = 0;
    };
    using Lives = std::map<ebt_npc, Life>;

    class Reader;

    void note(ebt_npc npc, uint32_t tick, std::string_view from, std::string_view to, const ebt_activity* why);
    uint32_t number_of(const std::string& wording);
    void sweep(uint32_t now);
    Lives::iterator keep_part(Lives::iterator life, size_t first, size_t end);

    Lives lives_;
    std::unordered_map<std::string, uint32_t> numbers_;
    std::vector<std::string> wordings_{""};
    std::map<std::string, Counts, std::less<>> counts_; // by behaviour

    std::optional<uint32_t> followed_;
    uint32_t first_tick_ = 0;
    ebt_npc swept_ = 0;
    size_t bytes_ = 0;
    size_t most_bytes_;
};

} // namespace ebertan::studio
