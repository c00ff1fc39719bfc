// Converts between exceptions and ABI errors, since no exception may cross the ABI. Part of
// <ebertan/plugin.hpp>.
#pragma once

#include <ebertan/plugin.h>

#include <new>
#include <stdexcept>

namespace ebertan::detail {

inline void insist(const char* refusal) {
    if (refusal != nullptr) {
        throw std::invalid_argument(refusal);
    }
}

// Call it only inside a catch block. The result is valid until that block ends.
inline const char* exception_message() noexcept {
    try {
        throw;
    } catch (const std::exception& exception) {
        return exception.what();
    } catch (...) {
        return "an exception of an unknown type";
    }
}

template <class Work>
ebt_status reporting(const ebt_host* host, Work work) noexcept {
    try {
        work();
        return EBT_OK;
    } catch (const std::bad_alloc&) {
        return EBT_OUT_OF_MEMORY;
    } catch (...) {
        host->report(host, EBT_LOG_ERROR, nullptr, 0, exception_message());
        return EBT_FAILED;
    }
}

} // namespace ebertan::detail
