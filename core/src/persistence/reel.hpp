#pragma once

#include "persistence/history.hpp"

namespace ebertan::core {

// What a replay plays: a recording's file, or a history, which may go on growing.
class Reel {
public:
    // Both throw Unreadable. The second starts at the latest save that is not after the tick.
    explicit Reel(std::string_view recording);
    Reel(std::shared_ptr<const History> history, uint32_t tick);

    [[nodiscard]] size_t tick_count() const;
    // Throws Unreadable.
    std::string block(size_t index);

    // Null for a file.
    [[nodiscard]] const History* history() const { return history_.get(); }
    // The furthest of the history's that has been read.
    [[nodiscard]] History::Stage reached() const { return reached_; }

    RecordingStart start;
    std::vector<RecordedFile> first_editions;
    std::optional<std::filesystem::path> scenario_file; // if it need not be sought
    std::shared_ptr<const GivenGround> ground;

    // Whether the file lacks its end: it was cut, or the game that wrote it was killed or is still running.
    bool is_cut_short = false;

private:
    void read_ticks(std::string_view unread, uint32_t format);

    std::vector<std::string> ticks_;
    std::shared_ptr<const History> history_;
    History::Stage reached_;
};

} // namespace ebertan::core
