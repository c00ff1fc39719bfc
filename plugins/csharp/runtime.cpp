#include "runtime.hpp"

#include "starting_environment.hpp"

#include <array>
#include <charconv>
#include <climits>
#include <cstdlib>
#include <filesystem>
#include <memory>
#include <stdexcept>
#include <string>

#include <coreclr_delegates.h>
#include <dlfcn.h>
#include <hostfxr.h>
#include <nethost.h>

namespace ebertan::csharp {
namespace {

namespace fs = std::filesystem;

[[noreturn]] void fail(const std::string& cause) {
    throw std::runtime_error("C# scripts cannot run: " + cause);
}

std::string error_code(int32_t status) {
    std::array<char, 8> digits{};
    char* end = std::to_chars(digits.begin(), digits.end(), static_cast<uint32_t>(status), 16).ptr;
    return "error 0x" + std::string(digits.data(), end);
}

fs::path managed_file(const char* name) {
    Dl_info plugin{};
    dladdr(reinterpret_cast<const void*>(&managed_file), &plugin);
    fs::path file = fs::weakly_canonical(plugin.dli_fname).parent_path().parent_path() / "csharp" / name;
    if (!fs::exists(file)) {
        fail(file.string() + ", a part of the csharp plugin, is missing");
    }
    return file;
}

// Empty if there is none. A null `root` stands for the system's usual places.
std::string hostfxr_under(const char* root) {
    const get_hostfxr_parameters parameters{.size = sizeof(parameters), .dotnet_root = root};
    std::array<char, PATH_MAX> path{};
    size_t size = path.size();
    return get_hostfxr_path(path.data(), &size, &parameters) == 0 ? path.data() : "";
}

std::string find_hostfxr() {
    if (const char* root = std::getenv("DOTNET_ROOT"); root != nullptr && *root != '\0') {
        std::string path = hostfxr_under(root);
        if (path.empty()) {
            fail("there is no .NET runtime in " + std::string(root) + ", which DOTNET_ROOT names");
        }
        return path;
    }
    for (const char* root : std::array<const char*, 2>{EBERTAN_DOTNET_ROOT, nullptr}) {
        if (std::string path = hostfxr_under(root); !path.empty()) {
            return path;
        }
    }
    fail("no .NET runtime is found; install .NET " EBERTAN_DOTNET_VERSION
         " or later, or set DOTNET_ROOT to its folder");
}

// The library that starts .NET. It is never closed. While this object lives, what it would print is kept.
class Hostfxr {
public:
    Hostfxr() : library_(dlopen(find_hostfxr().c_str(), RTLD_NOW | RTLD_LOCAL)) {
        if (library_ == nullptr) {
            fail(dlerror());
        }
        set_error_writer_ = function<hostfxr_set_error_writer_fn>("hostfxr_set_error_writer");
        complaints().clear();
        previous_writer_ = set_error_writer_([](const char* line) { complaints().append("\n").append(line); });
    }

    ~Hostfxr() { set_error_writer_(previous_writer_); }
    Hostfxr(const Hostfxr&) = delete;
    Hostfxr& operator=(const Hostfxr&) = delete;

    // Joins the runtime if the process has one already.
    [[nodiscard]] load_assembly_and_get_function_pointer_fn start(const fs::path& configuration) {
        const auto initialize =
            function<hostfxr_initialize_for_runtime_config_fn>("hostfxr_initialize_for_runtime_config");
        const auto get_delegate = function<hostfxr_get_runtime_delegate_fn>("hostfxr_get_runtime_delegate");
        const auto close = function<hostfxr_close_fn>("hostfxr_close");

        hostfxr_handle context = nullptr;
        void* delegate = nullptr;
        int32_t status = initialize(configuration.c_str(), nullptr, &context);
        if (status == 0) { // it is ours to start, and any other thread that would do so waits
            environment_ = std::make_unique<StartingEnvironment>();
        }
        if (status >= 0) {
            status = get_delegate(context, hdt_load_assembly_and_get_function_pointer, &delegate);
            close(context);
        }
        if (status < 0) {
            fail(".NET " EBERTAN_DOTNET_VERSION " or later does not start (" + error_code(status) + ")" +
                 complaints());
        }
        return reinterpret_cast<load_assembly_and_get_function_pointer_fn>(delegate);
    }

private:
    // Static, as the writer is passed nothing of ours.
    static std::string& complaints() {
        static std::string text;
        return text;
    }

    template <class Function>
    Function function(const char* name) const {
        void* address = dlsym(library_, name);
        if (address == nullptr) {
            fail("this .NET is too old: it lacks " + std::string(name));
        }
        return reinterpret_cast<Function>(address);
    }

    void* library_;
    hostfxr_set_error_writer_fn set_error_writer_;
    hostfxr_error_writer_fn previous_writer_;
    std::unique_ptr<StartingEnvironment> environment_;
};

ManagedLoader start() {
    const fs::path assembly = managed_file("Ebertan.Scripting.dll");
    Hostfxr hostfxr;
    const auto find = hostfxr.start(managed_file("Ebertan.Scripting.runtimeconfig.json"));
    const auto entry = [&](const char* method) {
        void* address = nullptr;
        const int32_t status = find(assembly.c_str(), "Ebertan.Bridge.Loader, Ebertan.Scripting", method,
                                    UNMANAGEDCALLERSONLY_METHOD, nullptr, &address);
        if (status < 0) {
            fail(".NET cannot load " + assembly.string() + " (" + error_code(status) + ")");
        }
        return address;
    };
    reinterpret_cast<void (*)()>(entry("SettleCultures"))();
    return {.load = reinterpret_cast<decltype(ManagedLoader::load)>(entry("Load")),
            .unload = reinterpret_cast<decltype(ManagedLoader::unload)>(entry("Unload"))};
}

} // namespace

const ManagedLoader& managed_loader() {
    static const ManagedLoader loader = start(); // one thread at a time, and tried again after a failure
    return loader;
}

} // namespace ebertan::csharp
