// A plugin as the first release's user might write it: parameters, memory and named functions.
#include <ebertan/plugin.hpp>

namespace {

bool is_near(ebertan::Npc npc, ebertan::Cell place) {
    return ebertan::distance(npc.cell(), place) < 5;
}

void open_gate(ebertan::Director director) {
    director.raise("gate", "use", director.caller());
}

struct Wary {
    static constexpr auto name = "Wary";
    static constexpr std::array states{"Go", "Flee"};
    enum class State { Go, Flee };

    static constexpr std::array parameters{
        ebertan::number_parameter("panic", "3", 0, 60, "seconds that it runs on after the last enemy")};

    struct Settings {
        Settings(ebertan::Setup /*setup*/, ebertan::Parameters given) : panic(given.number("panic")) {}
        float panic;
    };

    struct Memory {
        uint32_t calm_at;
    };

    static State think(ebertan::Npc npc, State state, const Settings& settings, Memory& memory) {
        if (npc.sees_enemy() || npc.happened(EBT_HAPPENED_STIMULUS)) {
            memory.calm_at = npc.tick_after(settings.panic);
        }
        if (npc.tick() >= memory.calm_at) {
            npc.follow_task(ebertan::Pace::Run);
            return State::Go;
        }
        if (state == State::Go) {
            npc.say("Leave me alone!");
        }
        npc.flee();
        return State::Flee;
    }
};

const ebt_library* library() {
    static const std::array functions{ebertan::query<is_near>("IsNear", "Whether it is near a place", "place"),
                                      ebertan::command<open_gate>("OpenGate", "Uses the gate")};
    static const ebt_library offered =
        ebertan::with_functions(ebertan::library_of<Wary>("wary", "1.0"), functions);
    return &offered;
}

} // namespace

EBT_PLUGIN(library);
