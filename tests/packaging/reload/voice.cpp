#include <ebertan/plugin.hpp>

namespace {

struct Voice {
    static constexpr auto name = "Voice";
    static constexpr std::array states{"Talk"};
    enum class State { Talk };

    struct Memory {
        int thinks = 0;
    };

    static State think(ebertan::Npc npc, State state, Memory& memory) {
        npc.say(("old voice " + std::to_string(++memory.thinks)).c_str());
        return state;
    }
};

} // namespace

EBERTAN_PLUGIN("voice", "1", Voice);
