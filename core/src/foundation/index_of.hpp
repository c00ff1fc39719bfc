#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <optional>
#include <string_view>

namespace ebertan::core {

// The index of the first item that has this name, by `name_of`.
template <class Items, class NameOf = std::identity>
std::optional<uint32_t> index_of(std::string_view name, const Items& items, NameOf name_of = {}) {
    const auto found = std::ranges::find(items, name, name_of);
    return found == items.end() ? std::nullopt : std::optional(static_cast<uint32_t>(found - items.begin()));
}

} // namespace ebertan::core
