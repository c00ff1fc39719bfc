#include "statecharts/scxml.hpp"

#include "support/folder.hpp"

#include <tinyxml2.h>

#include <iterator>
#include <map>
#include <sstream>

namespace ebertan::test::charts {
namespace {

using tinyxml2::XMLElement;

std::vector<std::string> words_in(const XMLElement& element, const char* attribute) {
    const char* text = element.Attribute(attribute);
    std::istringstream words(text == nullptr ? "" : text);
    return {std::istream_iterator<std::string>(words), {}};
}

class ScxmlReader {
public:
    Chart read(const XMLElement& root) {
        read_nodes(root, machine);
        for (Id id = 0; id < elements_.size(); ++id) {
            read_transitions(*elements_[id], id);
        }
        return chart_;
    }

private:
    void read_nodes(const XMLElement& element, Id id) {
        const Node::Kind history =
            element.Attribute("type", "deep") != nullptr ? Node::Kind::DeepHistory : Node::Kind::ShallowHistory;
        const std::map<std::string, Node::Kind> kinds{
            {"state", Node::Kind::State}, {"parallel", Node::Kind::Parallel}, {"history", history}};
        if (!elements_.empty()) {
            id = chart_.add(id, kinds.at(element.Name()), words_in(element, "id").at(0));
            ids_[chart_.nodes[id].name] = id;
        }
        elements_.push_back(&element);
        for (const auto* child = element.FirstChildElement(); child != nullptr;
             child = child->NextSiblingElement()) {
            if (const std::string_view name = child->Name(); name != "transition" && name != "initial") {
                read_nodes(*child, id);
            }
        }
    }

    void read_transitions(const XMLElement& element, Id id) {
        Node& node = chart_.nodes[id];
        const XMLElement* initial = node.is_history() ? &element : element.FirstChildElement("initial");
        node.start = initial == nullptr ? named_by(element, "initial")
                                        : named_by(*initial->FirstChildElement("transition"), "target");
        for (const auto* child = element.FirstChildElement("transition");
             child != nullptr && !node.is_history(); child = child->NextSiblingElement("transition")) {
            node.transitions.push_back(
                {.source = id, .targets = named_by(*child, "target"), .events = words_in(*child, "event")});
        }
    }

    [[nodiscard]] Ids named_by(const XMLElement& element, const char* attribute) const {
        const std::vector<std::string> names = words_in(element, attribute);
        Ids named;
        named.reserve(names.size());
        for (const std::string& name : names) {
            named.push_back(ids_.at(name));
        }
        return named;
    }

    Chart chart_;
    std::vector<const XMLElement*> elements_; // of each node
    std::map<std::string, Id> ids_;
};

} // namespace

Chart read_scxml(const std::filesystem::path& file) {
    tinyxml2::XMLDocument document;
    if (document.Parse(read_file(file).c_str()) != tinyxml2::XML_SUCCESS) {
        throw std::runtime_error(file.string() + ": " + document.ErrorStr());
    }
    return ScxmlReader().read(*document.RootElement());
}

} // namespace ebertan::test::charts
