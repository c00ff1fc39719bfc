#include "live/chronicle.hpp"

#include "live/lookup.hpp"

#include <algorithm>
#include <deque>
#include <utility>

namespace ebertan::studio {
namespace {

constexpr size_t most_wordings = 16'384;
constexpr size_t longest_part = 400; // bytes
constexpr size_t bytes_of_a_life = 96;
constexpr size_t lives_swept_in_a_tick = 32;

// Within a change's text.
constexpr char end_of_part = '\0';
constexpr char gap = '\1';

void append_number(std::string& bytes, size_t number) {
    for (; number >= 0x80; number >>= 7U) {
        bytes += static_cast<char>((number & 0x7FU) | 0x80U);
    }
    bytes += static_cast<char>(number);
}

void append_part(std::string& text, std::string_view part) {
    const size_t first = text.size();
    text.append(part.substr(0, longest_part)) += end_of_part;
    std::replace(text.begin() + static_cast<ptrdiff_t>(first), text.end(), gap, ' ');
}

// Texts that differ only in their figures then have one wording.
std::pair<std::string, std::string> cut_figures_out(std::string_view text) {
    std::pair<std::string, std::string> cut;
    auto& [wording, figures] = cut;
    bool is_in_figure = false;
    for (const char letter : text) {
        const bool was_in_figure = std::exchange(is_in_figure, letter >= '0' && letter <= '9');
        if (is_in_figure && !was_in_figure) {
            wording += gap;
            figures.append(figures.empty() ? 0 : 1, gap);
        }
        (is_in_figure ? figures : wording) += letter;
    }
    return cut;
}

std::string_view take_until(std::string_view& text, char end) {
    const std::string_view taken = text.substr(0, text.find(end));
    text.remove_prefix(std::min(taken.size() + 1, text.size()));
    return taken;
}

std::string put_figures_in(std::string_view wording, std::string_view figures) {
    std::string text;
    while (!wording.empty() || !figures.empty()) {
        text += take_until(wording, gap);
        text += take_until(figures, gap);
    }
    return text;
}

Chronicle::Change change_from(uint32_t tick, std::string_view text) {
    const auto next = [&] { return std::string(take_until(text, end_of_part)); };
    Chronicle::Change change{tick, next(), next()};
    if (!text.empty()) {
        change.cause = next();
    }
    while (!text.empty()) {
        std::string name = next();
        change.seen.emplace_back(std::move(name), next());
    }
    return change;
}

} // namespace

class Chronicle::Reader {
public:
    explicit Reader(const Life& life) : tick(life.start), bytes_(life.bytes) {}

    // Goes on to the next change, unless there is none up to that tick.
    bool next(uint32_t last_tick = UINT32_MAX) {
        size_t at = end;
        const size_t its_tick = at == bytes_.size() ? SIZE_MAX : tick + number(at);
        if (its_tick > last_tick) {
            return false;
        }
        tick = static_cast<uint32_t>(its_tick);
        wording = number(at);
        const size_t length = number(at);
        figures = bytes_.substr(at, length);
        end = at + length;
        return true;
    }

    uint32_t tick;
    size_t wording = 0;
    std::string_view figures;
    size_t end = 0; // of its bytes

private:
    size_t number(size_t& at) const {
        size_t value = 0;
        for (unsigned shift = 0;; shift += 7) {
            const auto byte = static_cast<uint8_t>(bytes_[at++]);
            value |= size_t{byte & 0x7FU} << shift;
            if (byte < 0x80) {
                return value;
            }
        }
    }

