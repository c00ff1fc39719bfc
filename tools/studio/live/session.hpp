// The studio's running world. page/src/protocol/ describes what goes in and comes out.
#pragma once

#include "live/present.hpp"

#include <chrono>
#include <filesystem>
#include <functional>
#include <optional>

namespace ebertan::studio {

struct SessionSettings {
    // Called on the session's thread, for each world that is opened.
    std::function<World()> make_world;

    // A scenario's file or shipped name, or a recording's file.
    std::string path = {};

    // These two hold for that scenario alone.
    uint32_t npc_count = 0;
    std::optional<uint64_t> seed = std::nullopt;

    size_t history_bytes = size_t{256} << 20U;

    // Whether edits on the disk are taken up by themselves, and not only with a save.
    bool watches_files = false;
};

struct FileWatch {
    static constexpr std::chrono::milliseconds interval{250};
    static constexpr float settle_seconds = 0.2F;
};

class Game;

// What the page is shown: a world of the studio's own, paused at first, or a game's. Any thread may call it,
// but for a game's own. A call that is refused throws a std::exception with a message for the user, and changes
// nothing.
class Session {
public:
    explicit Session(SessionSettings settings);
    // The game must outlive it.
    explicit Session(Game& game);
    ~Session();
    Session(const Session&) = delete;
    Session& operator=(const Session&) = delete;

    // Why the scenario does not load; or else empty.
    [[nodiscard]] std::string failure();

    // The scenario's file; for a recording, that of the scenario which it plays.
    [[nodiscard]] std::filesystem::path scenario();

    // JSON: the title, functions, variables and actions of a `Project`.
    [[nodiscard]] std::string project();

    // JSON: the `Scene` of a recent frame; or else the present one.
    [[nodiscard]] std::string scene(uint32_t version = 0);

    [[nodiscard]] std::string ground();

    // Waits up to a second for a serial other than `after`. An `npc` that is not there has no detail.
    [[nodiscard]] std::string frame(uint64_t after, ebt_npc npc);

    // Takes a `Control` as JSON, but for "open". A seek returns once it has arrived, or has been overtaken.
    void control(std::string_view json);

    // As the settings' `path`. It is the caller's to confine.
    void open(const std::string& path);

    // For a file that has been saved. All that has changed is taken up.
    Reloaded reload(const std::filesystem::path& file);

    [[nodiscard]] uint64_t hash();

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

} // namespace ebertan::studio
