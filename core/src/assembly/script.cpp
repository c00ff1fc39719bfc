#include "assembly/script.hpp"

#include "assembly/behaviour_files.hpp"
#include "foundation/spelling.hpp"
#include "foundation/values.hpp"

#include <algorithm>

#include <fmt/format.h>

namespace ebertan::core {
namespace {

// Of a script; or, for a folder, of the files in it.
std::vector<std::string> extensions_of(const std::filesystem::path& script, const Files& files) {
    std::vector<std::string> extensions;
    for (const std::string& name : files.list(script)) {
        extensions.push_back(to_utf8(path_from_utf8(name).extension()));
    }
    return extensions.empty() ? std::vector{to_utf8(script.extension())} : extensions;
}

} // namespace

std::optional<Found<ebt_loader>> loader_taking(const std::vector<std::string>& extensions,
                                               const Catalog& catalog) {
    for (const Found<ebt_loader>& found : catalog.all(&Offers::loaders)) {
        if (found.descriptor->file_extension != nullptr &&
            index_ignoring_case(found.descriptor->file_extension, extensions)) {
            return found;
        }
    }
    return std::nullopt;
}

Found<ebt_loader> loader_for(const HooksDefinition& definition, const Catalog& catalog, const Files& files) {
    constexpr std::string_view advice = "script plugins are optional, so build or install it";
    if (!definition.engine.empty()) {
        const std::vector<std::string> engines = catalog.names(&Offers::loaders);
        const std::optional<size_t> known = index_ignoring_case(definition.engine, engines);
        if (const auto found = catalog.find(&Offers::loaders, known ? engines[*known] : definition.engine)) {
            return *found;
        }
        const std::string typo = nearest_name(definition.engine, engines)
                                     ? unknown_name("engine", definition.engine, engines) + " If not, "
                                     : "";
        throw InputError(definition.source,
                         fmt::format(R"({}"{}" needs the plugin of the engine "{}", which is missing; {})",
                                     typo, definition.name, definition.engine, advice));
    }
    const std::vector<std::string> extensions = extensions_of(definition.script, files);
    const auto taker = loader_taking(extensions, catalog);
    // Trees have the extension of machines. A loader that has taken that over gets both.
    if ((!taker || taker->descriptor->name == Files::machine_engine) &&
        holds_tree(definition.script, files.storage())) {
        return loader_for(
            {definition.source, definition.name, definition.script, std::string(Files::tree_engine)}, catalog,
            files);
    }
    if (taker) {
        return *taker;
    }
    const std::string extension = *std::max_element(extensions.begin(), extensions.end());
    if (extension.empty()) {
        throw InputError(definition.source,
                         fmt::format(R"("{}" is neither a script with an extension nor a folder of scripts)",
                                     definition.name));
    }
    throw InputError(definition.source,
                     fmt::format(R"("{}" needs a plugin that runs "{}" files, which is missing; {})",
                                 definition.name, extension, advice));
}

Script::~Script() {
    if (made_ != nullptr && loader_.unload != nullptr) {
        guarded_call("unload", [&] { loader_.unload(loader_.data, made_); });
    }
}

bool Script::load(const HooksDefinition& definition, const Catalog::Rules& rules, const Files& files,
                  Setup& setup, Diagnostics& diagnostics) {
    const std::string path = to_utf8(definition.script);
    if ((loader_.flags & EBT_LOADER_TRUSTED) != 0 && !rules.native_mods &&
        !files.is_trusted(definition.script)) {
        throw InputError(
            definition.source,
            fmt::format(R"("{}" would run as trusted code, and native mods are not allowed)", definition.name));
    }
    files.noting_in(footprint.files).note(definition.script);
    const bool is_loaded = setup.run(definition.name, definition.source, footprint, diagnostics, [&] {
        const ebt_library* library = nullptr;
        Failure failure = guarded_call(
            "load", [&] { return loader_.load(loader_.data, &setup.host, path.c_str(), &library); });
        made_ = failure ? nullptr : library;
        return failure;
    });
    try {
        offers_ = is_loaded ? std::make_unique<Offers>(made_) : nullptr;
    } catch (const Refusal& refusal) {
        throw InputError({path}, refusal.what());
    }
    return is_loaded;
}

} // namespace ebertan::core
