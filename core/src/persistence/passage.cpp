#include "persistence/passage.hpp"

#include "foundation/state_of.hpp"

#include <algorithm>

namespace ebertan::core {

void transfer_npcs(Sections& sections, World& world) {
    State& state = world.state;
    sections.transfer("positions", [&](Archive& archive) {
        state.scene.roster.transfer_positions(archive, world.population.size());
    });
    sections.transfer("bodies", [&](Archive& archive) { world.population.transfer_bodies(archive); });
    sections.transfer("news", [&](Archive& archive) {
        for (News& news : state.scene.roster.news) {
            archive(news.happened, news.hit_by);
        }
    });
    sections("walkers", state.walkers);
    sections("steering", state.steering);
    sections("tasks", state.tasks);
    sections("perception", state.perception);
    sections("detail", state.detail);
    sections("post", state.post);
    sections("combat", state.combat);
    if (sections.includes("abilities", state.combat.has_aftermath())) {
        sections.transfer("abilities", [&](Archive& archive) { state.combat.transfer_aftermath(archive); });
    }
    if (sections.includes("objects", state.claims.is_in_use())) {
        sections("objects", state.claims);
    }
    if (sections.includes("places", state.places.is_in_use())) {
        sections("places", state.places);
    }
    sections("task giver", world.task_giver);
    if (sections.includes("awareness", state.perception.awareness.is_in_use())) {
        sections("awareness", state.perception.awareness);
    }
    if (sections.includes("squads", state.squads.is_in_use())) {
        sections("squads", state.squads);
    }
    world.population.enlist_anew();
}

void load_idle_behaviours(World& world, const SavedMinds& saved) {
    const std::vector<std::shared_ptr<Behaviour>>& behaviours = world.repertoire.behaviours();
    for (const SavedMinds::Idle& idle : saved.idle) {
        const auto listed = std::ranges::find(
            behaviours, idle.asked_as, [](const auto& behaviour) { return behaviour->identity().asked_as; });
        Diagnostics passed_over;
        if (const std::optional<uint32_t> index =
                listed != behaviours.end() ? static_cast<uint32_t>(listed - behaviours.begin())
                                           : world.repertoire.behaviour_asked_as(idle.asked_as, passed_over)) {
            world.state.minds.load(idle, *index, *behaviours[*index]);
        }
    }
}

void load_minds(World& world, const SavedMinds& saved, std::span<const Role* const> roles) {
    State& state = world.state;
    require_sense(saved.minds.size() <= roles.size());

    // Starting a behaviour uses up what an NPC is told only once.
    const std::vector<News> news = state.scene.roster.news;
    const StateOf<Perception> perception = state.perception.state();
    const StateOf<Combat> combat = state.combat.state();
    world.ground->movers.catch_up();
    state.minds.load(saved, roles, world.content.log);
    state.scene.roster.news = news;
    state.perception.state() = perception;
    state.combat.state() = combat;

    Diagnostics diagnostics;
    for (NpcIndex npc = 0; npc < roles.size() && diagnostics.error_count() == 0; ++npc) {
        world.roles.introduce(npc, world.population.group_of(npc).source, diagnostics);
    }
    diagnostics.conclude(world.content.log);
    world.host->check_memory();
}

} // namespace ebertan::core
