#include "services/director.hpp"

#include "accents.hpp"
#include "foundation/growable.hpp"
#include "foundation/spelling.hpp"
#include "foundation/values.hpp"
#include "minds/senses.hpp"
#include "services/request_check.hpp"

#include <cfloat>
#include <cmath>

#include <fmt/format.h>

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

} // namespace

void Director::inspect(ebt_npc npc, ebt_sighting* out) const {
    const Roster& roster = scene_.roster;
    const NpcIndex index = checked_living(roster, npc);
    if (out == nullptr) {
        throw Nonsensical("there is nowhere to write the answer");
    }
    ebt_sighting sighting = sighting_of(roster, index, index);
    sighting.relation = 0;
    write_growable(sighting, out, out->size);
}

void Director::get_variable(ebt_npc npc, ebt_variable variable, float* value) const {
    const Roster& roster = scene_.roster;
    const NpcIndex index = checked_npc(roster, npc);
    check_has(roster, index, variable);
    if (value == nullptr) {
        throw Nonsensical("there is nowhere to write the answer");
    }
    *value = roster.variables.get(index, variable);
}

void Director::send(const ebt_message* message) const {
    Message checked = checked_message(scene_, message);
    witness([&] { return checked; });
    post_.send(std::move(checked));
}

void Director::stimulate(const ebt_stimulus* stimulus) const {
    Stimulus checked = checked_stimulus(scene_, stimulus);
    witness([&] { return checked; });
    post_.stimulate(std::move(checked));
}

void Director::say(ebt_npc npc, const char* text) const {
    Scene& scene = scene_;
    scene.events.add_text(EBT_EVENT_SAY, scene.roster[checked_living(scene.roster, npc)],
                          text == nullptr ? "" : text);
    witness([&] { return Remark{EBT_EVENT_SAY, text == nullptr ? "" : text, npc}; });
}

void Director::give_task(ebt_npc npc, const ebt_task* task, uint32_t how) const {
    const NpcIndex index = checked_living(scene_.roster, npc);
    if (how > EBT_GIVE_FIRST) {
        throw Nonsensical(fmt::format("{} is not one of EBT_GIVE_*", how));
    }
    if (how != EBT_GIVE_INSTEAD) {
        check_room_for_task(scene_.roster, tasks_, index);
    }
    const std::shared_ptr<const Task> checked = checked_task(scene_, task);
    witness([&] { return input::GiveTask{npc, checked, how}; });
    tasks_.give(index, checked, how);
}

void Director::cancel_tasks(ebt_npc npc) const {
    const NpcIndex index = checked_npc(scene_.roster, npc);
    tasks_.cancel_all(index);
    scene_.roster.wake(index);
    witness([&] { return input::CancelTasks{npc}; });
}

void Director::set_variable(ebt_npc npc, ebt_variable variable, float value) const {
    Roster& roster = scene_.roster;
    const NpcIndex index = checked_living(roster, npc);
    check_has(roster, index, variable);
    if (std::isnan(value)) {
        throw Nonsensical("the value is not a number");
    }
    roster.variables.set(index, variable, value);
    roster.wake(index);
    combat_.harm.notice_if_dying(index);
    witness([&] { return input::SetVariable{npc, roster.variables.names()[variable].text, value}; });
}

void Director::raise(const char* object, const char* event, ebt_npc npc) const {
    if (object == nullptr || event == nullptr) {
        throw Nonsensical("the object or the event is null");
    }
    const std::optional<Object> found = objects_.find(composed(object));
    if (!found) {
        throw Nonsensical(objects_.unknown(object));
    }
    const std::vector<std::string> events(story_event_names.begin(), story_event_names.end());
    const std::optional<size_t> kind = index_ignoring_case(event, events);
    if (!kind) {
        throw Nonsensical(unknown_name("event", event, events));
    }
    if (npc != 0) {
        checked_npc(scene_.roster, npc);
    }
    story_.raise(*found, static_cast<StoryEvent>(*kind), npc);
    witness([&] { return input::Raise{object, event, npc}; });
}

void Director::give_status(ebt_npc npc, const char* status, float seconds, ebt_npc by) const {
    const Roster& roster = scene_.roster;
    const NpcIndex index = checked_npc(roster, npc);
    if (status == nullptr) {
        throw Nonsensical("the status is null");
    }
    if (std::isnan(seconds) || seconds < 0) {
        throw Nonsensical(fmt::format("seconds is {}; it must be 0 or more", seconds));
    }
    Dose dose = combat_.status_named(composed(status));
    dose.seconds = seconds > 0 ? std::min(seconds, FLT_MAX) : dose.seconds;
    if (roster[index].alive) {
        combat_.harm.afflict(index, dose, roster.find(by) == nobody ? 0 : by);
        combat_.settle_effects();
        scene_.roster.wake(index);
    }
    witness([&] { return input::GiveStatus{npc, status, seconds, by}; });
}

void Director::clear_status(ebt_npc npc, const char* status) const {
    const NpcIndex index = checked_npc(scene_.roster, npc);
    const std::optional<std::string> name = status == nullptr ? std::nullopt : std::optional(composed(status));
    // It may have one that a reload has taken out of the files.
    if (name && combat_.statuses.seconds_left(index, *name) == 0) {
        std::ignore = combat_.status_named(*name);
    }
    combat_.statuses.clear(index, name);
    scene_.roster.wake(index);
    witness([&] { return input::ClearStatus{npc, name}; });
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

} // namespace ebertan::core
