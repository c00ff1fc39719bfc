#include "services/function_services.hpp"

#include "accents.hpp"
#include "foundation/growable.hpp"
#include "minds/witness.hpp"

#include <fmt/format.h>

#include <forward_list>
#include <functional>

namespace ebertan::core {
namespace {

bool thinks_on_ticking_thread(const Mind& mind) {
    return mind.role->behaviour->footprint().needs_ticking_thread;
}

bool are_plainly_right(const ebt_function& function, const ebt_value* arguments, uint32_t count) {
    return count == function.parameter_count && (count == 0 || arguments != nullptr) &&
           std::equal(function.parameters, function.parameters + count, arguments, is_plainly_right);
}

Failure check_caller(const ebt_function* function, const Mind& mind, const ebt_intent* intent,
                     const ebt_value* arguments, uint32_t count) {
    if (function == nullptr) {
        return "there is no function with this id";
    }
    if (intent == nullptr || (count > 0 && arguments == nullptr)) {
        return fmt::format("{}: the intent or the arguments are null", function->name);
    }
    if ((function->flags & EBT_FUNCTION_TICKING_THREAD) != 0 && !thinks_on_ticking_thread(mind)) {
        return fmt::format("{} runs only on the ticking thread, so a behaviour must name it when it is loaded",
                           function->name);
    }
    return std::nullopt;
}

Failure check_call(const ebt_function& function, std::span<const ebt_value> arguments,
                   const KnownNames& names) {
    if (function.kind == EBT_FUNCTION_LASTING) {
        return fmt::format(
            "{} is a lasting action, so it cannot be called: use it as a node of a tree, or as the "
            "`do` of a machine's state",
            function.name);
    }
    return arguments.empty() && function.parameter_count == 0 ? std::nullopt
                                                              : check_arguments(function, arguments, names);
}

Failure check_step(const ebt_function& function, std::span<const ebt_value> arguments,
                   const ebt_performance& performance, const KnownNames& names) {
    constexpr uintptr_t alignment = 8;
    if (function.kind != EBT_FUNCTION_LASTING) {
        return fmt::format("{} is not a lasting action, so it must be called", function.name);
    }
    if (performance.step > EBT_LASTING_HALT) {
        return fmt::format("{}: there is no step {}", function.name, performance.step);
    }
    if (function.memory_size > 0 &&
        (performance.memory == nullptr || reinterpret_cast<uintptr_t>(performance.memory) % alignment != 0)) {
        return fmt::format("{}: its memory is null, or is not aligned to {} bytes", function.name, alignment);
    }
    return performance.step == EBT_LASTING_HALT ? std::nullopt : check_arguments(function, arguments, names);
}

// Arguments in which places stand for the points that a function takes, or points for places.
class Conversion {
public:
    static bool is_needed_for(const ebt_function* function, const ebt_value* given, uint32_t count) {
        return function != nullptr && given != nullptr && count == function->parameter_count &&
               !std::equal(function->parameters, function->parameters + count, given, std::not_fn(is_needed));
    }

    static bool is_needed(const ebt_parameter& parameter, const ebt_value& given) {
        constexpr uint32_t both = EBT_TYPE_PLACE ^ EBT_TYPE_POINT;
        const uint32_t item = parameter.type & ~uint32_t{EBT_TYPE_LIST};
        const bool is_list = (given.type & parameter.type & EBT_TYPE_LIST) != 0;
        return (item == EBT_TYPE_PLACE || item == EBT_TYPE_POINT) &&
               (is_list ? given.as.items != nullptr : (given.type ^ parameter.type) == both);
    }

    Conversion(const Space& space, float floor, std::span<const ebt_parameter> parameters,
               const ebt_value* given)
        : arguments(given, given + parameters.size()), space_(space), floor_(floor) {
        for (size_t index = 0; index < parameters.size(); ++index) {
            ebt_value& value = arguments[index];
            const uint32_t type = parameters[index].type;
            if (!is_needed(parameters[index], value)) {
                continue;
            }
            if ((type & EBT_TYPE_LIST) == 0) {
                convert(value, type);
                continue;
            }
            std::vector<ebt_value>& items = lists_.emplace_front(value.as.items, value.as.items + value.count);
            std::ranges::for_each(items,
                                  [&](ebt_value& item) { convert(item, type & ~uint32_t{EBT_TYPE_LIST}); });
            value = {type, value.count, {.items = items.data()}};
        }
    }

