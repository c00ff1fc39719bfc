#include "live/session.hpp"

#include "live/frame.hpp"
#include "live/project.hpp"
#include "live/world_thread.hpp"
#include "utf8_path.hpp"

namespace ebertan::studio {

struct Session::Parts {
    template <class Question>
    auto ask(const Question& question) {
        std::invoke_result_t<Question, Playback&> answer{};
        thread.call([&](WorldThread::Owned& playback) { answer = question(*playback); });
        return answer;
    }

    // On the thread that has the world which is shown.
    template <class Question>
    auto look(const Question& question) {
        const std::lock_guard one_at_a_time(looking);
        std::invoke_result_t<Question, const View&, const Showing&> answer{};
        const std::optional<Showing> live = ask([&](Playback& playback) -> std::optional<Showing> {
            if (playback.is_live()) {
                return playback.showing();
            }
            answer = question(playback.timeline().view(), playback.showing());
            return std::nullopt;
        });
        if (live) {
            game->call([&] {
                Showing showing = *live;
                showing.last_tick = game->present().tick();
                showing.reload_refusal = game->present().refusal();
                answer = question(game->present().view(), showing);
            });
        }
        return answer;
    }

    // Whether the game is what is shown, now or in its past.
    bool shows_the_game() {
        return game != nullptr &&
               ask([](Playback& playback) { return playback.timeline().source() == Source::Game; });
    }

    [[nodiscard]] Control share_with_the_game(Control control) const;
    void listen_to_the_game();

    Game* game = nullptr;
    std::mutex looking; // for the three below
    Versions versions;
    std::string project;
    uint32_t project_edition = 0;
    WorldThread thread;
};

Session::Session(SessionSettings settings) : parts_(std::make_unique<Parts>()) {
    parts_->thread.call(
        [&](WorldThread::Owned& owned) { owned = std::make_unique<Playback>(std::move(settings)); });
}

Session::Session(Game& game) : parts_(std::make_unique<Parts>()) {
    const ebt_history* history = game.present().history().get();
    const SessionSettings settings{
        .make_world = [history] { return World({.size = sizeof(ebt_world_options), .like = history}); }};
    parts_->game = &game;
    parts_->thread.call([&](WorldThread::Owned& owned) { owned = std::make_unique<Playback>(settings, game); });
    parts_->listen_to_the_game();
}

void Session::Parts::listen_to_the_game() {
    game->listener.changed = [this] {
        thread.post([](WorldThread::Owned& playback) { playback->note_the_game_has_changed(); });
    };
    game->listener.tripped = [this](Notice notice) {
        thread.post(
            [notice = std::move(notice)](WorldThread::Owned& playback) { playback->note_trip(notice); });
    };
}

Session::~Session() = default;

std::string Session::failure() {
    return parts_->ask([](Playback& playback) { return playback.failure(); });
}

std::filesystem::path Session::scenario() {
    if (!failure().empty()) {
        return cli::utf8_path(parts_->ask([](Playback& playback) { return playback.settings().path; }));
    }
    return parts_->look(
        [](const View& view, const Showing&) { return cli::utf8_path(view.world.info().scenario); });
}

std::string Session::project() {
    // The editor is where a scenario that does not load is fixed, and a world with nothing in it has the
    // functions.
    if (!failure().empty()) {
        return parts_->ask([](Playback& playback) {
            World bare = playback.settings().make_world();
            bare.load(ebt_load_options{.size = sizeof(ebt_load_options), .game_moves = 1});
            return project_json(bare);
        });
    }
    return parts_->look([&](const View& view, const Showing& showing) {
        if (parts_->project_edition != showing.edition) {
            parts_->project = project_json(view.world);
            parts_->project_edition = showing.edition;
        }
        return parts_->project;
    });
}

std::string Session::scene(uint32_t version) {
    {
        const std::lock_guard lock(parts_->looking);
        if (std::optional<std::string> kept = parts_->versions.scene_json(version)) {
            return *std::move(kept);
        }
    }
    return parts_->look([&](const View& view, const Showing& showing) {
        parts_->versions.refresh(view.world, showing, view.world.npcs());
        return parts_->versions.latest_scene_json();
    });
}

std::string Session::ground() {
    return parts_->look(
        [](const View& view, const Showing& showing) { return ground_bytes(view.world, showing); });
}

std::string Session::frame(uint64_t after, ebt_npc npc) {
    if (parts_->game != nullptr) {
        parts_->game->note_visit();
    }
    parts_->thread.wait_for_change(after, std::chrono::seconds(1));
    parts_->thread.wait_for_seeks(parts_->ask([](Playback& playback) { return playback.seeks_begun(); }));
    return parts_->look([&](const View& view, const Showing& showing) {
        const std::lock_guard lock(*showing.notes_mutex);
        return frame_bytes(view, showing, parts_->versions, npc, after == 0);
    });
}

// Gives what is left for the playback to do.
Control Session::Parts::share_with_the_game(Control control) const {
    if (const auto* breakpoints = std::get_if<controls::Breakpoints>(&control)) {
        game->call([&] {
            game->tripwires().check(game->present().world(), *breakpoints);
            game->tripwires().set(*breakpoints);
            game->tripwires().settle(game->present().world());
        });
    } else if (const auto* order = std::get_if<Order>(&control)) {
        if (!std::holds_alternative<orders::Assign>(*order)) {
            throw std::runtime_error("the game has its own player, so the studio cannot take over an NPC");
        }
        game->call([&] { game->present().give(*order); });
        game->note_new_edition();
        return controls::Live{};
    }
    return control;
}

void Session::control(std::string_view json) {
    Control control = read_control(json);
    if (parts_->shows_the_game()) {
        control = parts_->share_with_the_game(std::move(control));
    }
    parts_->thread.wait_for_seeks(parts_->ask([&](Playback& playback) {
        const uint64_t before = playback.seeks_begun();
        playback.control(control);
        return playback.seeks_begun() > before ? playback.seeks_begun() : 0;
    }));
}

void Session::open(const std::string& path) {
    parts_->thread.call([&](WorldThread::Owned& playback) { playback->open(path); });
    if (Game* game = parts_->game) {
        game->call([&] { game->tripwires().set({}); });
    }
}

Reloaded Session::reload(const std::filesystem::path& file) {
    Game* game = parts_->game;
    if (game == nullptr) {
        return parts_->ask([&](Playback& playback) { return playback.reload(file); });
    }
    Reloaded reloaded;
    game->call([&] { reloaded = game->present().reload(file); });
    game->note_new_edition();
    game->listener.changed();
    return reloaded;
}

uint64_t Session::hash() {
    return parts_->look([](const View& view, const Showing&) { return view.world.hash(); });
}

} // namespace ebertan::studio
