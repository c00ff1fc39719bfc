#pragma once

#include "definitions/scenario.hpp"
#include "ground/terrain/space.hpp"

#include <ebertan/plugin.h>

#include <deque>
#include <functional>
#include <span>

namespace ebertan::core {

// What a parameter's text is checked against.
struct ParameterScope {
    const Space* space = nullptr; // null if the map could not be read
    std::function<ebt_npc(std::string_view name, const Source& asker)> find_npc; // throws InputError
    const KnownNames* names = nullptr;
};

// The values of a behaviour's parameters, in the order declared, with all that they point to.
class ParameterValues {
public:
    // Parses what `behaviour` gives, and the fallbacks of the rest. Adds every fault to `diagnostics`.
    ParameterValues(std::span<const ebt_parameter> declared, const BehaviourDefinition& behaviour,
                    const ParameterScope& scope, Diagnostics& diagnostics);
    ParameterValues(const ParameterValues&) = delete;
    ParameterValues& operator=(const ParameterValues&) = delete;

    [[nodiscard]] const ebt_value* data() const { return values_.data(); }

private:
    ebt_value parse(const ebt_parameter& parameter, const ParameterText& given, const ParameterScope& scope,
                    Diagnostics& diagnostics);
    ebt_value parse_item(const ebt_parameter& parameter, std::string_view text, const Source& source,
                         const ParameterScope& scope);

    ebt_value parse_point_or_cell(std::string_view text, const ParameterScope& scope);

    std::vector<ebt_value> values_;
    std::deque<std::string> names_;
    std::deque<Point> points_;
    std::deque<std::vector<ebt_value>> lists_;
};

} // namespace ebertan::core
