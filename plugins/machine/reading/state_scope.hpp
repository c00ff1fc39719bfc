#pragma once

#include "machine/reading/outline.hpp"

namespace ebertan::machine {

// The names that the expressions of one state can use.
class StateScope final : public logic::Scope {
public:
    // `outer` may be null.
    StateScope(const logic::Loading& loading, const Outline& outline, const Unit& unit, StateIndex state,
               Scope* outer)
        : loading_(loading), outline_(outline), unit_(unit), state_(state), outer_(outer) {}

    [[nodiscard]] std::optional<logic::Expression>
    find(const std::string& word, const logic::Arguments& arguments, const logic::Faults& faults) override;
    [[nodiscard]] logic::Names names() const override;

    [[nodiscard]] logic::Expression time_in_state() const;

private:
    [[nodiscard]] logic::Expression in_state(const std::vector<logic::Expression>& arguments,
                                             const logic::Faults& faults) const;
    [[nodiscard]] logic::Expression is_active(StateIndex state) const;
    [[nodiscard]] bool has_outcome(StateIndex index) const;
    [[nodiscard]] logic::Expression has_ended(StateIndex index, std::optional<uint8_t> how) const;
    [[nodiscard]] logic::Expression outcome(const std::string& word, const logic::Faults& faults) const;

    const logic::Loading& loading_;
    const Outline& outline_;
    const Unit& unit_;
    StateIndex state_;
    Scope* outer_;
};

} // namespace ebertan::machine
