#pragma once

#include <ebertan/plugin.h>

#include <new>
#include <optional>
#include <string>
#include <type_traits>

namespace ebertan::core {

// Why a call into a plugin failed, if it did.
using Failure = std::optional<std::string>;

// Only inside a catch block.
std::string failure_by_exception(const char* function);

// For any status but EBT_OK. EBT_OUT_OF_MEMORY is no fault of the plugin's, and is thrown as std::bad_alloc.
std::string failure_by_status(const char* function, ebt_status status);

// Calls into a plugin, and gives the reason if that fails. The ABI forbids exceptions, but one that comes
// anyway ends here, while the library that knows its type is still loaded.
template <class Call>
Failure guarded_call(const char* function, Call call) {
    ebt_status status = EBT_OK; // NOLINT(misc-const-correctness): only a void call leaves it
    try {
        if constexpr (std::is_void_v<decltype(call())>) {
            call();
        } else {
            status = call();
        }
    } catch (...) {
        return failure_by_exception(function);
    }
    return status == EBT_OK ? Failure() : failure_by_status(function, status);
}

} // namespace ebertan::core
