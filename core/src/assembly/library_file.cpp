#include "assembly/library_file.hpp"

#include "assembly/offers.hpp"
#include "assembly/unique_symbols.hpp"
#include "foundation/diagnostics.hpp"
#include "foundation/spelling.hpp"

#include <mutex>
#include <optional>
#include <random>

#include <boost/dll/library_info.hpp>
#include <boost/dll/runtime_symbol_info.hpp>
#include <boost/dll/shared_library.hpp>
#include <boost/system/error_code.hpp>
#include <fmt/format.h>

namespace ebertan::core {
namespace {

namespace dll = boost::dll;

constexpr const char* entry_symbol = "ebt_plugin";

// The system's loader maps a file without checking its length, and crashes on one that is cut short.
// The table of sections comes last, so being able to read it shows that the file is whole.
void require_whole(const std::filesystem::path& path) {
    std::optional<dll::library_info> info;
    try {
        info.emplace(path);
    } catch (const std::bad_alloc&) {
        throw;
    } catch (const std::exception&) {
        throw Refusal("it is not a shared library for this platform");
    }
    try {
        info->sections();
        info->symbols();
    } catch (const std::bad_alloc&) {
        throw;
    } catch (const std::exception&) {
        throw Refusal("it is truncated or damaged");
    }
}

// Removes its file as soon as the system allows.
class PrivateCopy {
public:
    PrivateCopy(const std::filesystem::path& original, Loading loading) {
        if (loading == Loading::InPlace || copy_to(original.parent_path(), original) ||
            loading != Loading::Copy) {
            return;
        }
        if (std::error_code ignored; !copy_to(std::filesystem::temp_directory_path(ignored), original)) {
            throw Refusal("it cannot be copied, either to its own folder or to the temporary folder");
        }
    }
    ~PrivateCopy() { remove(); }
    PrivateCopy(const PrivateCopy&) = delete;
    PrivateCopy& operator=(const PrivateCopy&) = delete;

    void remove() const noexcept {
        std::error_code ignored;
        std::filesystem::remove(path, ignored);
    }

    std::filesystem::path path; // empty if there is no copy

private:
    bool copy_to(const std::filesystem::path& folder, const std::filesystem::path& original) {
        std::random_device entropy;
        path = folder / path_from_utf8(fmt::format(".{}.{:08x}{:08x}.copy", to_utf8(original.filename()),
                                                   entropy(), entropy()));
        std::error_code error;
        if (!std::filesystem::copy_file(original, path, error) || !weaken_unique_symbols(path)) {
            remove();
            path.clear();
        }
        return !path.empty();
    }
};

// Windows keeps the copy locked until the library is unloaded.
struct OpenLibrary {
    OpenLibrary(const std::filesystem::path& original, Loading loading) : copy(original, loading) {}

