#include "formats/tiled/tiled_claims.hpp"

#include "formats/descriptions/descriptions.hpp"
#include "formats/tiled/typos.hpp"
#include "foundation/spelling.hpp"

#include <algorithm>
#include <array>

namespace ebertan::core {
namespace {

struct OurClass {
    std::string name;
    std::string mark; // the property by which it is known
    std::vector<std::string> properties;
};

// Of an <NPC> or a <Spawn>: all that the object's name and shape do not give.
OurClass group_class(const char* name) {
    OurClass group{name, "Character", {}};
    for (const xml::Part& part : descriptions::tiled_objects().child(name).parts) {
        if (const std::string own = part.name; own != "Name" && own != "Position" && own != "Area") {
            group.properties.push_back(own);
        }
    }
    return group;
}

// "FSM", of "FSM.every".
std::string_view stem_of(const TiledProperty& property) {
    return std::string_view(property.name).substr(0, property.name.find('.'));
}

bool has_stem(const TiledObject& object, std::string_view name) {
    return std::ranges::any_of(object.properties.list, [&](const TiledProperty& property) {
        return equal_ignoring_case(stem_of(property), name);
    });
}

bool stands_for_mark(const TiledProperty& property, const OurClass& ours) {
    return equal_ignoring_case(property.name, ours.mark) || is_likely_typo(property.name, ours.mark);
}

// Capitals and all.
bool has_only_our_properties(const TiledObject& object, const OurClass& ours) {
    return std::ranges::all_of(object.properties.list, [&](const TiledProperty& property) {
        return std::ranges::find(ours.properties, stem_of(property)) != ours.properties.end();
    });
}

class Claimer {
public:
    Claimer(std::span<const TiledObject> objects, const std::string& file, Diagnostics& diagnostics)
        : file_(&file), diagnostics_(&diagnostics) {
        for (const OurClass& ours : classes_) {
            class_names_.push_back(ours.name);
        }
        for (const TiledObject& object : objects) {
            if (equal_ignoring_case(object.properties.class_name, "Object") &&
                !object.properties.is_left_out()) {
                ++namesakes_[lower_case(object.name)];
            }
        }
    }

    void claim(TiledObject& object) {
        TiledProperties& properties = object.properties;
        const std::optional<size_t> index = index_ignoring_case(properties.class_name, class_names_);
        if (properties.is_left_out()) {
            return;
        }
        std::erase_if(properties.list,
                      [](const TiledProperty& property) { return property.text.empty() && !property.is_list; });
        if (object.absence && (index || properties.class_name.empty())) {
            diagnostics_->error(*object.absence);
        } else if (!index) {
            warn_of_class(object);
        } else if (is_ours(object, classes_[*index])) {
            object.element = classes_[*index].name;
            keep_our_properties(object, classes_[*index]);
        }
    }

private:
    [[nodiscard]] bool is_ours(const TiledObject& object, const OurClass& ours) const {
        const TiledProperties& properties = object.properties;
        const auto is_mark = [&](const TiledProperty& property) { return stands_for_mark(property, ours); };
        if (properties.is_ours.value_or(false) || std::ranges::any_of(properties.list, is_mark)) {
            return true;
        }
        const bool is_in_our_words =
            properties.class_name == ours.name && has_only_our_properties(object, ours);
        if (ours.name == "Object") {
            return !object.name.empty() &&
                   (is_in_our_words || (!object.is_line() && namesakes_.at(lower_case(object.name)) == 1));
        }
        return (is_in_our_words && !properties.list.empty()) ||
               (ours.name != "Obstacle" && has_stem(object, "FSM"));
    }

    void warn_of_class(const TiledObject& object) const {
        const Source source{*file_, object.line};
        const std::string& name = object.properties.class_name;
        warn_of_typo("class", name, class_names_, source, *diagnostics_);
        if (name.empty() && has_stem(object, "Character") &&
            has_only_our_properties(object, classes_.front())) {
            diagnostics_->warning(source, R"(this object has a Character, but no class; did you mean "NPC"?)");
        }
    }

    // A game may have its own `tags`, written in another way, and its own `slots`.
    [[nodiscard]] bool has_our_tags(const TiledObject& object) const {
        const TiledProperty* tags = object.properties.find("tags");
        const bool are_words =
            tags != nullptr && !tags->is_list && tags->text.find_first_of(",;") == std::string::npos;
        if (tags != nullptr && !are_words) {
            diagnostics_->warning({*file_, tags->line},
                                  "these tags are ignored, because they are not words separated by spaces");
        }
        return are_words;
    }

    // A typo for a mark that is required stays too, for the element's reader to refuse.
    void keep_our_properties(TiledObject& object, const OurClass& ours) const {
        std::vector<std::string> unused = ours.properties;
        std::erase_if(unused, [&](const std::string& name) { return has_stem(object, name); });
        const bool lacks_mark = ours.name != "Object" && !has_stem(object, ours.mark);
        std::vector<std::string> kept = ours.properties;
        if (ours.name == "Object" && has_our_tags(object)) {
            kept.insert(kept.end(), {"tags", "slots"});
        }
        std::erase_if(object.properties.list, [&](const TiledProperty& property) {
            if (index_ignoring_case(stem_of(property), kept) ||
                (lacks_mark && stands_for_mark(property, ours))) {
                return false;
            }
            warn_of_typo("property", stem_of(property), unused, {*file_, property.line}, *diagnostics_);
            return true;
        });
    }

    const std::string* file_;
    Diagnostics* diagnostics_;
    std::array<OurClass, 4> classes_{group_class("Spawn"), group_class("NPC"),
                                     OurClass{"Object", "radius", {"radius"}},
                                     OurClass{"Obstacle", "height", {"height"}}};
    std::vector<std::string> class_names_;
    std::map<std::string, size_t> namesakes_; // of the class Object, by their name in lower case
};

} // namespace

void claim_objects(std::span<TiledObject> objects, const std::string& file, Diagnostics& diagnostics) {
    Claimer claimer(objects, file, diagnostics);
    for (TiledObject& object : objects) {
        claimer.claim(object);
    }
}

} // namespace ebertan::core
