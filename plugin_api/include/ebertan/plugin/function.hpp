// Lets every behaviour and script call a C++ function by name. Part of <ebertan/plugin.hpp>.
//
//     bool is_near(ebertan::Npc npc, ebertan::Cell place, double within);
//     const auto* described = ebertan::query<is_near>("IsNear", "Whether it is there", "place", "within");
//
// Arguments and results can be double, float, bool, const char*, Cell, Point or ebt_npc. Any uint32_t is
// treated as an ebt_npc. The function may be a const member function: each world then constructs an object of
// its class from ebertan::Setup. To fail, throw an exception.
#pragma once

#include <ebertan/plugin.h>
#include <ebertan/plugin/exceptions.hpp>
#include <ebertan/plugin/npc.hpp>
#include <ebertan/plugin/setup.hpp>

#include <array>
#include <cstdio>
#include <string_view>
#include <type_traits>
#include <utility>

namespace ebertan {

// What a queued command receives instead of an Npc. An invalid request throws.
class Director {
public:
    explicit Director(const ebt_call& call) : call_(&call) {}

    [[nodiscard]] const ebt_host* host() const { return call_->host; }
    [[nodiscard]] ebt_npc caller() const { return call_->caller; }
    [[nodiscard]] uint32_t tick() const { return call_->tick; }

    [[nodiscard]] ebt_sighting inspect(ebt_npc npc) const {
        auto sighting = defaults<ebt_sighting>();
        detail::insist(table().inspect(host(), npc, &sighting));
        return sighting;
    }

    [[nodiscard]] float variable(ebt_npc npc, ebt_variable variable) const {
        float value = 0;
        detail::insist(table().get_variable(host(), npc, variable, &value));
        return value;
    }

    void set_variable(ebt_npc npc, ebt_variable variable, float value) const {
        detail::insist(table().set_variable(host(), npc, variable, value));
    }
    void give_task(ebt_npc npc, const ebt_task& task, uint32_t how = EBT_GIVE_LAST) const {
        detail::insist(table().give_task(host(), npc, &task, how));
    }
    void cancel_tasks(ebt_npc npc) const { detail::insist(table().cancel_tasks(host(), npc)); }
    void send(const ebt_message& message) const { detail::insist(table().send(host(), &message)); }
    void stimulate(const ebt_stimulus& stimulus) const { detail::insist(table().stimulate(host(), &stimulus)); }
    void say(ebt_npc npc, const char* text) const { detail::insist(table().say(host(), npc, text)); }
    void raise(const char* object, const char* event, ebt_npc npc = 0) const {
        detail::insist(table().raise(host(), object, event, npc));
    }

    // These two throw on Ebertan 1.0.0.
    void give_status(ebt_npc npc, const char* status, float seconds = 0, ebt_npc by = 0) const {
        insist_on_statuses();
        detail::insist(table().give_status(host(), npc, status, seconds, by));
    }
    void clear_status(ebt_npc npc, const char* status = nullptr) const {
        insist_on_statuses();
        detail::insist(table().clear_status(host(), npc, status));
    }

private:
    [[nodiscard]] const ebt_director& table() const { return *call_->director; }

    void insist_on_statuses() const {
        detail::insist(table().size > offsetof(ebt_director, clear_status)
                           ? nullptr
                           : "statuses need Ebertan 1.1.0 or later");
    }

    const ebt_call* call_;
};

namespace detail {

// Returns a length of at most `most` bytes. It cuts at a nearby end of a line or a word if there is one, and
// never within a character.
inline size_t length_to_show(std::string_view message, size_t most) {
    if (message.size() <= most) {
        return message.size();
    }
    for (const char gap : {'\n', ' '}) {
        if (const size_t end = message.rfind(gap, most - 1); end != std::string_view::npos && end > most / 2) {
            return end + 1;
        }
    }
    while (most > 0 && (static_cast<unsigned char>(message[most]) & 0xC0U) == 0x80U) {
        --most;
    }
    return most;
}

// An exception becomes the call's failure.
template <class Work>
ebt_status answering(ebt_call& call, Work work) noexcept {
    try {
        work();
        return EBT_OK;
    } catch (const std::bad_alloc&) {
        return EBT_OUT_OF_MEMORY;
    } catch (...) {
        // Plain bytes, as a thread_local with a destructor would keep the library from being unloaded.
        thread_local std::array<char, 2048> failure;
        const std::string_view whole = exception_message();
        const size_t length = length_to_show(whole, failure.size() - sizeof("..."));
        (void)std::snprintf(failure.data(), failure.size(), "%.*s%s", static_cast<int>(length), whole.data(),
                            length < whole.size() ? "..." : "");
        call.failure = failure.data();
        return EBT_FAILED;
    }
}

template <class Type>
struct Typed;

// clang-format off
template <> struct Typed<void> { static constexpr uint32_t type = EBT_TYPE_NONE; };
// clang-format on

template <>
struct Typed<double> {
    static constexpr uint32_t type = EBT_TYPE_NUMBER;
    static double from(const ebt_value& value) { return value.as.number; }
    static constexpr auto to = number_value;
};

template <>
struct Typed<float> : Typed<double> {
    static float from(const ebt_value& value) { return static_cast<float>(value.as.number); }
};

template <>
struct Typed<bool> {
    static constexpr uint32_t type = EBT_TYPE_BOOLEAN;
    static bool from(const ebt_value& value) { return value.as.number != 0; }
    static constexpr auto to = boolean_value;
};

template <>
struct Typed<const char*> {
    static constexpr uint32_t type = EBT_TYPE_NAME;
    static const char* from(const ebt_value& value) { return value.as.name; }
    static constexpr auto to = name_value;
};

template <>
struct Typed<Cell> {
    static constexpr uint32_t type = EBT_TYPE_PLACE;
    static Cell from(const ebt_value& value) { return value.as.place; }
    static constexpr auto to = place_value;
};

template <>
struct Typed<Point> {
    static constexpr uint32_t type = EBT_TYPE_POINT;
    static Point from(const ebt_value& value) { return *value.as.point; }
    static ebt_value to(Point point) {
        thread_local Point result;
        return point_value(&(result = point));
    }
};

template <>
struct Typed<ebt_npc> {
    static constexpr uint32_t type = EBT_TYPE_NPC;
    static ebt_npc from(const ebt_value& value) { return value.as.npc; }
    static constexpr auto to = npc_value;
};

// The C functions that forward to one C++ function. `Owner` is its class, or void.
template <auto function, class Owner, class Result, class Subject, class... Arguments>
struct FunctionAdapter {
    static constexpr bool is_queued = std::is_same_v<Subject, Director>;

