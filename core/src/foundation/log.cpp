#include "foundation/log.hpp"

#include <ebertan/plugin.h>

#include <algorithm>
#include <string>

#include <spdlog/details/null_mutex.h>
#include <spdlog/logger.h>
#include <spdlog/sinks/base_sink.h>

namespace ebertan::core {
namespace {

static_assert(EBT_LOG_DEBUG == SPDLOG_LEVEL_DEBUG && EBT_LOG_INFO == SPDLOG_LEVEL_INFO &&
              EBT_LOG_WARNING == SPDLOG_LEVEL_WARN && EBT_LOG_ERROR == SPDLOG_LEVEL_ERROR);

spdlog::level::level_enum spdlog_level(uint32_t level) {
    return static_cast<spdlog::level::level_enum>(std::clamp<uint32_t>(level, EBT_LOG_DEBUG, EBT_LOG_ERROR));
}

class CallersSink final : public spdlog::sinks::base_sink<spdlog::details::null_mutex> {
public:
    CallersSink(Log::Sink callback, void* data) : sink_(callback), data_(data) {}

private:
    void sink_it_(const spdlog::details::log_msg& message) override {
        const std::string text(message.payload.data(), message.payload.size());
        sink_(data_, static_cast<uint32_t>(message.level), text.c_str());
    }

    void flush_() override {}

    Log::Sink sink_;
    void* data_;
};

} // namespace

// The logger stays out of spdlog's registry, which is global and may be the game's too.
Log::Log(Sink sink, void* data, uint32_t lowest_level) : logger_(std::make_shared<spdlog::logger>("ebertan")) {
    if (sink != nullptr) {
        logger_->sinks().push_back(std::make_shared<CallersSink>(sink, data));
    }
    logger_->set_level(spdlog_level(lowest_level));
    logger_->set_error_handler([](const std::string& /*message*/) {}); // the default one prints
}

void Log::write(uint32_t level, std::string_view message) const {
    logger_->log(spdlog_level(level), spdlog::string_view_t(message.data(), message.size()));
}

} // namespace ebertan::core
