#include "definitions/deeds.hpp"

#include "foundation/growable.hpp"

#include <ebertan/ebertan.h>

namespace ebertan::core {
namespace {

// A thinker's tasks are its own sub-goals, and it can give no other order.
struct AsThinker {
    const ebt_host& host;
    const ebt_senses& npc;
    ebt_intent& intent;

    void operator()(const Remark& remark) const {
        const auto tell = remark.event == EBT_EVENT_SAY ? host.say : host.log;
        (remark.event == EBT_EVENT_FAULT ? host.fault : tell)(&host, &npc, remark.text.c_str());
    }
    void operator()(const Reason& reason) const {
        host.because(&host, &npc, std::string(reason.text()).c_str());
    }
    void operator()(Message& message) const { host.send(&host, &npc, message.with_texts()); }
    void operator()(Stimulus& stimulus) const { host.stimulate(&host, &npc, stimulus.with_texts()); }
    void operator()(const input::GiveTask& given) const { host.push_task(&host, &npc, &given.task->record); }
    void operator()(const TaskDone& /*done*/) const { host.finish_task(&host, &npc); }
    void operator()(const ClaimRequest& request) const {
        request.tag.empty() ? host.release(&host, &npc) : host.claim(&host, &npc, request.tag.c_str());
    }
    void operator()(PlaceQuestion& question) const {
        host.ask_place(&host, &npc, &PlaceQuestionRecord(question).get());
    }
    void operator()(NamedCall& call) const {
        const std::vector<ebt_value> arguments = views_of(call.arguments);
        host.call(&host, &npc, &intent, host.function_id(&host, call.function.c_str()), arguments.data(),
                  static_cast<uint32_t>(arguments.size()), nullptr);
    }
    void operator()(const FormationChange& change) const {
        host.set_formation(&host, &npc, change.formation, change.spacing);
    }
    void operator()(const TokenRequest& request) const { host.ask_token(&host, &npc, request.target); }
    void operator()(BoardWrite& written) const {
        const ebt_value value = written.value.view();
        host.write_board(&host, &npc, written.board, written.key.c_str(), &value, written.how);
    }
    void operator()(const auto& /*order*/) const {}
};

struct AsDirector {
    const ebt_host& host;
    const ebt_director& director;

    void operator()(const Remark& remark) const { director.say(&host, remark.npc, remark.text.c_str()); }
    void operator()(Message& message) const { director.send(&host, message.with_texts()); }
    void operator()(Stimulus& stimulus) const { director.stimulate(&host, stimulus.with_texts()); }
    void operator()(const input::GiveTask& given) const {
        director.give_task(&host, given.npc, &given.task->record, given.how);
    }
    void operator()(const input::CancelTasks& given) const { director.cancel_tasks(&host, given.npc); }
    void operator()(const input::SetVariable& given) const {
        director.set_variable(&host, given.npc, host.variable_id(&host, given.name.c_str()), given.value);
    }
    void operator()(const input::Raise& given) const {
        director.raise(&host, given.object.c_str(), given.event.c_str(), given.npc);
    }
    void operator()(const input::GiveStatus& given) const {
        director.give_status(&host, given.npc, given.status.c_str(), given.seconds, given.by);
    }
    void operator()(const input::ClearStatus& given) const {
        director.clear_status(&host, given.npc, given.name());
    }
    void operator()(const auto& /*request*/) const {}
};

} // namespace

Reason::Reason(std::string_view text) {
    const auto is_within_character = [&](size_t index) {
        return index < text.size() && (static_cast<uint8_t>(text[index]) & 0xC0U) == 0x80U;
    };
    size_t length = std::min(text.size(), bytes_.size());
    while (length > 0 && is_within_character(length)) {
        --length;
    }
    text.copy(bytes_.data(), length);
}

void Reason::transfer(Archive& archive) {
    *this = Reason(archive.pass(std::string(text())));
}

void transfer_intent(Archive& archive, ebt_intent& intent) {
    archive(intent.move, intent.pace, intent.goal, intent.distance, intent.target, intent.damage_scale,
            intent.healing_scale, intent.face, intent.face_heading, intent.face_cell, intent.action,
            intent.cancel);
    if (archive.pass(intent.goal_position != Point{} || intent.speed != 0)) {
        archive(intent.goal_position, intent.speed);
    }
}

// An action goes by its name, as the game's code may have given ids to others.
void Deeds::do_again(const ebt_host& host, const ebt_senses& npc, ebt_intent& its_intent) {
    for (Deed& deed : deeds) {
        std::visit(AsThinker{host, npc, its_intent}, deed);
    }
    if (intent) {
        if (const ebt_action known = host.action_id(&host, name.c_str()); intent->action != 0) {
            intent->action = known != 0 ? known : UINT32_MAX;
        }
        write_growable(*intent, &its_intent, its_intent.size);
    }
}

void Deeds::do_again(const ebt_host& host, const ebt_director& director) {
    for (Deed& deed : deeds) {
        std::visit(AsDirector{host, director}, deed);
    }
}

void Deeds::transfer(Archive& archive) {
    if (archive.pass(intent.has_value())) {
        ebt_intent& written = intent ? *intent : intent.emplace();
        archive(written.state);
        transfer_intent(archive, written);
    }
    archive(name, result, deeds, failure);
}

} // namespace ebertan::core
