#include "world/director.hpp"

#include "foundation/growable.hpp"
#include "foundation/spelling.hpp"
#include "foundation/values.hpp"
#include "world/senses.hpp"
#include "world/service.hpp"

#include <fmt/core.h>

namespace ebertan::core {
namespace {

void check_has(const Roster& roster, NpcIndex npc, ebt_variable variable) {
    const NameTable& names = roster.variables.names();
    if (variable == 0 || variable >= names.size()) {
        throw Nonsensical(fmt::format("there is no variable with the id {}", variable));
    }
    if (!roster.variables.has(npc, variable)) {
        throw Nonsensical(fmt::format(R"({} has no variable "{}")", roster.name(npc), names[variable].text));
    }
}

void inspect_anyone(Systems& systems, ebt_npc npc, ebt_sighting* out) {
    const Roster& roster = systems.scene.roster;
    const NpcIndex index = checked_living(roster, npc);
    if (out == nullptr) {
        throw Nonsensical("there is nowhere to write the answer");
    }
    ebt_sighting sighting = sighting_of(roster, index, index);
    sighting.relation = 0;
    write_growable(sighting, out, out->size);
}

void get_variable(Systems& systems, ebt_npc npc, ebt_variable variable, float* value) {
    const Roster& roster = systems.scene.roster;
    const NpcIndex index = checked_npc(roster, npc);
    check_has(roster, index, variable);
    if (value == nullptr) {
        throw Nonsensical("there is nowhere to write the answer");
    }
    *value = roster.variables.get(index, variable);
}

void send_for_anyone(Systems& systems, const ebt_message* message) {
    systems.post.send(checked_message(systems.scene, message));
}

void stimulate_for_anyone(Systems& systems, const ebt_stimulus* stimulus) {
    systems.post.stimulate(checked_stimulus(systems.scene, stimulus));
}

void make_say(Systems& systems, ebt_npc npc, const char* text) {
    Scene& scene = systems.scene;
    scene.events.add_text(EBT_EVENT_SAY, scene.roster[checked_living(scene.roster, npc)],
                          text == nullptr ? "" : text);
}

template <auto work, class... Arguments>
const char* try_to_direct(const ebt_host* host, Arguments... arguments) {
    return refusal_of(Host::of(host).director_refusal, [&] { work(Host::of(host).systems, arguments...); });
}

template <auto work, class... Arguments>
const char* directing(const ebt_host* host, Arguments... arguments) {
    return or_refusal<try_to_direct<work, Arguments...>>(host, arguments...);
}

} // namespace

void give_task(Systems& systems, ebt_npc npc, const ebt_task* task, uint32_t how) {
    const NpcIndex index = checked_living(systems.scene.roster, npc);
    if (how > EBT_GIVE_FIRST) {
        throw Nonsensical(fmt::format("{} is not one of EBT_GIVE_*", how));
    }
    if (how != EBT_GIVE_INSTEAD) {
        check_room_for_task(systems, index);
    }
    systems.tasks.give(index, checked_task(systems.scene, task), how);
}

void cancel_tasks(Systems& systems, ebt_npc npc) {
    systems.tasks.cancel_all(checked_npc(systems.scene.roster, npc));
}

void set_variable(Systems& systems, ebt_npc npc, ebt_variable variable, float value) {
    Roster& roster = systems.scene.roster;
    const NpcIndex index = checked_living(roster, npc);
    check_has(roster, index, variable);
    if (std::isnan(value)) {
        throw Nonsensical("the value is not a number");
    }
    roster.variables.set(index, variable, value);
    systems.combat.harm.notice_if_dying(index);
}

void raise_story_event(Systems& systems, const char* object, const char* event, ebt_npc npc) {
    if (object == nullptr || event == nullptr) {
        throw Nonsensical("the object or the event is null");
    }
    const std::optional<Object> found = systems.objects.find(object);
    if (!found) {
        throw Nonsensical(systems.objects.unknown(object));
    }
    const std::vector<std::string> events(story_event_names.begin(), story_event_names.end());
    const std::optional<size_t> kind = index_ignoring_case(event, events);
    if (!kind) {
        throw Nonsensical(unknown_name("event", event, events));
    }
    if (npc != 0) {
        checked_npc(systems.scene.roster, npc);
    }
    systems.story.raise(*found, static_cast<StoryEvent>(*kind), npc);
}

ebt_variable variable_named(const Variables& variables, std::string_view name) {
    const ebt_variable variable = variables.names().find(name);
    if (variables.in_use(variable)) {
        return variable;
    }
    std::vector<std::string> names = variables.names().names();
    std::erase_if(names,
                  [&](const std::string& known) { return !variables.in_use(variables.names().find(known)); });
    throw Nonsensical(unknown_name("variable", name, names));
}

const ebt_director& director() {
    static constexpr ebt_director table{
        .size = sizeof(ebt_director),
        .inspect = directing<inspect_anyone>,
        .give_task = directing<give_task>,
        .cancel_tasks = directing<cancel_tasks>,
        .get_variable = directing<get_variable>,
        .set_variable = directing<set_variable>,
        .send = directing<send_for_anyone>,
        .stimulate = directing<stimulate_for_anyone>,
        .say = directing<make_say>,
        .raise = directing<raise_story_event>,
    };
    return table;
}

} // namespace ebertan::core
