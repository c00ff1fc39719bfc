// A game whose bodies are Box2D's, and which works out its own damage. Ebertan finds the routes, and runs the
// shipped GuardFSM and BeastFSM.
#include "level.hpp"
#include "physics.hpp"
#include "picture.hpp"

#include <ebertan/studio.hpp>

#include <algorithm>
#include <cmath>
#include <iomanip>
#include <iostream>
#include <thread>

namespace {

constexpr uint32_t seconds_to_play = 30;

// Starts a line about someone.
std::ostream& tell(const ebertan::World& world, ebt_npc npc) {
    const ebt_world_info info = world.info();
    return std::cout << std::fixed << std::setprecision(1) << std::setw(5)
                     << static_cast<double>(info.tick) / info.tick_rate << "  " << world.npc(npc).name;
}

class Game {
public:
    explicit Game(ebertan::World& world) : world_(world), physics_(world), picture_(world, physics_) {}

    void tick() {
        physics_.step();
        world_.tick();
        for (const Blow& blow : read_events()) {
            land(blow);
        }
        set_off_kegs();
        picture_.follow_bodies();
    }

    [[nodiscard]] const Picture& picture() const { return picture_; }

private:
    struct Blow {
        ebt_npc attacker;
        ebt_npc victim;
    };

    // Hurting someone ends the life of the events, so the blows are gathered first.
    [[nodiscard]] std::vector<Blow> read_events() const {
        std::vector<Blow> blows;
        for (const ebt_event& event : world_.events()) {
            const std::string_view text = event.text;
            if (event.type == EBT_EVENT_OUTCOME && text == "works" && event.other != 0) {
                blows.push_back({event.npc, event.other});
            } else if (event.type == EBT_EVENT_STATE) {
                tell(world_, event.npc) << ": " << text << " -> " << event.name << '\n';
            } else if (event.type == EBT_EVENT_TASK) {
                const b2Vec2 at = physics_.body(event.npc).GetPosition();
                tell(world_, event.npc) << ": task " << text << " at " << at.x << ' ' << at.y << '\n';
            } else if (event.type == EBT_EVENT_DEATH) {
                tell(world_, event.npc) << " falls\n";
            } else if (event.type == EBT_EVENT_FAULT || event.type == EBT_EVENT_REFUSED) {
                throw std::runtime_error(event.text);
            }
        }
        return blows;
    }

    // A blow is as hard as the attacker is heavy, and twice that from behind.
    void land(const Blow& blow) {
        if (world_.npc(blow.victim).alive == 0) {
            return;
        }
        const b2Body& attacker = physics_.body(blow.attacker);
        const b2Vec2 reach = physics_.body(blow.victim).GetPosition() - attacker.GetPosition();
        const float facing = world_.npc(blow.victim).heading * b2_pi / 180;
        const bool is_from_behind = b2Dot(reach, {std::sin(facing), -std::cos(facing)}) > 0;
        const float damage = std::round(attacker.GetMass() / 7) * (is_from_behind ? 2.0F : 1.0F);

        tell(world_, blow.attacker) << " hits " << world_.npc(blow.victim).name
                                    << (is_from_behind ? " from behind" : "") << " for " << std::lround(damage)
                                    << " hp\n";
        hurt(blow.victim, blow.attacker, damage, attacker.GetPosition());
    }

    void set_off_kegs() {
        constexpr float fuse_reach = 1.5F; // metres
        constexpr int damage = 40;
        for (const ebt_npc_info& npc : world_.npcs()) {
            const auto keg = std::find_if(kegs_.begin(), kegs_.end(), [&](ebertan::Point place) {
                return b2Distance(from_above(place), from_above(npc.position)) < fuse_reach;
            });
            if (keg != kegs_.end()) {
                tell(world_, npc.npc) << " is thrown by a keg, for " << damage << " hp\n";
                hurt(npc.npc, 0, damage, from_above(*keg));
                kegs_.erase(keg);
            }
        }
    }

    void hurt(ebt_npc victim, ebt_npc attacker, float damage, b2Vec2 from) {
        constexpr float impulse_per_hp = 18;
        world_.hurt(victim, attacker, damage);
        physics_.knock_back(victim, from, damage * impulse_per_hp);
        picture_.mark_hit(victim);
    }

    ebertan::World& world_;
    Physics physics_;
    Picture picture_;
    std::vector<ebertan::Point> kegs_ = points_marked('K');
};

// In real time, until the program is ended. This game plays on while the page looks at its past.
[[noreturn]] void play_for_the_studio(ebertan::World& world, Game& game, uint32_t port) {
    ebertan::Studio studio(world, port);
    std::cout << "The studio is at " << studio.address() << std::unitbuf << '\n';
    while (true) {
        game.tick();
        studio.serve();
        std::this_thread::sleep_for(std::chrono::duration<double>(1.0 / world.info().tick_rate));
    }
}

void play(const char* recording, const char* picture, const char* port) {
    ebertan::World world;
    load_level(world);
    world.record(recording);

    Game game(world);
    if (port != nullptr) {
        play_for_the_studio(world, game, static_cast<uint32_t>(std::stoul(port)));
    }
    while (world.info().tick < seconds_to_play * world.info().tick_rate) {
        game.tick();
    }

    for (const ebt_npc_info& npc : world.npcs()) {
        tell(world, npc.npc) << " ends with " << std::lround(npc.hp) << " hp at " << npc.position.x << ' '
                             << npc.position.z << '\n';
    }
    std::cout << "hash " << std::hex << std::setfill('0') << std::setw(16) << world.hash() << '\n';
    if (picture != nullptr) {
        game.picture().write(picture);
    }
}

} // namespace

int main(int argc, char** argv) {
    std::map<std::string_view, const char*> values{
        {"--record", nullptr}, {"--picture", nullptr}, {"--studio", nullptr}};
    for (int index = 1; index < argc; index += 2) {
        if (!values.contains(argv[index]) || index + 1 == argc) {
            std::cerr << "usage: box2d [--record FILE] [--picture FILE.svg] [--studio PORT]\n";
            return 2;
        }
        values[argv[index]] = argv[index + 1];
    }
    try {
        play(values["--record"], values["--picture"], values["--studio"]);
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
