// The shipped crowd's speed and memory, as ratios within one run. See `bench_crowd --help`.
#include "heap.hpp"
#include "parts.hpp"

#include "bench/computer.hpp"
#include "bench/samples.hpp"
#include "host.hpp"
#include "output/text.hpp"

#include <fmt/format.h>

#include <cstdio>

namespace ebertan::crowd {
namespace {

struct Request {
    [[nodiscard]] Plan plan() const {
        return {static_cast<uint32_t>(npcs.value_or(100'000)), static_cast<uint32_t>(warm_up.value_or(900)),
                static_cast<uint32_t>(ticks.value_or(1000)), static_cast<uint32_t>(threads.value_or(2)), parts};
    }

    std::optional<uint64_t> npcs;
    std::optional<uint64_t> warm_up;
    std::optional<uint64_t> ticks;
    std::optional<uint64_t> threads;
    std::set<std::string> parts;
};

void check_that_allocations_count() {
    const uint64_t before = allocation_count();
    const World world;
    if (allocation_count() == before) {
        throw std::runtime_error("the library's allocations do not reach this program's malloc");
    }
}

cli::Exit measure(const Plan& plan) {
    check_that_allocations_count();
    fmt::print("{}\n{} after a warm-up of {}\n\n", cli::Computer(World()).line(),
               cli::counted(plan.ticks, "tick"), cli::grouped(plan.warm_up));
    const cli::ShareOfCore share;
    if (plan.has("size") || plan.has("threads") || plan.has("memory") || plan.has("detail")) {
        measure_crowds(plan);
    }
    if (plan.has("load")) {
        measure_loading(plan);
    }
    if (plan.has("listed")) {
        measure_listed(plan);
    }
    if (plan.has("waiting")) {
        measure_waiting(plan);
    }
    if (plan.has("packed")) {
        measure_packed(plan);
    }
    if (plan.has("churn")) {
        measure_churn(plan);
    }
    share.warn_if_low();
    return cli::Exit::Done;
}

cli::Option only_option(std::set<std::string>& parts) {
    return {"--only", "PART",
            "size, threads, memory, detail, load, listed, waiting, packed or churn; may be repeated",
            [&parts](const std::string& part) {
                cli::check_choice(
                    "--only",
                    {"size", "threads", "memory", "detail", "load", "listed", "waiting", "packed", "churn"},
                    part);
                parts.insert(part);
            },
            cli::Option::Use::Repeated};
}

cli::Command benchmark(Request& request) {
    return {"bench_crowd",
            "Measures the crowd scenario. Worlds that are compared tick in turns.",
            {cli::number_option("--npcs", request.npcs, 1000, UINT32_MAX,
                                "The large crowd, from which all sizes follow (default: 100,000)"),
             cli::number_option("--warm-up", request.warm_up, 0, INT32_MAX,
                                "Ticks before those measured (default: 900)"),
             cli::number_option("--ticks", request.ticks, cli::repeat_count, INT32_MAX,
                                "Ticks measured (default: 1,000)"),
             cli::number_option("--threads", request.threads, 2, 256, "To compare with one (default: 2)"),
             only_option(request.parts)},
            [&request] { return measure(request.plan()); }};
}

} // namespace
} // namespace ebertan::crowd

int main(int argument_count, char** arguments) {
    using namespace ebertan;
    std::setvbuf(stdout, nullptr, _IOLBF, 0); // a part's tables show as it ends, even in a file
    try {
        crowd::Request request;
        return static_cast<int>(cli::dispatch(crowd::benchmark(request), argument_count, arguments));
    } catch (const std::exception& error) {
        cli::complain(error.what());
        return EXIT_FAILURE;
    }
}
