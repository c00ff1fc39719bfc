#include "persistence/recording.hpp"

#include "files/whole_file.hpp"

#include <fmt/format.h>

namespace ebertan::core {
namespace {

constexpr Signature recording_signature{"EBT-PLAY", "recording", 1};

// The events' hash costs nothing, and is kept for every tick. The whole world's costs by the NPC.
constexpr uint32_t ticks_between_world_hashes = 30;

std::vector<std::string> differences(const RecordingStart& recorded, const Fingerprints& present) {
    std::vector<std::string> found;
    if (recorded.simulation != simulation_version) {
        found.push_back(
            fmt::format("the simulation (version {}, then {})", simulation_version, recorded.simulation));
    }
    for (const auto& [name, fingerprint] : recorded.fingerprints) {
        const auto now = present.find(name);
        if (now == present.end() || now->second != fingerprint) {
            found.push_back(now == present.end() ? name + " (missing)" : name);
        }
    }
    for (const auto& [name, fingerprint] : present) {
        if (!recorded.fingerprints.contains(name)) {
            found.push_back(name + " (new)");
        }
    }
    return found;
}

std::string path_from_beside(const std::filesystem::path& recording, const std::filesystem::path& scenario) {
    if (scenario.empty()) {
        return "";
    }
    const std::filesystem::path folder = std::filesystem::absolute(recording).parent_path();
    const std::u8string path = proximate(std::filesystem::absolute(scenario), folder).generic_u8string();
    return {path.begin(), path.end()};
}

} // namespace

Recorder::Recorder(std::filesystem::path path, World& world, const Recipe& recipe, std::string scenario)
    : path_(std::move(path)) {
    Archive archive;
    archive.pass(RecordingStart{.scenario = std::move(scenario),
                                .scenario_file = path_from_beside(path_, recipe.file),
                                .fingerprints = fingerprints_of(world),
                                .save = save_world(world, recipe),
                                .tick = world.scene().now.tick});
    std::string bytes = recording_signature.written();
    append_block(bytes, archive.written());
    write_whole_file(path_, bytes);
    append_block(end_, "");
    file_.open(path_, std::ios::binary | std::ios::app);
}

// An empty block is the end. If it cannot be written, whoever plays the recording is told so.
Recorder::~Recorder() {
    file_ << end_;
}

void Recorder::end_tick(const World& world) {
    Archive archive;
    archive.pass(world.scene().events.hash());
    const bool whole = world.scene().now.tick % ticks_between_world_hashes == 0;
    archive.pass(whole ? std::optional(world.hash()) : std::nullopt);
    std::string block;
    append_block(block, archive.written() + std::exchange(inputs_, {}).written());
    if (!file_.write(block.data(), static_cast<std::streamsize>(block.size())).flush()) {
        throw std::runtime_error(fmt::format(R"(cannot write "{}", so the recording ends before tick {})",
                                             to_utf8(path_), world.scene().now.tick));
    }
}

Replay::Replay(std::string name, std::string bytes) : name_(std::move(name)), bytes_(std::move(bytes)) {
    std::string_view unread = bytes_;
    recording_signature.check(unread);
    const std::optional<std::string_view> first = take_block(unread);
    if (!first) {
        throw Unreadable("it is truncated before its first tick");
    }
    Archive archive(*first);
    archive(start_);
    // A machine that loses power may leave zeros where the last ticks were to go.
    while (unread.find_first_not_of('\0') != std::string_view::npos) {
        const std::optional<std::string_view> block = take_block(unread);
        if (!block) {
            return;
        }
        if (block->empty()) {
            require_end(unread);
            is_cut_short_ = false;
            return;
        }
        ticks_.push_back(*block);
    }
}

std::filesystem::path Replay::scenario_file() const {
    std::error_code unknown;
    const std::filesystem::path recording = std::filesystem::absolute(path_from_utf8(name_), unknown);
    return weakly_canonical(recording.parent_path() / path_from_utf8(start_.scenario_file), unknown);
}

void Replay::skip_to(uint32_t tick) {
    if (tick < start_.tick || tick - start_.tick > ticks_.size()) {
        throw Unreadable(fmt::format("the save is of tick {}, and it runs from tick {} to {}", tick,
                                     start_.tick, start_.tick + ticks_.size()));
    }
    played_ = tick - start_.tick;
    last_wholly_equal_ = tick;
}

void Replay::begin_tick(World& world) {
    const uint32_t tick = world.scene().now.tick + 1;
    last_wholly_equal_ = played_ == 0 ? tick - 1 : last_wholly_equal_;
    try {
        Archive archive(ticks_[played_]);
        archive(events_hash_, world_hash_);
        for (Input input; !archive.unread().empty();) {
            transfer_input(archive, input);
            apply_input(world, input);
        }
    } catch (const std::runtime_error& refusal) {
        diverge(world, tick, fmt::format("an input was refused: {}", refusal.what()));
    }
}

void Replay::end_tick(const World& world) {
    const uint32_t tick = world.scene().now.tick;
    if (world.scene().events.hash() != events_hash_) {
        diverge(world, tick, "other things happened");
    }
    if (world_hash_ && world.hash() != *world_hash_) {
        diverge(world, tick,
                fmt::format("the same things happened, but since tick {} a variable, a heading or a task has "
                            "come to differ",
                            last_wholly_equal_));
    }
    last_wholly_equal_ = world_hash_ ? tick : last_wholly_equal_;
    ++played_;
}

void Replay::diverge(const World& world, uint32_t tick, const std::string& how) {
    played_ = ticks_.size();
    const std::vector<std::string> changed = differences(start_, fingerprints_of(world));
    const std::string cause = changed.empty() ? "Every plugin and file is as it was at the start, so one was "
                                                "reloaded meanwhile, or is not repeatable"
                                              : fmt::format("Not as recorded: {}", fmt::join(changed, ", "));
    throw InputError({name_}, fmt::format("tick {} differs from the recording: {}. {}", tick, how, cause));
}

} // namespace ebertan::core