    std::string_view bytes_;
};

void Chronicle::follow(World& world) {
    const uint32_t now = world.info().tick;
    if (followed_ && now <= *followed_) {
        drop_after(now);
        return;
    }
    const uint32_t after = followed_.value_or(std::max(now, 1U) - 1);
    followed_ = now;

    std::vector<ebt_event> transitions;
    std::unordered_map<ebt_npc, uint32_t> last_ticks;
    for (const ebt_event& event : world.events()) {
        if (event.type == EBT_EVENT_STATE) {
            transitions.push_back(event);
            last_ticks[event.npc] = event.tick;
        }
    }
    for (const ebt_event& event : transitions) {
        const std::optional<ebt_npc_info> info = look_up(world, event.npc);
        if (!info || info->behaviour == nullptr) {
            continue;
        }
        ++counts_[info->behaviour][{event.text, event.name}];
        // A reason that was given as the NPC joined is of the tick before.
        const ebt_activity activity = activity_of(world, event.npc);
        const bool is_its_cause = activity.cause != nullptr && last_ticks[event.npc] == event.tick &&
                                  activity.cause->tick <= event.tick && activity.cause->tick + 1 >= event.tick;
        note(event.npc, event.tick, event.text, event.name, is_its_cause ? &activity : nullptr);
    }
    for (const ebt_npc npc : world.changes(after)) {
        const auto last = last_ticks.find(npc);
        const uint32_t noted = last == last_ticks.end() ? after : last->second;
        if (const ebt_activity activity = noted == now ? ebt_activity{} : activity_of(world, npc);
            activity.cause != nullptr && activity.cause->tick > noted && activity.cause->tick <= now) {
            const char* state = world.npc(npc).state;
            note(npc, activity.cause->tick, state, state, &activity);
        }
    }
    sweep(now);
}

void Chronicle::note(ebt_npc npc, uint32_t tick, std::string_view from, std::string_view to,
                     const ebt_activity* why) {
    const auto [entry, is_new] = lives_.try_emplace(npc, Life{"", tick, tick});
    Life& life = entry->second;
    if (tick < life.last) {
        return;
    }
    std::string text;
    append_part(text, from);
    append_part(text, to);
    if (why != nullptr) {
        append_part(text, why->cause->text);
        for (const ebt_field_value& value : unstrided(why->seen, why->seen_count, why->seen_stride)) {
            append_part(text, value.name);
            append_part(text, value.text);
        }
    }
    const auto [wording, figures] = cut_figures_out(text);
    const uint32_t number = number_of(wording);
    const std::string& rest = number == 0 ? text : figures;
    const size_t before = life.bytes.size();
    append_number(life.bytes, tick - std::exchange(life.last, tick));
    append_number(life.bytes, number);
    append_number(life.bytes, rest.size());
    life.bytes += rest;
    bytes_ += life.bytes.size() - before + (is_new ? bytes_of_a_life : 0);
}

uint32_t Chronicle::number_of(const std::string& wording) {
    if (const auto known = numbers_.find(wording); known != numbers_.end()) {
        return known->second;
    }
    if (wordings_.size() == most_wordings) {
        return 0;
    }
    wordings_.push_back(wording);
    return numbers_[wording] = static_cast<uint32_t>(wordings_.size() - 1);
}

// A few lives at a time, so that no tick of a game takes long.
void Chronicle::sweep(uint32_t now) {
    auto life = lives_.upper_bound(swept_);
    if (swept_ == 0 && bytes_ > most_bytes_) {
        uint32_t first = now;
        for (const auto& [npc, one] : lives_) {
            first = std::min(first, one.start);
        }
        first = std::max(first, first_tick_);
        drop_before(first + (now - std::min(first, now)) / 4 + 1);
    }
    for (size_t count = 0; count < lives_swept_in_a_tick && life != lives_.end(); ++count) {
        swept_ = life->first;
        Reader reader(life->second);
        while (first_tick_ > 0 && reader.next(first_tick_ - 1)) {
        }
        life->second.start = reader.tick;
        life = keep_part(life, reader.end, life->second.bytes.size());
    }
    swept_ = life == lives_.end() ? 0 : swept_;
}

// Gives the next.
Chronicle::Lives::iterator Chronicle::keep_part(Lives::iterator life, size_t first, size_t end) {
    std::string& bytes = life->second.bytes;
    bytes_ -= bytes.size() - (end - first);
    if (first == end) {
        bytes_ -= bytes_of_a_life;
        return lives_.erase(life);
    }
    if (end - first < bytes.size()) {
        bytes = bytes.substr(first, end - first);
    }
    return std::next(life);
}

void Chronicle::drop_after(uint32_t tick) {
    if (!followed_ || tick >= *followed_) {
        return;
    }
    followed_ = tick;
    first_tick_ = std::min(first_tick_, tick + 1);
    for (auto life = lives_.begin(); life != lives_.end();) {
        if (life->second.last <= tick) {
            ++life;
            continue;
        }
        Reader reader(life->second);
        while (reader.next(tick)) {
        }
        life->second.last = reader.tick;
        life = keep_part(life, 0, reader.end);
    }
}

std::vector<uint32_t> Chronicle::ticks(ebt_npc npc) const {
    std::vector<uint32_t> ticks;
    if (const auto life = lives_.find(npc); life != lives_.end()) {
        for (Reader reader(life->second); reader.next();) {
            if (reader.tick >= first_tick_) {
                ticks.push_back(reader.tick);
            }
        }
    }
    return ticks;
}

std::vector<Chronicle::Change> Chronicle::latest(ebt_npc npc, uint32_t tick, size_t count) const {
    std::deque<Reader> places;
    if (const auto life = lives_.find(npc); life != lives_.end()) {
        for (Reader reader(life->second); reader.next(tick);) {
            if (reader.tick >= first_tick_) {
                places.push_back(reader);
            }
            if (places.size() > count) {
                places.pop_front();
            }
        }
    }
    std::vector<Change> changes;
    changes.reserve(places.size());
    for (const Reader& place : places) {
        changes.push_back(change_from(place.tick, put_figures_in(wordings_[place.wording], place.figures)));
    }
    return changes;
}

Chronicle::Counts Chronicle::transitions_of(std::string_view behaviour) const {
    const auto found = counts_.find(behaviour);
    return found == counts_.end() ? Counts() : found->second;
}

} // namespace ebertan::studio
