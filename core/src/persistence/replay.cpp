#include "persistence/replay.hpp"

#include "persistence/format_1.hpp"
#include "persistence/reload.hpp"
#include "simulation/inputs.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace ebertan::core {
namespace {

std::vector<std::string> differences(const RecordingStart& recorded, const Fingerprints& present,
                                     const std::set<std::string>& held) {
    std::vector<std::string> found;
    if (recorded.simulation != simulation_version) {
        found.push_back(
            fmt::format("the simulation (version {}, then {})", simulation_version, recorded.simulation));
    }
    for (const auto& [name, fingerprint] : recorded.fingerprints) {
        const auto now = present.find(name);
        if (!held.contains(name) && (now == present.end() || now->second != fingerprint)) {
            found.push_back(now == present.end() ? name + " (missing)" : name);
        }
    }
    for (const auto& [name, fingerprint] : present) {
        if (!held.contains(name) && !recorded.fingerprints.contains(name)) {
            found.push_back(name + " (new)");
        }
    }
    return found;
}

} // namespace

Replay::Replay(std::string name, std::string_view bytes, const Environment& environment)
    : name_(std::move(name)), environment_(environment) {
    environment_.storage = environment.storage.for_replay();
    const uint32_t format = recording_signature.check(bytes);
    const std::optional<std::string_view> first = take_block(bytes);
    if (!first) {
        throw Unreadable("it is truncated before its first tick");
    }
    const std::string start = format == 1 ? format_1::migrate_start(*first) : std::string(*first);
    Archive archive(start);
    archive(start_);
    read_ticks(bytes, format);
}

// Keeps those that lead to the last, and so leaves out what a restore undid.
void Replay::read_ticks(std::string_view unread, uint32_t format) {
    std::vector<std::string_view> blocks;
    // A machine that loses power may leave zeros where the last ticks were to go.
    while (is_cut_short_ && unread.find_first_not_of('\0') != std::string_view::npos) {
        const std::optional<std::string_view> block = take_block(unread);
        if (!block) {
            break;
        }
        if (block->empty()) {
            is_cut_short_ = false;
            require_end(unread);
        } else if (Archive archive(*block);
                   format > 1 && archive.pass(first_edition_tag) == first_edition_tag) {
            archive(first_editions_.emplace_back());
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

// A shipped name means this installation's. Any other is sought from the recording, and then as it was named.
std::string Replay::recorded_scenario() const {
    const std::filesystem::path named = path_from_utf8(start_.scenario);
    std::error_code unknown;
    const std::filesystem::path recording = std::filesystem::absolute(path_from_utf8(name_), unknown);
    const std::filesystem::path file =
        weakly_canonical(recording.parent_path() / path_from_utf8(start_.scenario_file), unknown);
    const bool is_path = named.has_extension() || named.has_parent_path();
    return is_path && !environment_.storage.is_supplied(named) && environment_.storage.has(file)
               ? to_utf8(file)
               : start_.scenario;
}

void Replay::lay(const RecordedFile& file) {
    const std::filesystem::path path = path_from_utf8(file.path);
    const std::filesystem::path& root = file.is_installed ? environment_.config : scenario_folder_;
    for (const std::filesystem::path& place : {path, root / path_from_utf8(file.path_from_root)}) {
        if (file.is_folder) {
            environment_.storage.lay_folder(place);
        } else {
            environment_.storage.lay_over(place, file.bytes, file.is_supplied);
        }
    }
    held_.insert(to_name(path.filename()));
}

void Replay::begin_after(uint32_t tick, std::string& scenario, Recipe& recipe) {
    if (tick < start_.tick || tick - start_.tick > ticks_.size()) {
        throw Unreadable(fmt::format("the save is of tick {}, and it runs from tick {} to {}", tick,
                                     start_.tick, start_.tick + ticks_.size()));
    }
    for (const RecordedFile& file : start_.files) {
        environment_.storage.lay_over(path_from_utf8(file.path), file.bytes, file.is_supplied);
    }
    if (scenario.empty()) {
        scenario = recorded_scenario();
        recipe.file = scenario.empty() ? "" : find_scenario(environment_, scenario);
    }
    if (!recipe.ground && start_.ground) {
        recipe.ground = std::make_shared<GivenGround>(std::move(*start_.ground));
        start_.ground.reset();
    }
    game_ = recipe.game;
    recipe.has_first_rules = start_.simulation == 1;
    add_understudies(start_.libraries, game_, environment_.catalog);
    scenario_folder_ = recipe.file.parent_path();

    for (const RecordedFile& file : std::exchange(first_editions_, {})) {
        lay(file);
    }
    for (const RecordedFile& file : start_.files) {
        lay(file);
    }
    for (size_t passed = 0; passed < tick - start_.tick; ++passed) {
        go_through(passed, nullptr);
    }
    game_->answers.lay_out({});
    go_back_to(tick - start_.tick);
}

void Replay::go_back_to(size_t ticks_played) {
    played_ = ticks_played;
    last_wholly_equal_ = start_.tick + static_cast<uint32_t>(ticks_played);
}

void Replay::go_through(size_t tick, std::unique_ptr<World>* world) {
    Archive archive(ticks_[tick]);
    archive(playing_);
    for (Input input; !archive.unread().empty();) {
        const auto entry = static_cast<Entry>(archive.unread().front());
        if (entry == Entry::Answers) {
            archive.pass(entry);
            game_->answers.lay_out(archive.pass(Answers::Given()));
            continue;
        }
        if (entry == Entry::File) {
            archive.pass(entry);
            lay(archive.pass(RecordedFile()));
        } else if (entry == Entry::Reload) {
            archive.pass(entry);
            if (world != nullptr) {
                Content content(environment_, (*world)->content.recipe, (*world)->content.catalog);
                reload(*world, std::move(content));
            }
        } else {
            transfer_input(archive, input);
            if (world != nullptr) {
                apply_input(**world, input);
            }
        }
        game_->answers.lay_out({});
    }
}

void Replay::begin_tick(std::unique_ptr<World>& world) {
    try {
        go_through(played_, &world);
    } catch (const std::runtime_error& refusal) {
        diverge(*world, world->state.scene.now.tick + 1,
                fmt::format("an input was refused: {}", refusal.what()));
    }
}

void Replay::end_tick(const World& world) {
    const uint32_t tick = world.state.scene.now.tick;
    if (world.state.scene.events.hash() != playing_.events_hash) {
        diverge(world, tick, "other things happened");
    }
    if (playing_.world_hash && world.hash() != *playing_.world_hash) {
        diverge(world, tick,
                fmt::format("the same things happened, but since tick {} a variable, a heading or a task has "
                            "come to differ",
                            last_wholly_equal_));
    }
    last_wholly_equal_ = playing_.world_hash ? tick : last_wholly_equal_;
    ++played_;
}

void Replay::diverge(const World& world, uint32_t tick, const std::string& how) {
    played_ = ticks_.size();
    const std::vector<std::string> changed = differences(start_, world.content.fingerprints(), held_);
    const std::string cause = changed.empty() ? "Every plugin and file is as recorded, so a library was "
                                                "reloaded meanwhile, or a behaviour is not repeatable"
                                              : fmt::format("Not as recorded: {}", fmt::join(changed, ", "));
    throw InputError({name_}, fmt::format("tick {} differs from the recording: {}. {}", tick, how, cause));
}

} // namespace ebertan::core
