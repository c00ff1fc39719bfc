// What the events have told of late, which the world itself does not keep.
#pragma once

#include <ebertan/ebertan.hpp>

#include <array>
#include <deque>
#include <map>
#include <span>
#include <unordered_map>

namespace ebertan::studio {

// Gives each name a small number.
class Names {
public:
    uint16_t number(std::string_view name);
    [[nodiscard]] const std::string& operator[](uint16_t number) const { return names_[number]; }

private:
    std::map<std::string, uint16_t, std::less<>> numbers_;
    std::vector<std::string> names_;
};

// A value, so that history can keep it beside a save.
class Journal {
public:
    struct Entry {
        ebt_npc npc;
        uint32_t tick;
        std::string text;
        float value;
    };

    struct Transition {
        uint32_t tick;
        uint16_t from;
        uint16_t to;
    };

    // After each tick.
    void follow(const World& world);

    void forget_faults() { faults_.clear(); }

    // In each, the latest is last.
    [[nodiscard]] const std::deque<Entry>& speech() const { return speech_; }
    [[nodiscard]] const std::deque<Entry>& hits() const { return hits_; }
    [[nodiscard]] const std::deque<Entry>& incidents() const { return incidents_; }
    [[nodiscard]] const std::deque<Entry>& faults() const { return faults_; }
    [[nodiscard]] std::span<const Transition> transitions(ebt_npc npc) const;

    [[nodiscard]] const Names& states() const { return states_; }

    // Roughly.
    [[nodiscard]] size_t bytes() const;

private:
    struct Recent {
        std::array<Transition, 12> transitions{};
        uint32_t count = 0;
    };

    void note_transition(const ebt_event& event);

    std::deque<Entry> speech_;
    std::deque<Entry> hits_;
    std::deque<Entry> incidents_; // links, interrupted actions and refusals, in words
    std::deque<Entry> faults_;
    std::unordered_map<ebt_npc, Recent> recent_;
    Names states_;
};

// The transitions that each behaviour has been seen to make. Native code declares none.
class Graphs {
public:
    using Counts = std::map<std::pair<std::string, std::string>, uint64_t>;

    // After each tick, the first time that it is run.
    void follow(const World& world);

    [[nodiscard]] Counts of(std::string_view behaviour) const;

private:
    Names names_;
    std::map<std::array<uint16_t, 3>, uint64_t> counts_; // by behaviour, from and to
};

} // namespace ebertan::studio
