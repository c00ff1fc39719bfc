#include "persistence/reload.hpp"

#include "persistence/passage.hpp"
#include "persistence/revision.hpp"

#include <algorithm>

#include <fmt/core.h>

namespace ebertan::core {
namespace {

template <class Item>
bool starts_with(const std::vector<Item>& items, const std::vector<Item>& start) {
    return items.size() >= start.size() && std::equal(start.begin(), start.end(), items.begin());
}

// From one object's `transfer` to another's.
void pass_over(const std::function<void(Archive&)>& write, const std::function<void(Archive&)>& read) {
    Archive writer;
    write(writer);
    Archive reader(writer.written());
    read(reader);
}

// The making of a world's successor. Until `finish`, the earlier one can go on.
class Succession {
public:
    Succession(World& earlier, Content& content)
        : earlier_(earlier), is_read_anew_(content.has_map()),
          revision_(earlier, content.scenario, is_read_anew_) {
        earlier.ground->copy_to(ground_before_);
        if (is_read_anew_) {
            lay_terrain(content.scenario);
        }
    }

    void prepare(Content content) {
        Sections sections;
        transfer_npcs(sections, earlier_);
        sections("story", earlier_.state.story);
        sections.start_reading();
        earlier_.state.scene.roster.leave_the_ground();

        make_world(std::move(content));
        World& world = *world_;
        const SavedPopulation population = revision_.regrouped(world);
        world.population.load(population);
        transfer_npcs(sections, world);
        world.state.scene.events.take_over(earlier_.state.scene.events);
        revision_.revise_bodies(world);

        Diagnostics diagnostics;
        world.set_up_behaviours(diagnostics);
        std::vector<const Role*> roles = world.population.roles_for(population, diagnostics);
        diagnostics.conclude(world.content.log);
        sections.transfer("story", [&](Archive& archive) { world.state.story.transfer(archive, true); });
        revision_.revise_tasks(world);
        pass_minds_over(roles);
    }

    void give_up() {
        world_.reset();
        earlier_.take_charge();
        earlier_.ground->movers.define(earlier_.content.scenario.movers);
        earlier_.ground->restore(ground_before_);
        earlier_.state.scene.roster.take_the_ground();
        earlier_.roles.release_unused();
    }

    // Only now does anything happen to an instance that both worlds share.
    void finish(std::unique_ptr<World>& place) {
        const std::unique_ptr<World> earlier = std::exchange(place, std::move(world_));
        World& world = *place;
        world.repertoire.end_bequest();
        if (terrain_ && world.ground == earlier->ground) {
            world.ground->terrain.take_map_of(*terrain_);
        }
        for (const auto& [behaviour, seat] : leaving_) {
            behaviour->remove(seat);
        }
        for (const auto& [npc, role] : joining_) {
            world.state.walkers.stand(npc);
            world.roles.give(npc, role, world.population.group_of(npc).source);
        }
        world.dispatcher.dispatch();
        world.state.minds.times_states = earlier->state.minds.times_states;
        if (world.content.fingerprints() != earlier->content.fingerprints()) {
            world.forgive();
        }
    }

private:
    // The new map, with what play has changed.
    void lay_terrain(const ScenarioDefinition& scenario) {
        const Scene& scene = earlier_.state.scene;
        Terrain& terrain = terrain_.emplace(scenario.map);
        if (scenario.tick_rate != scene.now.tick_rate) {
            throw InputError(scenario.source, "the tick rate cannot change while the world runs");
        }
        if (!terrain.grid().contains_all(scene.terrain.grid().whole())) {
            throw InputError(scenario.map.source, "the map cannot shrink while the world runs");
        }
        pass_over([&](Archive& archive) { archive(earlier_.ground->terrain); },
                  [&](Archive& archive) { archive(terrain); });
        for (NpcIndex npc = 0; npc < scene.roster.size(); ++npc) {
            if (const Cell cell = scene.roster[npc].cell;
                scene.roster[npc].present && !terrain.has_ground(cell)) {
                throw InputError(scenario.map.source, fmt::format("there would be no ground under {}, at {},{}",
                                                                  scene.roster.name(npc), cell.x, cell.z));
            }
        }
    }

