#pragma once

#include "roster/scene.hpp"

#include <span>
#include <tuple>

namespace ebertan::core {

// How far those who notice slowly have got with each enemy. A level moves at a steady rate from one look to the
// next, and is worked out for the tick in which it is read. So it goes by game time alone.
class Awareness {
public:
    static constexpr float fewest_looks = 10; // a second

    explicit Awareness(const Scene& scene) : scene_(scene) {}

    // For an NPC that has just been added to the roster.
    void enrol(NpcIndex npc);

    [[nodiscard]] bool notices_slowly(NpcIndex npc) const {
        return npc < traces_.size() && scene_.roster.character(npc).senses.notice_seconds > 0;
    }

    // For one who notices slowly, and has these enemies in sight. It changes only that one's records. Gives the
    // tick by which it must look again, if it is to notice one of them in time.
    uint32_t glimpse(NpcIndex npc, std::span<const ebt_npc> in_sight);

    // For any NPC. It notices that one at once, if it is an enemy.
    void alarm(NpcIndex npc, ebt_npc other) {
        if (notices_slowly(npc)) {
            notice(npc, other);
        }
    }

    // What it was aware of; and what anyone was of those who are dead.
    void forget(NpcIndex npc);
    void forget_the_dead();

    // Its `npc` is 0 if it is not aware of that one.
    [[nodiscard]] ebt_awareness of(NpcIndex npc, ebt_npc enemy) const;
    // The enemy of whom it is most aware, but for these.
    [[nodiscard]] ebt_awareness keenest(NpcIndex npc, std::span<const ebt_npc> passed_over) const;

    [[nodiscard]] bool is_in_use() const;
    void add_to(Hash& hash) const;

    auto state() { return std::tie(traces_); }
    void transfer(Archive& archive);

private:
    struct Trace {
        ebt_npc enemy = 0;
        uint32_t tick = 0;
        float level = 0; // at that tick
        float rate = 0;  // a second, since then
        bool is_noticed = false;
        Point position{};

        void transfer(Archive& archive);
    };

    [[nodiscard]] float level_of(const Trace& trace) const;
    [[nodiscard]] float rate_of_noticing(NpcIndex npc, NpcIndex enemy) const;
    [[nodiscard]] ebt_awareness described(const Trace& trace) const;
    Trace& trace_of(NpcIndex npc, NpcIndex enemy);
    void notice(NpcIndex npc, ebt_npc other);

    const Scene& scene_;
    std::vector<std::vector<Trace>> traces_; // by NPC, as far as any notices slowly
};

} // namespace ebertan::core
