#include "measuring.hpp"
#include "parts.hpp"

#include <algorithm>
#include <array>
#include <deque>
#include <random>

#include <fmt/format.h>

namespace ebertan::bench {
namespace {

struct Visitor {
    const char* behaviour;
    const char* character;
    std::string (*parameter)(uint32_t spawn);
    const char* actions = "Spells";
};

constexpr const char* wandering_script = R"(
parameters = { zeal = { default = 0.5 } }
function think(me)
  me.thinks = (me.thinks or 0) + 1
  if math.random() < senses.parameters.zeal then intent.move, intent.goal = "to", nearest_reachable({ x = senses.cell.x + 3, z = senses.cell.z }) end
end)";

// 100 are alive, and 20 of them are replaced in each tick.
class Procession {
public:
    explicit Procession(const Visitor& visitor) : visitor_(visitor) {
        world.supply("scripts/wander.lua", wandering_script);
        world.supply("level.xml", R"(<Scenario><Map width="256" depth="256"/></Scenario>)");
        world.load("level.xml");
    }

    void go_on_to(uint32_t spawns) {
        while (spawns_ < spawns) {
            const std::string parameter = visitor_.parameter(spawns_);
            const char* given = parameter.c_str();
            const ebt_behaviour_options behaviour{.size = sizeof(behaviour),
                                                  .name = visitor_.behaviour,
                                                  .parameters = &given,
                                                  .parameter_count = 1};
            const ebt_npc_options options{
                .size = sizeof(options),
                .cell = {static_cast<int32_t>(random_() % 256), static_cast<int32_t>(random_() % 256)},
                .character = visitor_.character,
                .actions = visitor_.actions,
                .behaviour = &behaviour};
            ebt_npc npc = 0;
            const ebt_status status = ebt_npc_add(world.get(), &options, &npc);
            if (status == EBT_BAD_ARGUMENT) {
                continue; // the cell is taken
            }
            if (status != EBT_OK) {
                throw std::runtime_error(ebt_error_message());
            }
            alive_.push_back(npc);
            if (alive_.size() > 100) {
                world.remove(alive_.front());
                alive_.pop_front();
            }
            if (++spawns_ % 20 == 0) {
                world.tick();
            }
        }
    }

    World world;

private:
    Visitor visitor_;
    // NOLINTNEXTLINE(bugprone-random-generator-seed): every run must weigh the same play
    std::mt19937 random_{1};
    std::deque<ebt_npc> alive_;
    uint32_t spawns_ = 0;
};

// BasicFSM's only parameter names a file, so the spaces after the name are what differs.
std::string machine_spelt_anew(uint32_t spawn) {
    std::string spaces = fmt::format("{:020b}", spawn);
    std::ranges::replace(spaces, '0', ' ');
    std::ranges::replace(spaces, '1', '\t');
    return "machine=BasicFSM" + spaces;
}

void weigh(const Visitor& visitor) {
    const double heap_before = memory_in_use().heap;
    Procession procession(visitor);
    const auto after = [&](uint32_t spawns) {
        procession.go_on_to(spawns);
        const auto save = static_cast<double>(procession.world.save().size());
        const Memory memory = memory_in_use();
        return std::array{memory.heap - heap_before, memory.resident, save};
    };
    const std::array early = after(10'000);
    const std::array late = after(1'000'000);
    fmt::print("  {:<20}{:>10.0f}{:>8.3f}{:>17.3f}{:>10.1f}{:>8.3f}\n", visitor.behaviour, late[0] / 1000,
               late[0] / early[0], late[1] / early[1], late[2] / 1000, late[2] / early[2]);
}

} // namespace

void weigh_long_play() {
    constexpr auto pause = [](uint32_t spawn) { return fmt::format("pause=1.{:07}", spawn); };
    constexpr auto round = [](uint32_t spawn) {
        return fmt::format("round={} {}; {} 9", spawn * 97 % 256, spawn / 256 * 89 % 256, spawn / 65536);
    };
    constexpr auto range = [](uint32_t spawn) { return fmt::format("range=8.{:07}", spawn); };
    constexpr auto check = [](uint32_t spawn) { return fmt::format("checkEvery=1.{:07}", spawn); };
    constexpr auto zeal = [](uint32_t spawn) { return fmt::format("zeal=0.1{:07}", spawn); };
    constexpr std::array visitors{Visitor{"GuardFSM", "Guard", round},
                                  Visitor{"BeastFSM", "Wolf", pause},
                                  Visitor{"VillagerFSM", "Villager", range},
                                  Visitor{"BasicFSM", "Ton", machine_spelt_anew},
                                  Visitor{"Patrol", "Patroller", check, "Patrol"},
                                  Visitor{"lua:wander.lua", "Guard", zeal},
                                  Visitor{"luajit:wander.lua", "Guard", zeal}};
    fmt::print("After 1,000,000 spawns with parameters of their own, against 10,000\n  "
               "{:<20}{:>10}{:>8}{:>17}{:>10}{:>8}\n",
               "", "heap, kB", "times", "resident, times", "save, kB", "times");
    for (const Visitor& visitor : visitors) {
        if (has_engine_of(visitor.behaviour)) {
            weigh(visitor);
        }
    }
}

} // namespace ebertan::bench
