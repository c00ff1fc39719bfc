#pragma once

#include "behaviours/functions.hpp"
#include "files/files.hpp"
#include "formats/xml/plugin_xml.hpp"
#include "foundation/log.hpp"
#include "world/minds.hpp"

#include <atomic>
#include <deque>
#include <functional>

namespace ebertan::core {

// What a plugin's functions have to hand during one setup call.
struct SetupCall {
    SetupCall(const Files& files, const Source& asked_at, Diagnostics& found)
        : asker(asked_at), diagnostics(found), xml(files, found) {}

    const Source& asker;
    Diagnostics& diagnostics;
    PluginXml xml;
    std::deque<std::string> texts;
    std::map<std::string, std::vector<std::string>> listings; // by folder
    bool needs_ticking_thread = false;                        // it has asked for a function that does
};

// The ebt_host of one world. Its functions get back here from the pointer that a plugin passes them.
class Host : public ebt_host {
public:
    Host(Systems& world_systems, Minds& world_minds, const Files& world_files, const Log& world_log,
         const ScriptLimits& limits);
    Host(const Host&) = delete;
    Host& operator=(const Host&) = delete;

    static const Host& of(const ebt_host* host) { return *static_cast<const Host*>(host); }

    // Makes a setup call on behalf of the place `asker`. What it reports, or else the failure that it gives,
    // goes to `diagnostics`. Returns whether all went well.
    bool set_up(std::string_view plugin, const Source& asker, Diagnostics& diagnostics,
                const std::function<Failure()>& work);

    // Throws std::bad_alloc if one of its functions has run out of memory since this was last called.
    void check_memory();

    Systems& systems;
    Minds& minds;
    const Files& files;
    const Log& logger;
    SetupCall* setup_call = nullptr;       // null at any other time
    bool ticking_thread_asked_for = false; // by any setup call, since this was last cleared
    mutable std::string director_refusal;
    mutable std::atomic<bool> out_of_memory = false;
    Functions functions;
};

void offer_setup_services(ebt_host& host);
void offer_think_services(ebt_host& host);
void offer_request_services(ebt_host& host);

} // namespace ebertan::core
