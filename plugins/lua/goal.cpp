#include "goal.hpp"

#include <algorithm>
#include <cmath>

namespace ebertan::lua {
namespace {

// All zeros stand for no point. So the origin itself is kept a hair higher, which runtime/fields.lua hides.
constexpr ebt_point origin{0, 0x1p-60F, 0};

bool is_unset(ebt_point point) {
    return point.x == 0 && point.y == 0 && point.z == 0;
}

ebt_cell cell_under(const ebt_host* host, ebt_point point) {
    const double side = host->cell_size(host);
    const auto under = [side](float coordinate) {
        const double cells = std::isnan(coordinate) ? 0 : std::floor(coordinate / side);
        return static_cast<int32_t>(std::clamp<double>(cells, INT32_MIN, INT32_MAX));
    };
    return {under(point.x), under(point.z)};
}

} // namespace

void set_goal(const Cursor& at, ebt_cell cell) {
    at.intent->goal = cell;
    at.intent->goal_position = {};
    if (leads_to_goal(at.intent->move)) {
        at.intent->move = EBT_MOVE_TO;
    }
}

void set_goal(const Cursor& at, ebt_point point) {
    at.intent->goal = cell_under(at.host, point);
    at.intent->goal_position = is_unset(point) ? origin : point;
    if (leads_to_goal(at.intent->move)) {
        at.intent->move = EBT_MOVE_TO_POINT;
    }
}

uint32_t move_to_goal(const Cursor& at) {
    const ebt_intent& intent = *at.intent;
    if (leads_to_goal(intent.move)) {
        return intent.move;
    }
    if (is_unset(intent.goal_position)) {
        return EBT_MOVE_TO;
    }
    // A named function may have set another cell since.
    const ebt_cell under = cell_under(at.host, intent.goal_position);
    return under.x == intent.goal.x && under.z == intent.goal.z ? EBT_MOVE_TO_POINT : EBT_MOVE_TO;
}

} // namespace ebertan::lua
