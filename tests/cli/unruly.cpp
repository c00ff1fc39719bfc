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

} // namespace

EBERTAN_PLUGIN("unruly", "1.0", Thrower, Babbler);
