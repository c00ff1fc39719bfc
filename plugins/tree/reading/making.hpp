// What a kind of node is given to make one of: its ports, its children, and room in each NPC's memory.
#pragma once

#include "tree/node.hpp"
#include "tree/nodes/kinds.hpp"
#include "tree/reading/blackboard.hpp"
#include "tree/reading/documents.hpp"

namespace ebertan::tree {

struct Making {
    // A port's text, or else its default. Null if it has neither.
    [[nodiscard]] const char* text(std::string_view port) const;

    // What it stands for: a name, unless it is in braces. Without it, there is an error.
    [[nodiscard]] logic::Expression input(const char* port) const;
    [[nodiscard]] logic::Expression input(const char* port, logic::Type type) const;
    [[nodiscard]] logic::Compiled number(const char* port) const {
        return compiled(input(port, logic::Type::Number));
    }
    [[nodiscard]] logic::Compiled flag(const char* port) const {
        return compiled(input(port, logic::Type::Boolean));
    }

    // The index of a port's text among these words.
    [[nodiscard]] size_t choice(const char* port, std::initializer_list<const char*> words) const;

    // A status, or else `status::idle` for SKIPPED.
    [[nodiscard]] uint8_t outcome(const char* port);

    // The entry that a port names, with or without braces.
    [[nodiscard]] std::string key(const char* port) const;

    [[nodiscard]] logic::Expression script(const char* port) const;
    [[nodiscard]] Question question(const logic::Expression& condition, const std::string& text) const;
    [[nodiscard]] logic::Compiled compiled(const logic::Expression& expression) const;

    // A cause that stands for this node's ending.
    [[nodiscard]] uint32_t ending() const {
        return loading.program.causes.add(name + " ended", element.origin);
    }

    template <class Stored>
    [[nodiscard]] Slot<Stored> memory(const char* part) const {
        return loading.program.memory.add<Stored>(identity + ' ' + part);
    }

    // For a node that must know which of its children have ended.
    void keep_statuses() const;

    logic::Loading& loading;
    const Element& element;
    const Kind* kind; // null for a function
    Blackboard& board;
    logic::Context context;
    std::vector<std::unique_ptr<Node>>& children;
    std::string name;
    std::string identity;
    bool is_last_pass;

    // A kind may set these. They start as its children and its conditions have them.
    bool lasts = false; // it can be running or skipped
    bool may_skip = false;
    bool needs_cursor = false;
};

// For all the members, as `status` says, where `status::idle` stands for SKIPPED.
inline Outcomes all_with(uint8_t outcome, Members members) {
    return {outcome == status::success ? members : 0, outcome == status::failure ? members : 0,
            outcome == status::running ? members : 0};
}

// What is within the braces of `{…}`.
std::optional<std::string> pointed_at(std::string_view text, std::string_view port);

} // namespace ebertan::tree
