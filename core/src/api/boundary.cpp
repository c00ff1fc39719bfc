#include "api/boundary.hpp"

#include "foundation/diagnostics.hpp"

#include <array>
#include <cmath>
#include <map>
#include <mutex>
#include <thread>

#include <fmt/format.h>

namespace ebertan::core {
namespace {

// Plain data: a thread_local with a destructor would keep this library from being unloaded, and telling of a
// lack of memory must not need any.
thread_local std::array<char, 4096> short_error{};
thread_local const char* long_error = nullptr;

// Until this thread's next long message, or until the library is unloaded.
const char* kept_for_this_thread(std::string message) {
    static std::mutex mutex;
    static std::map<std::thread::id, std::string> messages;
    const std::scoped_lock lock(mutex);
    return (messages[std::this_thread::get_id()] = std::move(message)).c_str();
}

ebt_status fail(ebt_status status, std::string_view function, std::string_view cause) {
    const std::string_view colon = function.empty() ? "" : ": ";
    if (function.size() + colon.size() + cause.size() >= short_error.size()) {
        try {
            long_error = kept_for_this_thread(std::string(function).append(colon).append(cause));
            return status;
        } catch (const std::bad_alloc&) {
            return fail(EBT_OUT_OF_MEMORY, function, "out of memory");
        }
    }
    long_error = nullptr;
    size_t length = 0;
    for (const std::string_view part : {function, colon, cause}) {
        length += part.copy(&short_error[length], part.size());
    }
    short_error[length] = '\0';
    return status;
}

} // namespace

ebt_status status_of_exception(const char* function) noexcept {
    try {
        throw;
    } catch (const InputError& error) {
        return fail(EBT_BAD_INPUT, "", error.what());
    } catch (const Misuse& error) {
        return fail(error.status(), function, error.what());
    } catch (const Nonsensical& error) {
        return fail(EBT_BAD_ARGUMENT, function, error.what());
    } catch (const std::bad_alloc&) {
        return fail(EBT_OUT_OF_MEMORY, function, "out of memory");
    } catch (const std::exception& error) {
        return fail(EBT_FAILED, function, error.what());
    } catch (...) {
        return fail(EBT_FAILED, function, "a callback threw an exception");
    }
}

void require_items(const void* items, size_t count, const char* name) {
    if (items == nullptr && count > 0) {
        throw Misuse(fmt::format("{} is null, but its size or count is {}", name, count));
    }
}

void require_size(uint32_t size, const char* name) {
    if (size < sizeof(uint32_t)) {
        throw Misuse(fmt::format("the size of {} is {}; set it to the struct's sizeof", name, size));
    }
}

float within(float value, float least, float most, const char* name) {
    if (std::isnan(value) || value < least || value > most) {
        throw Misuse(fmt::format("{} is {}; it must be from {} to {}", name, value, least, most));
    }
    return value;
}

void require_index(uint32_t index, size_t count, const char* name) {
    if (index >= count) {
        throw Misuse(fmt::format("{} is {}, but there are only {}", name, index, count));
    }
}

} // namespace ebertan::core

const char* ebt_error_message() {
    using namespace ebertan::core;
    return long_error != nullptr ? long_error : short_error.data();
}

ebt_status ebt_fail(ebt_status status, const char* message) {
    return ebertan::core::fail(status, "", message == nullptr ? "" : message);
}
