#include "definitions/place_query.hpp"
#include "formats/descriptions/shared_parts.hpp"

namespace ebertan::core::descriptions {
namespace {

Parts extent_parts() {
    return {attribute("around", one_of({"self", "subject"}), by_default(EBT_OF_SELF),
                      "The middle: the NPC, or the point that it asks about."),
            attribute("radius", number(0, widest_query), required, "The most cells from the middle."),
            attribute("inner", number(0, widest_query), by_default(0), "The fewest cells from the middle.")};
}

Part spacing_attribute() {
    return attribute("spacing", number(1, widest_query), by_default(PlaceLayout().spacing),
                     "Cells between candidates.");
}

Type measured() {
    return number(-largest_measure, largest_measure);
}

Parts bound_parts() {
    return {attribute("min", measured(), optional, "A lower value drops the candidate."),
            attribute("max", measured(), optional, "So does a higher one."),
            attribute("weight", measured(), by_default(0), "The score for each unit of the value."),
            attribute("ideal", measured(), optional, "Each unit away from this value loses the weight."),
            attribute("enough", measured(), optional, "A higher value scores as this one.")};
}

Part criterion_element(const char* name, const char* preposition, uint32_t usual, const char* help) {
    return element(name, many(), help,
                   Parts{attribute(preposition, one_of({"self", "subject", "enemies", "allies"}),
                                   by_default(usual), "Whom it measures by.")} +
                       bound_parts());
}

Parts layout_elements() {
    return {
        element("Grid", optional, "Candidates in rows and columns, within a circle.",
                extent_parts() + Parts{spacing_attribute()}),
        element("Ring", optional, "Candidates on one circle; or with `inner`, on several.",
                extent_parts() + Parts{spacing_attribute()}),
        element("Objects", optional, "Candidates at objects.",
                extent_parts() + Parts{attribute("tag", name(), required, "The tag that they have.")}),
    };
}

Parts criterion_elements() {
    return {
        criterion_element("Distance", "to", EBT_OF_SUBJECT, "Cells to the nearest of them."),
        element("PathCost", many(), "What the NPC's way there costs. A cell of plain ground costs 1.",
                {attribute("max", measured(), optional, "A higher cost drops the candidate."),
                 attribute("weight", number(-largest_measure, 0), by_default(0),
                           "The score for each unit of cost.")}),
        criterion_element("Hidden", "from", EBT_OF_SUBJECT,
                          "The share of them with no line of sight to it, from 0 to 1."),
        criterion_element("InSight", "of", EBT_OF_SUBJECT, "The share of them with a line of sight to it."),
        criterion_element("Shelter", "from", EBT_OF_SUBJECT,
                          "1 if one step leads out of the sight of them all, or else 0."),
        criterion_element("Height", "above", EBT_OF_SUBJECT, "World units above the highest of them."),
        criterion_element("Angle", "from", EBT_OF_SELF,
                          "Degrees around the subject from the nearest of them, up to 180."),
        element("Random", many(), "A number from 0 to 1.", bound_parts()),
    };
}

} // namespace

const Part& query_file() {
    static const Part root =
        element("Query", required, "How to choose a place, as a file in `queries/`.",
                Parts{attribute("apart", number(1, farthest_apart), by_default(PlaceQuery().apart),
                                "The fewest cells from the answer to a place that another NPC holds.")} +
                    layout_elements() + criterion_elements());
    return root;
}

} // namespace ebertan::core::descriptions
