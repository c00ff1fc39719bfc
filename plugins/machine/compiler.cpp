#include "machine/compiler.hpp"

#include "functions/basics.hpp"
#include "machine/operations.hpp"

#include <cstring>
#include <functional>
#include <limits>

namespace ebertan::machine {
namespace {

// A step or a reading, whichever `work` is.
struct Operation {
    std::unique_ptr<Step> step;
    std::unique_ptr<Reading> reading;
};

template <class Work>
Operation operation_of(Work work) {
    if constexpr (std::is_void_v<std::invoke_result_t<Work, Squad, uint32_t>>) {
        return {.step = std::make_unique<StepOf<Work>>(work)};
    } else {
        return {.reading = std::make_unique<ReadingOf<Work>>(work)};
    }
}

template <auto function, class... Arguments>
Operation direct(Arguments... arguments) {
    return operation_of(
        [=](const Squad& squad, uint32_t member) { return function(squad.npc(member), arguments...); });
}

ebt_value value_of(const Argument& argument) {
    switch (argument.type) {
    case EBT_TYPE_NAME:
        return name_value(argument.name.c_str());
    case EBT_TYPE_PLACE:
        return place_value(argument.place);
    case EBT_TYPE_POINT:
        return point_value(&argument.point);
    case EBT_TYPE_BOOLEAN:
        return boolean_value(argument.number != 0);
    default:
        return number_value(argument.number);
    }
}

// A call through the host. It is small, as loops copy it.
struct HostCall {
    double operator()(const Squad& squad, uint32_t member) const {
        if (squad.has_faulted(member)) {
            return 0;
        }
        const Npc npc = squad.npc(member);
        ebt_value result;
        if (const char* failure =
                npc.host()->call(npc.host(), &npc.senses(), &npc.intent(), id, arguments, count, &result)) {
            squad.fault(member, failure);
            return 0;
        }
        return result.as.number;
    }

    const ebt_value* arguments;
    uint32_t count;
    ebt_function_id id;
};

struct TimeInState {
    double operator()(const Squad& squad, uint32_t member) const {
        return (squad.npc(member).tick() - squad.progress(member).entered) / tick_rate;
    }

    double tick_rate;
};

// What is stored at a place in the senses or in the intent.
template <class Stored>
struct Load {
    Stored operator()(const Squad& squad, uint32_t member) const {
        const Npc npc = squad.npc(member);
        const void* record = is_intent ? static_cast<const void*>(&npc.intent()) : &npc.senses();
        Stored stored;
        std::memcpy(static_cast<void*>(&stored), static_cast<const char*>(record) + offset, sizeof(stored));
        return stored;
    }

    size_t offset;
    bool is_intent;
};

Operation sensing(const Sense& sense, double tick_rate) {
    using bindings::Kind;
    const size_t offset = sense.field->offset;
    switch (sense.kind()) {
    case Kind::Number:
        return operation_of(Load<float>{offset, sense.is_intent});
    case Kind::Tally:
        return operation_of([attackers = sense.field->counts_attackers()](const Squad& squad, uint32_t member) {
            return attackers ? squad.npc(member).attacker_count() : squad.npc(member).enemy_count();
        });
    case Kind::Cell:
        return operation_of(Load<int32_t>{offset + sense.part, sense.is_intent});
    case Kind::Point:
        return operation_of(Load<float>{offset + sense.part, sense.is_intent});
    case Kind::Boolean:
    case Kind::Flags:
        return operation_of([load = Load<uint32_t>{offset, sense.is_intent},
                             bits = sense.kind() == Kind::Flags ? sense.part : UINT32_MAX](const Squad& squad,
                                                                                           uint32_t member) {
            return (load(squad, member) & bits) != 0;
        });
    case Kind::Variables:
        return operation_of([load = Load<const float*>{offset, sense.is_intent}, id = sense.part](
                                const Squad& squad, uint32_t member) { return load(squad, member)[id]; });
    case Kind::TickRate:
        return operation_of([tick_rate](const Squad&, uint32_t) { return tick_rate; });
    case Kind::Tick:
    case Kind::Time:
        return operation_of(
            [unit = sense.kind() == Kind::Time ? tick_rate : 1](const Squad& squad, uint32_t member) {
                return squad.npc(member).tick() / unit;
            });
    default:
        return operation_of(Load<uint32_t>{offset, sense.is_intent});
    }
}

// Those numbers that stand so to `number`.
Interval interval_for(Comparison comparison, double number) {
    constexpr double infinity = std::numeric_limits<double>::infinity();
    switch (comparison) {
    case Comparison::Less:
        return {-infinity, std::nextafter(number, -infinity)};
    case Comparison::Greater:
        return {std::nextafter(number, infinity), infinity};
    case Comparison::AtMost:
        return {-infinity, number};
    case Comparison::AtLeast:
        return {number, infinity};
    default:
        return {number, number, comparison == Comparison::Unequal};
    }
}

class Compiler {
public:
    explicit Compiler(const ebt_host* host) : host_(host) {}

    Table table(const Machine& machine) {
        std::vector<Row> rows;
        for (const State& state : machine.states) {
            Row& row = rows.emplace_back(Row{steps(state.enter), steps(state.execute), steps(state.exit)});
            for (const Transition& transition : state.transitions) {
                row.ways.push_back({static_cast<uint32_t>(transition.to), test(transition.when, false)});
            }
        }
        return {std::move(rows), std::move(arguments_)};
    }

private:
    Row::Steps steps(const std::vector<Call>& calls) {
        Row::Steps made;
        for (const Call& call : calls) {
            made.push_back(operation(call).step);
        }
        return made;
    }

