#include "live/project.hpp"

#include "live/json_text.hpp"
#include "live/lookup.hpp"
#include "logic/senses.hpp"
#include "tree/nodes/kinds.hpp"

#include <set>

#include <nlohmann/json.hpp>

namespace ebertan::studio {
namespace {

std::string type_words(uint32_t type) {
    const uint32_t item = type & ~uint32_t{EBT_TYPE_LIST};
    const char* name = bindings::value_types.name_of(item);
    return std::string(name == nullptr ? "none" : name) + (item == type ? "" : " list");
}

const char* or_empty(const char* text) {
    return text == nullptr ? "" : text;
}

Json function_json(const ebt_function& function, const char* library) {
    Json parameters = Json::array();
    for (const ebt_parameter& parameter :
         unstrided(function.parameters, function.parameter_count, function.parameter_stride)) {
        parameters.push_back({{"name", parameter.name},
                              {"type", type_words(parameter.type)},
                              {"help", or_empty(parameter.help)}});
    }
    return {{"name", function.name},
            {"kind", function.kind == EBT_FUNCTION_QUERY ? "query" : "command"},
            {"help", or_empty(function.help)},
            {"library", library},
            {"result", type_words(function.result_type)},
            {"parameters", parameters}};
}

Json node_json(const tree::Kind& kind) {
    constexpr std::array categories{"action", "decorator", "control"}; // by how many nodes they hold
    Json ports = Json::array();
    for (const tree::Port& port : kind.ports) {
        ports.push_back({{"name", port.name},
                         {"type", port.type},
                         {"fallback", or_empty(port.fallback)},
                         {"help", port.help}});
    }
    return {{"name", kind.name},
            {"category", categories.at(std::min<size_t>(kind.most_children, 2))},
            {"help", or_empty(kind.help)},
            {"leastChildren", kind.least_children},
            {"mostChildren", kind.most_children},
            {"takesAnyPort", kind.takes_any_port},
            {"ports", ports}};
}

Json node_json(const ebt_function& function) {
    Json ports = Json::array();
    for (const ebt_parameter& parameter :
         unstrided(function.parameters, function.parameter_count, function.parameter_stride)) {
        ports.push_back({{"name", parameter.name},
                         {"type", type_words(parameter.type)},
                         {"fallback", ""},
                         {"help", or_empty(parameter.help)}});
    }
    const char* category = function.kind == EBT_FUNCTION_LASTING ? "lasting" : "action";
    if (function.kind == EBT_FUNCTION_QUERY) {
        ports.push_back({{"name", "result"},
                         {"type", type_words(function.result_type)},
                         {"fallback", ""},
                         {"help", "The entry that gets its answer, such as {key}"}});
        const bool can_fail = function.result_type == EBT_TYPE_BOOLEAN || function.result_type == EBT_TYPE_NPC;
        category = can_fail ? "condition" : "query";
    }
    return {{"name", function.name}, {"category", category}, {"help", or_empty(function.help)},
            {"leastChildren", 0},    {"mostChildren", 0},    {"takesAnyPort", false},
            {"ports", ports}};
}

// What the libraries offer.
struct Offered {
    explicit Offered(const World& world) {
        for (const tree::Kind& kind : tree::all_kinds()) {
            nodes.push_back(node_json(kind));
        }
        const std::vector<ebt_library_info> libraries = world.libraries();
        for (uint32_t index = 0; index < libraries.size(); ++index) {
            for (const ebt_offer_info& offer : world.offers(index)) {
                if (offer.behaviour != nullptr) {
                    behaviours.push_back(offer.name);
                } else if (offer.function != nullptr && offer.hidden_by == nullptr) {
                    add(*offer.function, libraries[index].id);
                }
            }
        }
    }

    void add(const ebt_function& function, const char* library) {
        if (function.kind != EBT_FUNCTION_LASTING) {
            functions.push_back(function_json(function, library));
        }
        if ((function.result_type & EBT_TYPE_LIST) == 0) {
            nodes.push_back(node_json(function));
        }
    }

    Json functions = Json::array(); // those that a machine can call
    Json nodes = Json::array();
    Json behaviours = Json::array();
};

Json senses_json() {
    Json senses = Json::array();
    for (const logic::Sense& sense : logic::all_senses()) {
        senses.push_back({{"name", sense.path}, {"help", sense.help}, {"example", sense.example()}});
    }
    return senses;
}

} // namespace

// The world also has ids for names that were merely asked about, so these are gathered from the NPCs.
std::string project_json(World& world) {
    const ebt_world_info info = world.info();
    std::set<std::string_view> variables;
    std::set<std::string_view> actions;
    for (const ebt_npc_info& npc : world.npcs()) {
        for (ebt_variable id = 1; id < info.variable_count; ++id) {
            if (npc.maxima[id] > 0) {
                variables.insert(info.variable_names[id]);
            }
        }
        for (const ebt_rating& rating : ratings_in(world.inspect(npc.npc))) {
            actions.insert(rating.action);
        }
    }
    const Offered offered(world);
    return text_of_json({{"title", info.title},
                         {"functions", offered.functions},
                         {"nodes", offered.nodes},
                         {"behaviours", offered.behaviours},
                         {"senses", senses_json()},
                         {"variables", variables},
                         {"actions", actions}});
}

} // namespace ebertan::studio
