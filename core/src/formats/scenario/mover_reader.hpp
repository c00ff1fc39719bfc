#pragma once

#include "definitions/map.hpp"
#include "formats/xml/xml.hpp"

#include <unordered_map>

namespace ebertan::core {

// Gathers a scenario's movers: those that it holds or lists, and the files that its NPCs name.
class MoverReader {
public:
    MoverReader(std::vector<MoverDefinition>& movers, const Files& files, Diagnostics& diagnostics)
        : movers_(&movers), files_(&files), diagnostics_(&diagnostics) {}

    // A <Mover> of the <Scenario>.
    void read(const XmlElement& element);

    // Of the mover with that name, or else of that file's. 0 after a fault.
    uint32_t index_of(const std::string& name, const Source& asker);

    // Costs name their kinds, which are known only once the map is read.
    void match_costs(std::span<const TerrainKindDefinition> kinds);

private:
    enum class Origin : uint8_t { Scenario, OwnFile };

    struct Cost {
        Source source;
        Origin origin;
        uint32_t mover;
        std::string kind = {};
        float amount = 1;
    };

    [[nodiscard]] std::vector<std::string> names() const;
    [[nodiscard]] std::filesystem::path find_file(const std::string& name, const Source& asker) const;
    uint32_t read_file(const std::filesystem::path& path, const Source& asker);
    uint32_t add(const XmlElement& element, std::string name, Origin origin);
    void read_costs(const XmlElement& element, uint32_t mover, Origin origin);
    [[nodiscard]] std::optional<HooksDefinition> read_hooks(const XmlElement& element) const;

    std::vector<MoverDefinition>* movers_;
    const Files* files_;
    Diagnostics* diagnostics_;
    std::vector<Cost> costs_;
    std::unordered_map<std::string, uint32_t> by_name_; // "asking file:name"
    std::unordered_map<std::string, uint32_t> by_path_;
};

} // namespace ebertan::core
