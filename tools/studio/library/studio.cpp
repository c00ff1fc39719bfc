#include <ebertan/studio.h>

#include "live/game.hpp"
#include "server/api.hpp"
#include "server/disk.hpp"
#include "server/listener.hpp"
#include "server/page.hpp"
#include "utf8_path.hpp"

#include <algorithm>
#include <cmath>

#include <boost/dll/runtime_symbol_info.hpp>

namespace ebertan::studio {
namespace {

namespace fs = std::filesystem;

// Beside the library in a game's bundle, or else where it is installed.
fs::path page_folder() {
    const fs::path own = fs::absolute(boost::dll::this_line_location()).parent_path();
    const fs::path bundled = own / "ebertan" / "studio";
    return is_directory(bundled) ? bundled : (own / EBERTAN_PAGE_FROM_LIBRARY).lexically_normal();
}

template <class Work>
ebt_status reporting(const Work& work) {
    try {
        work();
        return EBT_OK;
    } catch (const Error& error) {
        return ebt_fail(error.status(), error.what());
    } catch (const std::bad_alloc&) {
        return ebt_fail(EBT_OUT_OF_MEMORY, "out of memory");
    } catch (const std::exception& error) {
        return ebt_fail(EBT_FAILED, error.what());
    }
}

class Attachment {
public:
    Attachment(ebt_world* world, uint32_t port)
        : game_(world), session_(game_), installed_(cli::utf8_path(game_.present().world().config_folder())),
          workplace_([this] { return folder(); }, installed_,
                     [this](ebt_world_options options) {
                         options.like = game_.present().history().get();
                         return World(options);
                     }),
          listener_(port), address_(listener_.address()) {
        add_page(listener_.routes(), page_folder());
        add_api(listener_.routes(), session_, workplace_);
        listener_.start();
    }

    // The listener waits for its requests, and those may be waiting for the game.
    ~Attachment() { game_.close(); }

    Attachment(const Attachment&) = delete;
    Attachment& operator=(const Attachment&) = delete;

    void show_level(std::span<const ebt_point> corners) { game_.show_level(corners); }
    void serve() { game_.serve(); }
    [[nodiscard]] const char* address() const { return address_.c_str(); }
    [[nodiscard]] bool is_paused() const { return game_.is_paused(); }

private:
    // That of the level which the game has loaded. One that is installed, or is only supplied, has the current
    // one.
    fs::path folder() {
        const fs::path own = game_.scenario().parent_path();
        return is_directory(own) && !is_within(own, installed_) ? own : fs::current_path();
    }

    Game game_;
    Session session_;
    fs::path installed_;
    Workplace workplace_;
    Listener listener_;
    std::string address_;
};

} // namespace
} // namespace ebertan::studio

using ebertan::studio::Attachment;
using ebertan::studio::reporting;

ebt_status ebt_studio_open(ebt_world* world, uint32_t port, ebt_studio** studio) {
    if (studio != nullptr) {
        *studio = nullptr;
    }
    if (world == nullptr || studio == nullptr) {
        return ebt_fail(EBT_BAD_ARGUMENT, "ebt_studio_open: world or studio is null");
    }
    if (port > UINT16_MAX) {
        return ebt_fail(EBT_BAD_ARGUMENT, "ebt_studio_open: the port must be from 0 to 65535");
    }
    return reporting([&] { *studio = reinterpret_cast<ebt_studio*>(new Attachment(world, port)); });
}

const char* ebt_studio_address(const ebt_studio* studio) {
    return studio == nullptr ? "" : reinterpret_cast<const Attachment*>(studio)->address();
}

ebt_status ebt_studio_serve(ebt_studio* studio) {
    if (studio == nullptr) {
        return ebt_fail(EBT_BAD_ARGUMENT, "ebt_studio_serve: studio is null");
    }
    return reporting([&] { reinterpret_cast<Attachment*>(studio)->serve(); });
}

ebt_status ebt_studio_show_level(ebt_studio* studio, const ebt_point* corners, uint32_t corner_count) {
    constexpr uint32_t most_corners = 3 * 200'000;
    if (studio == nullptr || (corners == nullptr && corner_count > 0)) {
        return ebt_fail(EBT_BAD_ARGUMENT, "ebt_studio_show_level: studio or corners is null");
    }
    if (corner_count % 3 != 0 || corner_count > most_corners) {
        return ebt_fail(EBT_BAD_ARGUMENT,
                        "ebt_studio_show_level: it takes three corners for each of up to 200,000 triangles");
    }
    const std::span given(corners, corner_count);
    if (!std::ranges::all_of(given, [](ebt_point at) { return std::isfinite(at.x + at.y + at.z); })) {
        return ebt_fail(EBT_BAD_ARGUMENT, "ebt_studio_show_level: a corner is not finite");
    }
    return reporting([&] { reinterpret_cast<Attachment*>(studio)->show_level(given); });
}

uint32_t ebt_studio_is_paused(const ebt_studio* studio) {
    return studio != nullptr && reinterpret_cast<const Attachment*>(studio)->is_paused() ? 1 : 0;
}

void ebt_studio_close(ebt_studio* studio) {
    delete reinterpret_cast<Attachment*>(studio);
}
