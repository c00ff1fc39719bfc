#include "tree/reading/documents.hpp"

#include <filesystem>

namespace ebertan::tree {
namespace {

Element element_of(const Xml& xml, const char* path) {
    constexpr std::array categories{"Action", "Condition", "Control", "Decorator"};
    Element element{xml.name(), xml.text("ID"), {path, xml.line()}};
    if (std::ranges::count(categories, element.type) > 0 && !element.id.empty()) {
        element.type = std::exchange(element.id, "");
    }
    element.hash = logic::Memory::hash_of(element.id, logic::Memory::hash_of(element.type));
    for (const std::string& name : xml.attribute_names()) {
        if (logic::folded(name) == "id") {
            continue;
        }
        const std::string& value = element.attributes.emplace_back(name, xml.text(name.c_str())).second;
        if (name != "name" && name != "_description" && name != "_uid" && name != "_fullpath") {
            element.hash +=
                logic::Memory::hash_of(value, logic::Memory::hash_of(name)); // as an editor may reorder them
        }
    }
    element.own_hash = element.hash;
    if (element.type.ends_with("_port")) {
        element.attributes.emplace_back("help", xml.text());
    }
    for (const Xml& child : xml.children()) {
        element.hash = logic::Memory::hash_of(
            std::to_string(element.children.emplace_back(element_of(child, path)).hash), element.hash);
    }
    return element;
}

std::filesystem::path path_from(std::string_view text) {
    return std::u8string(text.begin(), text.end());
}

std::string text_from(const std::filesystem::path& path) {
    const std::u8string text = path.generic_u8string();
    return {text.begin(), text.end()};
}

void note_subtrees(const Element& element, std::set<std::string>& used) {
    if (element.type == "SubTree") {
        used.insert(element.id);
    }
    for (const Element& child : element.children) {
        note_subtrees(child, used);
    }
}

} // namespace

const std::string* Element::attribute(std::string_view name) const {
    const auto found = std::ranges::find_if(attributes, [&](const auto& one) { return one.first == name; });
    return found == attributes.end() ? nullptr : &found->second;
}

Documents::Documents(logic::Loading& loading, const char* path) : loading_(loading) {
    const size_t errors_before = loading.findings.error_count;
    read_file(path, {loading.findings, {path, 1}}, 0);
    if (!trees.empty() || loading.findings.error_count == errors_before) {
        choose_main(path);
    }
}

// A file that is included again adds nothing.
void Documents::read_file(const char* path, const logic::Faults& asker, size_t depth) {
    if (!files_.insert(loading_.program.keep_path(text_from(path_from(path).lexically_normal()))).second) {
        return;
    }
    if (!logic::Loading::may_nest(depth, asker)) {
        return;
    }
    const ebt_host* host = loading_.program.host;
    const auto [opened, is_new] = loading_.trees.try_emplace(path);
    const auto* reader = static_cast<const ebt_xml_reader*>(host->extension(host, EBT_EXTENSION_XML));
    if (ebt_xml* root = is_new ? reader->open(host, path, "root") : nullptr) {
        opened->second.emplace(*reader, root);
    }
    const std::optional<Xml> root = opened->second;
    if (!root) {
        ++loading_.findings.error_count; // which the host has reported
        if (depth > 0) {
            asker.error("this include cannot be read");
        }
        return;
    }
    logic::pass_over(*root);
    if (const std::string format = root->text("BTCPP_format"); !format.empty() && format != "4") {
        logic::Faults(loading_.findings, {path, root->line()})
            .error("this release reads trees of format 4, not " + format);
    }
    if (depth == 0) {
        main_id_ = root->text("main_tree_to_execute");
        root_line_ = root->line();
    }
    for (const Xml& child : root->children()) {
        add_part(child, path, depth);
    }
}

void Documents::add_part(const Xml& child, const char* path, size_t depth) {
    Element element = element_of(child, path);
    const logic::Faults faults(loading_.findings, element.origin);
    if (element.type == "BehaviorTree") {
        add_tree(std::move(element));
    } else if (element.type == "TreeNodesModel") {
        for (Element& model : element.children) {
            const std::string id = model.type == "SubTree" ? model.id : "";
            port_models[id] = std::move(model);
        }
        port_models.erase("");
    } else if (element.type != "include") {
        faults.error(loading_.vocabulary.unknown("element", element.type,
                                                 {"BehaviorTree", "TreeNodesModel", "include"}));
    } else if (std::string relative = child.text("path"); !relative.empty() && !child.has("ros_pkg")) {
        std::ranges::replace(relative, '\\', '/');
        read_file(loading_.program.keep_path(
                      text_from((path_from(path).parent_path() / path_from(relative)).lexically_normal())),
                  faults, depth + 1);
    } else {
        faults.error(R"(<include> needs the attribute "path", from this file's folder, and no "ros_pkg")");
    }
}

void Documents::add_tree(Element tree) {
    const logic::Faults faults(loading_.findings, tree.origin);
    const std::string id = tree.id;
    if (tree.children.size() != 1) {
        faults.error("a <BehaviorTree> holds one node, not " + std::to_string(tree.children.size()));
        tree.children.resize(1, {"AlwaysFailure", "", tree.origin});
    }
    if (!trees.try_emplace(id, std::move(tree)).second) {
        faults.error("two trees have the ID " + logic::in_quotes(id));
    }
}

// Without a word on it, it is the only one that is not included, or the one that has the file's name, or the
// only one that no other uses.
void Documents::choose_main(const char* path) {
    const logic::Faults faults(loading_.findings, {path, root_line_});
    std::set<std::string> used;
    logic::Names ids;
    std::vector<const Element*> own;
    for (const auto& [id, tree] : trees) {
        note_subtrees(tree, used);
        ids.push_back(id.c_str());
        if (tree.origin.file == path) {
            own.push_back(&tree);
        }
    }
    const auto is_unused = [&](const char* id) { return !used.contains(id) || ids.size() == 1; };
    if (main_id_.empty() && own.size() == 1) {
        main_ = own.front();
    } else if (const auto named = trees.find(main_id_.empty() ? text_from(path_from(path).stem()) : main_id_);
               named != trees.end()) {
        main_ = &named->second;
    } else if (!main_id_.empty()) {
        faults.error(loading_.vocabulary.unknown("tree", main_id_, ids));
    } else if (std::ranges::count_if(ids, is_unused) == 1) {
        main_ = &trees.at(*std::ranges::find_if(ids, is_unused));
    } else {
        faults.error(trees.empty() ? "there is no <BehaviorTree>"
                                   : R"(there are several trees, so <root> needs "main_tree_to_execute")");
    }
}

} // namespace ebertan::tree
