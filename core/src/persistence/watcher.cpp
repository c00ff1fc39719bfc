#include "persistence/watcher.hpp"

#include "foundation/archive.hpp"
#include "persistence/reload.hpp"

namespace ebertan::core {
namespace {

void tell_of_reload(World& world, const Log& log, const std::string& file, const std::string& failure) {
    EventLog& events = world.state.scene.events;
    events.add(
        EBT_EVENT_RELOAD, no_body,
        {.name = events.keep(file), .text = events.keep(failure), .value = failure.empty() ? 1.0F : 0.0F});
    if (failure.empty()) {
        log.write(EBT_LOG_INFO, file + ": reloaded");
    } else {
        log.write(EBT_LOG_WARNING, file + ": not reloaded: " + failure);
    }
}

} // namespace

// Against the stamps that they had when they were read, so that no change in between is missed.
Watcher::Stamps Watcher::changes(const Content& content) const {
    Readings seen = tried_;
    seen.insert(content.files.readings().begin(), content.files.readings().end());
    for (const auto& library : content.catalog.libraries()) {
        if (!library->path.empty()) {
            seen.try_emplace(path_from_utf8(library->path), Reading{library->stamp});
        }
    }
    for (const std::filesystem::path& file : content.catalog.files()) {
        seen.try_emplace(file.lexically_normal());
    }
    Survey survey(content.files.storage());
    Stamps changed;
    for (const auto& [path, reading] : seen) {
        if (const Stamp now = survey.stamp(path, reading.is_missing); now != reading.stamp) {
            changed.emplace(path, now);
        }
    }
    for (const std::filesystem::path& mod : content.catalog.mods(content.files.storage())) {
        if (!content.files.has_root(mod) && !tried_.contains(mod)) {
            changed.emplace(mod, survey.stamp(mod, false));
        }
    }
    return changed;
}

bool Watcher::sees_news(const Content& content) {
    Stamps changed = changes(content);
    if (changed == settling_) {
        return false;
    }
    settling_ = std::move(changed);
    settling_since_ = std::chrono::steady_clock::now();
    return true;
}

bool Watcher::apply_changes(std::unique_ptr<World>& world, Environment& environment,
                            std::chrono::duration<float> settle) {
    if (settling_.empty() || std::chrono::steady_clock::now() - settling_since_ < settle) {
        return false;
    }
    const Stamps changed = std::exchange(settling_, {});
    Environment now = environment;
    now.storage = world->content.files.storage();
    now.catalog = environment.catalog.rescan(world->content.catalog);
    Content content(now, world->content.recipe);
    const auto refused = content.catalog.end_rescan();
    const Files files = content.files;
    std::string failure;
    try {
        reload(world, std::move(content));
    } catch (const InputError& error) {
        failure = error.what();
    } catch (const Unreadable& misfit) {
        failure = std::string("the changes cannot be applied to the running world: ") + misfit.what();
    }
    for (const auto& [path, stamp] : changed) {
        held_up_.insert(to_utf8(path));
    }
    refusal_ = failure;
    if (!failure.empty()) {
        for (const auto& [path, stamp] : changed) {
            tried_[path] = {.stamp = stamp, .is_missing = !files.storage().has(path)};
            tell_of_reload(*world, environment.log, to_utf8(path), failure);
        }
        tried_.insert(files.readings().begin(), files.readings().end());
        return false;
    }
    tried_.clear();
    environment.catalog = environment.catalog.rescan(world->content.catalog);
    environment.catalog.end_rescan();
    for (const auto& [file, refusal] : refused) {
        held_up_.erase(file);
        tell_of_reload(*world, environment.log, file, refusal);
    }
    for (const std::string& file : std::exchange(held_up_, {})) {
        tell_of_reload(*world, environment.log, file, "");
    }
    return true;
}

} // namespace ebertan::core
