// Holds a script's world to its straight run, through snapshots that are taken and restored at random.
#pragma once

#include "support/stage.hpp"

#include <doctest/doctest.h>

#include <random>

namespace ebertan::test {

// An NPC's behaviour, as ebt_behaviour_options names it, and one of its parameters, which is a number.
struct Part {
    std::string behaviour;
    std::string parameter;

    // Adds an Adept who plays it, unless the cell is taken. Returns that NPC, or 0.
    ebt_npc add(World& world, ebt_cell cell, uint32_t value) const {
        ebt_npc npc = 0;
        with_options(value, [&](const ebt_behaviour_options& mind) {
            auto options = defaults<ebt_npc_options>();
            options.cell = cell;
            options.character = "Adept";
            options.behaviour = &mind;
            ebt_npc_add(world.get(), &options, &npc);
        });
        return npc;
    }

    void give(World& world, ebt_npc npc, uint32_t value) const {
        with_options(value, [&](const ebt_behaviour_options& mind) { world.set_behaviour(npc, &mind); });
    }

private:
    template <class Use>
    void with_options(uint32_t value, Use use) const {
        const std::string text = parameter + "=" + std::to_string(value);
        const char* listed = text.c_str();
        use({.size = sizeof(ebt_behaviour_options),
             .name = behaviour.c_str(),
             .parameters = &listed,
             .parameter_count = parameter.empty() ? 0U : 1U});
    }
};

// Adds, removes, kills or recasts someone, as the seed and the tick decide, and ticks. Returns all that the
// scripts logged, and their faults.
inline std::string play_tick(World& world, const Part& part, uint32_t seed) {
    std::mt19937 random(seed * 1000 + world.info().tick);
    const auto below = [&](size_t limit) { return static_cast<uint32_t>(random() % limit); };
    const std::vector<ebt_npc_info> npcs = world.npcs();
    const uint32_t deed = npcs.empty() ? 0 : below(7);
    const uint32_t value = 1 + below(5);
    if (deed <= 1) {
        part.add(world, {static_cast<int32_t>(below(64)), static_cast<int32_t>(below(64))}, value);
    } else if (const ebt_npc_info& chosen = npcs[below(npcs.size())]; deed == 2) {
        world.remove(chosen.npc);
    } else if (deed == 3) {
        part.give(world, chosen.npc, value);
    } else if (deed <= 5 && chosen.alive != 0) {
        world.set_variable(chosen.npc, "hp", 0);
    }
    world.tick();
    std::string account;
    for (const ebt_event& event : world.events()) {
        if (event.type == EBT_EVENT_LOG || event.type == EBT_EVENT_FAULT) {
            account += std::to_string(event.npc) + ": " + event.text + '\n';
        }
    }
    return account;
}

// Loads `elements` twice. Between its restores the second world also plays other pasts, which must leave no
// trace. Returns the account of the straight run.
inline std::string check_rollbacks(Stage& stage, const std::string& elements, const Part& part, uint32_t seed) {
    CAPTURE(seed);
    constexpr uint32_t ticks = 40;
    World& world = stage.world;
    stage.load(elements, seed);
    const uint32_t first_tick = world.info().tick;
    std::vector<std::string> saves{world.save()};
    std::vector<std::string> accounts;
    std::string whole;
    for (uint32_t tick = 0; tick < ticks; ++tick) {
        whole += accounts.emplace_back(play_tick(world, part, seed));
        saves.push_back(world.save());
    }

    stage.load(elements, seed);
    std::mt19937 random(seed);
    std::vector<Snapshot> snapshots;
    snapshots.push_back(world.snapshot());
    for (uint32_t round = 0; round < 30; ++round) {
        CAPTURE(round);
        world.restore(snapshots[random() % 2 == 0 ? snapshots.size() - 1 : random() % snapshots.size()]);
        uint32_t tick = world.info().tick - first_tick;
        REQUIRE((world.save() == saves[tick]));
        for (auto left = random() % 8; left > 0 && tick < ticks; --left, ++tick) {
            REQUIRE(play_tick(world, part, seed) == accounts[tick]);
        }
        snapshots.push_back(world.snapshot());
        REQUIRE((world.save() == saves[tick]));
        for (auto left = random() % 8; left > 0; --left) {
            play_tick(world, part, seed + 1 + round);
        }
    }
    return whole;
}

} // namespace ebertan::test
