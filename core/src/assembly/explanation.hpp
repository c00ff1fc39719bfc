#pragma once

#include "assembly/guarded_call.hpp"

#include <ebertan/ebertan.h>

#include <deque>
#include <span>
#include <vector>

namespace ebertan::core {

// What a behaviour has told of one NPC. Its records point into its own copies of the texts.
class Explanation {
public:
    struct Question {
        uint32_t state;
        std::span<const char> memory;
        std::span<const char> notes;
        uint32_t wanted; // EBT_EXPLAIN_*
    };

    Explanation() = default;
    Explanation(const Explanation&) = delete;
    Explanation& operator=(const Explanation&) = delete;

    void clear();

    // Adds what the behaviour's `explain` tells.
    Failure ask(const ebt_behaviour& behaviour, void* instance, const ebt_host& host, const Question& question);

    void add(ebt_active one);

    // In place of the cause that it has, and of what that saw.
    void give_reason(uint32_t tick, std::string_view text);

    std::vector<ebt_active> active;
    std::optional<ebt_cause> cause;
    std::vector<ebt_field_value> seen;
    std::vector<ebt_field_value> variables;
    std::vector<ebt_node> nodes;

private:
    struct Listener;

    void add_node(const ebt_node& one);
    const char* keep(const char* text);
    const char* keep_file(const char* file) { return file == nullptr ? nullptr : keep(file); }
    ebt_field_value keep(const char* name, const char* text);

    std::deque<std::string> texts_;
};

} // namespace ebertan::core
