#include "swaps.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace ebertan::cli {

Option swap_option(std::vector<Swap>& swaps, std::string help) {
    auto take = [&swaps](const std::string& text) {
        const size_t sign = text.find('=');
        if (sign == 0 || sign == std::string::npos || sign + 1 == text.size()) {
            throw UsageError(
                fmt::format(R"(--swap takes OLD=NEW, such as GuardFSM=guard.lua, not "{}")", text));
        }
        const Swap swap{text.substr(0, sign), text.substr(sign + 1)};
        if (std::ranges::find(swaps, swap.from, &Swap::from) != swaps.end()) {
            throw UsageError(fmt::format(R"(--swap names "{}" twice)", swap.from));
        }
        swaps.push_back(swap);
    };
    return {"--swap", "OLD=NEW", std::move(help), std::move(take), Option::Use::Repeated};
}

void load_swapped(World& world, const std::string& scenario, ebt_load_options options,
                  const std::vector<Swap>& swaps) {
    std::vector<ebt_swap> records(swaps.size());
    std::ranges::transform(swaps, records.begin(), [](const Swap& swap) {
        return ebt_swap{sizeof(ebt_swap), swap.from.c_str(), swap.to.c_str()};
    });
    options.swaps = records.data();
    options.swap_count = static_cast<uint32_t>(records.size());
    options.swap_stride = sizeof(ebt_swap);
    world.load(scenario, options);
}

} // namespace ebertan::cli
