// A 3D game that gives Ebertan no map. Its routes are Detour's, its rays meet its own triangles, and the
// shipped GuardFSM and BeastFSM know no difference. The thief follows a plan where a player would press keys.
#include "engine.hpp"
#include "level.hpp"
#include "picture.hpp"

#include <ebertan/studio.hpp>

#include <algorithm>
#include <iomanip>
#include <iostream>
#include <thread>

namespace {

constexpr Point thiefs_way_out{-1, upper_floor, -5};
constexpr float thiefs_speed = 3.5F; // metres a second

const char* floor_of(Point point) {
    if (point.y < lower_floor + 0.5F) {
        return "downstairs";
    }
    return point.y > upper_floor - 0.5F ? "upstairs" : "on the stairs";
}

// The hound does little else, which makes dull reading.
bool is_roaming(std::string_view state) {
    return state == "Roam" || state == "Rest";
}

// Starts a line about someone.
std::ostream& tell(const ebertan::World& world, ebt_npc npc) {
    const ebt_world_info info = world.info();
    return std::cout << std::fixed << std::setprecision(1) << std::setw(5)
                     << static_cast<double>(info.tick) / info.tick_rate << "  " << world.npc(npc).name;
}

class Game {
public:
    explicit Game(const char* recording) {
        load_level(world_, engine_.load_options());
        world_.record(recording);
        thief_ = world_.find("Thief");
    }

    // From now on it runs in real time, and waits while the page is paused.
    void open_studio(uint32_t port) {
        std::cout << "The studio is at " << studio_.emplace(world_, port).address() << std::unitbuf << '\n';
        std::vector<Point> corners;
        for (const Triangle& triangle : triangles_of(house())) {
            corners.insert(corners.end(), {triangle.a, triangle.b, triangle.c});
        }
        studio_->show_level(corners);
    }

    void wait(uint32_t seconds) {
        for (uint32_t ticks = seconds * world_.info().tick_rate; ticks > 0; --ticks) {
            tick();
        }
    }

    void run_to(Point goal) {
        tell(world_, thief_) << " makes a run for it\n";
        auto stick = ebertan::defaults<ebt_steering>();
        stick.npc = thief_;
        for (const Point corner : engine_.navmesh().route(where(thief_), goal)) {
            while (world_.npc(thief_).alive != 0 && level_distance(where(thief_), corner) > 0.1F) {
                stick.velocity =
                    (corner - where(thief_)) * (thiefs_speed / level_distance(where(thief_), corner));
                tick(stick);
            }
        }
    }

    void sum_up() const {
        for (const auto& [npc, heights] : heights_) {
            tell(world_, npc) << " has been between the heights " << heights.lowest << " and "
                              << heights.highest << '\n';
        }
        const Engine::Tally& tally = engine_.tally();
        std::cout << tally.routes << " routes, each " << Engine::ticks_for_a_route << " ticks late; "
                  << tally.rays << " rays, " << tally.blocked_rays << " of them blocked\n"
                  << "hash " << std::hex << std::setfill('0') << std::setw(16) << world_.hash() << '\n';
    }

    [[nodiscard]] const Picture& picture() const { return picture_; }

private:
    struct Heights {
        float lowest = upper_floor + 1;
        float highest = lower_floor - 1;
    };

    void tick(const ebt_steering& player = {}) {
        if (studio_) {
            do {
                std::this_thread::sleep_for(std::chrono::duration<double>(1.0 / world_.info().tick_rate));
                studio_->serve();
            } while (studio_->is_paused());
        }
        engine_.tick(player);
        picture_.follow_bodies();
        for (const ebt_event& event : world_.events()) {
            tell_of(event);
        }
        for (const ebt_npc_info& npc : world_.npcs()) {
            Heights& heights = heights_[npc.npc];
            heights = {std::min(heights.lowest, npc.position.y), std::max(heights.highest, npc.position.y)};
        }
    }

    void tell_of(const ebt_event& event) {
        if (event.type == EBT_EVENT_STATE && !is_roaming(event.name)) {
            tell(world_, event.npc) << ", " << floor_of(where(event.npc)) << ": " << event.text << " -> "
                                    << event.name << '\n';
        } else if (event.type == EBT_EVENT_TASK) {
            const Point at = where(event.npc);
            if (std::string_view(event.text) == "reached") {
                picture_.note(event.npc, "stop " + std::to_string(++stops_));
            }
            tell(world_, event.npc) << ", " << floor_of(at) << ": task " << event.text << " at " << at.x << ' '
                                    << at.y << ' ' << at.z << '\n';
        } else if (event.type == EBT_EVENT_HIT) {
            tell(world_, event.other) << " hits " << world_.npc(event.npc).name << ' '
                                      << floor_of(where(event.npc)) << '\n';
        } else if (event.type == EBT_EVENT_DEATH) {
            tell(world_, event.npc) << " is caught\n";
            picture_.note(event.npc, "caught");
        } else if (event.type == EBT_EVENT_FAULT || event.type == EBT_EVENT_REFUSED) {
            throw std::runtime_error(event.text);
        }
    }

    [[nodiscard]] Point where(ebt_npc npc) const { return world_.npc(npc).position; }

    ebertan::World world_;
    Engine engine_{world_, triangles_of(house())};
    Picture picture_{world_};
    std::optional<ebertan::Studio> studio_;
    ebt_npc thief_ = 0;
    int stops_ = 0; // that the guard has reached
    std::map<ebt_npc, Heights> heights_;
};

} // namespace

int main(int argc, char** argv) {
    std::map<std::string_view, const char*> values{
        {"--record", nullptr}, {"--picture", nullptr}, {"--studio", nullptr}};
    for (int index = 1; index < argc; index += 2) {
        if (!values.contains(argv[index]) || index + 1 == argc) {
            std::cerr << "usage: two_floors [--record FILE] [--picture FILE.svg] [--studio PORT]\n";
            return 2;
        }
        values[argv[index]] = argv[index + 1];
    }
    try {
        Game game(values["--record"]);
        const char* port = values["--studio"];
        if (port != nullptr) {
            game.open_studio(static_cast<uint32_t>(std::stoul(port)));
        }
        game.wait(40);
        game.run_to(thiefs_way_out);
        game.wait(2);
        game.sum_up();
        if (values["--picture"] != nullptr) {
            game.picture().write(values["--picture"]);
        }
        while (port != nullptr) { // NOLINT(bugprone-infinite-loop): until the program is ended
            game.wait(1);
        }
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
