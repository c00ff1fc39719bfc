#include "run/narrator.hpp"

#include "output/text.hpp"
#include "run/wording.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

namespace ebertan::cli {
namespace {

constexpr float low_health = 0.3F;

template <class Test>
std::vector<ebt_npc> those_who(const Fight& fight, Test test) {
    std::vector<ebt_npc> npcs;
    for (const Fighter& fighter : fight.fighters) {
        if (test(fighter)) {
            npcs.push_back(fighter.npc);
        }
    }
    return npcs;
}

const char* bearing(ebt_cell from, ebt_cell to) {
    if (std::abs(to.x - from.x) > std::abs(to.z - from.z)) {
        return to.x > from.x ? "east" : "west";
    }
    return to.z > from.z ? "south" : "north";
}

} // namespace

Narrator::Narrator(const Census& census, std::vector<ebt_npc> leads)
    : census_(&census), leads_(std::move(leads)), objects_(census.world().objects()) {}

bool Narrator::is_lead(ebt_npc npc) const {
    return std::ranges::find(leads_, npc) != leads_.end();
}

bool Narrator::is_race() const {
    return leads_.size() > 1 && census_->npc(leads_.front()).story != nullptr;
}

std::string Narrator::variant(const std::vector<const char*>& wordings) {
    return wordings[variants_used_[wordings.front()]++ % wordings.size()];
}

// Those with a number in their name were spawned by the handful, and are only counted.
std::string Narrator::names(const std::vector<ebt_npc>& npcs) {
    std::vector<std::string> items;
    std::map<std::string, size_t> nameless;
    for (const ebt_npc npc : npcs) {
        const ebt_npc_info info = census_->npc(npc);
        const std::string name = info.name;
        const std::string stem = name.substr(0, name.find_last_not_of("0123456789") + 1);
        const std::string trade = lower_case(words_of(info.character));
        if (!is_lead(npc) && stem != name && !stem.empty()) {
            ++nameless[lower_case(words_of(stem))];
        } else if (!is_lead(npc) && introduced_.insert(npc).second &&
                   lower_case(name).find(trade) == std::string::npos) {
            items.push_back(fmt::format("{} the {}", name, trade));
        } else {
            items.push_back(name);
        }
    }
    for (const auto& [noun, count] : nameless) {
        items.push_back(some(count, noun));
    }
    return listed(items);
}

std::string Narrator::where(ebt_cell cell) const {
    const auto distance_to = [cell](const ebt_object_info& object) {
        return std::hypot(object.cell.x - cell.x, object.cell.z - cell.z) - object.radius;
    };
    const auto nearest = std::ranges::min_element(objects_, {}, distance_to);
    if (nearest == objects_.end()) {
        return fmt::format("at ({}, {})", cell.x, cell.z);
    }
    if (distance_to(*nearest) < 13) {
        return (distance_to(*nearest) < 7 ? "at " : "near ") + place_name(nearest->name);
    }
    return fmt::format("{} of {}", bearing(nearest->cell, cell), place_name(nearest->name));
}

std::string Narrator::fate_of(const Fighter& fighter) {
    known_dead_.insert(census_->npc(fighter.npc).name);
    if (fighter.killer == 0) {
        return fighter.last_blow.empty() ? "dies" : "perishes in the " + fighter.last_blow;
    }
    if (fighter.killer == fighter.npc) {
        return fighter.last_blow.empty() ? "dies" : fmt::format("dies of a {} gone wrong", fighter.last_blow);
    }
    if (census_->npc(fighter.killer).type == EBT_CHARACTER_BEAST) {
        return "is brought down by " + names({fighter.killer});
    }
    const std::string killer = names({fighter.killer});
    if (killer != census_->npc(fighter.killer).name || fighter.last_blow.empty()) {
        return "falls to " + killer;
    }
    const std::string wording = variant({"falls to {0}'s {1}", "is struck down by {0}", "dies at {0}'s hand"});
    return fmt::format(fmt::runtime(wording), killer, fighter.last_blow);
}

std::string Narrator::lone_fight(const Episode& episode, const std::string& place) {
    const Fight& fight = episode.fight;
    const Fighter& lead = *std::ranges::find(fight.fighters, episode.leads.front(), &Fighter::npc);
    const auto foes = [&](auto test) {
        return those_who(fight, [&](const Fighter& foe) { return foe.npc != lead.npc && test(foe); });
    };
    const std::vector<ebt_npc> slain = foes([](const Fighter& foe) { return foe.died; });
    const std::vector<ebt_npc> routed = foes([](const Fighter& foe) { return !foe.died && foe.fled; });
    const std::vector<ebt_npc> standing = foes([](const Fighter& foe) { return !foe.died && !foe.fled; });
    for (const ebt_npc npc : slain) {
        known_dead_.insert(census_->npc(npc).name);
    }

    std::vector<std::string> deeds;
    const auto tell = [&](const std::vector<ebt_npc>& npcs, const std::vector<const char*>& verbs) {
        if (!npcs.empty()) {
            deeds.push_back(variant(verbs) + ' ' + names(npcs) + (deeds.empty() ? place : ""));
        }
    };
    tell(slain, {"kills", "cuts down", "defeats", "slays"});
    if (lead.died) {
        const std::vector<ebt_npc> spent =
            foes([](const Fighter& foe) { return !foe.died && foe.health < low_health; });
        tell(spent, {"all but kills", "sorely wounds"});
        const bool killer_is_named =
            std::ranges::count(slain, lead.killer) + std::ranges::count(spent, lead.killer) > 0;
        known_dead_.insert(census_->npc(lead.npc).name);
        deeds.push_back(killer_is_named ? variant({"dies for it", "does not live through it"})
                                        : fate_of(lead) + (deeds.empty() ? place : ""));
        return listed(deeds, ", but ");
    }
    tell(routed, {"drives off", "beats back", "routs"});
    if (lead.fled) {
        tell(standing, {"runs from", "barely escapes"});
    } else if (deeds.empty()) {
        tell(standing, {"trades blows with", "slips past", "shakes off"});
    }
    return listed(deeds, ", then ") + (lead.health < low_health && !lead.fled ? " at great cost" : "");
}

std::string Narrator::shared_fight(const Episode& episode) {
    const Fight& fight = episode.fight;
    const uint32_t tick_rate = census_->world().info().tick_rate;
    const std::string opening = variant({"At {0} {1} come to blows {2}", "{1} run into each other {2}",
                                         "At {0} {1} clash {2}", "{1} fight it out {2}"});
    std::string text = fmt::format(fmt::runtime(opening), clock_time(fight.last_tick, tick_rate),
                                   names(episode.leads), where(fight.cell));
    const auto others = those_who(fight, [this](const Fighter& fighter) { return !is_lead(fighter.npc); });
    if (!others.empty()) {
        text += fmt::format(", with {} {}", names(others), variant({"in the thick of it", "joining in"}));
    }

    std::vector<std::string> outcomes;
    for (const Fighter& fighter : fight.fighters) {
        if (fighter.died && (is_lead(fighter.npc) || census_->npc(fighter.npc).type == EBT_CHARACTER_BOSS)) {
            const std::string name = names({fighter.npc});
            outcomes.push_back(name + ' ' + fate_of(fighter));
        }
    }
    const auto fled = those_who(fight, [this](const Fighter& fighter) {
        return fighter.fled && !fighter.died && is_lead(fighter.npc);
    });
    if (fled.size() == 1) {
        outcomes.push_back(names(fled) + variant({" flees", " gets away", " runs for it"}));
    } else if (!fled.empty()) {
        const char* everyone = fled.size() == 2 ? "both" : "all";
        outcomes.push_back((fled.size() == episode.leads.size() ? everyone : names(fled)) +
                           " take to their heels");
    }
    return text + ". " + (outcomes.empty() ? "Nothing is settled" : capitalised(listed(outcomes, ", and "))) +
           '.';
}

std::string Narrator::arrival(const Episode& episode) {
    if (std::ranges::find(objects_, episode.text, &ebt_object_info::name) == objects_.end()) {
        return "";
    }
    last_places_[episode.npc] = "at " + place_name(episode.text);
    return (is_race() && episode.is_first
                ? variant({"is first to reach ", "leads the way to ", "is first at "})
                : variant({"reaches ", "comes to ", "presses on to ", "makes it to "})) +
           place_name(episode.text);
}

std::string Narrator::deed(const Episode& episode, const Episode* next) {
    switch (episode.type) {
    case EBT_EVENT_HIT: {
        const std::string place = where(episode.cell);
        const bool arrives_next =
            next != nullptr && next->type == EBT_EVENT_SUBSTATE && place.ends_with(place_name(next->text));
        const bool was_there = std::exchange(last_places_[episode.leads.front()], place) == place;
        return lone_fight(episode, arrives_next || was_there ? "" : ' ' + place);
    }
    case EBT_EVENT_SUBSTATE:
        return arrival(episode);
    case EBT_EVENT_STORY:
        return is_race() ? "is the first to be done with " + place_name(lower_case(words_of(episode.text)))
                         : "";
    case EBT_EVENT_SPAWN:
        if (known_dead_.erase(census_->npc(episode.npc).name) == 0) {
            return "";
        }
        return variant({"wakes again ", "starts afresh ", "comes back to life "}) + where(episode.cell);
    case EBT_EVENT_LINK:
        return fmt::format("takes the {} and comes out {}", lower_case(words_of(episode.name)),
                           where(episode.cell));
    case EBT_EVENT_TASK:
        return (episode.text == "timed out" ? "runs out of time for a task " : "finds no way to a goal ") +
               where(episode.cell);
    default:
        return "";
    }
}

std::string Narrator::ending(const Episode& episode) {
    std::string text = "So the story ends, at " + clock_time(episode.tick, census_->world().info().tick_rate);
    if (is_race()) {
        text += fmt::format(", and {} has won", names({episode.npc}));
    }
    return text + (episode.heroes.empty() ? "." : ". By then " + whereabouts(episode) + '.');
}

std::string Narrator::resumption(const Episode& episode) {
    if (!episode.text.empty()) {
        return "The story has already ended" +
               (is_race() ? ", and " + names({episode.npc}) + " has won." : ".");
    }
    for (const Episode::Whereabouts& hero : episode.heroes) {
        if (!hero.alive) {
            known_dead_.insert(census_->npc(hero.npc).name);
        }
    }
    return episode.heroes.empty() ? "" : whereabouts(episode) + '.';
}

std::string Narrator::whereabouts(const Episode& episode) {
    std::vector<std::string> clauses;
    std::string last_place;
    for (const Episode::Whereabouts& hero : episode.heroes) {
        const std::string place = where(hero.cell);
        const bool is_same = std::exchange(last_place, place) == place;
        clauses.push_back(names({hero.npc}) + (hero.alive ? " is " : " lies dead ") +
                          (is_same ? "there too" : place));
    }
    return listed(clauses, ", and ");
}

std::string Narrator::speech(const Episode& episode) {
    std::string line = episode.text;
    const char mark = line.empty() ? '.' : line.back();
    if (mark != '!' && mark != '?') {
        line = line.substr(0, line.find_last_not_of('.') + 1) + ',';
    }
    const std::map<char, const char*> verbs{{'!', "cries"}, {'?', "asks"}};
    return fmt::format(R"("{}" {} {}.)", line, verbs.contains(mark) ? verbs.at(mark) : "says",
                       names({episode.npc}));
}

// One on a character, or one that no lead met.
std::string Narrator::substate(const Episode& episode) {
    if (known_dead_.contains(episode.text)) {
        return "";
    }
    const std::string by = episode.npc == 0 ? "" : ", thanks to " + names({episode.npc});
    return fmt::format(R"(The goal "{}" is met{}.)", words_of(episode.name), by);
}

std::string Narrator::sentences(const Episode& episode) {
    switch (episode.type) {
    case EBT_EVENT_HIT:
        return shared_fight(episode);
    case EBT_EVENT_SAY:
        return speech(episode);
    case EBT_EVENT_SUBSTATE:
        return substate(episode);
    case EBT_EVENT_STORY:
        return episode.weight == Episode::Weight::Chapter
                   ? ""
                   : fmt::format("The story returns to {}.", episode.name);
    case Episode::resumption:
        return resumption(episode);
    case EBT_EVENT_END:
        return ending(episode);
    case EBT_EVENT_FAULT:
        return episode.npc == 0 ? fmt::format("The task script fails: {}", first_line(episode.text))
                                : fmt::format("{}'s behaviour fails: {}", census_->npc(episode.npc).name,
                                              first_line(episode.text));
    default:
        return "";
    }
}

} // namespace ebertan::cli
