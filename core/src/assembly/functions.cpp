#include "assembly/functions.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include <fmt/format.h>

namespace ebertan::core {
namespace {

constexpr std::string_view shipped_library = "functions";

std::string type_in_words(uint32_t type) {
    constexpr std::array words{"nothing", "a number", "a name", "a place", "an NPC", "a boolean", "a point"};
    const uint32_t item = type & ~uint32_t{EBT_TYPE_LIST};
    const char* word = item < words.size() ? words[item] : "a value of an unknown type";
    return item == type ? word : fmt::format("a list, each item {}", word);
}

// The failure reads on from the argument's name.
Failure check_item(const ebt_parameter& parameter, uint32_t type, const ebt_value& value) {
    if (value.type != type) {
        return fmt::format("must be {}, not {}", type_in_words(type), type_in_words(value.type));
    }
    if ((type == EBT_TYPE_NAME && value.as.name == nullptr) ||
        (type == EBT_TYPE_POINT && value.as.point == nullptr)) {
        return "is null";
    }
    if (type == EBT_TYPE_POINT && !is_sound(*value.as.point)) {
        return "must be a point whose x, y and z are finite";
    }
    if (type != EBT_TYPE_NUMBER) {
        return std::nullopt;
    }
    if (!std::isfinite(value.as.number)) {
        return fmt::format("must be a finite number, not {}", std::abs(value.as.number));
    }
    const bool has_range = parameter.min != 0 || parameter.max != 0;
    if (has_range && (value.as.number < parameter.min || value.as.number > parameter.max)) {
        return fmt::format("must be from {} to {}, not {}", parameter.min, parameter.max, value.as.number);
    }
    return std::nullopt;
}

Failure check_argument(const ebt_parameter& parameter, const ebt_value& value) {
    Failure failure = check_item(parameter, parameter.type, value);
    if (failure || (value.type & EBT_TYPE_LIST) == 0) {
        return failure;
    }
    if (value.count > 0 && value.as.items == nullptr) {
        return "is null";
    }
    for (uint32_t index = 0; index < value.count && !failure; ++index) {
        failure = check_item(parameter, parameter.type & ~uint32_t{EBT_TYPE_LIST}, value.as.items[index]);
    }
    return failure ? "has an item that " + *failure : failure;
}

// For a value of the right type.
Failure check_names(const ebt_parameter& parameter, const ebt_value& value, const KnownNames& names) {
    if (parameter.names == nullptr || (value.type & ~uint32_t{EBT_TYPE_LIST}) != EBT_TYPE_NAME) {
        return std::nullopt;
    }
    const bool is_list = (value.type & EBT_TYPE_LIST) != 0;
    for (const ebt_value& item : is_list ? std::span(value.as.items, value.count) : std::span(&value, 1)) {
        if (Failure failure = names.objection_to(parameter.names, item.as.name)) {
            return failure;
        }
    }
    return std::nullopt;
}

bool runs_at_once(const ebt_function& function) {
    return function.kind == EBT_FUNCTION_QUERY ||
           (function.kind == EBT_FUNCTION_COMMAND && (function.flags & EBT_FUNCTION_INTENT_ONLY) != 0);
}

bool is_pointer(uint32_t type) {
    return type == EBT_TYPE_NAME || type == EBT_TYPE_POINT || (type & EBT_TYPE_LIST) != 0;
}

} // namespace

NamedFunction::NamedFunction(const ebt_function& its_descriptor, Origin its_origin)
    : call(its_descriptor.call), instance(its_descriptor.data), descriptor(&its_descriptor),
      result_type(descriptor->result_type), origin(its_origin),
      needs_ticking_thread((descriptor->flags & EBT_FUNCTION_TICKING_THREAD) != 0),
      is_plain(runs_at_once(*descriptor) && !is_pointer(result_type)),
      needs_no_check(is_plain && descriptor->parameter_count == 0 && !needs_ticking_thread) {}

std::string NamedFunction::reason_for(const ebt_call& failed, std::string failure) const {
    return failed.failure == nullptr ? std::move(failure)
                                     : fmt::format("{}: {}", descriptor->name, failed.failure);
}

// `id` is a new one, or that of a function which it replaces.
void Functions::create(ebt_function_id id, const ebt_function& descriptor, Origin origin, const Source& asker,
                       Setup& setup, Diagnostics& diagnostics) {
    const NamedFunction function(descriptor, origin);
    by_id_.resize(std::max<size_t>(by_id_.size(), id), function);
    by_id_[id - 1] = function;
    Instance<ebt_function>& instance = instances_.emplace_back(descriptor);
    setup.run(descriptor.name, asker, footprint, diagnostics, [&] { return instance.create(setup.host); });
    by_id_[id - 1].instance = instance.get();
}

void Functions::create(const Catalog& catalog, const Source& asker, Setup& setup, Diagnostics& diagnostics) {
    for (const auto& [library, descriptor] : catalog.all(&Offers::functions)) {
        if (libraries_.empty() || libraries_.back().offers != library->offers) {
            libraries_.push_back(*library);
        }
        offered_.push_back(descriptor);
        const auto id = static_cast<ebt_function_id>(by_id_.size() + 1);
        if (ids_.try_emplace(descriptor->name, id).second) {
            if (descriptor->kind == EBT_FUNCTION_LASTING && library->offers->id == shipped_library) {
                replaceable_.insert(id);
            }
            create(id, *descriptor, library->origin, asker, setup, diagnostics);
        }
    }
}

void Functions::add(const LastingScript& script, const Content& content, Setup& setup,
                    Diagnostics& diagnostics) {
    const HooksDefinition& definition = script.definition;
    sources_.push_back(script);
    Script& loaded = scripts_.emplace_back(script.loader);
    if (!loaded.load(definition, content.catalog.rules(), content.files, setup, diagnostics)) {
        return;
    }
    footprint.files.insert(loaded.footprint.files.begin(), loaded.footprint.files.end());
    footprint.names_npcs = footprint.names_npcs || loaded.footprint.names_npcs;
    const std::vector<ebt_function>& offered = loaded.offers().functions;
    if (offered.empty() || std::ranges::any_of(offered, [](const ebt_function& function) {
            return function.kind != EBT_FUNCTION_LASTING;
        })) {
        throw InputError(
            definition.source,
            fmt::format(R"(a script in the folder "{}" must offer lasting actions, and nothing else)",
                        lasting_folder));
    }
    for (const ebt_function& function : offered) {
        ebt_function_id id = find(function.name);
        if (id != 0 && replaceable_.erase(id) == 0) {
            diagnostics.warning(definition.source,
                                fmt::format(R"(the action "{}" is ignored, as a game, a plugin or an earlier )"
                                            "script has a function of that name",
                                            function.name));
            continue;
        }
        if (id == 0) {
            ids_[function.name] = id = static_cast<ebt_function_id>(by_id_.size() + 1);
        }
        ebt_function& own = scripted_.emplace_back(function);
        own.flags |= loaded.footprint.needs_ticking_thread ? uint32_t{EBT_FUNCTION_TICKING_THREAD} : 0;
        create(id, own, Origin::Scenario, definition.source, setup, diagnostics);
    }
}

bool Functions::are_those_of(const Catalog& catalog, const std::vector<LastingScript>& scripts) const {
    return scripts == sources_ && std::ranges::equal(offered_, catalog.all(&Offers::functions), {}, {},
                                                     &Found<ebt_function>::descriptor);
}

ebt_function_id Functions::find(std::string_view name) const {
    const auto found = ids_.find(name);
    return found == ids_.end() ? 0 : found->second;
}

Failure Functions::call(ebt_function_id id, ebt_call& call) const {
    const NamedFunction& named = by_id_[id - 1];
    const ebt_function& function = *named.descriptor;
    call.size = sizeof(call);
    call.result = {.type = function.result_type, .as = {.items = nullptr}};
    if (Failure failure = guarded_call(function.name, [&] { return named.call(named.instance, &call); })) {
        return named.reason_for(call, *std::move(failure));
    }
    // Scripts trust the declared type.
    call.result.type = function.result_type;
    if (function.result_type == EBT_TYPE_NAME && call.result.as.name == nullptr) {
        call.result.as.name = "";
    }
    if (static constexpr Point origin{};
        function.result_type == EBT_TYPE_POINT && call.result.as.point == nullptr) {
        call.result.as.point = &origin;
    }
    if ((function.result_type & EBT_TYPE_LIST) != 0 && call.result.count > 0 &&
        call.result.as.items == nullptr) {
        return fmt::format("{}: its result counts {} items but gives none", function.name,
                           std::exchange(call.result.count, 0));
    }
    return std::nullopt;
}

Failure check_arguments(const ebt_function& function, std::span<const ebt_value> arguments,
                        const KnownNames& names) {
    if (arguments.size() != function.parameter_count) {
        return fmt::format("{} takes {} argument{}, not {}", function.name, function.parameter_count,
                           function.parameter_count == 1 ? "" : "s", arguments.size());
    }
    for (size_t index = 0; index < arguments.size(); ++index) {
        const ebt_parameter& parameter = function.parameters[index];
        if (is_plainly_right(parameter, arguments[index])) {
            continue;
        }
        if (const Failure failure = check_argument(parameter, arguments[index])) {
            return fmt::format(R"({}: the argument "{}" {})", function.name, parameter.name, *failure);
        }
        if (const Failure failure = check_names(parameter, arguments[index], names)) {
            return fmt::format("{}: {}", function.name, *failure);
        }
    }
    return std::nullopt;
}

} // namespace ebertan::core
