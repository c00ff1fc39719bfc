#pragma once

#include "definitions/character.hpp"
#include "foundation/moment.hpp"
#include "foundation/name_table.hpp"
#include "roster/npc_index.hpp"

#include <array>
#include <span>
#include <tuple>
#include <vector>

namespace ebertan::core {

inline constexpr ebt_variable hp_variable = 1;

// Every NPC's numbers, as a row with a column for each variable in the world. Column 0 is always 0.
class Variables {
public:
    // Those that the rules give a meaning. Each is 0 until something declares it.
    struct Known {
        ebt_variable level = 0;
        ebt_variable power = 0;
        ebt_variable defense = 0;
        ebt_variable live = 0;
        ebt_variable kill = 0;
        ebt_variable torch = 0;
        ebt_variable visibility = 0;
    };

    // `names` get their ids first.
    explicit Variables(std::span<const std::string> names);

    void add_character(const CharacterDefinition& character);
    // The character joins this run. A restore undoes that, though its variables keep their ids.
    void enlist(uint32_t character);
    [[nodiscard]] const Known& known() const { return known_; }

    // Adds a column if the name is new, which moves every row.
    ebt_variable declare(std::string_view name);
    [[nodiscard]] const NameTable& names() const { return names_; }
    [[nodiscard]] const char* const* texts() const { return texts_.data(); }

    void reserve(size_t count);
    void enrol(NpcIndex npc, uint32_t character);
    void reset(NpcIndex npc);

    [[nodiscard]] const float* row(NpcIndex npc) const { return &values_[size_t{npc} * columns_]; }
    [[nodiscard]] const float* maxima(NpcIndex npc) const { return maxima_of(owners_[npc].character); }
    [[nodiscard]] const float* maxima_of(uint32_t character) const { return rules_[character].maxima.data(); }
    [[nodiscard]] float get(NpcIndex npc, ebt_variable variable) const { return row(npc)[variable]; }
    [[nodiscard]] bool is_public(uint32_t character, ebt_variable variable) const;

    // Whether this NPC's character has it; and whether any does that has joined.
    [[nodiscard]] bool has(NpcIndex npc, ebt_variable variable) const;
    [[nodiscard]] bool in_use(ebt_variable variable) const {
        return variable < in_use_.size() && in_use_[variable];
    }

    // Each stays between 0 and the character's maximum.
    void set(NpcIndex npc, ebt_variable variable, float value);
    void change(NpcIndex npc, ebt_variable variable, float amount);

    // Works out this tick's share of each rate, for `regain` to add.
    void begin_tick(const Moment& now);
    void regain(NpcIndex npc, bool resting) {
        float* values = &values_[size_t{npc} * columns_];
        owners_[npc].is_settled = false;
        for (const Rate& rate : rules_[owners_[npc].character].rates) {
            float& value = values[rate.variable];
            const Pace& pace = rate.paces[static_cast<size_t>(resting)];
            const float share =
                value < pace.usual_below ? pace.usual_share : share_of_tick(pace.a_second, value);
            value = std::min(std::max(value + share, 0.0F), rate.maximum);
        }
    }

    // Whether resting can change nothing more, as found by `note_if_settled` since the last change.
    [[nodiscard]] bool is_settled(NpcIndex npc) const { return owners_[npc].is_settled; }
    void note_if_settled(NpcIndex npc);

    void add_to(Hash& hash, NpcIndex npc) const;

    auto state() { return std::tie(columns_, in_use_, owners_, values_); }
    // Gives each row the columns that have been declared since.
    void fit();

    // Only what differs from the start is kept, so a character's file can change the rest.
    void transfer(Archive& archive, NpcIndex npc);

private:
    struct Pace {
        float a_second;
        float usual_share = 0; // of this tick
        float usual_below = 0; // a larger value has a coarser one
    };

    struct Rate {
        ebt_variable variable;
        float maximum;
        std::array<Pace, 2> paces; // when busy, and at rest
    };

    struct Owner {
        uint16_t character;
        bool is_settled = false;
    };

    struct Rules {
        std::vector<float> maxima;                                         // by column
        std::vector<std::pair<ebt_variable, VariableDefinition>> declared; // in the character's order
        std::vector<Rate> rates;                                           // of those that have any
    };

    [[nodiscard]] float share_of_tick(double a_second, double value) const;

    Moment now_;
    NameTable names_;
    Known known_;
    std::vector<const char*> texts_{""}; // of the names
    uint32_t columns_ = 1;
    std::vector<bool> in_use_;  // by column, as far as any is
    std::vector<Rules> rules_;  // by character
    std::vector<Owner> owners_; // by NPC
    std::vector<float> values_;
};

} // namespace ebertan::core
