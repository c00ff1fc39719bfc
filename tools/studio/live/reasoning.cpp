#include "live/reasoning.hpp"

#include "live/lookup.hpp"

#include <algorithm>
#include <array>
#include <span>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace ebertan::studio {
namespace {

constexpr size_t most_listed_changes = 12;
constexpr size_t most_marks = 1000;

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

Json change_json(const Chronicle::Change& change) {
    Json seen = Json::array();
    for (const auto& [name, text] : change.seen) {
        seen.push_back({{"name", name}, {"text", text}});
    }
    return {{"tick", change.tick},
            {"from", change.from},
            {"to", change.to},
            {"cause", change.cause ? Json{{"text", *change.cause}, {"seen", std::move(seen)}} : Json()}};
}

// Of those that would be drawn on top of each other, the first stays.
std::vector<uint32_t> thinned(std::vector<uint32_t> ticks) {
    if (ticks.size() > most_marks) {
        const auto stretch_of = [first = ticks.front(), span = uint64_t{ticks.back() - ticks.front()} + 1](
                                    uint32_t tick) { return uint64_t{tick - first} * most_marks / span; };
        ticks.erase(std::ranges::unique(ticks, {}, stretch_of).begin(), ticks.end());
    }
    return ticks;
}

// Without the states that a reload has taken away.
Json graph_json(const View& view, const ebt_npc_info& npc) {
    Json list = Json::array();
    if (npc.behaviour == nullptr) {
        return list;
    }
    const std::vector<std::string> states = state_names(view.world, npc.behaviour_index);
    for (const auto& [ends, count] : view.chronicle.transitions_of(npc.behaviour)) {
        if (std::ranges::count(states, ends.first) > 0 && std::ranges::count(states, ends.second) > 0) {
            list.push_back({{"from", ends.first}, {"to", ends.second}, {"count", count}});
        }
    }
    return list;
}

// Empty if its behaviour fails to explain itself.
std::vector<ebt_node> nodes_of(World& world, ebt_npc npc) {
    const ebt_node* nodes = nullptr;
    uint32_t count = 0;
    uint32_t stride = 0;
    ebt_npc_nodes(world.get(), npc, &nodes, &count, &stride);
    return unstrided(nodes, count, stride);
}

Json nodes_json(std::span<const ebt_node> nodes) {
    constexpr std::array statuses{"idle", "running", "success", "failure", "skipped"};
    Json list = Json::array();
    for (const ebt_node& node : nodes) {
        Json& entry = list.emplace_back();
        entry["file"] = node.file == nullptr ? "" : node.file;
        entry["line"] = node.line;
        entry["name"] = node.name;
        entry["kind"] = node.kind;
        entry["depth"] = node.depth;
        entry["status"] = statuses[node.status < statuses.size() ? node.status : 0];
    }
    return list;
}

Json source_json(const View& view, const ebt_npc_info& npc, std::span<const ebt_node> nodes, bool with_texts) {
    std::vector<std::string> paths;
    if (npc.behaviour != nullptr) {
        const ebt_behaviour_cost behaviour = view.world.costs()[npc.behaviour_index];
        if (is_machine(behaviour) || is_tree(behaviour)) {
            paths.emplace_back(behaviour.file);
        }
    }
    for (const ebt_node& node : nodes) {
        if (node.file != nullptr && std::ranges::count(paths, node.file) == 0) {
            paths.emplace_back(node.file);
        }
    }
    Json list = Json::array();
    for (const std::string& path : paths) {
        if (const auto text = view.text_of(path)) {
            list.push_back({{"path", path},
                            {"edition", fmt::format("{:x}", std::hash<std::string_view>()(*text))},
                            {"text", with_texts ? Json(*text) : Json()}});
        }
    }
    return list;
}

std::string criterion_words(const ebt_criterion& criterion) {
    constexpr std::array whom{"itself", "the subject", "enemies", "allies"};
    constexpr std::array measures{"distance to {}",  "path cost",       "hidden from {}", "in sight of {}",
                                  "shelter from {}", "height above {}", "angle to {}",    "random"};
    std::string words = criterion.measure < measures.size() && criterion.of < whom.size()
                            ? fmt::format(fmt::runtime(measures[criterion.measure]), whom[criterion.of])
                            : "a criterion";
    if (criterion.has_min != 0 && criterion.has_max != 0) {
        return fmt::format("{} is not from {:g} to {:g}", words, criterion.min, criterion.max);
    }
    if (criterion.has_min != 0 || criterion.has_max != 0) {
        return criterion.has_min != 0 ? fmt::format("{} is below {:g}", words, criterion.min)
                                      : fmt::format("{} is above {:g}", words, criterion.max);
    }
    return (criterion.measure == EBT_MEASURE_SHELTER ? "no " : "not ") + words;
}

// Its index among a query's objections, or -1.
int objection_to(const ebt_candidate& candidate) {
    switch (candidate.verdict) {
    case EBT_CANDIDATE_UNREACHABLE:
        return 0;
    case EBT_CANDIDATE_TAKEN:
        return 1;
    case EBT_CANDIDATE_FILTERED:
        return 2 + static_cast<int>(candidate.criterion);
    default:
        return -1;
    }
}

Json query_json(World& world, ebt_npc npc) {
    const ebt_place_report report = world.place_report(npc);
    if (report.query == nullptr) {
        return nullptr;
    }
    Json objections{"no way there", "someone else has it"};
    for (const ebt_criterion& criterion :
         unstrided(report.query->criteria, report.query->criterion_count, report.query->criterion_stride)) {
        objections.push_back(criterion_words(criterion));
    }
    const float cell_size = world.info().cell_size;
    const auto rounded = [](double value) { return std::round(value * 100) / 100; };
    Json candidates = Json::array();
    Json best;
    for (const ebt_candidate& one :
         unstrided(report.candidates, report.candidate_count, report.candidate_stride)) {
        candidates.push_back({rounded(one.position.x / cell_size), rounded(one.position.z / cell_size),
                              std::isfinite(one.score) ? rounded(one.score) : 0, objection_to(one)});
    }
    if (const ebt_place_answer& answer = *report.answer; answer.asking == EBT_ASKING_FOUND) {
        best = {{"x", answer.position.x / cell_size},
                {"z", answer.position.z / cell_size},
                {"score", rounded(answer.score)}};
    }
    return {{"name", report.name},
            {"tick", report.asked_at},
            {"isWaiting", report.answer->asking == EBT_ASKING_WAITING},
            {"subject", {{"x", report.subject.x / cell_size}, {"z", report.subject.z / cell_size}}},
            {"best", std::move(best)},
            {"objections", std::move(objections)},
            {"candidates", std::move(candidates)}};
}

} // namespace

Json fields_json(const ebt_field_value* fields, uint32_t count, uint32_t stride) {
    Json list = Json::array();
    for (const ebt_field_value& field : unstrided(fields, count, stride)) {
        list.push_back({{"name", field.name}, {"text", field.text}});
    }
    return list;
}

void add_reasoning(Json& detail, const View& view, const ebt_npc_info& npc, bool with_texts) {
    World& world = view.world;
    const ebt_activity activity = activity_of(world, npc.npc);
    detail["active"] = active_json(activity);
    detail["cause"] = cause_json(activity);
    Json& transitions = detail["transitions"] = Json::array();
    for (const Chronicle::Change& change :
         view.chronicle.latest(npc.npc, world.info().tick, most_listed_changes)) {
        transitions.push_back(change_json(change));
    }
    detail["marks"] = thinned(view.chronicle.ticks(npc.npc));
    detail["graph"] = graph_json(view, npc);
    const std::vector<ebt_node> nodes = nodes_of(world, npc.npc);
    detail["nodes"] = nodes_json(nodes);
    detail["source"] = source_json(view, npc, nodes, with_texts);
    detail["query"] = query_json(world, npc.npc);
}

} // namespace ebertan::studio
