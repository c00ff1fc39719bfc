#include "api/boundary.hpp"

#include "foundation/diagnostics.hpp"

#include <array>
#include <cmath>

#include <fmt/format.h>

namespace ebertan::core {
namespace {

// A plain array: a thread_local with a destructor would keep this library from being unloaded, and telling of
// a lack of memory must not need any.
thread_local std::array<char, 16384> last_error{};

ebt_status fail(ebt_status status, const char* function, const char* cause) {
    const std::array<std::string_view, 3> parts{function, *function == '\0' ? "" : ": ", cause};
    size_t length = 0;
    for (const std::string_view part : parts) {
        length += part.copy(&last_error[length], last_error.size() - 1 - length);
    }
    last_error[length] = '\0';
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
    return ebertan::core::last_error.data();
}
