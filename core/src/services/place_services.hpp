#pragma once

#include "places/places.hpp"

namespace ebertan::core {

// A copy to keep, whose query is yet to be looked up if it has only a name. Throws Nonsensical.
PlaceQuestion checked_place_question(const Scene& scene, const ebt_place_question* question);

// The functions of ebt_host that ask for places, and about them.
class PlaceServices {
public:
    PlaceServices(const Scene& scene, const Sight& sight, const Places& places, Minds& minds)
        : scene_(scene), sight_(sight), places_(places), minds_(minds) {}

    [[nodiscard]] const char* ask_place(const ebt_senses* npc, const ebt_place_question* question) const;
    uint32_t place_answer(const ebt_senses* npc, ebt_place_answer* out) const;
    [[nodiscard]] uint32_t line_of_sight(const ebt_senses* npc, ebt_point from, ebt_point to) const;
    float path_cost(const ebt_senses* npc, ebt_point from, ebt_point to, uint32_t* is_known) const;
    [[nodiscard]] float obstacle_height(ebt_cell cell) const;

private:
    [[nodiscard]] bool has_just_asked(NpcIndex npc) const;

    const Scene& scene_;
    const Sight& sight_;
    const Places& places_;
    Minds& minds_;
};

} // namespace ebertan::core
