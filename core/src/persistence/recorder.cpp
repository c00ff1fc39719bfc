#include "persistence/recorder.hpp"

#include "persistence/save.hpp"
#include "whole_file.hpp"

#include <fmt/core.h>

namespace ebertan::core {
namespace {

// The events' hash costs nothing, and is kept for every tick. The whole world's costs by the NPC.
constexpr uint32_t ticks_between_world_hashes = 30;

std::string path_from_beside(const std::filesystem::path& recording, const std::filesystem::path& scenario) {
    if (scenario.empty()) {
        return "";
    }
    const std::filesystem::path folder = std::filesystem::absolute(recording).parent_path();
    const std::u8string path = proximate(std::filesystem::absolute(scenario), folder).generic_u8string();
    return {path.begin(), path.end()};
}

RecordedFile recorded(const Content& content, const std::filesystem::path& path, const Reading* reading) {
    const std::filesystem::path installed = path.lexically_relative(content.files.roots().back());
    const bool is_installed = !installed.empty() && *installed.begin() != "..";
    return {to_utf8(path),
            to_utf8(is_installed ? installed
                                 : path.lexically_proximate(content.files.roots().front().lexically_normal())),
            is_installed, reading != nullptr && reading->is_supplied,
            reading != nullptr && reading->bytes ? std::optional(*reading->bytes) : std::nullopt};
}

const Reading* reading_of(const std::filesystem::path& path, const Readings& readings) {
    const auto found = readings.find(path);
    return found == readings.end() || !found->second.bytes ? nullptr : &found->second;
}

} // namespace

Recorder::Recorder(std::filesystem::path path, World& world, std::string scenario) : path_(std::move(path)) {
    const Content& content = world.content;
    RecordingStart start{.scenario = std::move(scenario),
                         .scenario_file = path_from_beside(path_, content.recipe.file),
                         .fingerprints = content.fingerprints(),
                         .save = save_world(world),
                         .tick = world.state.scene.now.tick,
                         .ground = content.recipe.ground ? std::optional(*content.recipe.ground) : std::nullopt,
                         .files = newly_supplied_files(content)};
    Archive archive;
    archive(start);
    std::string bytes = recording_signature.written();
    append_block(bytes, archive.written());
    write_whole_file(path_, bytes, WholeFile::Appears::OnlyWhole);
    append_block(end_, "");
    file_.open(path_, std::ios::binary | std::ios::app);
}

// An empty block is the end. If it cannot be written, whoever plays the recording is told so.
Recorder::~Recorder() {
    file_ << end_;
}

std::vector<RecordedFile> Recorder::newly_supplied_files(const Content& content) {
    std::vector<RecordedFile> files;
    if (std::exchange(readings_seen_, content.files.reading_count()) == content.files.reading_count()) {
        return files;
    }
    for (const auto& [path, reading] : content.files.readings()) {
        const auto held = mark_.supplied_files->find(path);
        if (reading.is_supplied && reading.bytes &&
            (held == mark_.supplied_files->end() || held->second != reading.checksum)) {
            mark_.supplied_files.edit()[path] = reading.checksum;
            files.push_back(recorded(content, path, &reading));
        }
    }
    return files;
}

void Recorder::add(RecordedFile file) {
    Archive archive;
    archive.pass(Entry::File);
    archive(file);
    mark_.entries += archive.written();
}

void Recorder::add(const Content& content, Input& input) {
    for (RecordedFile& file : newly_supplied_files(content)) {
        add(std::move(file));
    }
    Archive archive;
    transfer_input(archive, input);
    mark_.entries += archive.written();
}

// The disk will have each file as it was last, so the recording holds every edition of one that changes.
void Recorder::add_reload(const Content& content, const Readings& before) {
    Readings both = content.files.readings();
    both.insert(before.begin(), before.end());
    for (const auto& [path, either] : both) {
        const Reading* then = reading_of(path, before);
        const Reading* now = reading_of(path, content.files.readings());
        if (then == nullptr ? now == nullptr : now != nullptr && now->checksum == then->checksum) {
            continue;
        }
        mark_.earlier_files.push_back(recorded(content, path, then));
        if (now != nullptr || !content.files.storage().has(path)) {
            add(recorded(content, path, now));
            mark_.supplied_files.edit()[path] = now == nullptr ? 0 : now->checksum;
        }
    }
    readings_seen_.reset();
    mark_.entries += static_cast<char>(Entry::Reload);
}

void Recorder::end_tick(const World& world) {
    const uint32_t tick = world.state.scene.now.tick;
    ++last_block_;
    RecordedTick head{last_block_ - std::exchange(mark_.block, last_block_),
                      std::exchange(mark_.earlier_files, {}), world.state.scene.events.hash(),
                      tick % ticks_between_world_hashes == 0 ? std::optional(world.hash()) : std::nullopt};
    Archive archive;
    archive(head);
    std::string block;
    append_block(block, archive.written() + std::exchange(mark_.entries, {}));
    if (!file_.write(block.data(), static_cast<std::streamsize>(block.size())).flush()) {
        throw std::runtime_error(
            fmt::format(R"(cannot write "{}", so the recording ends before tick {})", to_utf8(path_), tick));
    }
}

bool Recorder::go_back_to(const Mark& mark) {
    if (mark.recording != mark_.recording) {
        return false;
    }
    mark_ = mark;
    readings_seen_.reset();
    return true;
}

} // namespace ebertan::core
