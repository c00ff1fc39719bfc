// The host's functions for names, files and reports.
#include "foundation/spelling.hpp"
#include "world/host.hpp"

namespace ebertan::core {
namespace {

ebt_variable variable_id(const ebt_host* host, const char* name) {
    Variables& variables = Host::of(host).systems.scene.roster.variables;
    if (name == nullptr) {
        return 0;
    }
    return Host::of(host).setup_call != nullptr ? variables.declare(name) : variables.names().find(name);
}

ebt_action action_id(const ebt_host* host, const char* name) {
    NameTable& names = Host::of(host).systems.combat.action_names;
    if (name == nullptr) {
        return 0;
    }
    return Host::of(host).setup_call != nullptr ? names.add(name) : names.find(name);
}

const char* name_in(const NameTable& names, uint32_t id) {
    return id != 0 && id < names.size() ? names[id].text.c_str() : nullptr;
}

const char* variable_name(const ebt_host* host, ebt_variable variable) {
    return name_in(Host::of(host).systems.scene.roster.variables.names(), variable);
}

const char* action_name(const ebt_host* host, ebt_action action) {
    return name_in(Host::of(host).systems.combat.action_names, action);
}

const char* npc_name(const ebt_host* host, ebt_npc npc) {
    const Roster& roster = Host::of(host).systems.scene.roster;
    const NpcIndex index = roster.find(npc);
    return index == nobody ? nullptr : roster.name(index).c_str();
}

const char* suggest(const ebt_host* /*host*/, const char* name, const char* const* candidates, uint32_t count) {
    if (name == nullptr || candidates == nullptr) {
        return nullptr;
    }
    const auto nearest = nearest_name(name, std::vector<std::string>(candidates, candidates + count));
    return nearest ? candidates[*nearest] : nullptr;
}

void report(const ebt_host* host, uint32_t level, const char* file, uint32_t line, const char* message) {
    SetupCall* call = Host::of(host).setup_call;
    if (call == nullptr || message == nullptr) {
        return;
    }
    const Source source = file == nullptr ? call->asker : Source{file, static_cast<int>(line)};
    if (level >= EBT_LOG_ERROR) {
        call->diagnostics.error(source, message);
    } else if (level == EBT_LOG_WARNING) {
        call->diagnostics.warning(source, message);
    } else {
        Host::of(host).logger.write(level, message_at(source, message));
    }
}

// Keeps what `make` gives until the setup call ends. Null, with the reason reported, if it fails.
template <class Make>
const std::string* kept_text(const ebt_host* host, Make make) {
    SetupCall* call = Host::of(host).setup_call;
    if (call == nullptr ||
        !call->diagnostics.attempt([&] { call->texts.push_back(make(Host::of(host).files, call->asker)); })) {
        return nullptr;
    }
    return &call->texts.back();
}

std::string_view or_empty(const char* text) {
    return text == nullptr ? "" : text;
}

const char* find_file(const ebt_host* host, const char* folder, const char* name, const char* extension) {
    const std::string* path = kept_text(host, [&](const Files& files, const Source& asker) {
        return to_utf8(files.find(or_empty(folder), or_empty(name), or_empty(extension), asker));
    });
    return path == nullptr ? nullptr : path->c_str();
}

const char* read_text(const ebt_host* host, const char* path, size_t* length) {
    const std::string* text = kept_text(host, [&](const Files& files, const Source& asker) {
        return files.read_text(path_from_utf8(or_empty(path)), asker);
    });
    if (length != nullptr) {
        *length = text == nullptr ? 0 : text->size();
    }
    return text == nullptr ? nullptr : text->c_str();
}

ebt_xml* open_xml(const ebt_host* host, const char* path, const char* root) {
    SetupCall* call = Host::of(host).setup_call;
    return call == nullptr ? nullptr
                           : call->xml.open(path_from_utf8(or_empty(path)), or_empty(root), call->asker);
}

const void* extension(const ebt_host* /*host*/, const char* id) {
    static const ebt_xml_reader xml_reader = [] {
        ebt_xml_reader reader = PluginXml::element_functions();
        reader.open = open_xml;
        return reader;
    }();
    return or_empty(id) == EBT_EXTENSION_XML ? &xml_reader : nullptr;
}

} // namespace

void offer_setup_services(ebt_host& host) {
    host.extension = extension;
    host.variable_id = variable_id;
    host.action_id = action_id;
    host.variable_name = variable_name;
    host.action_name = action_name;
    host.npc_name = npc_name;
    host.suggest = suggest;
    host.report = report;
    host.find_file = find_file;
    host.read_text = read_text;
}

} // namespace ebertan::core
