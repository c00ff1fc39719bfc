#include "persistence/recording_file.hpp"

#include "persistence/save.hpp"
#include "whole_file.hpp"

#include <fmt/format.h>

namespace ebertan::core {
namespace {

std::string path_from_beside(const std::filesystem::path& recording, const std::filesystem::path& scenario) {
    if (scenario.empty()) {
        return "";
    }
    const std::filesystem::path folder = std::filesystem::absolute(recording).parent_path();
    const std::u8string path = proximate(std::filesystem::absolute(scenario), folder).generic_u8string();
    return {path.begin(), path.end()};
}

} // namespace

RecordingFile::RecordingFile(std::filesystem::path path, World& world, std::string scenario)
    : Recorder(world.content.files, Holds::WhatTheDiskLacks), path_(std::move(path)) {
    const Content& content = world.content;
    RecordingStart start{.scenario = std::move(scenario),
                         .scenario_file = path_from_beside(path_, content.recipe.file),
                         .fingerprints = content.fingerprints(),
                         .save = save_world(world),
                         .tick = world.state.scene.now.tick,
                         .ground = content.recipe.ground ? std::optional(*content.recipe.ground) : std::nullopt,
                         .files = {},
                         .libraries = outlines_of_the_game(content.catalog)};
    for (const auto& [file, reading] : content.files.readings()) {
        if (reading.is_supplied && reading.bytes) {
            start.files.push_back(recorded_file(content.files, file, reading));
        }
    }
    Archive archive;
    archive(start);
    std::string bytes = recording_signature.written();
    append_block(bytes, archive.written());
    write_whole_file(path_, bytes, WholeFile::Appears::OnlyWhole);
    append_block(end_, "");
    file_.open(path_, std::ios::binary | std::ios::app);
    if (content.catalog.rules().reloadable) {
        hold_what_is_edited(content);
    }
}

// An empty block is the end. If it cannot be written, whoever plays the recording is told so.
RecordingFile::~RecordingFile() {
    file_ << end_;
}

// If this cannot be written, the next tick says so.
void RecordingFile::write_first_edition(RecordedFile file) {
    Archive archive;
    archive.pass(first_edition_tag);
    archive(file);
    std::string block;
    append_block(block, archive.written());
    file_ << block << std::flush;
}

void RecordingFile::write_tick(World& world, std::string block) {
    std::string framed;
    append_block(framed, block);
    if (!file_.write(framed.data(), static_cast<std::streamsize>(framed.size())).flush()) {
        throw std::runtime_error(fmt::format(R"(cannot write "{}", so the recording ends before tick {})",
                                             to_utf8(path_), world.state.scene.now.tick));
    }
}

} // namespace ebertan::core
