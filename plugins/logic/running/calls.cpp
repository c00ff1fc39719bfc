#include "logic/running/calls.hpp"

#include "functions/basics.hpp"
#include "logic/running/records.hpp"

namespace ebertan::logic {
namespace {

class HostCall final : public Operation {
public:
    HostCall(const Expression& call, std::vector<Compiled> operands)
        : arguments_(call, std::move(operands)), id_(call.index), type_(call.type) {}

    void run(const Squad& squad, Members members) const override {
        if (!squad.scratch().tracks_moves) {
            arguments_.for_each_of(squad, members, [&](uint32_t member, const ebt_value* given) {
                ask(squad, member, given, nullptr);
            });
            return;
        }
        arguments_.for_each_of(squad, members, [&](uint32_t member, const ebt_value* given) {
            const ebt_intent before = squad.npc(member).intent();
            ask(squad, member, given, nullptr);
            squad.scratch().moved_by_command |=
                moves_differ(before, squad.npc(member).intent()) ? only(member) : 0;
        });
    }

private:
    void evaluate(const Squad& squad, Members members, Column& values) const override {
        if (type_ == Type::Nothing) {
            run(squad, members);
        } else {
            arguments_.for_each_of(squad, members, [&](uint32_t member, const ebt_value* given) {
                if (ebt_value result; ask(squad, member, given, &result)) {
                    values[member] = type_ == Type::Name ? Value{.name = squad.keep(result.as.name)}
                                                         : value_of(result, type_, squad.npc(member));
                }
            });
        }
        for_each(type_ == Type::Nothing ? members : members & squad.scratch().faulted,
                 [&](uint32_t member) { values[member] = zero_of(type_); });
    }

    // NOLINTNEXTLINE(modernize-use-nodiscard): a command has no use for whether it went well
    bool ask(const Squad& squad, uint32_t member, const ebt_value* given, ebt_value* result) const {
        const Npc npc = squad.npc(member);
        const char* failure =
            npc.host()->call(npc.host(), &npc.senses(), &npc.intent(), id_, given, arguments_.size(), result);
        if (failure != nullptr) [[unlikely]] {
            squad.fault(member, failure);
        }
        return failure == nullptr;
    }

    ArgumentList arguments_;
    ebt_function_id id_;
    Type type_;
};

class Moving final : public Operation {
public:
    explicit Moving(Compiled command) : command_(std::move(command)) {}

    void run(const Squad& squad, Members members) const override {
        squad.scratch().moved_by_command |= members;
        command_->run(squad, members);
    }

private:
    void evaluate(const Squad& squad, Members members, Column& values) const override {
        squad.scratch().moved_by_command |= members;
        command_->read(squad, members, values);
    }

    Compiled command_;
};

template <auto function, class... Given>
Compiled direct(Given... given) {
    return operation_of(
        [=](const Squad& squad, uint32_t member) { return function(squad.npc(member), given...); });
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
    constexpr std::array<std::string_view, 10> movers{"ff_Stand",    "ff_GoTo", "ff_RunTo", "ff_FollowTask",
                                                      "ff_Approach", "ff_Flee", "WalkTo",   "RunTo",
                                                      "Follow",      "Flee"};
    return function.data == basics::mark() && std::ranges::count(movers, function.name) > 0;
}

Compiled compile_call(const Expression& call, std::vector<Compiled> operands, const ebt_host* host) {
    const ebt_function& function = *host->function(host, call.index);
    Compiled found;
    if (function.data == basics::mark() && std::ranges::all_of(call.parts, &Expression::is_constant)) {
        std::apply([&](const auto&... basic) { (match(basic, call, host, found), ...); }, basics::all);
    }
    if (!found) {
        found = std::make_unique<HostCall>(call, std::move(operands));
    }
    return always_moves(function) ? std::make_unique<Moving>(std::move(found)) : std::move(found);
}

} // namespace ebertan::logic
