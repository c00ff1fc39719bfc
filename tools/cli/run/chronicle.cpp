#include "run/chronicle.hpp"

#include "output/table.hpp"
#include "output/text.hpp"

namespace ebertan::cli {
namespace {

struct EventCounter {
    const char* heading;
    uint32_t event_type;
    std::string_view text = {}; // counts only the events with this text, unless empty
};

constexpr std::array<EventCounter, 7> counters{{{"steps", EBT_EVENT_MOVE},
                                                {"state changes", EBT_EVENT_STATE},
                                                {"casts", EBT_EVENT_CAST},
                                                {"hits", EBT_EVENT_HIT},
                                                {"deaths", EBT_EVENT_DEATH},
                                                {"tasks done", EBT_EVENT_TASK, "done"},
                                                {"lines said", EBT_EVENT_SAY}}};

} // namespace

Chronicle::Chronicle(const World& world, uint32_t ticks)
    : world_(&world), ticks_in_stretch_(ticks / 10 + (ticks % 10 == 0 ? 0 : 1)) {}

void Chronicle::follow() {
    if (ticks_followed_++ % ticks_in_stretch_ == 0) {
        stretches_.emplace_back();
    }
    Stretch& stretch = stretches_.back();
    stretch.last_tick = world_->info().tick;
    for (const ebt_event& event : world_->events()) {
        for (size_t column = 0; column < counters.size(); ++column) {
            const EventCounter& counter = counters[column];
            if (event.type == counter.event_type && (counter.text.empty() || counter.text == event.text)) {
                ++stretch.counts.at(column);
            }
        }
    }
}

void Chronicle::print() const {
    std::vector<Table::Column> columns{numbers("up to")};
    for (const EventCounter& counter : counters) {
        columns.push_back(numbers(counter.heading));
    }
    Table table(columns);
    for (const Stretch& stretch : stretches_) {
        std::vector<std::string> cells{game_time(stretch.last_tick, world_->info().tick_rate)};
        for (const uint64_t count : stretch.counts) {
            cells.push_back(count == 0 ? "" : grouped(count));
        }
        table.add(cells);
    }
    table.print();
}

} // namespace ebertan::cli
