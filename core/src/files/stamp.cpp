#include "files/stamp.hpp"

#ifdef _WIN32
#ifndef NOMINMAX
#define NOMINMAX
#endif
#ifndef WIN32_LEAN_AND_MEAN
#define WIN32_LEAN_AND_MEAN
#endif
#include <windows.h>
#endif

namespace ebertan::core {

#ifdef _WIN32

// MinGW's std::filesystem knows only whole seconds. Times are only compared, so their unit does not matter.
Stamp stamp_of(const std::filesystem::path& path) {
    using Time = std::filesystem::file_time_type;
    WIN32_FILE_ATTRIBUTE_DATA file{};
    if (GetFileAttributesExW(path.c_str(), GetFileExInfoStandard, &file) == 0) {
        return {};
    }
    const auto joined = [](DWORD high, DWORD low) { return uint64_t{high} << 32U | low; };
    const uint64_t time = joined(file.ftLastWriteTime.dwHighDateTime, file.ftLastWriteTime.dwLowDateTime);
    return {Time(Time::duration(static_cast<int64_t>(time))), joined(file.nFileSizeHigh, file.nFileSizeLow)};
}

#else

Stamp stamp_of(const std::filesystem::path& path) {
    std::error_code error;
    const auto time = std::filesystem::last_write_time(path, error);
    return error ? Stamp() : Stamp{time, std::filesystem::file_size(path, error)};
}

#endif

} // namespace ebertan::core
