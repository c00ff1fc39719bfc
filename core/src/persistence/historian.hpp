#pragma once

#include "persistence/history.hpp"
#include "persistence/recorder.hpp"

namespace ebertan::core {

// For a world that is empty.
std::shared_ptr<History::Setting> setting_of(const Environment& environment);

// Records a world into a history, with every file that it reads.
class Historian : public Recorder {
public:
    // Goes on from the stage at which the world is. If the history does not hold that, it starts anew.
    Historian(std::shared_ptr<History> history, float seconds_between_saves, World& world,
              const Environment& environment, std::string scenario, History::Stage stage = {});

    // In place of `end_tick`, for a world that plays a recording.
    void end_played_tick(World& world, std::string block) { write_tick(world, std::move(block)); }

    // Whether the game's code has lately answered so often that recording it slows the tick by more than 2% or
    // so.
    [[nodiscard]] bool is_burdensome() const { return burden_ > 0; }

    // While it is sparing, it saves a third as often.
    void spare(bool is_sparing) { is_sparing_ = is_sparing; }

    [[nodiscard]] History::Stage stage() const { return stage_; }
    // Returns false if the history does not hold it.
    bool go_back_to(const Mark& mark, History::Stage stage);

private:
    void write_first_edition(RecordedFile file) override { history_->add_first_edition(std::move(file)); }
    void write_tick(World& world, std::string block) override;
    void save(World& world);

    std::shared_ptr<History> history_;
    uint32_t ticks_between_saves_;
    const Environment& environment_;
    std::string scenario_;
    History::Stage stage_;
    bool is_sparing_ = false;
    uint64_t bytes_since_save_ = 0;
    int64_t burden_ = std::numeric_limits<int32_t>::min(); // answers, beyond those allowed for

    // While neither of the two after it changes.
    std::shared_ptr<const History::Setting> setting_;
    std::shared_ptr<const void> identity_;
    uint64_t reading_count_ = 0;
};

} // namespace ebertan::core
