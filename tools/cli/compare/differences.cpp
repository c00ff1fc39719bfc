#include "compare/differences.hpp"

#include "output/event_types.hpp"
#include "output/text.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace ebertan::cli {
namespace {

Reading reading_of(const std::string& text) {
    return {text, text};
}

Reading reading_of(float number) {
    return {number, fmt::format("{}", number)};
}

Reading reading_of(ebt_cell cell) {
    return {Json::Array{cell.x, cell.z}, fmt::format("({}, {})", cell.x, cell.z)};
}

// A variable's id depends on which names the behaviours asked for, and so on the world.
struct SharedVariable {
    const char* name;
    ebt_variable before;
    ebt_variable after;
};

std::vector<SharedVariable> shared_variables(const ebt_world_info& before, const ebt_world_info& after) {
    std::vector<SharedVariable> shared;
    for (ebt_variable id = 1; id < before.variable_count; ++id) {
        for (ebt_variable other = 1; other < after.variable_count; ++other) {
            if (std::string_view(before.variable_names[id]) == after.variable_names[other]) {
                shared.push_back({before.variable_names[id], id, other});
            }
        }
    }
    return shared;
}

std::vector<Difference> differences_of(const ebt_npc_info& before, const ebt_npc_info& after,
                                       const std::vector<SharedVariable>& variables) {
    std::vector<Difference> found;
    const auto add = [&](const char* field, const auto& one, const auto& other) {
        found.push_back({before.name, field, reading_of(one), reading_of(other)});
    };
    if (std::string_view(or_empty(before.state)) != or_empty(after.state)) {
        add("state", or_empty(before.state), or_empty(after.state));
    }
    if (before.cell.x != after.cell.x || before.cell.z != after.cell.z) {
        add("position", before.cell, after.cell);
    }
    for (const SharedVariable& variable : variables) {
        if (before.variables[variable.before] != after.variables[variable.after]) {
            add(variable.name, before.variables[variable.before], after.variables[variable.after]);
        }
    }
    if (before.heading != after.heading) {
        add("heading", before.heading, after.heading);
    }
    return found;
}

std::vector<Difference> first_npc_differences(const World& before, const World& after) {
    const std::vector<SharedVariable> variables = shared_variables(before.info(), after.info());
    const std::vector<ebt_npc_info> ones = before.npcs();
    const std::vector<ebt_npc_info> others = after.npcs();
    for (size_t index = 0; index < ones.size(); ++index) {
        if (auto found = differences_of(ones[index], others.at(index), variables); !found.empty()) {
            return found;
        }
    }
    return {};
}

// Logs and refusals are remarks about a behaviour, not things that happened in the world.
std::vector<ebt_event> happenings(const World& world) {
    std::vector<ebt_event> events;
    for (const ebt_event& event : world.events()) {
        if (event.type != EBT_EVENT_LOG && event.type != EBT_EVENT_REFUSED) {
            events.push_back(event);
        }
    }
    return events;
}

// A fault's message names a file and a line, which two versions of one behaviour need not share.
bool same_event(const ebt_event& one, const ebt_event& other) {
    const auto essence = [](const ebt_event& event) {
        return std::tuple(event.type, event.npc, event.other, event.value, event.cell.x, event.cell.z,
                          std::string_view(event.name), std::string_view(event.animation),
                          std::string_view(event.type == EBT_EVENT_FAULT ? "" : event.text));
    };
    return essence(one) == essence(other);
}

// `cast Fireball, with Brann, at (4, 16)`
Reading reading_of(const World& world, const ebt_event* event) {
    if (event == nullptr) {
        return {nullptr, "nothing"};
    }
    const char* type = event_type_name(event->type);
    std::string words = type == nullptr ? "event" : type;
    if (*event->name != '\0') {
        append_item(words, event->name, " ");
    }
    if (*event->text != '\0') {
        words += event->type == EBT_EVENT_STATE ? fmt::format(", from {}", event->text)
                                                : fmt::format(R"( "{}")", event->text);
    }
    if (event->value != 0) {
        append_item(words, fmt::format("for {}", event->value));
    }
    if (event->other != 0) {
        append_item(words, fmt::format("with {}", world.npc(event->other).name));
    }
    if (*event->animation != '\0') {
        append_item(words, fmt::format("animation {}", event->animation));
    }
    append_item(words, "at " + reading_of(event->cell).words);
    return reading_of(words);
}

std::optional<Difference> first_event_difference(const World& before, const World& after) {
    const std::vector<ebt_event> ones = happenings(before);
    const std::vector<ebt_event> others = happenings(after);
    const auto [one, other] = std::ranges::mismatch(ones, others, same_event);
    const ebt_event* was = one == ones.end() ? nullptr : &*one;
    const ebt_event* is = other == others.end() ? nullptr : &*other;

    // Where the two are of different NPCs, one of them is surplus, and the other merely comes next.
    if (was != nullptr && is != nullptr && was->npc != is->npc) {
        const bool comes_later =
            std::any_of(other, others.end(), [&](const ebt_event& event) { return same_event(*was, event); });
        (comes_later ? was : is) = nullptr;
    }
    const ebt_event* either = was != nullptr ? was : is;
    if (either == nullptr) {
        return std::nullopt;
    }
    return Difference{either->npc == 0 ? std::nullopt
                                       : std::optional<std::string>(before.npc(either->npc).name),
                      "event", reading_of(before, was), reading_of(after, is)};
}

} // namespace

std::vector<Difference> differences(const World& before, const World& after) {
    std::vector<Difference> found = first_npc_differences(before, after);
    if (found.empty() && before.hash() == after.hash()) {
        return found;
    }
    if (auto event = first_event_difference(before, after)) {
        found.push_back(*std::move(event));
    }
    if (found.empty()) {
        found.push_back(
            {std::nullopt, "hash", reading_of(hash_text(before.hash())), reading_of(hash_text(after.hash()))});
    }
    return found;
}

} // namespace ebertan::cli
