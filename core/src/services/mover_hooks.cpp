#include "services/mover_hooks.hpp"

#include "assembly/guarded_call.hpp"

#include <fmt/format.h>

namespace ebertan::core {

void MoverHooks::attach(Walkers& walkers, Diagnostics& diagnostics) {
    if (hooks_.travel != nullptr) {
        walkers.set_travel_hook(mover_, [this](auto... step) { return travel(step...); });
    }
    attach_to_ground();
    loading_ = &diagnostics;
    movers_.use(mover_);
    loading_ = nullptr;
}

void MoverHooks::attach_to_ground() {
    if (hooks_.cost != nullptr) {
        movers_.set_hook(mover_, [this](const Area& area, std::span<float> costs) { price(area, costs); });
    }
}

// A row at a time, so that a large map needs no record for every cell.
void MoverHooks::price(const Area& area, std::span<float> costs) {
    const Terrain& terrain = scene_.terrain;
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
        log_.write(EBT_LOG_ERROR, error.what());
    }
}

bool MoverHooks::price(std::span<ebt_ground> cells, Diagnostics& diagnostics) {
    return setup_.run(definition_.name, definition_.source, footprint_, diagnostics, [&]() -> Failure {
        if (auto failure = guarded_call("cost", [&] {
                return hooks_.cost(hooks_.data, &setup_.host, cells.data(), static_cast<uint32_t>(cells.size()),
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
    const Terrain& terrain = scene_.terrain;
    const CellIndex index = terrain.grid().index(to);
    ebt_step step{
        .size = sizeof(ebt_step),
        .npc = scene_.roster[npc].handle,
        .from = from,
        .to = to,
        .kind = terrain.kinds()[terrain.kind(index)].name.c_str(),
        .cost = movers_[mover_].graph().terrain_cost(index),
        .rise = terrain.height(to) - terrain.height(from),
        .pace = pace,
        .speed = speed,
    };
    auto failure = guarded_call("travel", [&] { return hooks_.travel(hooks_.data, &setup_.host, &step); });
    if (failure && step.failure != nullptr) {
        failure = step.failure;
    } else if (!failure && (!std::isfinite(step.speed) || step.speed <= 0)) {
        failure = fmt::format("{}: travel gave the speed {}; it must be above 0", definition_.name, step.speed);
    }
    if (are_the_games_ && scene_.game.answers.is_recording) {
        Deeds deeds{.name = failure || step.animation == nullptr ? "" : step.animation,
                    .result = KeptValue({EBT_TYPE_NUMBER, 0, {step.speed}}),
                    .failure = failure};
        scene_.game.answers.note(Deeds::question(Deeds::Of::Step, scene_.roster[npc].handle, hooks_.name),
                                 deeds);
    }
    if (failure) {
        minds_.fault(npc, *failure);
        return {speed};
    }
    return {step.speed, step.animation == nullptr ? nullptr : &animations_[animations_.add(step.animation)]};
}

} // namespace ebertan::core
