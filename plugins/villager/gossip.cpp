#include "gossip.hpp"

#include <algorithm>
#include <string_view>

namespace villager {
namespace {

constexpr std::array<const char*, point_count> point_names{"north", "north-east", "east", "south-east",
                                                           "south", "south-west", "west", "north-west"};

// A walk is told by its way alone.
const char* word_for(const Fact& fact) {
    return fact.doing == Doing::Walking ? point_names[fact.way] : doing_names[static_cast<size_t>(fact.doing)];
}

void read_word(std::string_view word, Fact& fact) {
    const auto* const point = std::find(point_names.begin(), point_names.end(), word);
    const auto* const doing = std::find(doing_names.begin() + 1, doing_names.end(), word);
    if (point != point_names.end()) {
        fact.doing = Doing::Walking;
        fact.way = static_cast<Point>(point - point_names.begin());
    } else if (doing != doing_names.end()) {
        fact.doing = static_cast<Doing>(doing - doing_names.begin());
    }
}

bool supersedes(const Fact& report, const Fact& known, uint32_t trust) {
    const bool needs_margin = !known.is_hearsay && (report.doing != Doing::Dead || known.doing == Doing::Dead);
    return report.tick > known.tick && (!needs_margin || report.tick - known.tick > trust);
}

} // namespace

ebt_message message_of(const char* kind, const Fact& fact) {
    auto message = ebertan::defaults<ebt_message>();
    message.kind = kind;
    message.about = fact.who;
    message.cell = fact.cell;
    message.value = fact.tick;
    return message;
}

void tell_news(ebertan::Npc npc, Recollection& recollection, float earshot) {
    const Fact* news = earshot > 0 ? recollection.next_news() : nullptr;
    if (news == nullptr || npc.host()->npc_name(npc.host(), news->who) == nullptr) {
        return;
    }
    ebt_message gossip = message_of(gossip_kind, *news);
    gossip.audience = EBT_TO_SIDE;
    gossip.side = npc.senses().side;
    gossip.radius = earshot;
    gossip.text = word_for(*news);
    npc.send(gossip);
}

void hear_news(ebertan::Npc npc, const ebt_message& gossip, Recollection& recollection, uint32_t trust) {
    if (gossip.about == 0 || gossip.about == npc.self() || !could_be_in_a_world(gossip.cell)) {
        return;
    }
    const bool is_dated = gossip.value >= 1 && gossip.value <= npc.tick();
    Fact report{
        .who = gossip.about,
        .teller = gossip.from,
        .tick = is_dated ? static_cast<uint32_t>(gossip.value) : npc.tick(),
        .cell = gossip.cell,
        .doing = Doing::Standing,
        .is_hearsay = true,
        .is_news = true,
    };
    read_word(gossip.text, report);
    const Fact* known = recollection.about(report.who);
    if (known == nullptr || supersedes(report, *known, trust)) {
        recollection.remember(report);
    }
}

} // namespace villager
