#include "run/tale.hpp"

#include "output/text.hpp"
#include "run/narrator.hpp"
#include "run/wording.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace ebertan::cli {
namespace {

using Thread = std::vector<const Episode*>;

constexpr size_t long_paragraph = 280; // bytes

// The leads act at the same time, and a reader follows one at a time. So what one does alone waits in a thread
// of its own, which is told when the lead meets another, or when the chapter ends.
class Tale {
public:
    Tale(const Census& census, const std::vector<ebt_npc>& leads)
        : census_(&census), leads_(leads), narrator_(census, leads),
          tick_rate_(census.world().info().tick_rate) {}

    void tell(const Episode& episode) {
        if (chapters_ == 1 && episode.tick > 1 && !std::exchange(has_begun_, true) && narrator_.is_race()) {
            write(narrator_.names(leads_) + " set out, and only one of them can win.");
            end_paragraph();
        }
        // A fight with a boss starts from what the last one left.
        if (episode.has_boss && episode.leads != last_to_face_boss_) {
            tell_threads(std::exchange(last_to_face_boss_, episode.leads));
        }
        if (episode.type == Episode::resumption) {
            resume(episode);
        } else if (episode.weight == Episode::Weight::Chapter) {
            turn_page(episode);
        } else if (episode.type == EBT_EVENT_FAULT) {
            end_paragraph();
            print_paragraph(narrator_.sentences(episode));
        } else if (episode.leads.size() == 1) {
            Thread& thread = threads_[episode.leads.front()];
            const bool goes_on_talking = !thread.empty() && episode.type == EBT_EVENT_SAY &&
                                         thread.back()->type == EBT_EVENT_SAY &&
                                         thread.back()->npc == episode.npc;
            if (!goes_on_talking) {
                thread.push_back(&episode);
            }
        } else {
            tell_threads(episode.leads, true);
            write(narrator_.sentences(episode));
            told_until_ = std::max(told_until_, episode.tick);
            if (episode.type == EBT_EVENT_HIT && paragraph_.size() > long_paragraph / 2) {
                end_paragraph();
            }
        }
    }

    void finish() {
        tell_threads(leads_);
        if (!has_ended_) {
            end_paragraph();
            write(fmt::format("At {} the story is still unfinished.",
                              clock_time(census_->world().info().tick, tick_rate_)));
        }
        end_paragraph();
    }

private:
    void resume(const Episode& episode) {
        is_resumed_ = true;
        has_ended_ = !episode.text.empty();
        fmt::print("{}, continued ({})\n\n", printable(words_of(episode.name)),
                   clock_time(episode.tick, tick_rate_));
        print_paragraph(narrator_.sentences(episode));
    }

    // The thread of whoever turns it comes last.
    void turn_page(const Episode& episode) {
        std::vector<ebt_npc> others = leads_;
        std::erase(others, episode.npc);
        tell_threads(others);
        if (episode.type == EBT_EVENT_STORY && !episode.text.empty() && !episode.leads.empty()) {
            threads_[episode.npc].push_back(&episode);
        }
        tell_threads(episode.leads);

        end_paragraph();
        if (episode.type == EBT_EVENT_END) {
            has_ended_ = true;
            print_paragraph(narrator_.sentences(episode));
        } else {
            // How many came before a resumption is unknown.
            const std::string number = is_resumed_ ? "" : fmt::format("{}. ", ++chapters_);
            fmt::print("{}{} ({})\n\n", number, printable(words_of(episode.name)),
                       clock_time(episode.tick, tick_rate_));
            told_until_ = 0;
        }
    }

    // A return to life waits until the lead does something with it, such as meet another.
    void tell_threads(const std::vector<ebt_npc>& leads, bool they_meet = false) {
        std::vector<Thread> due;
        for (const ebt_npc lead : leads) {
            Thread thread = std::exchange(threads_[lead], {});
            if (!they_meet && !thread.empty() && thread.back()->type == EBT_EVENT_SPAWN) {
                threads_[lead] = {thread.back()};
                thread.pop_back();
            }
            if (!thread.empty()) {
                due.push_back(std::move(thread));
            }
        }
        std::ranges::stable_sort(due, {}, [](const Thread& thread) { return thread.front()->tick; });
        for (const Thread& thread : due) {
            if (paragraph_.size() > long_paragraph) {
                end_paragraph();
            }
            tell_thread(thread);
        }
    }

    void tell_thread(const Thread& thread) {
        const ebt_npc lead = thread.front()->leads.front();
        const bool goes_back = thread.front()->tick + 10 * tick_rate_ < told_until_;
        std::string opening =
            goes_back && paragraph_.find("Meanwhile") == std::string::npos ? "Meanwhile " : "";
        std::vector<std::string> deeds;
        const auto end_sentence = [&] {
            if (!deeds.empty()) {
                const bool is_plain = deeds.size() == 2 && deeds.front().size() < 32;
                write(opening + narrator_.names({lead}) + ' ' + listed(deeds, is_plain ? " and " : ", and ") +
                      '.');
                opening = opening == "Then " ? "" : "Then ";
                deeds.clear();
            }
        };
        for (size_t index = 0; index < thread.size(); ++index) {
            const std::string deed =
                narrator_.deed(*thread[index], index + 1 < thread.size() ? thread[index + 1] : nullptr);
            if (!deed.empty()) {
                deeds.push_back(deed);
            } else if (const std::string whole = narrator_.sentences(*thread[index]); !whole.empty()) {
                end_sentence();
                write(whole);
                opening.clear();
            }
            if (deeds.size() == 3 || deed.find(", but ") != std::string::npos) {
                end_sentence();
            }
        }
        end_sentence();
        told_until_ = std::max(told_until_, thread.back()->tick);
    }

    void write(const std::string& sentences) { append_item(paragraph_, sentences, " "); }
    void end_paragraph() { print_paragraph(std::exchange(paragraph_, {})); }

    const Census* census_;
    std::vector<ebt_npc> leads_;
    Narrator narrator_;
    uint32_t tick_rate_;
    std::map<ebt_npc, Thread> threads_;
    std::vector<ebt_npc> last_to_face_boss_;
    std::string paragraph_;
    uint32_t told_until_ = 0; // a tick
    uint32_t chapters_ = 0;
    bool has_begun_ = false;
    bool is_resumed_ = false;
    bool has_ended_ = false;
};

} // namespace

void print_tale(const Census& census, const std::vector<ebt_npc>& leads, const std::vector<Episode>& episodes) {
    Tale tale(census, leads);
    for (const Episode& episode : episodes) {
        tale.tell(episode);
    }
    tale.finish();
}

} // namespace ebertan::cli
