// Measures the balance of the shipped characters, machines and selectors. docs/fights.md explains the tables.
#include "planner_cost.hpp"
#include "verdicts.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <optional>
#include <random>
#include <span>

namespace ebertan::duels {
namespace {

constexpr auto usage =
    "usage: bench_duels [--duels N] [ranks|racers|scripts|mobbing|drained|weights|planner|cost]...\n";
constexpr std::array racers{"Nathaniel", "Ton", "Mikel", "Vala"};
constexpr auto planning = "<Selector>Planner</Selector>";

Fighter without_retreat(const Ring& ring) {
    return {ring.wizard(2400, 7), ring.unyielding("Unyielding", "<AllActions/>")};
}

Fighter always_fireball(const Ring& ring) {
    return {ring.wizard(2400, 7), ring.unyielding("Fireball", "<Action>Fireball</Action>")};
}

void print_duel_heading(const char* title) {
    fmt::print("\n{:<44}{:>15}{:>9}{:>7}{:>9}{:>14}\n", title, "first wins", "decided", "draws", "escapes",
               "still fought");
}

void print_duels(const std::string& title, const std::vector<Bout>& bouts) {
    const Score score(bouts);
    const std::string rate =
        score.decided() == 0 ? ""
                             : fmt::format("{:.1f}% ±{:4.1f}", 100 * score.win_rate(), 100 * score.margin());
    fmt::print("{:<44}{:>15}{:>9}{:>7}{:>9}{:>14}\n", title, rate, score.decided(), score.draws, score.escapes,
               score.still_fought);
    std::fflush(stdout);
}

void print_ranks(const Ring& ring, uint32_t duels) {
    print_duel_heading("ranks");
    for (const std::string racer : racers) {
        print_duels("Boss, " + racer, ring.fight({boss, {racer}}, duels));
    }
    for (const std::string racer : racers) {
        print_duels(racer + ", Guard", ring.fight({{racer}, guard}, duels));
    }
    print_duels("Guard, Wolf", ring.fight({guard, wolf}, duels));
    const Fighter wizard{ring.wizard(2400, 7)};
    print_duels("equal wizards", ring.fight({wizard, wizard}, duels));
    for (const int hp : {2000, 2400, 2600, 3000}) {
        print_duels(fmt::format("a level higher, at {} hp", hp),
                    ring.fight({{ring.wizard(hp, 8)}, {ring.wizard(hp, 7)}}, duels));
    }
}

void print_racers(const Ring& ring, uint32_t duels) {
    print_duel_heading("racers");
    for (size_t first = 0; first < racers.size(); ++first) {
        for (size_t second = first + 1; second < racers.size(); ++second) {
            print_duels(fmt::format("{}, {}", racers[first], racers[second]),
                        ring.fight({{racers[first]}, {racers[second]}}, duels));
        }
    }
}

void print_scripts(const Ring& ring, uint32_t duels) {
    const Fighter rival{"Ton", "<Script>rival.lua</Script>"};
    Fighter monster = wolf;
    monster.mind = "<Script>monster.lua</Script>";
    print_duel_heading("scripts");
    print_duels("Boss, Ton as rival.lua", ring.fight({boss, rival}, duels));
    print_duels("Ton as rival.lua, Ton", ring.fight({rival, {"Ton"}}, duels));
    print_duels("Ton as rival.lua, Guard", ring.fight({rival, guard}, duels));
    print_duels("Guard, Wolf as monster.lua", ring.fight({guard, monster}, duels));
}

void print_mobbing(const Ring& ring, uint32_t duels) {
    fmt::print("\n{:<44}{:>10}{:>7}{:>9}{:>7}{:>10}{:>14}\n", "three-way fights, the weakest last", "turned on",
               "heals", "defends", "runs", "all four", "still fought");
    const auto print = [&](const std::string& title, const std::vector<Fighter>& fighters) {
        const Mobbing mobbing(ring.fight(fighters, duels));
        fmt::print("{:<44}{:>9.1f}%{:>6.1f}%{:>8.1f}%{:>6.1f}%{:>9.1f}%{:>14}\n", title,
                   100 * mobbing.turned_on, 100 * mobbing.healed, 100 * mobbing.defended, 100 * mobbing.ran,
                   100 * mobbing.all_four, mobbing.still_fought);
    };
    print("Ton, Vala, Mikel", {{"Ton"}, {"Vala"}, {"Mikel"}});
    using Three = std::array<int, 3>;
    for (const auto& [hp, level] : {std::pair{Three{2400, 2400, 2000}, Three{7, 7, 7}},
                                    {{2000, 2000, 2000}, {8, 8, 7}},
                                    {{3000, 2500, 2000}, {10, 7, 4}},
                                    {{3000, 3000, 2800}, {7, 7, 7}}}) {
        print(
            fmt::format("hp {}, {}, {}; levels {}, {}, {}", hp[0], hp[1], hp[2], level[0], level[1], level[2]),
            {{ring.wizard(hp[0], level[0])}, {ring.wizard(hp[1], level[1])}, {ring.wizard(hp[2], level[2])}});
    }
}

void print_drained(const Ring& ring, uint32_t duels) {
    const Fighter drained{.character = ring.wizard(2400, 7), .drained = true};
    const std::vector<Bout> bouts = ring.fight({drained, drained}, duels);
    print_duel_heading("with no mana and no energy");
    print_duels("equal wizards", bouts);
    const Recovery recovery(bouts);
    fmt::print("{:.1f}% of them pray, and {:.1f}% rest\n", 100 * recovery.prayed, 100 * recovery.rested);
}

// The weights hold for a whole world, so each is measured against a fighter who has no choice to make.
void print_weights(const Ring& ring, uint32_t duels) {
    const Fighter unyielding = without_retreat(ring);
    const Fighter fireball = always_fireball(ring);
    print_duel_heading("Rating against always Fireball");
    for (const std::string weight : {"", R"(wounds="0.5")", R"(wounds="1")", R"(wounds="1.25")",
                                     R"(wounds="2")", R"(survivor="0")", R"(survivor="3")", R"(second="50")"}) {
        print_duels(weight.empty() ? "the default weights" : weight,
                    Ring(ring.folder(), "<Rating " + weight + "/>").fight({unyielding, fireball}, 2 * duels));
    }
}

// With 1,000 duels asked for, it fights enough for 2,000 to be decided.
void print_planner(const Ring& ring, uint32_t duels) {
    const auto print = [&](const char* title, const Fighter& first, const Fighter& second) {
        print_duels(title, ring.fight({first, second}, 5 * duels / 2));
    };
    const Fighter rating{ring.wizard(2400, 7)};
    const Fighter fireball = always_fireball(ring);
    print_duel_heading("selectors, under the shipped machine");
    print("Planner, Rating", {rating.character, rating.mind + planning}, rating);
    print("Planner, Rating (both Nathaniel)", {"Nathaniel", rating.mind + planning}, {"Nathaniel"});
    print("always Fireball and no retreat, Rating", fireball, rating);

    const Fighter unyielding = without_retreat(ring);
    const Fighter planner{rating.character, unyielding.mind + planning};
    print_duel_heading("selectors, when neither retreats");
    print("Planner, Rating", planner, unyielding);
    print("always Fireball, Rating", fireball, unyielding);
    print("Planner, always Fireball", planner, fireball);

    ring.write("actions/Grimoire.xml", R"(<Actions>
        <Action name="Fireball" damage="395" mana="18" seconds="1.8" energy="3" success="0.85"/>
        <Action name="Meteor" damage="1000" mana="250" seconds="3.6" energy="6" success="0.8"/>
        <Action name="Mend" heal="600" mana="150" seconds="1.8" energy="4" success="0.9"/>
        <Action name="MoonPrayer" manaGain="190" seconds="3.5" energy="10" success="0.9"/></Actions>)");
    const auto rearmed = [](Fighter fighter) {
        fighter.actions = "Grimoire";
        return fighter;
    };
    print_duel_heading("likewise, with a Meteor and a strong heal");
    print("Planner, Rating", rearmed(planner), rearmed(unyielding));
    print("always Fireball, Rating", rearmed(fireball), rearmed(unyielding));
}

void print_cost(const Ring& ring, uint32_t /*duels*/) {
    print_selector_costs(ring, ring.wizard(2400, 7));
}

struct Table {
    std::string_view name;
    void (*print)(const Ring& ring, uint32_t duels);
};

constexpr std::array<Table, 8> all_tables{{{"ranks", print_ranks},
                                           {"racers", print_racers},
                                           {"scripts", print_scripts},
                                           {"mobbing", print_mobbing},
                                           {"drained", print_drained},
                                           {"weights", print_weights},
                                           {"planner", print_planner},
                                           {"cost", print_cost}}};

struct Request {
    uint32_t duels = 1000;
    std::vector<Table> tables;
};

std::optional<Request> parse(std::span<char*> arguments) {
    constexpr uint32_t most_duels = 1'000'000;
    Request request;
    for (size_t index = 0; index < arguments.size(); ++index) {
        const std::string_view word = arguments[index];
        const auto* table = std::find_if(all_tables.begin(), all_tables.end(),
                                         [&](const Table& known) { return known.name == word; });
        if (table != all_tables.end()) {
            request.tables.push_back(*table);
            continue;
        }
        const std::string number = word == "--duels" && ++index < arguments.size() ? arguments[index] : "";
        const char* end = number.data() + number.size();
        const std::from_chars_result read = std::from_chars(number.data(), end, request.duels);
        if (read.ec != std::errc{} || read.ptr != end || request.duels == 0 || request.duels > most_duels) {
            return std::nullopt;
        }
    }
    if (request.tables.empty()) {
        request.tables.assign(all_tables.begin(), all_tables.end());
    }
    return request;
}

} // namespace
} // namespace ebertan::duels

int main(int count, char** arguments) {
    using namespace ebertan::duels;
    const std::optional<Request> request = parse(std::span(arguments, static_cast<size_t>(count)).subspan(1));
    if (!request) {
        std::fputs(usage, stderr);
        return 2;
    }
    const auto folder =
        std::filesystem::temp_directory_path() / ("ebertan-duels-" + std::to_string(std::random_device{}()));
    int status = 0;
    try {
        for (const Table& table : request->tables) {
            table.print(Ring(folder), request->duels);
        }
    } catch (const std::exception& failure) {
        fmt::print(stderr, "{}\n", failure.what());
        status = 1;
    }
    std::filesystem::remove_all(folder);
    return status;
}
