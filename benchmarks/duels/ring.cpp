#include "ring.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <fstream>
#include <functional>
#include <future>
#include <map>
#include <numeric>
#include <span>
#include <thread>

namespace ebertan::duels {
namespace {

constexpr int32_t field_side = 80;
constexpr uint32_t seconds_allowed = 120;
constexpr uint32_t seconds_watched = 130;

// Chance depends on the NPC as well as the seed, so bouts in one world are as independent as those in many.
constexpr uint32_t bouts_in_a_world = 24;

struct Seat {
    ebt_cell cell;
    int heading;
    ebt_cell goal;
};

constexpr std::array two_seats{Seat{{35, 40}, 90, {75, 40}}, Seat{{45, 40}, 270, {5, 40}}};
constexpr std::array three_seats{Seat{{35, 37}, 120, {70, 58}}, Seat{{45, 37}, 240, {10, 58}},
                                 Seat{{40, 46}, 0, {40, 5}}};

std::string name_of(uint32_t bout, size_t fighter) {
    return fmt::format("{} {}", bout, fighter);
}

// The fighter in each seat.
std::vector<size_t> seating(size_t fighters, uint32_t bout) {
    constexpr uint32_t orders_of_three = 6;
    std::vector<size_t> order(fighters);
    std::iota(order.begin(), order.end(), 0);
    for (uint32_t turn = 0; turn < bout % orders_of_three; ++turn) {
        std::next_permutation(order.begin(), order.end());
    }
    return order;
}

std::string fighter_xml(const Fighter& fighter, const std::string& name, size_t side, const Seat& seat,
                        int32_t west) {
    // It waits at its goal for good, as BasicFSM would not fight without a task.
    const std::string task =
        fmt::format(R"(<Task><Place x="{}" z="{}" wait="1000"/></Task>)", west + seat.goal.x, seat.goal.z);
    return fmt::format("<NPC><Name>{}</Name><Character>{}</Character><Actions>{}</Actions><Side>{}</Side>"
                       "<Position><X>{}</X><Z>{}</Z></Position><Heading>{}</Heading>{}{}</NPC>\n",
                       name, fighter.character, fighter.actions, side, west + seat.cell.x, seat.cell.z,
                       seat.heading, fighter.mind, fighter.travels ? task : "");
}

// Watches the bouts of one world.
class Referee {
public:
    Referee(World& world, const std::vector<Fighter>& fighters, uint32_t first_bout, std::span<Bout> bouts)
        : world_(world), last_tick_allowed_(seconds_allowed * world.info().tick_rate) {
        for (uint32_t bout = 0; bout < bouts.size(); ++bout) {
            bouts[bout].fighters.resize(fighters.size());
            for (size_t index = 0; index < fighters.size(); ++index) {
                const ebt_npc npc = world.find(name_of(first_bout + bout, index));
                entrants_[npc] = {&bouts[bout], index};
                if (fighters[index].drained) {
                    world.set_variable(npc, "mana", 0);
                    world.set_variable(npc, "energy", 0);
                }
            }
        }
    }

    void watch() {
        const uint32_t second = world_.info().tick_rate;
        for (uint32_t tick = 1; tick <= seconds_watched * second && !entrants_.empty(); ++tick) {
            world_.tick();
            for (const ebt_event& event : world_.events()) {
                note(event);
            }
            if (tick % second == 0) {
                clear_decided_fields(tick - second);
            }
        }
    }

private:
    struct Entrant {
        Bout* bout;
        size_t index;
    };

    // To save time, it removes a lone survivor once the missiles of the dead have landed.
    void clear_decided_fields(uint32_t died_by) {
        std::erase_if(entrants_, [&](const auto& entry) {
            const Bout& bout = *entry.second.bout;
            const bool over =
                bout.last_death <= died_by &&
                std::count_if(bout.fighters.begin(), bout.fighters.end(), std::mem_fn(&Record::alive)) < 2;
            if (over && bout.fighters[entry.second.index].alive) {
                world_.set_variable(entry.first, "hp", 0);
            }
            return over;
        });
    }

