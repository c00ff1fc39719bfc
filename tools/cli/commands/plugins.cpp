#include "commands/commands.hpp"
#include "host.hpp"
#include "output/json.hpp"
#include "output/table.hpp"
#include "output/text.hpp"
#include "outputs.hpp"
#include "tree/nodes_model.hpp"
#include "utf8_path.hpp"
#include "whole_file.hpp"

#include <fmt/format.h>

#include <span>

namespace ebertan::cli {
namespace {

struct PluginsRequest {
    HostSettings host;
    bool json = false;
    bool tree_model = false;
    std::optional<std::string> out;
    Outputs outputs;
};

std::string type_name(uint32_t type) {
    if ((type & EBT_TYPE_LIST) != 0) {
        return type_name(type & ~uint32_t{EBT_TYPE_LIST}) + " list";
    }
    switch (type) {
    case EBT_TYPE_NUMBER:
        return "number";
    case EBT_TYPE_NAME:
        return "name";
    case EBT_TYPE_PLACE:
        return "place";
    case EBT_TYPE_POINT:
        return "point";
    case EBT_TYPE_NPC:
        return "NPC";
    case EBT_TYPE_BOOLEAN:
        return "boolean";
    default:
        return "unknown";
    }
}

std::span<const char* const> states_of(const ebt_offer_info& offer) {
    return offer.behaviour == nullptr ? std::span<const char* const>()
                                      : std::span(offer.behaviour->states, offer.behaviour->state_count);
}

// Of a behaviour or a function.
template <class Descriptor>
std::vector<ebt_parameter> parameters_in(const Descriptor* descriptor) {
    std::vector<ebt_parameter> parameters(descriptor == nullptr ? 0 : descriptor->parameter_count);
    for (size_t index = 0; index < parameters.size(); ++index) {
        parameters[index] =
            *EBT_AT(const ebt_parameter, descriptor->parameters, descriptor->parameter_stride, index);
    }
    return parameters;
}

std::vector<const char*> fields_of(const ebt_offer_info& offer) {
    const ebt_behaviour* behaviour = offer.behaviour;
    std::vector<const char*> names(behaviour == nullptr ? 0 : behaviour->field_count);
    for (size_t index = 0; index < names.size(); ++index) {
        names[index] = EBT_AT(const ebt_field, behaviour->fields, behaviour->field_stride, index)->name;
    }
    return names;
}

std::optional<std::string> result_of(const ebt_function& function) {
    return function.result_type == EBT_TYPE_NONE ? std::nullopt
                                                 : std::optional(type_name(function.result_type));
}

// `ff_GetVariable(variable: name) -> number`
std::string signature_of(const ebt_function& function) {
    std::string arguments;
    for (const ebt_parameter& parameter : parameters_in(&function)) {
        append_item(arguments, fmt::format("{}: {}", parameter.name, type_name(parameter.type)));
    }
    const std::optional<std::string> result = result_of(function);
    return fmt::format("{}({}){}", function.name, arguments, result ? " -> " + *result : "");
}

// What a caller must know of when it runs.
const char* timing_of(const ebt_function& function) {
    if (function.kind == EBT_FUNCTION_COMMAND) {
        return (function.flags & EBT_FUNCTION_INTENT_ONLY) != 0 ? "" : " (queued)";
    }
    return (function.flags & EBT_FUNCTION_TICKING_THREAD) != 0 ? " (on the ticking thread)" : "";
}

Json to_json(const ebt_offer_info& offer) {
    Json::Array parameters;
    for (const ebt_parameter& parameter :
         offer.function != nullptr ? parameters_in(offer.function) : parameters_in(offer.behaviour)) {
        parameters.emplace_back(Json::Object{{"name", parameter.name},
                                             {"type", type_name(parameter.type)},
                                             {"default", parameter.fallback},
                                             {"help", parameter.help}});
    }
    const auto states = states_of(offer);
    const auto fields = fields_of(offer);
    Json::Object object{{"kind", offer.kind},
                        {"name", offer.name},
                        {"help", offer.help},
                        {"hidden_by", offer.hidden_by},
                        {"states", Json::Array(states.begin(), states.end())},
                        {"parameters", parameters},
                        {"fields", Json::Array(fields.begin(), fields.end())}};
    if (const ebt_function* function = offer.function) {
        object.push_back({"result", result_of(*function)});
        object.push_back({"intent_only", (function->flags & EBT_FUNCTION_INTENT_ONLY) != 0});
        object.push_back({"ticking_thread", (function->flags & EBT_FUNCTION_TICKING_THREAD) != 0});
    }
    return object;
}

Json to_json(const World& world) {
    Json::Array libraries;
    uint32_t index = 0;
    for (const ebt_library_info& library : world.libraries()) {
        Json::Array offers;
        for (const ebt_offer_info& offer : world.offers(index++)) {
            offers.push_back(to_json(offer));
        }
        libraries.emplace_back(Json::Object{{"path", library.path},
                                            {"id", library.id},
                                            {"version", library.version},
                                            {"refused", library.refusal},
                                            {"offers", offers}});
    }
    return Json::Object{{"libraries", libraries}};
}

void add_names(Table& table, const char* heading, std::span<const char* const> names) {
    std::string list;
    for (const char* name : names) {
        append_item(list, name);
    }
    if (!list.empty()) {
        table.add({heading, "", list});
    }
}

void add_rows(Table& table, const ebt_library_info& library, const ebt_offer_info& offer) {
    if (offer.function != nullptr) {
        table.add({offer.kind, signature_of(*offer.function),
                   fmt::format("{}{}", or_empty(offer.help), timing_of(*offer.function))});
    } else {
        table.add({offer.kind, offer.name, or_empty(offer.help)});
    }
    if (offer.hidden_by != nullptr) {
        const std::string remedy =
            std::string_view(offer.hidden_by) == library.id
                ? "an earlier library with the same id"
                : fmt::format("{}; name it {}:{}", offer.hidden_by, library.id, offer.name);
        table.add({"  hidden", "", "by " + remedy});
    }
    add_names(table, "  states", states_of(offer));
    add_names(table, "  fields", fields_of(offer));
    for (const ebt_parameter& parameter : parameters_in(offer.behaviour)) {
        std::string facts = type_name(parameter.type);
        if (parameter.fallback != nullptr) {
            append_item(facts, fmt::format("default {}", parameter.fallback));
        }
        table.add({"  parameter", parameter.name, fmt::format("{} ({})", or_empty(parameter.help), facts)});
    }
}

void print(const World& world) {
    uint32_t index = 0;
    for (const ebt_library_info& library : world.libraries()) {
        const std::string title = library.refusal != nullptr
                                      ? "refused"
                                      : fmt::format("{} {}", library.id, or_empty(library.version));
        fmt::print("{}{}  {}\n", index == 0 ? "" : "\n", printable(title), printable(or_empty(library.path)));
        Table table({{""}, {""}, {""}});
        if (library.refusal != nullptr) {
            table.add({"", "", library.refusal});
        }
        for (const ebt_offer_info& offer : world.offers(index++)) {
            add_rows(table, library, offer);
        }
        table.print();
    }
    if (index == 0) {
        fmt::print("No plugins were found.\n");
    }
}

// Of the functions that a tree would get by their names.
std::string tree_model_of(const World& world) {
    std::vector<const ebt_function*> functions;
    for (uint32_t library = 0; library < world.libraries().size(); ++library) {
        for (const ebt_offer_info& offer : world.offers(library)) {
            if (offer.function != nullptr && offer.hidden_by == nullptr) {
                functions.push_back(offer.function);
            }
        }
    }
    return tree::nodes_model(functions);
}

Exit list_plugins(const PluginsRequest& request) {
    if (request.out && !request.tree_model) {
        throw UsageError("--out needs --tree-model");
    }
    if (request.json && request.tree_model) {
        throw UsageError("--tree-model writes XML, and so takes no --json");
    }
    Host host(request.host);
    const World world = host.make_world();
    if (request.out) {
        write_whole_file(utf8_path(*request.out), tree_model_of(world));
    } else if (request.tree_model) {
        fmt::print("{}", tree_model_of(world));
    } else if (request.json) {
        to_json(world).print();
    } else {
        print(world);
    }
    return Exit::Done;
}

} // namespace

Command plugins_command() {
    const auto request = std::make_shared<PluginsRequest>();
    return {"plugins",
            "List each library, what it offers, and why any was refused",
            {flag("--tree-model", request->tree_model,
                  "Instead, describe the nodes of trees for an editor such as Groot2"),
             request->outputs.option("--out", Format::TreeModel, request->out,
                                     "Write the output of --tree-model to a file"),
             plugins_option(request->host), no_native_mods_flag(request->host), json_flag(request->json)},
            [request] { return list_plugins(*request); }};
}

} // namespace ebertan::cli