    template <class... Names>
    static const ebt_function* describe(ebt_function described, Names... names) {
        static_assert(sizeof...(Names) == sizeof...(Arguments), "name each argument after the first");
        static const std::array<ebt_parameter, sizeof...(Names)> parameters{
            parameter(Typed<Arguments>::type, names, nullptr, nullptr)...};
        described.result_type = Typed<Result>::type;
        described.parameters = parameters.data();
        described.parameter_count = sizeof...(Names);
        described.parameter_stride = sizeof(ebt_parameter);
        described.call = call;
        if constexpr (!std::is_void_v<Owner>) {
            described.create = [](void* /*data*/, const ebt_host* host, void** instance) {
                return reporting(host, [&] { *instance = new Owner(Setup(host)); });
            };
            described.destroy = [](void* instance) { delete static_cast<Owner*>(instance); };
        }
        static const ebt_function kept = described;
        return &kept;
    }

    static ebt_status call(void* instance, ebt_call* call) noexcept {
        return answering(*call, [&] {
            if constexpr (std::is_void_v<Result>) {
                apply(instance, *call, std::index_sequence_for<Arguments...>());
            } else {
                call->result =
                    Typed<Result>::to(apply(instance, *call, std::index_sequence_for<Arguments...>()));
            }
        });
    }

    template <size_t... index>
    static Result apply([[maybe_unused]] void* instance, const ebt_call& call,
                        std::index_sequence<index...> /*all*/) {
        if constexpr (std::is_void_v<Owner>) {
            return function(Subject(call), Typed<Arguments>::from(call.arguments[index])...);
        } else {
            return (static_cast<const Owner*>(instance)->*function)(
                Subject(call), Typed<Arguments>::from(call.arguments[index])...);
        }
    }
};

template <auto function, class Result, class Subject, class... Arguments>
FunctionAdapter<function, void, Result, Subject, Arguments...> adapter_of(Result (*)(Subject, Arguments...));

template <auto function, class Owner, class Result, class Subject, class... Arguments>
FunctionAdapter<function, Owner, Result, Subject, Arguments...>
adapter_of(Result (Owner::*)(Subject, Arguments...) const);

inline ebt_function named(uint32_t kind, uint32_t flags, const char* name, const char* help) {
    auto described = defaults<ebt_function>();
    described.kind = kind;
    described.flags = flags;
    described.name = name;
    described.help = help;
    return described;
}

} // namespace detail

// Each of these builds the description of `function` on the first call, and keeps it.

// For a function that takes an Npc and only reads. `flags` may be EBT_FUNCTION_TICKING_THREAD.
template <auto function, uint32_t flags = 0, class... Names>
const ebt_function* query(const char* name, const char* help, Names... argument_names) {
    using Adapter = decltype(detail::adapter_of<function>(function));
    static_assert(!Adapter::is_queued, "a query takes an Npc");
    return Adapter::describe(detail::named(EBT_FUNCTION_QUERY, flags, name, help), argument_names...);
}

// A function that takes an Npc runs immediately, and may change only that NPC's intent. A function that takes a
// Director is queued.
template <auto function, class... Names>
const ebt_function* command(const char* name, const char* help, Names... argument_names) {
    using Adapter = decltype(detail::adapter_of<function>(function));
    constexpr uint32_t flags = Adapter::is_queued ? 0 : EBT_FUNCTION_INTENT_ONLY;
    return Adapter::describe(detail::named(EBT_FUNCTION_COMMAND, flags, name, help), argument_names...);
}

// Adds an array of functions to a library. The array must outlive the library.
template <class Functions>
ebt_library with_functions(ebt_library library, const Functions& functions) {
    library.functions = functions.data();
    library.function_count = static_cast<uint32_t>(functions.size());
    return library;
}

} // namespace ebertan