    // Whether its tables can be repaired, and need not be built again.
    [[nodiscard]] bool keeps_the_ground(const Content& content) const {
        const Terrain& before = earlier_.ground->terrain;
        const Terrain& now = terrain_ ? *terrain_ : before;
        return now.grid() == before.grid() && now.cell_size() == before.cell_size() &&
               now.kinds() == before.kinds() &&
               starts_with(content.scenario.movers, earlier_.content.scenario.movers) &&
               earlier_.repertoire.has_the_hooks_of(content);
    }

    void make_world(Content content) {
        const ScenarioDefinition& before = earlier_.content.scenario;
        std::vector<Outfit> outfits;
        for (const uint32_t group : earlier_.groups.outfitted()) {
            content.group_for(outfits.emplace_back(earlier_.groups[group].outfit.value_or(Outfit())), 0, {},
                              [](const GroupDefinition& /*group*/) {});
        }
        // Any plugin may have looked these up, and kept what it found.
        const bool keeps_plugins = content.scenario.scripts == before.scripts &&
                                   content.scenario.objects == before.objects &&
                                   starts_with(content.scenario.action_sets, before.action_sets);
        const bool keeps_ground = keeps_the_ground(content);
        const auto ground =
            keeps_ground ? earlier_.ground
                         : std::make_shared<Ground>(terrain_ ? *std::move(terrain_) : earlier_.ground->terrain);

        world_ = std::make_unique<World>(std::move(content), ground, earlier_.threads, earlier_.vocabulary(),
                                         keeps_plugins ? earlier_.host : nullptr);
        World& world = *world_;
        world.state.scene.now.tick = earlier_.state.scene.now.tick;
        for (const Outfit& outfit : outfits) {
            world.groups.group_for(outfit);
        }
        Repertoire::Bequest bequest;
        if (keeps_plugins) {
            world.state.combat.take_infos_of(earlier_.state.combat);
            bequest = {&earlier_.repertoire, revision_.keeps_the_npcs(),
                       revision_.outdated_behaviours(world.content.scenario)};
        }
        set_up_ground(std::move(bequest));
    }

    void set_up_ground(Repertoire::Bequest bequest) {
        Ground& before = *earlier_.ground;
        Ground& ground = *world_->ground;
        const auto pass_movers_over = [&](void (Movers::*transfer)(Archive&)) {
            pass_over([&](Archive& archive) { (before.movers.*transfer)(archive); },
                      [&](Archive& archive) { (ground.movers.*transfer)(archive); });
        };
        if (&ground != &before) {
            pass_movers_over(&Movers::transfer_costs);
        }
        Diagnostics diagnostics;
        world_->set_up_ground(std::move(bequest), diagnostics);
        diagnostics.conclude(world_->content.log);
        if (&ground == &before && terrain_) {
            ground.terrain.resemble(*terrain_, [&](const Area& area) { ground.movers.refresh(area); });
        } else if (&ground != &before && ground.terrain.grid() == before.terrain.grid()) {
            pass_movers_over(&Movers::transfer_tables);
        }
        world_->prepare_paths();
    }

    // Those who begin afresh get their roles at the finish.
    void pass_minds_over(std::vector<const Role*>& roles) {
        World& world = *world_;
        std::unordered_set<const Behaviour*> running_on;
        for (const std::shared_ptr<Behaviour>& behaviour : world.repertoire.behaviours()) {
            running_on.insert(behaviour.get());
        }
        const std::span<const Mind> minds = earlier_.state.minds.all();
        for (NpcIndex npc = 0; npc < roles.size(); ++npc) {
            const Role* before = npc < minds.size() ? minds[npc].role : nullptr;
            const Role* now = roles[npc];
            const bool shares_either =
                (before != nullptr && running_on.contains(before->behaviour)) ||
                (now != nullptr && std::ranges::count(earlier_.repertoire.behaviours(), now->behaviour,
                                                      &std::shared_ptr<Behaviour>::get) > 0);
            if (before != nullptr && now != nullptr && !revision_.starts_afresh(npc) &&
                before->name == now->name && (before->behaviour == now->behaviour || !shares_either)) {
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
    bool is_read_anew_;
    Revision revision_;
    Ground::State ground_before_;
    std::optional<Terrain> terrain_; // if the map has been read anew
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
