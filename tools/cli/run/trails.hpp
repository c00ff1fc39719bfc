#pragma once

#include "run/census.hpp"
#include "run/trail.hpp"

#include <optional>

namespace ebertan::cli {

// Where the leads went, as a game would draw them, and where anyone died.
class Trails {
public:
    struct Lead {
        ebt_npc npc;
        Trail trail;
        std::vector<Place> deaths; // the first thousand
        bool is_dead = false;
        uint32_t lands_at = 0; // the tick at which its last link ends
    };

    struct Area {
        Place least;
        Place most;
    };

    Trails(World& world, const Census& census);

    // Call after each tick, and `finish` after the last.
    void follow();
    void finish();

    [[nodiscard]] uint32_t first_tick() const { return first_tick_; }
    [[nodiscard]] const std::vector<Lead>& leads() const { return leads_; }
    [[nodiscard]] const std::vector<Place>& other_deaths() const { return other_deaths_; }
    [[nodiscard]] const std::vector<Place>& survivors() const { return survivors_; }

    // Where anyone has been.
    [[nodiscard]] Area area() const { return area_.value_or(Area()); }

private:
    void follow(const ebt_event& event);
    void follow_lead(Lead& lead, const ebt_event& event);
    void sample();
    void sample(Lead& lead, const ebt_pose& pose, float seconds);
    void add_lead(ebt_npc npc, Place start);
    void cover(Place place);
    [[nodiscard]] Place place_of(const ebt_pose& pose) const;

    World* world_;
    const Census* census_;
    float cell_size_;
    uint32_t first_tick_;
    uint32_t sampled_at_;
    size_t marks_for_each_ = 0;
    std::vector<Lead> leads_;
    std::map<ebt_npc, size_t> lead_indices_;
    std::set<ebt_npc> awaited_;       // leads who have yet to be seen
    std::vector<Place> other_deaths_; // the first thousand
    std::vector<Place> survivors_;
    std::optional<Area> area_;
};

} // namespace ebertan::cli
