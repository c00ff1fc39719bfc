#pragma once

#include "definitions/scenario.hpp"
#include "foundation/archive.hpp"

#include <algorithm>

namespace ebertan::core {

// The groups of a world, apart from it.
struct SavedGroups {
    struct Group {
        bool is_absent = false;
        std::optional<Outfit> outfit = std::nullopt;
        std::string name = {}; // if it has no outfit

        void transfer(Archive& archive) {
            archive(is_absent);
            if (!is_absent) {
                archive(outfit);
            }
            if (!is_absent && !outfit) {
                archive(name);
            }
        }
    };

    struct Members {
        bool are_spawned = false;
        uint32_t count = 0;

        void transfer(Archive& archive) { archive(are_spawned, count); }
    };

    void transfer(Archive& archive) {
        archive(groups, members);
        archive.require(members.size() <= groups.size() &&
                        std::ranges::all_of(members, [](Members some) { return some.count <= most_npcs; }));
    }

    std::vector<Group> groups;
    std::vector<Members> members; // of the scenario's groups; empty if the save does not say
};

// What each NPC is made of, apart from any world.
struct SavedPopulation {
    using Respawn = std::pair<uint32_t, ebt_npc>; // the tick first

    struct Part {
        uint32_t group = 0;
        uint32_t choice = 0; // counted from 1; with 0 it has the behaviour of its group

        void transfer(Archive& archive) { archive(group, choice); }
    };

    void transfer(Archive& archive) {
        archive(choices, parts, respawns, named_npcs);
        archive.require(std::ranges::all_of(choices, &BehaviourChoice::has_sound_interval) &&
                        parts.size() <= most_npcs &&
                        std::ranges::all_of(parts, [&](Part part) { return part.choice <= choices.size(); }) &&
                        std::ranges::is_heap(respawns, std::greater<>()));
    }

    std::vector<BehaviourChoice> choices; // the behaviours that the game chose
    std::vector<Part> parts;
    std::vector<Respawn> respawns;            // a heap, the first due on top
    std::map<uint32_t, NamedNpcs> named_npcs; // by choice, counted from 0
};

} // namespace ebertan::core
