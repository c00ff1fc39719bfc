#pragma once

#include "formats/files.hpp"
#include "formats/plugin_xml.hpp"
#include "foundation/log.hpp"
#include "world/minds.hpp"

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
};

// The ebt_host of one world. Its functions get back here from the pointer that a plugin passes them.
class Host : public ebt_host {
public:
    Host(Systems& world_systems, Minds& world_minds, const Files& world_files, const Log& world_log);
    Host(const Host&) = delete;
    Host& operator=(const Host&) = delete;

    static const Host& of(const ebt_host* host) { return *static_cast<const Host*>(host); }

    // Makes a setup call on behalf of the place `asker`. What it reports, or else the failure that it gives,
    // goes to `diagnostics`. Returns whether all went well.
    bool set_up(std::string_view plugin, const Source& asker, Diagnostics& diagnostics,
                const std::function<Behaviour::Failure()>& call);

    Systems& systems;
    Minds& minds;
    const Files& files;
    const Log& logger;
    SetupCall* setup_call = nullptr; // null at any other time
};

void offer_setup_services(ebt_host& host);
void offer_think_services(ebt_host& host);

} // namespace ebertan::core
