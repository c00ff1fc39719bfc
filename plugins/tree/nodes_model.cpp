#include "tree/nodes_model.hpp"

#include "logic/reading/calls.hpp"
#include "tree/nodes/kinds.hpp"

namespace ebertan::tree {
namespace {

// XML cannot hold most control characters at all.
std::string escaped(const char* text) {
    std::string safe;
    for (const char letter : std::string_view(text == nullptr ? "" : text)) {
        if (std::string_view("<>&\"").find(letter) != std::string_view::npos) {
            safe += "&#" + std::to_string(static_cast<int>(letter)) + ';';
        } else {
            safe += static_cast<unsigned char>(letter) < ' ' ? ' ' : letter;
        }
    }
    return safe;
}

std::string type_name(uint32_t type) {
    constexpr std::array names{"", "double", "std::string", "place", "npc", "bool", "point"};
    const uint32_t item = type & ~uint32_t{EBT_TYPE_LIST};
    const std::string name = item < names.size() ? names[item] : "";
    return item == type ? name : "list<" + name + '>';
}

std::string port_line(const std::string& element, const Port& port) {
    const std::string fallback = port.fallback == nullptr ? "" : " default=\"" + escaped(port.fallback) + '"';
    return "      <" + element + " name=\"" + escaped(port.name) + "\" type=\"" + escaped(port.type) + '"' +
           fallback + '>' + escaped(port.help) + "</" + element + ">\n";
}

std::string model_of(const std::string& category, const char* name, const char* help,
                     const std::string& ports) {
    return "    <" + category + " ID=\"" + escaped(name) + "\">\n" + ports +
           "      <MetadataFields><Metadata description=\"" + escaped(help) + "\"/></MetadataFields>\n    </" +
           category + ">\n";
}

std::string model_of(const ebt_function& function) {
    std::string ports;
    for (uint32_t index = 0; index < function.parameter_count; ++index) {
        const ebt_parameter& parameter = logic::parameter_of(function, index);
        ports += port_line("input_port",
                           {parameter.name, type_name(parameter.type).c_str(), nullptr, parameter.help});
    }
    const bool is_query = function.kind == EBT_FUNCTION_QUERY;
    if (is_query) {
        ports += port_line("output_port", {"result", type_name(function.result_type).c_str(), nullptr,
                                           "The entry that gets its answer"});
    }
    const bool is_condition =
        is_query && (function.result_type == EBT_TYPE_BOOLEAN || function.result_type == EBT_TYPE_NPC);
    return model_of(is_condition ? "Condition" : "Action", function.name, function.help, ports);
}

} // namespace

std::string nodes_model(std::span<const ebt_function* const> functions) {
    constexpr std::array categories{"Action", "Decorator", "Control"}; // by how many nodes they hold
    std::string text =
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<root BTCPP_format=\"4\">\n  <TreeNodesModel>\n";
    for (const Kind& kind : all_kinds()) {
        std::string ports;
        for (const Port& port : kind.ports) {
            ports += port_line("input_port", port);
        }
        text += kind.help == nullptr ? ""
                                     : model_of(categories.at(std::min<size_t>(kind.most_children, 2)),
                                                kind.name, kind.help, ports);
    }
    for (const ebt_function* function : functions) {
        text += (function->result_type & EBT_TYPE_LIST) != 0 ? "" : model_of(*function);
    }
    return text + "  </TreeNodesModel>\n</root>\n";
}

} // namespace ebertan::tree
