#include "simulation/inputs.hpp"

#include "definitions/tags.hpp"
#include "foundation/archive.hpp"
#include "foundation/spelling.hpp"
#include "foundation/values.hpp"
#include "services/director.hpp"
#include "services/request_check.hpp"

#include <fmt/format.h>

namespace ebertan::core {
namespace {

template <class Items, class NameOf>
uint32_t index_of_name(const Items& items, NameOf name_of, const char* what, std::string_view name) {
    std::vector<std::string> names;
    for (uint32_t index = 0; index < items.size(); ++index) {
        const std::string& known = std::invoke(name_of, items[index]);
        if (equal_ignoring_case(known, name)) {
            return index;
        }
        if (!known.empty()) {
            names.push_back(known);
        }
    }
    throw Nonsensical(unknown_name(what, name, names));
}

void check_choice(const BehaviourChoice& behaviour) {
    for (const auto& [name, text] : behaviour.parameters) {
        if (text.size() > limits::text.most) {
            throw Nonsensical(fmt::format(R"(the parameter "{}" has {})", name, limits::text.cause()));
        }
    }
    if (!behaviour.has_sound_interval()) {
        throw Nonsensical(fmt::format("every is {}; the most is {}", behaviour.every, UINT16_MAX));
    }
}

float checked_amount(float amount, const char* name) {
    if (!std::isfinite(amount) || amount < 0) {
        throw Nonsensical(fmt::format("{} is {}; it must be finite, and 0 or more", name, amount));
    }
    return amount;
}

ObjectDefinition checked_object(const input::AddObject& given) {
    ObjectDefinition object{.name = given.name, .cell = given.cell, .spot = {.point = given.position}};
    try {
        object.tags = parse_tags(given.tags);
    } catch (const BadValue& fault) {
        throw Nonsensical(std::string("tags ") + fault.what());
    }
    if (object.tags.empty() && given.slots != 0) {
        throw Nonsensical("slots needs tags, as NPCs claim an object by its tag");
    }
    if (checked_amount(given.radius, "radius") > largest_arrival_radius) {
        throw Nonsensical(fmt::format("radius is {}; the most is {}", given.radius, largest_arrival_radius));
    }
    object.slots = object.tags.empty() ? 0 : std::max(given.slots, 1U);
    object.radius = given.radius == 0 ? usual_arrival_radius : given.radius;
    return object;
}

SquadRules checked_rules(SquadRules rules, const input::ChangeSquad& given) {
    const FormationChange shape =
        checked_formation(given.formation.value_or(static_cast<uint32_t>(rules.formation)),
                          given.spacing == 0 ? rules.spacing : given.spacing);
    rules.formation = static_cast<Formation>(shape.formation);
    rules.spacing = shape.spacing;
    rules.tokens = given.tokens.value_or(rules.tokens);
    if (rules.tokens > SquadRules::most_tokens) {
        throw Nonsensical(fmt::format("tokens is {}; the most is {}", rules.tokens, SquadRules::most_tokens));
    }
    if (checked_amount(given.token_seconds, "token_seconds") > SquadRules::longest_turn) {
        throw Nonsensical(
            fmt::format("token_seconds is {}; the most is {}", given.token_seconds, SquadRules::longest_turn));
    }
    rules.token_seconds = given.token_seconds == 0 ? rules.token_seconds : given.token_seconds;
    return rules;
}

// Whom an input is about, or 0.
struct Concerned {
    ebt_npc operator()(const auto& given) const {
        if constexpr (requires { given.npc; }) {
            return given.npc;
        } else if constexpr (requires { given.victim; }) {
            return given.victim;
        }
        return 0;
    }
};

struct Applier {
    World& world;
    uint32_t& result;
    State& state = world.state;
    Roster& roster = state.scene.roster;

    void operator()(const Newcomer& newcomer) const {
        check_choice(newcomer.behaviour);
        result = world.population.add(newcomer);
        world.namesakes.welcome(index_in(result));
        world.dispatcher.dispatch();
    }

    void operator()(const input::Remove& given) const {
        world.population.remove(checked_npc(roster, given.npc));
    }

    void operator()(const input::SetBehaviour& given) const {
        check_choice(given.behaviour);
        world.ground->movers.catch_up();
        world.population.set_behaviour(checked_npc(roster, given.npc), given.behaviour);
        world.dispatcher.dispatch();
    }

    void operator()(const input::Suspend& given) const {
        world.roles.suspend(checked_npc(roster, given.npc), given.suspended);
    }

    void operator()(const input::Move& given) const {
        state.bodies.move(checked_npc(roster, given.npc), given.position, given.heading);
    }

