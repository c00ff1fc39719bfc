#pragma once

#include "foundation/diagnostics.hpp"

#include <ebertan/ebertan.h>

#include <set>
#include <span>

namespace ebertan::core {

// What the check of one file finds, each thing once. The places are read from the messages, as those are all
// that a script engine gives.
class Problems {
public:
    explicit Problems(std::string path = "") : path_(std::move(path)) {}

    // Has what is reported there count against the checked file.
    void blame_file_for(const Source& asker) { asker_ = asker.file; }

    void add(uint32_t level, std::string_view message);
    void add_errors(const InputError& error);

    // File by file, in line order. Valid while this object lasts and gets no more.
    std::span<const ebt_problem> listed();

private:
    struct Entry {
        uint32_t level;
        Source source;
        std::string cause;
        std::string message;
    };

    [[nodiscard]] bool means_checked_file(const std::string& file) const;

    std::string path_;
    std::string asker_;
    std::vector<Entry> entries_;
    std::set<std::string> messages_; // of the entries, of which a crowd that faults has one for each NPC
    std::vector<ebt_problem> records_;
};

} // namespace ebertan::core
