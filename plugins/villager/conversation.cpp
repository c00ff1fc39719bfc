// Stopping for questions and visitors, and trading gossip.
#include "answer.hpp"
#include "gossip.hpp"
#include "machine.hpp"

#include <utility>

namespace villager {
namespace {

using ebertan::Npc;

State talk(Npc npc, State state, const Question& question, const Settings& settings, Memory& memory) {
    if (is_afraid(state)) {
        answer_in_fear(npc, question, settings.dialogue);
        return state;
    }
    answer(npc, question, settings.dialogue, memory.recollection);
    npc.stand();
    if (const auto asker = npc.inspect(question.asker)) {
        npc.face(asker->cell);
    }
    memory.wait_until = npc.tick() + settings.talk;
    return npc.turn_to(State::Talk, "stops for ", npc.host()->npc_name(npc.host(), question.asker));
}

} // namespace

State converse(Npc npc, State state, const Scene& scene, const Settings& settings, Memory& memory) {
    bool was_asked = false;
    for (const ebt_message& message : npc.messages()) {
        const std::string_view kind = message.kind;
        if (kind == gossip_kind && state != State::Sleep) {
            hear_news(npc, message, memory.recollection, settings.trust);
        } else if (kind == question_kind) {
            was_asked = true;
            state = talk(npc, state, {message.from, message.about, message.text}, settings, memory);
        }
    }
    if (state == State::Sleep || is_afraid(state)) {
        return state;
    }
    const bool has_looked = memory.last_look == npc.tick();
    if (has_looked && std::exchange(memory.visitor, scene.visitor) != scene.visitor && scene.visitor != 0 &&
        !was_asked) {
        state = talk(npc, state, {scene.visitor, 0, ""}, settings, memory);
    }
    if (npc.tick() >= memory.next_gossip) {
        memory.next_gossip = npc.tick() + settings.gossip;
        tell_news(npc, memory.recollection, settings.earshot);
    }
    return state;
}

} // namespace villager
