#include "bench/ways.hpp"

#include "installed.hpp"
#include "output/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

namespace ebertan::cli {
namespace {

constexpr std::array all_ways{Way{"inline", &direct_form, "InlinePatrol"},
                              Way{"bare", &direct_form, "BarePatrol"},
                              Way{"virtual", &direct_form, "VirtualPatrol"},
                              Way{"plugin", &direct_form, "patrol:PatrolFSM"},
                              Way{"machine", &direct_form, "Patrol"},
                              Way{"tree", &direct_form, "Patrol"},
                              Way{"csharp", &direct_form, "patrol.cs", "direct"},
                              Way{"luajit", &direct_form, "patrol.lua", "direct"},
                              Way{"lua", &direct_form, "patrol.lua", "direct"},
                              Way{"luajit", &direct_form, "patrol.lua", "direct", 20},
                              Way{"luajit", &direct_form, "patrol_tables.lua", "state tables"},
                              Way{"lua", &direct_form, "patrol_tables.lua", "state tables"},
                              Way{"inline", &calling_form, "CallingInlinePatrol"},
                              Way{"virtual", &calling_form, "CallingVirtualPatrol"},
                              Way{"plugin", &calling_form, "patrol:CallingPatrolFSM"},
                              Way{"machine", &calling_form, "CallingPatrol"},
                              Way{"csharp", &calling_form, "patrol_calling.cs", "direct"},
                              Way{"luajit", &calling_form, "patrol_calling.lua", "direct"},
                              Way{"lua", &calling_form, "patrol_calling.lua", "direct"},
                              Way{"luajit", &calling_form, "patrol_files", "state files"},
                              Way{"lua", &calling_form, "patrol_files", "state files"}};

// Each both bare and as `id:Name`.
std::set<std::string> offered_names(const World& world) {
    std::set<std::string> names;
    uint32_t index = 0;
    for (const ebt_library_info& library : world.libraries()) {
        for (const ebt_offer_info& offer : world.offers(index++)) {
            names.insert(offer.name);
            names.insert(fmt::format("{}:{}", library.id, offer.name));
        }
    }
    return names;
}

// Empty if it lacks nothing.
std::string what_it_lacks(const Way& way, const std::set<std::string>& offered) {
    const bool is_xml = way.kind == std::string_view("machine") || way.kind == std::string_view("tree");
    if ((way.style != nullptr || is_xml) && !offered.contains(way.kind)) {
        return fmt::format("the plugin {}", way.kind);
    }
    if ((way.form == &calling_form && !offered.contains("ff_Patrol")) ||
        (is_xml && !offered.contains("ff_Wander"))) {
        return "the plugin functions";
    }
    if (way.kind == std::string_view("plugin") && !offered.contains(way.behaviour)) {
        return "the plugin patrol";
    }
    if (way.style != nullptr && !std::filesystem::exists(config_folder() / "scripts" / way.behaviour)) {
        return fmt::format("the script {}", way.behaviour);
    }
    if (is_xml &&
        !std::filesystem::exists(config_folder() / fmt::format("{}s/{}.xml", way.kind, way.behaviour))) {
        return fmt::format("the {} {}", way.kind, way.behaviour);
    }
    return "";
}

} // namespace

bool Way::is_plain() const {
    return copies == 1 && (style == nullptr || style == std::string_view("direct"));
}

std::string Way::label() const {
    if (is_plain()) {
        return kind;
    }
    return fmt::format("{}, {}", kind, copies == 1 ? style : counted(copies, "script"));
}

std::vector<std::string> kind_names() {
    std::vector<std::string> names;
    for (const Way& way : all_ways) {
        if (way.form == &direct_form && way.is_plain()) {
            names.emplace_back(way.kind);
        }
    }
    return names;
}

std::vector<const Way*> available_ways(const World& world, const std::vector<std::string>& kinds) {
    const std::set<std::string> offered = offered_names(world);
    std::vector<const Way*> ways;
    std::map<std::string, uint32_t> left_out; // by what they lack
    for (const Way& way : all_ways) {
        const bool is_yardstick = way.kind == std::string_view("inline");
        if (!kinds.empty() && !is_yardstick && std::ranges::find(kinds, way.kind) == kinds.end()) {
            continue;
        }
        if (const std::string lack = what_it_lacks(way, offered); !lack.empty()) {
            ++left_out[lack];
        } else {
            ways.push_back(&way);
        }
    }
    for (const auto& [lack, count] : left_out) {
        complain(fmt::format("note: {} left out, as {} is not installed", counted(count, "row"), lack));
    }
    return ways;
}

} // namespace ebertan::cli
