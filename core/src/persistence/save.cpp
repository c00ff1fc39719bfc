#include "persistence/save.hpp"

#include "assembly/swaps.hpp"
#include "persistence/blocks.hpp"
#include "persistence/format_1.hpp"
#include "persistence/passage.hpp"

namespace ebertan::core {
namespace {

constexpr Signature save_signature{"EBT-SAVE", "save", 2};

void transfer_minds(Sections& sections, SavedMinds& minds) {
    sections("minds", minds);
    if (sections.includes("motives", minds.has_motives())) {
        sections.transfer("motives", [&](Archive& archive) { minds.transfer_motives(archive); });
    }
}

} // namespace

std::string save_world(World& world) {
    State& state = world.state;
    Sections sections;
    uint64_t map_fingerprint = world.ground->terrain.fingerprint();
    bool has_no_map = world.content.scenario.map.is_absent;
    Recipe recipe = world.content.recipe;
    recipe.seed = state.scene.now.seed;
    Vocabulary names = world.vocabulary();
    sections("moment", state.scene.now.tick, state.scene.now.tick_rate, map_fingerprint, has_no_map);
    sections("recipe", recipe);
    sections("names", names);

    SavedGroups groups = world.groups.save();
    sections("groups", groups);
    const size_t listed = world.content.scenario.groups.size();
    const std::span<const uint32_t> outfitted = world.groups.outfitted();
    SavedPopulation population = world.population.save();
    for (SavedPopulation::Part& part : population.parts) {
        if (part.group >= listed) {
            part.group = static_cast<uint32_t>(
                listed + static_cast<size_t>(std::ranges::find(outfitted, part.group) - outfitted.begin()));
        }
    }
    sections("population", population);

    sections("terrain", world.ground->terrain);
    sections.transfer("costs", [&](Archive& archive) { world.ground->movers.transfer_costs(archive); });
    sections.transfer("tables", [&](Archive& archive) { world.ground->movers.transfer_tables(archive); });

    transfer_npcs(sections, world);
    SavedMinds minds = state.minds.save(world.repertoire.behaviours());
    sections("story", state.story);
    transfer_minds(sections, minds);
    sections("events", state.scene.events);
    world.host->check_memory();

    std::string bytes = save_signature.written();
    append_block(bytes, sections.bytes());
    return bytes;
}

Save::Save(std::string_view bytes) {
    const uint32_t format = save_signature.check(bytes);
    const std::optional<std::string_view> contents = take_block(bytes);
    if (!contents) {
        throw Unreadable("it is truncated");
    }
    require_end(bytes);
    sections_ = format == 1 ? format_1::migrate_save(*contents, journal_) : Sections(*contents);
    sections_("moment", now_.tick, now_.tick_rate, map_fingerprint_, has_no_map_);
    require_sense(now_.tick <= limits::ticks.most);
}

std::unique_ptr<World> Save::open(const Environment& environment, Recipe recipe, const Swaps& substitutes) {
    const bool has_first_rules = recipe.has_first_rules;
    sections_("recipe", recipe);
    recipe.has_first_rules = recipe.has_first_rules || has_first_rules;
    require_sense(recipe.npc_count <= sections_.size()); // each takes a byte at least
    recipe.swaps = combined(std::move(recipe.swaps), substitutes);
    if (recipe.file.empty() && !recipe.ground && !(recipe.parts.need_no_map() && has_no_map_)) {
        throw Unreadable("it was made on a game's own ground, which must be given again");
    }
    Content content(environment, recipe);
    content.read();
    if (content.errors.error_count() > 0) {
        return World::begin(std::move(content), environment.parallel_for); // which throws them, and any others
    }
    sections_("population", population_);
    std::unique_ptr<World> world = open_ground(std::move(content), environment.parallel_for);
    open_state(*world, substitutes);
    sections_.require_all_read();
    return world;
}

// The differences come first, so that each table is built once, on the ground as it is now.
std::unique_ptr<World> Save::open_ground(Content content, const ParallelFor& threads) {
    const auto ground = std::make_shared<Ground>(Terrain(content.scenario.map));
    if (ground->terrain.fingerprint() != map_fingerprint_ || content.scenario.map.is_absent != has_no_map_) {
        throw Unreadable("it was made on another map");
    }
    if (content.scenario.tick_rate != now_.tick_rate) {
        throw Unreadable("it was made at another tick rate");
    }
    Vocabulary names;
    sections_("names", names);
    auto world = std::make_unique<World>(std::move(content), ground, threads, names);
    world->state.scene.now.tick = now_.tick;
    SavedGroups groups;
    sections_("groups", groups);
    const std::vector<uint32_t> indices = world->groups.load(groups, population_);
    for (SavedPopulation::Part& part : population_.parts) {
        part.group = indices[part.group];
    }
    if (!journal_) {
        sections_("terrain", ground->terrain);
        sections_.transfer("costs", [&](Archive& archive) { ground->movers.transfer_costs(archive); });
    }
    Diagnostics diagnostics;
    world->set_up_ground({}, diagnostics);
    diagnostics.conclude(world->content.log);
    if (!journal_) {
        sections_.transfer("tables", [&](Archive& archive) { ground->movers.transfer_tables(archive); });
    }
    world->prepare_paths();
    if (journal_) {
        journal_(*ground);
    }
    return world;
}

void Save::open_state(World& world, const Swaps& substitutes) {
    for (BehaviourChoice& choice : population_.choices) {
        choice.name = swapped(choice.name, substitutes);
    }
    world.population.load(population_);
    transfer_npcs(sections_, world);
    sections_("events", world.state.scene.events);

    Diagnostics diagnostics;
    world.set_up_behaviours(diagnostics);
    const std::vector<const Role*> roles = world.population.roles_for(population_, diagnostics);
    diagnostics.conclude(world.content.log);

    SavedMinds minds;
    sections_("story", world.state.story);
    transfer_minds(sections_, minds);
    require_sense(minds.minds.size() == roles.size());
    load_idle_behaviours(world, minds);
    load_minds(world, minds, roles);
    world.namesakes.welcome_everyone();
}

} // namespace ebertan::core
