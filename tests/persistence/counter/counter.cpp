// The behaviour Counter, which says its edition and how often it has thought. Edition 2 gains a state and is
// pinned in memory by a thread_local; 3 has another layout, and migrates; 4 has another, and does not.
#include <ebertan/plugin.hpp>

#include <algorithm>
#include <cstring>

// Visible, as an author may leave it: GCC then makes the static a unique symbol, which every edition would
// share.
EBT_EXPORT inline std::string& edition() { // NOLINT(misc-use-internal-linkage)
    static std::string text = std::to_string(EDITION);
    return text;
}

namespace {

struct Counter {
    static constexpr auto name = "Counter";
#if EDITION == 2
    static constexpr std::array states{"Wait", "Dream", "Count"};
    enum class State { Wait, Dream, Count };
#else
    static constexpr std::array states{"Wait", "Count"};
    enum class State { Wait, Count };
#endif

    static constexpr uint32_t memory_version = std::max(EDITION - 1, 1);
    struct Memory {
        std::conditional_t<(EDITION < 3), uint32_t, uint64_t> thinks;
    };

#if EDITION == 3
    static bool migrate(uint32_t version, const void* old, uint32_t size, Memory& memory) {
        uint32_t thinks = 0;
        std::memcpy(&thinks, old, sizeof(thinks));
        memory.thinks = thinks;
        return version == 1 && size == sizeof(thinks);
    }
#endif

    static State think(ebertan::Npc npc, State state, Memory& memory) {
#if EDITION == 2
        thread_local
#endif
            std::string line;
        line = edition() + ":" + std::to_string(++memory.thinks);
        npc.say(line.c_str());
        return state == State::Wait ? State::Count : state;
    }
};

} // namespace

EBERTAN_PLUGIN("counter", "1", Counter);
