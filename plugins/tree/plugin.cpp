// The plugin's entry: one loader, which makes a behaviour out of a tree file.
#include "tree/tree.hpp"

namespace ebertan::tree {
namespace {

logic::Loaded read(logic::Loading& loading, const char* path) {
    return read_tree(loading, path, {});
}

const ebt_library* library() {
    static const logic::LanguageLibrary offered(
        {"tree", "Tree", "Behaviour trees in the XML of BehaviorTree.CPP 4", nullptr, read});
    return &offered;
}

} // namespace
} // namespace ebertan::tree

EBT_PLUGIN(ebertan::tree::library);
