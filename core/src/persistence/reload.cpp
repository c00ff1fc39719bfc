#include "persistence/reload.hpp"

#include "persistence/passage.hpp"
#include "persistence/regrounding.hpp"
#include "persistence/revision.hpp"

#include <algorithm>

namespace ebertan::core {
namespace {

// The making of a world's successor. Until `finish`, the earlier one can go on.
class Succession {
public:
    Succession(World& earlier, const Content& content)
        : earlier_(earlier), revision_(earlier, content.scenario, content.has_map()),
          regrounding_(earlier, content) {}

    void prepare(Content content) {
        Sections sections;
        transfer_npcs(sections, earlier_);
        sections("story", earlier_.state.story);
        sections.start_reading();
        earlier_.state.scene.roster.leave_the_ground();

        make_world(std::move(content));
        World& world = *world_;
        const SavedPopulation population = revision_.regrouped(world, {outfits_.begin(), outfits_.end()});
        world.population.load(population);
        transfer_npcs(sections, world);
        world.state.scene.events.take_over(earlier_.state.scene.events);
        revision_.revise_bodies(world);

        Diagnostics diagnostics;
        world.queries.read_as(earlier_.queries, diagnostics);
        world.state.claims.check_room(diagnostics);
        world.set_up_behaviours(diagnostics);
        std::vector<const Role*> roles = world.population.roles_for(population, diagnostics);
        diagnostics.conclude(world.content.log);
        sections.transfer("story", [&](Archive& archive) { world.state.story.transfer(archive, true); });
        revision_.revise_tasks(world);
        revision_.revise_goals(world);
        pass_minds_over(roles);
    }

    void give_up() {
        if (world_ && world_->host == earlier_.host) {
            earlier_.learn(world_->vocabulary()); // as a plugin that goes on may have kept their ids
        }
        world_.reset();
        earlier_.take_charge();
        regrounding_.undo();
        earlier_.state.scene.roster.take_the_ground();
        earlier_.roles.release_unused();
    }

    // Only now does anything happen to an instance that both worlds share.
    void finish(std::unique_ptr<World>& place) {
        const std::unique_ptr<World> earlier = std::exchange(place, std::move(world_));
        World& world = *place;
        world.repertoire.end_bequest();
        regrounding_.finish();
        for (const auto& [behaviour, seat] : leaving_) {
            behaviour->remove(seat);
        }
        for (const auto& [npc, role] : joining_) {
            world.state.walkers.stand(npc);
            world.state.steering.forget(npc);
            world.state.claims.forget(npc);
            world.roles.give(npc, role, world.population.group_of(npc).source);
        }
        world.namesakes.welcome_everyone();
        world.dispatcher.dispatch();
        world.state.minds.times_states = earlier->state.minds.times_states;
        world.state.minds.keeps_notes = earlier->state.minds.keeps_notes;
        if (world.content.fingerprints() != earlier->content.fingerprints()) {
            world.forgive();
        }
    }

private:
    // The files of one that nobody has any more may be gone.
    void read_outfits(Content& content) {
        const Roster& roster = earlier_.state.scene.roster;
        std::vector<bool> is_worn(earlier_.groups.size());
        for (NpcIndex npc = 0; npc < roster.size(); ++npc) {
            if (roster[npc].present) {
                is_worn[earlier_.population.group_index_of(npc)] = true;
            }
        }
        for (const uint32_t group : earlier_.groups.outfitted()) {
            const Outfit outfit = earlier_.groups[group].outfit.value_or(Outfit());
            try {
                content.group_for(outfit, 0, {}, [](const GroupDefinition& /*group*/) {});
                outfits_.push_back(outfit);
            } catch (const InputError&) {
                if (is_worn[group]) {
                    throw;
                }
            }
        }
    }

