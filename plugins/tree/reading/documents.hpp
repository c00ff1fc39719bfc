// A tree file and those that it includes, as plain data.
#pragma once

#include "logic/reading/loading.hpp"

namespace ebertan::tree {

struct Element {
    // Null if it lacks it.
    [[nodiscard]] const std::string* attribute(std::string_view name) const;

    std::string type; // also of one that is written as <Action ID="…">
    std::string id;   // of a <BehaviorTree> or a <SubTree>
    logic::Origin origin;
    std::vector<std::pair<std::string, std::string>> attributes{}; // but for the ID
    std::vector<Element> children{};
    uint64_t hash = 0;     // of all that it does
    uint64_t own_hash = 0; // without its children
};

class Documents {
public:
    Documents(logic::Loading& loading, const char* path);

    // Null, with an error reported, if there is none.
    [[nodiscard]] const Element* main() const { return main_; }

    std::map<std::string, Element> trees;       // by their ID; each has one child
    std::map<std::string, Element> port_models; // likewise: a <SubTree> of a <TreeNodesModel>

private:
    void read_file(const char* path, const logic::Faults& asker, size_t depth);
    void add_part(const Xml& child, const char* path, size_t depth);
    void add_tree(Element tree);
    void choose_main(const char* path);

    logic::Loading& loading_;
    std::set<const char*> files_;
    std::string main_id_;
    uint32_t root_line_ = 1;
    const Element* main_ = nullptr;
};

} // namespace ebertan::tree
