#pragma once

#include "assembly/recipe.hpp"
#include "files/files.hpp"

#include <functional>
#include <set>
#include <span>

namespace ebertan::core {

// For each plugin and file that a world is made of, its name and the checksum of its contents.
using Fingerprints = std::map<std::string, uint64_t>;

// What a world is made of, as its files and libraries say. Play only adds to it, as a game names more files.
class Content {
public:
    // It is empty until it is read. The first has the environment's libraries, and those beside the scenario.
    Content(const Environment& environment, const Recipe& its_recipe);
    Content(const Environment& environment, Recipe its_recipe, Catalog its_catalog);

    // Where files are at fault, harmless stand-ins take their place and `errors` says why, so that setting the
    // world up can find the other errors too; or else it throws InputError.
    void read();

    // As `read`, but it takes the scenario of `earlier`, which has no map, if it would read the same.
    void read_what_changed(const Content& earlier);

    // Throws InputError for a swap of the recipe's that changes nobody.
    void check_swaps() const;

    // The terrain holds the map's cells from then on.
    void drop_map();
    [[nodiscard]] bool has_map() const { return !scenario.map.heights.samples.empty(); }

    // Adds the character, the actions and the mover to the scenario, unless it has them or `trial` throws.
    // `npc_count` and `variables` are the world's, for its limits. Throws InputError.
    const GroupDefinition& group_for(const Outfit& outfit, uint32_t npc_count,
                                     std::span<const std::string> variables,
                                     const std::function<void(const GroupDefinition&)>& trial);

    [[nodiscard]] Fingerprints fingerprints() const;

    Log log;
    Recipe recipe;
    Catalog catalog;
    Files files;
    ScenarioDefinition scenario;
    Diagnostics errors;
    size_t listed_movers = 0;  // those of the scenario itself come first
    uint64_t written_seed = 0; // which the recipe may replace

private:
    void list_queries();
    void stand_in_for_errors();

    std::set<std::string> unswapped_; // the behaviours that the scenario names
    std::map<Outfit, GroupDefinition> outfits_;
    Readings readings_; // of the scenario and the outfits
};

} // namespace ebertan::core
