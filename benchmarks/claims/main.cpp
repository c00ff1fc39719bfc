// Whether 200 workers share 50 benches fairly, and what a claim costs with ten times both.
#include "workshop.hpp"

#include <fmt/format.h>

#include <array>
#include <map>
#include <set>

using namespace ebertan;
using bench::Workshop;

namespace {

// Each walks to its bench, works there for two seconds, and asks again where it stands.
bool share_benches() {
    constexpr uint32_t seconds = 120;
    Workshop shop(50);
    std::map<ebt_npc, uint32_t> turns;
    std::map<ebt_npc, uint32_t> worked;
    std::set<std::string> benches_held;
    uint32_t clashes = 0;
    shop.think = [&](Npc npc) {
        const std::optional<ebt_claim> held = npc.claimed();
        turns.try_emplace(npc.self());
        if (!held) {
            npc.stand();
            npc.claim("bench");
            return;
        }
        clashes += benches_held.insert(held->object).second ? 0 : 1;
        npc.go_to(held->cell);
        if (held->arrived != 0 && ++worked[npc.self()] % 60 == 0) {
            ++turns[npc.self()];
            npc.release();
        }
    };
    for (uint32_t tick = 0; tick < 30 * seconds; ++tick) {
        benches_held.clear();
        shop.run(1);
    }
    const auto [fewest, most] = std::ranges::minmax_element(turns, {}, &decltype(turns)::value_type::second);
    fmt::print(
        "200 workers and 50 benches, for {} s: each had {} to {} turns, and two held one bench {} times\n\n",
        seconds, fewest->second, most->second, clashes);
    return fewest->second > 0 && clashes == 0;
}

struct Trial {
    const char* name;
    uint32_t kept;   // of each 50 benches, so many are held throughout
    uint32_t askers; // for each 50 benches
    bool is_locked = false;
};

// A trial's world of one size. The askers give up what they get, and ask again, in every tick.
class Contender {
public:
    Contender(const Trial& trial, uint32_t scale)
        : shop_(50 * scale, trial.is_locked), askers_(trial.askers * scale) {
        const std::vector<ebt_npc_info> npcs = shop_.world.npcs();
        for (uint32_t bench = 0; bench < trial.kept * scale; ++bench) {
            shop_.world.claim(npcs[askers_ + bench].npc, fmt::format("Bench{}", bench).c_str());
        }
        shop_.think = [this](Npc npc) {
            if (thinkers_++ % shop_size_ < askers_ && asks_) {
                npc.release();
                npc.claim("bench");
            }
        };
        shop_size_ = static_cast<uint32_t>(npcs.size());
    }

    void measure() {
        for (const bool asks : {true, false}) {
            asks_ = asks;
            shop_.run(2);
            double& least = least_.at(asks ? 1 : 0);
            least = std::min(least, shop_.run(ticks));
        }
    }

    // Of a release and a claim: what they add to the tick.
    [[nodiscard]] double nanoseconds() const { return (least_[1] - least_[0]) / (ticks * askers_); }

private:
    static constexpr uint32_t ticks = 4;

    Workshop shop_;
    uint32_t askers_;
    uint32_t shop_size_ = 1;
    uint32_t thinkers_ = 0;
    bool asks_ = false;
    std::array<double, 2> least_{1e18, 1e18};
};

bool compare_costs() {
    constexpr std::array trials{Trial{"all are free, and few ask", 0, 10}, Trial{"all 200 ask", 0, 200},
                                Trial{"nearly all are taken, and few ask", 46, 4},
                                Trial{"nearly all are taken, and the rest ask", 49, 151},
                                Trial{"none can be reached", 0, 200, true}};
    fmt::print("{:40}{:>10}{:>12}{:>8}\n", "ns for a release and a claim", "200, 50", "2000, 500", "ratio");
    bool holds = true;
    for (const Trial& trial : trials) {
        Contender small(trial, 1);
        Contender large(trial, 10);
        for (int round = 0; round < 150; ++round) {
            small.measure();
            large.measure();
        }
        const double ratio = large.nanoseconds() / small.nanoseconds();
        fmt::print("{:40}{:10.0f}{:12.0f}{:8.2f}\n", trial.name, small.nanoseconds(), large.nanoseconds(),
                   ratio);
        holds = holds && ratio <= 2;
    }
    return holds;
}

} // namespace

int main() {
    try {
        const bool is_fair = share_benches();
        return compare_costs() && is_fair ? 0 : 1;
    } catch (const std::exception& error) {
        fmt::print(stderr, "{}\n", error.what());
        return 1;
    }
}
