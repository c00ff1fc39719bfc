#include "live/session.hpp"

#include "live/frame.hpp"
#include "live/project.hpp"
#include "live/world_thread.hpp"
#include "utf8_path.hpp"

namespace ebertan::studio {
namespace {

using Owned = WorldThread::Owned;

template <class Question>
auto ask(WorldThread& thread, const Question& question) {
    std::invoke_result_t<Question, Owned&> answer{};
    thread.call([&](Owned& owned) { answer = question(owned); });
    return answer;
}

World& world_in(Owned& owned) {
    return owned.playback->timeline().world();
}

} // namespace

Session::Session(SessionSettings settings) : thread_(std::make_unique<WorldThread>()) {
    thread_->call([&](Owned& owned) { owned.playback = std::make_unique<Playback>(std::move(settings)); });
}

Session::~Session() = default;

std::filesystem::path Session::scenario() {
    return ask(*thread_, [](Owned& owned) { return cli::utf8_path(world_in(owned).info().scenario); });
}

std::string Session::project() {
    return ask(*thread_, [](Owned& owned) {
        if (owned.project_edition != owned.playback->edition()) {
            owned.project = project_json(world_in(owned));
            owned.project_edition = owned.playback->edition();
        }
        return owned.project;
    });
}

std::string Session::scene() {
    return ask(*thread_, [](Owned& owned) { return scene_json(*owned.playback, owned.versions); });
}

std::string Session::ground() {
    return ask(*thread_, [](Owned& owned) { return ground_bytes(world_in(owned)); });
}

std::string Session::frame(uint64_t after, ebt_npc npc) {
    thread_->wait_for_change(after, std::chrono::seconds(1));
    return ask(*thread_, [&](Owned& owned) { return frame_bytes(*owned.playback, owned.versions, npc); });
}

void Session::control(std::string_view json) {
    const Control control = read_control(json);
    const uint64_t seeks = ask(*thread_, [&](Owned& owned) {
        owned.playback->control(control);
        return owned.playback->seeks_begun();
    });
    if (std::holds_alternative<controls::Seek>(control)) {
        thread_->wait_for_seeks(seeks);
    }
}

void Session::open(const std::string& path) {
    thread_->call([&](Owned& owned) { owned.playback->open(path); });
}

Reloaded Session::reload(const std::filesystem::path& file) {
    return ask(*thread_, [&](Owned& owned) { return owned.playback->reload(file); });
}

uint64_t Session::hash() {
    return ask(*thread_, [](Owned& owned) { return world_in(owned).hash(); });
}

} // namespace ebertan::studio
