#pragma once

#include "files/storage.hpp"

namespace ebertan::core {

// A file as it was when it was read, or looked for in vain.
struct Reading {
    Stamp stamp;
    uint64_t checksum = 0;
    bool is_missing = false;
    bool is_supplied = false;
    std::shared_ptr<const std::string> bytes = nullptr; // kept only where a recording may need them
};

// All that something was made from, and all that would have made it otherwise, had it been there.
using Readings = std::map<std::filesystem::path, Reading>;

// One look at how files stand now. It lists each folder only once.
class Survey {
public:
    explicit Survey(Storage storage) : storage_(std::move(storage)) {}

    // A file that was missing counts in any letter case.
    Stamp stamp(const std::filesystem::path& path, bool was_missing);

    bool finds_unchanged(const Readings& readings);

private:
    // A folder as it is really spelt, and its names by their lower case.
    struct Listing {
        std::filesystem::path folder;
        std::map<std::string, std::string> names;
    };

    std::optional<std::filesystem::path> in_any_case(const std::filesystem::path& path);

    Storage storage_;
    std::map<std::filesystem::path, Listing> listings_;
};

} // namespace ebertan::core
