#include "bench/computer.hpp"
#include "commands/commands.hpp"
#include "compare/differences.hpp"
#include "host.hpp"
#include "output/progress.hpp"
#include "output/table.hpp"
#include "output/text.hpp"
#include "run/timing.hpp"
#include "swaps.hpp"
#include "wrong_file.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace ebertan::cli {
namespace {

struct CompareRequest {
    std::string scenario;
    std::vector<Swap> swaps;
    std::optional<uint64_t> ticks;
    std::optional<uint64_t> seed;
    std::optional<uint64_t> npcs;
    HostSettings host;
    bool json = false;
};

// One of the two ways in which the scenario is played.
struct Version {
    Version(Host& host, const CompareRequest& request, const std::vector<Swap>& swaps)
        : world(loaded(host, request, swaps)), timing(world) {}

    static World loaded(Host& host, const CompareRequest& request, const std::vector<Swap>& swaps) {
        ebt_load_options options = sized_for(request.npcs);
        options.has_seed = request.seed ? 1 : 0;
        options.seed = request.seed.value_or(0);
        World made = host.make_world();
        load_swapped(made, request.scenario, options, swaps);
        return made;
    }

    [[nodiscard]] Json json() const {
        return Json::Object{{"hash", hash_text(world.hash())}, {"timing", timing.json()}};
    }

    [[nodiscard]] ebt_behaviour_cost cost_of(std::string_view behaviour) const {
        const std::vector<ebt_behaviour_cost> costs = timing.costs();
        const auto found = std::ranges::find(costs, behaviour, &ebt_behaviour_cost::name);
        return found == costs.end() ? ebt_behaviour_cost{} : *found;
    }

    World world;
    Timing timing;
};

struct Verdict {
    uint32_t tick = 0;
    std::vector<Difference> differences; // at that tick; none if the worlds stayed equal
};

// Goes on past a difference, so that the costs are those of a whole run.
Verdict play_in_step(Version& before, Version& after, std::optional<uint64_t> ticks) {
    Verdict verdict{0, differences(before.world, after.world)};
    Progress progress(ticks.value_or(before.world.info().tick_limit));
    for (uint32_t tick = 1; !is_over(before.world, ticks) && !is_over(after.world, ticks); ++tick) {
        // Whichever goes second finds the caches warm.
        (tick % 2 == 0 ? before : after).timing.tick();
        (tick % 2 == 0 ? after : before).timing.tick();
        if (verdict.differences.empty()) {
            verdict = {tick, differences(before.world, after.world)};
        }
        progress.step();
    }
    return verdict;
}

Json verdict_json(const Verdict& verdict, const Version& before, const Version& after) {
    Json first;
    if (!verdict.differences.empty()) {
        const Difference& difference = verdict.differences.front();
        first = Json::Object{{"tick", verdict.tick},
                             {"npc", difference.npc},
                             {"field", difference.field},
                             {"old", difference.before.json},
                             {"new", difference.after.json}};
    }
    return Json::Object{{"equal", verdict.differences.empty()},
                        {"first_difference", first},
                        {"ticks", before.world.info().tick},
                        {"old", before.json()},
                        {"new", after.json()}};
}

void print_verdict(const Verdict& verdict, const World& world) {
    const ebt_world_info info = world.info();
    fmt::print("{}: {}, seed {}, {} both ways\n\n", printable(info.title), counted(info.npc_count, "NPC"),
               info.seed, counted(info.tick, "tick"));
    if (verdict.differences.empty()) {
        fmt::print("Equal at every tick (hash {})\n", hash_text(world.hash()));
        return;
    }
    fmt::print("Different from tick {} ({})\n\n", grouped(verdict.tick),
               game_time(verdict.tick, info.tick_rate));
    Table table({{"NPC"}, {"field"}, {"old"}, {"new"}});
    for (const auto& [npc, field, before, after] : verdict.differences) {
        table.add({npc.value_or(""), field, before.words, after.words});
    }
    table.print();
}

void print_both_costs(const Version& before, const Version& after, const std::vector<Swap>& swaps) {
    Table table({{""},
                 {"behaviour"},
                 {"kind"},
                 numbers("NPCs"),
                 numbers("decision"),
                 numbers("× old"),
                 numbers("whole think"),
                 numbers("× old"),
                 numbers("memory each")});
    const auto add = [&](const char* label, const ebt_behaviour_cost& cost, const ebt_behaviour_cost* old) {
        const auto against_old = [&](auto figure) {
            return old == nullptr ? "" : decimal(ratio(figure(cost), figure(*old)), 2);
        };
        table.add({label, or_empty(cost.name), kind_of(cost), grouped(cost.npc_count),
                   decimal(think_nanoseconds(cost), 1, " ns"), against_old(think_nanoseconds),
                   decimal(whole_think_nanoseconds(cost), 1, " ns"), against_old(whole_think_nanoseconds),
                   decimal(bytes_per_npc(cost), 0, " B")});
    };
    for (const auto& [old_name, new_name] : swapped_names(before.world, after.world, swaps)) {
        const ebt_behaviour_cost was = before.cost_of(old_name);
        add("old", was, nullptr);
        add("new", after.cost_of(new_name), &was);
    }
    fmt::print("\nCost\n\n");
    table.print();
    fmt::print("\n  A whole tick takes {} the old way, and {} the new way.\n",
               decimal(before.timing.whole().tick_ms, 3, " ms"),
               decimal(after.timing.whole().tick_ms, 3, " ms"));
}

Exit compare(const CompareRequest& request) {
    if (request.swaps.empty()) {
        throw UsageError("--swap OLD=NEW is required, such as --swap GuardFSM=guard.lua");
    }
    expect_scenario(request.scenario);
    Host host(request.host);
    Version before(host, request, {});
    Version after(host, request, request.swaps);
    const ShareOfCore share;
    const Verdict verdict = play_in_step(before, after, request.ticks);
    share.warn_if_low();
    if (request.json) {
        verdict_json(verdict, before, after).print();
    } else {
        print_verdict(verdict, before.world);
        print_both_costs(before, after, request.swaps);
    }
    complain_of_fault(before.world, "the old way");
    complain_of_fault(after.world, "the new way");
    return host.status();
}

} // namespace

Command compare_command() {
    const auto request = std::make_shared<CompareRequest>();
    return {
        "compare",
        "Play a scenario with and without another behaviour, and find the first difference",
        {required_argument("SCENARIO", request->scenario, "A file, or a shipped name"),
         swap_option(request->swaps, "Required. In the second run, NEW drives every NPC that has OLD.\n"
                                     "OLD is the name in the scenario's <FSM> or <Script>; NEW is a plugin's\n"
                                     "behaviour, a machine, a script or a tree: GuardFSM=guard.lua, or "
                                     "GuardFSM=tree:Guard. May be repeated"),
         ticks_option(request->ticks),
         number_option("--seed", request->seed, 0, UINT64_MAX, "Use this seed instead of the scenario's"),
         npcs_option(request->npcs), plugins_option(request->host), no_native_mods_flag(request->host),
         json_flag(request->json)},
        [request] { return compare(*request); }};
}

} // namespace ebertan::cli
