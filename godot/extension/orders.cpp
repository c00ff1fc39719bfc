// Directing the world, between ticks.
#include "core.hpp"
#include "methods.hpp"

#include <algorithm>

namespace ebertan::godot {
namespace {

using Text = const std::string&;

// A behaviour's options, with the texts that they point to.
class Choice {
public:
    Choice(const Space& space, std::string behaviour, const Dictionary& parameters, uint32_t every)
        : name_(std::move(behaviour)) {
        for (const Variant& key : parameters.call("keys").items()) {
            settings_.push_back(key.text() + '=' + space.spelt(parameters[key]));
        }
        texts_.resize(settings_.size());
        std::ranges::transform(settings_, texts_.begin(), or_null);
        options_ = {.size = sizeof(ebt_behaviour_options),
                    .every = every,
                    .name = name_.c_str(),
                    .parameters = texts_.data(),
                    .parameter_count = static_cast<uint32_t>(texts_.size())};
    }

    [[nodiscard]] const ebt_behaviour_options* get() const { return name_.empty() ? nullptr : &options_; }

private:
    std::string name_;
    std::vector<std::string> settings_;
    std::vector<const char*> texts_;
    ebt_behaviour_options options_{};
};

ebt_npc add_npc(Core& core, const Variant& position, Text character, Text actions, Text behaviour,
                const Dictionary& parameters, int64_t side, Text name, Text mover, bool game_moves) {
    const Choice choice(core.space, behaviour, parameters, 1);
    return core.world().add({.size = sizeof(ebt_npc_options),
                             .name = or_null(name),
                             .character = or_null(character),
                             .actions = or_null(actions),
                             .mover = or_null(mover),
                             .has_side = side >= 0 ? 1U : 0U,
                             .side = narrowed(std::max<int64_t>(side, 0)),
                             .behaviour = choice.get(),
                             .has_position = 1,
                             .position = core.space.point(position),
                             .game_moves = game_moves ? 1U : 0U});
}

void give_task(Core& core, ebt_npc npc, const Array& positions, bool loops, float wait, ebt_npc target) {
    std::vector<ebt_task_place> places;
    for (const Variant& position : positions.items()) {
        places.push_back({.size = sizeof(ebt_task_place),
                          .wait = wait,
                          .has_position = 1,
                          .position = core.space.point(position)});
    }
    core.world().give_task(npc, {.size = sizeof(ebt_task),
                                 .place_count = static_cast<uint32_t>(places.size()),
                                 .places = places.data(),
                                 .place_stride = sizeof(ebt_task_place),
                                 .loops = loops ? 1U : 0U,
                                 .target = target});
}

void send_message(Core& core, Text kind, ebt_npc to, ebt_npc from, Text text, double value) {
    core.world().send({.size = sizeof(ebt_message),
                       .audience = to == 0 ? uint32_t{EBT_TO_ALL} : uint32_t{EBT_TO_ONE},
                       .from = from,
                       .to = to,
                       .kind = kind.c_str(),
                       .text = text.c_str(),
                       .value = value});
}

void stimulate(Core& core, Text kind, const Variant& position, float cells, ebt_npc source, float value) {
    core.world().stimulate({.size = sizeof(ebt_stimulus),
                            .source = source,
                            .kind = kind.c_str(),
                            .radius = cells,
                            .value = value,
                            .has_position = 1,
                            .position = core.space.point(position)});
}

void add_object(Core& core, Text name, const Variant& position, Text tags, uint32_t slots) {
    core.world().add_object({.size = sizeof(ebt_object_options),
                             .slot_count = slots,
                             .name = name.c_str(),
                             .tags = or_null(tags),
                             .has_position = 1,
                             .position = core.space.point(position)});
}

void write_board(Core& core, Text squad, Text key, const Variant& given) {
    const std::string text = given.text();
    ebt_point point{};
    ebt_value value{};
    switch (given.type()) {
    case GDEXTENSION_VARIANT_TYPE_NIL:
        break;
    case GDEXTENSION_VARIANT_TYPE_BOOL:
        value = boolean_value(given.truth());
        break;
    case GDEXTENSION_VARIANT_TYPE_INT:
    case GDEXTENSION_VARIANT_TYPE_FLOAT:
        value = number_value(given.number());
        break;
    case GDEXTENSION_VARIANT_TYPE_STRING:
    case GDEXTENSION_VARIANT_TYPE_STRING_NAME:
        value = name_value(text.c_str());
        break;
    default:
        point = core.space.point(given);
        value = point_value(&point);
    }
    core.world().write_squad_board(squad, key.c_str(), value);
}

void set_obstacle(Core& core, const Variant& position, float height) {
    const ebt_cell cell = core.world().cell_at(core.space.point(position));
    core.world().edit_map(
        {.size = sizeof(ebt_map_edit), .corner = cell, .has_obstacle = 1, .obstacle = height});
}

void add_roster_orders() {
    add_method("add_npc",
               {"position",
                {"character", ""},
                {"actions", ""},
                {"behaviour", ""},
                {"parameters", Dictionary()},
                {"side", -1},
                {"name", ""},
                {"mover", ""},
                {"game_moves", false}},
               add_npc);
    add_method("_remove_npc", {"npc"}, [](Core& core, ebt_npc npc) {
        core.world().remove(npc);
        return true;
    });
    add_method("_set_behaviour", {"npc", "behaviour", "parameters", "think_every"},
               [](Core& core, ebt_npc npc, Text behaviour, const Dictionary& parameters, uint32_t every) {
                   core.world().set_behaviour(npc, Choice(core.space, behaviour, parameters, every).get());
                   return true;
               });
    add_method("suspend", {"npc", {"suspended", true}},
               [](Core& core, ebt_npc npc, bool suspended) { core.world().suspend(npc, suspended); });
    add_method("_move_npc", {"npc", "position", "rotation"},
               [](Core& core, ebt_npc npc, const Variant& position, double rotation) {
                   core.world().move(npc, core.space.point(position), core.space.heading(rotation));
                   return true;
               });
    add_method("_take_body", {"npc"}, [](Core& core, ebt_npc npc) { core.world().set_game_moves(npc); });
    add_method("set_squad", {"npc", "squad"},
               [](Core& core, ebt_npc npc, Text squad) { core.world().set_squad(npc, or_null(squad)); });
    add_method("give_task", {"npc", "positions", {"loops", false}, {"wait", 0.0}, {"target", 0}}, give_task);
    add_method("cancel_tasks", {"npc"}, [](Core& core, ebt_npc npc) { core.world().cancel_tasks(npc); });
    add_method("set_variable", {"npc", "name", "value"}, [](Core& core, ebt_npc npc, Text name, float value) {
        core.world().set_variable(npc, name.c_str(), value);
    });
}

void add_fighting_orders() {
    add_method("cast", {"npc", "action", {"target", 0}},
               [](Core& core, ebt_npc npc, Text action, ebt_npc target) {
                   return core.world().cast(npc, action.c_str(), target);
               });
    add_method("interrupt", {"npc"}, [](Core& core, ebt_npc npc) { core.world().interrupt(npc); });
    add_method("hurt", {"victim", "amount", {"attacker", 0}},
               [](Core& core, ebt_npc victim, float amount, ebt_npc attacker) {
                   core.world().hurt(victim, attacker, amount);
               });
    add_method("strike", {"victim", "action", "attacker"},
               [](Core& core, ebt_npc victim, Text action, ebt_npc attacker) {
                   core.world().strike(victim, attacker, action.c_str());
               });
    add_method("heal", {"npc", "amount"},
               [](Core& core, ebt_npc npc, float amount) { core.world().heal(npc, amount); });
    add_method("revive", {"npc", {"hp", 0.0}},
               [](Core& core, ebt_npc npc, float hp) { core.world().revive(npc, hp); });
    add_method("give_status", {"npc", "status", {"seconds", 0.0}, {"by", 0}},
               [](Core& core, ebt_npc npc, Text status, float seconds, ebt_npc by) {
                   core.world().give_status(npc, status.c_str(), seconds, by);
               });
    add_method("clear_status", {"npc", {"status", ""}},
               [](Core& core, ebt_npc npc, Text status) { core.world().clear_status(npc, or_null(status)); });
}

void add_world_orders() {
    add_method("send_message", {"kind", {"to", 0}, {"from", 0}, {"text", ""}, {"value", 0.0}}, send_message);
    add_method("stimulate", {"kind", "position", "cells", {"source", 0}, {"value", 1.0}}, stimulate);
    add_method("tell_story", {"object", "event", {"npc", 0}},
               [](Core& core, Text object, Text event, ebt_npc npc) {
                   core.world().raise(object.c_str(), event.c_str(), npc);
               });
    add_method("add_object", {"name", "position", {"tags", ""}, {"slots", 0}}, add_object);
    add_method("move_object", {"name", "position"}, [](Core& core, Text name, const Variant& position) {
        core.world().move_object(name.c_str(), core.space.point(position));
    });
    add_method("remove_object", {"name"},
               [](Core& core, Text name) { core.world().remove_object(name.c_str()); });
    add_method("write_board", {"squad", "key", "value"}, write_board);
    add_method("set_obstacle", {"position", "height"}, set_obstacle);
}

} // namespace

void add_order_methods() {
    add_roster_orders();
    add_fighting_orders();
    add_world_orders();
}

} // namespace ebertan::godot
