// The basic named functions, for state files and machines to be written from.
#include <ebertan/plugin.hpp>

#include <vector>

namespace {

using ebertan::Cell;
using ebertan::Director;
using ebertan::Npc;

// The id of a variable or an action. Throws, with the nearest of the world's names, if there is none such.
uint32_t id_of(const ebt_host* host, const char* kind, const char* name, uint32_t id,
               const char* (*name_of)(const ebt_host*, uint32_t)) {
    if (id != 0) {
        return id;
    }
    std::vector<const char*> names;
    for (uint32_t known = 1; name_of(host, known) != nullptr; ++known) {
        names.push_back(name_of(host, known));
    }
    throw std::invalid_argument("unknown " + std::string(kind) + " \"" + name + '"' +
                                ebertan::Setup(host).did_you_mean(name, names));
}

ebt_variable variable_named(const ebt_host* host, const char* name) {
    return id_of(host, "variable", name, host->variable_id(host, name), host->variable_name);
}

bool can_see_enemy(Npc npc) {
    return npc.sees_enemy();
}

bool enemy_dead(Npc npc) {
    return npc.target() == 0;
}

bool enemy_in_range(Npc npc) {
    return npc.sees_enemy() && npc.senses().enemy_distance <= npc.senses().attack_range;
}

double enemy_distance(Npc npc) {
    return npc.senses().enemy_distance;
}

bool has_task(Npc npc) {
    return npc.has_task();
}

bool arrived(Npc npc) {
    return npc.arrived();
}

bool was_hit(Npc npc) {
    return npc.happened(EBT_HAPPENED_HIT);
}

bool heard_noise(Npc npc) {
    return npc.happened(EBT_HAPPENED_STIMULUS);
}

double health(Npc npc) {
    return npc.health();
}

double get_variable(Npc npc, const char* name) {
    return npc.variable(variable_named(npc.host(), name));
}

double chance(Npc npc) {
    constexpr uint32_t own_draw = 0x80000000; // far from those that a script counts up to
    return npc.random(own_draw);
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

void cast(Npc npc, const char* name) {
    const ebt_host* host = npc.host();
    npc.cast(id_of(host, "action", name, host->action_id(host, name), host->action_name));
}

void stand(Npc npc) {
    npc.stand();
}

void go_to(Npc npc, Cell place) {
    npc.go_to(place);
}

void follow_task(Npc npc) {
    npc.follow_task();
}

void say(Npc npc, const char* text) {
    npc.say(text);
}

void set_variable(Director director, const char* name, double value) {
    director.set_variable(director.caller(), variable_named(director.host(), name), static_cast<float>(value));
}

void use(Director director, const char* object) {
    director.raise(object, "use", director.caller());
}

const ebt_library* library() {
    using ebertan::command;
    using ebertan::query;
    static const std::array functions{
        query<can_see_enemy>("ff_CanSeeEnemy", "Whether it sees an enemy"),
        query<enemy_dead>("ff_EnemyDead", "Whether it is without a living target"),
        query<enemy_in_range>("ff_EnemyInRange", "Whether it sees an enemy within reach of an attack"),
        query<enemy_distance>("ff_EnemyDistance", "Cells to the nearest enemy that it sees; 0 without one"),
        query<has_task>("ff_HasTask", "Whether it has a task"),
        query<arrived>("ff_Arrived", "Whether it has got where it was going"),
        query<was_hit>("ff_WasHit", "Whether someone has hurt it since its last think"),
        query<heard_noise>("ff_HeardNoise", "Whether a noise or another stimulus has just reached it"),
        query<health>("ff_GetHealth", "Its hp, as a share of the maximum from 0 to 1"),
        query<get_variable>("ff_GetVariable", "One of its variables", "name"),
        query<chance>("ff_Random", "A repeatable number from 0 up to 1, which is new at each tick"),
        command<&Attacks::shoot>("ff_Shoot",
                                 "Starts its strongest attack on its target, or on the nearest enemy"),
        command<cast>("ff_Cast", "Starts an action", "action"),
        command<stand>("ff_Stand", "Stops walking"),
        command<go_to>("ff_GoTo", "Walks to a place", "place"),
        command<follow_task>("ff_FollowTask", "Walks through the places of its task"),
        command<say>("ff_Say", "Speaks a line", "text"),
        command<set_variable>("ff_SetVariable", "Sets one of its variables", "name", "value"),
        command<use>("ff_Use", "Tells the story that it uses an object", "object"),
    };
    static const ebt_library offered =
        ebertan::with_functions(ebertan::library_of<>("functions", EBERTAN_VERSION), functions);
    return &offered;
}

} // namespace

EBT_PLUGIN(library);
