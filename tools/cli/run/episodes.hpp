#pragma once

#include "run/fights.hpp"

#include <map>
#include <set>

namespace ebertan::cli {

// An event that is worth telling, or a whole fight.
struct Episode {
    // A substate is Fate for the first to meet it, and Progress for the rest.
    enum class Weight : uint8_t { Chapter, Fault, Fate, Progress, Fight, Skirmish, Taunt, Chatter, Link };

    struct Whereabouts {
        ebt_npc npc;
        ebt_cell cell;
        bool alive;
    };

    // The type of the chapter with which a loaded run opens. Its text is "ended" if the story is over.
    static constexpr uint32_t resumption = 0;

    Weight weight;
    uint32_t type; // EBT_EVENT_*; a fight is a hit
    uint32_t tick;
    ebt_npc npc = 0;
    ebt_cell cell{};
    std::string name;
    std::string text;
    std::vector<ebt_npc> leads; // whom it concerns
    Fight fight;
    bool has_boss = false;
    bool is_first = false;           // to meet a substate, for all that is known
    std::vector<Whereabouts> heroes; // all at a resumption, and the losers at the end
};

// Sifts the events of a scenario that has a story.
class Episodes {
public:
    // With `is_realtime`, it leaves out what has been told live.
    Episodes(const Census& census, bool is_realtime);

    // Call after each tick.
    void follow();

    // Ends the fights that still go on. Gives the episodes in order, and no more than make a short tale.
    std::vector<Episode> finish();

    [[nodiscard]] const std::vector<ebt_npc>& leads() const { return leads_; }

private:
    void resume();
    [[nodiscard]] std::vector<Episode::Whereabouts> heroes_but(ebt_npc left_out) const;
    void follow(const ebt_event& event);
    void follow_end(const ebt_event& event);
    void follow_speech(const ebt_event& event);
    void follow_substate(const ebt_event& event);
    void end_fights(const std::function<bool(const Fight&)>& is_over);
    Episode& add(Episode::Weight weight, const ebt_event& event);
    [[nodiscard]] bool is_lead(ebt_npc npc) const;

    const Census* census_;
    bool is_realtime_;
    uint32_t tick_rate_;
    std::vector<ebt_npc> leads_;
    Fights fights_;
    std::vector<Episode> episodes_;
    std::set<std::string> chapters_;
    std::set<std::string> lines_said_; // how each begins
    std::set<std::string> substates_met_;
    std::set<std::pair<ebt_npc, std::string>> links_taken_; // by lead and kind
    std::map<ebt_npc, uint32_t> quiet_until_;               // a tick
    uint32_t opens_until_ = 0; // the last tick at which a line can open the chapter
    bool has_ended_ = false;
    bool is_resumed_ = false;
};

} // namespace ebertan::cli
