#include "persistence/sections.hpp"

#include <algorithm>

#include <fmt/format.h>

namespace ebertan::core {

Sections::Sections(std::string_view bytes) : reading_(true) {
    Archive archive(bytes);
    archive(sections_);
    archive.require(archive.unread().empty());
}

void Sections::transfer(const std::string& name, const std::function<void(Archive&)>& work) {
    if (!reading_) {
        Archive archive;
        work(archive);
        add(name, std::move(archive.written()));
        return;
    }
    const auto section = std::ranges::find(sections_, name, &Section::name);
    if (section == sections_.end()) {
        throw Unreadable(fmt::format(R"(it is damaged: it has no section "{}")", name));
    }
    Archive archive(section->bytes);
    work(archive);
    if (!archive.unread().empty()) {
        throw Unreadable(
            fmt::format(R"(it is damaged, or needs a newer Ebertan: its section "{}" is too long)", name));
    }
    section->is_read = true;
}

void Sections::require_all_read() const {
    if (const auto unread = std::ranges::find(sections_, false, &Section::is_read); unread != sections_.end()) {
        throw Unreadable(
            fmt::format(R"(it is damaged, or needs a newer Ebertan: it has a section "{}")", unread->name));
    }
}

size_t Sections::size() const {
    size_t total = 0;
    for (const Section& section : sections_) {
        total += section.bytes.size();
    }
    return total;
}

std::string Sections::bytes() {
    Archive archive;
    archive(sections_);
    return std::move(archive.written());
}

} // namespace ebertan::core
