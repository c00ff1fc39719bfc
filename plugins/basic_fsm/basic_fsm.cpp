// BasicFSM: a rival, who follows its tasks and fights whoever it meets.
#include "conduct.hpp"
#include "judgement.hpp"
#include "targets.hpp"

namespace basic_fsm {
namespace {

using ebertan::Npc;

struct BasicFsm {
    static constexpr auto name = "BasicFSM";
    static constexpr auto help = "A rival: follows its tasks, fights, defends itself, flees and rests";
    static constexpr auto states = state_names;
    static constexpr std::array animations{"idle", "walk", "fight", "defend", "run", "rest"};
    static constexpr std::array parameters{ebertan::parameter(
        EBT_TYPE_NAME, "machine", "BasicFSM", "the file in machines/ that holds its states and thresholds")};

    using State = basic_fsm::State;
    using Settings = Machine;
    using Memory = basic_fsm::Memory;
    static constexpr uint32_t memory_version = 1;

    static void start(Npc npc, const Machine& /*machine*/, Memory& memory) { memory.entered_at = npc.tick(); }

    // An intent stands until it is replaced, so most thinks find nothing new and have nothing to do.
    static State think(Npc npc, State state, const Machine& machine, Memory& memory) {
        const Glance glance{npc.sees_enemy(), npc.target_in_range(), npc.casting(), npc.has_task()};
        if (glance == memory.glance && npc.senses().happened == 0 && npc.tick() < memory.review_at) {
            return state;
        }
        memory.glance = glance;
        memory.review_at = next_review(npc, machine.thresholds.review);

        note_assailant(npc, machine, memory);
        memory.foe = choose_foe(npc, machine, memory);
        const State next = next_state(npc, state, machine, memory);
        if (next != state) {
            memory.entered_at = npc.tick();
        }
        act(npc, next, machine, memory);
        return next;
    }

private:
    // Each NPC has a beat of its own, which spreads a crowd's reviews over the ticks.
    static uint32_t next_review(Npc npc, Ticks interval) {
        return npc.tick() + interval - (npc.tick() + npc.senses().slot) % interval;
    }
};

} // namespace
} // namespace basic_fsm

EBERTAN_PLUGIN("basic_fsm", EBERTAN_VERSION, basic_fsm::BasicFsm);
