#include "live/detail.hpp"

#include "bindings/enumerations.hpp"
#include "live/lookup.hpp"

#include <algorithm>
#include <cfloat>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace ebertan::studio {
namespace {

Json variables_json(const World& world, const ebt_npc_info& npc) {
    const ebt_world_info info = world.info();
    Json variables = Json::array();
    for (ebt_variable id = 1; id < info.variable_count; ++id) {
        if (npc.maxima[id] > 0) {
            variables.push_back(
                {{"name", info.variable_names[id]}, {"value", npc.variables[id]}, {"max", npc.maxima[id]}});
        }
    }
    return variables;
}

std::string movement_words(uint32_t movement) {
    std::string words = bindings::movements.name_of(movement);
    std::ranges::replace(words, '_', ' ');
    return words;
}

Json cells_json(const auto& cells) {
    Json list = Json::array();
    for (const Cell cell : cells) {
        list.push_back(cell_json(cell));
    }
    return list;
}

Json way_points_json(const ebt_npc_details& details, float cell_size) {
    Json list = Json::array();
    for (const ebt_point point : std::span(details.way_points, details.way_point_count)) {
        list.push_back({{"x", point.x / cell_size}, {"z", point.z / cell_size}});
    }
    return list;
}

Json task_json(const ebt_npc_details& details) {
    if (details.task == nullptr) {
        return nullptr;
    }
    const ebt_task& task = *details.task;
    Json places = Json::array();
    for (const ebt_task_place& place : unstrided(task.places, task.place_count, task.place_stride)) {
        places.push_back(cell_json(place.cell));
    }
    return {{"kind", task.kind == nullptr ? "" : task.kind},
            {"places", places},
            {"next", cell_json(details.task_place)},
            {"target", task.target},
            {"secondsLeft", details.task_seconds_left < FLT_MAX ? Json(details.task_seconds_left) : Json()}};
}

Json seen_json(const World& world, const ebt_npc_info& npc, std::span<const ebt_npc_info> everyone) {
    constexpr size_t most_listed = 64;
    std::vector<std::pair<float, ebt_npc>> seen;
    for (const ebt_npc_info& other : everyone) {
        if (other.npc != npc.npc && world.sees(npc.npc, other.npc)) {
            seen.emplace_back(distance(npc.cell, other.cell), other.npc);
        }
    }
    std::ranges::sort(seen);
    seen.resize(std::min(seen.size(), most_listed));
    Json list = Json::array();
    for (const auto& [away, other] : seen) {
        list.push_back(
            {{"npc", other}, {"relation", bindings::relations.name_of(world.relation(npc.npc, other))}});
    }
    return list;
}

Json transitions_json(const Journal& journal, ebt_npc npc) {
    Json list = Json::array();
    for (const auto& [tick, from, to] : journal.transitions(npc)) {
        list.push_back({{"tick", tick}, {"from", journal.states()[from]}, {"to", journal.states()[to]}});
    }
    return list;
}

// Without the states that a reload has taken away.
Json graph_json(const World& world, const Graphs& graphs, const ebt_npc_info& npc) {
    Json list = Json::array();
    if (npc.behaviour == nullptr) {
        return list;
    }
    const std::vector<std::string> states = state_names(world, npc.behaviour_index);
    for (const auto& [ends, count] : graphs.of(npc.behaviour)) {
        if (std::ranges::count(states, ends.first) > 0 && std::ranges::count(states, ends.second) > 0) {
            list.push_back({{"from", ends.first}, {"to", ends.second}, {"count", count}});
        }
    }
    return list;
}

const char* obstacle_of(const ebt_rating& rating) {
    switch (rating.verdict) {
    case EBT_VERDICT_IMPOSSIBLE:
        return cast_obstacle(rating.cast);
    case EBT_VERDICT_OVERHEALS:
        return "would overheal";
    case EBT_VERDICT_NO_GAIN:
        return "no better than waiting";
    default:
        return nullptr;
    }
}

Json ratings_json(const ebt_npc_details& details) {
    Json list = Json::array();
    for (const ebt_rating& rating : ratings_in(details)) {
        list.push_back({{"action", rating.action},
                        {"rating", rating.rating},
                        {"obstacle", text_or_null(obstacle_of(rating))},
                        {"best", rating.verdict == EBT_VERDICT_BEST},
                        {"aimed", rating.aimed != 0}});
    }
    return list;
}

Json statuses_json(World& world, ebt_npc npc, const ebt_npc_details& details) {
    const auto in_words = [](float seconds) {
        return seconds < FLT_MAX ? fmt::format("{:.1f} s", seconds) : "until cleared";
    };
    Json list = Json::array();
    for (const ebt_status_info& status : world.statuses(npc)) {
        list.push_back({{"name", status.name}, {"text", in_words(status.seconds_left)}});
    }
    for (const ebt_rating& rating : ratings_in(details)) {
        if (const float seconds = world.cooldown(npc, rating.action); seconds > 0) {
            list.push_back({{"name", rating.action}, {"text", "ready in " + in_words(seconds)}});
        }
    }
    return list;
}

Json fields_json(const ebt_field_value* fields, uint32_t count, uint32_t stride) {
    Json list = Json::array();
    for (const ebt_field_value& field : unstrided(fields, count, stride)) {
        list.push_back({{"name", field.name}, {"text", field.text}});
    }
    return list;
}

Json active_json(const ebt_activity& activity) {
    Json list = Json::array();
    for (const ebt_active& active : unstrided(activity.active, activity.active_count, activity.active_stride)) {
        list.push_back({{"name", active.name}, {"kind", active.kind}, {"depth", active.depth}});
    }
    return list;
}

Json cause_json(const ebt_activity& activity) {
    if (activity.cause == nullptr) {
        return nullptr;
    }
    return {{"text", activity.cause->text},
            {"tick", activity.cause->tick},
            {"seen", fields_json(activity.seen, activity.seen_count, activity.seen_stride)}};
}

} // namespace

