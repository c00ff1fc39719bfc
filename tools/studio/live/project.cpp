#include "live/project.hpp"

#include "live/json_text.hpp"
#include "live/lookup.hpp"
#include "logic/senses.hpp"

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

// Those that a machine can call.
Json functions_json(const World& world) {
    const std::vector<ebt_library_info> libraries = world.libraries();
    Json functions = Json::array();
    for (uint32_t index = 0; index < libraries.size(); ++index) {
        for (const ebt_offer_info& offer : world.offers(index)) {
            if (offer.function != nullptr && offer.function->kind != EBT_FUNCTION_LASTING &&
                offer.hidden_by == nullptr) {
                functions.push_back(function_json(*offer.function, libraries[index].id));
            }
        }
    }
    return functions;
}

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
    return text_of_json({{"title", info.title},
                         {"functions", functions_json(world)},
                         {"senses", senses_json()},
                         {"variables", variables},
                         {"actions", actions}});
}

} // namespace ebertan::studio
