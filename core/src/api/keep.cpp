// Saving, recording and reloading.
#include "api/handle.hpp"
#include "persistence/save.hpp"
#include "whole_file.hpp"

using namespace ebertan::core;

ebt_status ebt_world_save(ebt_world* world, const void** bytes, size_t* count) {
    return at_boundary(__func__, [&] {
        World& scenario = loaded(world);
        const Busy busy(*world);
        required(bytes, "bytes");
        required(count, "count");
        world->saved = save_world(scenario);
        *bytes = world->saved.data();
        *count = world->saved.size();
    });
}

ebt_status ebt_world_save_file(ebt_world* world, const char* path) {
    return at_boundary(__func__, [&] {
        World& scenario = loaded(world);
        const Busy busy(*world);
        write_whole_file(path_from_utf8(&required(path, "path")), save_world(scenario),
                         ebertan::WholeFile::Appears::OnlyWhole);
    });
}

ebt_status ebt_world_record(ebt_world* world, const char* path) {
    return at_boundary(__func__, [&] {
        World& scenario = loaded(world);
        if (path != nullptr && world->is_replaying()) {
            throw Misuse("the world is playing a recording", EBT_WRONG_PHASE);
        }
        const Busy busy(*world);
        world->recorder =
            path == nullptr ? nullptr
                            : std::make_unique<RecordingFile>(path_from_utf8(path), scenario, world->scenario);
    });
}

ebt_status ebt_world_reload(ebt_world* world, float settle_seconds, uint32_t* reloaded) {
    return at_boundary(__func__, [&] {
        constexpr float longest_wait = 3600;
        loaded(world);
        if (!world->environment.catalog.rules().reloadable) {
            throw Misuse("the world was not created as reloadable", EBT_WRONG_PHASE);
        }
        const std::chrono::duration<float> settle(within(settle_seconds, 0, longest_wait, "settle_seconds"));
        if (reloaded != nullptr) {
            *reloaded = 0;
        }
        if (world->is_replaying()) { // the recording has its own reloads
            return;
        }
        const Busy busy(*world);
        listen_to_the_game(*world);
        const Files before = world->loaded->content.files;
        const std::shared_ptr<const void> identity = world->loaded->identity;
        bool is_new = false;
        try {
            const auto content = [&]() -> const Content& { return world->loaded->content; };
            if (world->watcher.sees_news(content())) {
                world->each_recorder([&](Recorder& recorder) { recorder.hold_what_is_edited(content()); });
            }
            is_new = world->watcher.apply_changes(world->loaded, world->environment, settle);
            if (is_new && world->keeps_history()) {
                content().files.keep_bytes();
            }
            if (is_new) {
                world->each_recorder([&](Recorder& recorder) { recorder.add_reload(content(), before); });
            }
        } catch (...) {
            world->broken = world->loaded->identity != identity;
            throw;
        }
        if (reloaded != nullptr) {
            *reloaded = is_new ? 1 : 0;
        }
    });
}
