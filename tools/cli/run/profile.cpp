#include "run/profile.hpp"

namespace ebertan::cli {

Profile::Profile(const World& world) {
    const ebt_profile totals = world.profile();
    for (uint32_t phase = 0; phase < totals.phase_count; ++phase) {
        phases.push_back({totals.phase_names[phase], totals.phase_nanoseconds[phase]});
    }
    for (size_t kind = 0; kind < work.size(); ++kind) {
        work[kind] = totals.*work_kinds[kind].count;
    }
}

void Profile::add(const Profile& earlier, const Profile& later) {
    for (size_t phase = 0; phase < phases.size(); ++phase) {
        phases[phase].nanoseconds += growth(earlier.phases[phase].nanoseconds, later.phases[phase].nanoseconds);
    }
    for (size_t kind = 0; kind < work.size(); ++kind) {
        work[kind] += growth(earlier.work[kind], later.work[kind]);
    }
}

void Profile::clear() {
    for (Phase& phase : phases) {
        phase.nanoseconds = 0;
    }
    work = {};
}

} // namespace ebertan::cli
