#include "tree/reading/builder.hpp"

#include "logic/reading/calls.hpp"
#include "tree/nodes/leaves.hpp"

namespace ebertan::tree {
namespace {

using logic::in_quotes;

constexpr std::array common_attributes{"name",       "_failureIf", "_successIf",   "_skipIf", "_while",
                                       "_onSuccess", "_onFailure", "_onHalted",    "_post",   "_state",
                                       "_animation", "_autoremap", "_description", "_uid",    "_fullpath"};

// What an edit knows a node by, if it has no name: all that it does, or for a decorator its own ports. A
// control goes by where it lies, as its children tell where it was.
uint64_t mark_of(const Element& element, uint64_t path) {
    if (element.children.empty() || element.type == "RunOnce" || element.type == "Cooldown") {
        return element.hash;
    }
    return element.children.size() == 1 && !element.attributes.empty() ? element.own_hash : path;
}

void check_children(const Element& element, size_t least, size_t most, const logic::Faults& faults) {
    if (const size_t count = element.children.size(); count < least || count > most) {
        const std::string wanted =
            most == 0 ? "no" : std::to_string(least) + (least == most ? "" : " to " + std::to_string(most));
        faults.error('<' + element.type + "> holds " + wanted + (most == 1 ? " node" : " nodes") + ", not " +
                     std::to_string(count));
    }
}

// One that starts with an underscore may belong to an editor.
void check_attributes(const Element& element, logic::Names ports, const logic::Context& context) {
    ports.insert(ports.end(), common_attributes.begin(), common_attributes.end());
    for (const auto& [name, text] : element.attributes) {
        if (std::ranges::count(ports, name) > 0) {
            continue;
        }
        const std::string message =
            context.vocabulary->unknown(name.starts_with('_') ? "attribute" : "port", name, ports);
        if (!name.starts_with('_')) {
            context.faults.error(message);
        } else if (message.ends_with('?')) {
            context.faults.warning(message);
        }
    }
}

std::unique_ptr<Conditions> conditions_of(const Making& making) {
    auto conditions = std::make_unique<Conditions>();
    bool has_any = false;
    const auto is_given = [&](const char* name) {
        const bool has_it = making.text(name) != nullptr && *making.text(name) != '\0';
        has_any |= has_it;
        return has_it;
    };
    for (const auto& [name, question] : {std::pair{"_failureIf", &conditions->failure_if},
                                         {"_successIf", &conditions->success_if},
                                         {"_skipIf", &conditions->skip_if},
                                         {"_while", &conditions->while_true}}) {
        if (is_given(name)) {
            *question =
                making.question(making.script(name), making.name + ' ' + name + ' ' + making.text(name));
        }
    }
    for (const auto& [name, script] : {std::pair{"_onSuccess", &conditions->on_success},
                                       {"_onFailure", &conditions->on_failure},
                                       {"_onHalted", &conditions->on_halted},
                                       {"_post", &conditions->post}}) {
        if (is_given(name)) {
            *script = making.compiled(making.script(name));
        }
    }
    return has_any ? std::move(conditions) : nullptr;
}

} // namespace

std::unique_ptr<Node> Builder::build() {
    constexpr int most_surveys = 16;
    states.begin_with(*documents_.main(), {loading_.findings, documents_.main()->origin});
    logic::Scope* outer = holder_.scope == nullptr ? &states : holder_.scope;
    declare_parameters(boards_.emplace_back(pass_, holder_.identity, nullptr, outer));
    for (int survey = 0; survey < most_surveys && (survey < 2 || pass_.has_learnt); ++survey) {
        logic::Program scrap(loading_.program.host);
        logic::Loading silent(scrap);
        silent.findings.host = nullptr;
        silent.vocabulary.suggests = false;
        pass_ = {.learns_types = survey > 0};
        go_over(silent);
    }
    pass_ = {.is_last = true};
    std::unique_ptr<Node> root = go_over(loading_);
    check_givens();
    return root;
}

std::unique_ptr<Node> Builder::go_over(logic::Loading& loading) {
    pass_.loading = &loading;
    std::ranges::for_each(boards_, &Blackboard::begin_pass);
    board_count_ = 1;
    node_count_ = 0;
    open_trees_ = {documents_.main()};
    uses_.clear();
    return build(documents_.main()->children.front(),
                 {boards_.front(), logic::Memory::hash_of(holder_.identity), 1});
}

std::unique_ptr<Node> Builder::build(const Element& element, Site site) {
    logic::Loading& loading = *pass_.loading;
    const logic::Faults faults = faults_of(element);
    ++node_count_;
    if (node_count_ == most_nodes + 1 || (site.level > most_levels && node_count_ <= most_nodes)) {
        faults.error("with its subtrees, a tree has at most " + std::to_string(most_nodes) + " nodes, and " +
                     std::to_string(most_levels) + " levels");
        node_count_ = most_nodes + 1;
    }
    if (node_count_ > most_nodes || !loading.spend(1, faults)) {
        return failing_node();
    }
    const std::string* given = element.attribute("name");
    const std::string& unnamed = element.id.empty() ? element.type : element.id;
    const std::string& name = given != nullptr && !given->empty() ? *given : unnamed;
    const uint64_t path = logic::Memory::hash_of(name, site.path);
    std::vector<std::unique_ptr<Node>> children;
    if (element.type == "SubTree") {
        children.push_back(build_subtree(element, {site.board, path, site.level + 1}));
    } else {
        for (const Element& child : element.children) {
            children.push_back(build(child, {site.board, path, site.level + 1}));
        }
    }
    const uint64_t identity = logic::Memory::hash_of(site.board.path() + '/' + name) +
                              (&name == &unnamed ? mark_of(element, path) : 0);
    Making making{loading,
                  element,
                  nullptr,
                  site.board,
                  {&loading.vocabulary, &site.board, faults, logic::Dialect::Script},
                  children,
                  name,
                  element.type + ' ' + std::to_string(identity),
                  pass_.is_last};
    std::unique_ptr<Conditions> conditions = conditions_of(making);
    making.may_skip = conditions && (conditions->skip_if || conditions->while_true);
    making.lasts = making.may_skip || (conditions && (conditions->failure_if || conditions->success_if));
    for (const std::unique_ptr<Node>& child : children) {
        making.lasts |= child->status.exists();
        making.may_skip |= child->may_skip;
    }
    std::unique_ptr<Node> node = make(making);
    node->conditions = std::move(conditions);
    node->key = static_cast<uint16_t>((&name == &unnamed ? element.hash : identity) >> 24U);
    finish(*node, making);
    return node;
}

void Builder::finish(Node& node, Making& making) {
    logic::Memory& memory = making.loading.program.memory;
    node.children = std::move(making.children);
    for (size_t child = 0; child < node.children.size(); ++child) {
        const auto earlier = std::span(node.children).first(child);
        uint16_t& key = node.children[child]->key;
        while (making.needs_cursor &&
               std::ranges::any_of(earlier, [&](const auto& other) { return other->key == key; })) {
            ++key;
        }
    }
    // A tree that a machine runs leaves the NPC's state to that.
    node.state = holder_.identity.empty() ? states.note(making.element, making.context.faults) : std::nullopt;
    node.name = making.name;
    node.type = making.element.type;
    node.identity = making.identity;
    node.origin = making.element.origin;
    node.may_skip = making.may_skip;
    if (making.lasts) {
        node.status = memory.add<uint8_t>(making.identity);
        node.cursor = making.needs_cursor ? making.memory<uint32_t>("cursor") : node.cursor;
    }
    memory.depend_on(std::to_string(making.element.hash));
}

// A function of the world wins over a leaf of ours.
std::unique_ptr<Node> Builder::make(Making& making) {
    const Element& element = making.element;
    const logic::Vocabulary& vocabulary = making.loading.vocabulary;
    const size_t errors_before = making.loading.findings.error_count;
    const ebt_function* function = vocabulary.function_named(element.type);
    const auto kind = std::ranges::find(all_kinds(), element.type, &Kind::name);
    logic::Names ports;
    if (kind != all_kinds().end() &&
        (function == nullptr || element.type != function->name || !making.children.empty())) {
        making.kind = &*kind;
        std::ranges::transform(kind->ports, std::back_inserter(ports), &Port::name);
        if (element.type != "SubTree") {
            check_children(element, kind->least_children, kind->most_children, making.context.faults);
        }
    } else if (function != nullptr) {
        for (uint32_t index = 0; index < function->parameter_count; ++index) {
            ports.push_back(logic::parameter_of(*function, index).name);
        }
        ports.push_back(function->kind == EBT_FUNCTION_QUERY ? "result" : "name");
        check_children(element, 0, 0, making.context.faults);
    } else {
        logic::Names known = vocabulary.functions();
        std::ranges::transform(all_kinds(), std::back_inserter(known), &Kind::name);
        making.context.faults.error(vocabulary.unknown("node", element.type, known));
        return failing_node();
    }
    if (making.kind == nullptr || !making.kind->takes_any_port) {
        check_attributes(element, std::move(ports), making.context);
    }
    if (making.loading.findings.error_count > errors_before) {
        return failing_node();
    }
    return making.kind == nullptr ? function_node(*function, making) : making.kind->make(making);
}

std::unique_ptr<Node> Builder::build_subtree(const Element& element, Site site) {
    const logic::Faults faults = faults_of(element);
    const auto tree = documents_.trees.find(element.id);
    check_children(element, 0, 0, faults);
    if (tree == documents_.trees.end() || element.id.empty()) {
        logic::Names ids;
        for (const auto& [id, other] : documents_.trees) {
            ids.push_back(id.c_str());
        }
        faults.error(element.id.empty() ? R"(<SubTree> needs the attribute "ID")"
                                        : loading_.vocabulary.unknown("tree", element.id, ids));
        return failing_node();
    }
    if (const auto open = std::ranges::find(open_trees_, &tree->second); open != open_trees_.end()) {
        std::string cycle;
        std::for_each(open, open_trees_.end(), [&](const Element* one) { cycle += one->id + ", "; });
        faults.error("the tree " + in_quotes(element.id) + " would contain itself: " + cycle + element.id);
        return failing_node();
    }
    open_trees_.push_back(&tree->second);
    std::unique_ptr<Node> root =
        build(tree->second.children.front(), {board_for(element, site.board), site.path, site.level});
    open_trees_.pop_back();
    return root;
}

Blackboard& Builder::board_for(const Element& subtree, Blackboard& parent) {
    const std::string* name = subtree.attribute("name");
    std::string path =
        parent.path() + (parent.path().empty() ? "" : "/") + (name == nullptr ? subtree.id : *name);
    if (const uint32_t use = ++uses_[path]; use > 1) {
        path += " #" + std::to_string(use);
    }
    if (board_count_ == boards_.size()) {
        boards_.emplace_back(pass_, std::move(path), &parent, nullptr);
    }
    Blackboard& board = boards_[board_count_++];
    connect_ports(subtree, board);
    return board;
}

} // namespace ebertan::tree