    void make_world(Content content) {
        const ScenarioDefinition& before = earlier_.content.scenario;
        read_outfits(content);
        // Any plugin may have looked these up, and kept what it found.
        const bool keeps_plugins =
            content.scenario.scripts == before.scripts && content.scenario.objects == before.objects &&
            before.known_names.are_all_among(content.scenario.known_names) &&
            std::ranges::mismatch(before.action_sets, content.scenario.action_sets).in1 ==
                before.action_sets.end();
        const std::shared_ptr<Ground> ground = regrounding_.ground_for(content);
        world_ = std::make_unique<World>(std::move(content), ground, earlier_.threads, earlier_.vocabulary(),
                                         keeps_plugins ? earlier_.host : nullptr);
        World& world = *world_;
        world.state.scene.now.tick = earlier_.state.scene.now.tick;
        for (const Outfit& outfit : outfits_) {
            world.groups.group_for(outfit);
        }
        regrounding_.pass_costs_over(*ground);
        Repertoire::Bequest bequest;
        if (keeps_plugins) {
            world.state.combat.take_infos_of(earlier_.state.combat);
            bequest = {&earlier_.repertoire, revision_.keeps_the_npcs(),
                       revision_.outdated_behaviours(world.content.scenario)};
        }
        Diagnostics diagnostics;
        world.set_up_ground(std::move(bequest), diagnostics);
        diagnostics.conclude(world.content.log);
        regrounding_.pass_tables_over(*ground);
        world.prepare_paths();
    }

    // Those who begin afresh get their roles at the finish.
    void pass_minds_over(std::vector<const Role*>& roles) {
        World& world = *world_;
        std::unordered_set<const Behaviour*> running_on;
        for (const std::shared_ptr<Behaviour>& behaviour : world.repertoire.behaviours()) {
            running_on.insert(behaviour.get());
        }
        std::erase_if(running_on, [&](const Behaviour* behaviour) {
            return std::ranges::count(earlier_.repertoire.behaviours(), behaviour,
                                      &std::shared_ptr<Behaviour>::get) == 0;
        });
        // In the same instance, or from one that ends to its successor.
        const auto goes_on = [&](const Role& before, const Role& now) {
            return before.name == now.name &&
                   (before.behaviour == now.behaviour ||
                    (!running_on.contains(before.behaviour) && !running_on.contains(now.behaviour)));
        };
        const std::span<const Mind> minds = earlier_.state.minds.all();
        for (NpcIndex npc = 0; npc < roles.size(); ++npc) {
            const Role* before = npc < minds.size() ? minds[npc].role : nullptr;
            const Role* now = roles[npc];
            if (before != nullptr && now != nullptr && !revision_.starts_afresh(npc) &&
                goes_on(*before, *now)) {
                continue;
            }
            if (before != nullptr && minds[npc].running && running_on.contains(before->behaviour)) {
                leaving_.emplace_back(before->behaviour, minds[npc].seat());
            }
            if (now != nullptr) {
                joining_.emplace_back(npc, std::exchange(roles[npc], nullptr));
            }
        }
        earlier_.take_charge();
        const SavedMinds saved = earlier_.state.minds.save(earlier_.repertoire.behaviours(), running_on);
        world.take_charge();
        load_idle_behaviours(world, saved);
        load_minds(world, saved, roles);
    }

    World& earlier_;
    Revision revision_;
    Regrounding regrounding_;
    std::vector<Outfit> outfits_;
    std::unique_ptr<World> world_;
    std::vector<std::pair<Behaviour*, Seat>> leaving_;
    std::vector<std::pair<NpcIndex, const Role*>> joining_;
};

} // namespace

void reload(std::unique_ptr<World>& world, Content content) {
    const Content& before = world->content;
    content.read_what_changed(before);
    content.errors.throw_if_failed();
    if (content.written_seed != before.written_seed && before.scenario.seed == before.written_seed) {
        content.recipe.seed = content.scenario.seed = content.written_seed;
    }
    if (content.scenario.tick_rate != before.scenario.tick_rate) {
        throw InputError(content.scenario.source, "the tick rate cannot change while the world runs");
    }
    Succession succession(*world, content);
    try {
        succession.prepare(std::move(content));
    } catch (...) {
        succession.give_up();
        throw;
    }
    succession.finish(world);
}

} // namespace ebertan::core
