// Calls of named functions.
#pragma once

#include "logic/running/operation.hpp"

namespace ebertan::logic {

// A call's arguments in the form that the host takes.
class ArgumentList {
public:
    // With an operation for each part of the call.
    ArgumentList(const Expression& call, std::vector<Compiled> operands);
    ArgumentList(const ArgumentList&) = delete;
    ArgumentList& operator=(const ArgumentList&) = delete;

    [[nodiscard]] uint32_t size() const { return static_cast<uint32_t>(types_.size()); }

    // Calls `use` with each member that has not faulted, and its arguments.
    template <class Use>
    void for_each_of(const Cohort& cohort, Members members, Use use) const {
        if (are_constant_) {
            for_each(members & ~cohort.scratch().faulted,
                     [&](uint32_t member) { use(member, constants_.data()); });
            return;
        }
        // Most calls need no heap.
        std::array<Column, 3> few_columns;
        std::array<ebt_value, 3> few_arguments;
        std::vector<Column> columns(size() > few_columns.size() ? size() : 0);
        std::vector<ebt_value> arguments(columns.size());
        Column* const values = columns.empty() ? few_columns.data() : columns.data();
        ebt_value* const given = columns.empty() ? few_arguments.data() : arguments.data();
        for (uint32_t index = 0; index < size(); ++index) {
            operands_[index]->read(cohort, members, values[index]);
        }
        for_each(members & ~cohort.scratch().faulted, [&](uint32_t member) {
            for (uint32_t index = 0; index < size(); ++index) {
                given[index] = argument_of(types_[index], values[index][member]);
            }
            use(member, given);
        });
    }

private:
    // It may point into `value`.
    static ebt_value argument_of(Type type, const Value& value);

    std::vector<Compiled> operands_;
    std::vector<Type> types_;
    bool are_constant_ = true;
    std::vector<Value> values_;
    std::vector<std::string> names_;
    std::vector<ebt_value> constants_;
};

// A shipped function with constant arguments is compiled in. Any other is called through the host.
Compiled compile_call(const Expression& call, std::vector<Compiled> operands, const ebt_host* host);

// Whether it is a shipped function that always sets a move, even if that is the one that stands.
bool always_moves(const ebt_function& function);

} // namespace ebertan::logic
