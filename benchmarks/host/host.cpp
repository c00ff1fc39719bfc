// What a game pays beside the tick: reading the world, saving it, watching its files, and reloading.
//
//     bench_host [BEHAVIOUR]    such as luajit:patrol.lua, in place of PatrolFSM
#include <ebertan/ebertan.hpp>

#include <algorithm>
#include <chrono>
#include <filesystem>
#include <fstream>

#include <fmt/core.h>

namespace {

using ebertan::World;

constexpr uint32_t crowd = 10000;

template <class Work>
double microseconds(Work work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double, std::micro>(std::chrono::steady_clock::now() - start).count();
}

double median(std::vector<double> samples) {
    std::sort(samples.begin(), samples.end());
    return samples[samples.size() / 2];
}

// Touches every record, as a game would. The sum keeps the compiler from leaving that out.
double read_everything(World& world) {
    double sum = 0;
    for (const ebt_pose& pose : world.poses()) {
        sum += pose.position.x;
    }
    for (const ebt_event& event : world.events()) {
        sum += event.value;
    }
    return sum;
}

World load_patrol(const char* behaviour, uint32_t npcs) {
    const ebt_swap swap{sizeof(swap), "PatrolFSM", behaviour};
    World world({.size = sizeof(ebt_world_options), .reloadable = 1});
    world.load("patrol", {.size = sizeof(ebt_load_options),
                          .npc_count = npcs,
                          .swap_count = 1,
                          .swaps = &swap,
                          .swap_stride = sizeof(swap)});
    return world;
}

void time_beside_ticks(const char* behaviour) {
    constexpr int warm_up = 100;
    constexpr int ticks = 300;
    constexpr int ticks_between_saves = 20;
    World world = load_patrol(behaviour, crowd);
    for (int tick = 0; tick < warm_up; ++tick) {
        world.tick();
    }
    std::vector<double> ticking;
    std::vector<double> reading;
    std::vector<double> watching;
    std::vector<double> saving;
    volatile double sum = 0;
    size_t bytes = 0;
    for (int tick = 0; tick < ticks; ++tick) {
        ticking.push_back(microseconds([&] { world.tick(); }));
        reading.push_back(microseconds([&] { sum = read_everything(world); }));
        if (tick % ticks_between_saves == 0) {
            watching.push_back(microseconds([&] { world.reload(); }));
            saving.push_back(microseconds([&] { bytes = world.save().size(); }));
        }
    }
    fmt::print("{} NPCs on {}; medians\n", crowd, behaviour);
    const auto row = [&](const char* what, const std::vector<double>& samples) {
        fmt::print("  {:<34}{:>9.0f} us {:>8.3f} ticks\n", what, median(samples),
                   median(samples) / median(ticking));
    };
    row("a tick", ticking);
    row("reading all poses and events", reading);
    row("looking for changed files", watching);
    row("a save", saving);
    fmt::print("  a save holds {} bytes for each NPC\n", bytes / crowd);
}

// 0 where the system does not say.
size_t resident_pages() {
    size_t all = 0;
    size_t resident = 0;
    std::ifstream("/proc/self/statm") >> all >> resident;
    return resident;
}

void reload_again_and_again(const char* behaviour) {
    constexpr int reloads = 1000;
    constexpr int between_reports = 250;
    constexpr uint32_t npcs = 100;
    World world = load_patrol(behaviour, npcs);
    const std::filesystem::path file =
        std::filesystem::path(world.info().scenario).parent_path() / "actions/Patrol.xml";
    std::string text;
    std::getline(std::ifstream(file), text, '\0');
    fmt::print("{} NPCs, reloaded again and again\n", npcs);
    for (int reload = 1; reload <= reloads; ++reload) {
        world.supply(file.string(), text);
        bool reloaded = false;
        const double time = microseconds([&] { reloaded = world.reload(); });
        world.tick();
        if (!reloaded) {
            throw std::runtime_error((*world.events().begin()).text);
        }
        if (reload % between_reports == 0) {
            fmt::print("  reload {:>4}: {:>6.0f} us, {} pages resident\n", reload, time, resident_pages());
        }
    }
}

} // namespace

int main(int count, char** arguments) {
    try {
        const char* behaviour = count > 1 ? arguments[1] : "PatrolFSM";
        time_beside_ticks(behaviour);
        reload_again_and_again(behaviour);
        return 0;
    } catch (const std::exception& error) {
        (void)std::fputs(error.what(), stderr);
        return 1;
    }
}
