#pragma once

#include "foundation/archive.hpp"

#include <functional>

namespace ebertan::core {

// A save's named parts. Each can grow at its end, and new ones can be added, without moving any other.
class Sections {
public:
    // For writing; and for reading what `bytes` gave.
    Sections() = default;
    explicit Sections(std::string_view bytes);

    void start_reading() { reading_ = true; }

    // Writes or reads one. Reading throws Unreadable, also if it is missing or has more than is read.
    void transfer(const std::string& name, const std::function<void(Archive&)>& work);

    template <class... Values>
    void operator()(const std::string& name, Values&... values) {
        transfer(name, [&](Archive& archive) { archive(values...); });
    }

    // For one that a world may do without: in writing, whether it is `needed`, and in reading, whether it is
    // there.
    [[nodiscard]] bool includes(const std::string& name, bool needed) const {
        return reading_ ? std::ranges::count(sections_, name, &Section::name) > 0 : needed;
    }

    void add(const std::string& name, std::string bytes) { sections_.push_back({name, std::move(bytes)}); }

    // Throws Unreadable for one that has not been read.
    void require_all_read() const;

    [[nodiscard]] std::string bytes();
    [[nodiscard]] size_t size() const; // in bytes, without their names

private:
    struct Section {
        std::string name;
        std::string bytes;
        bool is_read = false;

        void transfer(Archive& archive) { archive(name, bytes); }
    };

    std::vector<Section> sections_;
    bool reading_ = false;
};

} // namespace ebertan::core
