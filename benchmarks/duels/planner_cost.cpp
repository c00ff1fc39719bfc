#include "planner_cost.hpp"

#include <ebertan/plugin.hpp>
#include <fmt/format.h>

#include <algorithm>
#include <ctime>
#include <limits>

namespace ebertan::duels {
namespace {

constexpr int choices_a_think = 100;
constexpr int repeats = 5;
constexpr int ticks_timed = 300;

// Fights where it stands, and asks its selector over and over, so that a tick is nearly all choosing.
struct Ditherer {
    static constexpr auto name = "Ditherer";
    static constexpr std::array states{"Choose"};
    enum class State : uint8_t { Choose };

    static State think(Npc npc, State state) {
        ebt_action action = 0;
        for (int choice = 0; choice < choices_a_think; ++choice) {
            action = npc.host()->choose_action(npc.host(), &npc.senses(), &npc.intent(), nullptr, 0);
        }
        npc.cast(npc.casting() ? 0 : action);
        return state;
    }
};

double processor_ms() {
    return 1000 * static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
}

void print_cost(const Ring& ring, const std::string& character, const std::string& selector) {
    std::string note;
    auto options = defaults<ebt_world_options>();
    options.log_level = EBT_LOG_DEBUG;
    options.log_data = &note;
    options.log = [](void* kept, uint32_t /*level*/, const char* message) {
        if (const size_t start = std::string_view(message).find("solved"); start != std::string_view::npos) {
            *static_cast<std::string*>(kept) = message + start;
        }
    };
    static const ebt_library library = library_of<Ditherer>("duels", "1");
    World world(options);
    world.register_library(&library);

    const Fighter fighter{character, "<FSM>Ditherer</FSM><Selector>" + selector + "</Selector>"};
    const std::string scenario = ring.scenario({fighter, fighter}, 0, 1).string();
    double load_ms = std::numeric_limits<double>::infinity();
    double choice_ns = load_ms;
    for (int repeat = 0; repeat < repeats; ++repeat) {
        const double start = processor_ms();
        world.load(scenario);
        const double loaded = processor_ms();
        for (int tick = 0; tick < ticks_timed; ++tick) {
            world.tick();
        }
        const auto choices = static_cast<double>(world.costs().front().thinks * choices_a_think);
        load_ms = std::min(load_ms, loaded - start);
        choice_ns = std::min(choice_ns, (processor_ms() - loaded) * 1e6 / choices);
    }
    fmt::print("{:<10}{:>9.1f} ms{:>9.0f} ns  {}\n", selector, load_ms, choice_ns, note);
}

} // namespace

void print_selector_costs(const Ring& ring, const std::string& character) {
    fmt::print("\n{:<10}{:>12}{:>12}\n", "selector", "load", "a choice");
    print_cost(ring, character, "Rating");
    print_cost(ring, character, "Planner");
}

} // namespace ebertan::duels
