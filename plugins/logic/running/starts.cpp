#include "logic/running/starts.hpp"

#include "logic/running/compiler.hpp"

namespace ebertan::logic {
namespace {

// An entry of a blackboard stays unset if the parameter that it starts as is.
Expression first_assignment(const OwnVariable& variable, const Expression& start) {
    using Kind = Expression::Kind;
    Expression assignment = composite(Kind::Assign, variable.type, parts_of(reading_of(variable), start));
    assignment.index = 1;
    if (start.kind != Kind::Parameter || !variable.may_be_unset) {
        return assignment;
    }
    return composite(
        Kind::Choice, Type::Nothing,
        parts_of(composite(Kind::Has, Type::Boolean, parts_of(start)), std::move(assignment), constant(0)));
}

} // namespace

Starts::Starts(std::span<const Start> starts, const ebt_host* host) {
    assignments_.reserve(starts.size());
    for (const auto& [variable, value, origin] : starts) {
        assignments_.emplace_back(variable->is_set, compile(first_assignment(*variable, value), host, origin));
    }
}

void Starts::give_all(const Cohort& cohort, Members members) const {
    for (const auto& [is_set, assignment] : assignments_) {
        assignment->run(cohort, members);
    }
}

void Starts::give_missing(const Cohort& cohort, Members members) const {
    for (const auto& [is_set, assignment] : assignments_) {
        if (const Members lacking = cohort.holding(is_set, members, 0); lacking != 0) {
            assignment->run(cohort, lacking);
        }
    }
}

} // namespace ebertan::logic
