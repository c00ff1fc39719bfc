// The states that a tree's `_state` attributes name, and `in_state` for its scripts.
#pragma once

#include "logic/behaviour.hpp"
#include "tree/reading/documents.hpp"

namespace ebertan::tree {

class States final : public logic::Scope {
public:
    explicit States(const logic::Vocabulary& vocabulary) : vocabulary_(vocabulary) {}

    // The `_state` of the main tree itself is the first, in place of Default.
    void begin_with(const Element& main, const logic::Faults& faults);

    // The index of its `_state`, which is added if it is new.
    std::optional<uint32_t> note(const Element& element, const logic::Faults& faults);

    [[nodiscard]] std::optional<logic::Expression>
    find(const std::string& word, const logic::Arguments& arguments, const logic::Faults& faults) override;
    [[nodiscard]] logic::Names names() const override { return {}; }

    std::vector<logic::Loaded::State> all;

private:
    const logic::Vocabulary& vocabulary_;
};

} // namespace ebertan::tree
