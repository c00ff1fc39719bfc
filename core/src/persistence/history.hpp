#pragma once

#include "assembly/recipe.hpp"
#include "persistence/recording.hpp"

#include <atomic>
#include <deque>
#include <mutex>

namespace ebertan::core {

// What has lately happened in a world: a few saves, and each tick as a recording would hold it. One thread adds
// to it, and any may read.
class History {
public:
    // All that a load needs beside a save. Many checkpoints share one.
    struct Setting {
        Catalog catalog;
        std::filesystem::path config;
        std::vector<Outline> libraries;

        // An empty world has none of these.
        std::string scenario = {};
        std::filesystem::path file = {};
        std::shared_ptr<const GivenGround> ground = nullptr;
        Fingerprints fingerprints = {};
        Readings files = {};
    };

    struct Checkpoint {
        uint32_t tick;
        std::string save;
        std::shared_ptr<const Setting> setting;
    };

    // Tells a tick from those of the same number that were undone.
    struct Stage {
        uint32_t tick = 0;
        uint64_t serial = 0;
    };

    struct Start {
        std::shared_ptr<const Checkpoint> checkpoint;
        Stage stage;
        std::vector<RecordedFile> first_editions; // of the files that have changed since
    };

    [[nodiscard]] static uint64_t bytes_of_tick(const std::string& block);

    explicit History(uint64_t most_bytes) : most_bytes_(most_bytes) {}

    // Forgets all.
    void clear(std::shared_ptr<const Setting> setting);

    // Of the last tick; or of any, if it is empty. Over the budget the checkpoints thin out, most in the
    // distant past, and then the oldest ticks go.
    Stage add(Checkpoint checkpoint);
    Stage add_tick(std::string block);
    void add_first_edition(RecordedFile file);

    // Drops what came after. Returns false if it does not hold that stage.
    bool go_back_to(Stage stage);

    [[nodiscard]] uint64_t most_bytes() const { return most_bytes_; }
    [[nodiscard]] bool is_empty() const;
    [[nodiscard]] std::shared_ptr<const Setting> setting() const;
    [[nodiscard]] ebt_history_info describe(uint32_t tick) const;

    // From the latest checkpoint that is not after the tick. Throws Unreadable.
    [[nodiscard]] Start start_for(uint32_t tick) const;

    // The last tick, if it still holds that stage.
    [[nodiscard]] std::optional<uint32_t> end_after(Stage stage) const;

    // That of a tick on the way to `reached`. Throws Unreadable if either is gone.
    [[nodiscard]] Stage stage_at(uint32_t tick, Stage reached) const;

    // Takes `reached` on to it, if it is further. Throws Unreadable if either is gone.
    [[nodiscard]] std::string block_of(uint32_t tick, Stage& reached) const;

    // Only the last to have asked may add to it.
    uint64_t change_keeper() { return ++keeper_; }
    [[nodiscard]] bool is_kept_by(uint64_t keeper) const { return keeper == keeper_; }

private:
    struct Tick {
        uint64_t serial;
        std::string block; // empty for the first
    };

    [[nodiscard]] uint32_t first_tick() const { return checkpoints_.front()->tick; }
    [[nodiscard]] Stage last() const;
    [[nodiscard]] bool holds(Stage stage) const;
    [[nodiscard]] size_t checkpoint_for(uint32_t tick) const;
    void keep_to_budget();
    void drop_checkpoint(size_t index);
    [[nodiscard]] size_t least_missed() const;

    const uint64_t most_bytes_;
    std::atomic<uint64_t> keeper_ = 0;

    mutable std::mutex mutex_; // for all below
    std::shared_ptr<const Setting> setting_;
    std::vector<std::shared_ptr<const Checkpoint>> checkpoints_;
    std::deque<Tick> ticks_;                                        // from the first checkpoint's on
    std::vector<std::pair<uint32_t, RecordedFile>> first_editions_; // with the tick after which each changed
    uint64_t last_serial_ = 0;
    uint64_t bytes_of_saves_ = 0;
    uint64_t bytes_of_ticks_ = 0;
    uint32_t run_ = 0;
};

} // namespace ebertan::core

// What a game's ebt_history* points to.
struct ebt_history {
    std::shared_ptr<ebertan::core::History> kept;
};
