#include "services/request_services.hpp"

#include "accents.hpp"
#include "services/request_check.hpp"

#include <fmt/format.h>

namespace ebertan::core {
namespace {

Failure check_call(const ebt_function* function, const Mind& mind, const ebt_intent* intent,
                   const ebt_value* arguments, uint32_t count) {
    if (function == nullptr) {
        return "there is no function with this id";
    }
    if (intent == nullptr || (count > 0 && arguments == nullptr)) {
        return fmt::format("{}: the intent or the arguments are null", function->name);
    }
    if ((function->flags & EBT_FUNCTION_TICKING_THREAD) != 0 &&
        !mind.role->behaviour->footprint().needs_ticking_thread) {
        return fmt::format("{} runs only on the ticking thread, so a behaviour must name it when it is loaded",
                           function->name);
    }
    return count == 0 && function->parameter_count == 0 ? std::nullopt
                                                        : check_arguments(*function, {arguments, count});
}

bool may_hold_loose_accents(const ebt_value& value) {
    if (value.type == (EBT_TYPE_NAME | EBT_TYPE_LIST)) {
        return std::ranges::any_of(std::span(value.as.items, value.count), may_hold_loose_accents);
    }
    return value.type == EBT_TYPE_NAME && value.as.name != nullptr && !is_plainly_composed(value.as.name);
}

} // namespace

template <class Make>
const char* RequestServices::requesting(const ebt_senses* npc, Make make) const {
    Outbox& outbox = minds_.outbox(index_in(npc->self));
    return refusal_of(outbox.refusal, [&] { outbox.add(index_in(npc->self), make()); });
}

const char* RequestServices::send(const ebt_senses* npc, const ebt_message* message) const {
    return requesting(npc, [&] { return checked_message(scene_, message, npc->self); });
}

const char* RequestServices::stimulate(const ebt_senses* npc, const ebt_stimulus* stimulus) const {
    return requesting(npc, [&] { return checked_stimulus(scene_, stimulus, npc->self); });
}

const char* RequestServices::push_task(const ebt_senses* npc, const ebt_task* task) const {
    return requesting(npc, [&] {
        check_room_for_task(scene_.roster, tasks_, index_in(npc->self));
        return SubGoal{checked_task(scene_, task)};
    });
}

const char* RequestServices::finish_task(const ebt_senses* npc) const {
    return requesting(npc, [] { return TaskDone(); });
}

const char* RequestServices::call(const ebt_senses* npc, ebt_intent* intent, ebt_function_id id,
                                  const ebt_value* arguments, uint32_t count, ebt_value* result) const {
    const Functions& functions = repertoire_.functions();
    const ebt_function* function = functions.describe(id);
    const NpcIndex caller = index_in(npc->self);
    ebt_call call{.tick = scene_.now.tick,
                  .host = &host_,
                  .arguments = arguments,
                  .caller = npc->self,
                  .senses = npc,
                  .intent = intent};
    Failure failure = check_call(function, minds_[caller], intent, arguments, count);
    if (!failure && function->kind == EBT_FUNCTION_COMMAND &&
        (function->flags & EBT_FUNCTION_INTENT_ONLY) == 0) {
        minds_.outbox(caller).add(caller, Command(id, {arguments, count}));
    } else if (!failure) {
        failure = functions.call(id, call);
    }
    if (!failure && may_hold_loose_accents(call.result)) {
        Command answer(id, {&call.result, 1}); // which may point into the last one
        call.result = minds_.outbox(caller).answer.emplace(std::move(answer)).arguments.front();
    }
    if (result != nullptr) {
        *result = call.result;
    }
    return failure ? (minds_.outbox(caller).refusal = *std::move(failure)).c_str() : nullptr;
}

void RequestServices::remark(const ebt_senses* npc, uint32_t event, const char* text) const {
    minds_.outbox(index_in(npc->self)).add(index_in(npc->self), Remark{event, text == nullptr ? "" : text});
}

void RequestServices::fault(const ebt_senses* npc, const char* message) const {
    minds_.fault(index_in(npc->self), message == nullptr ? "it gave no reason" : message);
}

} // namespace ebertan::core
