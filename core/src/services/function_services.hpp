#pragma once

#include "assembly/repertoire.hpp"
#include "minds/minds.hpp"

namespace ebertan::core {

// The functions of ebt_host by which a thinker calls named functions.
//
// Most of those take only a nanosecond or two. So a call that has nothing to be converted, refused, queued or
// recorded goes by a short way, which makes no text and needs no heap.
class FunctionServices {
public:
    FunctionServices(const ebt_host& host, const Scene& scene, Minds& minds, const Repertoire& repertoire)
        : host_(host), scene_(scene), minds_(minds), repertoire_(repertoire) {}

    [[nodiscard]] const char* call(const ebt_senses* npc, ebt_intent* intent, ebt_function_id id,
                                   const ebt_value* arguments, uint32_t count, ebt_value* result) const {
        const NamedFunction* function = repertoire_.functions().at(id);
        if (function != nullptr && function->needs_no_check && count == 0 && intent != nullptr &&
            !is_recorded(*function)) [[likely]] {
            return call_plainly(*function, npc, intent, arguments, result);
        }
        return call_with_checks(npc, intent, id, arguments, count, result);
    }

    [[nodiscard]] const char* perform(const ebt_senses* npc, ebt_intent* intent, ebt_function_id id,
                                      const ebt_value* arguments, uint32_t count,
                                      ebt_performance* performance) const;

private:
    // What the game's own function did is recalled in a replay, even if the game is there: its world is not.
    [[nodiscard]] bool is_recorded(const NamedFunction& function) const {
        const Answers& answers = scene_.game.answers;
        return is_the_games(function.origin) && (answers.is_recording || answers.is_replaying());
    }

    // Every field is named, or GCC would first clear the whole, which takes longer than most functions do.
    [[nodiscard]] ebt_call call_by(const ebt_senses* npc, ebt_intent* intent, const ebt_value* arguments,
                                   uint32_t result_type = EBT_TYPE_NONE) const {
        return {.size = sizeof(ebt_call),
                .tick = scene_.now.tick,
                .host = &host_,
                .arguments = arguments,
                .caller = npc->self,
                .senses = npc,
                .intent = intent,
                .director = nullptr,
                .result = {result_type, 0, {.items = nullptr}},
                .failure = nullptr,
                .performance = nullptr};
    }

    const char* call_plainly(const NamedFunction& function, const ebt_senses* npc, ebt_intent* intent,
                             const ebt_value* arguments, ebt_value* result) const {
        ebt_call call = call_by(npc, intent, arguments, function.result_type);
        ebt_status status = EBT_OK;
        const char* refusal = nullptr;
        try {
            status = function.call(function.instance, &call);
        } catch (...) {
            refusal = refusal_after(function, call, std::nullopt);
        }
        if (status != EBT_OK) [[unlikely]] {
            refusal = refusal_after(function, call, status);
        }
        if (result != nullptr) {
            // Part by part, as the function has just written it so, and one wide read would have to wait.
            *result = {function.result_type, 0, call.result.as};
        }
        return refusal;
    }

    const char* call_with_checks(const ebt_senses* npc, ebt_intent* intent, ebt_function_id id,
                                 const ebt_value* arguments, uint32_t count, ebt_value* result) const;
    const char* call_in_full(const ebt_senses* npc, ebt_intent* intent, ebt_function_id id,
                             const ebt_value* arguments, uint32_t count, ebt_value* result) const;

    // Without a status the function has thrown, and this must be inside the catch block.
    [[nodiscard]] const char* refusal_after(const NamedFunction& function, const ebt_call& call,
                                            std::optional<ebt_status> status) const;

    Failure call_at_once(ebt_function_id id, ebt_call& call) const;
    Failure take_step(ebt_function_id id, ebt_call& call) const;

    const ebt_host& host_;
    const Scene& scene_;
    Minds& minds_;
    const Repertoire& repertoire_;
};

} // namespace ebertan::core
