#include "places/places.hpp"

namespace ebertan::core {

// One who asks at every think would otherwise never be answered.
void Places::ask(NpcIndex npc, PlaceQuestion question) {
    if (const auto known = inquiries_.find(npc);
        known != inquiries_.end() && known->second.asking == EBT_ASKING_WAITING) {
        Inquiry& inquiry = known->second;
        if (!inquiry.weighing) {
            inquiry.question = std::move(question);
            return;
        }
        if (*inquiry.question.query == *question.query) {
            return;
        }
    }
    forget(npc);
    inquiries_[npc] = {.question = std::move(question), .asked_at = scene_.now.tick};
    join_line(npc);
}

void Places::forget(NpcIndex npc) {
    const auto found = inquiries_.find(npc);
    if (found == inquiries_.end()) {
        return;
    }
    const Inquiry& inquiry = found->second;
    line_.erase(inquiry.ticket);
    kept_.erase(inquiry.ticket);
    if (inquiry.weighing) {
        for (const auto& [request, candidate] : inquiry.weighing->awaited) {
            probes_.erase(request);
        }
    }
    holds_.release(npc);
    inquiries_.erase(found);
}

void Places::join_line(NpcIndex npc) {
    Inquiry& inquiry = inquiries_.at(npc);
    leave_line(inquiry);
    inquiry.turn_began_at = inquiry.grains;
    line_[inquiry.ticket = ++last_ticket_] = npc;
}

void Places::leave_line(Inquiry& inquiry) {
    line_.erase(std::exchange(inquiry.ticket, 0));
}

void Places::work(uint32_t budget) {
    constexpr uint32_t least_search = 512; // nodes
    constexpr uint32_t most_search = 4096;
    const uint64_t allowance = uint64_t{std::max(budget / 2, 1U)} * grains_in_a_node;
    const uint32_t search_work = std::clamp(budget / 4, least_search, most_search);
    uint64_t spent = 0;
    while (!line_.empty() && spent < allowance &&
           take_turn(line_.begin()->second, spent, allowance, search_work)) {
    }
    work_done_ = (spent + grains_in_a_node - 1) / grains_in_a_node;
}

// A long question goes to the back of the line after each turn, so that it holds up no short one. Returns
// whether the tick has room for more.
bool Places::take_turn(NpcIndex npc, uint64_t& spent, uint64_t allowance, uint32_t search_work) {
    constexpr uint64_t turn = 2048 * grains_in_a_node;
    Inquiry& inquiry = inquiries_.at(npc);
    const uint64_t grains_before = inquiry.grains;
    const auto spent_by_now = [&] { return spent + inquiry.grains - grains_before; };
    if (!inquiry.weighing) {
        inquiry.weighing.made() = around_.begin(npc, inquiry.question, inquiry.grains);
    }
    Judge judge(around_, npc, *inquiry.question.query, *inquiry.weighing, inquiry.grains);
    Judge::Step step = Judge::Step::Taken;
    const auto turn_is_over = [&] { return inquiry.grains - inquiry.turn_began_at >= turn; };
    while (step == Judge::Step::Taken && spent_by_now() < allowance && !turn_is_over()) {
        const bool has_room = !ways_.go_by_the_map() || spent_by_now() == 0 ||
                              spent_by_now() + search_work * grains_in_a_node <= allowance;
        step = judge.step(has_room ? search_work : 0);
    }
    spent = spent_by_now();
    send_probes(npc, *inquiry.weighing);

    if (step == Judge::Step::Found || step == Judge::Step::Nowhere) {
        conclude(npc, step == Judge::Step::Found ? &judge.best() : nullptr);
    } else if (step == Judge::Step::AwaitsRoutes) {
        leave_line(inquiry);
    } else if (turn_is_over()) {
        join_line(npc);
    }
    return step != Judge::Step::NeedsRoom;
}

void Places::send_probes(NpcIndex npc, const Weighing& weighing) {
    for (const auto& [request, candidate] : weighing.awaited) {
        probes_[request] = {npc, weighing.self().feet.point, weighing.candidates[candidate].position};
    }
}

bool Places::take_route(uint32_t request, std::span<const Point> points) {
    const auto probe = probes_.find(request);
    if (probe == probes_.end()) {
        return false;
    }
    const NpcIndex npc = probe->second.npc;
    probes_.erase(probe);
    Inquiry& inquiry = inquiries_.at(npc);
    Weighing& weighing = *inquiry.weighing;
    const auto awaited = std::ranges::find(weighing.awaited, request, &std::pair<uint32_t, uint32_t>::first);
    const uint32_t candidate = awaited->second;
    weighing.awaited.erase(awaited);
    Judge(around_, npc, *inquiry.question.query, weighing, inquiry.grains)
        .take_route(candidate, std::ranges::all_of(points, is_sound) ? points : std::span<const Point>());
    if (weighing.awaited.empty() && inquiry.ticket == 0) {
        join_line(npc);
    }
    return true;
}

void Places::conclude(NpcIndex npc, const Candidate* best) {
    constexpr size_t most_kept = 1024;
    Inquiry& inquiry = inquiries_.at(npc);
    leave_line(inquiry);
    inquiry.asking = best != nullptr ? EBT_ASKING_FOUND : EBT_ASKING_NOWHERE;
    inquiry.answered_at = scene_.now.tick;
    if (best != nullptr) {
        inquiry.best = *best;
        holds_.give(npc, best->position);
    }
    inquiry.candidates = std::make_shared<const std::vector<Candidate>>(inquiry.weighing->candidates);
    inquiry.weighing = {};
    kept_[inquiry.ticket = ++last_ticket_] = npc;
    if (kept_.size() > most_kept) {
        inquiries_.at(kept_.begin()->second).candidates = nullptr;
        kept_.erase(kept_.begin());
    }
}

const Places::Inquiry* Places::inquiry_of(NpcIndex npc) const {
    const auto found = inquiries_.find(npc);
    return found == inquiries_.end() ? nullptr : &found->second;
}

ebt_place_answer Places::answer_to(NpcIndex npc) const {
    const Inquiry* inquiry = inquiry_of(npc);
    if (inquiry == nullptr || inquiry->asking != EBT_ASKING_FOUND) {
        return {.size = sizeof(ebt_place_answer),
                .asking = inquiry == nullptr ? uint32_t{EBT_ASKING_NONE} : inquiry->asking};
    }
    const Candidate& best = inquiry->best;
    return {.size = sizeof(ebt_place_answer),
            .asking = EBT_ASKING_FOUND,
            .cell = scene_.space.place_of(best.position).cell,
            .position = best.position,
            .score = best.score,
            .path_cost = best.path_cost.value_or(0)};
}

void Places::add_to(Hash& hash) const {
    for (const auto& [npc, inquiry] : inquiries_) {
        const Point position = inquiry.best.position;
        hash.add(npc, inquiry.asking).add_number(position.x).add_number(position.y).add_number(position.z);
    }
}

} // namespace ebertan::core
