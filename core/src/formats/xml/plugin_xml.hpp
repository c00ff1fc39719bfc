#pragma once

#include "files/files.hpp"

#include <ebertan/plugin.h>

#include <memory>

namespace ebertan::core {

// The XML files that a plugin opens during one setup call.
class PluginXml {
public:
    PluginXml(const Files& files, Diagnostics& diagnostics);
    ~PluginXml();

    // Null, with the reason in the diagnostics, if the file is bad or its root is not named `root`.
    ebt_xml* open(const std::filesystem::path& path, std::string_view root, const Source& asker);

    // Throws what a function on elements could not throw through the plugin.
    void throw_if_failed() const;

    // Reports every element and attribute that the plugin never asked for.
    void report_unread();

    // The functions on elements. `open` is null: it needs a host, which supplies it.
    static ebt_xml_reader element_functions();

private:
    struct Documents;
    std::unique_ptr<Documents> documents_;
};

} // namespace ebertan::core
