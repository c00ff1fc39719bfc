#pragma once

#include <cstdint>
#include <memory>
#include <string_view>

namespace spdlog {
class logger;
}

namespace ebertan::core {

// One world's log. Levels are EBT_LOG_*. Only the thread that called the API writes to it.
class Log {
public:
    using Sink = void (*)(void* data, uint32_t level, const char* message);

    // With a null sink, messages go nowhere.
    Log(Sink sink, void* data, uint32_t lowest_level);

    void write(uint32_t level, std::string_view message) const;

private:
    std::shared_ptr<spdlog::logger> logger_;
};

} // namespace ebertan::core
