#include "persistence/reload.hpp"

#include "persistence/save.hpp"

namespace ebertan::core {
namespace {

void tell_of_reload(World& world, const Log& log, const std::string& file, const std::string& failure) {
    EventLog& events = world.systems().scene.events;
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

// With the stamps that they had when they were read, so that no change in between is missed.
void Reloader::watch(const Files& files, const Catalog& catalog) {
    for (const auto& [path, reading] : files.readings()) {
        seen_.try_emplace(path, reading.stamp);
    }
    for (const auto& library : catalog.libraries()) {
        if (!library->path.empty()) {
            seen_.try_emplace(path_from_utf8(library->path), library->stamp);
        }
    }
}

Reloader::Stamps Reloader::changes(const World& world) {
    watch(world.files(), world.catalog()); // an NPC that the game has added may have brought files
    for (const std::filesystem::path& library : world.catalog().files()) {
        seen_.try_emplace(library.lexically_normal());
    }
    Stamps changed;
    for (const auto& [path, stamp] : seen_) {
        if (const Stamp now = world.files().storage().stamp(path); now != stamp) {
            changed.emplace(path, now);
        }
    }
    return changed;
}

bool Reloader::look(std::unique_ptr<World>& world, Environment& environment, const Recipe& recipe,
                    std::chrono::duration<float> settle) {
    const auto now = std::chrono::steady_clock::now();
    if (Stamps changed = changes(*world); changed != settling_) {
        settling_ = std::move(changed);
        settling_since_ = now;
    }
    if (settling_.empty() || now - settling_since_ < settle) {
        return false;
    }
    for (const auto& [path, stamp] : settling_) {
        seen_[path] = stamp;
    }
    return reload(world, environment, recipe, std::exchange(settling_, {}));
}

bool Reloader::reload(std::unique_ptr<World>& world, Environment& environment, const Recipe& recipe,
                      const Stamps& changed) {
    Surroundings surroundings =
        surroundings_for(environment, environment.catalog.rescan(world->catalog()), recipe);
    const auto refused = surroundings.catalog.end_rescan();
    const Files files = surroundings.files;
    std::unique_ptr<World> fresh;
    std::string failure;
    try {
        const std::string bytes = save_world(*world, recipe);
        Recipe again = recipe;
        Save save(bytes);
        save.read(again, {});
        fresh = save.open(again, std::move(surroundings), {});
    } catch (const InputError& error) {
        failure = error.what();
    } catch (const Unreadable& misfit) {
        failure = std::string("the running world cannot go on: ") + misfit.what();
    }
    watch(files, world->catalog());

    for (const auto& [path, stamp] : changed) {
        held_up_.insert(to_utf8(path));
    }
    if (!fresh) {
        for (const auto& [path, stamp] : changed) {
            tell_of_reload(*world, environment.log, to_utf8(path), failure);
        }
        return false;
    }
    fresh->minds().times_states = world->minds().times_states;
    if (fingerprints_of(*fresh) != fingerprints_of(*world)) {
        fresh->forgive();
    }
    world = std::move(fresh);
    environment.catalog = environment.catalog.rescan(world->catalog());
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
