#include "persistence/historian.hpp"

#include "persistence/save.hpp"

namespace ebertan::core {

std::shared_ptr<History::Setting> setting_of(const Environment& environment) {
    return std::make_shared<History::Setting>(
        History::Setting{environment.catalog, environment.config, outlines_of_the_game(environment.catalog)});
}

Historian::Historian(std::shared_ptr<History> history, float seconds_between_saves, World& world,
                     const Environment& environment, std::string scenario, History::Stage stage)
    : Recorder(world.content.files, Holds::EveryFile), history_(std::move(history)),
      ticks_between_saves_(std::max(world.state.scene.now.ticks_in(seconds_between_saves), 1U)),
      environment_(environment), scenario_(std::move(scenario)), stage_(stage) {
    if (!history_->go_back_to(stage)) {
        history_->clear(setting_of(environment));
        save(world);
    }
}

bool Historian::go_back_to(const Mark& mark, History::Stage stage) {
    if (!Recorder::go_back_to(mark) || !history_->go_back_to(stage)) {
        return false;
    }
    stage_ = stage;
    return true;
}

void Historian::write_tick(World& world, std::string block) {
    // An answer takes about as long to record as an NPC takes to tick. A burst may use up ten seconds'
    // allowance.
    const int64_t allowance = 8 + world.state.scene.roster.count() / 50;
    const auto answers = static_cast<int64_t>(world.content.recipe.game->answers.noted().size());
    burden_ = std::max(burden_, -300 * allowance) + answers - allowance;

    if (!history_->is_empty()) {
        bytes_since_save_ += History::bytes_of_tick(block);
        stage_ = history_->add_tick(std::move(block));
    }
    // Ticks can only be let go up to a save.
    const auto is_overdue = [&] { return bytes_since_save_ > history_->most_bytes() / 2; };
    if (world.state.scene.now.tick % (ticks_between_saves_ * (is_sparing_ ? 3 : 1)) == 0 || is_overdue()) {
        save(world);
    }
    if (is_overdue()) {
        history_->clear(setting_);
        bytes_since_save_ = 0;
    }
}

void Historian::save(World& world) {
    const Content& content = world.content;
    if (identity_ != world.identity || reading_count_ != content.files.reading_count()) {
        content.files.keep_bytes();
        const auto setting = std::make_shared<History::Setting>(
            History::Setting{environment_.catalog, environment_.config, outlines_of_the_game(content.catalog)});
        setting->scenario = scenario_;
        setting->file = content.recipe.file;
        setting->ground = content.recipe.ground;
        setting->fingerprints = content.fingerprints();
        setting->files = content.files.readings();
        setting_ = setting;
        identity_ = world.identity;
        reading_count_ = content.files.reading_count();
    }
    try {
        stage_ = history_->add({world.state.scene.now.tick, save_world(world), setting_});
        bytes_since_save_ = 0;
    } catch (const InputError&) { // NOLINT(bugprone-empty-catch): going back then starts from further away
    }
}

} // namespace ebertan::core
