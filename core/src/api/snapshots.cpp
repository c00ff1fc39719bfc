#include "api/handle.hpp"
#include "persistence/snapshot.hpp"

using namespace ebertan::core;

// What a game's ebt_snapshot* points to.
struct ebt_snapshot {
    Snapshot world;
    double unspent = 0;
    float shown = 1;
    Recorder::Mark recorded;
    Recorder::Mark remembered; // in its history
    History::Stage stage;
    size_t ticks_replayed = 0;
};

ebt_status ebt_world_snapshot(ebt_world* world, ebt_snapshot** snapshot) {
    return at_boundary(__func__, [&] {
        World& scenario = loaded(world);
        const Busy busy(*world);
        auto made = required(snapshot, "snapshot") == nullptr ? std::make_unique<ebt_snapshot>() : nullptr;
        ebt_snapshot& taken = made ? *made : **snapshot;
        taken.unspent = world->unspent;
        taken.shown = world->shown;
        taken.ticks_replayed = world->replay ? world->replay->ticks_played() : 0;
        taken.world.take(scenario);
        taken.recorded = world->recorder ? world->recorder->mark() : Recorder::Mark();
        const Historian* historian = world->keeps_history() ? world->historian.get() : nullptr;
        taken.remembered = historian != nullptr ? historian->mark() : Recorder::Mark();
        taken.stage = historian != nullptr ? historian->stage() : History::Stage();
        *snapshot = made ? made.release() : *snapshot;
    });
}

ebt_status ebt_world_restore(ebt_world* world, const ebt_snapshot* snapshot) {
    return at_boundary(__func__, [&] {
        World& scenario = loaded(world);
        if (!required(snapshot, "snapshot").world.is_of(scenario)) {
            throw Misuse(snapshot->world.is_empty()
                             ? "the snapshot is empty, because the call that took it failed"
                             : "the snapshot belongs to another world, or is from before a load or a reload");
        }
        const Busy busy(*world);
        try {
            snapshot->world.restore(scenario);
        } catch (const InputError&) {
            throw;
        } catch (...) {
            world->broken = true;
            throw;
        }
        world->unspent = snapshot->unspent;
        world->shown = snapshot->shown;
        if (world->replay) {
            world->replay->go_back_to(snapshot->ticks_replayed);
        }
        if (world->keeps_history() && world->historian &&
            !world->historian->go_back_to(snapshot->remembered, snapshot->stage)) {
            begin_history(*world);
        }
        // All that was recorded is undone, if the snapshot is older than the recording.
        if (auto recorder = std::move(world->recorder); recorder && recorder->go_back_to(snapshot->recorded)) {
            world->recorder = std::move(recorder);
        } else if (recorder && !world->is_replaying()) {
            const std::filesystem::path path = std::exchange(recorder, nullptr)->path();
            world->recorder = std::make_unique<RecordingFile>(path, scenario, world->scenario);
        }
    });
}

void ebt_snapshot_destroy(ebt_snapshot* snapshot) {
    delete snapshot;
}
