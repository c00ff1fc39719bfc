// Behaviours that the command line must cope with.
#include <ebertan/plugin.hpp>

namespace {

struct OneState {
    static constexpr std::array states{"Only"};
    enum class State : uint8_t { Only };
};

struct Thrower : OneState {
    static constexpr auto name = "Thrower";

    static State think(ebertan::Npc npc, State state) {
        if (npc.tick() == 3) {
            throw std::runtime_error("out of ideas");
        }
        return state;
    }
};

struct Babbler : OneState {
    static constexpr auto name = "Babbler";

    static State think(ebertan::Npc npc, State state) {
        npc.say(("Żółw {npc} \"\x1b[2J\xff\n" + std::to_string(npc.tick())).c_str());
        return state;
    }
};

// Faults with about half of all seeds.
struct Gambler : OneState {
    static constexpr auto name = "Gambler";

    static State think(ebertan::Npc npc, State state) {
        if (npc.tick() == 1 && npc.random(0) < 0.5) {
            throw std::runtime_error("out of luck");
        }
        return state;
    }
};

struct Brawler : OneState {
    static constexpr auto name = "Brawler";

    explicit Brawler(ebertan::Setup setup) : fireball(setup.action("Fireball")) {}

    [[nodiscard]] State think(ebertan::Npc npc, State state) const {
        if (npc.sees_enemy()) {
            npc.cast(fireball);
        }
        return state;
    }

    ebt_action fireball;
};

// Each of the rest does nothing, but for one thing at the seventh tick.
template <class Deed>
struct Once {
    static constexpr auto name = Deed::name;
    static constexpr std::array states{"Idle", "Busy"};
    enum class State : uint8_t { Idle, Busy };

    static State think(ebertan::Npc npc, State /*state*/) {
        if (npc.tick() == 7) {
            Deed::act(npc);
        }
        return static_cast<State>(npc.intent().state);
    }
};

struct Idler {
    static constexpr auto name = "Idler";
    static void act(ebertan::Npc /*npc*/) {}
};

struct Logger {
    static constexpr auto name = "Logger";
    static void act(ebertan::Npc npc) { npc.log("a remark"); }
};

struct Talker {
    static constexpr auto name = "Talker";
    static void act(ebertan::Npc npc) { npc.say("Hello"); }
};

struct Switcher {
    static constexpr auto name = "Switcher";
    static void act(ebertan::Npc npc) {
        npc.intent().state = static_cast<uint32_t>(Once<Switcher>::State::Busy);
    }
};

struct Turner {
    static constexpr auto name = "Turner";
    static void act(ebertan::Npc npc) {
        npc.intent().face = EBT_FACE_HEADING;
        npc.intent().face_heading = 135;
    }
};

struct Walker {
    static constexpr auto name = "Walker";
    static void act(ebertan::Npc npc) { npc.go_to({npc.cell().x, npc.cell().z - 1}); }
};

struct Healer {
    static constexpr auto name = "Healer";
    static void act(ebertan::Npc npc) { npc.cast(npc.host()->action_id(npc.host(), "Heal")); }
};

} // namespace

EBERTAN_PLUGIN("unruly", "1.0", Thrower, Babbler, Gambler, Brawler, Once<Idler>, Once<Logger>, Once<Talker>,
               Once<Switcher>, Once<Turner>, Once<Walker>, Once<Healer>);
