#include "assembly/parameter_values.hpp"

#include "foundation/limits.hpp"
#include "foundation/spelling.hpp"
#include "foundation/values.hpp"

#include <algorithm>
#include <limits>

#include <fmt/format.h>

namespace ebertan::core {
namespace {

Range range_of(const ebt_parameter& parameter) {
    constexpr double largest = std::numeric_limits<float>::max();
    return parameter.min == 0 && parameter.max == 0 ? Range{-largest, largest}
                                                    : Range{parameter.min, parameter.max};
}

bool has_comma(std::string_view text) {
    return text.find(',') != std::string_view::npos;
}

// The items of a list, which may end with a semicolon.
std::vector<std::string_view> items_of(const ebt_parameter& parameter, std::string_view text) {
    std::vector<std::string_view> items = split(text, ";");
    const auto semicolons = static_cast<size_t>(std::ranges::count(text, ';'));
    if (items.size() + (text.ends_with(';') ? 1 : 0) <= semicolons && !text.empty()) {
        throw BadValue(text, "has an empty item");
    }
    if (parameter.type == (EBT_TYPE_NUMBER | EBT_TYPE_LIST) && semicolons == 0 && has_comma(text)) {
        throw BadValue(text, R"(is ambiguous in a list; write "." in a number, and ";" between numbers)");
    }
    return items;
}

void check_in_bounds(std::optional<Cell> cell, std::string_view text, const ParameterScope& scope) {
    if (scope.space == nullptr || (cell && scope.space->contains(*cell))) {
        return;
    }
    const Area& bounds = scope.space->bounds();
    throw BadValue(text, scope.space->has_map() ? fmt::format("is off the map, which is {} by {} cells",
                                                              bounds.width, bounds.depth)
                                                : Space::too_far_out());
}

// A point stands for the cell under it.
Cell parse_place(std::string_view text, const ParameterScope& scope) {
    std::optional<Cell> cell;
    if (coordinates_in(text).size() != 3) {
        cell = parse_cell(text);
    } else if (const Point point = parse_point(text); scope.space != nullptr) {
        cell = scope.space->cell_under(point);
    }
    check_in_bounds(cell, text, scope);
    return cell.value_or(Cell{});
}

void check_known(const ebt_parameter& parameter, std::string_view name, const Source& source,
                 const ParameterScope& scope) {
    if (parameter.names == nullptr || scope.names == nullptr) {
        return;
    }
    if (const std::optional<std::string> objection = scope.names->objection_to(parameter.names, name)) {
        throw InputError(source, *objection);
    }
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
    const auto reporting = [&](auto work) {
        try {
            work();
        } catch (const BadValue& fault) {
            diagnostics.error(given.source, given.name + ' ' + fault.what());
        } catch (const InputError& failure) {
            diagnostics.error(failure);
        }
    };
    const auto parse_or_report = [&](std::string_view text) {
        ebt_value value{};
        reporting([&] { value = parse_item(parameter, text, given.source, scope); });
        return value;
    };
    if ((parameter.type & EBT_TYPE_LIST) == 0) {
        return parse_or_report(trim(given.text));
    }
    std::vector<ebt_value>& items = lists_.emplace_back();
    std::vector<std::string_view> texts;
    reporting([&] { texts = items_of(parameter, trim(given.text)); });
    for (const std::string_view item : texts) {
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
        check_known(parameter, text, source, scope);
        value.as.name = names_.emplace_back(text).c_str();
        return value;
    case EBT_TYPE_PLACE:
        value.as.place = parse_place(text, scope);
        return value;
    case EBT_TYPE_POINT:
        return parse_point_or_cell(text, scope);
    case EBT_TYPE_NPC:
        value.as.npc = scope.find_npc(text, source);
        return value;
    default:
        return {}; // a type from a later ABI
    }
}

ebt_value ParameterValues::parse_point_or_cell(std::string_view text, const ParameterScope& scope) {
    Point point{};
    if (coordinates_in(text).size() == 2) {
        const Cell cell = parse_place(text, scope);
        if (scope.space == nullptr || !scope.space->place_of(cell).has_floor) {
            return {EBT_TYPE_PLACE, 0, {.place = cell}};
        }
        point = scope.space->place_of(cell).point;
    } else {
        point = parse_point(text);
        check_in_bounds(scope.space == nullptr ? std::nullopt : scope.space->cell_under(point), text, scope);
    }
    return {EBT_TYPE_POINT, 0, {.point = &points_.emplace_back(point)}};
}

} // namespace ebertan::core
