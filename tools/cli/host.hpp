// The program as a world's host: where plugins come from, which threads it lends, and where warnings go.
#pragma once

#include "command.hpp"
#include "remarks.hpp"
#include "span_log.hpp"
#include "threads.hpp"

#include <ebertan/ebertan.hpp>

#include <atomic>
#include <mutex>

namespace ebertan::cli {

struct HostSettings {
    std::vector<std::string> plugin_folders;
    bool no_native_mods = false;
    bool reloadable = false;
    bool traced = false;
    std::optional<uint64_t> threads;
};

Option plugins_option(HostSettings& settings);
Option no_native_mods_flag(HostSettings& settings);
Option threads_option(HostSettings& settings);
Option npcs_option(std::optional<uint64_t>& count);
Option ticks_option(std::optional<uint64_t>& count);

// `options` give all the rest.
World world_with_plugins(const std::vector<std::string>& plugin_folders, bool no_native_mods,
                         ebt_world_options options = defaults<ebt_world_options>());

MakeWorld worlds_with(const HostSettings& settings);

class Host {
public:
    explicit Host(HostSettings settings);
    ~Host();

    // Any thread. The host must outlive it.
    World make_world();

    [[nodiscard]] bool is_reloadable() const { return settings_.reloadable; }

    // Exit::Faulted once a behaviour, a task script or a mover's hook has failed in any of its worlds.
    [[nodiscard]] Exit status() const { return has_faulted_ ? Exit::Faulted : Exit::Done; }

    // Lent to the worlds of a host that is `traced`.
    SpanLog& span_log() { return span_log_; }

    // A warning is shown only once between two calls of this.
    void forget_warnings();

    // From now on, the limit on the number of warnings leaves out no fault.
    void show_every_fault() { shows_every_fault_ = true; }

private:
    void warn(const char* message, bool is_fault);

    HostSettings settings_;
    Threads threads_;
    SpanLog span_log_;
    std::atomic<bool> has_faulted_ = false;
    bool shows_every_fault_ = false;
    std::mutex warnings_mutex_;
    std::vector<std::string> warnings_shown_;
    uint64_t warnings_left_out_ = 0;
};

// The shipped name to play when the user gives none, which depends on the world's plugins.
std::string default_scenario(const World& world);

ebt_load_options sized_for(std::optional<uint64_t> npc_count);

// Whether a run has had its `ticks`; or, with no such number, has reached the story's end or the time limit.
bool is_over(const World& world, std::optional<uint64_t> ticks);

// In the order in which they act. It holds much less memory than a list of them all.
void for_each_npc(const World& world, const std::function<void(const ebt_npc_info&)>& visit);

bool has_faulted_npc(const World& world);

// Tells the user of the first NPC whose behaviour has failed in the world called `label`. False if none has.
bool complain_of_fault(const World& world, std::string_view label);

} // namespace ebertan::cli
