#include "live/detail.hpp"

#include "bindings/enumerations.hpp"
#include "live/lookup.hpp"
#include "live/reasoning.hpp"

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
                        {"allowed", rating.verdict != EBT_VERDICT_FORBIDDEN},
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

Json claim_json(const World& world, ebt_npc npc) {
    const ebt_claim claim = world.claimed(npc);
    if (claim.object == nullptr) {
        return nullptr;
    }
    return {{"object", claim.object}, {"slot", claim.slot}, {"arrived", claim.arrived != 0}};
}

} // namespace

Json detail_json(const View& view, ebt_npc npc, std::span<const ebt_npc_info> everyone, bool with_texts) {
    World& world = view.world;
    const std::optional<ebt_npc_info> info = look_up(world, npc);
    if (!info) {
        return nullptr;
    }
    const ebt_npc_details details = world.inspect(npc);
    Json detail{{"handle", npc},
                {"character", info->character},
                {"cell", cell_json(info->cell)},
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
                {"claim", claim_json(world, npc)},
                {"ratings", ratings_json(details)},
                {"statuses", statuses_json(world, npc, details)},
                {"fields", fields_json(details.fields, details.field_count, details.field_stride)},
                {"selector", text_or_null(details.selector)}};
    add_reasoning(detail, view, *info, with_texts);
    if (const Pilot& pilot = view.pilot; pilot.npc() == npc) {
        detail["movement"] = movement_words(pilot.path().empty() ? EBT_MOVEMENT_IDLE : EBT_MOVEMENT_UNDER_WAY);
        detail["target"] = pilot.target();
        detail["path"] = cells_json(pilot.path());
    }
    return detail;
}

} // namespace ebertan::studio
