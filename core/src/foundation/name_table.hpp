#pragma once

#include "foundation/hash.hpp"

#include <deque>
#include <map>
#include <string>
#include <vector>

namespace ebertan::core {

// Gives names lasting ids, counted from 1. Id 0 is the empty name. Labels are composed, and never move.
class NameTable {
public:
    uint32_t add(std::string_view name);

    // 0 for an unknown name.
    [[nodiscard]] uint32_t find(std::string_view name) const;

    // One more than the last id.
    [[nodiscard]] uint32_t size() const { return static_cast<uint32_t>(labels_.size()); }
    [[nodiscard]] const Label& operator[](uint32_t id) const { return labels_[id]; }
    [[nodiscard]] std::vector<std::string> names() const;

private:
    std::deque<Label> labels_{Label()};
    std::map<std::string, uint32_t, std::less<>> ids_;
};

} // namespace ebertan::core
