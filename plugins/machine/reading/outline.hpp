// The first step of reading a machine: its states, how they lie within each other, and the files that it
// includes.
#pragma once

#include "machine/model.hpp"

namespace ebertan::machine {

// One use of a file.
struct Unit {
    DescribedXml element;
    const char* path;
    StateIndex state;                                                // that its states lie within
    std::string prefix;                                              // of their names
    std::vector<std::pair<std::string, logic::Expression>> values{}; // its parameters and variables
};

class Outline {
public:
    Outline(logic::Loading& loading, const char* path);

    [[nodiscard]] logic::Faults faults_of(const DescribedXml& element, const Unit& unit) const {
        return {loading_.findings, {unit.path, element.plain().line()}};
    }
    [[nodiscard]] logic::Faults faults_of(StateIndex state) const {
        return {loading_.findings, machine.states[state].origin};
    }

    // Of one name or of a list, in a unit's own words. They can all be active at once. Empty after an error.
    [[nodiscard]] States states_named(const std::string& names, const Unit& unit,
                                      const logic::Faults& faults) const;

    // Of an attribute that is described as one of some words, or as yes or no.
    [[nodiscard]] std::optional<size_t> choice(const DescribedXml& element, const char* attribute,
                                               const Unit& unit) const;

    // Where each state is written.
    struct Source {
        DescribedXml element;
        size_t unit;
    };

    Machine machine;
    std::deque<Unit> units;
    std::vector<Source> sources;

private:
    void add_unit(const char* path, StateIndex state, size_t level);
    void add_children(const DescribedXml& element, size_t unit, StateIndex parent, size_t level);
    void add_state(const DescribedXml& element, size_t unit, StateIndex parent, size_t level);
    void name_state(StateIndex state, const std::string& name, const Unit& unit);
    void find_start(StateIndex state, const DescribedXml& element, const Unit& unit);
    [[nodiscard]] bool exclude_each_other(StateIndex one, StateIndex other) const;

    logic::Loading& loading_;
    std::map<std::string, StateIndex> states_by_name_;
    bool is_full_ = false;
};

} // namespace ebertan::machine
