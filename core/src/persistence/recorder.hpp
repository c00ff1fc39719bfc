#pragma once

#include "persistence/recording.hpp"
#include "simulation/inputs.hpp"

#include <set>

namespace ebertan::core {

RecordedFile recorded_file(const Files& files, const std::filesystem::path& path, const Reading& edition);

// Puts all that comes into a world from outside into blocks, one for each tick.
class Recorder {
public:
    // How far it has got, to go back to with a snapshot.
    struct Mark {
        std::shared_ptr<const void> recording;
        uint32_t block = 0;            // the last tick's, counted from the start's
        std::string entries{};         // since that tick
        CopyOnWrite<Readings> files{}; // as a replay has them by then
    };

    virtual ~Recorder() = default;
    Recorder(const Recorder&) = delete;
    Recorder& operator=(const Recorder&) = delete;

    // Each after the world has taken it. `before` are the files of the world before the reload.
    void add(const Content& content, Input& input);
    void add_reload(const Content& content, const Files& before);
    void end_tick(World& world);

    // Writes the first edition of each file that the disk has no more, whether or not a reload follows.
    void hold_what_is_edited(const Content& content);

    [[nodiscard]] const Mark& mark() const { return mark_; }
    // Returns false for a mark of another recording.
    bool go_back_to(const Mark& mark);

protected:
    enum class Holds : uint8_t { WhatTheDiskLacks, EveryFile };

    // The start that a subclass writes must hold those of these that it `holds`.
    Recorder(const Files& files, Holds holds);

private:
    virtual void write_first_edition(RecordedFile file) = 0;
    virtual void write_tick(World& world, std::string block) = 0;

    void hold_first_edition(const Files& files, const std::filesystem::path& path, const Reading& edition);
    void add_edition(const Files& files, const std::filesystem::path& path, const Reading& edition);
    void add_new_editions(const Files& files);
    void add_what_is_unread(const Files& files);
    void add_answers(const Content& content);

    Holds holds_;
    Mark mark_{std::make_shared<char>()};
    uint32_t last_block_ = 0;
    std::set<std::filesystem::path> held_; // the files that a replay does not take from the disk
    uint64_t readings_seen_ = 0;           // their count, when they were last gone through
};

} // namespace ebertan::core
