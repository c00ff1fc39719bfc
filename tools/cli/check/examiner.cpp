#include "check/examiner.hpp"

#include "check/child_process.hpp"
#include "check/exercise.hpp"
#include "check/proxy.hpp"
#include "host.hpp"
#include "output/messages.hpp"
#include "output/text.hpp"
#include "utf8_path.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace ebertan::cli {
namespace {

Examination examination_from(const std::vector<std::string>& arguments) {
    constexpr size_t before_folders = 5;
    if (arguments.size() <= before_folders) {
        throw UsageError(fmt::format("{} is for ebertan check's own use", examiner_word));
    }
    return {arguments[0],
            std::chrono::seconds(number_in<uint32_t>(arguments[1]).value_or(0)),
            arguments[2],
            number_in<uint32_t>(arguments[3]),
            arguments[4] == "second",
            {arguments.begin() + before_folders, arguments.end()}};
}

// It has no log: that the library hides its installed twin is no news.
World quiet_world(const std::vector<std::string>& plugin_folders) {
    return world_with_plugins(plugin_folders, /*no_native_mods=*/false);
}

std::vector<ebt_behaviour> behaviours_of_first_library(const World& world) {
    std::vector<ebt_behaviour> behaviours;
    for (const ebt_offer_info& offer : world.offers(0)) {
        if (offer.behaviour != nullptr) {
            behaviours.push_back(*offer.behaviour);
        }
    }
    return behaviours;
}

bool tell_of_fault(const World& world, Scribe& scribe) {
    for (const ebt_npc_info& npc : world.npcs()) {
        if (npc.fault != nullptr) {
            scribe.problem("fault", fmt::format("faults at tick {}: {}", world.info().tick, npc.fault));
            return true;
        }
    }
    return false;
}

// False after a problem.
bool run_exercise(World& world, Proxy& proxy, const Examination& examination, Scribe& scribe) {
    scribe.enter("in setup");
    try {
        load_exercise(world, utf8_path(examination.home), fmt::format("{}:{}", Proxy::id, proxy.subject().name),
                      proxy.subject());
    } catch (const Error& error) {
        scribe.problem("setup",
                       "cannot be set up: " + replaced(message_of(error), fmt::format("{}:", Proxy::id), ""));
        return false;
    }
    scribe.begin_run();
    for (uint32_t tick = 1; !tell_of_fault(world, scribe) && !proxy.has_strayed(); ++tick) {
        scribe.footprint({world.hash(), proxy.memory_digest()});
        if (tick > exercise_ticks) {
            return true;
        }
        scribe.enter(fmt::format("at tick {}, outside add and think", tick));
        stir_exercise(world);
        world.tick();
    }
    return false;
}

void examine_library(const Examination& examination, Scribe& scribe) {
    scribe.enter("while loading");
    std::optional<Proxy> proxy; // outlives the world
    World world = quiet_world(examination.plugin_folders);
    if (const char* refusal = world.libraries().at(0).refusal) {
        scribe.problem("refused", fmt::format("refused: {}", refusal));
        return;
    }
    const std::vector<ebt_behaviour> behaviours = behaviours_of_first_library(world);
    for (const ebt_behaviour& behaviour : behaviours) {
        scribe.behaviour(behaviour.name);
    }
    if (examination.behaviour) {
        world.register_library(proxy.emplace(behaviours.at(*examination.behaviour), scribe).library());
        // Each paint shows the writes that the other hides, and reading it makes the runs differ.
        const unsigned char paint = examination.is_second ? 0x5a : 0xa5;
        for (const bool one_by_one : {true, !examination.is_second}) {
            proxy->begin_run({one_by_one, paint});
            if (!run_exercise(world, *proxy, examination, scribe)) {
                break;
            }
        }
    }
    scribe.enter("while unloading");
}

} // namespace

std::vector<std::string> Examination::arguments() const {
    std::vector<std::string> words{std::string(examiner_word),
                                   transcript,
                                   std::to_string(limit.count()),
                                   home,
                                   behaviour ? std::to_string(*behaviour) : "none",
                                   is_second ? "second" : "first"};
    words.insert(words.end(), plugin_folders.begin(), plugin_folders.end());
    return words;
}

void examine(const std::vector<std::string>& arguments) {
    const Examination examination = examination_from(arguments);
    become_child(examination.limit);
    Scribe scribe(utf8_path(examination.transcript));
    try {
        examine_library(examination, scribe);
    } catch (const Error& error) {
        scribe.problem("error", fmt::format("cannot be checked {}: {}", scribe.stage(), message_of(error)));
    }
    scribe.complete();
}

} // namespace ebertan::cli