    void operator()(const input::Cast& given) const {
        const NpcIndex npc = checked_living(roster, given.npc);
        const Action& action = action_named(state.combat, npc, given.action);
        if (given.target != 0) {
            checked_npc(roster, given.target);
        }
        result = state.combat.order(npc, action, given.target);
    }

    void operator()(const input::Hit& given) const {
        const NpcIndex struck = given.npc == 0 ? nobody : checked_npc(roster, given.npc);
        state.combat.missiles.land(given.missile, struck, state.combat.harm);
        state.combat.settle_effects();
    }

    void operator()(const input::GiveTask& given) const {
        world.director.give_task(given.npc, &given.task->record, given.how);
    }
    void operator()(const input::CancelTasks& given) const { world.director.cancel_tasks(given.npc); }

    void operator()(const input::SetVariable& given) const {
        world.director.set_variable(given.npc, variable_named(roster.variables, given.name), given.value);
    }

    void operator()(Message& message) const { world.director.send(message.with_texts()); }

    void operator()(Stimulus& stimulus) const { world.director.stimulate(stimulus.with_texts()); }

    void operator()(const input::Raise& given) const {
        world.director.raise(given.object.c_str(), given.event.c_str(), given.npc);
    }

    void operator()(const MapEdit& edit) const {
        require_map(world);
        if (!state.scene.terrain.allows(edit)) {
            throw Nonsensical("the edit does not fit the map");
        }
        world.ground->edit(edit);
        if (edit.height) {
            roster.follow_the_ground(edit.area);
        }
    }

    void operator()(const input::SetCost& given) const {
        if (!is_terrain_cost(given.cost)) {
            throw Nonsensical(fmt::format("cost is {}; it must be from {} to {}, or infinite", given.cost,
                                          lowest_terrain_cost, highest_terrain_cost));
        }
        world.ground->movers.set_cost(mover_named(world, given.mover), kind_named(world, given.kind),
                                      given.cost);
    }

    void operator()(const input::PreparePaths& given) const {
        const PathAlgorithm algorithm = algorithm_of(given.algorithm);
        world.ground->movers.use(mover_named(world, given.mover)).prepare(algorithm, world.threads);
    }

    void operator()(const input::SetGameMoves& given) const {
        state.bodies.set_carried(checked_npc(roster, given.npc), given.game_moves);
    }

    void operator()(const input::Bodies& given) const {
        state.bodies.report(given.first, given.count, given.stride);
    }

    void operator()(const input::Routes& given) const {
        if (!world.content.scenario.game.routes) {
            throw Nonsensical("this world finds its own routes; see game_routes");
        }
        for (const auto& [request, points] : given.by_request) {
            if (!state.places.take_route(request, points)) {
                state.bodies.report_route(request, points);
            }
        }
    }

    void operator()(const input::Hurt& given) const {
        const NpcIndex victim = checked_npc(roster, given.victim);
        const float amount = checked_amount(given.amount, "amount");

        if (roster[victim].alive) {
            state.combat.harm.change_hp(victim, -amount,
                                        roster.find(given.attacker) == nobody ? 0 : given.attacker);
            world.bury_the_dead();
        }
    }

    void operator()(const input::Heal& given) const {
        state.combat.harm.change_hp(checked_npc(roster, given.npc), checked_amount(given.amount, "amount"), 0);
    }

    void operator()(const input::Revive& given) const {
        const NpcIndex npc = checked_npc(roster, given.npc);
        world.population.revive(npc, checked_amount(given.hp, "hp"));
        world.task_giver.welcome_back(given.npc);
        world.ground->movers.catch_up();
        state.minds.start({&npc, 1});
        world.dispatcher.dispatch();
    }

    void operator()(const input::AddObject& given) const {
        if (!state.objects.index_of(given.name) && state.story.speaks_of(given.name)) {
            throw Nonsensical(fmt::format(R"(the story already uses "{}" as the name of an NPC)", given.name));
        }
        state.claims.add_object(checked_object(given));
    }

    void operator()(const input::MoveObject& given) const {
        state.claims.move_object(given.name, given.position);
    }

    void operator()(const input::RemoveObject& given) const {
        if (state.objects.index_of(given.name) && state.story.speaks_of(given.name)) {
            throw Nonsensical(
                fmt::format(R"(the story names the object "{}", so it cannot be removed)", given.name));
        }
        state.claims.remove_object(given.name);
    }

    void operator()(const input::Claim& given) const {
        state.claims.give(given.object.empty() ? checked_npc(roster, given.npc)
                                               : checked_living(roster, given.npc),
                          given.object);
    }

