#include "bench/baselines.hpp"
#include "measuring.hpp"
#include "parts.hpp"

#include <ebertan/studio.hpp>

#include <algorithm>
#include <numeric>

#include <fmt/format.h>

namespace ebertan::bench {
namespace {

struct Case {
    const char* label;
    const char* scenario;
    uint32_t npcs;
    bool game_moves = false;
    const char* behaviour = nullptr; // in place of PatrolFSM
};

// The game's physics is not timed.
class Frames {
public:
    Frames(const Case& game, bool has_studio) : game_moves_(game.game_moves) {
        world_.register_library(cli::inline_patrol_library());
        const ebt_swap swap{sizeof(swap), "PatrolFSM", game.behaviour};
        world_.load(game.scenario, {.size = sizeof(ebt_load_options),
                                    .npc_count = game.npcs,
                                    .swap_count = game.behaviour == nullptr ? 0U : 1U,
                                    .swaps = &swap,
                                    .swap_stride = sizeof(swap),
                                    .game_moves = game.game_moves ? 1U : 0U});
        if (has_studio) {
            studio_.emplace(world_);
        }
    }

    void run() {
        const std::vector<ebt_body> bodies = game_moves_ ? moved_bodies(world_) : std::vector<ebt_body>();
        times.push_back(microseconds([&] {
            if (game_moves_) {
                world_.report_bodies(bodies);
            }
            world_.tick();
            if (studio_) {
                studio_->serve();
            }
        }));
    }

    [[nodiscard]] double total() const { return std::accumulate(times.begin(), times.end(), 0.0); }

    std::vector<double> times;

private:
    bool game_moves_;
    World world_;
    std::optional<Studio> studio_;
};

void time_studio_on(const Case& game) {
    constexpr int ticks = 1800;
    constexpr int ticks_in_a_turn = 10;
    Frames plain(game, false);
    Frames attached(game, true);
    for (int turn = 0; turn < ticks / ticks_in_a_turn; ++turn) {
        for (Frames* frames : {turn % 2 == 0 ? &plain : &attached, turn % 2 == 0 ? &attached : &plain}) {
            for (int tick = 0; tick < ticks_in_a_turn; ++tick) {
                frames->run();
            }
        }
    }
    const double usual = median(plain.times);
    fmt::print("  {:<40}{:>8.3f}{:>8.3f}{:>8.1f}{:>8.1f}\n", game.label, attached.total() / plain.total(),
               median(attached.times) / usual, std::ranges::max(attached.times) / usual,
               std::ranges::max(plain.times) / usual);
}

} // namespace

void time_studio() {
    fmt::print("A minute of ticks with the studio attached and no page open, against those without it\n"
               "  {:<40}{:>8}{:>8}{:>8}{:>8}\n",
               "", "mean", "median", "worst", "without");
    for (const Case& game :
         {Case{"ebertan", "ebertan", 0}, Case{"crowd, 1,000", "crowd", 1000},
          Case{"crowd, 200, the game's bodies", "crowd", 200, true}, Case{"crowd, 10,000", "crowd", 10'000},
          Case{"crowd, 10,000, the game's bodies", "crowd", 10'000, true},
          Case{"patrol, 10,000, on Lua 5.4", "patrol", 10'000, false, "lua:patrol.lua"},
          Case{"patrol, 10,000, the game's behaviour", "patrol", 10'000, false, "InlinePatrol"}}) {
        if (game.behaviour == nullptr || has_engine_of(game.behaviour)) {
            time_studio_on(game);
        }
    }
}

} // namespace ebertan::bench
