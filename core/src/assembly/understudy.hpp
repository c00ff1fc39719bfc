#pragma once

#include "assembly/catalog.hpp"
#include "definitions/game.hpp"

#include <optional>
#include <string>
#include <vector>

namespace ebertan::core {

// What a library that a game registered offers, without its code. Loaders and hooks that price the ground are
// left out, as they work before a recording begins.
struct Outline {
    struct Parameter {
        uint32_t type = 0;
        std::string name;
        std::optional<std::string> fallback;
        double min = 0;
        double max = 0;
        std::string names = {}; // the kind that it is held to, if any

        // A bit that no type has tells whether there is a kind, as version 1 had none.
        void transfer(auto& archive) {
            constexpr uint32_t has_names = 1U << 31U;
            const uint32_t marked = archive.pass((type & ~has_names) | (names.empty() ? 0 : has_names));
            type = marked & ~has_names;
            archive(name, fallback, min, max);
            if ((marked & has_names) != 0) {
                archive(names);
            }
        }
    };

    struct Behaviour {
        std::string name;
        std::vector<std::string> states;
        std::vector<std::string> animations;
        std::vector<Parameter> parameters;
        uint32_t memory_size = 0;
        uint32_t memory_version = 0;

        void transfer(auto& archive) {
            archive(name, states, animations, parameters, memory_size, memory_version);
        }
    };

    struct Function {
        std::string name;
        uint32_t kind = 0;
        uint32_t flags = 0;
        uint32_t result_type = 0;
        std::vector<Parameter> parameters;
        uint32_t memory_size = 0;
        uint32_t memory_version = 0;

        void transfer(auto& archive) {
            archive(name, kind, flags, result_type, parameters);
            if (kind == EBT_FUNCTION_LASTING) {
                archive(memory_size, memory_version);
            }
        }
    };

    void transfer(auto& archive) {
        archive(id, version, behaviours, functions, selectors, task_scripts, mover_hooks);
    }

    std::string id;
    std::string version;
    std::vector<Behaviour> behaviours = {};
    std::vector<Function> functions = {};
    std::vector<std::string> selectors = {};
    std::vector<std::string> task_scripts = {};
    std::vector<std::string> mover_hooks = {};
};

std::vector<Outline> outlines_of_the_game(const Catalog& catalog);

// For each that the catalog lacks, adds a library that offers the same, and does what `game` recalls that it
// did. Throws Unreadable.
void add_understudies(std::span<const Outline> outlines, const std::shared_ptr<Game>& game, Catalog& catalog);

} // namespace ebertan::core
