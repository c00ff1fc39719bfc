#include "persistence/replay.hpp"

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

Replay::Replay(std::string name, Reel reel, const Environment& environment)
    : name_(std::move(name)), reel_(std::move(reel)), environment_(environment) {
    environment_.storage = environment.storage.for_replay(reel_.history() != nullptr);
}

uint32_t Replay::ticks_left() const {
    return has_diverged_ ? 0 : static_cast<uint32_t>(std::max(reel_.tick_count(), played_) - played_);
}

// A shipped name means this installation's. Any other is sought from the recording, and then as it was named.
std::string Replay::recorded_scenario() const {
    const std::filesystem::path named = path_from_utf8(reel_.start.scenario);
    std::error_code unknown;
    const std::filesystem::path recording = std::filesystem::absolute(path_from_utf8(name_), unknown);
    const std::filesystem::path file =
        weakly_canonical(recording.parent_path() / path_from_utf8(reel_.start.scenario_file), unknown);
    const bool is_path = named.has_extension() || named.has_parent_path();
    return is_path && !environment_.storage.is_supplied(named) && environment_.storage.has(file)
               ? to_utf8(file)
               : reel_.start.scenario;
}

void Replay::lay(const RecordedFile& file) {
    const std::filesystem::path path = path_from_utf8(file.path);
    const std::filesystem::path& root = file.is_installed ? environment_.config : scenario_folder_;
    // A history's files are where they were.
    const std::filesystem::path moved =
        reel_.history() != nullptr ? path : root / path_from_utf8(file.path_from_root);
    for (const std::filesystem::path& place : std::set{path, moved}) {
        if (file.is_folder) {
            environment_.storage.lay_folder(place);
        } else {
            environment_.storage.lay_over(place, file.bytes, file.is_supplied);
        }
    }
    held_.insert(to_name(path.filename()));
}

void Replay::begin_after(uint32_t tick, std::string& scenario, Recipe& recipe) {
    if (tick < reel_.start.tick || tick - reel_.start.tick > reel_.tick_count()) {
        throw Unreadable(fmt::format("the save is of tick {}, but the recording runs from tick {} to {}", tick,
                                     reel_.start.tick, reel_.start.tick + reel_.tick_count()));
    }
    for (const RecordedFile& file : reel_.start.files) {
        environment_.storage.lay_over(path_from_utf8(file.path), file.bytes, file.is_supplied);
    }
    if (reel_.scenario_file) {
        scenario = reel_.start.scenario;
        recipe.file = *reel_.scenario_file;
    } else if (scenario.empty()) {
        scenario = recorded_scenario();
        recipe.file = scenario.empty() ? "" : find_scenario(environment_, scenario);
    }
    if (!recipe.ground) {
        recipe.ground = reel_.ground;
    }
    reel_.ground.reset();
    game_ = recipe.game;
    recipe.has_first_rules = reel_.start.simulation == 1;
    environment_.catalog.drop(Origin::Understudy);
    add_understudies(reel_.start.libraries, game_, environment_.catalog);
    scenario_folder_ = recipe.file.parent_path();

    for (const RecordedFile& file : std::exchange(reel_.first_editions, {})) {
        lay(file);
    }
    for (const RecordedFile& file : reel_.start.files) {
        lay(file);
    }
    for (size_t passed = 0; passed < tick - reel_.start.tick; ++passed) {
        go_through(passed, nullptr);
    }
    game_->answers.lay_out({});
    go_back_to(tick - reel_.start.tick);
}

void Replay::go_back_to(size_t ticks_played) {
    played_ = ticks_played;
    has_diverged_ = false;
    last_wholly_equal_ = reel_.start.tick + static_cast<uint32_t>(ticks_played);
}

void Replay::go_through(size_t tick, std::unique_ptr<World>* world) {
    block_ = reel_.block(tick);
    Archive archive(block_);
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
        diverge(
            world, tick,
            fmt::format(
                "the events are the same, but a variable, a heading or a task began to differ after tick {}",
                last_wholly_equal_));
    }
    last_wholly_equal_ = playing_.world_hash ? tick : last_wholly_equal_;
    ++played_;
}

void Replay::diverge(const World& world, uint32_t tick, const std::string& how) {
    has_diverged_ = true;
    const std::vector<std::string> changed = differences(reel_.start, world.content.fingerprints(), held_);
    const std::string cause = changed.empty() ? "Every plugin and file is as recorded, so a library was "
                                                "reloaded meanwhile, or a behaviour is not repeatable"
                                              : fmt::format("Not as recorded: {}", fmt::join(changed, ", "));
    throw InputError({name_}, fmt::format("tick {} differs from the recording: {}. {}", tick, how, cause));
}

} // namespace ebertan::core
