// The host's functions by which a thinker asks for things. Each is checked now, and done in the act phase.
#include "world/request_check.hpp"
#include "world/service.hpp"

#include <fmt/core.h>

namespace ebertan::core {
namespace {

Mind& mind_of(const ebt_host* host, const ebt_senses* npc) {
    return Host::of(host).minds[index_in(npc->self)];
}

template <class Make>
const char* requesting(const ebt_host* host, const ebt_senses* npc, Make make) {
    const Mind& mind = mind_of(host, npc);
    return refusal_of(mind.seat().lane->refusal, [&] { mind.request(make(Host::of(host).systems)); });
}

const char* send_message(const ebt_host* host, const ebt_senses* npc, const ebt_message* message) {
    return requesting(
        host, npc, [&](const Systems& systems) { return checked_message(systems.scene, message, npc->self); });
}

const char* stimulate(const ebt_host* host, const ebt_senses* npc, const ebt_stimulus* stimulus) {
    return requesting(host, npc, [&](const Systems& systems) {
        return checked_stimulus(systems.scene, stimulus, npc->self);
    });
}

const char* push_task(const ebt_host* host, const ebt_senses* npc, const ebt_task* task) {
    return requesting(host, npc, [&](const Systems& systems) {
        check_room_for_task(systems, index_in(npc->self));
        return SubGoal{checked_task(systems.scene, task)};
    });
}

const char* finish_task(const ebt_host* host, const ebt_senses* npc) {
    return requesting(host, npc, [](const Systems& /*systems*/) { return TaskDone(); });
}

Failure check_call(const ebt_function* function, const Mind& mind, const ebt_intent* intent,
                   const ebt_value* arguments, uint32_t count) {
    if (function == nullptr) {
        return "there is no function with this id";
    }
    if (intent == nullptr || (count > 0 && arguments == nullptr)) {
        return fmt::format("{}: the intent or the arguments are null", function->name);
    }
    if ((function->flags & EBT_FUNCTION_TICKING_THREAD) != 0 && !mind.role->behaviour->needs_ticking_thread) {
        return fmt::format("{} runs only on the ticking thread, so a behaviour must name it when it is loaded",
                           function->name);
    }
    return count == 0 && function->parameter_count == 0 ? std::nullopt
                                                        : check_arguments(*function, {arguments, count});
}

const char* call_function(const ebt_host* host, const ebt_senses* npc, ebt_intent* intent, ebt_function_id id,
                          const ebt_value* arguments, uint32_t count, ebt_value* result) {
    const Functions& functions = Host::of(host).functions;
    const ebt_function* function = functions.describe(id);
    const Mind& mind = mind_of(host, npc);
    ebt_call call{.tick = Host::of(host).systems.scene.now.tick,
                  .host = host,
                  .arguments = arguments,
                  .caller = npc->self,
                  .senses = npc,
                  .intent = intent};
    Failure failure = check_call(function, mind, intent, arguments, count);
    if (!failure && function->kind == EBT_FUNCTION_COMMAND &&
        (function->flags & EBT_FUNCTION_INTENT_ONLY) == 0) {
        mind.request(Command(id, {arguments, count}));
    } else if (!failure) {
        failure = functions.call(id, call);
    }
    if (result != nullptr) {
        *result = call.result;
    }
    return failure ? (mind.seat().lane->refusal = *std::move(failure)).c_str() : nullptr;
}

template <uint32_t event>
void remark(const ebt_host* host, const ebt_senses* npc, const char* text) {
    mind_of(host, npc).remark(event, text == nullptr ? "" : text);
}

void fault(const ebt_host* host, const ebt_senses* npc, const char* message) {
    mind_of(host, npc).fault(message == nullptr ? "it gave no reason" : message);
}

} // namespace

void offer_request_services(ebt_host& host) {
    host.send = or_refusal<send_message>;
    host.stimulate = or_refusal<stimulate>;
    host.push_task = or_refusal<push_task>;
    host.finish_task = or_refusal<finish_task>;
    host.call = or_refusal<call_function>;
    host.say = or_nothing<remark<EBT_EVENT_SAY>>;
    host.log = or_nothing<remark<EBT_EVENT_LOG>>;
    host.fault = or_nothing<fault>;
}

} // namespace ebertan::core
