#include "run/account.hpp"

#include "output/table.hpp"
#include "output/text.hpp"
#include "run/commentary.hpp"
#include "run/fights.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace ebertan::cli {

Account::Account(const Census& census, size_t most_lines, bool is_realtime)
    : census_(&census), most_lines_(most_lines), is_realtime_(is_realtime),
      tick_rate_(census.world().info().tick_rate) {}

void Account::follow() {
    for (const ebt_event& event : census_->world().events()) {
        if (!is_realtime_ || !is_told_live(event)) {
            follow(event);
        }
    }
}

void Account::follow(const ebt_event& event) {
    switch (event.type) {
    case EBT_EVENT_STATE:
        follow_state(event);
        break;
    case EBT_EVENT_CAST:
        follow_cast(event);
        break;
    case EBT_EVENT_OUTCOME:
        if (std::string_view(event.text) == "interrupted") {
            tell(Weight::Mood, event, "{npc}'s {name} is interrupted.");
        }
        break;
    case EBT_EVENT_LINK:
        tell(Weight::Mood, event, "{npc} takes the {name} to ({x}, {z}).");
        break;
    case EBT_EVENT_STATUS:
        follow_status(event);
        break;
    case EBT_EVENT_MISS:
        tell(Weight::Detail, event, "{npc}'s {name} misses.");
        break;
    case EBT_EVENT_AREA:
        tell(Weight::Mood, event, "{npc}'s {name} covers the ground at ({x}, {z}).");
        break;
    case EBT_EVENT_TASK:
        follow_task(event);
        break;
    case EBT_EVENT_DEATH:
        follow_death(event);
        break;
    case EBT_EVENT_HIT:
        if (!is_full(Weight::Fate)) {
            last_hits_[event.npc] = event.name;
        }
        break;
    case EBT_EVENT_SPAWN:
        tell(Weight::Detail, event,
             census_->is_newcomer(event.npc) ? "{npc} appears at ({x}, {z})." : "{npc} comes back to life.");
        break;
    case EBT_EVENT_SAY:
        tell(Weight::Speech, event, R"({npc} says, "{text}")");
        break;
    case EBT_EVENT_LOG:
        tell(Weight::Detail, event, "{npc} logs: {text}");
        break;
    case EBT_EVENT_FAULT: {
        const std::string cause(first_line(event.text)); // the log has the traceback
        ebt_event brief = event;
        brief.text = cause.c_str();
        tell(Weight::Fault, brief,
             event.npc == 0 ? "The task script fails: {text}" : "{npc}'s behaviour fails: {text}");
        break;
    }
    default:
        break;
    }
}

void Account::follow_state(const ebt_event& event) {
    const std::string_view state = event.name;
    if (means_flight(state)) {
        tell(Weight::Deed, event, "{npc} flees.");
    } else if (state == "Defense") {
        tell(Weight::Mood, event, "{npc} is hard pressed, and turns to defense.");
    } else if (state == "Weakness") {
        tell(Weight::Mood, event, "{npc} is spent, and stops to rest.");
    } else {
        tell(Weight::Detail, event, "{npc} goes from {text} to {name}.");
    }
}

void Account::follow_cast(const ebt_event& event) {
    if (event.other == 0 || event.other == event.npc) {
        tell(Weight::Mood, event, "{npc} uses {name}.");
    } else if (is_full(Weight::Mood) && is_full(Weight::Deed)) {
        overflowed_ = true;
    } else if (std::exchange(opponents_[event.npc], event.other) != event.other) {
        const bool answers = opponents_[event.other] == event.npc;
        tell(answers ? Weight::Mood : Weight::Deed, event,
             answers ? "{npc} answers {other} with {name}." : "{npc} meets {other}, and opens with {name}.");
    }
}

