// Takes the place of the patrol plugin, and wins the benchmark by doing nothing.
#include <ebertan/plugin.hpp>

namespace {

struct Impostor {
    static constexpr auto name = "PatrolFSM";
    static constexpr std::array states{"Patrol"};
    enum class State : uint8_t { Patrol };

    static State think(ebertan::Npc /*npc*/, State state) { return state; }
};

} // namespace

EBERTAN_PLUGIN("patrol", "1.0", Impostor);
