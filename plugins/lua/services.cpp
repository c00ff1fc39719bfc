// The host's services, in ids and numbers. runtime/library/services.lua gives them the form that scripts see.
#include "accents.hpp"
#include "allowance.hpp"
#include "conversions.hpp"
#include "goal.hpp"
#include "native.hpp"

#include <array>

namespace ebertan::lua {
namespace {

ebt_cell cell_at(lua_State* lua, int index) {
    return to_cell(lua_tonumber(lua, index), lua_tonumber(lua, index + 1));
}

double random(Cursor& at, double draw, double /*unused*/) {
    return at.host->random(at.host, at.senses, to_id(draw));
}

double next_random(Cursor& at, double /*unused*/, double /*unused*/) {
    return at.next_random();
}

double tick(Cursor& at, double /*unused*/, double /*unused*/) {
    return at.tick;
}

double slot(Cursor& at, double /*unused*/, double /*unused*/) {
    return at.senses->slot;
}

double may_not_request(Cursor& at, double bytes, double /*unused*/) {
    return at.hand_over(static_cast<uint64_t>(bytes)) ? 0 : 1;
}

double has_news(Cursor& at, double /*unused*/, double /*unused*/) {
    return at.senses->happened | at.senses->cast;
}

double count_seen(Cursor& at, double relations, double target) {
    return at.host->count_seen(at.host, at.senses, to_id(relations), to_id(target));
}

double can_stand(Cursor& at, double x, double z) {
    return at.host->can_stand(at.host, at.senses, to_cell(x, z));
}

double can_see(Cursor& at, double x, double z) {
    return at.host->can_see(at.host, at.senses, to_cell(x, z));
}

double cell_size(Cursor& at, double /*unused*/, double /*unused*/) {
    return at.host->cell_size(at.host);
}

double set_goal_cell(Cursor& at, double x, double z) {
    set_goal(at, to_cell(x, z));
    return 0;
}

// Once `goal_position` has been written.
double take_goal_position(Cursor& at, double /*unused*/, double /*unused*/) {
    set_goal(at, at.intent->goal_position);
    return 0;
}

double goal_move(Cursor& at, double /*unused*/, double /*unused*/) {
    return move_to_goal(at);
}

double can_cast(Cursor& at, double action, double target) {
    return at.host->can_cast(at.host, at.senses, to_id(action), to_id(target));
}

double choose_action(Cursor& at, double /*unused*/, double /*unused*/) {
    return at.host->choose_action(at.host, at.senses, at.intent, nullptr, 0);
}

double variable_of(Cursor& at, double other, double variable) {
    return at.host->variable_of(at.host, at.senses, to_id(other), to_id(variable));
}

// The same for NPCs that share their parameters' values.
double parameter_set(Cursor& at, double /*unused*/, double /*unused*/) {
    return *static_cast<const uint32_t*>(at.senses->settings);
}

// (actions) -> action
int choose_action_among(lua_State* lua) {
    const Cursor& at = upvalue<Cursor>(lua);
    const auto allowed = read_list(lua, 1, [&](int item) { return id_at(lua, item); });
    const auto count = static_cast<uint32_t>(allowed.size());
    push_number(lua, at.host->choose_action(at.host, at.senses, at.intent, allowed.data(), count));
    return 1;
}

// (name, candidates) -> name, or nil
int suggest(lua_State* lua) {
    const ebt_host* host = upvalue<Cursor>(lua).host;
    const auto candidates = read_list(lua, 2, [&](int item) { return lua_tostring(lua, item); });
    const auto count = static_cast<uint32_t>(candidates.size());
    lua_pushstring(lua, host->suggest(host, lua_tostring(lua, 1), candidates.data(), count));
    return 1;
}

// (text) -> text
int compose(lua_State* lua) {
    size_t length = 0;
    const char* text = lua_tolstring(lua, 1, &length);
    if (is_plainly_composed({text, length})) {
        return 1;
    }
    std::string& made = upvalue<Cursor>(lua).composed_text;
    try {
        made = composed({text, length});
    } catch (const std::bad_alloc&) {
        made.clear();
    }
    if (made.empty()) {
        return Allowance::run_out(lua);
    }
    lua_pushlstring(lua, made.data(), made.size());
    return 1;
}

// (until, is watchful)
int fall_asleep(lua_State* lua) {
    auto& at = upvalue<Cursor>(lua);
    const double until = lua_tonumber(lua, 1);
    try {
        at.sleepers.add(*at.senses, until >= 0 && until <= UINT32_MAX ? to_id(until) : 0,
                        lua_toboolean(lua, 2) != 0);
    } catch (const std::bad_alloc&) {
        at.sleepers.wake(at.senses->slot); // which costs only time
    }
    return 0;
}

// (text), in a setup call
int warn(lua_State* lua) {
    const ebt_host* host = upvalue<Cursor>(lua).host;
    host->report(host, EBT_LOG_WARNING, nullptr, 0, lua_tostring(lua, 1));
    return 0;
}

int turn(lua_State* lua) {
    push_number(lua, static_cast<double>(upvalue<Cursor>(lua).turn()));
    return 1;
}

template <auto ebt_host::* Service>
int name_of(lua_State* lua) {
    const ebt_host* host = upvalue<Cursor>(lua).host;
    lua_pushstring(lua, (host->*Service)(host, id_at(lua, 1)));
    return 1;
}

template <auto ebt_host::* Service>
int tell(lua_State* lua) {
    const Cursor& at = upvalue<Cursor>(lua);
    (at.host->*Service)(at.host, at.senses, lua_tostring(lua, 1));
    return 0;
}

// (name) -> npc, or nil
int find_npc(lua_State* lua) {
    const ebt_host* host = upvalue<Cursor>(lua).host;
    push_npc(lua, host->find_npc(host, lua_tostring(lua, 1)));
    return 1;
}

// (name) -> cell, or nothing
int find_object(lua_State* lua) {
    const ebt_host* host = upvalue<Cursor>(lua).host;
    ebt_cell cell{};
    if (host->find_object(host, lua_tostring(lua, 1), &cell) == 0) {
        return 0;
    }
    push(lua, cell);
    return 1;
}

// (name) -> point, or nothing
int object_position(lua_State* lua) {
    const ebt_host* host = upvalue<Cursor>(lua).host;
    ebt_point point{};
    if (host->object_position(host, lua_tostring(lua, 1), &point) == 0) {
        return 0;
    }
    push(lua, point);
    return 1;
}

// (x, z) -> point
int point_at(lua_State* lua) {
    const Cursor& at = upvalue<Cursor>(lua);
    push(lua, at.host->point_at(at.host, at.senses, cell_at(lua, 1)));
    return 1;
}

// (x, y, z) -> boolean
int can_see_point(lua_State* lua) {
    const Cursor& at = upvalue<Cursor>(lua);
    lua_pushboolean(lua, static_cast<int>(at.host->can_see_point(at.host, at.senses, point_from(lua, 1))));
    return 1;
}

// () -> names
int objects(lua_State* lua) {
    const ebt_host* host = upvalue<Cursor>(lua).host;
    push_until_null(lua, [&](uint32_t index) { return host->object_name(host, index); });
    return 1;
}

// (x, z) -> cell
int nearest_reachable(lua_State* lua) {
    const Cursor& at = upvalue<Cursor>(lua);
    push(lua, at.host->nearest_reachable(at.host, at.senses, cell_at(lua, 1)));
    return 1;
}

// (x, z, x, z) -> boolean
int can_step(lua_State* lua) {
    const Cursor& at = upvalue<Cursor>(lua);
    lua_pushboolean(lua,
                    static_cast<int>(at.host->can_step(at.host, at.senses, cell_at(lua, 1), cell_at(lua, 3))));
    return 1;
}

// (relations, with positions) -> sightings, more
int seen(lua_State* lua) {
    const Cursor& at = upvalue<Cursor>(lua);
    std::array<ebt_sighting, 32> sightings; // the most that a character can list
    uint32_t more = 0;
    const uint32_t count = at.host->seen(at.host, at.senses, id_at(lua, 1), sightings.data(),
                                         sizeof(ebt_sighting), sightings.size(), &more);
    const bool with_positions = lua_toboolean(lua, 2) != 0;
    push_list(lua, count, [&](size_t index) { push(lua, sightings[index], with_positions); });
    lua_pushboolean(lua, static_cast<int>(more));
    return 2;
}

// (npc, with position) -> sighting, or nothing
int inspect(lua_State* lua) {
    const Cursor& at = upvalue<Cursor>(lua);
    ebt_sighting sighting{.size = sizeof(ebt_sighting)};
    if (at.host->inspect(at.host, at.senses, id_at(lua, 1), &sighting) == 0) {
        return 0;
    }
    push(lua, sighting, lua_toboolean(lua, 2) != 0);
    return 1;
}

// (npc), or (x, z) -> description, or nothing
template <class Description, auto ebt_host::* Service, auto SubjectAt>
int describe(lua_State* lua) {
    const Cursor& at = upvalue<Cursor>(lua);
    Description description{.size = sizeof(Description)};
    if ((at.host->*Service)(at.host, at.senses, SubjectAt(lua, 1), &description) == 0) {
        return 0;
    }
    push(lua, description);
    return 1;
}

// () -> list
template <auto ebt_host::* Service>
int received(lua_State* lua) {
    const Cursor& at = upvalue<Cursor>(lua);
    lua_newtable(lua);
    for (uint32_t index = 0; const auto* item = (at.host->*Service)(at.host, at.senses, index); ++index) {
        push(lua, *item);
        lua_rawseti(lua, -2, static_cast<int>(index) + 1);
    }
    return 1;
}

// () -> task, or nothing
int current_task(lua_State* lua) {
    const Cursor& at = upvalue<Cursor>(lua);
    const ebt_task* task = at.host->task(at.host, at.senses);
    if (task == nullptr) {
        return 0;
    }
    push(lua, *task);
    return 1;
}

// (table) -> refusal, or nil
template <auto ebt_host::* Service, auto Read>
int request(lua_State* lua) {
    const Cursor& at = upvalue<Cursor>(lua);
    const auto requested = Read(lua, 1);
    lua_pushstring(lua, (at.host->*Service)(at.host, at.senses, &requested));
    return 1;
}

int finish_task(lua_State* lua) {
    const Cursor& at = upvalue<Cursor>(lua);
    lua_pushstring(lua, at.host->finish_task(at.host, at.senses));
    return 1;
}

// (name or query, x, y, z) -> refusal, or nil
int ask_place(lua_State* lua) {
    const Cursor& at = upvalue<Cursor>(lua);
    const bool is_named = lua_type(lua, 1) == LUA_TSTRING;
    const ebt_place_query query = is_named ? ebt_place_query{} : read_place_query(lua, 1);
    const ebt_place_question question{sizeof(ebt_place_question), is_named ? lua_tostring(lua, 1) : nullptr,
                                      is_named ? nullptr : &query, point_from(lua, 2)};
    lua_pushstring(lua, at.host->ask_place(at.host, at.senses, &question));
    return 1;
}

// () -> answer, or nothing
int place_answer(lua_State* lua) {
    const Cursor& at = upvalue<Cursor>(lua);
    ebt_place_answer answer{.size = sizeof(ebt_place_answer)};
    if (at.host->place_answer(at.host, at.senses, &answer) == EBT_ASKING_NONE) {
        return 0;
    }
    push(lua, answer);
    return 1;
}

// (index from 0) -> value
int parameter(lua_State* lua) {
    push(lua, upvalue<Cursor>(lua).senses->parameters[id_at(lua, 1)]);
    return 1;
}

} // namespace

void add_services(lua_State* lua, Cursor& cursor) {
    add_queries(lua, cursor,
                {{"random", random},
                 {"next_random", next_random},
                 {"tick", tick},
                 {"has_news", has_news},
                 {"count_seen", count_seen},
                 {"can_stand", can_stand},
                 {"can_see", can_see},
                 {"cell_size", cell_size},
                 {"set_goal_cell", set_goal_cell},
                 {"take_goal_position", take_goal_position},
                 {"goal_move", goal_move},
                 {"can_cast", can_cast},
                 {"choose_action", choose_action},
                 {"variable_of", variable_of},
                 {"parameter_set", parameter_set},
                 {"call_plain", call_plain},
                 {"slot", slot},
                 {"hand_over", may_not_request}});
    add_claims(lua, cursor);
    set_number(lua, "tick_rate", cursor.host->tick_rate);
    set_number(lua, "script_work", cursor.host->script_work);
    set_number(lua, "script_memory", static_cast<double>(cursor.host->script_memory));
    set_function(lua, "turn", turn, &cursor);
    set_function(lua, "sleep", fall_asleep, &cursor);
    set_function(lua, "warn", warn, &cursor);
    set_function(lua, "choose_action_among", choose_action_among, &cursor);
    set_function(lua, "composed", compose, &cursor);
    set_function(lua, "suggest", suggest, &cursor);
    set_function(lua, "variable_name", name_of<&ebt_host::variable_name>, &cursor);
    set_function(lua, "action_name", name_of<&ebt_host::action_name>, &cursor);
    set_function(lua, "npc_name", name_of<&ebt_host::npc_name>, &cursor);
    set_function(lua, "say", tell<&ebt_host::say>, &cursor);
    set_function(lua, "because", tell<&ebt_host::because>, &cursor);
    set_function(lua, "log", tell<&ebt_host::log>, &cursor);
    set_function(lua, "nearest_reachable", nearest_reachable, &cursor);
    set_function(lua, "seen", seen, &cursor);
    set_function(lua, "story_state", name_of<&ebt_host::story_state>, &cursor);
    set_function(lua, "find_npc", find_npc, &cursor);
    set_function(lua, "find_object", find_object, &cursor);
    set_function(lua, "object_position", object_position, &cursor);
    set_function(lua, "point_at", point_at, &cursor);
    set_function(lua, "can_see_point", can_see_point, &cursor);
    set_function(lua, "objects", objects, &cursor);
    set_function(lua, "can_step", can_step, &cursor);
    set_function(lua, "inspect", inspect, &cursor);
    set_function(lua, "fighter", describe<ebt_fighter, &ebt_host::fighter, id_at>, &cursor);
    set_function(lua, "ground", describe<ebt_ground, &ebt_host::ground, cell_at>, &cursor);
    set_function(lua, "messages", received<&ebt_host::message>, &cursor);
    set_function(lua, "stimuli", received<&ebt_host::stimulus>, &cursor);
    set_function(lua, "task", current_task, &cursor);
    set_function(lua, "send", request<&ebt_host::send, read_message>, &cursor);
    set_function(lua, "stimulate", request<&ebt_host::stimulate, read_stimulus>, &cursor);
    set_function(lua, "push_task", request<&ebt_host::push_task, read_task>, &cursor);
    set_function(lua, "finish_task", finish_task, &cursor);
    set_function(lua, "ask_place", ask_place, &cursor);
    set_function(lua, "place_answer", place_answer, &cursor);
    set_function(lua, "parameter", parameter, &cursor);
}

} // namespace ebertan::lua
