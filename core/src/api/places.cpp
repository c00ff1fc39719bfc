// Questions for places, from a game or for a tool.
#include "api/handle.hpp"
#include "services/place_services.hpp"
#include "services/request_check.hpp"

using namespace ebertan::core;

namespace {

void list_candidates(const Space& space, const Places::Inquiry& inquiry, std::vector<ebt_candidate>& listed) {
    const std::vector<Candidate>* candidates =
        inquiry.weighing ? &inquiry.weighing->candidates : inquiry.candidates.get();
    listed.clear();
    if (candidates == nullptr) {
        return;
    }
    listed.reserve(candidates->size());
    for (const Candidate& candidate : *candidates) {
        listed.push_back({sizeof(ebt_candidate), candidate.verdict, space.place_of(candidate.position).cell,
                          candidate.position, candidate.score, candidate.criterion});
    }
}

} // namespace

ebt_status ebt_npc_ask_place(ebt_world* world, ebt_npc npc, const ebt_place_question* question) {
    return at_boundary(__func__, [&] {
        submit(world, input::AskPlace{npc, checked_place_question(loaded(world).state.scene, question)});
    });
}

ebt_status ebt_npc_place_report(ebt_world* world, ebt_npc npc, ebt_place_report* report) {
    return at_boundary(__func__, [&] {
        const State& state = loaded(world).state;
        const NpcIndex index = checked_npc(state.scene.roster, npc);
        const Places::Inquiry never_asked;
        const Places::Inquiry* last = state.places.inquiry_of(index);
        const Places::Inquiry& inquiry = last != nullptr ? *last : never_asked;

        PlaceReport& kept = world->place_report;
        kept.answer = state.places.answer_to(index);
        kept.question = inquiry.question;
        kept.record = std::make_unique<PlaceQuestionRecord>(kept.question);
        const ebt_place_question& question = kept.record->get();
        list_candidates(state.scene.space, inquiry, kept.candidates);
        answer({.asked_at = inquiry.asked_at,
                .answer = &kept.answer,
                .name = question.name,
                .query = question.query,
                .subject = question.subject,
                .answered_at = inquiry.answered_at,
                .work = inquiry.grains / grains_in_a_node,
                .candidates = kept.candidates.data(),
                .candidate_count = static_cast<uint32_t>(kept.candidates.size()),
                .candidate_stride = sizeof(ebt_candidate)},
               report, "report");
    });
}
