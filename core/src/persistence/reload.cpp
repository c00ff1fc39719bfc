#include "persistence/reload.hpp"

#include "persistence/passage.hpp"
#include "persistence/revision.hpp"

#include <algorithm>

#include <fmt/core.h>

namespace ebertan::core {
namespace {

template <class Item, class Part = std::identity>
bool starts_with(const std::vector<Item>& items, const std::vector<Item>& start, Part part = {}) {
    return std::ranges::mismatch(items, start, {}, part, part).in2 == start.end();
}

TerrainKindDefinition without_colour(TerrainKindDefinition kind) {
    kind.colour.reset();
    return kind;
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
        const SavedPopulation population = revision_.regrouped(world, {outfits_.begin(), outfits_.end()});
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
        revision_.revise_goals(world);
        pass_minds_over(roles);
    }

    void give_up() {
        if (world_ && world_->host == earlier_.host) {
            earlier_.learn(world_->vocabulary()); // as a plugin that goes on may have kept their ids
        }
        world_.reset();
        for (auto& [mover, edition] : replaced_movers_) {
            earlier_.ground->movers.exchange(mover, edition);
        }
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
               std::ranges::equal(now.kinds(), before.kinds(), {}, without_colour, without_colour) &&
               starts_with(content.scenario.movers, earlier_.content.scenario.movers, &MoverDefinition::name) &&
               earlier_.repertoire.has_the_hooks_of(content);
    }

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

    void replace_edited_movers(const ScenarioDefinition& scenario) {
        const std::vector<MoverDefinition>& before = earlier_.content.scenario.movers;
        for (uint32_t mover = 0; mover < before.size(); ++mover) {
            if (scenario.movers[mover] != before[mover]) {
                earlier_.ground->movers.exchange(mover, replaced_movers_[mover] = {scenario.movers[mover]});
            }
        }
    }

    void make_world(Content content) {
        const ScenarioDefinition& before = earlier_.content.scenario;
        read_outfits(content);
        // Any plugin may have looked these up, and kept what it found.
        const bool keeps_plugins = content.scenario.scripts == before.scripts &&
                                   content.scenario.objects == before.objects &&
                                   starts_with(content.scenario.action_sets, before.action_sets);
        const bool keeps_ground = keeps_the_ground(content);
        if (keeps_ground) {
            replace_edited_movers(content.scenario);
        }
        const auto ground =

            keeps_ground ? earlier_.ground
                         : std::make_shared<Ground>(terrain_ ? *std::move(terrain_) : earlier_.ground->terrain);

        world_ = std::make_unique<World>(std::move(content), ground, earlier_.threads, earlier_.vocabulary(),
                                         keeps_plugins ? earlier_.host : nullptr);
        World& world = *world_;
        world.state.scene.now.tick = earlier_.state.scene.now.tick;
        for (const Outfit& outfit : outfits_) {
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
        for (const auto& [mover, edition] : replaced_movers_) {
            if (edition.paths) {
                pass_over([&paths = *edition.paths](Archive& archive) { archive(paths); },
                          [&paths = ground.movers.use(mover)](Archive& archive) { archive(paths); });
            }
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
    bool is_read_anew_;
    Revision revision_;
    Ground::State ground_before_;
    std::optional<Terrain> terrain_; // if the map has been read anew
    std::vector<Outfit> outfits_;
    std::map<uint32_t, Movers::Edition> replaced_movers_; // on ground that is kept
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