    // A "not" is pushed down to the values, by De Morgan's laws, and so costs nothing.
    std::unique_ptr<Test> test(const Condition& condition, bool is_negated) {
        switch (condition.kind) {
        case Condition::Kind::Flag:
            return within(condition.left, {0, 0}, !is_negated);
        case Condition::Kind::Compare:
            if (condition.right.kind != Operand::Kind::Number && condition.right.kind != Operand::Kind::Name) {
                return against_reading(condition, is_negated);
            }
            return within(condition.left, interval_for(condition.comparison, condition.right.number),
                          is_negated);
        case Condition::Kind::Not:
            return test(condition.parts.front(), !is_negated);
        default:
            return joined(condition, is_negated);
        }
    }

    std::unique_ptr<Test> joined(const Condition& condition, bool is_negated) {
        std::vector<std::unique_ptr<Test>> parts;
        parts.reserve(condition.parts.size());
        for (const Condition& part : condition.parts) {
            parts.push_back(test(part, is_negated));
        }
        if ((condition.kind == Condition::Kind::Or) != is_negated) {
            return std::make_unique<AnyOf>(std::move(parts));
        }
        return std::make_unique<AllOf>(std::move(parts));
    }

    std::unique_ptr<Test> within(const Operand& operand, Interval interval, bool is_negated) {
        std::unique_ptr<Reading> made = reading(operand);
        made->interval = {interval.low, interval.high, interval.is_inverted != is_negated};
        return made;
    }

    std::unique_ptr<Test> against_reading(const Condition& condition, bool is_negated) {
        switch (condition.comparison) {
        case Comparison::Less:
            return comparing<std::less<>>(condition, is_negated);
        case Comparison::Greater:
            return comparing<std::greater<>>(condition, is_negated);
        case Comparison::AtMost:
            return comparing<std::less_equal<>>(condition, is_negated);
        case Comparison::AtLeast:
            return comparing<std::greater_equal<>>(condition, is_negated);
        case Comparison::Equal:
            return comparing<std::equal_to<>>(condition, is_negated);
        default:
            return comparing<std::not_equal_to<>>(condition, is_negated);
        }
    }

    template <class Compare>
    std::unique_ptr<Test> comparing(const Condition& condition, bool is_negated) {
        return std::make_unique<Comparing<Compare>>(reading(condition.left), reading(condition.right),
                                                    is_negated);
    }

    std::unique_ptr<Reading> reading(const Operand& operand) {
        switch (operand.kind) {
        case Operand::Kind::Number:
            return operation_of([number = operand.number](const Squad&, uint32_t) { return number; }).reading;
        case Operand::Kind::Variable:
            return direct<basics::get_variable>(
                       basics::Variable{host_->variable_id(host_, operand.name.c_str())})
                .reading;
        case Operand::Kind::TimeInState:
            return operation_of(TimeInState{static_cast<double>(host_->tick_rate)}).reading;
        case Operand::Kind::Sense:
            return sensing(operand.sense, host_->tick_rate).reading;
        default:
            return operation(operand.call).reading;
        }
    }

    Operation operation(const Call& call) {
        const ebt_function& function = *host_->function(host_, call.id);
        std::optional<Operation> found;
        if (function.data == basics::mark()) {
            std::apply([&](const auto&... basic) { (match(basic, call, found), ...); }, basics::all);
        }
        return found ? *std::move(found) : through_host(function, call);
    }

    // A name that is unknown yet is left for the host's call to look up, or to fail on.
    template <auto function, auto for_cell>
    void match(const basics::Basic<function, for_cell>& basic, const Call& call,
               std::optional<Operation>& found) const {
        using Function = decltype(function);
        if (call.function != basic.name) {
            return;
        }
        if constexpr (std::is_invocable_v<Function, Npc>) {
            found = direct<function>();
        } else if constexpr (std::is_invocable_v<Function, Npc, double>) {
            found = direct<function>(call.arguments.front().number);
        } else if constexpr (std::is_invocable_v<Function, Npc, Point>) {
            const Argument& where = call.arguments.front();
            found =
                where.type == EBT_TYPE_POINT ? direct<function>(where.point) : direct<for_cell>(where.place);
        } else if constexpr (std::is_invocable_v<Function, Npc, basics::Action>) {
            if (const uint32_t id = known_id(host_->action_name, call.arguments.front().name)) {
                found = direct<function>(basics::Action{id});
            }
        } else if (const uint32_t id = known_id(host_->variable_name, call.arguments.front().name)) {
            found = direct<function>(basics::Variable{id});
        }
    }

    // 0 for an unknown name, which asking the host for its id would declare.
    [[nodiscard]] uint32_t known_id(const char* (*name_of)(const ebt_host*, uint32_t),
                                    const std::string& name) const {
        for (uint32_t id = 1; name_of(host_, id) != nullptr; ++id) {
            if (name == name_of(host_, id)) {
                return id;
            }
        }
        return 0;
    }

    Operation through_host(const ebt_function& function, const Call& call) {
        std::vector<ebt_value>& values = arguments_.emplace_back(call.arguments.size());
        std::ranges::transform(call.arguments, values.begin(), value_of);
        const HostCall ask{values.data(), static_cast<uint32_t>(values.size()), call.id};
        if (function.kind == EBT_FUNCTION_COMMAND) {
            return operation_of([ask](const Squad& squad, uint32_t member) { ask(squad, member); });
        }
        if (function.result_type == EBT_TYPE_BOOLEAN) {
            return operation_of([ask](const Squad& squad, uint32_t member) { return ask(squad, member) != 0; });
        }
        return operation_of(ask);
    }

    const ebt_host* host_;
    Table::Arguments arguments_;
};

} // namespace

Table compile(const Machine& machine, const ebt_host* host) {
    return Compiler(host).table(machine);
}

} // namespace ebertan::machine
