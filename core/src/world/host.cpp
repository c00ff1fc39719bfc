#include "world/host.hpp"

#include <fmt/core.h>

namespace ebertan::core {

Host::Host(Systems& world_systems, Minds& world_minds, const Files& world_files, const Log& world_log,
           const ScriptLimits& limits)
    : ebt_host{sizeof(ebt_host), world_systems.scene.now.tick_rate, core::lane_count, limits.work,
               limits.memory},
      systems(world_systems), minds(world_minds), files(world_files), logger(world_log) {
    offer_setup_services(*this);
    offer_think_services(*this);
    offer_request_services(*this);
}

bool Host::set_up(std::string_view plugin, const Source& asker, Diagnostics& diagnostics,
                  const std::function<Failure()>& work) {
    const size_t errors_before = diagnostics.error_count();
    SetupCall current(files, asker, diagnostics);
    setup_call = &current;
    Failure failure;
    try {
        failure = work();
    } catch (...) {
        setup_call = nullptr;
        throw;
    }
    setup_call = nullptr;
    check_memory();
    current.xml.throw_if_failed();
    ticking_thread_asked_for |= current.needs_ticking_thread;
    if (!failure) {
        current.xml.report_unread();
    } else if (diagnostics.error_count() == errors_before) {
        diagnostics.error(asker, fmt::format("{}: {}", plugin, *failure));
    }
    return diagnostics.error_count() == errors_before;
}

void Host::check_memory() {
    if (out_of_memory.exchange(false)) {
        throw std::bad_alloc();
    }
}

} // namespace ebertan::core
