// A recording: a save, and then for each tick the game's inputs and a hash. docs/saves.md describes it.
#pragma once

#include "persistence/save.hpp"
#include "world/inputs.hpp"

#include <fstream>

namespace ebertan::core {

// Rises whenever the same files and inputs would give another world.
inline constexpr uint32_t simulation_version = 1;

struct RecordingStart {
    uint32_t simulation = simulation_version;
    std::string scenario;      // as the game named it
    std::string scenario_file; // from the recording's folder, so that the two can move together
    Fingerprints fingerprints;
    std::string save;
    uint32_t tick = 0; // of the save

    void transfer(auto& archive) { archive(simulation, scenario, scenario_file, fingerprints, save, tick); }
};

// Its functions throw std::runtime_error if the file cannot be written.
class Recorder {
public:
    Recorder(std::filesystem::path path, World& world, const Recipe& recipe, std::string scenario);
    ~Recorder();
    Recorder(const Recorder&) = delete;
    Recorder& operator=(const Recorder&) = delete;

    void add(Input& input) { transfer_input(inputs_, input); }
    void end_tick(const World& world);

private:
    std::filesystem::path path_;
    std::ofstream file_;
    Archive inputs_;  // since the last tick
    std::string end_; // made beforehand, as a destructor must not run out of memory
};

class Replay {
public:
    // Throws Unreadable.
    Replay(std::string name, std::string bytes);
    Replay(const Replay&) = delete;
    Replay& operator=(const Replay&) = delete;

    [[nodiscard]] std::filesystem::path scenario_file() const;
    [[nodiscard]] const RecordingStart& start() const { return start_; }
    [[nodiscard]] uint32_t ticks_left() const { return static_cast<uint32_t>(ticks_.size() - played_); }

    // Whether the file lacks its end: it was cut, or the game that wrote it was killed or is still running.
    [[nodiscard]] bool is_cut_short() const { return is_cut_short_; }

    // For a world that was saved after this tick. Throws Unreadable.
    void skip_to(uint32_t tick);

    // Around each tick, while there are ticks left. If the world differs they throw InputError, and it ends.
    void begin_tick(World& world);
    void end_tick(const World& world);

private:
    [[noreturn]] void diverge(const World& world, uint32_t tick, const std::string& how);

    std::string name_;
    std::string bytes_;
    RecordingStart start_;
    std::vector<std::string_view> ticks_;
    bool is_cut_short_ = true;
    size_t played_ = 0;
    uint64_t events_hash_ = 0;
    std::optional<uint64_t> world_hash_;
    uint32_t last_wholly_equal_ = 0;
};

} // namespace ebertan::core
