#pragma once

#include "live/past.hpp"
#include "live/session.hpp"

namespace ebertan::studio {

enum class Source : uint8_t { Scenario, Recording, Game };

// One run, and the tick of it that is shown. A scenario is shown in its present or its past. Of a recording or
// a game it shows only the past: the present runs ahead.
class Timeline {
public:
    explicit Timeline(SessionSettings settings);
    Timeline(SessionSettings settings, Present& games);

    // One step towards a tick, which may be the next that is yet to run. Throws if a tick fails.
    void pursue(uint32_t tick);
    [[nodiscard]] bool is_at(uint32_t tick) const;

    // Playing a recording ahead gives the time line its marks, and makes seeking quick.
    [[nodiscard]] bool wants_to_scout() const;
    void scout();

    // Makes the tick that is shown the present.
    void branch();
    void give(const Order& order);

    [[nodiscard]] uint32_t tick() { return world().info().tick; }
    [[nodiscard]] uint32_t first_tick() const;
    [[nodiscard]] uint32_t last_tick() const;

    // Why a recording ends where it does.
    [[nodiscard]] const std::string& ending() const { return ending_; }
    [[nodiscard]] bool is_cut_short() const { return is_cut_short_; }

    [[nodiscard]] Source source() const { return source_; }
    [[nodiscard]] const SessionSettings& settings() const { return settings_; }
    [[nodiscard]] Present& present() { return *present_; }
    [[nodiscard]] World& world() { return is_in_past_ ? past_->world() : present_->world(); }

    // Null unless the past is shown.
    [[nodiscard]] const Past* past() const { return is_in_past_ ? past_.get() : nullptr; }

    [[nodiscard]] View view() { return is_in_past_ ? past_->view() : present_->view(); }

private:
    void begin();
    void refuse_unless_scenario() const;

    SessionSettings settings_;
    Source source_;
    std::unique_ptr<Present> own_;
    Present* present_ = nullptr;
    std::unique_ptr<Past> past_;
    bool is_in_past_ = false;

    // Of a recording.
    uint32_t first_recorded_ = 0;
    uint32_t last_recorded_ = 0;
    std::string ending_;
    bool is_cut_short_ = false;
};

} // namespace ebertan::studio
