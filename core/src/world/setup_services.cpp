// The host's functions for names, files and reports.
#include "foundation/spelling.hpp"
#include "world/service.hpp"

namespace ebertan::core {
namespace {

ebt_variable variable_id(const ebt_host* host, const char* name) {
    Roster& roster = Host::of(host).systems.scene.roster;
    SetupCall* call = Host::of(host).setup_call;
    if (name == nullptr) {
        return 0;
    }
    ebt_variable id = roster.variables.names().find(name);
    if (id == 0 && call != nullptr) {
        call->diagnostics.attempt([&] {
            const uint64_t count = roster.variables.names().size(); // id 0 stands in for the new one
            limits::variables.check(count, call->asker);
            limits::npc_variables.check(count * roster.size(), call->asker);
            id = roster.variables.declare(name);
        });
    }
    return id;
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
    return index == nobody ? nullptr : roster.name(index);
}

ebt_npc find_npc(const ebt_host* host, const char* name) {
    const Roster& roster = Host::of(host).systems.scene.roster;
    const NpcIndex npc = name == nullptr ? nobody : roster.find_named(name);
    return npc == nobody ? 0 : roster[npc].handle;
}

uint32_t find_object(const ebt_host* host, const char* name, ebt_cell* cell) {
    const Objects& objects = Host::of(host).systems.objects;
    const std::optional<Object> object = name == nullptr ? std::nullopt : objects.find(name);
    const std::optional<Cell> place = object ? objects.cell(*object) : std::nullopt;
    if (place && cell != nullptr) {
        *cell = *place;
    }
    return place ? 1 : 0;
}

const char* object_name(const ebt_host* host, uint32_t index) {
    const std::span<const ObjectDefinition> places = Host::of(host).systems.objects.places();
    return index < places.size() ? places[index].name.c_str() : nullptr;
}

const char* story_state(const ebt_host* host, ebt_npc npc) {
    const Story& story = Host::of(host).systems.story;
    const char* own = story.state_of(npc);
    const char* state = own != nullptr ? own : story.leading_state();
    return state != nullptr ? state : "";
}

ebt_function_id function_id(const ebt_host* host, const char* name) {
    const Functions& functions = Host::of(host).functions;
    const ebt_function_id id = name == nullptr ? 0 : functions.find(name);
    if (SetupCall* call = Host::of(host).setup_call; call != nullptr && id != 0) {
        call->needs_ticking_thread |= (functions.describe(id)->flags & EBT_FUNCTION_TICKING_THREAD) != 0;
    }
    return id;
}

const ebt_function* describe_function(const ebt_host* host, ebt_function_id function) {
    return Host::of(host).functions.describe(function);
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
        return files.read_text(path_from_utf8(or_empty(path)), asker, limits::script_file);
    });
    if (length != nullptr) {
        *length = text == nullptr ? 0 : text->size();
    }
    return text == nullptr ? nullptr : text->c_str();
}

const char* list_files(const ebt_host* host, const char* folder, uint32_t index) {
    SetupCall* call = Host::of(host).setup_call;
    if (call == nullptr) {
        return nullptr;
    }
    const auto [listing, is_new] = call->listings.try_emplace(std::string(or_empty(folder)));
    if (is_new) {
        listing->second = Host::of(host).files.list(path_from_utf8(listing->first));
    }
    return index < listing->second.size() ? listing->second[index].c_str() : nullptr;
}

ebt_xml* open_xml(const ebt_host* host, const char* path, const char* root) {
    SetupCall* call = Host::of(host).setup_call;
    return call == nullptr ? nullptr
                           : call->xml.open(path_from_utf8(or_empty(path)), or_empty(root), call->asker);
}

const void* extension(const ebt_host* /*host*/, const char* id) {
    static const ebt_xml_reader xml_reader = [] {
        ebt_xml_reader reader = PluginXml::element_functions();
        reader.open = or_nothing<open_xml>;
        return reader;
    }();
    return or_empty(id) == EBT_EXTENSION_XML ? &xml_reader : nullptr;
}

} // namespace

void offer_setup_services(ebt_host& host) {
    host.extension = extension;
    host.variable_id = or_nothing<variable_id>;
    host.action_id = or_nothing<action_id>;
    host.variable_name = variable_name;
    host.action_name = action_name;
    host.npc_name = npc_name;
    host.find_npc = or_nothing<find_npc>;
    host.find_object = or_nothing<find_object>;
    host.object_name = object_name;
    host.story_state = story_state;
    host.function_id = or_nothing<function_id>;
    host.function = describe_function;
    host.list_files = or_nothing<list_files>;
    host.suggest = or_nothing<suggest>;
    host.report = or_nothing<report>;
    host.find_file = or_nothing<find_file>;
    host.read_text = or_nothing<read_text>;
}

} // namespace ebertan::core
