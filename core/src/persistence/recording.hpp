// A recording: a save, and then for each tick what came from outside, and a hash. docs/saves.md describes it.
#pragma once

#include "assembly/content.hpp"
#include "assembly/understudy.hpp"
#include "persistence/blocks.hpp"

namespace ebertan::core {

// Rises whenever the same files and inputs would give another world.
inline constexpr uint32_t simulation_version = 2;

inline constexpr Signature recording_signature{"EBT-PLAY", "recording", 2};

// A file that a replay cannot find on the disk: the game supplied it, or it was edited during the run.
struct RecordedFile {
    std::string path;           // as the game spelt it
    std::string path_from_root; // from the scenario's folder or the installed one, as those may have moved
    bool is_installed = false;
    bool is_supplied = false;
    bool is_folder = false;           // a mod's, or a script's
    std::optional<std::string> bytes; // none if it is not there

    void transfer(auto& archive) { archive(path, path_from_root, is_installed, is_supplied, is_folder, bytes); }
};

// A recording's first block.
struct RecordingStart {
    uint32_t simulation = simulation_version;
    std::string scenario = {};      // as the game named it
    std::string scenario_file = {}; // from the recording's folder, so that the two can move together
    Fingerprints fingerprints = {};
    std::string save = {};
    uint32_t tick = 0; // of the save
    std::optional<GivenGround> ground = std::nullopt;
    std::vector<RecordedFile> files = {};
    std::vector<Outline> libraries = {}; // that the game registered

    void transfer(auto& archive) {
        archive(simulation, scenario, scenario_file);
        archive.composing([&] { archive(fingerprints); });
        archive(save, tick, ground, files, libraries);
    }
};

// What each tick's block starts with. Entries follow it, to the block's end.
struct RecordedTick {
    uint32_t blocks_back = 1; // to the tick before it, counting only ticks; more than 1 after a restore
    uint64_t events_hash = 0;
    std::optional<uint64_t> world_hash;

    void transfer(auto& archive) { archive(blocks_back, events_hash, world_hash); }
};

// A block that starts with this, in place of `blocks_back`, is no tick. It holds a file as it was at the start.
inline constexpr uint32_t first_edition_tag = 0;

// An entry is a game's input, unless it starts with one of these. The game's answers come before the input, the
// reload or the tick that asked for them.
enum class Entry : uint8_t { Answers = 125, File = 126, Reload = 127 };

} // namespace ebertan::core