Json detail_json(const View& view, ebt_npc npc, std::span<const ebt_npc_info> everyone) {
    World& world = view.world;
    const std::optional<ebt_npc_info> info = look_up(world, npc);
    if (!info) {
        return nullptr;
    }
    const ebt_npc_details details = world.inspect(npc);
    Json detail{{"handle", npc},
                {"character", info->character},
                {"state", text_or_null(info->state)},
                {"fault", text_or_null(info->fault)},
                {"variables", variables_json(world, *info)},
                {"sight", details.sight},
                {"fieldOfView", details.field_of_view},
                {"movement", movement_words(details.movement)},
                {"target", details.intent == nullptr ? 0 : details.intent->target},
                {"casting", text_or_null(details.casting)},
                {"task", task_json(details)},
                {"path", cells_json(std::span(details.path, details.path_count))},
                {"wayPoints", way_points_json(details, world.info().cell_size)},
                {"seen", seen_json(world, *info, everyone)},
                {"transitions", transitions_json(view.journal, npc)},
                {"graph", graph_json(world, view.graphs, *info)},
                {"ratings", ratings_json(details)},
                {"statuses", statuses_json(world, npc, details)},
                {"fields", fields_json(details.fields, details.field_count, details.field_stride)},
                {"selector", text_or_null(details.selector)}};
    const ebt_activity activity = world.activity(npc); // `details` does not outlast this
    detail["active"] = active_json(activity);
    detail["cause"] = cause_json(activity);
    if (const Pilot& pilot = view.pilot; pilot.npc() == npc) {
        detail["movement"] = movement_words(pilot.path().empty() ? EBT_MOVEMENT_IDLE : EBT_MOVEMENT_UNDER_WAY);
        detail["target"] = pilot.target();
        detail["path"] = cells_json(pilot.path());
    }
    return detail;
}

} // namespace ebertan::studio