    void note(const ebt_event& event) {
        if (event.type == EBT_EVENT_FAULT || event.type == EBT_EVENT_REFUSED) {
            throw std::runtime_error(event.text);
        }
        if (!entrants_.contains(event.npc)) {
            return;
        }
        const auto [bout, index] = entrants_.at(event.npc);
        Record& record = bout->fighters[index];
        const bool attacks = event.type == EBT_EVENT_CAST && event.other != 0;
        if (event.tick > last_tick_allowed_) {
            bout->still_fought = bout->still_fought || attacks;
        } else if (event.type == EBT_EVENT_DEATH) {
            record.alive = false;
            bout->last_death = event.tick;
        } else if (event.type == EBT_EVENT_STATE) {
            record.states.insert(event.name);
        } else if (event.type == EBT_EVENT_CAST) {
            record.actions.insert(event.name);
        }
        if (attacks && record.first_victim < 0) {
            record.first_victim = static_cast<int>(entrants_.at(event.other).index);
        }
    }

    World& world_;
    uint32_t last_tick_allowed_;
    std::map<ebt_npc, Entrant> entrants_;
};

} // namespace

Ring::Ring(std::filesystem::path folder, std::string rules)
    : folder_(std::move(folder)), rules_(std::move(rules)) {}

std::string Ring::wizard(int hp, int level) const {
    std::string name = fmt::format("Wizard-{}-{}", hp, level);
    write("characters/" + name + ".xml",
          fmt::format(R"(<NPC><Attributes hp="{}" level="{}" mana="600" power="7" defense="7"/>)"
                      R"(<Priors live="60" kill="70"/></NPC>)",
                      hp, level));
    return name;
}

std::string Ring::unyielding(const std::string& name, const std::string& actions) const {
    write("machines/" + name + ".xml",
          R"(<BasicFSM><State name="Conflict">)" + actions + "</State></BasicFSM>");
    return fmt::format(R"(<FSM start="Conflict">BasicFSM</FSM><Parameters machine="{}"/>)", name);
}

std::filesystem::path Ring::scenario(const std::vector<Fighter>& fighters, uint32_t first_bout,
                                     uint32_t bouts) const {
    const auto seats = fighters.size() == 2 ? std::span<const Seat>(two_seats) : three_seats;
    std::string walls;
    std::string npcs;
    int32_t west = 0;
    for (uint32_t bout = first_bout; bout < first_bout + bouts; ++bout, west += field_side + 1) {
        walls +=
            fmt::format(R"(<Obstacle x="{}" z="0" depth="{}" height="100"/>)", west + field_side, field_side);
        const std::vector<size_t> order = seating(fighters.size(), bout);
        for (size_t seat = 0; seat < seats.size(); ++seat) {
            npcs +=
                fighter_xml(fighters.at(order[seat]), name_of(bout, order[seat]), seat + 1, seats[seat], west);
        }
    }
    const std::string name = fmt::format("bouts-{}.xml", first_bout);
    write(name, fmt::format("<Scenario seed=\"{}\"><Map width=\"{}\" depth=\"{}\">{}</Map>\n{}{}</Scenario>",
                            first_bout, west, field_side, walls, rules_, npcs));
    return folder_ / name;
}

std::vector<Bout> Ring::fight(const std::vector<Fighter>& fighters, uint32_t bouts) const {
    std::vector<Bout> all(bouts);
    std::atomic<uint32_t> next = 0;
    const auto work = [&] {
        World world;
        for (uint32_t first = 0; (first = next.fetch_add(bouts_in_a_world)) < bouts;) {
            const uint32_t count = std::min(bouts_in_a_world, bouts - first);
            world.load(scenario(fighters, first, count).string());
            Referee(world, fighters, first, std::span(all).subspan(first, count)).watch();
        }
    };
    std::vector<std::future<void>> workers(std::max(std::thread::hardware_concurrency(), 1U));
    for (std::future<void>& worker : workers) {
        worker = std::async(std::launch::async, work);
    }
    for (std::future<void>& worker : workers) {
        worker.get();
    }
    return all;
}

void Ring::write(const std::filesystem::path& name, const std::string& text) const {
    const std::filesystem::path path = folder_ / name;
    std::filesystem::create_directories(path.parent_path());
    if (!(std::ofstream(path) << text << std::flush)) {
        throw std::runtime_error("cannot write " + path.string());
    }
}

} // namespace ebertan::duels
