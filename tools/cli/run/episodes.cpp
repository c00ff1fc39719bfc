#include "run/episodes.hpp"

#include "run/commentary.hpp"
#include "run/leads.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

namespace ebertan::cli {
namespace {

using Weight = Episode::Weight;

// In seconds. Fighters who go from one foe to the next would otherwise make one fight of the whole run.
constexpr uint32_t pause_in_a_fight = 6;
constexpr uint32_t longest_fight = 45;

constexpr std::array<std::pair<Weight, size_t>, 8> quotas{{{Weight::Fault, 10},
                                                           {Weight::Fate, 44},
                                                           {Weight::Progress, 9},
                                                           {Weight::Fight, 5},
                                                           {Weight::Skirmish, 3},
                                                           {Weight::Taunt, 3},
                                                           {Weight::Chatter, 3},
                                                           {Weight::Link, 3}}};

// A running fight among the same leads is told by its last round.
void drop_early_rounds(std::vector<Episode>& episodes, uint32_t longest_pause) {
    std::map<std::vector<ebt_npc>, uint32_t> next_round; // its first tick, by its leads
    std::vector<Episode> kept;
    for (auto episode = episodes.rbegin(); episode != episodes.rend(); ++episode) {
        if (episode->leads.size() > 1) {
            const uint32_t next = std::exchange(next_round[episode->leads], episode->fight.first_tick);
            if (episode->weight == Weight::Fight && next != 0 && next < episode->tick + longest_pause) {
                continue;
            }
        }
        kept.push_back(std::move(*episode));
    }
    episodes.assign(kept.rbegin(), kept.rend());
}

// Keeps `most` of that weight, spread evenly and with the last among them.
void thin_out(std::vector<Episode>& episodes, Weight weight, size_t most) {
    const auto count = static_cast<size_t>(std::ranges::count(episodes, weight, &Episode::weight));
    size_t passed = 0;
    std::erase_if(episodes, [&](const Episode& episode) {
        if (episode.weight != weight) {
            return false;
        }
        ++passed;
        return passed * most / count == (passed - 1) * most / count;
    });
}

} // namespace

Episodes::Episodes(const Census& census, bool is_realtime)
    : census_(&census), is_realtime_(is_realtime), tick_rate_(census.world().info().tick_rate),
      leads_(leads_of(census.world())), fights_(census) {
    if (census.world().info().tick > 0) {
        resume();
    }
}

void Episodes::resume() {
    const ebt_world_info info = census_->world().info();
    is_resumed_ = true;
    has_ended_ = info.winner != 0 || (info.finished != 0 && info.tick < info.tick_limit);
    chapters_.insert(info.story);
    episodes_.push_back({.weight = Weight::Chapter,
                         .type = Episode::resumption,
                         .tick = info.tick,
                         .npc = info.winner,
                         .name = info.story,
                         .text = has_ended_ ? "ended" : "",
                         .heroes = heroes_but(0)});
}

std::vector<Episode::Whereabouts> Episodes::heroes_but(ebt_npc left_out) const {
    std::vector<Episode::Whereabouts> heroes;
    for (const ebt_npc lead : leads_) {
        if (const ebt_npc_info info = census_->npc(lead); info.story != nullptr && lead != left_out) {
            heroes.push_back({lead, info.cell, info.alive != 0});
        }
    }
    return heroes;
}

bool Episodes::is_lead(ebt_npc npc) const {
    return std::ranges::find(leads_, npc) != leads_.end();
}

Episode& Episodes::add(Weight weight, const ebt_event& event) {
    Episode episode{weight, event.type, event.tick, event.npc, event.cell, event.name, event.text};
    if (is_lead(event.npc)) {
        episode.leads = {event.npc};
    }
    return episodes_.emplace_back(std::move(episode));
}

void Episodes::follow() {
    for (const ebt_event& event : census_->world().events()) {
        if (is_realtime_ && is_told_live(event)) {
            continue;
        }
        if (event.type == EBT_EVENT_FAULT) {
            add(Weight::Fault, event);
        } else if (!has_ended_) {
            fights_.follow(event);
            follow(event);
        }
    }
    const uint32_t now = census_->world().info().tick;
    const auto is_fallen_lead = [this](const Fighter& fighter) { return fighter.died && is_lead(fighter.npc); };
    end_fights([&](const Fight& fight) {
        return now - fight.last_tick >= pause_in_a_fight * tick_rate_ ||
               now - fight.first_tick >= longest_fight * tick_rate_ ||
               std::ranges::any_of(fight.fighters, is_fallen_lead);
    });
}

void Episodes::follow(const ebt_event& event) {
    const std::string_view text = event.text;
    switch (event.type) {
    case EBT_EVENT_STORY:
        // One who lags may enter a state that the leader left before the run was resumed.
        if ((!is_resumed_ || std::string_view(event.name) == census_->world().info().story) &&
            chapters_.insert(event.name).second) {
            add(Weight::Chapter, event);
            opens_until_ = event.tick + 1;
        } else if (event.npc == 0 || census_->npc(event.npc).story == nullptr) {
            add(Weight::Progress, event);
        }
        break;
    case EBT_EVENT_SUBSTATE:
        follow_substate(event);
        break;
    case EBT_EVENT_END:
        follow_end(event);
        break;
    case EBT_EVENT_SAY:
        follow_speech(event);
        break;
    case EBT_EVENT_LINK:
        if (is_lead(event.npc) && links_taken_.emplace(event.npc, event.name).second) {
            add(Weight::Link, event);
        }
        break;
    case EBT_EVENT_SPAWN:
    case EBT_EVENT_TASK:
        if (is_lead(event.npc) &&
            (event.type == EBT_EVENT_SPAWN || text == "timed out" || text == "unreachable")) {
            add(Weight::Fate, event);
        }
        break;
    default:
        break;
    }
}

// The fight that a kill comes of is cut short, so that it is told first.
void Episodes::follow_substate(const ebt_event& event) {
    const std::string object = event.text;
    const auto is_object = [&](const Fighter& fighter) {
        return fighter.died && census_->npc(fighter.npc).name == object;
    };
    end_fights([&](const Fight& fight) { return std::ranges::any_of(fight.fighters, is_object); });
    const bool is_first = substates_met_.insert(object + ' ' + event.name).second;
    add(is_first ? Weight::Fate : Weight::Progress, event).is_first = is_first && !is_resumed_;
}

void Episodes::follow_end(const ebt_event& event) {
    has_ended_ = true;
    add(Weight::Chapter, event).heroes = heroes_but(event.npc);
}

// A line said as a chapter opens is told, as that is when a task script speaks. Any other needs a lead to hear
// it, and a while since that lead or that speaker was last part of one.
void Episodes::follow_speech(const ebt_event& event) {
    constexpr double earshot = 15;
    const std::string beginning = std::string(event.text).substr(0, 16);
    if (leads_.empty() || lines_said_.contains(beginning)) {
        return;
    }
    const auto distance_to = [&](ebt_npc lead) {
        const ebt_cell cell = census_->npc(lead).cell;
        return std::hypot(cell.x - event.cell.x, cell.z - event.cell.z);
    };
    const ebt_npc hearer = *std::ranges::min_element(leads_, {}, distance_to);
    if (event.tick <= std::exchange(opens_until_, 0)) {
        add(Weight::Fate, event).leads.clear();
    } else if (distance_to(hearer) <= earshot &&
               event.tick >= std::max(quiet_until_[hearer], quiet_until_[event.npc])) {
        quiet_until_[hearer] = quiet_until_[event.npc] = event.tick + 10 * tick_rate_;
        const bool is_villager = census_->npc(event.npc).type == EBT_CHARACTER_VILLAGER;
        add(is_villager ? Weight::Chatter : Weight::Taunt, event).leads = {hearer};
    } else {
        return;
    }
    lines_said_.insert(beginning);
}

void Episodes::end_fights(const std::function<bool(const Fight&)>& is_over) {
    for (Fight& fight : fights_.end(is_over)) {
        std::erase_if(fight.fighters, [this](const Fighter& fighter) { // a bystander, hit by a stray missile
            return !fighter.died && !is_lead(fighter.npc) &&
                   census_->npc(fighter.npc).type == EBT_CHARACTER_VILLAGER;
        });
        Episode episode{Weight::Skirmish, EBT_EVENT_HIT, fight.last_tick};
        for (const Fighter& fighter : fight.fighters) {
            const uint32_t type = census_->npc(fighter.npc).type;
            if (is_lead(fighter.npc)) {
                episode.leads.push_back(fighter.npc);
            }
            episode.has_boss = episode.has_boss || type == EBT_CHARACTER_BOSS;
            if (episode.has_boss || (fighter.died && is_lead(fighter.npc))) {
                episode.weight = Weight::Fate;
            } else if (episode.leads.size() > 1 || (fighter.died && type != EBT_CHARACTER_BEAST)) {
                episode.weight = std::min(episode.weight, Weight::Fight);
            }
        }
        if (!episode.leads.empty() && (fight.fighters.size() > 1 || fight.fighters.front().died)) {
            std::ranges::sort(episode.leads);
            episode.cell = fight.cell;
            episode.fight = std::move(fight);
            episodes_.push_back(std::move(episode));
        }
    }
}

std::vector<Episode> Episodes::finish() {
    end_fights([](const Fight& /*fight*/) { return true; });
    // A fight is added late, and may be the cause of what else its last tick brought.
    std::ranges::stable_sort(episodes_, {}, [](const Episode& episode) {
        return std::pair(episode.tick, episode.type != EBT_EVENT_HIT);
    });
    drop_early_rounds(episodes_, longest_fight * tick_rate_);
    for (const auto& [weight, most] : quotas) {
        thin_out(episodes_, weight, most);
    }
    return std::move(episodes_);
}

} // namespace ebertan::cli
