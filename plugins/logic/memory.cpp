#include "logic/memory.hpp"

#include <algorithm>

namespace ebertan::logic {

// FNV-1a, which is the same on every platform. The last round tells "ab", "c" from "a", "bc".
uint64_t Memory::hash_of(std::string_view text, uint64_t start) {
    constexpr uint64_t prime = 0x100000001B3;
    for (const char letter : text) {
        start = (start ^ static_cast<unsigned char>(letter)) * prime;
    }
    return start * prime;
}

uint32_t Memory::add(const std::string& name, uint32_t type, uint32_t item_size, uint32_t count) {
    if (is_too_large() || count == 0) {
        return 0;
    }
    uint32_t offset = 0;
    if (item_size * count == 1 && !gaps_.empty()) {
        offset = gaps_.back();
        gaps_.pop_back();
    } else {
        while (end_ % item_size != 0) {
            gaps_.push_back(end_++);
        }
        offset = end_;
        end_ += item_size * count;
        alignment_ = std::max(alignment_, item_size);
    }
    depend_on(name + ' ' + std::to_string(offset));
    if (!name.empty()) {
        auto named = uses_.try_emplace(name, 0).first;
        for (uint32_t& uses = named->second; named->second != 0;) {
            named = uses_.try_emplace(name + " #" + std::to_string(++uses), 0).first;
        }
        named->second = 1;
        fields_.push_back({sizeof(ebt_field), type, named->first.c_str(), offset, item_size, count});
    }
    return offset;
}

} // namespace ebertan::logic
