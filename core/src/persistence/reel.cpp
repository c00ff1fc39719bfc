#include "persistence/reel.hpp"

#include "persistence/format_1.hpp"

#include <algorithm>

namespace ebertan::core {

Reel::Reel(std::string_view recording) : is_cut_short(true) {
    const uint32_t format = recording_signature.check(recording);
    const std::optional<std::string_view> first = take_block(recording);
    if (!first) {
        throw Unreadable("it is truncated before its first tick");
    }
    const std::string bytes = format == 1 ? format_1::migrate_start(*first) : std::string(*first);
    Archive archive(bytes);
    archive(start);
    if (std::optional<GivenGround> given = std::exchange(start.ground, std::nullopt)) {
        ground = std::make_shared<GivenGround>(*std::move(given));
    }
    read_ticks(recording, format);
}

Reel::Reel(std::shared_ptr<const History> history, uint32_t tick) : history_(std::move(history)) {
    History::Start found = history_->start_for(tick);
    const History::Setting& setting = *found.checkpoint->setting;
    start = {.scenario = setting.scenario,
             .fingerprints = setting.fingerprints,
             .save = found.checkpoint->save,
             .tick = found.stage.tick,
             .libraries = setting.libraries};
    for (const auto& [path, reading] : setting.files) {
        if (reading.bytes || reading.is_missing || reading.is_folder) {
            start.files.push_back({to_utf8(path), "", false, reading.is_supplied, reading.is_folder,
                                   reading.bytes ? std::optional(*reading.bytes) : std::nullopt});
        }
    }
    first_editions = std::move(found.first_editions);
    scenario_file = setting.file;
    ground = setting.ground;
    reached_ = found.stage;
}

// Keeps those that lead to the last, and so leaves out what a restore undid.
void Reel::read_ticks(std::string_view unread, uint32_t format) {
    std::vector<std::string_view> blocks;
    // A machine that loses power may leave zeros where the last ticks were to go.
    while (is_cut_short && unread.find_first_not_of('\0') != std::string_view::npos) {
        const std::optional<std::string_view> block = take_block(unread);
        if (!block) {
            break;
        }
        if (block->empty()) {
            is_cut_short = false;
            require_end(unread);
        } else if (Archive archive(*block);
                   format > 1 && archive.pass(first_edition_tag) == first_edition_tag) {
            archive(first_editions.emplace_back());
        } else {
            blocks.push_back(*block);
        }
    }
    for (size_t block = blocks.size(); block > 0;) {
        const std::string& tick = ticks_.emplace_back(format == 1 ? format_1::migrate_tick(blocks[block - 1])
                                                                  : std::string(blocks[block - 1]));
        const auto back = Archive(tick).pass<uint32_t>(0);
        require_sense(back > 0 && back <= block);
        block -= back;
    }
    std::ranges::reverse(ticks_);
}

size_t Reel::tick_count() const {
    return history_ ? history_->end_after(reached_).value_or(start.tick) - start.tick : ticks_.size();
}

std::string Reel::block(size_t index) {
    return history_ ? history_->block_of(start.tick + static_cast<uint32_t>(index) + 1, reached_)
                    : ticks_[index];
}

} // namespace ebertan::core
