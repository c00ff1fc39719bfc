#pragma once

#include <ebertan/plugin.h>

#include <exception>
#include <new>
#include <optional>
#include <string>
#include <type_traits>

namespace ebertan::core {

// Why a call into a plugin failed, if it did.
using Failure = std::optional<std::string>;

// Calls into a plugin, and gives the reason if that fails. The ABI forbids exceptions, but one that comes
// anyway ends here, while the library that knows its type is still loaded.
//
// EBT_OUT_OF_MEMORY is no fault of the plugin's, and is thrown as std::bad_alloc.
template <class Call>
Failure guarded_call(const char* function, Call call) {
    ebt_status status = EBT_OK; // NOLINT(misc-const-correctness): only a void call leaves it
    try {
        if constexpr (std::is_void_v<decltype(call())>) {
            call();
        } else {
            status = call();
        }
    } catch (const std::exception& exception) {
        return std::string(function) + " threw an exception: " + exception.what();
    } catch (...) {
        return std::string(function) + " threw an exception";
    }
    if (status == EBT_OUT_OF_MEMORY) {
        throw std::bad_alloc();
    }
    if (status != EBT_OK) {
        return std::string(function) + " failed with status " + std::to_string(status);
    }
    return std::nullopt;
}

} // namespace ebertan::core
