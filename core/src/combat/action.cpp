#include "combat/action.hpp"

#include <algorithm>
#include <cfloat>

namespace ebertan::core {
namespace {

// Sums the changes to one variable, so that two costs are afforded together or not at all.
std::vector<Change> with_ids(const std::vector<VariableChange>& definitions, Variables& variables) {
    std::vector<Change> changes;
    for (const VariableChange& definition : definitions) {
        const ebt_variable id = variables.declare(definition.variable);
        const auto same = std::find_if(changes.begin(), changes.end(),
                                       [&](const Change& change) { return change.variable == id; });
        if (same == changes.end()) {
            changes.push_back({id, definition.amount});
        } else {
            same->amount += definition.amount;
        }
    }
    return changes;
}

} // namespace

bool Status::is_harmful() const {
    return blocks != 0 || std::ranges::any_of(changes, [](const Change& change) { return change.amount < 0; });
}

Dose dose_of(const StatusDefinition& definition, Variables& variables) {
    return {std::make_shared<const Status>(
                Status{definition.name, definition.blocks, with_ids(definition.changes, variables)}),
            definition.seconds > 0 ? definition.seconds : FLT_MAX};
}

float amount_of(std::span<const Change> changes, ebt_variable variable) {
    const auto found = std::ranges::find(changes, variable, &Change::variable);
    return found == changes.end() ? 0 : found->amount;
}

Action::Action(const ActionDefinition& definition, NameTable& action_names, Scene& scene,
               const DosesByName& meanings)
    : id(action_names.add(definition.name)), name(&action_names[id]),
      ticks(scene.now.ticks_in(definition.seconds)), seconds(definition.seconds), range(definition.range),
      missile_speed(definition.missile_speed / static_cast<float>(scene.now.tick_rate)),
      success(definition.success), backfire(definition.backfire),
      costs(with_ids(definition.costs, scene.roster.variables)),
      on_caster(with_ids(definition.on_caster, scene.roster.variables)),
      on_target(with_ids(definition.on_target, scene.roster.variables)),
      on_backfire(with_ids(definition.on_backfire, scene.roster.variables)), stimuli(definition.stimuli),
      is_the_games(definition.is_the_games), is_interruptible(definition.is_interruptible),
      cooldown(definition.cooldown), area(definition.area) {
    for (const StatusDefinition& status : definition.statuses) {
        Dose dose = dose_of(status, scene.roster.variables);
        if (const auto meant = meanings.find(status.name); status.is_bare() && meant != meanings.end()) {
            dose.status = meant->second.status;
        }
        (status.is_on_caster ? caster_doses : target_doses).push_back(std::move(dose));
    }
}

ActionInfos::ActionInfos(std::span<const Action> listed) {
    for (const Action& action : listed) {
        std::vector<ebt_effect>& own = effects.emplace_back();
        const auto list = [&](const std::vector<Change>& changes, uint32_t kind, float sign) {
            for (const Change& change : changes) {
                own.push_back({sizeof(ebt_effect), kind, change.variable, sign * change.amount});
            }
        };
        list(action.costs, EBT_EFFECT_COST, -1);
        list(action.on_caster, EBT_EFFECT_ON_CASTER, 1);
        list(action.on_target, EBT_EFFECT_ON_TARGET, 1);
        list(action.on_backfire, EBT_EFFECT_BACKFIRE, 1);
        actions.push_back({
            .size = sizeof(ebt_action_info),
            .action = action.id,
            .seconds = action.seconds,
            .range = action.range,
            .success = action.success,
            .backfire = action.backfire,
            .effects = own.data(),
            .effect_count = static_cast<uint32_t>(own.size()),
            .effect_stride = sizeof(ebt_effect),
            .cooldown = action.cooldown,
            .radius = action.area.radius,
            .cone = action.area.cone,
            .hits = action.area.hits,
            .interruptible = action.is_interruptible ? 1U : 0U,
            .status_count = static_cast<uint32_t>(action.caster_doses.size() + action.target_doses.size()),
        });
    }
}

bool Action::is_attack() const {
    return std::any_of(on_target.begin(), on_target.end(), [](const Change& change) {
        return change.variable == hp_variable && change.amount < 0;
    });
}

bool Action::hinders() const {
    return std::ranges::any_of(target_doses, [](const Dose& dose) { return dose.status->is_harmful(); });
}

bool Action::affordable(const float* variables) const {
    return std::all_of(costs.begin(), costs.end(),
                       [&](const Change& cost) { return variables[cost.variable] >= cost.amount; });
}

const Action* ActionSet::find(ebt_action id) const {
    const auto found =
        std::find_if(actions.begin(), actions.end(), [&](const Action& action) { return action.id == id; });
    return found == actions.end() ? nullptr : &*found;
}

std::vector<std::string> ActionSet::names() const {
    std::vector<std::string> names;
    names.reserve(actions.size());
    for (const Action& action : actions) {
        names.push_back(action.name->text);
    }
    return names;
}

} // namespace ebertan::core
