// Squads, and what their members ask for, as plain data.
#pragma once

#include "definitions/kept_value.hpp"
#include "foundation/diagnostics.hpp"

#include <array>

namespace ebertan::core {

enum class Formation : uint8_t {
    Column = EBT_FORMATION_COLUMN,
    Line = EBT_FORMATION_LINE,
    Wedge = EBT_FORMATION_WEDGE,
    Ring = EBT_FORMATION_RING
};

inline constexpr std::array formation_names{"column", "line", "wedge", "ring"};
inline constexpr std::array board_names{"squad", "side"};

// Each default here is what a file that omits it means.
struct SquadRules {
    static constexpr float least_spacing = 1;
    static constexpr float most_spacing = 32;
    static constexpr uint32_t most_tokens = 1000;
    static constexpr float longest_turn = 3600;

    Formation formation = Formation::Column;
    float spacing = 2;       // cells
    uint32_t tokens = 0;     // 0 is no limit
    float token_seconds = 3; // above 0

    bool operator==(const SquadRules&) const = default;

    void transfer(Archive& archive) {
        archive(formation, spacing, tokens, token_seconds);
        archive.require(formation <= Formation::Ring && spacing >= least_spacing && spacing <= most_spacing &&
                        tokens <= most_tokens && token_seconds > 0 && token_seconds <= longest_turn);
    }
};

struct SquadDefinition {
    std::string name;
    SquadRules rules;
};

struct FormationChange {
    uint32_t formation = 0; // EBT_FORMATION_*
    float spacing = 0;

    void transfer(Archive& archive) { archive(formation, spacing); }
};

struct TokenRequest {
    ebt_npc target = 0; // 0 gives up

    void transfer(Archive& archive) { archive(target); }
};

struct BoardWrite {
    uint32_t board = EBT_BOARD_SQUAD;
    uint32_t how = EBT_WRITE_SET;
    std::string key;
    KeptValue value;

    void transfer(Archive& archive) { archive(board, how, key, value); }
};

} // namespace ebertan::core
