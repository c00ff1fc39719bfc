#pragma once

#include "command.hpp"

#include <ebertan/ebertan.h>

namespace ebertan::cli {

// What a map file does not say for itself.
class MapFlags {
public:
    // `others` and then these flags, which store into this object.
    std::vector<Option> after(std::vector<Option> others);

    [[nodiscard]] ebt_map_options options() const;

    // Throws UsageError if any was given.
    void refuse_for_scenario() const;

private:
    std::optional<std::string> channel_;
    std::optional<uint64_t> width_;
    std::optional<uint64_t> depth_;
    std::optional<std::string> bits_;
    std::optional<std::string> byte_order_;
    std::optional<std::string> type_;
};

} // namespace ebertan::cli
