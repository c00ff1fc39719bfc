#include "services/dispatcher.hpp"

#include "foundation/limits.hpp"

#include <fmt/format.h>

namespace ebertan::core {

// A command that fails leaves a fault to tell, and that leaves nothing.
void Dispatcher::dispatch() {
    for (auto requests = minds_.take_requests(); !requests.empty(); requests = minds_.take_requests()) {
        for (Request& request : requests) {
            std::visit([&](auto& what) { carry_out(request.npc, what); }, request.what);
        }
    }
    for (const NpcIndex writer : squads_.land_writes()) {
        scene_.events.add_text(EBT_EVENT_REFUSED, scene_.roster[writer],
                               "a write was dropped: " + limits::board_entries.cause());
        scene_.roster.news[writer].happened |= EBT_HAPPENED_REFUSED;
    }
    host_.check_memory();
}

void Dispatcher::deliver_post(const ParallelFor& threads) {
    const std::vector<ebt_npc> refused = post_.deliver(threads);
    if (refused.empty()) {
        return;
    }
    const std::string cause =
        fmt::format("a tick's messages and stimuli reach at most {} receivers in all", post_.most_deliveries());
    const Label* text = scene_.events.keep("a message or a stimulus was not delivered: " + cause);
    for (const ebt_npc handle : refused) {
        const NpcIndex sender = scene_.roster.find(handle);
        scene_.events.add(EBT_EVENT_REFUSED, sender == nobody ? no_body : scene_.roster[sender],
                          {.text = text});
        if (sender != nobody) {
            scene_.roster.news[sender].happened |= EBT_HAPPENED_REFUSED;
        }
    }
    log_.write(EBT_LOG_WARNING, fmt::format("tick {}: {} messages or stimuli were refused: {}", scene_.now.tick,
                                            refused.size(), cause));
}

void Dispatcher::carry_out(NpcIndex npc, const Remark& remark) {
    scene_.events.add_text(remark.event, scene_.roster[npc], remark.text);
    const auto log = [&](uint32_t level, std::string_view what) {
        log_.write(level, fmt::format("tick {}: {} ({}) {}: {}", scene_.now.tick, scene_.roster.name(npc),
                                      minds_[npc].role->behaviour->name(), what, remark.text));
    };
    if (remark.event == EBT_EVENT_FAULT) {
        log(EBT_LOG_ERROR, "faulted");
        minds_.stop(npc);
        claims_.forget(npc);
    } else if (remark.event == EBT_EVENT_REFUSED) {
        log(EBT_LOG_WARNING, "had an intent refused");
    }
}

void Dispatcher::carry_out(NpcIndex npc, const ClaimRequest& request) {
    if (request.tag.empty()) {
        claims_.release(npc);
    } else if (minds_[npc].running) {
        claims_.ask(npc, claims_.tag_named(request.tag));
    }
}

void Dispatcher::carry_out(NpcIndex npc, PlaceQuestion& question) {
    try {
        queries_.complete(question);
    } catch (const InputError& error) {
        minds_.fault(npc, error.what());
        return;
    } catch (const Nonsensical& nonsense) {
        minds_.fault(npc, nonsense.what());
        return;
    }
    if (scene_.roster[npc].alive) {
        places_.ask(npc, std::move(question));
    }
}

void Dispatcher::carry_out(NpcIndex npc, Command& command) {
    const Functions& functions = repertoire_.functions();
    const std::vector<ebt_value> arguments = views_of(command.arguments);
    ebt_call call{.tick = scene_.now.tick,
                  .host = &host_,
                  .arguments = arguments.data(),
                  .caller = scene_.roster[npc].handle,
                  .director = &Host::director()};
    if (Failure failure =
            director_.let_direct(is_the_games(functions.origin(command.function)), Deeds::Of::Command,
                                 call.caller, functions.describe(command.function)->name,
                                 [&] { return functions.call(command.function, call); })) {
        minds_.fault(npc, *std::move(failure));
    }
}

} // namespace ebertan::core