    std::vector<ebt_value> arguments;

private:
    // What cannot be converted stays, for the check to find.
    void convert(ebt_value& value, uint32_t type) {
        if (type == EBT_TYPE_POINT && value.type == EBT_TYPE_PLACE) {
            value = {type, 0, {.point = &points_.emplace_front(space_.point_of(value.as.place, floor_))}};
        } else if (type == EBT_TYPE_PLACE && value.type == EBT_TYPE_POINT && value.as.point != nullptr &&
                   is_sound(*value.as.point)) {
            value = {type, 0, {.place = space_.place_of(*value.as.point).cell}};
        }
    }

    const Space& space_;
    float floor_;
    std::forward_list<Point> points_;
    std::forward_list<std::vector<ebt_value>> lists_;
};

bool may_hold_loose_accents(const ebt_value& value) {
    if (value.type == (EBT_TYPE_NAME | EBT_TYPE_LIST)) {
        return std::ranges::any_of(std::span(value.as.items, value.count), may_hold_loose_accents);
    }
    return value.type == EBT_TYPE_NAME && value.as.name != nullptr && !is_plainly_composed(value.as.name);
}

} // namespace

const char* FunctionServices::call_with_checks(const ebt_senses* npc, ebt_intent* intent, ebt_function_id id,
                                               const ebt_value* arguments, uint32_t count,
                                               ebt_value* result) const {
    const NamedFunction* function = repertoire_.functions().at(id);
    if (function == nullptr || !function->is_plain || intent == nullptr || is_recorded(*function) ||
        (function->needs_ticking_thread && !thinks_on_ticking_thread(minds_[index_in(npc->self)])) ||
        !are_plainly_right(*function->descriptor, arguments, count)) [[unlikely]] {
        return call_in_full(npc, intent, id, arguments, count, result);
    }
    return call_plainly(*function, npc, intent, arguments, result);
}

const char* FunctionServices::refusal_after(const NamedFunction& function, const ebt_call& call,
                                            std::optional<ebt_status> status) const {
    const char* name = function.descriptor->name;
    std::string& refusal = minds_.outbox(index_in(call.caller)).refusal;
    refusal = function.reason_for(call, status ? failure_by_status(name, *status) : failure_by_exception(name));
    return refusal.c_str();
}

const char* FunctionServices::call_in_full(const ebt_senses* npc, ebt_intent* intent, ebt_function_id id,
                                           const ebt_value* arguments, uint32_t count,
                                           ebt_value* result) const {
    const Functions& functions = repertoire_.functions();
    const ebt_function* function = functions.describe(id);
    const NpcIndex caller = index_in(npc->self);
    std::optional<Conversion> conversion;
    if (Conversion::is_needed_for(function, arguments, count)) {
        conversion.emplace(scene_.space, scene_.roster.position(caller).y,
                           std::span(function->parameters, count), arguments);
        arguments = conversion->arguments.data();
    }
    ebt_call call = call_by(npc, intent, arguments);
    Failure failure = check_caller(function, minds_[caller], intent, arguments, count);
    if (!failure) {
        failure = check_call(*function, {arguments, count}, scene_.known_names);
    }
    if (!failure && function->kind == EBT_FUNCTION_COMMAND &&
        (function->flags & EBT_FUNCTION_INTENT_ONLY) == 0) {
        minds_.outbox(caller).add(caller, Command{id, std::vector<KeptValue>(arguments, arguments + count)});
    } else if (!failure) {
        failure = call_at_once(id, call);
    }
    if (!failure && (conversion || may_hold_loose_accents(call.result))) {
        KeptValue answer(call.result); // which may point into the last one, or into the conversion
        call.result = (minds_.outbox(caller).answer = std::move(answer)).view();
    }
    if (result != nullptr) {
        *result = call.result;
    }
    return failure ? (minds_.outbox(caller).refusal = *std::move(failure)).c_str() : nullptr;
}

Failure FunctionServices::call_at_once(ebt_function_id id, ebt_call& call) const {
    const Functions& functions = repertoire_.functions();
    Answers& answers = scene_.game.answers;
    if (!is_recorded(*functions.at(id))) {
        return functions.call(id, call);
    }
    const ebt_function& function = *functions.describe(id);
    const uint64_t question = Deeds::question(Deeds::Of::Query, call.caller, function.name);
    Outbox& outbox = minds_.outbox(index_in(call.caller));
    if (Deeds deeds; answers.recall(question, deeds) && deeds.result.view().type == function.result_type) {
        deeds.do_again(host_, *call.senses, *call.intent);
        call.result = (outbox.answer = std::move(deeds.result)).view();
        return deeds.failure;
    }
    const Witness witness(host_, outbox);
    const ebt_intent before = read_growable(call.intent);
    const Failure failure = functions.call(id, call);
    Deeds deeds = witness.deeds_of(index_in(call.caller), before, read_growable(call.intent));
    deeds.result = KeptValue(failure ? ebt_value{.type = function.result_type} : call.result);
    deeds.failure = failure;
    answers.note(question, deeds);
    return failure;
}

const char* FunctionServices::perform(const ebt_senses* npc, ebt_intent* intent, ebt_function_id id,
                                      const ebt_value* arguments, uint32_t count,
                                      ebt_performance* performance) const {
    if (performance == nullptr || performance->size < offsetof(ebt_performance, outcome) + sizeof(uint32_t)) {
        return "the performance is null, or its size is not set";
    }
    const ebt_function* function = repertoire_.functions().describe(id);
    const NpcIndex caller = index_in(npc->self);
    const bool halts = performance->step == EBT_LASTING_HALT;
    ebt_performance own{sizeof(own), performance->step, performance->memory, EBT_OUTCOME_RUNNING};
    std::optional<Conversion> conversion;
    if (halts) {
        arguments = nullptr;
        count = 0;
    } else if (Conversion::is_needed_for(function, arguments, count)) {
        conversion.emplace(scene_.space, scene_.roster.position(caller).y,
                           std::span(function->parameters, count), arguments);
        arguments = conversion->arguments.data();
    }
    Failure failure = check_caller(function, minds_[caller], intent, arguments, count);
    if (!failure) {
        failure = check_step(*function, {arguments, count}, own, scene_.known_names);
    }
    if (!failure) {
        ebt_call call = call_by(npc, intent, arguments);
        call.performance = &own;
        failure = take_step(id, call);
    }
    if (!failure && !halts && own.outcome > EBT_OUTCOME_FAILURE) {
        failure =
            fmt::format("{}: its outcome is {}, not running, success or failure", function->name, own.outcome);
    }
    if (failure) {
        performance->outcome = EBT_OUTCOME_FAILURE;
        return (minds_.outbox(caller).refusal = *std::move(failure)).c_str();
    }
    performance->outcome = halts ? uint32_t{EBT_OUTCOME_RUNNING} : own.outcome;
    return nullptr;
}

Failure FunctionServices::take_step(ebt_function_id id, ebt_call& call) const {
    const Functions& functions = repertoire_.functions();
    const ebt_function& function = *functions.describe(id);
    ebt_performance& performance = *call.performance;
    const std::span memory(static_cast<char*>(performance.memory), function.memory_size);
    if (performance.step == EBT_LASTING_START) {
        std::ranges::fill(memory, 0);
    }
    if (!is_recorded(*functions.at(id))) {
        return functions.call(id, call);
    }
    Answers& answers = scene_.game.answers;
    const uint64_t question = Deeds::question(Deeds::Of::Performance, call.caller, function.name);
    if (PerformedStep step; answers.recall(question, step) && step.memory.size() == memory.size()) {
        step.deeds.do_again(host_, *call.senses, *call.intent);
        std::ranges::copy(step.memory, memory.begin());
        performance.outcome = step.outcome;
        return step.deeds.failure;
    }
    const Witness witness(host_, minds_.outbox(index_in(call.caller)));
    const ebt_intent before = read_growable(call.intent);
    const Failure failure = functions.call(id, call);
    PerformedStep step{witness.deeds_of(index_in(call.caller), before, read_growable(call.intent)),
                       performance.outcome, std::string(memory.begin(), memory.end())};
    step.deeds.failure = failure;
    answers.note(question, step);
    return failure;
}

} // namespace ebertan::core
