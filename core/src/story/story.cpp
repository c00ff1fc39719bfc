#include "story/story.hpp"

#include "foundation/limits.hpp"

#include <algorithm>

namespace ebertan::core {
namespace {

// The events may reach back over all the ticks of a frame, which must make no difference.
bool is_fresh_death(const ebt_event& event, const Moment& now) {
    return event.type == EBT_EVENT_DEATH && event.tick == now.tick;
}

} // namespace

void Story::set_up(Diagnostics& diagnostics) {
    for (const StoryStateDefinition& listed : definition_.states) {
        for (const SubstateDefinition& substate : listed.substates) {
            subjects_.insert(substate.object);
            if (!objects_.index_of(substate.object) && !scene_.roster.mention(substate.object)) {
                diagnostics.error(substate.source, objects_.unknown(substate.object));
                stop_if_flooded(diagnostics);
            }
        }
    }
    for (const std::string& hero : definition_.heroes) {
        stop_if_flooded(diagnostics);
        diagnostics.attempt(
            [&] { threads_.push_back({.hero = scene_.roster.mention(hero, definition_.source)}); });
    }
    if (definition_.heroes.empty() && !definition_.states.empty()) {
        threads_.emplace_back();
    }
    for (Thread& thread : threads_) {
        thread.met.resize(state_at(0).substates.size());
        thread.wants_tasks = true;
    }
}

void Story::begin() {
    for (Thread& thread : threads_) {
        enter(thread, 0, thread.hero);
    }
}

void Story::welcome_namesake(NpcIndex now) {
    for (size_t index = 0; index < threads_.size(); ++index) {
        Thread& thread = threads_[index];
        if (thread.hero != 0 && definition_.heroes[index] == scene_.roster.name(now)) {
            thread.hero = scene_.roster[now].handle;
            thread.wants_tasks = true;
        }
        for (size_t substate = 0; substate < thread.met.size(); ++substate) {
            if (!thread.met[substate] &&
                state_at(thread.state).substates[substate].object == scene_.roster.name(now)) {
                thread.wants_tasks = true;
            }
        }
    }
}

void Story::advance() {
    // A death meets a substate for every hero at once, so whoever struck the blow goes first.
    for (const bool killers : {true, false}) {
        for (Thread& thread : threads_) {
            const NpcIndex hero = scene_.roster.find_living(thread.hero);
            const bool has_killed =
                hero != nobody && std::ranges::any_of(scene_.events.events(), [&](const ebt_event& event) {
                    return is_fresh_death(event, scene_.now) && event.other == thread.hero;
                });
            if (!has_ended_ && has_killed == killers && (thread.hero == 0 || hero != nobody)) {
                advance(thread);
            }
        }
    }
    raised_.clear();
}

void Story::advance(Thread& thread) {
    const StoryStateDefinition& current = state_at(thread.state);
    ebt_npc last = thread.hero;
    for (uint32_t substate = 0; substate < thread.met.size(); ++substate) {
        if (thread.met[substate]) {
            continue;
        }
        if (const std::optional<ebt_npc> by = who_meets(thread, substate)) {
            thread.met[substate] = true;
            last = thread.hero != 0 ? thread.hero : *by;
            announce(EBT_EVENT_SUBSTATE, last, current.substates[substate].name,
                     current.substates[substate].object);
            if (move_on(thread, substate, last)) {
                return;
            }
        } else if (current.ordered) {
            return;
        }
    }
    if (std::find(thread.met.begin(), thread.met.end(), false) == thread.met.end() &&
        !move_on(thread, std::nullopt, last)) {
        has_ended_ = true;
        winner_ = last;
        leading_state_ = thread.state;
        announce(EBT_EVENT_END, last, current.name);
    }
}

// Returns whether there is a follower with this condition.
bool Story::move_on(Thread& thread, std::optional<uint32_t> substate, ebt_npc by) {
    const std::vector<FollowerDefinition>& followers = state_at(thread.state).followers;
    const auto follower = std::find_if(followers.begin(), followers.end(), [&](const FollowerDefinition& one) {
        return one.condition == substate;
    });
    if (follower == followers.end()) {
        return false;
    }
    thread.previous = thread.state;
    if (++thread.turns > most_turns_) {
        most_turns_ = thread.turns;
        leading_state_ = follower->state;
    }
    enter(thread, follower->state, by);
    return true;
}

void Story::enter(Thread& thread, uint32_t state, ebt_npc by) {
    const std::vector<StoryStateDefinition>& states = definition_.states;
    thread.state = state;
    thread.met.assign(states[state].substates.size(), false);
    thread.wants_tasks = true;
    announce(EBT_EVENT_STORY, by, states[state].name, thread.previous ? states[*thread.previous].name : "");
}

void Story::announce(uint32_t type, ebt_npc by, std::string_view name, std::string_view text) {
    const NpcIndex npc = scene_.roster.find(by);
    EventLog& events = scene_.events;
    events.add(type, npc == nobody ? no_body : scene_.roster[npc],
               {.name = events.keep(name), .text = events.keep(text)});
}

Object Story::subject_of(uint32_t state, uint32_t substate) const {
    const std::string& name = state_at(state).substates[substate].object;
    const std::optional<uint32_t> place = objects_.index_of(name);
    return place ? Object{.place = &objects_.places()[*place]}
                 : Object{.npc = scene_.roster.mentioned_as(name)};
}

std::optional<ebt_npc> Story::who_meets(const Thread& thread, uint32_t substate) const {
    const Object object = subject_of(thread.state, substate);
    const StoryEvent event = state_at(thread.state).substates[substate].event;
    for (const Raised& raised : raised_) {
        const bool concerns_it =
            thread.hero == 0 || raised.npc == 0 || raised.npc == thread.hero || event == StoryEvent::Kill;
        const bool is_of_it = object.place != nullptr ? raised.place == object.place->name
                                                      : raised.place.empty() && raised.character == object.npc;
        if (is_of_it && raised.event == event && concerns_it) {
            return raised.npc;
        }
    }
    if (event == StoryEvent::Kill && object.npc != 0 && scene_.roster.find_living(object.npc) == nobody) {
        return killer_of(object.npc);
    }
    return event == StoryEvent::Arrive ? who_arrives(thread, object) : std::nullopt;
}

std::optional<ebt_npc> Story::who_arrives(const Thread& thread, const Object& object) const {
    const Roster& roster = scene_.roster;
    const std::optional<Place> centre = objects_.where(object);
    if (!centre) {
        return std::nullopt;
    }
    const float radius = Objects::radius(object);
    const auto is_there = [&](NpcIndex npc) {
        return scene_.space.distance(roster.place(npc), *centre) <= radius;
    };
    if (thread.hero != 0) {
        return is_there(index_in(thread.hero)) ? std::optional(thread.hero) : std::nullopt;
    }
    std::optional<ebt_npc> arrival;
    const auto consider = [&](NpcIndex npc) {
        if (arrival || npc == nobody || !roster[npc].alive || roster[npc].handle == object.npc ||
            !is_there(npc)) {
            return;
        }
        const CharacterType type = roster.character(npc).type;
        if (type != CharacterType::Beast && type != CharacterType::Villager) {
            arrival = roster[npc].handle;
        }
    };
    if (scene_.space.has_map()) {
        scene_.terrain.grid()
            .around({centre->cell, 1, 1}, static_cast<int32_t>(radius))
            .for_each([&](Cell cell) { consider(roster.occupant(cell)); });
    }
    for (NpcIndex npc = 0; roster.may_have_free_bodies() && npc < roster.size(); ++npc) {
        consider(roster[npc].is_steered || roster[npc].is_aloft ? npc : nobody);
    }
    return arrival;
}

// 0 unless it died in this tick.
ebt_npc Story::killer_of(ebt_npc victim) const {
    for (const ebt_event& event : scene_.events.events()) {
        if (is_fresh_death(event, scene_.now) && event.npc == victim) {
            return event.other;
        }
    }
    return 0;
}

std::vector<ebt_goal> Story::goals(const Thread& thread) const {
    std::vector<ebt_goal> goals;
    for (uint32_t index = 0; index < thread.met.size(); ++index) {
        const SubstateDefinition& substate = state_at(thread.state).substates[index];
        const Object object = subject_of(thread.state, index);
        const std::optional<Place> place = objects_.where(object);
        if (!thread.met[index] && place) {
            const bool has_position = place->has_floor && (place->is_exact || place->is_aloft);
            goals.push_back({
                .size = sizeof(ebt_goal),
                .npc = object.npc,
                .name = substate.name.c_str(),
                .object = substate.object.c_str(),
                .event = story_event_names[static_cast<size_t>(substate.event)],
                .cell = place->cell,
                .radius = Objects::radius(object),
                .has_position = has_position ? 1U : 0U,
                .position = place->point,
            });
        }
    }
    return goals;
}

const char* Story::leading_state() const {
    return threads_.empty() ? nullptr : state_at(leading_state_).name.c_str();
}

const char* Story::state_of(ebt_npc hero) const {
    for (const Thread& thread : threads_) {
        if (hero != 0 && thread.hero == hero) {
            return state_at(thread.state).name.c_str();
        }
    }
    return nullptr;
}

void Story::add_to(Hash& hash) const {
    for (const Thread& thread : threads_) {
        hash.add_text(state_at(thread.state).name);
        for (const bool met : thread.met) {
            hash.add(met ? 1 : 0);
        }
    }
}

} // namespace ebertan::core
