#pragma once

#include "assembly/catalog.hpp"
#include "assembly/setup.hpp"
#include "definitions/scenario.hpp"

namespace ebertan::core {

// The loader of this engine, or else the one that takes the file or the files in the folder. Throws InputError.
Found<ebt_loader> loader_for(const HooksDefinition& definition, const Catalog& catalog, const Files& files);

// The loader that takes a file of one of these extensions.
std::optional<Found<ebt_loader>> loader_taking(const std::vector<std::string>& extensions,
                                               const Catalog& catalog);

// What a loader has made of a file.
class Script {
public:
    explicit Script(const Found<ebt_loader>& loader) : library_(*loader.library), loader_(*loader.descriptor) {}
    ~Script();
    Script(const Script&) = delete;
    Script& operator=(const Script&) = delete;

    // Returns whether all went well. It may throw InputError too.
    bool load(const HooksDefinition& definition, const Catalog::Rules& rules, const Files& files, Setup& setup,
              Diagnostics& diagnostics);

    [[nodiscard]] const Offers& offers() const { return *offers_; }

    Footprint footprint;

private:
    Library library_; // which keeps the loader's code there
    const ebt_loader& loader_;
    const ebt_library* made_ = nullptr;
    std::unique_ptr<Offers> offers_;
};

} // namespace ebertan::core
