#include "live/scene.hpp"

#include "live/bytes.hpp"
#include "live/json_text.hpp"
#include "live/lookup.hpp"
#include "output/text.hpp"
#include "utf8_path.hpp"

#include <utility>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace ebertan::studio {
namespace {

int32_t behaviour_index_of(const ebt_npc_info& npc) {
    return npc.behaviour == nullptr ? -1 : static_cast<int32_t>(npc.behaviour_index);
}

std::string file_name_of(const std::string& path) {
    const std::u8string name = cli::utf8_path(path).filename().u8string();
    return {name.begin(), name.end()};
}

// As the editor opens it, whether it is the scenario's own or an installed one.
Json machine_path(const ebt_behaviour_cost& behaviour) {
    if (!is_machine(behaviour) ||
        cli::lower_case(cli::utf8_path(behaviour.file).parent_path().filename().string()) != "machines") {
        return nullptr;
    }
    return "machines/" + file_name_of(behaviour.file);
}

Json behaviours_json(const World& world) {
    Json behaviours = Json::array();
    for (const ebt_behaviour_cost& behaviour : world.costs()) {
        behaviours.push_back({{"name", behaviour.name},
                              {"kind", behaviour.engine == nullptr ? "plugin" : behaviour.engine},
                              {"states", state_names(world, static_cast<uint32_t>(behaviours.size()))},
                              {"machine", machine_path(behaviour)}});
    }
    return behaviours;
}

Json kinds_json(const World& world) {
    Json kinds = Json::array();
    if (world.info().width == 0) {
        return kinds;
    }
    for (const ebt_kind_info& kind : world.kinds()) {
        kinds.push_back({{"name", kind.name},
                         {"colour", kind.colour < 0 ? Json() : Json(fmt::format("#{:06x}", kind.colour))}});
    }
    return kinds;
}

Json objects_json(const World& world) {
    Json objects = Json::array();
    for (const ebt_object_info& object : world.objects()) {
        Json slots = Json::array();
        for (uint32_t index = 0; index < object.slot_count; ++index) {
            const ebt_cell cell = world.slot(object.name, index).cell;
            slots.push_back({{"x", cell.x}, {"z", cell.z}});
        }
        objects.push_back({{"name", object.name},
                           {"radius", object.radius},
                           {"x", object.cell.x},
                           {"z", object.cell.z},
                           {"tags", object.tags},
                           {"slots", std::move(slots)}});
    }
    return objects;
}

Json npcs_json(std::span<const ebt_npc_info> npcs) {
    Json list = Json::array();
    for (const ebt_npc_info& npc : npcs) {
        Json& entry = list.emplace_back(); // a list of pairs would take twice as long
        entry["handle"] = npc.npc;
        entry["name"] = npc.name;
        entry["side"] = npc.side;
        entry["type"] = npc.type;
        entry["behaviour"] = behaviour_index_of(npc);
    }
    return list;
}

ebt_npc hero_among(World& world, std::span<const ebt_npc_info> npcs) {
    for (const ebt_npc_info& npc : npcs) {
        if (npc.story != nullptr) {
            return npc.npc;
        }
    }
    for (const ebt_npc_info& npc : npcs) {
        if (world.inspect(npc.npc).rating_count > 0) {
            return npc.npc;
        }
    }
    return 0;
}

std::string describe_scene(World& world, const Showing& showing, const Versions& versions,
                           std::span<const ebt_npc_info> npcs) {
    const ebt_world_info info = world.info();
    return text_of_json({{"version", versions.scene()},
                         {"groundVersion", versions.ground()},
                         {"title", info.title},
                         {"isRecording", showing.source == Source::Recording},
                         {"isGame", showing.source == Source::Game},
                         {"file", file_name_of(showing.path)},
                         {"isCutShort", showing.is_cut_short},
                         {"hasGame", showing.has_game},
                         {"tickRate", info.tick_rate},
                         {"width", info.width},
                         {"depth", info.depth},
                         {"cellSize", info.cell_size},
                         {"kinds", kinds_json(world)},
                         {"objects", objects_json(world)},
                         {"behaviours", behaviours_json(world)},
                         {"npcs", npcs_json(npcs)},
                         {"hero", showing.source == Source::Scenario ? hero_among(world, npcs) : 0}});
}

} // namespace

void Versions::Version::follow(std::string_view contents) {
    const size_t now = std::hash<std::string_view>()(contents);
    number += number == 0 || now != fingerprint ? 1 : 0;
    fingerprint = now;
}

void Versions::refresh(World& world, const Showing& showing, std::span<const ebt_npc_info> npcs) {
    const ebt_world_info info = world.info();
    // Without a map, a new version is all that tells the page to forget where anyone has been.
    const Json ground = info.width == 0
                            ? Json{showing.path, info.scenario, showing.level ? showing.level->fingerprint : 0}
                            : Json(world.ground().version);
    ground_.follow(text_of_json({ground, kinds_json(world), info.width, info.cell_size}));

    std::string contents = text_of_json({showing.edition, showing.source, info.title, ground_.number,
                                         behaviours_json(world), objects_json(world)});
    for (const ebt_npc_info& npc : npcs) {
        const std::array<uint32_t, 3> identity{npc.npc, npc.side,
                                               static_cast<uint32_t>(behaviour_index_of(npc))};
        append_values(contents, &identity);
    }
    const uint32_t before = scene_.number;
    scene_.follow(contents);
    if (scene_.number != before) {
        constexpr size_t most_kept = 4;
        scenes_.push_front(describe_scene(world, showing, *this, npcs));
        scenes_.resize(std::min(scenes_.size(), most_kept));
    }
}

std::optional<std::string> Versions::scene_json(uint32_t version) const {
    const uint32_t age = scene_.number - version;
    return age < scenes_.size() ? std::optional(scenes_[age]) : std::nullopt;
}

std::string ground_bytes(const World& world, const Showing& showing) {
    if (world.info().width == 0) {
        return showing.level ? showing.level->bytes : "";
    }
    const ebt_ground_info ground = world.ground();
    const size_t cells = size_t{world.info().width} * world.info().depth;
    std::string bytes;
    append_values(bytes, ground.heights, cells);
    append_values(bytes, ground.obstacles, cells);
    append_values(bytes, ground.kinds, cells);
    return bytes;
}

} // namespace ebertan::studio
