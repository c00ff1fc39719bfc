#include "api/handle.hpp"

#include <algorithm>

using namespace ebertan::core;

void ebertan::core::begin_history(ebt_world& world, History::Stage stage) {
    world.historian.reset();
    if (!world.keeps_history()) {
        return;
    }
    if (!world.loaded) {
        world.history.kept->clear(setting_of(world.environment));
        return;
    }
    world.loaded->content.files.keep_bytes();
    world.historian =
        std::make_unique<Historian>(world.history.kept, world.history.options.seconds_between_saves,
                                    *world.loaded, world.environment, world.scenario, stage);
}

namespace {

ebt_history_options with_defaults(ebt_history_options options) {
    constexpr float usual_seconds = 10;
    constexpr float most_seconds = 3600;
    constexpr uint64_t usual_bytes = uint64_t{256} << 20U;
    const float seconds = within(options.seconds_between_saves, 0, most_seconds, "seconds_between_saves");
    options.seconds_between_saves = seconds == 0 ? usual_seconds : seconds;
    options.most_bytes = options.most_bytes == 0 ? usual_bytes : options.most_bytes;
    return options;
}

// The world stops playing the history, and its files are again those that are there now.
History::Stage leave_the_past(ebt_world& world, const History& history) {
    const Content& content = loaded(&world).content;
    if (!world.replay || world.replay->reel().history() != &history) {
        throw Misuse("the world is not playing this history", EBT_WRONG_PHASE);
    }
    if (std::ranges::count(content.catalog.libraries(), Origin::Understudy, &Library::origin) > 0) {
        throw Misuse(
            "the world cannot continue by itself, because it lacks a library that the game has registered",
            EBT_WRONG_PHASE);
    }
    const History::Stage stage =
        history.stage_at(world.loaded->state.scene.now.tick, world.replay->reel().reached());
    content.files.storage().lift_recording();
    content.recipe.game->answers.lay_out({});
    world.replay.reset();
    return stage;
}

} // namespace

ebt_status ebt_world_keep_history(ebt_world* world, const ebt_history_options* options, ebt_history** history) {
    return at_boundary(__func__, [&] {
        const ebt_history_options given = with_defaults(options_from(options, "options"));
        if (idle(world).loaded) {
            loaded(world);
        }
        if (world->keeps_history()) {
            throw Misuse("the world already keeps a history", EBT_WRONG_PHASE);
        }
        auto made =
            required(history, "history") != nullptr
                ? nullptr
                : std::make_unique<ebt_history>(ebt_history{std::make_shared<History>(given.most_bytes)});
        const std::shared_ptr<History> kept = made ? made->kept : (*history)->kept;
        const History::Stage stage = made ? History::Stage() : leave_the_past(*world, *kept);
        const Busy busy(*world);
        world->environment.catalog.allow_reloads();
        world->history = {kept, kept->change_keeper(), given};
        try {
            begin_history(*world, stage);
        } catch (...) {
            world->history = {};
            throw;
        }
        *history = made ? made.release() : *history;
    });
}

ebt_status ebt_world_spare_history(ebt_world* world, uint32_t on) {
    return at_boundary(__func__, [&] {
        if (!idle(world).keeps_history()) {
            throw Misuse("the world keeps no history", EBT_WRONG_PHASE);
        }
        world->history.is_sparing = on != 0;
        if (on == 0 && world->loaded && !world->historian) {
            loaded(world);
            const Busy busy(*world);
            begin_history(*world);
        }
    });
}

ebt_status ebt_history_describe(const ebt_history* history, uint32_t tick, ebt_history_info* info) {
    return at_boundary(__func__,
                       [&] { answer(required(history, "history").kept->describe(tick), info, "info"); });
}

void ebt_history_destroy(ebt_history* history) {
    if (history != nullptr) {
        history->kept->change_keeper();
    }
    delete history;
}
