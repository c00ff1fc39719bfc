#include "answer.hpp"

#include "draws.hpp"
#include "gossip.hpp"
#include "witness.hpp"
#include "wording.hpp"

namespace villager {
namespace {

using ebertan::Npc;

constexpr auto answer_kind = "answer";

// A fact whose tick is 0 stands for knowing nothing of `who`.
Fact recall(Npc npc, ebt_npc who, const Recollection& recollection) {
    if (const std::optional<Fact> in_view = look_at(npc, who, recollection)) {
        return *in_view;
    }
    const Fact* known = recollection.about(who);
    return known == nullptr ? Fact{.who = who} : *known;
}

Situation situation_of(Npc npc, const Particulars& particulars) {
    const Fact& fact = particulars.fact;
    Situation situation{.story = npc.host()->story_state(npc.host(), particulars.asker)};
    if (fact.who == npc.self()) {
        situation.subject = Subject::Self;
    } else if (fact.who != 0 && fact.who == particulars.asker) {
        situation.subject = Subject::Asker;
    }
    if (fact.tick != 0) {
        situation.knowledge = fact.is_hearsay ? Knowledge::Told : Knowledge::Saw;
        situation.doing = fact.doing;
    }
    return situation;
}

// Returns false if none of the replies fits.
bool reply(Npc npc, const Replies& replies, const Particulars& particulars, const Dialogue& dialogue) {
    const Reply* fitting = first_fitting(replies, situation_of(npc, particulars));
    if (fitting == nullptr) {
        return false;
    }
    const Sentence sentence(npc, dialogue, particulars,
                            fitting->lines[draw_below(npc, LineDraw, fitting->lines.size())]);
    npc.say(sentence.text());
    if (particulars.asker != npc.self() && npc.inspect(particulars.asker)) {
        ebt_message message = message_of(answer_kind, particulars.fact);
        message.to = particulars.asker;
        message.text = sentence.text();
        npc.send(message);
    }
    return true;
}

void greet(Npc npc, ebt_npc asker, const Dialogue& dialogue, const Recollection& recollection) {
    const Fact* news = recollection.latest_news(asker);
    const char* who = news == nullptr ? nullptr : npc.host()->npc_name(npc.host(), news->who);
    reply(npc, dialogue.greeting, {asker, who, who == nullptr ? Fact{} : *news}, dialogue);
}

} // namespace

void answer(Npc npc, const Question& question, const Dialogue& dialogue, const Recollection& recollection) {
    const ebt_host* host = npc.host();
    const bool has_topic = *question.topic != '\0';
    if (!has_topic && question.about == 0) {
        greet(npc, question.asker, dialogue, recollection);
        return;
    }
    const char* named = host->npc_name(host, question.about);
    const char* asked = has_topic || named == nullptr ? question.topic : named;
    const auto particulars_of = [&](const char* name) -> Particulars {
        const ebt_npc who = named == nullptr ? host->find_npc(host, name) : question.about;
        return {question.asker, named == nullptr ? name : named, recall(npc, who, recollection)};
    };

    Particulars particulars = particulars_of(asked);
    for (const Topic& topic : dialogue.topics) {
        if (topic.is(host, asked)) {
            particulars = particulars_of(topic.names.front().c_str());
            if (reply(npc, topic.replies, particulars, dialogue)) {
                return;
            }
        }
    }
    reply(npc, particulars.fact.who == 0 ? dialogue.unknown : dialogue.person, particulars, dialogue);
}

void answer_in_fear(Npc npc, const Question& question, const Dialogue& dialogue) {
    reply(npc, dialogue.afraid, {.asker = question.asker}, dialogue);
}

} // namespace villager
