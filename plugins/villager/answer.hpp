// Answering a question from what a villager remembers.
#pragma once

#include "dialogue.hpp"

#include <ebertan/plugin/npc.hpp>

namespace villager {

inline constexpr auto question_kind = "ask";

// With neither `about` nor a topic, it is a greeting.
struct Question {
    ebt_npc asker;
    ebt_npc about;
    const char* topic;
};

// Each says a line, and sends it to the asker as a message.
void answer(ebertan::Npc npc, const Question& question, const Dialogue& dialogue,
            const Recollection& recollection);
void answer_in_fear(ebertan::Npc npc, const Question& question, const Dialogue& dialogue);

} // namespace villager
