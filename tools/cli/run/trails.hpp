#pragma once

#include <ebertan/ebertan.hpp>

namespace ebertan::cli {

// Where the leads went, and where anyone died.
class Trails {
public:
    struct Trail {
        ebt_npc npc;
        std::vector<std::vector<ebt_cell>> lives; // the cells of each
        std::vector<ebt_cell> deaths;
    };

    explicit Trails(const World& world);

    // Call after each tick.
    void follow();

    [[nodiscard]] uint32_t first_tick() const { return first_tick_; }
    [[nodiscard]] const std::vector<Trail>& of_leads() const { return trails_; }
    [[nodiscard]] const std::vector<ebt_cell>& other_deaths() const { return other_deaths_; }

private:
    const World* world_;
    uint32_t first_tick_;
    std::vector<Trail> trails_;
    std::vector<ebt_cell> other_deaths_; // the first thousand
};

} // namespace ebertan::cli