    PrivateCopy copy;
    std::shared_ptr<dll::shared_library> file;
};

// In the system's own words. Boost's error code is the same for every failure of dlopen.
std::string why_not_loaded([[maybe_unused]] const std::filesystem::path& path, [[maybe_unused]] int code) {
#ifdef _WIN32
    std::string reason = boost::system::system_category().message(code);
    const size_t blank = reason.find("%1"); // for the file's name
    return blank == std::string::npos ? reason : reason.replace(blank, 2, "it");
#else
    const char* const words = dlerror();
    const std::string reason = words == nullptr ? "it gives no reason" : words;
    const std::string place = path.string() + ": "; // which may be that of a private copy
    return reason.substr(reason.starts_with(place) ? place.size() : 0);
#endif
}

std::shared_ptr<dll::shared_library> load(const std::filesystem::path& path, dll::load_mode::type mode) {
    std::error_code error;
    auto library = std::make_shared<dll::shared_library>(path, error, mode);
    if (error) {
        throw Refusal("the system cannot load it: " + why_not_loaded(path, error.value()));
    }
    return library;
}

std::shared_ptr<dll::shared_library> open_and_bind(const std::filesystem::path& path) {
    // With lazy binding, a missing symbol would end the game at the first call.
    const auto mode = dll::load_mode::rtld_now | dll::load_mode::rtld_local;
#ifdef RTLD_DEEPBIND
    // A game's symbols come before a library's, so a game that exports one Lua would capture the calls that a
    // plugin makes to another. Only such a plugin is bound deeply, which also hides the game's allocator.
    constexpr const char* lua_symbol = "lua_gettop";
    if (const void* const games_lua = dlsym(RTLD_DEFAULT, lua_symbol)) {
        static std::mutex mutex; // a library is bound anew only if nobody else holds it
        const std::scoped_lock lock(mutex);
        auto library = load(path, mode);
        const void* const own_lua = dlsym(library->native(), lua_symbol);
        if (own_lua != nullptr && own_lua != games_lua) {
            library->unload();
            return load(path, mode | dll::load_mode::rtld_deepbind);
        }
        return library;
    }
#endif
    return load(path, mode);
}

const ebt_library* library_in(const dll::shared_library& file) {
    if (!file.has(entry_symbol)) {
        throw Refusal(fmt::format("it does not export the entry symbol {}; add EBERTAN_PLUGIN(...) to it, or "
                                  "EBT_PLUGIN(...) in C",
                                  entry_symbol));
    }
    const auto& entry = file.get<const ebt_entry>(entry_symbol);
    if (entry.abi_version > EBT_ABI_VERSION) {
        throw Refusal(fmt::format("it was built for ABI version {}, which is newer than this Ebertan's, {}",
                                  entry.abi_version, EBT_ABI_VERSION));
    }
    if (entry.abi_version == 0 || entry.size < sizeof(ebt_entry) || entry.library == nullptr) {
        throw Refusal(fmt::format("its {} is not a valid ebt_entry", entry_symbol));
    }
    try {
        return entry.library();
    } catch (const std::bad_alloc&) {
        throw;
    } catch (...) {
        throw Refusal("its entry function threw an exception");
    }
}

std::shared_ptr<OpenLibrary> open_as_told(const std::filesystem::path& path, Loading loading) {
    auto opened = std::make_shared<OpenLibrary>(path, loading);
    const std::filesystem::path& used = opened->copy.path.empty() ? path : opened->copy.path;
    require_whole(used);
    opened->file = open_and_bind(std::filesystem::absolute(used));
    opened->copy.remove();
    return opened;
}

// A game that has loaded a plugin itself means to share that plugin's data with it.
bool is_loaded_already([[maybe_unused]] const std::filesystem::path& path) {
#ifdef RTLD_NOLOAD
    if (void* const library = dlopen(std::filesystem::absolute(path).c_str(), RTLD_LAZY | RTLD_NOLOAD)) {
        dlclose(library);
        return true;
    }
#endif
    return false;
}

std::shared_ptr<OpenLibrary> open_apart_from_others(const std::filesystem::path& path, Loading loading) {
    if (loading == Loading::Copy || !has_unique_symbols(path) ||
        (loading == Loading::InPlace && is_loaded_already(path))) {
        return open_as_told(path, loading);
    }
    try {
        return open_as_told(path, Loading::Copy);
    } catch (const Refusal&) {
        // In a folder that is read-only, it may need the libraries beside it.
        return open_as_told(path, loading);
    }
}

} // namespace

bool looks_like_library(const std::filesystem::path& path) {
    const std::string extension = lower_case(to_utf8(path.extension()));
#ifdef _WIN32
    return extension == ".dll";
#else
    return extension == ".so" || extension == to_utf8(dll::shared_library::suffix());
#endif
}

std::shared_ptr<const ebt_library> open_library(const std::filesystem::path& path, Loading loading) {
    const std::shared_ptr<OpenLibrary> opened = open_apart_from_others(path, loading);
    return {opened, library_in(*opened->file)};
}

std::filesystem::path own_file() {
    return std::filesystem::weakly_canonical(dll::this_line_location());
}

} // namespace ebertan::core
