// How far a question for a place has got.
#pragma once

#include "definitions/place_query.hpp"
#include "perception/sight.hpp"

#include <ebertan/ebertan.h>

namespace ebertan::core {

struct Candidate {
    void transfer(Archive& archive);

    Point position{};
    float score = 0;                               // with the most that the steps to come could add
    std::optional<float> path_cost = std::nullopt; // once it is known
    uint8_t verdict = EBT_CANDIDATE_OPEN;
    uint8_t step = 0;      // how many of the costly criteria it has passed
    uint8_t criterion = 0; // that dropped it
};

// Someone whom a criterion measures by.
struct Figure {
    void transfer(Archive& archive);

    Viewpoint view;
    std::optional<float> heading = std::nullopt;
};

// The figures stay where they were when the work began, so that all candidates are measured alike.
struct Weighing {
    static constexpr size_t most_enemies = 8;
    static constexpr size_t most_allies = 16;

    [[nodiscard]] const Viewpoint& self() const { return figures[EBT_OF_SELF].front().view; }
    [[nodiscard]] const Figure& subject() const { return figures[EBT_OF_SUBJECT].front(); }

    // The open candidates, the most promising first. Of equals that is the nearer, and then the earlier.
    void offer(uint32_t candidate);
    uint32_t take();

    void transfer(Archive& archive);

    std::array<std::vector<Figure>, EBT_OF_ALLIES + 1> figures; // by EBT_OF_*
    float least_by_links = 0;
    uint32_t next_spot = 0;
    bool has_all = false; // of its candidates
    std::vector<Candidate> candidates;
    std::vector<uint32_t> open; // a heap

    // The game's routes.
    std::vector<std::pair<uint32_t, uint32_t>> awaited; // requests, and their candidates
    uint32_t route_count = 0;

private:
    [[nodiscard]] bool comes_after(uint32_t first, uint32_t second) const;
};

} // namespace ebertan::core
