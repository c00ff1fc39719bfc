// Write a lasting action for machines and trees. Part of <ebertan/plugin.hpp>. Needs Ebertan 1.1.0 or later.
//
//     struct Nap {
//         uint32_t until = 0;
//
//         void start(ebertan::Npc npc, double seconds) { until = npc.tick_after(seconds); }
//         ebertan::Outcome run(ebertan::Npc npc) const {
//             return npc.tick() < until ? ebertan::Outcome::Running : ebertan::Outcome::Success;
//         }
//     };
//     const auto* described = ebertan::lasting<Nap>("Nap", "Sleeps for a while", "seconds");
//
// The struct is the action's memory for one NPC: plain data without pointers, constructed at each start.
// Its members are:
//   run             called once per think, until it returns an outcome other than Running
//   start           optional. It may return the first outcome. If it returns void, `run` follows immediately
//   halt            optional, and takes only the Npc. Called if the caller stops the action before it ends
//   memory_version  optional. Increase it when the members change meaning but keep their types
// The action's arguments are those of `start`, or of `run` if there is no `start`. function.hpp lists the
// allowed types. `run` takes all of the arguments or none. Throwing an exception faults the NPC.
#pragma once

#include <ebertan/plugin/function.hpp>
#include <ebertan/plugin/layout.hpp>

#include <new>

namespace ebertan {

enum class Outcome : uint8_t {
    Running = EBT_OUTCOME_RUNNING,
    Success = EBT_OUTCOME_SUCCESS,
    Failure = EBT_OUTCOME_FAILURE
};

namespace detail {

// clang-format off
template <class Action> using StartStep = decltype(&Action::start);
template <class Action> using HaltStep = decltype(&Action::halt);
template <class Action> using PlainRunStep = decltype(std::declval<Action&>().run(std::declval<Npc>()));
template <class Action> using OwnVersion = decltype(Action::memory_version);
// clang-format on

// The C function that forwards to one struct's steps. `First` is the return type of its first step.
template <class Action, class First, class... Arguments>
struct LastingAdapter {
    static_assert(std::is_trivially_copyable_v<Action> && alignof(Action) <= 8 && sizeof(Action) <= 1024,
                  "a lasting action is kept as plain bytes: up to 1,024, aligned to 8 at most");

    template <class... Names>
    static const ebt_function* describe(ebt_function described, Names... names) {
        static_assert(sizeof...(Names) == sizeof...(Arguments), "name each argument after the first");
        static const std::array<ebt_parameter, sizeof...(Names)> parameters{
            parameter(Typed<Arguments>::type, names, nullptr, nullptr)...};
        described.parameters = parameters.data();
        described.parameter_count = sizeof...(Names);
        described.parameter_stride = sizeof(ebt_parameter);
        described.call = call;
        described.memory_size = std::is_empty_v<Action> ? 0 : sizeof(Action);
        described.memory_version = version();
        static const ebt_function kept = described;
        return &kept;
    }

    static uint32_t version() {
        const auto folded = [](uint64_t layout) { return static_cast<uint32_t>(layout ^ (layout >> 32U)); };
        if constexpr (has<OwnVersion, Action>) {
            return folded(mix({layout_of<Action>(), static_cast<uint64_t>(Action::memory_version)}));
        } else {
            return folded(layout_of<Action>());
        }
    }

    static ebt_status call(void* /*instance*/, ebt_call* call) noexcept {
        return answering(*call, [&] {
            insist(call->size > offsetof(ebt_call, performance)
                       ? nullptr
                       : "a lasting action needs Ebertan 1.1.0 or later");
            const ebt_performance& performance = *call->performance;
            if constexpr (std::is_empty_v<Action>) {
                Action action;
                take_step(action, *call);
            } else if (performance.step == EBT_LASTING_START) {
                take_step(*new (performance.memory) Action(), *call);
            } else {
                take_step(*static_cast<Action*>(performance.memory), *call);
            }
        });
    }

    static void take_step(Action& action, const ebt_call& call) {
        if (call.performance->step != EBT_LASTING_HALT) {
            call.performance->outcome =
                static_cast<uint32_t>(go_on(action, call, std::index_sequence_for<Arguments...>()));
        } else if constexpr (has<HaltStep, Action>) {
            action.halt(Npc(call));
        }
    }

    template <size_t... index>
    static Outcome go_on(Action& action, const ebt_call& call, std::index_sequence<index...> /*all*/) {
        if constexpr (has<StartStep, Action>) {
            if (call.performance->step == EBT_LASTING_START) {
                if constexpr (std::is_void_v<First>) {
                    action.start(Npc(call), Typed<Arguments>::from(call.arguments[index])...);
                } else {
                    return action.start(Npc(call), Typed<Arguments>::from(call.arguments[index])...);
                }
            }
        }
        if constexpr (has<PlainRunStep, Action>) {
            return action.run(Npc(call));
        } else {
            return action.run(Npc(call), Typed<Arguments>::from(call.arguments[index])...);
        }
    }
};

// A step may be a plain, const or static member function.
template <class Action, class First, class Owner, class... Arguments>
LastingAdapter<Action, First, Arguments...> lasting_adapter_of(First (Owner::*)(Npc, Arguments...));

template <class Action, class First, class Owner, class... Arguments>
LastingAdapter<Action, First, Arguments...> lasting_adapter_of(First (Owner::*)(Npc, Arguments...) const);

template <class Action, class First, class... Arguments>
LastingAdapter<Action, First, Arguments...> lasting_adapter_of(First (*)(Npc, Arguments...));

template <class Action>
constexpr auto first_step() {
    if constexpr (has<StartStep, Action>) {
        return &Action::start;
    } else {
        return &Action::run;
    }
}

} // namespace detail

// Builds the description of `Action` on the first call, and keeps it. `flags` may be
// EBT_FUNCTION_TICKING_THREAD.
template <class Action, uint32_t flags = 0, class... Names>
const ebt_function* lasting(const char* name, const char* help, Names... argument_names) {
    using Adapter = decltype(detail::lasting_adapter_of<Action>(detail::first_step<Action>()));
    return Adapter::describe(detail::named(EBT_FUNCTION_LASTING, flags, name, help), argument_names...);
}

} // namespace ebertan
