#include "bench/computer.hpp"

#include "output/table.hpp"
#include "output/text.hpp"

#include <fstream>

#ifdef __APPLE__
#include <array>
#include <sys/sysctl.h>
#endif

namespace ebertan::cli {
namespace {

std::string cpu_name() {
#if defined(__APPLE__)
    std::array<char, 256> name{};
    size_t size = name.size() - 1;
    if (sysctlbyname("machdep.cpu.brand_string", name.data(), &size, nullptr, 0) == 0) {
        return name.data();
    }
#elif defined(_WIN32)
    if (const char* name = std::getenv("PROCESSOR_IDENTIFIER")) {
        return name;
    }
#else
    std::ifstream file("/proc/cpuinfo");
    for (std::string line; std::getline(file, line);) {
        const size_t colon = line.find(": ");
        if (line.starts_with("model name") && colon != std::string::npos) {
            return line.substr(colon + 2);
        }
    }
#endif
    return "unknown";
}

} // namespace

Computer::Computer(const World& world) : cpu(cpu_name()) {
    const size_t library_count = world.libraries().size();
    for (uint32_t library = 0; library < library_count; ++library) {
        for (const ebt_offer_info& offer : world.offers(library)) {
            if (offer.kind == std::string_view("loader")) {
                engines.emplace(offer.name, offer.help == nullptr ? "" : offer.help);
            }
        }
    }
}

Json::Object Computer::json() const {
    Json::Object versions;
    for (const auto& [name, version] : engines) {
        versions.push_back({name, version});
    }
    return {{"cpu", cpu}, {"compiler", EBERTAN_COMPILER}, {"engines", versions}};
}

void Computer::print() const {
    Table table({{""}, {""}});
    table.add({"CPU", cpu});
    table.add({"compiler", EBERTAN_COMPILER});
    for (const auto& [name, version] : engines) {
        table.add({name, version});
    }
    table.print();
}

std::string Computer::line() const {
    return cpu + "; " EBERTAN_COMPILER;
}

void ShareOfCore::warn_if_low() const {
    const double used = static_cast<double>(std::clock() - used_at_start_) / CLOCKS_PER_SEC;
    const double passed = std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count();
    if (passed > 0.1 && used < 0.9 * passed) {
        complain("warning: the computer is busy, and this program had " + decimal(100 * used / passed, 0, "%") +
                 " of a core; its times are too high, the slow ones most");
    }
}

} // namespace ebertan::cli
