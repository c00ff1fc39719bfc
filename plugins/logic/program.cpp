#include "logic/program.hpp"

#include <algorithm>

namespace ebertan::logic {

OwnVariable& Program::add_variable(const std::string& name, const std::string& identity, Type type,
                                   bool counts_writes) {
    const std::string field = identity + ", " + in_words(type);
    uint32_t offset = 0;
    if (type == Type::Name) {
        offset = memory.add<uint8_t>(field, OwnVariable::longest_name + 1).offset;
    } else if (is_somewhere(type) || type == Type::Npc) {
        offset =
            memory.add<uint32_t>(field, type == Type::Npc ? 1 : 2 + static_cast<uint32_t>(type == Type::Point))
                .offset;
    } else {
        offset = memory.add<double>(field).offset;
    }
    const Slot<uint8_t> is_set = memory.add<uint8_t>(field + ", is set");
    const Slot<uint32_t> writes = counts_writes ? memory.add<uint32_t>(field + ", writes") : Slot<uint32_t>();
    return variables.emplace_back(OwnVariable{name, type, offset, is_set, writes, true});
}

Expression Program::add_parameter(Parameter parameter, const Faults& faults) {
    constexpr size_t most_parameters = 256;
    auto known = std::ranges::find_if(parameters, [&](const Parameter& other) {
        return names::are_same(host, other.name.c_str(), parameter.name.c_str());
    });
    if (known == parameters.end() && parameters.size() < most_parameters) {
        known = parameters.insert(known, std::move(parameter));
    } else if (known == parameters.end()) {
        faults.error("there are more than " + std::to_string(most_parameters) + " parameters");
        return {};
    } else if (known->type != parameter.type) {
        faults.error("the parameter " + in_quotes(parameter.name) + " is declared elsewhere with another type");
        return {};
    } else if (!known->is_outermost && std::tie(known->fallback, known->min, known->max) !=
                                           std::tie(parameter.fallback, parameter.min, parameter.max)) {
        faults.error(
            "the parameter " + in_quotes(parameter.name) +
            " has another default or range in another file; give each its value where that file is used");
    }
    return {.kind = Expression::Kind::Parameter,
            .type = type_of(known->type),
            .text = known->name,
            .name = known->name,
            .index = static_cast<uint32_t>(known - parameters.begin()),
            .item_type = type_of(known->type & ~uint32_t{EBT_TYPE_LIST})};
}

} // namespace ebertan::logic
