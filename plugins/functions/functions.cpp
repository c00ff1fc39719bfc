// The basic named functions, for state files and machines to be written from.
#include "functions/basics.hpp"
#include "functions/groups.hpp"
#include "functions/named_ids.hpp"

#include <ebertan/plugin.hpp>

namespace {

namespace basics = ebertan::basics;
using ebertan::Director;
using ebertan::Npc;
using ebertan::functions::action_named;
using ebertan::functions::variable_named;

template <auto function>
auto with_variable(Npc npc, const char* name) {
    return function(npc, {variable_named(npc.host(), name)});
}

template <auto function>
auto with_action(Npc npc, const char* name) {
    return function(npc, {action_named(npc.host(), name)});
}

template <auto function, class Result, class... Arguments, class... Names>
const ebt_function* described(Result (* /*signature*/)(Npc, Arguments...), Names... names) {
    if constexpr ((std::is_same_v<Arguments, basics::Variable> || ...)) {
        return described<with_variable<function>>(with_variable<function>, names...);
    } else if constexpr ((std::is_same_v<Arguments, basics::Action> || ...)) {
        return described<with_action<function>>(with_action<function>, names...);
    } else if constexpr (std::is_void_v<Result>) {
        return ebertan::command<function>(names...);
    } else {
        return ebertan::query<function>(names...);
    }
}

template <auto function, auto for_cell>
const ebt_function* marked(const basics::Basic<function, for_cell>& basic) {
    static ebt_function kept;
    if constexpr (std::is_invocable_v<decltype(function), Npc>) {
        kept = *described<function>(function, basic.name, basic.help);
    } else {
        kept = *described<function>(function, basic.name, basic.help, basic.argument);
    }
    kept.data = basics::mark();
    return &kept;
}

float damage_of(const ebt_action_info& action, ebt_variable hp) {
    for (uint32_t index = 0; index < action.effect_count; ++index) {
        const auto& effect = *EBT_AT(const ebt_effect, action.effects, action.effect_stride, index);
        if (effect.kind == EBT_EFFECT_ON_TARGET && effect.variable == hp) {
            return -effect.amount;
        }
    }
    return 0;
}

class Attacks {
public:
    explicit Attacks(ebertan::Setup setup) : hp_(setup.variable("hp")) {}

    void shoot(Npc npc) const {
        const std::optional<ebt_fighter> self = npc.fighter(npc.self());
        if (!self || npc.casting()) {
            return;
        }
        float most = 0;
        for (uint32_t index = 0; index < self->action_count; ++index) {
            const auto& action = *EBT_AT(const ebt_action_info, self->actions, self->action_stride, index);
            if (const float damage = damage_of(action, hp_); damage > most && npc.can_cast(action.action)) {
                most = damage;
                npc.cast(action.action);
            }
        }
    }

private:
    ebt_variable hp_;
};

void say(Npc npc, const char* text) {
    npc.say(text);
}

void set_variable(Director director, const char* name, double value) {
    director.set_variable(director.caller(), variable_named(director.host(), name), static_cast<float>(value));
}

void use(Director director, const char* object) {
    director.raise(object, "use", director.caller());
}

template <class... Basics>
ebertan::functions::Group basic_functions(const Basics&... basic) {
    using ebertan::command;
    return {
        marked(basic)...,
        command<&Attacks::shoot>("ff_Shoot",
                                 "Starts the NPC's strongest attack on its target, or on the nearest enemy"),
        command<say>("ff_Say", "Speaks a line", "text"),
        command<set_variable>("ff_SetVariable", "Sets one of the NPC's variables", "variable", "value"),
        command<use>("ff_Use", "Tells the story that the NPC uses an object", "object"),
    };
}

ebertan::functions::Group every_group() {
    using namespace ebertan::functions;
    Group all = std::apply([](const auto&... basic) { return basic_functions(basic...); }, basics::all);
    for (const Group& group :
         {conduct_functions(), others_functions(), news_functions(), squad_functions(), board_functions(),
          leash_functions(), ability_functions(), claim_functions(), lasting_actions(), place_functions()}) {
        all.insert(all.end(), group.begin(), group.end());
    }
    return all;
}

const ebt_library* library() {
    static const ebertan::functions::Group functions = every_group();
    static const ebt_library offered =
        ebertan::with_functions(ebertan::library_of<>("functions", EBERTAN_VERSION), functions);
    return &offered;
}

} // namespace

EBT_PLUGIN(library);
