#include "formats/scenario/mover_reader.hpp"

#include "formats/descriptions/descriptions.hpp"
#include "foundation/spelling.hpp"

#include <algorithm>

#include <fmt/format.h>

namespace ebertan::core {
namespace {

float parse_cost(const XmlValue& cost) {
    return equal_ignoring_case(cost.text(), "impassable")
               ? impassable
               : static_cast<float>(parse_number(cost.text(), cost.range()));
}

} // namespace

void MoverReader::read(const XmlElement& element) {
    std::string name;
    stop_if_flooded(*diagnostics_);
    if (const XmlValue file = element.attribute("file")) {
        diagnostics_->attempt(
            [&] { read_file(files_->find("movers", file.text(), ".xml", file.source()), file.source()); });
    } else if (element.attribute("name") || element.text().text().empty()) {
        element.required_attribute("name").read(name);
        add(element, std::move(name), Origin::Scenario);
    } else {
        element.error(fmt::format("this belongs in an <NPC> or a <Spawn>; to list a mover's file here, write "
                                  "<Mover file={}/>",
                                  quote(element.text().text())));
    }
}

uint32_t MoverReader::index_of(const std::string& name, const Source& asker) {
    const auto [entry, is_new] = by_name_.try_emplace(asker.file + ':' + name, 0);
    uint32_t& index = entry->second;
    if (is_new && !name.empty()) {
        diagnostics_->attempt([&] {
            const std::optional<size_t> known = index_ignoring_case(name, names());
            index = known ? static_cast<uint32_t>(*known) : read_file(find_file(name, asker), asker);
        });
    }
    return index;
}

void MoverReader::match_costs(std::span<const TerrainKindDefinition> kinds) {
    std::vector<std::string> kind_names(kinds.size());
    std::ranges::transform(kinds, kind_names.begin(), &TerrainKindDefinition::name);
    for (const Cost& cost : costs_) {
        stop_if_flooded(*diagnostics_);
        if (const auto kind = index_ignoring_case(cost.kind, kind_names)) {
            std::vector<float>& amounts_by_kind = (*movers_)[cost.mover].costs;
            amounts_by_kind.resize(kinds.size(), 1);
            amounts_by_kind[*kind] = cost.amount;
        } else if (cost.origin == Origin::Scenario) {
            diagnostics_->error(cost.source, unknown_name("terrain kind", cost.kind, kind_names));
        } else if (nearest_name(cost.kind, kind_names)) {
            diagnostics_->warning(cost.source, unknown_name("terrain kind", cost.kind, kind_names));
        }
    }
}

std::vector<std::string> MoverReader::names() const {
    std::vector<std::string> result(movers_->size());
    std::ranges::transform(*movers_, result.begin(), &MoverDefinition::name);
    return result;
}

std::filesystem::path MoverReader::find_file(const std::string& name, const Source& asker) const {
    try {
        return files_->find("movers", name, ".xml", asker);
    } catch (const InputError&) {
        const std::vector<std::string> all = names();
        const auto named = std::span(all).subspan(1);
        if (nearest_name(name, named)) {
            throw InputError(asker, unknown_name("mover", name, named));
        }
        throw;
    }
}

uint32_t MoverReader::read_file(const std::filesystem::path& path, const Source& asker) {
    const auto [entry, is_new] = by_path_.try_emplace(to_utf8(path.lexically_normal()), 0);
    if (is_new) {
        XmlFile file(path, descriptions::mover_file(), *files_, asker, *diagnostics_);
        std::string name = to_name(path.stem());
        file.root().attribute("name").read(name);
        entry->second = add(file.root(), std::move(name), Origin::OwnFile);
        file.report_unread();
    }
    return entry->second;
}

uint32_t MoverReader::add(const XmlElement& element, std::string name, Origin origin) {
    limits::movers.check(movers_->size(), element.source()); // the one without a name does not count
    if (const auto other = name.empty() ? std::nullopt : index_ignoring_case(name, names())) {
        const Source& first = (*movers_)[*other].source;
        element.error(fmt::format(R"(there is already a mover "{}", at {}:{})", name, first.file, first.line));
    }
    const auto index = static_cast<uint32_t>(movers_->size());
    MoverDefinition mover{.source = element.source(), .name = std::move(name), .hooks = read_hooks(element)};
    element.attribute("climb").read(mover.climb);
    element.attribute("drop").read(mover.drop);
    element.attribute("slopeCost").read(mover.slope_cost);
    element.attribute("size").read(mover.size);
    element.attribute("acceleration").read(mover.acceleration);
    element.attribute("motion").read(mover.motion);
    movers_->push_back(std::move(mover));
    read_costs(element, index, origin);
    return index;
}

void MoverReader::read_costs(const XmlElement& element, uint32_t mover, Origin origin) {
    std::unordered_set<std::string> listed;
    for (const XmlElement& child : element.children("Cost", limits::mover_costs)) {
        Cost cost{child.source(), origin, mover};
        child.attribute("terrain").read(cost.kind);
        try {
            cost.amount = parse_cost(child.text());
        } catch (const BadValue& fault) {
            child.error(fmt::format(R"(the cost of "{}" for the mover "{}": {}; or write "impassable")",
                                    cost.kind, (*movers_)[mover].name, fault.what()));
        }
        if (cost.kind.empty()) {
            continue;
        }
        if (listed.insert(lower_case(cost.kind)).second) {
            costs_.push_back(std::move(cost));
        } else {
            child.error(fmt::format(R"(this mover already has a cost for "{}")", cost.kind));
        }
    }
}

std::optional<HooksDefinition> MoverReader::read_hooks(const XmlElement& element) const {
    std::optional<HooksDefinition> hooks;
    if (const XmlValue name = element.attribute("hooks")) {
        name.read(hooks.emplace(HooksDefinition{.source = name.source()}).name);
    }
    if (const auto script = element.child("Script")) {
        if (hooks) {
            script->error(R"(a mover has either "hooks" or a <Script>, not both)");
        }
        HooksDefinition& own = hooks.emplace(HooksDefinition{.source = script->source()});
        script->text().read(own.name);
        script->attribute("engine").read(own.engine);
        if (!own.name.empty() &&
            !diagnostics_->attempt([&] { own.script = files_->find_script(own.name, own.source); })) {
            own.name.clear();
        }
    }
    return hooks;
}

} // namespace ebertan::core
