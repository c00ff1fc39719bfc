#include "formats/scenario/query_reader.hpp"

#include "formats/descriptions/descriptions.hpp"
#include "formats/xml/xml.hpp"

#include <fmt/format.h>

namespace ebertan::core {
namespace {

struct MeasureElement {
    const char* name;
    const char* preposition; // the attribute that says whom it measures by
};

// In the order of EBT_MEASURE_*.
constexpr std::array<MeasureElement, 8> measure_elements{{{"Distance", "to"},
                                                          {"PathCost", nullptr},
                                                          {"Hidden", "from"},
                                                          {"InSight", "of"},
                                                          {"Shelter", "from"},
                                                          {"Height", "above"},
                                                          {"Angle", "from"},
                                                          {"Random", nullptr}}};

std::optional<float> bound_of(const XmlElement& element, const char* name) {
    const XmlValue value = element.attribute(name);
    float number = 0;
    value.read(number);
    return value ? std::optional(number) : std::nullopt;
}

Criterion read_criterion(const XmlElement& element) {
    const auto* const kind =
        std::ranges::find_if(measure_elements, [&](const MeasureElement& one) { return element.is(one.name); });
    Criterion criterion{.measure = static_cast<uint32_t>(kind - measure_elements.begin())};
    if (kind->preposition != nullptr) {
        criterion.of = static_cast<uint32_t>(element.attribute(kind->preposition).choice().value_or(0));
    }
    element.attribute("weight").read(criterion.weight);
    criterion.max = bound_of(element, "max");
    if (criterion.measure != EBT_MEASURE_PATH_COST) {
        criterion.min = bound_of(element, "min");
        criterion.ideal = bound_of(element, "ideal");
        criterion.enough = bound_of(element, "enough");
    }
    return criterion;
}

PlaceLayout read_layout(const XmlElement& element) {
    PlaceLayout layout{.around = static_cast<uint32_t>(element.attribute("around").choice().value_or(0))};
    element.attribute("radius").read(layout.radius);
    element.attribute("inner").read(layout.inner);
    if (element.is("Objects")) {
        layout.kind = EBT_LAYOUT_OBJECTS;
        element.attribute("tag").read(layout.tag);
    } else {
        layout.kind = element.is("Ring") ? EBT_LAYOUT_RING : EBT_LAYOUT_GRID;
        element.attribute("spacing").read(layout.spacing);
    }
    return layout;
}

} // namespace

// What the parts mean together is checked only once each is well written, so that a typo is told once.
PlaceQuery read_place_query(const std::filesystem::path& path, const Files& files, const Source& asker,
                            Diagnostics& diagnostics) {
    const size_t errors_before = diagnostics.error_count();
    XmlFile file(path, descriptions::query_file(), files, asker, diagnostics);
    const XmlElement root = file.root();
    PlaceQuery query;
    root.attribute("apart").read(query.apart);

    const std::vector<XmlElement> layouts = root.children({"Grid", "Ring", "Objects"});
    for (const XmlElement& element : layouts) {
        query.layout = read_layout(element);
        query.tag_source = element.source();
    }
    if (layouts.empty()) {
        root.error_for_lack({"Grid", "Ring", "Objects"}, "a query needs a <Grid>, a <Ring> or <Objects>");
    } else if (layouts.size() > 1) {
        layouts[1].error("a query has only one <Grid>, <Ring> or <Objects>");
    }
    const std::vector<XmlElement> criteria =
        root.children({"Distance", "PathCost", "Hidden", "InSight", "Shelter", "Height", "Angle", "Random"});
    if (criteria.size() > most_criteria) {
        throw InputError(criteria[most_criteria].source(),
                         fmt::format("too many criteria; the most is {}", most_criteria));
    }
    std::ranges::transform(criteria, std::back_inserter(query.criteria), read_criterion);
    file.report_unread();

    if (diagnostics.error_count() == errors_before) {
        const auto tell = [](const XmlElement& element, const std::string& cause) {
            if (!cause.empty()) {
                element.error(cause);
            }
        };
        tell(layouts.front(), query.layout.objection());
        for (size_t index = 0; index < criteria.size(); ++index) {
            tell(criteria[index], query.criteria[index].objection());
        }
    }
    return query;
}

} // namespace ebertan::core
