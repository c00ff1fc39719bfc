#include "assembly/explanation.hpp"

#include "foundation/growable.hpp"

#include <algorithm>

namespace ebertan::core {

struct Explanation::Listener : ebt_explanation {
    // No exception may pass through a plugin's frames.
    template <class Note>
    static void hear(ebt_explanation* table, Note note) {
        auto& self = *static_cast<Listener*>(table);
        try {
            note(*self.told);
        } catch (const std::bad_alloc&) {
            self.out_of_memory = true;
        }
    }

    static void hear_active(ebt_explanation* table, const ebt_active* one) {
        if (one != nullptr) {
            hear(table, [&](Explanation& kept) { kept.add(read_growable(one)); });
        }
    }

    static void hear_node(ebt_explanation* table, const ebt_node* one) {
        if (one != nullptr) {
            hear(table, [&](Explanation& kept) { kept.add_node(read_growable(one)); });
        }
    }

    static void hear_cause(ebt_explanation* table, const ebt_cause* given) {
        if (given != nullptr) {
            hear(table, [&](Explanation& kept) {
                const ebt_cause read = read_growable(given);
                kept.cause = {sizeof(ebt_cause), read.tick, kept.keep(read.text), kept.keep_file(read.file),
                              read.line};
            });
        }
    }

    template <std::vector<ebt_field_value> Explanation::* list>
    static void hear_value(ebt_explanation* table, const char* name, const char* text) {
        hear(table, [&](Explanation& kept) { (kept.*list).push_back(kept.keep(name, text)); });
    }

    Explanation* told;
    bool out_of_memory;
};

void Explanation::clear() {
    active.clear();
    cause.reset();
    seen.clear();
    variables.clear();
    nodes.clear();
    texts_.clear();
}

Failure Explanation::ask(const ebt_behaviour& behaviour, void* instance, const ebt_host& host,
                         const Question& question) {
    Listener listener{{.size = sizeof(ebt_explanation),
                       .state = question.state,
                       .host = &host,
                       .memory = question.memory.data(),
                       .active = Listener::hear_active,
                       .cause = Listener::hear_cause,
                       .saw = Listener::hear_value<&Explanation::seen>,
                       .variable = Listener::hear_value<&Explanation::variables>,
                       .node = Listener::hear_node,
                       .notes = question.notes.empty() ? nullptr : question.notes.data(),
                       .wanted = question.wanted},
                      this,
                      false};
    const Failure failure = guarded_call("explain", [&] { return behaviour.explain(instance, &listener); });
    if (listener.out_of_memory) {
        throw std::bad_alloc();
    }
    return failure;
}

// A game may build a tree from the depths, so none lies deeper than within the one before it.
void Explanation::add(ebt_active one) {
    const uint32_t deepest = active.empty() ? 0 : active.back().depth + 1;
    active.push_back({sizeof(ebt_active), std::min(one.depth, deepest), keep(one.name), keep(one.kind),
                      keep_file(one.file), one.line});
}

void Explanation::add_node(const ebt_node& one) {
    const uint32_t deepest = nodes.empty() ? 0 : nodes.back().depth + 1;
    nodes.push_back({sizeof(ebt_node), std::min(one.depth, deepest), keep(one.name), keep(one.kind),
                     keep_file(one.file), one.line, one.status});
}

void Explanation::give_reason(uint32_t tick, std::string_view text) {
    cause = {sizeof(ebt_cause), tick, texts_.emplace_back(text).c_str()};
    seen.clear();
}

const char* Explanation::keep(const char* text) {
    return text == nullptr ? "" : texts_.emplace_back(text).c_str();
}

ebt_field_value Explanation::keep(const char* name, const char* text) {
    return {sizeof(ebt_field_value), keep(name), keep(text)};
}

} // namespace ebertan::core
