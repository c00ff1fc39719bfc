#include "bench/transitions.hpp"

#include "output/table.hpp"
#include "output/text.hpp"

#include <fmt/format.h>

namespace ebertan::cli {

void Transitions::count(const World& world) {
    for (const ebt_event& event : world.events()) {
        if (event.type != EBT_EVENT_STATE) {
            continue;
        }
        const std::string_view from = event.text;
        const std::string_view to = event.name;
        for (Transition& transition : transitions_) {
            if (from == transition.from && to == transition.to) {
                ++transition.count;
            }
        }
    }
}

std::string Transitions::idle() const {
    std::string list;
    for (const auto& [from, to, count] : transitions_) {
        if (count == 0) {
            append_item(list, fmt::format("{} to {}", from, to));
        }
    }
    return list;
}

Json Transitions::json() const {
    Json::Array array;
    for (const auto& [from, to, count] : transitions_) {
        array.emplace_back(Json::Object{{"from", from}, {"to", to}, {"count", count}});
    }
    return array;
}

void Transitions::print() const {
    Table table({{"from"}, {"to"}, numbers("fired")});
    for (const auto& [from, to, count] : transitions_) {
        table.add({from, to, grouped(count)});
    }
    table.print();
}

} // namespace ebertan::cli
