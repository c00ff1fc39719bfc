#include "swaps.hpp"

#include "accents.hpp"
#include "output/text.hpp"
#include "utf8_path.hpp"
#include "wrong_file.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace ebertan::cli {
namespace {

// Throws a better message than the load's `error`, if this swap's NEW is its cause.
void explain_failure(const std::string& error, const Swap& swap) {
    const std::filesystem::path path = utf8_path(swap.to);
    // The project of a plugin that is not loaded has been taken for a folder of scripts.
    if (!path.has_parent_path() && error.ends_with(swap.to + R"(": it is a folder)")) {
        throw std::runtime_error(fmt::format(R"(unknown behaviour "{}")", swap.to));
    }
    if (!path.has_extension() || error.find('"' + swap.to + '"') == std::string::npos) {
        return;
    }
    expect_file(swap.to, {FileKind::Script, FileKind::Machine, FileKind::Tree});
    // A bare name is looked for from the scenario.
    if (!path.has_parent_path() && file_kind(path) == FileKind::Script &&
        error.find("unknown script file") != std::string::npos) {
        throw std::runtime_error(fmt::format(
            "{}\nnote: for the one in the current folder, write --swap {}=./{}", error, swap.from, swap.to));
    }
}

} // namespace

Option swap_option(std::vector<Swap>& swaps, std::string help) {
    auto take = [&swaps](const std::string& text) {
        const size_t sign = text.find('=');
        if (sign == 0 || sign == std::string::npos || sign + 1 == text.size()) {
            throw UsageError(
                fmt::format(R"(--swap takes OLD=NEW, such as GuardFSM=guard.lua, not "{}")", text));
        }
        const Swap swap{composed(text.substr(0, sign)), text.substr(sign + 1)};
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
    try {
        world.load(scenario, options);
    } catch (const Error& error) {
        for (const Swap& swap : swaps) {
            explain_failure(error.what(), swap);
        }
        throw;
    }
}

std::vector<std::pair<std::string_view, std::string_view>>
swapped_names(const World& before, const World& after, const std::vector<Swap>& swaps) {
    std::vector<std::pair<std::string_view, std::string_view>> names;
    for (const ebt_npc_info& npc : before.npcs()) {
        const std::string_view name = or_empty(npc.behaviour);
        const bool is_swapped = std::ranges::any_of(
            swaps, [&](const Swap& swap) { return name == swap.from || name.ends_with(':' + swap.from); });
        if (is_swapped && std::ranges::none_of(names, [&](const auto& pair) { return pair.first == name; })) {
            names.emplace_back(name, or_empty(after.npc(npc.npc).behaviour));
        }
    }
    return names;
}

} // namespace ebertan::cli
