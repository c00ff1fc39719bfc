#include "definitions/place_query.hpp"
#include "formats/descriptions/shared_parts.hpp"

namespace ebertan::core::descriptions {
namespace {

Parts extent_parts() {
    return {
        attribute(
            "around", one_of({"self", "subject"}), by_default(EBT_OF_SELF),
            "The centre of the search: the NPC itself, or the subject (the point that the NPC asks about)."),
        attribute("radius", number(0, widest_query), required,
                  "The greatest distance from the centre, in cells."),
        attribute("inner", number(0, widest_query), by_default(0),
                  "The smallest distance from the centre, in cells.")};
}

Part spacing_attribute() {
    return attribute("spacing", number(1, widest_query), by_default(PlaceLayout().spacing),
                     "The distance between neighbouring candidates, in cells.");
}

Type measured() {
    return number(-largest_measure, largest_measure);
}

Parts bound_parts() {
    return {attribute("min", measured(), optional, "Rejects a candidate whose value is below this."),
            attribute("max", measured(), optional, "Rejects a candidate whose value is above this."),
            attribute("weight", measured(), by_default(0),
                      "The value is multiplied by this and added to the score."),
            attribute("ideal", measured(), optional,
                      "The best value. The score falls by `weight` for each unit above or below it."),
            attribute("enough", measured(), optional, "Values above this earn no extra score.")};
}

Part criterion_element(const char* name, const char* preposition, uint32_t usual, const char* help) {
    return element(name, many(), help,
                   Parts{attribute(preposition, one_of({"self", "subject", "enemies", "allies"}),
                                   by_default(usual), "Whose positions the candidate is compared with.")} +
                       bound_parts());
}

Parts layout_elements() {
    return {
        element("Grid", optional,
                "Makes the candidates (the places to choose from) a grid of cells inside a circle.",
                extent_parts() + Parts{spacing_attribute()}),
        element("Ring", optional,
                "Puts the candidates on one circle. With `inner`, they are on several circles.",
                extent_parts() + Parts{spacing_attribute()}),
        element("Objects", optional, "Uses the objects that have a given tag as the candidates.",
                extent_parts() +
                    Parts{attribute("tag", name(), required, "The tag that the objects must have.")}),
    };
}

Parts criterion_elements() {
    return {
        criterion_element(
            "Distance", "to", EBT_OF_SUBJECT,
            "Measures the distance, in cells, from the candidate to the nearest of those that `to` names."),
        element("PathCost", many(),
                "Measures the cost of the NPC's path to the candidate. One cell of plain ground costs 1.",
                {attribute("max", measured(), optional, "Rejects a candidate whose path costs more than this."),
                 attribute("weight", number(-largest_measure, 0), by_default(0),
                           "The cost is multiplied by this and added to the score. Use a negative number to "
                           "prefer short paths.")}),
        criterion_element("Hidden", "from", EBT_OF_SUBJECT,
                          "Measures how well the candidate is hidden. The value is the fraction, from 0 to 1, "
                          "of those that `from` names who have no line of sight to it."),
        criterion_element("InSight", "of", EBT_OF_SUBJECT,
                          "Measures how visible the candidate is. The value is the fraction, from 0 to 1, of "
                          "those that `of` names who have a line of sight to it."),
        criterion_element("Shelter", "from", EBT_OF_SUBJECT,
                          "Measures whether cover is next to the candidate. The value is 1 if one step leads "
                          "out of the sight of all those that `from` names, and otherwise 0."),
        criterion_element("Height", "above", EBT_OF_SUBJECT,
                          "Measures the height of the candidate, in world units, over the highest of those "
                          "that `above` names."),
        criterion_element("Angle", "from", EBT_OF_SELF,
                          "Measures the angle around the subject, from 0 to 180 degrees, between the candidate "
                          "and the nearest of those that `from` names."),
        element("Random", many(), "Gives each candidate a random value from 0 to 1.", bound_parts()),
    };
}

} // namespace

const Part& query_file() {
    static const Part root = element(
        "Query", required, "The root of a file in `queries/`. It describes how to choose a place.",
        Parts{attribute(
            "apart", number(1, farthest_apart), by_default(PlaceQuery().apart),
            "The smallest distance, in cells, between the chosen place and a place that another NPC holds.")} +
            layout_elements() + criterion_elements());
    return root;
}

} // namespace ebertan::core::descriptions
