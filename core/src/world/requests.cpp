#include "world/requests.hpp"

#include "world/director.hpp"

#include <fmt/core.h>

namespace ebertan::core {
namespace {

void carry_out(const Host& host, NpcIndex npc, const Remark& remark) {
    Scene& scene = host.systems.scene;
    scene.events.add_text(remark.event, scene.roster[npc], remark.text);
    const auto log = [&](uint32_t level, std::string_view what) {
        host.logger.write(level, fmt::format("tick {}: {} ({}) {}: {}", scene.now.tick, scene.roster.name(npc),
                                             host.minds[npc].role->behaviour->name(), what, remark.text));
    };
    if (remark.event == EBT_EVENT_FAULT) {
        log(EBT_LOG_ERROR, "faulted");
        host.minds.stop(npc);
    } else if (remark.event == EBT_EVENT_REFUSED) {
        log(EBT_LOG_WARNING, "had an intent refused");
    }
}

void carry_out(const Host& host, NpcIndex /*npc*/, Message& message) {
    host.systems.post.send(std::move(message));
}

void carry_out(const Host& host, NpcIndex /*npc*/, Stimulus& stimulus) {
    host.systems.post.stimulate(std::move(stimulus));
}

void carry_out(const Host& host, NpcIndex npc, const SubGoal& goal) {
    host.systems.tasks.give(npc, goal.task, EBT_GIVE_FIRST);
}

void carry_out(const Host& host, NpcIndex npc, TaskDone /*done*/) {
    host.systems.tasks.finish(npc);
}

void carry_out(const Host& host, NpcIndex npc, const Command& command) {
    const Scene& scene = host.systems.scene;
    ebt_call call{.tick = scene.now.tick,
                  .host = &host,
                  .arguments = command.arguments.data(),
                  .caller = scene.roster[npc].handle,
                  .director = &director()};
    if (Failure failure = host.functions.call(command.function, call)) {
        host.minds[npc].fault(*std::move(failure));
    }
}

} // namespace

void carry_out_request(const Host& host, Request& request) {
    std::visit([&](auto& what) { carry_out(host, request.npc, what); }, request.what);
}

} // namespace ebertan::core
