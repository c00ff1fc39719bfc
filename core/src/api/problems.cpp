#include "api/problems.hpp"

#include <algorithm>
#include <charconv>
#include <map>

namespace ebertan::core {
namespace {

// Takes "file:line: " or "file: " off the front. `likeliest` is known even if it has a colon in its name.
Source take_place(std::string_view& message, const std::string& likeliest) {
    const size_t start = message.starts_with(likeliest + ':') ? likeliest.size() : 0;
    const size_t end = message.find(": ", start);
    if (end == std::string_view::npos) {
        return {};
    }
    Source source{std::string(message.substr(0, end))};
    if (const size_t colon = source.file.find_last_not_of("0123456789");
        colon != std::string::npos && colon >= start && source.file[colon] == ':') {
        std::from_chars(message.data() + colon + 1, message.data() + end, source.line);
        source.file.resize(colon);
    } else if (end != start && (source.file.find('"') != std::string::npos ||
                                source.file.find_first_of("./") == std::string::npos)) {
        return {}; // it is the start of a sentence
    }
    message.remove_prefix(end + 2);
    return source;
}

} // namespace

// An indented line belongs to the one before it.
void Problems::add_errors(const InputError& error) {
    for (std::string_view rest = error.what(); !rest.empty();) {
        size_t end = rest.find('\n');
        while (end != std::string_view::npos && rest.substr(end).starts_with("\n ")) {
            end = rest.find('\n', end + 1);
        }
        add(EBT_LOG_ERROR, rest.substr(0, end));
        rest.remove_prefix(end == std::string_view::npos ? rest.size() : end + 1);
    }
}

void Problems::add(uint32_t level, std::string_view message) {
    Source source = take_place(message, path_);
    if (!source.file.empty() && means_checked_file(source.file)) {
        source.file = path_;
    }
    Entry entry{level, source, std::string(message), message_at(source, message)};
    if (messages_.insert(entry.message).second) {
        entries_.push_back(std::move(entry));
    }
}

bool Problems::means_checked_file(const std::string& file) const {
    const auto normal = [](const std::string& name) {
        std::error_code ignored;
        return std::filesystem::absolute(path_from_utf8(name), ignored).lexically_normal();
    };
    return file == asker_ || normal(file) == normal(path_);
}

// The files with errors come first. A problem that names no file stays behind the one before it.
std::span<const ebt_problem> Problems::listed() {
    std::ranges::stable_sort(entries_, std::greater(), &Entry::level);
    using Rank = std::pair<size_t, int>; // of its file, and its line
    std::map<std::string_view, size_t> files;
    std::multimap<Rank, const Entry*> sorted;
    Rank rank{};
    for (const Entry& entry : entries_) {
        if (!entry.source.file.empty()) {
            rank = {files.emplace(entry.source.file, files.size()).first->second, entry.source.line};
        }
        sorted.emplace(rank, &entry);
    }
    records_.clear();
    for (const auto& [its_rank, entry] : sorted) {
        records_.push_back({sizeof(ebt_problem), entry->level, entry->message.c_str(),
                            entry->source.file.c_str(), entry->cause.c_str(),
                            static_cast<uint32_t>(entry->source.line)});
    }
    return records_;
}

} // namespace ebertan::core
