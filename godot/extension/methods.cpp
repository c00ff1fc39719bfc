#include "methods.hpp"

#include "core.hpp"
#include "output.hpp"

#include <deque>
#include <list>

namespace ebertan::godot {
namespace {

constexpr const char* class_name = "EbertanCore";
constexpr const char* parent_name = "Node";

// A call keeps its core alive, as a script that it calls back may free the node.
using Instance = std::shared_ptr<Core>;

std::list<Method> registered_methods;

GDExtensionObjectPtr create_instance(void* /*data*/, GDExtensionBool should_notify) {
    constexpr int notification_postinitialize = 0;
    GDExtensionObjectPtr object = engine.classdb_construct_object2(RawText::name(parent_name).get());
    engine.object_set_instance(object, RawText::name(class_name).get(), new Instance(std::make_shared<Core>()));
    if (should_notify != 0) {
        Variant::object(object).call("notification", notification_postinitialize);
    }
    return object;
}

void free_instance(void* /*data*/, GDExtensionClassInstancePtr instance) {
    delete static_cast<Instance*>(instance);
}

// One for each parameter, unless there is an error.
GDExtensionCallError gather_arguments(const Method& method, std::span<const void* const> given,
                                      std::vector<Variant>& arguments) {
    const auto count = static_cast<int32_t>(method.parameters.size());
    if (std::ssize(given) > count) {
        return {GDEXTENSION_CALL_ERROR_TOO_MANY_ARGUMENTS, 0, count};
    }
    for (const Parameter& parameter : method.parameters) {
        const size_t index = arguments.size();
        if (index < given.size()) {
            arguments.push_back(*static_cast<const Variant*>(given[index]));
        } else if (parameter.fallback) {
            arguments.push_back(*parameter.fallback);
        } else {
            return {GDEXTENSION_CALL_ERROR_TOO_FEW_ARGUMENTS, 0, static_cast<int32_t>(index + 1)};
        }
        if (parameter.type != GDEXTENSION_VARIANT_TYPE_NIL &&
            engine.variant_can_convert_strict(arguments.back().type(), parameter.type) == 0) {
            return {GDEXTENSION_CALL_ERROR_INVALID_ARGUMENT, static_cast<int32_t>(index),
                    static_cast<int32_t>(parameter.type)};
        }
    }
    return {};
}

void call_method(void* data, GDExtensionClassInstancePtr instance, const GDExtensionConstVariantPtr* given,
                 GDExtensionInt count, GDExtensionVariantPtr returned, GDExtensionCallError* error) {
    const Method& method = *static_cast<const Method*>(data);
    const Instance core = *static_cast<Instance*>(instance);
    Variant& result = *static_cast<Variant*>(returned);
    try {
        if (method.name[0] != '_' && !core->call_first.is_nil()) {
            std::exchange(core->call_first, {}).call("call");
        }
        std::vector<Variant> arguments;
        *error = gather_arguments(method, {given, static_cast<size_t>(count)}, arguments);
        if (error->error == GDEXTENSION_CALL_OK) {
            result = method.run(*core, arguments);
        }
    } catch (const std::exception& failure) {
        core->last_error = report(EBT_LOG_ERROR, failure.what(), method.name);
        result = Variant::empty(method.result.value_or(GDEXTENSION_VARIANT_TYPE_NIL));
    }
}

} // namespace

uint32_t narrowed(int64_t whole) {
    if (!std::in_range<uint32_t>(whole)) {
        throw std::invalid_argument(std::to_string(whole) + " is out of range");
    }
    return static_cast<uint32_t>(whole);
}

void register_class() {
    const GDExtensionClassCreationInfo5 info{
        .is_exposed = 1, .create_instance_func = create_instance, .free_instance_func = free_instance};
    engine.classdb_register_extension_class5(engine.library, RawText::name(class_name).get(),
                                             RawText::name(parent_name).get(), &info);
}

void register_method(Method method) {
    Method& kept = registered_methods.emplace_back(std::move(method));
    const RawText no_class = RawText::name("");
    const RawText no_hint = RawText::string("");
    std::deque<RawText> names;
    const auto described = [&](const char* name, Type type) {
        constexpr uint32_t usage_default = 6;
        constexpr uint32_t usage_nil_is_variant = 1U << 17U;
        return GDExtensionPropertyInfo{
            .type = type,
            .name = names.emplace_back(RawText::name(name)).get(),
            .class_name = no_class.get(),
            .hint_string = no_hint.get(),
            .usage = usage_default | (type == GDEXTENSION_VARIANT_TYPE_NIL ? usage_nil_is_variant : 0)};
    };
    std::vector<GDExtensionPropertyInfo> parameters;
    std::vector<GDExtensionVariantPtr> defaults;
    for (Parameter& parameter : kept.parameters) {
        parameters.push_back(described(parameter.name, parameter.type));
        if (parameter.fallback) {
            defaults.push_back(&*parameter.fallback);
        }
    }
    std::vector metadata(parameters.size(), GDEXTENSION_METHOD_ARGUMENT_METADATA_NONE);
    GDExtensionPropertyInfo result = described("", kept.result.value_or(GDEXTENSION_VARIANT_TYPE_NIL));
    const RawText name = RawText::name(kept.name);
    // Godot always gives Variants to a method that is `vararg`, so one way of calling serves. GDScript still
    // checks the types.
    const GDExtensionClassMethodInfo info{
        .name = name.get(),
        .method_userdata = &kept,
        .call_func = call_method,
        .method_flags = GDEXTENSION_METHOD_FLAG_NORMAL | GDEXTENSION_METHOD_FLAG_VARARG,
        .has_return_value = static_cast<GDExtensionBool>(kept.result.has_value()),
        .return_value_info = &result,
        .argument_count = static_cast<uint32_t>(parameters.size()),
        .arguments_info = parameters.data(),
        .arguments_metadata = metadata.data(),
        .default_argument_count = static_cast<uint32_t>(defaults.size()),
        .default_arguments = defaults.data()};
    engine.classdb_register_extension_class_method(engine.library, RawText::name(class_name).get(), &info);
}

void unregister_class() {
    engine.classdb_unregister_extension_class(engine.library, RawText::name(class_name).get());
    registered_methods.clear();
}

} // namespace ebertan::godot
