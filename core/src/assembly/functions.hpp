#pragma once

#include "assembly/catalog.hpp"
#include "assembly/instance.hpp"
#include "assembly/lasting_scripts.hpp"
#include "assembly/setup.hpp"
#include "definitions/known_names.hpp"

#include <deque>
#include <map>
#include <set>
#include <span>
#include <vector>

namespace ebertan::core {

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
    [[nodiscard]] const ebt_function* describe(ebt_function_id id) const {
        return id - 1 < descriptors_.size() ? descriptors_[id - 1] : nullptr;
    }

    [[nodiscard]] Origin origin(ebt_function_id id) const { return origins_[id - 1]; }

    // With arguments that `check_arguments` has passed.
    Failure call(ebt_function_id id, ebt_call& call) const;

    Footprint footprint;

private:
    std::vector<Library> libraries_; // which keep their code there
    std::vector<LastingScript> sources_;
    std::deque<Script> scripts_;
    std::deque<ebt_function> scripted_;
    std::vector<const ebt_function*> offered_;
    std::deque<Instance<ebt_function>> instances_;
    std::vector<const Instance<ebt_function>*> by_id_;
    std::vector<const ebt_function*> descriptors_;
    std::vector<Origin> origins_;
    std::map<std::string, ebt_function_id, std::less<>> ids_;
    std::set<ebt_function_id> replaceable_; // by a script's action
};

Failure check_arguments(const ebt_function& function, std::span<const ebt_value> arguments,
                        const KnownNames& names);

} // namespace ebertan::core
