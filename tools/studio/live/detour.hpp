// A way round other characters for one whom the studio moves. The world's paths take no heed of them.
#pragma once

#include <ebertan/ebertan.hpp>

#include <deque>
#include <optional>

namespace ebertan::studio {

// The cells that the living stand on, but for one of them.
class Bystanders {
public:
    Bystanders(const World& world, ebt_npc walker);

    [[nodiscard]] bool stand_on(Cell cell) const;

private:
    std::vector<Cell> cells_;
};

// The path that follows `from`, with its start led round them; or nothing if there is no such way nearby.
std::optional<std::deque<Cell>> detour(World& world, const char* mover, Cell from, const std::deque<Cell>& path,
                                       const Bystanders& others);

} // namespace ebertan::studio