    void operator()(const input::SetSquad& given) const {
        state.squads.join(checked_npc(roster, given.npc), given.squad);
    }

    void operator()(const input::ChangeSquad& given) const {
        Squad& squad = state.squads.named(given.squad);
        const SquadRules rules = checked_rules(squad.rules, given);
        if (given.leader != 0) {
            const NpcIndex leader = checked_living(roster, given.leader);
            if (std::ranges::count(squad.members, given.leader) == 0) {
                throw Nonsensical(
                    fmt::format(R"({} is not in the squad "{}")", roster.name(leader), given.squad));
            }
            state.squads.promote(leader);
        }
        squad.rules = rules;
    }

    void operator()(input::WriteBoard& given) const {
        state.squads.write(given.squad, given.side, given.written);
    }

    void operator()(const input::AskPlace& given) const {
        const NpcIndex npc = checked_living(roster, given.npc);
        PlaceQuestion question = given.question;
        world.queries.complete(question);
        state.places.ask(npc, std::move(question));
    }

    void operator()(const input::Interrupt& given) const {
        state.combat.interrupt(checked_npc(roster, given.npc));
    }

    void operator()(const input::GiveStatus& given) const {
        world.director.give_status(given.npc, given.status.c_str(), given.seconds, given.by);
    }

    void operator()(const input::ClearStatus& given) const {
        world.director.clear_status(given.npc, given.name());
    }

    void operator()(const input::Strike& given) const {
        const NpcIndex victim = checked_npc(roster, given.victim);
        const NpcIndex attacker = checked_npc(roster, given.attacker);
        const Action& action = action_named(state.combat, attacker, given.action);
        if (roster[victim].alive) {
            const Mind& mind = state.minds[attacker];
            Harm& harm = state.combat.harm;
            harm.strike(action, harm.force_of(attacker, mind.is_driven() ? mind.intent : first_intent(0)),
                        victim);
            world.bury_the_dead();
        }
    }
};

} // namespace

uint32_t apply_input(World& world, Input& input) {
    uint32_t result = 0;
    std::visit(Applier{world, result}, input);
    Roster& roster = world.state.scene.roster;
    if (const NpcIndex npc = roster.find(std::visit(Concerned(), input)); npc != nobody) {
        roster.wake(npc);
    }
    return result;
}

void input::Bodies::transfer(Archive& archive) {
    if (!archive.reading()) {
        constexpr size_t most_each = 5 + 4 * sizeof(float);
        archive.pack(archive.count(count) * most_each, [&](Packer& packer) {
            for (uint32_t index = 0; index < count; ++index) {
                const ebt_body body = *EBT_AT(const ebt_body, first, stride, index);
                packer.whole(body.npc);
                for (const float number : {body.position.x, body.position.y, body.position.z, body.heading}) {
                    packer.real(number);
                }
            }
        });
        return;
    }
    archive.each(read, [&](ebt_body& body) { archive(body.npc, body.position, body.heading); });
    *this = {read.data(), static_cast<uint32_t>(read.size()), sizeof(ebt_body), std::move(read)};
}

void transfer_input(Archive& archive, Input& input) {
    archive.composing([&] { archive(input); });
}

void require_map(const World& world) {
    if (!world.state.scene.space.has_map()) {
        throw Nonsensical("this world has no map");
    }
}

const Action& action_named(const Combat& combat, NpcIndex npc, std::string_view name) {
    const ActionSet& actions = combat.actions(npc);
    const Action* action = actions.find(combat.action_names.find(name));
    if (action == nullptr) {
        throw Nonsensical(unknown_name("action", name, actions.names()));
    }
    return *action;
}

uint32_t mover_named(const World& world, std::string_view name) {
    require_map(world);
    const std::span<const uint32_t> enlisted = world.ground->movers.enlisted();
    const auto name_of = [&](uint32_t mover) -> const std::string& {
        return world.content.scenario.movers[mover].name;
    };
    return enlisted[index_of_name(enlisted, name_of, "mover", name)];
}

TerrainKind kind_named(const World& world, std::string_view name) {
    return static_cast<TerrainKind>(
        index_of_name(world.ground->terrain.kinds(), &TerrainKindDefinition::name, "terrain kind", name));
}

PathAlgorithm algorithm_of(uint32_t algorithm) {
    static_assert(static_cast<uint32_t>(PathAlgorithm::Greedy) == EBT_PATH_GREEDY);
    if (algorithm > EBT_PATH_GREEDY) {
        throw Nonsensical(fmt::format("the algorithm {} is not one of EBT_PATH_*", algorithm));
    }
    return static_cast<PathAlgorithm>(algorithm);
}

} // namespace ebertan::core
