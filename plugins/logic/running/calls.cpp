#include "logic/running/calls.hpp"

#include "functions/basics.hpp"
#include "logic/running/records.hpp"

namespace ebertan::logic {
namespace {

// One call through the host. It is small, as loops copy it.
struct HostCall {
    // Gives 0 for one that has faulted.
    ebt_value operator()(const Cohort& cohort, uint32_t member, const ebt_value* given) const {
        const Npc npc = cohort.npc(member);
        ebt_value result;
        if (cohort.has_faulted(member)) [[unlikely]] {
            return {};
        }
        if (const char* failure = npc.host()->call(npc.host(), &npc.senses(), &npc.intent(), id, given, count,
                                                   &result)) [[unlikely]] {
            cohort.fault(member, failure);
            return {};
        }
        return result;
    }

    void command(const Cohort& cohort, uint32_t member, const ebt_value* given) const {
        if (!cohort.scratch().tracks_moves) {
            (*this)(cohort, member, given);
            return;
        }
        const ebt_intent before = cohort.npc(member).intent();
        (*this)(cohort, member, given);
        cohort.scratch().moved_by_command |=
            moves_differ(before, cohort.npc(member).intent()) ? only(member) : 0;
    }

    ebt_function_id id;
    uint32_t count;
};

class AnyCall final : public Operation {
public:
    AnyCall(const Expression& call, std::vector<Compiled> operands)
        : arguments_(call, std::move(operands)), call_{call.index, arguments_.size()}, type_(call.type) {}

private:
    void evaluate(const Cohort& cohort, Members members, Column& values) const override {
        cohort.scratch().moved_by_command |= always_moves ? members : 0;
        for_each(members, [&, zero = zero_of(type_)](uint32_t member) { values[member] = zero; });
        arguments_.for_each_of(cohort, members, [&](uint32_t member, const ebt_value* given) {
            if (type_ == Type::Nothing) {
                call_.command(cohort, member, given);
            } else if (const ebt_value result = call_(cohort, member, given); !cohort.has_faulted(member)) {
                values[member] = type_ == Type::Name ? Value{.name = cohort.keep(result.as.name)}
                                                     : value_of(result, type_, cohort.npc(member));
            }
        });
    }

    ArgumentList arguments_;
    HostCall call_;
    Type type_;
};

// The commonest calls, of a command, a boolean or a number with no argument, need no columns.
Compiled through_host(const Expression& call, std::vector<Compiled> operands) {
    const HostCall ask{call.index, 0};
    switch (operands.empty() ? call.type : Type::Unknown) {
    case Type::Nothing:
        return operation_of(
            [ask](const Cohort& cohort, uint32_t member) { ask.command(cohort, member, nullptr); });
    case Type::Boolean:
        return operation_of([ask](const Cohort& cohort, uint32_t member) {
            return ask(cohort, member, nullptr).as.number != 0;
        });
    case Type::Number:
        return operation_of(
            [ask](const Cohort& cohort, uint32_t member) { return ask(cohort, member, nullptr).as.number; });
    default:
        return std::make_unique<AnyCall>(call, std::move(operands));
    }
}

template <auto function, class... Given>
Compiled direct(Given... given) {
    return operation_of(
        [=](const Cohort& cohort, uint32_t member) { return function(cohort.npc(member), given...); });
}

// 0 for an unknown name, which asking the host for its id would declare.
uint32_t known_id(const ebt_host* host, const char* (*name_of)(const ebt_host*, uint32_t),
                  const std::string& name) {
    for (uint32_t id = 1; name_of(host, id) != nullptr; ++id) {
        if (name == name_of(host, id)) {
            return id;
        }
    }
    return 0;
}

// A name that is unknown yet is left for the host's call to look up, or to fail on.
template <auto function, auto for_cell>
void match(const basics::Basic<function, for_cell>& basic, const Expression& call, const ebt_host* host,
           Compiled& found) {
    using Function = decltype(function);
    if (call.name != basic.name) {
        return;
    }
    if constexpr (std::is_invocable_v<Function, Npc>) {
        found = direct<function>();
    } else if constexpr (std::is_invocable_v<Function, Npc, double>) {
        found = direct<function>(call.parts.front().value.number);
    } else if constexpr (std::is_invocable_v<Function, Npc, Point>) {
        const Expression& where = call.parts.front();
        found = where.type == Type::Point ? direct<function>(where.value.point)
                                          : direct<for_cell>(where.value.place);
    } else if constexpr (std::is_invocable_v<Function, Npc, basics::Action>) {
        if (const uint32_t id = known_id(host, host->action_name, call.parts.front().name)) {
            found = direct<function>(basics::Action{id});
        }
    } else if (const uint32_t id = known_id(host, host->variable_name, call.parts.front().name)) {
        found = direct<function>(basics::Variable{id});
    }
}

} // namespace

ArgumentList::ArgumentList(const Expression& call, std::vector<Compiled> operands)
    : operands_(std::move(operands)), types_(call.parts.size()),
      are_constant_(std::ranges::all_of(call.parts, &Expression::is_constant)), values_(types_.size()),
      names_(types_.size()), constants_(types_.size()) {
    for (size_t index = 0; index < types_.size(); ++index) {
        const Expression& part = call.parts[index];
        types_[index] = part.type;
        if (are_constant_) {
            names_[index] = part.name;
            values_[index] = part.type == Type::Name ? Value{.name = names_[index].c_str()} : part.value;
            constants_[index] = argument_of(part.type, values_[index]);
        }
    }
}

ebt_value ArgumentList::argument_of(Type type, const Value& value) {
    switch (type) {
    case Type::Name:
        return name_value(value.name);
    case Type::Place:
        return place_value(value.place);
    case Type::Point:
        return point_value(&value.point);
    case Type::Npc:
        return npc_value(static_cast<ebt_npc>(value.number));
    case Type::Boolean:
        return boolean_value(value.number != 0);
    case Type::List:
        return value.list == nullptr ? ebt_value{} : *value.list;
    default:
        return number_value(value.number);
    }
}

bool always_moves(const ebt_function& function) {
    constexpr std::array<std::string_view, 14> movers{
        "ff_Stand", "ff_GoTo", "ff_RunTo", "ff_FollowTask",    "ff_Approach", "ff_Flee",       "WalkTo",
        "RunTo",    "Follow",  "Flee",     "ff_KeepFormation", "ff_MarchTo",  "KeepFormation", "MarchTo"};
    return function.data == basics::mark() && std::ranges::count(movers, function.name) > 0;
}

Compiled compile_call(const Expression& call, std::vector<Compiled> operands, const ebt_host* host) {
    const ebt_function& function = *host->function(host, call.index);
    Compiled found;
    if (function.data == basics::mark() && std::ranges::all_of(call.parts, &Expression::is_constant)) {
        std::apply([&](const auto&... basic) { (match(basic, call, host, found), ...); }, basics::all);
    }
    if (!found) {
        found = through_host(call, std::move(operands));
    }
    found->always_moves = always_moves(function);
    return found;
}

} // namespace ebertan::logic
