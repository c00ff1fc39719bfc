#include "formats/parameter_values.hpp"

#include "formats/values.hpp"
#include "foundation/limits.hpp"
#include "foundation/spelling.hpp"

#include <limits>

#include <fmt/core.h>

namespace ebertan::core {
namespace {

Range range_of(const ebt_parameter& parameter) {
    constexpr double largest = std::numeric_limits<float>::max();
    return parameter.min == 0 && parameter.max == 0 ? Range{-largest, largest}
                                                    : Range{parameter.min, parameter.max};
}

Cell parse_place(std::string_view text, const ParameterScope& scope) {
    std::vector<std::string_view> parts = split(text, ",");
    if (parts.size() != 2) {
        parts = split(text, spaces);
    }
    if (parts.size() != 2) {
        throw BadValue(text, R"(is not a place; write "x z", with ";" between the places of a list)");
    }
    const Cell cell{static_cast<int32_t>(parse_whole_number(parts[0], signed_amounts)),
                    static_cast<int32_t>(parse_whole_number(parts[1], signed_amounts))};
    if (cell.x < 0 || cell.z < 0 || cell.x >= scope.width || cell.z >= scope.depth) {
        throw BadValue(text, fmt::format("is off the map, which is {} by {} cells", scope.width, scope.depth));
    }
    return cell;
}

// For each declared parameter, the text that was given for it, or null.
std::vector<const ParameterText*> match(std::span<const ebt_parameter> declared,
                                        const BehaviourDefinition& behaviour, Diagnostics& diagnostics) {
    std::vector<std::string> names;
    for (const ebt_parameter& parameter : declared) {
        names.emplace_back(parameter.name);
    }
    std::vector<const ParameterText*> texts(declared.size());
    for (const ParameterText& given : behaviour.parameters) {
        const std::optional<size_t> index = index_ignoring_case(given.name, names);
        if (!index) {
            const std::string none = names.empty() ? fmt::format("; {} takes none", behaviour.name) : "";
            diagnostics.error(given.source, unknown_name("parameter", given.name, names) + none);
        } else if (texts[*index] != nullptr) {
            diagnostics.error(given.source, fmt::format(R"(the parameter "{}" is repeated)", given.name));
        } else {
            texts[*index] = &given;
        }
    }
    return texts;
}

} // namespace

ParameterValues::ParameterValues(std::span<const ebt_parameter> declared, const BehaviourDefinition& behaviour,
                                 const ParameterScope& scope, Diagnostics& diagnostics)
    : values_(declared.size()) {
    const std::vector<const ParameterText*> texts = match(declared, behaviour, diagnostics);
    for (size_t index = 0; index < declared.size(); ++index) {
        const ebt_parameter& parameter = declared[index];
        if (texts[index] != nullptr) {
            values_[index] = parse(parameter, *texts[index], scope, diagnostics);
        } else if (parameter.fallback != nullptr) {
            const std::string name = fmt::format("{}'s default {}", behaviour.name, parameter.name);
            values_[index] = parse(parameter, {behaviour.source, name, parameter.fallback}, scope, diagnostics);
        }
    }
}

ebt_value ParameterValues::parse(const ebt_parameter& parameter, const ParameterText& given,
                                 const ParameterScope& scope, Diagnostics& diagnostics) {
    const auto parse_or_report = [&](std::string_view text) {
        try {
            return parse_item(parameter, text, given.source, scope);
        } catch (const BadValue& fault) {
            diagnostics.error(given.source, given.name + ' ' + fault.what());
        } catch (const InputError& failure) {
            diagnostics.error(failure);
        }
        return ebt_value{};
    };
    if ((parameter.type & EBT_TYPE_LIST) == 0) {
        return parse_or_report(trim(given.text));
    }
    std::vector<ebt_value>& items = lists_.emplace_back();
    for (const std::string_view item : split(given.text, ";")) {
        stop_if_flooded(diagnostics);
        items.push_back(parse_or_report(item));
    }
    return {parameter.type, static_cast<uint32_t>(items.size()), {.items = items.data()}};
}

ebt_value ParameterValues::parse_item(const ebt_parameter& parameter, std::string_view text,
                                      const Source& source, const ParameterScope& scope) {
    ebt_value value{.type = parameter.type & ~uint32_t{EBT_TYPE_LIST}};
    switch (value.type) {
    case EBT_TYPE_NUMBER:
        value.as.number = parse_number(text, range_of(parameter));
        return value;
    case EBT_TYPE_BOOLEAN:
        value.as.number = parse_yes_no(text) ? 1 : 0;
        return value;
    case EBT_TYPE_NAME:
        value.as.name = names_.emplace_back(text).c_str();
        return value;
    case EBT_TYPE_PLACE:
        value.as.place = parse_place(text, scope);
        return value;
    case EBT_TYPE_NPC:
        value.as.npc = scope.find_npc(text, source);
        return value;
    default:
        return {}; // a type from a later ABI
    }
}

} // namespace ebertan::core
