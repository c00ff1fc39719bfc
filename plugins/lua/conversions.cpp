#include "conversions.hpp"

#include "native.hpp"

namespace ebertan::lua {
namespace {

struct NamedNumber {
    const char* key;
    double number;

    template <class Number>
    NamedNumber(const char* name, Number value) : key(name), number(static_cast<double>(value)) {}
};

// Leaves a new table on the stack, and fills it.
class NewTable {
public:
    NewTable(lua_State* lua, int size, std::initializer_list<NamedNumber> numbers) : lua_(lua) {
        lua_createtable(lua, 0, size);
        for (const NamedNumber& named : numbers) {
            set_number(lua, named.key, named.number);
        }
    }

    NewTable& npc(const char* key, ebt_npc handle) {
        push_npc(lua_, handle);
        return take(key);
    }

    NewTable& text(const char* key, const char* value) {
        lua_pushstring(lua_, value);
        return take(key);
    }

    NewTable& flag(const char* key, uint32_t value) {
        lua_pushboolean(lua_, value != 0 ? 1 : 0);
        return take(key);
    }

    NewTable& cell(ebt_cell value) {
        push(lua_, value);
        return take("cell");
    }

    NewTable& position(ebt_point value) {
        push(lua_, value);
        return take("position");
    }

    template <class Item>
    NewTable& list(const char* key, const Item* items, uint32_t count, uint32_t stride,
                   void (*push_item)(lua_State*, const Item&)) {
        push_list(lua_, count,
                  [&](size_t index) { push_item(lua_, *EBT_AT(const Item, items, stride, index)); });
        return take(key);
    }

private:
    NewTable& take(const char* key) {
        lua_setfield(lua_, -2, key);
        return *this;
    }

    lua_State* lua_;
};

// A missing field reads as zero, or null.
class GivenTable {
public:
    GivenTable(lua_State* lua, int index) : lua_(lua), index_(index) {}

    [[nodiscard]] uint32_t has(const char* key) const { return read(key, lua_toboolean) != 0 ? 1 : 0; }

    [[nodiscard]] double number(const char* key) const {
        return read(key, [](lua_State* lua, int index) { return lua_tonumber(lua, index); });
    }

    [[nodiscard]] float single(const char* key) const { return static_cast<float>(number(key)); }
    [[nodiscard]] uint32_t id(const char* key) const { return to_id(number(key)); }
    [[nodiscard]] ebt_cell as_cell() const { return to_cell(number("x"), number("z")); }
    [[nodiscard]] ebt_point as_point() const { return {single("x"), single("y"), single("z")}; }
    [[nodiscard]] bool is_point() const { return has("y") != 0; }

    [[nodiscard]] const char* text(const char* key) const {
        return read(key, [](lua_State* lua, int index) { return lua_tostring(lua, index); });
    }

    [[nodiscard]] ebt_cell cell() const {
        return read("cell", [](lua_State* lua, int index) {
            return lua_istable(lua, index) ? GivenTable(lua, index).as_cell() : ebt_cell{};
        });
    }

    [[nodiscard]] ebt_point position() const {
        return read("position", [](lua_State* lua, int index) {
            return lua_istable(lua, index) ? GivenTable(lua, index).as_point() : ebt_point{};
        });
    }

private:
    template <class Convert>
    std::invoke_result_t<Convert, lua_State*, int> read(const char* key, Convert convert) const {
        lua_getfield(lua_, index_, key);
        const auto value = convert(lua_, lua_gettop(lua_));
        lua_pop(lua_, 1);
        return value;
    }

