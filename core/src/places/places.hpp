#pragma once

#include "foundation/boxed.hpp"
#include "places/judge.hpp"

namespace ebertan::core {

// Each NPC's last question for a place. Those that wait take turns, within a share of the tick's budget.
class Places {
public:
    struct Inquiry {
        PlaceQuestion question = {};
        uint32_t asking = EBT_ASKING_WAITING;
        uint32_t asked_at = 0;
        uint32_t answered_at = 0;
        uint64_t grains = 0;
        uint64_t turn_began_at = 0; // so many grains
        Candidate best = {};

        uint64_t ticket = 0;           // in the line; once it is answered, among those kept; or 0
        Boxed<Weighing> weighing = {}; // from its first turn to its answer
        std::shared_ptr<const std::vector<Candidate>> candidates = nullptr; // for tools, once it is answered
    };

    // A route that the game is asked for, to learn what the way to a candidate costs.
    struct Probe {
        NpcIndex npc;
        Point from;
        Point to;
    };

    Places(const Scene& scene, const Perception& perception, const Walkers& walkers, Steering& steering,
           const Objects& objects, const Minds& minds, Movers& movers, const ScenarioDefinition& scenario)
        : scene_(scene), ways_(scene, walkers, movers, scenario), holds_(scene, minds),
          around_{scene, perception, walkers, objects, ways_, steering.routes(), holds_} {}

    // For one who lives. The question has its query.
    void ask(NpcIndex npc, PlaceQuestion question);
    void forget(NpcIndex npc);

    // Before the think phase, while everyone is located. It takes up to half of the budget.
    void work(uint32_t budget);
    [[nodiscard]] uint64_t work_done() const { return work_done_; } // nodes, in this tick

    // Null if it has not asked.
    [[nodiscard]] const Inquiry* inquiry_of(NpcIndex npc) const;
    [[nodiscard]] ebt_place_answer answer_to(NpcIndex npc) const;
    [[nodiscard]] const Ways& ways() const { return ways_; }

    [[nodiscard]] const std::map<uint32_t, Probe>& probes() const { return probes_; } // by request
    // Returns false if that is no probe's request. Points that make no sense count as no way.
    bool take_route(uint32_t request, std::span<const Point> points);

    [[nodiscard]] bool is_in_use() const { return !inquiries_.empty(); }
    void add_to(Hash& hash) const;

    auto state() {
        return std::tuple_cat(std::tie(inquiries_, line_, kept_, probes_, last_ticket_), holds_.state());
    }
    void transfer(Archive& archive);

private:
    bool take_turn(NpcIndex npc, uint64_t& spent, uint64_t allowance, uint32_t search_work);
    void join_line(NpcIndex npc);
    void leave_line(Inquiry& inquiry);
    void send_probes(NpcIndex npc, const Weighing& weighing);
    void conclude(NpcIndex npc, const Candidate* best);
    void resume(Archive& archive, NpcIndex npc, Inquiry& inquiry);

    const Scene& scene_;
    Ways ways_;
    Holds holds_;
    Surroundings around_;

    std::map<NpcIndex, Inquiry> inquiries_;
    std::map<uint64_t, NpcIndex> line_; // by ticket
    std::map<uint64_t, NpcIndex> kept_; // likewise, those whose candidates are
    std::map<uint32_t, Probe> probes_;
    uint64_t last_ticket_ = 0;
    uint64_t work_done_ = 0;
};

} // namespace ebertan::core
