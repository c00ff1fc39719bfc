#include "tree/nodes/kinds.hpp"

#include <algorithm>

namespace ebertan::tree {

const Port* Kind::port(std::string_view wanted) const {
    const auto found = std::ranges::find(ports, wanted, &Port::name);
    return found == ports.end() ? nullptr : &*found;
}

const Kinds& all_kinds() {
    static const Kinds all = [] {
        Kinds joined;
        for (const auto some : {series_kinds, branch_kinds, parallel_kinds, choice_kinds, decorator_kinds,
                                loop_kinds, timer_kinds, entry_kinds, leaf_kinds}) {
            std::ranges::move(some(), std::back_inserter(joined));
        }
        return joined;
    }();
    return all;
}

} // namespace ebertan::tree