    lua_State* lua_;
    int index_;
};

void push_effect(lua_State* lua, const ebt_effect& effect) {
    NewTable(lua, 3, {{"kind", effect.kind}, {"variable", effect.variable}, {"amount", effect.amount}});
}

void push_action(lua_State* lua, const ebt_action_info& action) {
    NewTable(lua, 9,
             {{"name", action.action},
              {"seconds", action.seconds},
              {"range", action.range},
              {"success", action.success},
              {"backfire", action.backfire},
              {"cooldown", action.cooldown},
              {"radius", action.radius},
              {"cone", action.cone}})
        .list("effects", action.effects, action.effect_count, action.effect_stride, push_effect);
}

void push_place(lua_State* lua, const ebt_task_place& place) {
    NewTable(lua, 5,
             {{"x", place.cell.x}, {"z", place.cell.z}, {"within", place.within}, {"wait", place.wait}});
    if (place.has_position != 0) {
        set_number(lua, "x", place.position.x);
        set_number(lua, "y", place.position.y);
        set_number(lua, "z", place.position.z);
    }
    if (place.has_heading != 0) {
        set_number(lua, "heading", place.heading);
    }
}

void push_goal(lua_State* lua, const ebt_goal& goal) {
    NewTable(lua, 6, {{"radius", goal.radius}})
        .text("name", goal.name)
        .text("object", goal.object)
        .text("event", goal.event)
        .npc("npc", goal.npc)
        .cell(goal.cell);
    if (goal.has_position != 0) {
        push(lua, goal.position);
        lua_setfield(lua, -2, "position");
    }
}

// A point goes into `room`.
ebt_value read_item(lua_State* lua, int index, uint32_t type, ebt_point* room) {
    ebt_value value{.type = type};
    if (type == EBT_TYPE_NAME) {
        value.as.name = lua_tostring(lua, index);
    } else if (type == EBT_TYPE_NPC) {
        value.as.npc = to_id(lua_tonumber(lua, index));
    } else if (type != EBT_TYPE_PLACE && type != EBT_TYPE_POINT) {
        value.as.number = lua_tonumber(lua, index);
    } else if (const GivenTable where(lua, index); room != nullptr && where.is_point()) {
        *room = where.as_point();
        value = {EBT_TYPE_POINT, 0, {.point = room}};
    } else {
        value = {EBT_TYPE_PLACE, 0, {.place = where.as_cell()}};
    }
    return value;
}

// Lua owns it, and leaves it on the stack.
ebt_point* room_for_points(lua_State* lua, size_t count) {
    return static_cast<ebt_point*>(lua_newuserdata(lua, sizeof(ebt_point) * count));
}

} // namespace

void push_npc(lua_State* lua, ebt_npc npc) {
    if (npc == 0) {
        lua_pushnil(lua);
    } else {
        push_number(lua, npc);
    }
}

void push(lua_State* lua, ebt_cell cell) {
    NewTable(lua, 2, {{"x", cell.x}, {"z", cell.z}});
}

void push(lua_State* lua, ebt_point point) {
    NewTable(lua, 3, {{"x", point.x}, {"y", point.y}, {"z", point.z}});
}

void push(lua_State* lua, const ebt_value& value) {
    if ((value.type & EBT_TYPE_LIST) != 0) {
        push_list(lua, value.count, [&](size_t index) { push(lua, value.as.items[index]); });
    } else if (value.type == EBT_TYPE_NUMBER) {
        push_number(lua, value.as.number);
    } else if (value.type == EBT_TYPE_BOOLEAN) {
        lua_pushboolean(lua, value.as.number != 0 ? 1 : 0);
    } else if (value.type == EBT_TYPE_NAME) {
        lua_pushstring(lua, value.as.name);
    } else if (value.type == EBT_TYPE_PLACE) {
        push(lua, value.as.place);
    } else if (value.type == EBT_TYPE_POINT && value.as.point != nullptr) {
        push(lua, *value.as.point);
    } else {
        push_npc(lua, value.type == EBT_TYPE_NPC ? value.as.npc : 0);
    }
}

void push(lua_State* lua, const ebt_sighting& sighting, bool with_position) {
    NewTable(lua, 11,
             {{"npc", sighting.npc},
              {"relation", sighting.relation},
              {"side", sighting.side},
              {"distance", sighting.distance},
              {"hp", sighting.hp},
              {"max_hp", sighting.max_hp},
              {"heading", sighting.heading},
              {"type", sighting.type}})
        .npc("target", sighting.target)
        .cell(sighting.cell);
    if (with_position) {
        push(lua, sighting.position);
        lua_setfield(lua, -2, "position");
    }
}

void push(lua_State* lua, const ebt_fighter& fighter) {
    NewTable(lua, 5,
             {{"npc", fighter.npc},
              {"attack", fighter.attack},
              {"defense", fighter.defense},
              {"casting", fighter.casting}})
        .list("actions", fighter.actions, fighter.action_count, fighter.action_stride, push_action);
}

void push(lua_State* lua, const ebt_ground& ground) {
    NewTable(
        lua, 6,
        {{"height", ground.height}, {"cost", ground.cost}, {"slip", ground.slip}, {"hazard", ground.hazard}})
        .text("kind", ground.kind)
        .cell(ground.cell);
}

void push(lua_State* lua, const ebt_place_answer& answer) {
    NewTable table(lua, 5, {{"asking", answer.asking}});
    if (answer.asking == EBT_ASKING_FOUND) {
        table.cell(answer.cell).position(answer.position);
        set_number(lua, "score", answer.score);
        set_number(lua, "path_cost", answer.path_cost);
    }
}

void push(lua_State* lua, const ebt_task& task) {
    NewTable(lua, 7, {{"seconds", task.seconds}, {"value", task.value}})
        .list("places", task.places, task.place_count, task.place_stride, push_place)
        .flag("any_order", task.any_order)
        .flag("loops", task.loops)
        .text("kind", task.kind != nullptr ? task.kind : "")
        .npc("target", task.target);
}

void push(lua_State* lua, const ebt_message& message) {
    NewTable(lua, 8, {{"value", message.value}})
        .npc("from", message.from)
        .npc("to", message.audience == EBT_TO_ONE ? message.to : 0)
        .npc("about", message.about)
        .text("kind", message.kind)
        .text("text", message.text)
        .cell(message.cell)
        .position(message.position);
    if (message.audience == EBT_TO_SIDE) {
        set_number(lua, "side", message.side);
    }
}

void push(lua_State* lua, const ebt_stimulus& stimulus) {
    NewTable(lua, 6, {{"radius", stimulus.radius}, {"value", stimulus.value}})
        .npc("source", stimulus.source)
        .text("kind", stimulus.kind)
        .cell(stimulus.cell)
        .position(stimulus.position);
}

void push(lua_State* lua, const ebt_story_turn& turn) {
    NewTable(lua, 6, {{"tick", turn.tick}})
        .text("state", turn.state)
        .text("previous", turn.previous[0] != '\0' ? turn.previous : nullptr)
        .npc("hero", turn.hero)
        .flag("any_order", turn.any_order)
        .list("goals", turn.goals, turn.goal_count, turn.goal_stride, push_goal);
}

ebt_value read_value(lua_State* lua, int index, uint32_t type) {
    const uint32_t item_type = type & ~uint32_t{EBT_TYPE_LIST};
    const bool is_where = item_type == EBT_TYPE_PLACE || item_type == EBT_TYPE_POINT;
    if (type == item_type) {
        const bool is_point = is_where && GivenTable(lua, index).is_point();
        return read_item(lua, index, type, is_point ? room_for_points(lua, 1) : nullptr);
    }
    ebt_point* room = is_where ? room_for_points(lua, list_length(lua, index)) : nullptr;
    const auto items = read_list(
        lua, index, [&](int item) { return read_item(lua, item, item_type, is_where ? room++ : nullptr); });
    return {type, static_cast<uint32_t>(items.size()), {.items = items.data()}};
}

ebt_task read_task(lua_State* lua, int index) {
    lua_getfield(lua, index, "places");
    const auto places = read_list(lua, lua_gettop(lua), [&](int item) {
        const GivenTable place(lua, item);
        return ebt_task_place{.size = sizeof(ebt_task_place),
                              .cell = place.is_point() ? ebt_cell{} : place.as_cell(),
                              .within = place.single("within"),
                              .wait = place.single("wait"),
                              .has_heading = place.has("heading"),
                              .heading = place.single("heading"),
                              .has_position = place.has("y"),
                              .position = place.as_point()};
    });
    const GivenTable task(lua, index);
    return {.size = sizeof(ebt_task),
            .place_count = static_cast<uint32_t>(places.size()),
            .places = places.data(),
            .place_stride = sizeof(ebt_task_place),
            .any_order = task.has("any_order"),
            .loops = task.has("loops"),
            .seconds = task.single("seconds"),
            .kind = task.text("kind"),
            .value = task.number("value"),
            .target = task.id("target")};
}

ebt_place_query read_place_query(lua_State* lua, int index) {
    lua_getfield(lua, index, "criteria");
    const auto criteria = read_list(lua, lua_gettop(lua), [&](int item) {
        const GivenTable criterion(lua, item);
        return ebt_criterion{.size = sizeof(ebt_criterion),
                             .measure = criterion.id("measure"),
                             .of = criterion.id("of"),
                             .weight = criterion.single("weight"),
                             .has_min = criterion.has("min"),
                             .min = criterion.single("min"),
                             .has_max = criterion.has("max"),
                             .max = criterion.single("max"),
                             .has_ideal = criterion.has("ideal"),
                             .ideal = criterion.single("ideal"),
                             .has_enough = criterion.has("enough"),
                             .enough = criterion.single("enough")};
    });
    const GivenTable query(lua, index);
    return {.size = sizeof(ebt_place_query),
            .layout = query.id("layout"),
            .tag = query.text("tag"),
            .around = query.id("around"),
            .radius = query.single("radius"),
            .inner = query.single("inner"),
            .spacing = query.single("spacing"),
            .apart = query.single("apart"),
            .criterion_count = static_cast<uint32_t>(criteria.size()),
            .criteria = criteria.data(),
            .criterion_stride = sizeof(ebt_criterion)};
}

ebt_message read_message(lua_State* lua, int index) {
    const GivenTable message(lua, index);
    const uint32_t wider_audience = message.has("side") != 0 ? EBT_TO_SIDE : EBT_TO_ALL;
    return {.size = sizeof(ebt_message),
            .audience = message.has("to") != 0 ? uint32_t{EBT_TO_ONE} : wider_audience,
            .from = message.id("from"),
            .to = message.id("to"),
            .side = message.id("side"),
            .radius = message.single("radius"),
            .delay = message.single("delay"),
            .about = message.id("about"),
            .kind = message.text("kind"),
            .text = message.text("text"),
            .cell = message.cell(),
            .value = message.number("value"),
            .has_position = message.has("position"),
            .position = message.position()};
}

ebt_stimulus read_stimulus(lua_State* lua, int index) {
    const GivenTable stimulus(lua, index);
    return {.size = sizeof(ebt_stimulus),
            .source = stimulus.id("source"),
            .kind = stimulus.text("kind"),
            .cell = stimulus.cell(),
            .radius = stimulus.single("radius"),
            .value = stimulus.single("value"),
            .has_position = stimulus.has("position"),
            .position = stimulus.position()};
}

} // namespace ebertan::lua
