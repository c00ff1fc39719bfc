#pragma once

#include <ebertan/plugin.h>

#include <deque>
#include <stdexcept>
#include <string>
#include <vector>

namespace ebertan::core {

// Why a library cannot be used.
class Refusal : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

// A library's descriptors, checked and copied into this version's layout. Names are composed; the
// other texts stay the library's.
class Offers {
public:
    // Throws Refusal.
    explicit Offers(const ebt_library* library);
    Offers(const Offers&) = delete;
    Offers& operator=(const Offers&) = delete;

    std::string id;
    std::string version;
    std::vector<ebt_behaviour> behaviours;
    std::vector<ebt_loader> loaders;
    std::vector<ebt_mover_hooks> mover_hooks;
    std::vector<ebt_function> functions;
    std::vector<ebt_selector> selectors;
    std::vector<ebt_task_script> task_scripts;

private:
    template <class Descriptor>
    void add_all(const Descriptor* const* theirs, uint32_t count, std::string_view kind,
                 std::vector<Descriptor>& ours);

    template <class Descriptor>
    void copy_parameters(Descriptor& descriptor, std::string_view owner);

    void compose(const char*& name);
    void compose(const char* const*& names, uint32_t count);

    std::deque<std::vector<ebt_parameter>> parameters_;
    std::deque<std::string> names_;
    std::deque<std::vector<const char*>> name_lists_;
};

} // namespace ebertan::core
