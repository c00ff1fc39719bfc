#include "run/commentary.hpp"

#include "output/progress.hpp"
#include "output/text.hpp"

#include <fmt/format.h>

namespace ebertan::cli {

bool is_told_live(const ebt_event& event) {
    return event.type == EBT_EVENT_SAY || event.type == EBT_EVENT_LOG || event.type == EBT_EVENT_FAULT;
}

void print_commentary(const Census& census, bool beside_json) {
    const uint32_t tick_rate = census.world().info().tick_rate;
    std::string lines;
    for (const ebt_event& event : census.world().events()) {
        if (event.type != EBT_EVENT_SAY && event.type != EBT_EVENT_LOG) {
            continue;
        }
        const std::string words = event.type == EBT_EVENT_SAY ? fmt::format(R"(says, "{}")", event.text)
                                                              : fmt::format("logs: {}", event.text);
        const char* name = census.npc(event.npc).name;
        lines +=
            fmt::format("  {}  {} {}\n", game_time(event.tick, tick_rate), printable(name), printable(words));
    }
    if (!lines.empty()) {
        std::FILE* stream = beside_json ? stderr : stdout;
        Progress::erase();
        fmt::print(stream, "{}", lines);
        std::fflush(stream);
    }
}

} // namespace ebertan::cli
