#include "perception/awareness.hpp"

#include "foundation/archive.hpp"

namespace ebertan::core {
namespace {

constexpr size_t most_traces = 64; // of one NPC: twice as many as any lists
constexpr float all_but_noticed = 0.9999F;

} // namespace

void Awareness::enrol(NpcIndex npc) {
    if (scene_.roster.character(npc).senses.notice_seconds > 0) {
        traces_.resize(std::max<size_t>(traces_.size(), npc + 1));
    }
}

float Awareness::level_of(const Trace& trace) const {
    const float seconds =
        static_cast<float>(scene_.now.tick - trace.tick) / static_cast<float>(scene_.now.tick_rate);
    return std::clamp(trace.level + trace.rate * seconds, 0.0F, 1.0F);
}

float Awareness::rate_of_noticing(NpcIndex npc, NpcIndex enemy) const {
    constexpr float at_once = 1e6F;
    const Roster& roster = scene_.roster;
    const SensesDefinition& senses = roster.character(npc).senses;
    const ebt_variable id = roster.variables.known().visibility;
    const float visibility =
        id != 0 && roster.variables.maxima(enemy)[id] > 0 ? roster.variables.get(enemy, id) : 1;
    return std::min(senses.sight * visibility /
                        (senses.notice_seconds * std::max(roster.distance(npc, enemy), 1.0F)),
                    at_once);
}

// Brought up to this tick. A new one may take the place of the faintest of those that fade.
Awareness::Trace& Awareness::trace_of(NpcIndex npc, NpcIndex enemy) {
    std::vector<Trace>& traces = traces_[npc];
    const ebt_npc handle = scene_.roster[enemy].handle;
    auto found = std::ranges::find(traces, handle, &Trace::enemy);
    if (found == traces.end()) {
        if (traces.size() >= most_traces) {
            traces.erase(std::ranges::min_element(
                traces, {}, [&](const Trace& trace) { return std::pair(trace.rate >= 0, level_of(trace)); }));
        }
        found = traces.insert(traces.end(), {handle, scene_.now.tick});
    }
    found->level = level_of(*found);
    found->tick = scene_.now.tick;
    found->position = scene_.roster.position(enemy);
    return *found;
}

uint32_t Awareness::glimpse(NpcIndex npc, std::span<const ebt_npc> in_sight) {
    const Moment& now = scene_.now;
    const float fading = -1 / scene_.roster.character(npc).senses.fade_seconds;
    std::erase_if(traces_[npc], [&](const Trace& trace) {
        return (trace.rate < 0 && level_of(trace) == 0) || scene_.roster.find_living(trace.enemy) == nobody;
    });
    for (Trace& trace : traces_[npc]) {
        trace = {trace.enemy, now.tick, level_of(trace), fading, trace.is_noticed, trace.position};
    }
    float soonest = 3600; // seconds
    for (const ebt_npc enemy : in_sight) {
        Trace& trace = trace_of(npc, index_in(enemy));
        trace.is_noticed = trace.is_noticed || trace.level >= all_but_noticed;
        trace.level = trace.is_noticed ? 1 : trace.level;
        trace.rate = trace.is_noticed ? 0 : rate_of_noticing(npc, index_in(enemy));
        soonest = trace.rate > 0 ? std::min(soonest, (all_but_noticed - trace.level) / trace.rate) : soonest;
    }
    return now.tick + static_cast<uint32_t>(soonest * static_cast<float>(now.tick_rate)) + 1;
}

void Awareness::notice(NpcIndex npc, ebt_npc other) {
    const Roster& roster = scene_.roster;
    const NpcIndex enemy = roster.find_living(other);
    if (enemy != nobody && roster[npc].alive && roster.relation(npc, enemy) == Relation::Enemy) {
        Trace& trace = trace_of(npc, enemy);
        trace.level = 1;
        trace.rate = 0;
        trace.is_noticed = true;
    }
}

void Awareness::forget(NpcIndex npc) {
    if (npc < traces_.size()) {
        traces_[npc] = std::vector<Trace>();
    }
}

void Awareness::forget_the_dead() {
    for (std::vector<Trace>& traces : traces_) {
        std::erase_if(traces,
                      [&](const Trace& trace) { return scene_.roster.find_living(trace.enemy) == nobody; });
    }
}

ebt_awareness Awareness::described(const Trace& trace) const {
    const float level = level_of(trace);
    if ((level == 0 && trace.rate < 0) || scene_.roster.find_living(trace.enemy) == nobody) {
        return {.size = sizeof(ebt_awareness)};
    }
    return {sizeof(ebt_awareness),
            trace.enemy,
            trace.is_noticed ? level : std::min(level, all_but_noticed),
            trace.is_noticed ? 1U : 0U,
            scene_.space.place_of(trace.position).cell,
            trace.position};
}

ebt_awareness Awareness::of(NpcIndex npc, ebt_npc enemy) const {
    const auto found = std::ranges::find(traces_[npc], enemy, &Trace::enemy);
    return found == traces_[npc].end() ? ebt_awareness{.size = sizeof(ebt_awareness)} : described(*found);
}

ebt_awareness Awareness::keenest(NpcIndex npc, std::span<const ebt_npc> passed_over) const {
    ebt_awareness best{.size = sizeof(ebt_awareness)};
    for (const Trace& trace : traces_[npc]) {
        const ebt_awareness one = described(trace);
        if ((best.npc == 0 || one.level > best.level) && std::ranges::count(passed_over, trace.enemy) == 0) {
            best = one;
        }
    }
    return best;
}

bool Awareness::is_in_use() const {
    return !std::ranges::all_of(traces_, [](const std::vector<Trace>& traces) { return traces.empty(); });
}

void Awareness::add_to(Hash& hash) const {
    for (NpcIndex npc = 0; npc < traces_.size(); ++npc) {
        for (const Trace& trace : traces_[npc]) {
            hash.add(npc, trace.enemy).add_number(level_of(trace)).add(trace.is_noticed ? 1 : 0);
        }
    }
}

void Awareness::Trace::transfer(Archive& archive) {
    archive(enemy, tick, level, rate, is_noticed, position);
    archive.require(level >= 0 && level <= 1 && std::isfinite(rate) && is_sound(position));
}

// A character may have come to notice at once.
void Awareness::transfer(Archive& archive) {
    std::map<NpcIndex, std::vector<Trace>> aware;
    for (NpcIndex npc = 0; npc < traces_.size(); ++npc) {
        if (!traces_[npc].empty()) {
            aware.emplace(npc, traces_[npc]);
        }
    }
    archive(aware);
    for (auto& [npc, traces] : aware) {
        archive.require(traces.size() <= most_traces);
        if (notices_slowly(npc)) {
            traces_[npc] = std::move(traces);
        }
    }
}

} // namespace ebertan::core
