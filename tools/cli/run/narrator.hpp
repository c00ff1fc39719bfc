#pragma once

#include "run/episodes.hpp"

namespace ebertan::cli {

// Puts episodes into words. Give them in the order of telling, as it introduces each character once.
class Narrator {
public:
    Narrator(const Census& census, std::vector<ebt_npc> leads);

    // What an episode's one lead did, without the name: "kills two wolves near the mill".
    // Empty if it needs a whole sentence, or no telling. `next` is the lead's next episode, or null.
    std::string deed(const Episode& episode, const Episode* next);

    // For the episodes that are no deed. Empty if it needs no telling.
    std::string sentences(const Episode& episode);

    // "Ton", "Harek the guard", "Vala and two wolves"
    std::string names(const std::vector<ebt_npc>& npcs);

    // Whether several heroes vie to end the story.
    [[nodiscard]] bool is_race() const;

private:
    std::string lone_fight(const Episode& episode, const std::string& place);
    std::string shared_fight(const Episode& episode);
    std::string fate_of(const Fighter& fighter);
    std::string arrival(const Episode& episode);
    std::string ending(const Episode& episode);
    std::string resumption(const Episode& episode);
    std::string whereabouts(const Episode& episode);
    std::string speech(const Episode& episode);
    std::string substate(const Episode& episode);
    std::string variant(const std::vector<const char*>& wordings);
    [[nodiscard]] bool is_lead(ebt_npc npc) const;

    // "at the mill", "east of the mill"
    [[nodiscard]] std::string where(ebt_cell cell) const;

    const Census* census_;
    std::vector<ebt_npc> leads_;
    std::vector<ebt_object_info> objects_;
    std::set<ebt_npc> introduced_;
    std::set<std::string> known_dead_;
    std::map<ebt_npc, std::string> last_places_;  // by lead
    std::map<std::string, size_t> variants_used_; // by the first wording
};

} // namespace ebertan::cli
