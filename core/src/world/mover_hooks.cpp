#include "world/mover_hooks.hpp"

#include "behaviours/guarded_call.hpp"

#include <fmt/core.h>

namespace ebertan::core {

void MoverHooks::attach(Diagnostics& diagnostics) {
    CostHook cost;
    if (hooks_.cost != nullptr) {
        cost = [this](const Area& area, std::span<float> costs) { price(area, costs); };
    }
    TravelHook travel_hook;
    if (hooks_.travel != nullptr) {
        travel_hook = [this](auto... step) { return travel(step...); };
    }
    host_.systems.movers.set_hooks(mover_, cost, travel_hook);
    loading_ = &diagnostics;
    host_.systems.movers.use(mover_);
    loading_ = nullptr;
}

// A row at a time, so that a large map needs no record for every cell.
void MoverHooks::price(const Area& area, std::span<float> costs) {
    const Terrain& terrain = host_.systems.scene.terrain;
    const auto cost_at = [&](Cell cell) -> float& {
        return costs[Grid{area.width, area.depth}.index(cell - area.corner)];
    };
    Diagnostics later;
    std::vector<ebt_ground> row;
    for (int32_t z = area.corner.z; z < area.beyond().z; ++z) {
        row.clear();
        Area{{area.corner.x, z}, area.width, 1}.for_each([&](Cell cell) {
            const CellIndex index = terrain.grid().index(cell);
            if (terrain.has_ground(cell) && terrain.obstacle(index) == 0) {
                row.emplace_back(terrain.describe(cell)).cost = cost_at(cell);
            }
        });
        // The hook may write to all of a record, so only its costs are read back.
        std::vector<ebt_ground> priced = row;
        if (!row.empty() && !price(priced, loading_ != nullptr ? *loading_ : later)) {
            break;
        }
        for (size_t index = 0; index < row.size(); ++index) {
            cost_at(row[index].cell) = priced[index].cost;
        }
    }
    try {
        later.throw_if_failed();
    } catch (const InputError& error) {
        host_.logger.write(EBT_LOG_ERROR, error.what());
    }
}

bool MoverHooks::price(std::span<ebt_ground> cells, Diagnostics& diagnostics) {
    return host_.set_up(definition_.name, definition_.source, diagnostics, [&]() -> Failure {
        if (auto failure = guarded_call("cost", [&] {
                return hooks_.cost(hooks_.data, &host_, cells.data(), static_cast<uint32_t>(cells.size()),
                                   sizeof(ebt_ground));
            })) {
            return failure;
        }
        for (const ebt_ground& ground : cells) {
            if (!is_terrain_cost(ground.cost)) {
                return fmt::format("the cost of the cell {},{} is {}; it must be from {} to {}, or infinite",
                                   ground.cell.x, ground.cell.z, ground.cost, lowest_terrain_cost,
                                   highest_terrain_cost);
            }
        }
        return std::nullopt;
    });
}

Gait MoverHooks::travel(NpcIndex npc, Cell from, Cell to, uint32_t pace, float speed) {
    const Systems& systems = host_.systems;
    const Terrain& terrain = systems.scene.terrain;
    const CellIndex index = terrain.grid().index(to);
    ebt_step step{
        .size = sizeof(ebt_step),
        .npc = systems.scene.roster[npc].handle,
        .from = from,
        .to = to,
        .kind = terrain.kinds()[terrain.kind(index)].name.c_str(),
        .cost = systems.movers[mover_].graph().terrain_cost(index),
        .rise = terrain.height(to) - terrain.height(from),
        .pace = pace,
        .speed = speed,
    };
    auto failure = guarded_call("travel", [&] { return hooks_.travel(hooks_.data, &host_, &step); });
    if (failure && step.failure != nullptr) {
        failure = step.failure;
    } else if (!failure && (!std::isfinite(step.speed) || step.speed <= 0)) {
        failure = fmt::format("{}: travel gave the speed {}; it must be above 0", definition_.name, step.speed);
    }
    if (failure) {
        host_.minds[npc].fault(*failure);
        return {speed};
    }
    return {step.speed, step.animation == nullptr ? nullptr : &animations_[animations_.add(step.animation)]};
}

} // namespace ebertan::core
