// The class EbertanCore, as GDScript sees it. The nodes of the add-on are built on it, and the methods whose
// names start with an underscore are for them alone.
#pragma once

#include "variant.hpp"

#include <functional>
#include <optional>

namespace ebertan::godot {

struct Core;

struct Parameter {
    Parameter(const char* its_name) : name(its_name) {}
    Parameter(const char* its_name, Variant its_default) : name(its_name), fallback(std::move(its_default)) {}

    const char* name;
    std::optional<Variant> fallback;
    Type type = GDEXTENSION_VARIANT_TYPE_NIL; // which takes any
};

struct Method {
    const char* name;
    std::vector<Parameter> parameters;
    std::optional<Type> result;
    std::function<Variant(Core&, const std::vector<Variant>&)> run;
};

void register_class();
void register_method(Method method);
void unregister_class();

template <class Value>
constexpr Type type_of() {
    if constexpr (std::same_as<Value, bool>) {
        return GDEXTENSION_VARIANT_TYPE_BOOL;
    } else if constexpr (std::integral<Value>) {
        return GDEXTENSION_VARIANT_TYPE_INT;
    } else if constexpr (std::floating_point<Value>) {
        return GDEXTENSION_VARIANT_TYPE_FLOAT;
    } else if constexpr (std::same_as<Value, std::string>) {
        return GDEXTENSION_VARIANT_TYPE_STRING;
    } else if constexpr (std::same_as<Value, Variant>) {
        return GDEXTENSION_VARIANT_TYPE_NIL;
    } else {
        return Value::held_type;
    }
}

// Throws std::invalid_argument unless it is from 0 to 2³² − 1.
uint32_t narrowed(int64_t whole);

template <class Value>
Value value_of(const Variant& given) {
    if constexpr (std::same_as<Value, bool>) {
        return given.truth();
    } else if constexpr (std::same_as<Value, uint32_t>) {
        return narrowed(given.whole());
    } else if constexpr (std::same_as<Value, int64_t>) {
        return given.whole();
    } else if constexpr (std::floating_point<Value>) {
        return static_cast<Value>(given.number());
    } else if constexpr (std::same_as<Value, std::string>) {
        return given.text();
    } else {
        return Value(given);
    }
}

template <class Result, class... Arguments>
void add_function(const char* name, std::vector<Parameter> parameters,
                  Result (*function)(Core&, Arguments...)) {
    const std::array<Type, sizeof...(Arguments)> types{type_of<std::decay_t<Arguments>>()...};
    for (size_t index = 0; index != types.size(); ++index) {
        parameters.at(index).type = types[index];
    }
    const auto run = [function](Core& core, const std::vector<Variant>& given) {
        return [&]<size_t... Index>(std::index_sequence<Index...>) {
            return function(core, value_of<std::decay_t<Arguments>>(given[Index])...);
        }(std::index_sequence_for<Arguments...>());
    };
    if constexpr (std::is_void_v<Result>) {
        register_method({name, std::move(parameters), std::nullopt, [run](Core& core, const auto& given) {
                             run(core, given);
                             return Variant();
                         }});
    } else {
        register_method({name, std::move(parameters), type_of<Result>(), run});
    }
}

// `function` takes the core, and then the parameters. If it throws, that is reported, and the method gives the
// empty value of its type.
template <class Function>
void add_method(const char* name, std::vector<Parameter> parameters, Function function) {
    add_function(name, std::move(parameters), +function);
}

// Each is in the file of that name.
void add_loading_methods();
void add_ticking_methods();
void add_drawing_methods();
void add_question_methods();
void add_order_methods();
void add_editing_methods();

} // namespace ebertan::godot
