// One solver with two uses: choosing actions in a duel, and steps on slippery ground.
#include "selector.hpp"
#include "surefoot.hpp"

namespace planner {
namespace {

const ebt_library* library() {
    static const ebt_selector* const selectors = selector();
    static const ebt_library described = [] {
        ebt_library offers = ebertan::library_of<Surefoot>("planner", EBERTAN_VERSION);
        offers.selectors = &selectors;
        offers.selector_count = 1;
        return offers;
    }();
    return &described;
}

} // namespace
} // namespace planner

EBT_PLUGIN(planner::library);
