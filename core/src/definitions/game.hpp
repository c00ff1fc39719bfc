#pragma once

#include "foundation/answers.hpp"

#include <ebertan/ebertan.h>

namespace ebertan::core {

// The parts of a world that its game has taken over.
struct GameParts {
    bool missiles = false;
    bool moves = false;
    bool routes = false;
    bool sight = false;
    bool hits = false;

    [[nodiscard]] bool need_no_map() const { return moves || routes; }
    void transfer(auto& archive) { archive(missiles, moves, routes, sight, hits); }
};

// How a world asks its game. It outlasts a reload.
struct Game {
    void (*cast_rays)(void* data, ebt_ray* rays, uint32_t count, uint32_t stride) = nullptr;
    void* cast_rays_data = nullptr;
    Answers answers{};
};

} // namespace ebertan::core
