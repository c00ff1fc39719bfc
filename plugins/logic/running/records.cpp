#include "logic/running/records.hpp"

#include <cstring>
#include <limits>

namespace ebertan::logic {
namespace {

template <class Stored>
Stored loaded(const void* record, size_t offset) {
    Stored stored;
    std::memcpy(static_cast<void*>(&stored), static_cast<const char*>(record) + offset, sizeof(stored));
    return stored;
}

template <class Stored>
void store(void* record, size_t offset, Stored stored) {
    std::memcpy(static_cast<char*>(record) + offset, &stored, sizeof(stored));
}

// What is stored at a place in the senses or in the intent.
template <class Stored>
struct Load {
    Stored operator()(const Cohort& cohort, uint32_t member) const {
        const Npc npc = cohort.npc(member);
        return loaded<Stored>(is_intent ? static_cast<const void*>(&npc.intent()) : &npc.senses(), offset);
    }

    size_t offset;
    bool is_intent;
};

Compiled sensing(const Sense& sense, double tick_rate) {
    using bindings::Kind;
    const size_t offset = sense.field->offset;
    switch (sense.kind()) {
    case Kind::Number:
        return operation_of(Load<float>{offset, sense.is_intent});
    case Kind::Tally:
        return operation_of(
            [attackers = sense.field->counts_attackers()](const Cohort& cohort, uint32_t member) {
                return attackers ? cohort.npc(member).attacker_count() : cohort.npc(member).enemy_count();
            });
    case Kind::Cell:
        return operation_of(
            [load = Load<Cell>{offset, sense.is_intent}](const Cohort& cohort, uint32_t member) {
                return Value{.place = load(cohort, member)};
            });
    case Kind::Point:
        return operation_of(
            [load = Load<Point>{offset, sense.is_intent}](const Cohort& cohort, uint32_t member) {
                return Value{.point = load(cohort, member)};
            });
    case Kind::Boolean:
    case Kind::Flags:
        return operation_of([load = Load<uint32_t>{offset, sense.is_intent},
                             bits = sense.kind() == Kind::Flags ? sense.part : UINT32_MAX](const Cohort& cohort,
                                                                                           uint32_t member) {
            return (load(cohort, member) & bits) != 0;
        });
    case Kind::Variables:
        return operation_of([load = Load<const float*>{offset, sense.is_intent}, id = sense.part](
                                const Cohort& cohort, uint32_t member) { return load(cohort, member)[id]; });
    case Kind::Claim:
        return operation_of(
            [](const Cohort& cohort, uint32_t member) { return cohort.npc(member).claimed().has_value(); });
    case Kind::TickRate:
        return operation_of([tick_rate](const Cohort&, uint32_t) { return tick_rate; });
    case Kind::Tick:
    case Kind::Time:
        return operation_of([unit = sense.kind() == Kind::Time ? tick_rate : 1](
                                const Cohort& cohort, uint32_t) { return cohort.tick() / unit; });
    default:
        return operation_of(Load<uint32_t>{offset, sense.is_intent});
    }
}

class InState final : public Test {
public:
    explicit InState(uint32_t state) : state_(state) {}

private:
    [[nodiscard]] Members truths(const Cohort& cohort, Members members) const override {
        const Scratch& scratch = cohort.scratch();
        return (members & scratch.by_state[state_] & ~scratch.has_changed_state) |
               those_of(members & scratch.has_changed_state,
                        [&](uint32_t member) { return scratch.states[member] == state_; });
    }