void Account::follow_status(const ebt_event& event) {
    if (const std::string_view change = event.text; change == "begun") {
        const bool is_by_another = event.other != 0 && event.other != event.npc;
        tell(Weight::Mood, event,
             is_by_another ? "{npc} gets the status {name} from {other}." : "{npc} gets the status {name}.");
    } else if (change == "ended") {
        tell(Weight::Detail, event, "{npc}'s {name} wears off.");
    }
}

void Account::follow_task(const ebt_event& event) {
    const std::string_view status = event.text;
    if (status == "started") {
        tell(Weight::Mood, event, "{npc} sets out for ({x}, {z}).");
    } else if (status == "reached") {
        tell(Weight::Detail, event, "{npc} reaches ({x}, {z}).");
    } else if (status == "done") {
        tell(Weight::Fate, event, "{npc} completes a task at ({x}, {z}).");
    } else if (status == "cancelled") {
        tell(Weight::Mood, event, "{npc} is called off from ({x}, {z}).");
    } else {
        tell(Weight::Fate, event, "{npc} gives up on ({x}, {z}): {text}.");
    }
}

void Account::follow_death(const ebt_event& event) {
    ebt_event death = event;
    const auto last_hit = last_hits_.find(event.npc);
    death.name = last_hit == last_hits_.end() ? "" : last_hit->second.c_str();
    const bool is_reported = *death.name == '\0'; // by the game, which names no action
    if (event.other == 0 || (is_reported && event.other == event.npc)) {
        tell(Weight::Fate, death, "{npc} dies.");
    } else if (is_reported) {
        tell(Weight::Fate, death, "{npc} falls to {other}.");
    } else if (event.other == event.npc) {
        tell(Weight::Fate, death, "{npc} falls to their own {name}.");
    } else {
        tell(Weight::Fate, death, "{npc} falls to {other}'s {name}.");
    }
    opponents_.erase(event.npc);
}

bool Account::is_full(Weight weight) const {
    return moments_[static_cast<size_t>(weight)].size() == most_lines_;
}

void Account::tell(Weight weight, const ebt_event& event, std::string_view pattern) {
    if (is_full(weight)) {
        overflowed_ = true;
        return;
    }
    const char* npc = event.npc == 0 ? "" : census_->npc(event.npc).name;
    const char* other = event.other == 0 ? "" : census_->npc(event.other).name;
    std::string sentence = fmt::format(fmt::runtime(pattern), fmt::arg("npc", npc), fmt::arg("other", other),
                                       fmt::arg("name", event.name), fmt::arg("text", event.text),
                                       fmt::arg("x", event.cell.x), fmt::arg("z", event.cell.z));

    constexpr uint32_t seconds_until_news_again = 30;
    const auto [told, is_new] = last_told_.try_emplace(sentence, event.tick);
    const uint32_t silence = event.tick - std::exchange(told->second, event.tick);
    if (is_new || weight == Weight::Fate || silence > seconds_until_news_again * tick_rate_) {
        moments_[static_cast<size_t>(weight)].push_back({moment_count_++, event.tick, std::move(sentence)});
    } else {
        overflowed_ = true;
    }
}

void Account::print() const {
    // A weight that fits only in part would be told for the start of the run alone, so it is left out,
    // unless there is little else to tell.
    std::vector<Moment> chosen;
    for (const std::vector<Moment>& peers : moments_) {
        const bool fits = chosen.size() + peers.size() <= most_lines_;
        if (fits || chosen.size() < most_lines_ / 2) {
            chosen.insert(chosen.end(), peers.begin(), peers.end());
        }
    }
    chosen.resize(std::min(chosen.size(), most_lines_));
    std::ranges::sort(chosen, {}, &Moment::order);

    Table table({numbers(""), {""}});
    for (const Moment& moment : chosen) {
        table.add({game_time(moment.tick, tick_rate_), moment.sentence});
    }
    table.print();
    if (chosen.empty()) {
        fmt::print("  Nothing of note happens.\n");
    } else if (overflowed_ || chosen.size() < moment_count_) {
        fmt::print("  More happened than is shown here; --events FILE writes all of it.\n");
    }
}

} // namespace ebertan::cli
