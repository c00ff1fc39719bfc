#pragma once

#include "places/surroundings.hpp"

namespace ebertan::core {

// Takes one question a step further at a time.
//
// Each candidate is first measured by the cheap criteria, and scored as if the costly ones, which need rays or
// paths, will go as well as they can. Then whichever leads takes its next costly criterion. One that leads and
// has none left is the best, so most candidates never cost a ray or a path.
class Judge {
public:
    enum class Step : uint8_t {
        Taken,
        NeedsRoom,    // the next is a search, which the tick has no room for
        AwaitsRoutes, // from the game
        Found,        // `best` says which
        Nowhere
    };

    Judge(const Surroundings& around, NpcIndex npc, const PlaceQuery& query, Weighing& weighing,
          uint64_t& grains);

    // A search may take so many nodes; with 0, none is begun.
    Step step(uint32_t search_work);
    [[nodiscard]] const Candidate& best() const { return weighing_.candidates[best_]; }

    // The game's answer for a candidate. Its points are sound.
    void take_route(uint32_t index, std::span<const Point> points);

private:
    void gather();
    void gather_spot(const Place& middle, uint32_t spot);
    void gather_object(const Place& middle, uint32_t object);
    void add(const Place& place);
    void score_afresh(uint32_t index);
    [[nodiscard]] float least_cost(const Place& place) const;
    [[nodiscard]] float most_from(const Criterion& criterion, const Place& place) const;

    [[nodiscard]] bool needs_path(const Candidate& candidate) const;
    Step find_path(uint32_t index, uint32_t search_work);
    void apply_next_criterion(uint32_t index);
    Step conclude(uint32_t index);

    const Surroundings& around_;
    const Space& space_;
    NpcIndex npc_;
    const PlaceQuery& query_;
    Weighing& weighing_;
    uint64_t& grains_;
    Measures measures_;
    uint32_t spot_count_;
    std::vector<uint8_t> costly_; // indices of criteria, the cheapest first
    uint32_t best_ = 0;
};

} // namespace ebertan::core
