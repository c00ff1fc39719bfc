#include "host.hpp"

#include "output/text.hpp"

#include <algorithm>

namespace ebertan::cli {
namespace {

bool has_loader(const World& world, std::string_view name) {
    for (uint32_t library = 0; library < world.libraries().size(); ++library) {
        for (const ebt_offer_info& offer : world.offers(library)) {
            if (std::string_view(offer.kind) == "loader" && std::string_view(offer.name).starts_with(name)) {
                return true;
            }
        }
    }
    return false;
}

} // namespace

Option plugins_option(HostSettings& settings) {
    return {"--plugins", "DIR", "Look for plugins here first; may be repeated",
            [&settings](const std::string& folder) { settings.plugin_folders.push_back(folder); },
            Option::Use::Repeated};
}

Option no_native_mods_flag(HostSettings& settings) {
    return flag("--no-native-mods", settings.no_native_mods, "Load no libraries but the installed ones");
}

Option threads_option(HostSettings& settings) {
    return number_option("--threads", settings.threads, 1, 256,
                         "How many threads to use; the world is the same (default: 1)");
}

Option npcs_option(std::optional<uint64_t>& count) {
    return number_option("--npcs", count, 1, UINT32_MAX, "Size the scenario to N NPCs, in the same mix");
}

Option ticks_option(std::optional<uint64_t>& count) {
    return number_option("--ticks", count, 0, UINT32_MAX,
                         "Run exactly N ticks, not to the story's end or the time limit");
}

MakeWorld worlds_with(const HostSettings& settings) {
    return [settings](ebt_world_options options) {
        return world_with_plugins(settings.plugin_folders, settings.no_native_mods, options);
    };
}

World world_with_plugins(const std::vector<std::string>& plugin_folders, bool no_native_mods,
                         ebt_world_options options) {
    std::vector<const char*> folders(plugin_folders.size());
    std::ranges::transform(plugin_folders, folders.begin(),
                           [](const std::string& folder) { return folder.c_str(); });
    options.plugin_folders = folders.data();
    options.plugin_folder_count = static_cast<uint32_t>(folders.size());
    options.no_native_mods = no_native_mods ? 1 : 0;
    return World(options);
}

Host::Host(HostSettings settings)
    : settings_(std::move(settings)), threads_(static_cast<uint32_t>(settings_.threads.value_or(1))) {}

Host::~Host() {
    if (warnings_left_out_ != 0) {
        complain("warning: " + counted(warnings_left_out_, "more warning") + " not shown");
    }
}

World Host::make_world() {
    auto options = defaults<ebt_world_options>();
    options.reloadable = settings_.reloadable ? 1 : 0;
    options.log_level =
        settings_.reloadable ? EBT_LOG_INFO : EBT_LOG_WARNING; // a reload is told as information
    options.log_data = this;
    options.log = [](void* data, uint32_t level, const char* message) {
        Host& host = *static_cast<Host*>(data);
        if (level == EBT_LOG_ERROR) {
            host.has_faulted_ = true;
        }
        if (level < EBT_LOG_WARNING) {
            complain(message);
        } else {
            host.warn(message, level == EBT_LOG_ERROR);
        }
    };
    threads_.lend_to(options);
    if (settings_.traced) {
        span_log_.lend_to(options);
    }
    return world_with_plugins(settings_.plugin_folders, settings_.no_native_mods, options);
}

void Host::forget_warnings() {
    const std::scoped_lock lock(warnings_mutex_);
    warnings_shown_.clear();
}

// Several worlds may say the same, and a crowd may say much.
void Host::warn(const char* message, bool is_fault) {
    constexpr size_t most_warnings = 50;
    const std::scoped_lock lock(warnings_mutex_);
    if (std::ranges::find(warnings_shown_, message) != warnings_shown_.end()) {
        return;
    }
    if (warnings_shown_.size() < most_warnings) {
        warnings_shown_.emplace_back(message);
    } else if (!is_fault || !shows_every_fault_) {
        ++warnings_left_out_;
        return;
    }
    // Every further line is indented, so that a name with a line break cannot pass for another message.
    const std::string unindented = replaced(message, "\n  ", "\n");
    complain("warning: " + replaced(unindented, "\n", "\n  "));
}

std::string default_scenario(const World& world) {
    if (has_loader(world, "lua")) {
        return "ebertan";
    }
    complain(
        R"(warning: the default scenario has Lua scripts, and there is no Lua plugin; playing "movers" instead)");
    return "movers";
}

ebt_load_options sized_for(std::optional<uint64_t> npc_count) {
    auto options = defaults<ebt_load_options>();
    options.npc_count = static_cast<uint32_t>(npc_count.value_or(0));
    return options;
}

bool is_over(const World& world, std::optional<uint64_t> ticks) {
    const ebt_world_info info = world.info();
    return ticks ? info.tick >= *ticks : info.finished != 0;
}

void for_each_npc(const World& world, const std::function<void(const ebt_npc_info&)>& visit) {
    struct Head { // of an ebt_npc_info
        uint32_t size;
        ebt_npc npc;
    };
    uint32_t count = world.info().npc_count;
    std::vector<Head> heads(count);
    throw_if_failed(ebt_world_npcs(world.get(), reinterpret_cast<ebt_npc_info*>(heads.data()), sizeof(Head),
                                   count, &count));
    for (const Head& head : heads) {
        visit(world.npc(head.npc));
    }
}

bool has_faulted_npc(const World& world) {
    bool faulted = false;
    for_each_npc(world, [&](const ebt_npc_info& npc) { faulted = faulted || npc.fault != nullptr; });
    return faulted;
}

bool complain_of_fault(const World& world, std::string_view label) {
    const std::vector<ebt_npc_info> npcs = world.npcs();
    const auto faulted =
        std::ranges::find_if(npcs, [](const ebt_npc_info& npc) { return npc.fault != nullptr; });
    if (faulted != npcs.end()) {
        complain(std::string(label) + ": " + printable(faulted->name) + " faulted: " + faulted->fault);
    }
    return faulted != npcs.end();
}

} // namespace ebertan::cli
