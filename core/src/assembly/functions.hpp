#pragma once

#include "assembly/catalog.hpp"
#include "assembly/instance.hpp"
#include "assembly/lasting_scripts.hpp"
#include "assembly/setup.hpp"
#include "definitions/known_names.hpp"
#include "foundation/point.hpp"

#include <cmath>
#include <deque>
#include <map>
#include <set>
#include <span>
#include <vector>

namespace ebertan::core {

// A named function, with all that a call needs in one place.
struct NamedFunction {
    NamedFunction(const ebt_function& its_descriptor, Origin its_origin);

    // The reason that the function has given, or else `failure`.
    [[nodiscard]] std::string reason_for(const ebt_call& failed, std::string failure) const;

    ebt_status (*call)(void* instance, ebt_call* call);
    void* instance;
    const ebt_function* descriptor;
    uint32_t result_type;
    Origin origin;
    bool needs_ticking_thread;
    bool is_plain;       // it runs at once, and gives no pointer that would have to be checked or kept
    bool needs_no_check; // it is plain, takes no arguments, and runs on any thread
};

// The named functions of one world.
class Functions {
public:
    // Creates every function of the catalog, but for those whose name an earlier one has.
    void create(const Catalog& catalog, const Source& asker, Setup& setup, Diagnostics& diagnostics);

    // Afterwards, as a script may call those. Its actions replace the shipped ones of their names.
    void add(const LastingScript& script, const Content& content, Setup& setup, Diagnostics& diagnostics);

    // Whether these would give just the same, if no file has changed.
    [[nodiscard]] bool are_those_of(const Catalog& catalog, const std::vector<LastingScript>& scripts) const;

    // 0 for an unknown name.
    [[nodiscard]] ebt_function_id find(std::string_view name) const;

    // Null for an id that is none.
    [[nodiscard]] const NamedFunction* at(ebt_function_id id) const {
        return id - 1 < by_id_.size() ? &by_id_[id - 1] : nullptr;
    }
    [[nodiscard]] const ebt_function* describe(ebt_function_id id) const {
        return at(id) == nullptr ? nullptr : at(id)->descriptor;
    }

    [[nodiscard]] Origin origin(ebt_function_id id) const { return by_id_[id - 1].origin; }

    // With arguments that `check_arguments` has passed.
    Failure call(ebt_function_id id, ebt_call& call) const;

    Footprint footprint;

private:
    void create(ebt_function_id id, const ebt_function& descriptor, Origin origin, const Source& asker,
                Setup& setup, Diagnostics& diagnostics);

    std::vector<Library> libraries_; // which keep their code there
    std::vector<LastingScript> sources_;
    std::deque<Script> scripts_;
    std::deque<ebt_function> scripted_;
    std::vector<const ebt_function*> offered_;
    std::deque<Instance<ebt_function>> instances_;
    std::vector<NamedFunction> by_id_;
    std::map<std::string, ebt_function_id, std::less<>> ids_;
    std::set<ebt_function_id> replaceable_; // by a script's action
};

// Whether an argument is right at a glance. A list, or a name of a kind, needs `check_arguments`.
inline bool is_plainly_right(const ebt_parameter& parameter, const ebt_value& value) {
    if (value.type != parameter.type) {
        return false;
    }
    switch (value.type) {
    case EBT_TYPE_NUMBER:
        return std::isfinite(value.as.number) &&
               ((parameter.min == 0 && parameter.max == 0) ||
                (value.as.number >= parameter.min && value.as.number <= parameter.max));
    case EBT_TYPE_NAME:
        return value.as.name != nullptr && parameter.names == nullptr;
    case EBT_TYPE_POINT:
        return value.as.point != nullptr && is_sound(*value.as.point);
    default:
        return (value.type & EBT_TYPE_LIST) == 0;
    }
}

Failure check_arguments(const ebt_function& function, std::span<const ebt_value> arguments,
                        const KnownNames& names);

} // namespace ebertan::core
