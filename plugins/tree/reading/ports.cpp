// The ports of whole trees: the main tree's are parameters, and a subtree's lead to its parent's blackboard.
#include "tree/reading/builder.hpp"

namespace ebertan::tree {
namespace {

using logic::Expression;
using logic::in_quotes;

// As BehaviorTree.CPP has it, a subtree's port is a number if it reads as one.
Expression literal_of(const std::string& text) {
    const std::optional<logic::Value> number = text.find_first_of("0123456789") == std::string::npos
                                                   ? std::nullopt
                                                   : value_in(text, logic::Type::Number);
    return number ? logic::constant(number->number) : logic::constant(text);
}

// Of a port in a <TreeNodesModel>, which names a type of C++.
uint32_t abi_type_named(std::string_view type, const std::string* fallback) {
    if (const size_t bracket = type.find('<');
        bracket != std::string_view::npos && (type.starts_with("list") || type.starts_with("std::vector"))) {
        return EBT_TYPE_LIST |
               abi_type_named(type.substr(bracket + 1, type.find_first_of(",>") - bracket - 1), nullptr);
    }
    constexpr std::array<std::pair<std::string_view, uint32_t>, 11> types{{{"string", EBT_TYPE_NAME},
                                                                           {"point", EBT_TYPE_POINT},
                                                                           {"place", EBT_TYPE_PLACE},
                                                                           {"npc", EBT_TYPE_NPC},
                                                                           {"bool", EBT_TYPE_BOOLEAN},
                                                                           {"double", EBT_TYPE_NUMBER},
                                                                           {"float", EBT_TYPE_NUMBER},
                                                                           {"int", EBT_TYPE_NUMBER},
                                                                           {"long", EBT_TYPE_NUMBER},
                                                                           {"unsigned", EBT_TYPE_NUMBER},
                                                                           {"number", EBT_TYPE_NUMBER}}};
    for (const auto& [part, found] : types) {
        if (logic::folded(type).find(part) != std::string::npos) {
            return found;
        }
    }
    return type.empty() && fallback != nullptr ? abi_type_of(literal_of(*fallback).type)
                                               : uint32_t{EBT_TYPE_NAME};
}

const std::string* default_of(const Element& port) {
    const std::string* given = port.attribute("default");
    return given == nullptr || given->empty() ? nullptr : given;
}

} // namespace

// The main tree's ports are its parameters, unless whatever runs it has those names.
void Builder::declare_parameters(Blackboard& board) {
    for (const auto& [name, value] : holder_.parameters) {
        board.give(name, value);
    }
    const auto model = documents_.port_models.find(documents_.main()->id);
    for (const Element& port :
         model == documents_.port_models.end() ? std::span<const Element>() : model->second.children) {
        const logic::Faults faults(loading_.findings, port.origin);
        const std::string* name = port.attribute("name");
        const std::string* type = port.attribute("type");
        const std::string* fallback = default_of(port);
        if ((port.type != "input_port" && port.type != "inout_port") || name == nullptr ||
            board.has_own(*name) || (holder_.scope != nullptr && holder_.scope->find(*name, {}, faults))) {
            continue;
        }
        logic::Parameter parameter{*name, abi_type_named(type == nullptr ? "" : *type, fallback), std::nullopt,
                                   *port.attribute("help")};
        parameter.is_outermost = holder_.identity.empty();
        if (fallback != nullptr && !pointed_at(*fallback, *name)) {
            parameter.fallback = *fallback;
        }
        board.give(*name, loading_.program.add_parameter(std::move(parameter), faults));
    }
}

// What a state gives a tree must be one of its ports, or an entry that it reads.
void Builder::check_givens() const {
    const auto model = documents_.port_models.find(documents_.main()->id);
    logic::Names ports;
    for (const Element& port :
         model == documents_.port_models.end() ? std::span<const Element>() : model->second.children) {
        if (const std::string* name = port.attribute("name")) {
            ports.push_back(name->c_str());
        }
    }
    for (const auto& [name, value] : holder_.parameters) {
        if (!boards_.front().uses(name) && std::ranges::count(ports, name) == 0) {
            logic::Faults(loading_.findings, holder_.origin)
                .error(loading_.vocabulary.unknown("port", name, ports));
        }
    }
}

void Builder::connect_ports(const Element& subtree, Blackboard& board) const {
    const logic::Faults faults = faults_of(subtree);
    const auto connect = [&](const std::string& port, const std::string& text) {
        if (const std::optional<std::string> pointed = pointed_at(text, port)) {
            board.remap(port, *pointed);
        } else {
            board.give(port, literal_of(text));
        }
    };
    for (const auto& [port, text] : subtree.attributes) {
        if (port == "_autoremap") {
            const std::optional<logic::Value> truth = value_in(text, logic::Type::Boolean);
            board.remaps_all = truth && truth->number != 0;
            if (!truth) {
                faults.error("_autoremap must be true or false, not " + in_quotes(text));
            }
        } else if (port != "name" && !port.starts_with('_')) {
            connect(port, text);
        }
    }
    const auto model = documents_.port_models.find(subtree.id);
    for (const Element& port : model == documents_.port_models.end() || board.remaps_all
                                   ? std::span<const Element>()
                                   : model->second.children) {
        const std::string* name = port.attribute("name");
        if (!port.type.ends_with("_port") || name == nullptr || name->starts_with('_') ||
            subtree.attribute(*name) != nullptr) {
            continue;
        }
        if (const std::string* fallback = default_of(port)) {
            connect(*name, *fallback);
        } else {
            faults.error("the subtree " + in_quotes(subtree.id) + " needs the port " + in_quotes(*name));
        }
    }
}

} // namespace ebertan::tree