    uint32_t state_;
};

Compiled reading_own(const OwnVariable& variable, Failing fail) {
    const auto complain = [&variable, fail](const Cohort& cohort, uint32_t member) {
        return fail(cohort, member, in_quotes(variable.name) + " is not set");
    };
    if (variable.type == Type::Number) {
        return operation_of([complain, offset = variable.offset, is_set = variable.is_set,
                             may_be_unset = variable.may_be_unset](const Cohort& cohort, uint32_t member) {
            if (may_be_unset && cohort.at(is_set, member) == 0) [[unlikely]] {
                return complain(cohort, member).number;
            }
            return cohort.at(Slot<double>{offset}, member);
        });
    }
    return operation_of([complain, &variable](const Cohort& cohort, uint32_t member) {
        if (variable.may_be_unset && cohort.at(variable.is_set, member) == 0) {
            return complain(cohort, member);
        }
        return value_of(variable, cohort.memory(member));
    });
}

Compiled reading_parameter(const Expression& parameter, Failing fail) {
    return operation_of([fail, index = parameter.index, type = parameter.type,
                         name = parameter.name](const Cohort& cohort, uint32_t member) {
        const ebt_value& value = cohort.npc(member).senses().parameters[index];
        if (value.type != EBT_TYPE_NONE) {
            return value_of(value, type, cohort.npc(member));
        }
        return type == Type::List || type == Type::Npc
                   ? zero_of(type)
                   : fail(cohort, member, "the parameter " + in_quotes(name) + " is not set");
    });
}

void write_own(const OwnVariable& variable, char* memory, const Value& value) {
    switch (variable.type) {
    case Type::Name: {
        const size_t length = std::strlen(value.name);
        std::memmove(memory + variable.offset, value.name, length);
        std::memset(memory + variable.offset + length, 0, OwnVariable::longest_name + 1 - length);
        break;
    }
    case Type::Place:
        store(memory, variable.offset, value.place);
        break;
    case Type::Point:
        store(memory, variable.offset, value.point);
        break;
    case Type::Npc:
        store(memory, variable.offset, static_cast<ebt_npc>(value.number));
        break;
    default: // a NaN's sign depends on the processor
        store(memory, variable.offset,
              std::isnan(value.number) ? std::numeric_limits<double>::quiet_NaN() : value.number);
    }
}

Compiled writing_own(const OwnVariable& variable, bool creates, std::vector<Compiled> value, Failing fail) {
    return mapping<1>(std::move(value), [&variable, creates, fail](const Cohort& cohort, uint32_t member,
                                                                   Value given) {
        if (!creates && variable.may_be_unset && cohort.at(variable.is_set, member) == 0) [[unlikely]] {
            return fail(cohort, member, in_quotes(variable.name) + R"( is not set; ":=" makes a new one)");
        }
        if (variable.type == Type::Name && std::strlen(given.name) > OwnVariable::longest_name) [[unlikely]] {
            return fail(cohort, member,
                        in_quotes(variable.name) + " holds at most " +
                            std::to_string(OwnVariable::longest_name) + " bytes");
        }
        write_own(variable, cohort.memory(member), given);
        cohort.at(variable.is_set, member) = 1;
        if (variable.writes.exists()) {
            ++cohort.at(variable.writes, member);
        }
        return given;
    });
}

// The host refuses what makes no sense.
Compiled writing_intent(const Sense& sense, std::vector<Compiled> value) {
    return mapping<1>(std::move(value), [type = sense.type(), offset = sense.field->offset](
                                            const Cohort& cohort, uint32_t member, Value given) {
        void* intent = &cohort.npc(member).intent();
        if (type == Type::Place) {
            store(intent, offset, given.place);
        } else if (type == Type::Point) {
            store(intent, offset, given.point);
        } else if (type == Type::Number) {
            store(intent, offset, static_cast<float>(std::clamp(given.number, -1e38, 1e38)));
        } else {
            store(intent, offset, static_cast<uint32_t>(given.number));
        }
        cohort.scratch().moved_by_command |= offset == offsetof(ebt_intent, move) ? only(member) : 0;
        return given;
    });
}

} // namespace

Value value_of(const OwnVariable& variable, const char* memory) {
    switch (variable.type) {
    case Type::Name:
        return {.name = memory[variable.offset + OwnVariable::longest_name] == '\0' ? memory + variable.offset
                                                                                    : ""};
    case Type::Place:
        return {.place = loaded<Cell>(memory, variable.offset)};
    case Type::Point:
        return {.point = loaded<Point>(memory, variable.offset)};
    case Type::Npc:
        return {static_cast<double>(loaded<ebt_npc>(memory, variable.offset))};
    case Type::Boolean:
        return {loaded<double>(memory, variable.offset) != 0 ? 1.0 : 0.0};
    default:
        return {loaded<double>(memory, variable.offset)};
    }
}

Value value_of(const ebt_value& value, Type type, Npc npc) {
    switch (type) {
    case Type::Name:
        return {.name = value.as.name};
    case Type::Place:
        return {.place = value.as.place};
    case Type::Point:
        return {.point = npc.point_of(value)};
    case Type::Npc:
        return {static_cast<double>(value.as.npc)};
    case Type::List:
        return {.list = &value};
    case Type::Boolean:
        return {value.as.number != 0 ? 1.0 : 0.0};
    case Type::Number:
        return {value.as.number};
    default:
        return {0};
    }
}

Compiled compile_reading(const Expression& operand, const ebt_host* host, Origin origin) {
    using Kind = Expression::Kind;
    const Slot<uint32_t> stored{operand.index};
    switch (operand.kind) {
    case Kind::Own:
        return reading_own(*operand.own, {origin, operand.type});
    case Kind::Parameter:
        return reading_parameter(operand, {origin, operand.type});
    case Kind::Variable:
        return operation_of(
            [id = host->variable_id(host, operand.name.c_str())](const Cohort& cohort, uint32_t member) {
                return cohort.npc(member).variable(id);
            });
    case Kind::Sense:
        return sensing(operand.sense, host->tick_rate);
    case Kind::Event:
        return operation_of([part = operand.of_event](const Cohort& cohort, uint32_t) {
            return cohort.scratch().event == nullptr ? Event().*part : cohort.scratch().event->*part;
        });
    case Kind::Seconds:
        return operation_of(
            [stored, rate = static_cast<double>(host->tick_rate)](const Cohort& cohort, uint32_t member) {
                const uint32_t since = cohort.at(stored, member);
                return since == 0 ? 0 : (cohort.tick() + 1 - since) / rate;
            });
    case Kind::Stored:
        return operation_of(
            [stored](const Cohort& cohort, uint32_t member) { return cohort.at(stored, member); });
    case Kind::InState:
        return std::make_unique<InState>(operand.index);
    default:
        break;
    }
    if (operand.type == Type::Name) {
        return operation_of(
            [name = operand.name](const Cohort&, uint32_t) { return Value{.name = name.c_str()}; });
    }
    return operation_of([value = operand.value](const Cohort&, uint32_t) { return value; });
}

Compiled compile_presence(const Expression& operand) {
    if (operand.kind == Expression::Kind::Own) {
        return operation_of([is_set = operand.own->is_set](const Cohort& cohort, uint32_t member) {
            return cohort.at(is_set, member) != 0;
        });
    }
    return operation_of([index = operand.index](const Cohort& cohort, uint32_t member) {
        return cohort.npc(member).senses().parameters[index].type != EBT_TYPE_NONE;
    });
}

Compiled compile_writing(const Expression& assignment, std::vector<Compiled> value, Origin origin) {
    const Expression& target = assignment.parts.front();
    return target.kind == Expression::Kind::Own
               ? writing_own(*target.own, assignment.index != 0, std::move(value), {origin, target.type})
               : writing_intent(target.sense, std::move(value));
}

bool moves_differ(const ebt_intent& one, const ebt_intent& other) {
    const auto move_of = [](const ebt_intent& intent) {
        return std::tie(intent.move, intent.pace, intent.distance, intent.goal.x, intent.goal.z,
                        intent.goal_position.x, intent.goal_position.y, intent.goal_position.z);
    };
    return move_of(one) != move_of(other) || (one.move == EBT_MOVE_FOLLOW && one.target != other.target);
}

} // namespace ebertan::logic
