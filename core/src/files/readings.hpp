#pragma once

#include "files/storage.hpp"

namespace ebertan::core {

// A file as it was when it was read, or looked for in vain.
struct Reading {
    mutable Stamp stamp;   // a survey renews it, if the contents are the same
    uint64_t checksum = 0; // 0 if it was not read
    bool is_missing = false;
    bool is_folder = false;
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

    // By their contents, so that a run and its replay agree. Only a file with another stamp is read.
    bool finds_unchanged(const Readings& readings);
    bool finds_unchanged(const std::filesystem::path& path, const Reading& reading);

    // As it is really spelt, if it is there.
    std::optional<std::filesystem::path> in_any_case(const std::filesystem::path& path);

private:
    // A folder as it is really spelt, and its names by their lower case.
    struct Listing {
        std::filesystem::path folder;
        std::map<std::string, std::string> names;
    };

    Storage storage_;
    std::map<std::filesystem::path, Listing> listings_;
};

} // namespace ebertan::core
